"""A day of the calendar, in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QObject

from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.controllers.calendar import Day
from casino_desktop.features.daily.diary import Points
from casino_desktop.text import words


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def score(points: Points) -> str:
    return "{}–{}".format(*points)


class DayWords(QObject):
    def deal(self, day: Day) -> str:
        master = words.opponent_name(daily.MASTER)
        if day.result is None:
            if day.is_begun:
                return self.tr("The deal is waiting where you left it.")
            return self.tr("One round. Can you match {name}?").format(name=master)
        own, other = day.result.points
        won = self.tr("You won {score}.") if own > other else self.tr("It ended {score}.")
        sentences = [won.format(score=score(day.result.points))]
        if day.master:
            sentences.append(self.tr("{name} got {score}.").format(name=master, score=score(day.master)))
        if day.result.aided:
            sentences.append(self.tr("You used hints or undo."))
        return " ".join(sentences)

    def puzzle(self, day: Day) -> str:
        return self.tr("Puzzle solved.") if day.puzzle_done else self.tr("Find the one best move.")

    def star(self) -> str:
        return self.tr("As good as {name}").format(name=words.opponent_name(daily.MASTER))

    def whole(self, day: Day) -> str:
        """Describes a day in full, for a screen reader."""
        sentences = [self.tr("Today.")] * day.is_today + [capitalised(long_date(day.date)) + "."]
        if day.result or day.is_begun:
            sentences += [self.deal(day)] + [self.star() + "."] * day.has_star
        elif day.is_open:
            sentences.append(self.tr("Deal not played."))
        if day.puzzle_done:
            sentences.append(self.puzzle(day))
        elif day.is_open:
            sentences.append(self.tr("Puzzle not solved."))
        return " ".join(sentences + [self.tr("Still to come.")] * (not day.is_open))

    def streak(self, days: int) -> str:
        return self.tr("%n day(s) in a row", None, days)
