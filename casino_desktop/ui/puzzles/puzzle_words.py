"""What the coach says about a puzzle."""

import re
from collections.abc import Collection

from PySide6.QtCore import QDate, QLocale, QObject

from casino_desktop.control.puzzles import Puzzles, Stage
from casino_desktop.engine.seats import Seat
from casino_desktop.text import words
from casino_desktop.text.advice import move_with_card

_DAY_AND_MONTH = re.compile(r"\bd\b[^dMy]*MMMM|MMMM[^dMy]*\bd\b")  # in the letters of Qt's date formats


class PuzzleWords(QObject):
    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__()
        self.puzzles = puzzles

    def title(self) -> str:
        puzzles = self.puzzles
        if puzzles.index != puzzles.days_index:
            return self.tr("Puzzle {number}").format(number=puzzles.index + 1)
        if puzzles.is_of_today:
            return self.tr("Today's puzzle")
        day = QDate(puzzles.day.year, puzzles.day.month, puzzles.day.day)
        whole = QLocale().dateFormat(QLocale.FormatType.LongFormat)
        without_year = match.group() if (match := _DAY_AND_MONTH.search(whole)) else whole
        return self.tr("Puzzle for {date}").format(date=QLocale().toString(day, without_year))

    def grade(self, grade: str) -> str:
        return {"easy": self.tr("Easy"), "medium": self.tr("Medium"), "hard": self.tr("Hard")}[grade]

    def solved(self, indexes: Collection[int]) -> str:
        solved = sum(map(self.puzzles.is_solved, indexes))
        return self.tr("{solved} of {all} solved").format(solved=solved, all=len(indexes))

    def note(self) -> tuple[str, str]:
        """A heading, and what stands under it."""
        return self._question() if self.puzzles.stage is Stage.ASKING else self._explanation()

    def _question(self) -> tuple[str, str]:
        puzzles, position = self.puzzles, self.puzzles.position
        name = self._names()[1 - puzzles.seat]
        if puzzles.tried:
            text = self.tr(
                "After “{move}”, {name} would answer “{reply}”. "
                "You would end %n point(s) worse off than with the best move.",
                None,
                puzzles.puzzle.cost(puzzles.tried),
            )
            step = puzzles.reply_to(puzzles.tried)
            return self.tr("Not quite. Try again!"), text.format(
                move=words.move_label(position.rules, position.table, puzzles.tried),
                name=name,
                reply=move_with_card(position.rules, step.table, step.move),
            )
        sentences = [
            self.tr(
                "It is the last deal, under Classic rules. "
                "{name}'s cards are face up, since anyone who counts cards would know them."
            ),
            self.tr("You captured last.")
            if position.last == puzzles.seat
            else self.tr("{name} captured last."),
            self.tr("Whoever captures last gets what is left."),
        ]
        return self.tr("Find the one best move"), " ".join(sentences).format(name=name)

    def _explanation(self) -> tuple[str, str]:
        puzzles, position = self.puzzles, self.puzzles.position
        answer = puzzles.puzzle.answer
        lead = min(puzzles.puzzle.cost(move) for move in puzzles.puzzle.margins if move != answer)
        sentences = [
            words.move_sentence(position.steps[0], self._names()[puzzles.seat]),
            self.tr("Every other move ends at least %n point(s) worse.", None, lead),
        ]
        if position.is_over:
            names = self._names()
            sentences.append(words.figures(self.tr("With best play"), names, position.points()))
        return self.tr("Yes, that is the move") if puzzles.tried else self.tr("The answer"), " ".join(
            sentences
        )

    def status(self) -> str:
        puzzles = self.puzzles
        if puzzles.stage is Stage.ASKING:
            return self.tr("Your turn. To use only some of the table's cards, click them first.")
        if puzzles.stage is Stage.ANSWERING and puzzles.table.preferences.now.wait_for_click:
            return self.tr("Click the table, or press Enter, for the next move.")
        step = puzzles.position.steps[-1]
        return words.move_sentence(step, self._names()[step.seat])

    def _names(self) -> list[str]:
        """The coach speaks to the player, so does not use their name."""
        names = words.seat_names(self.puzzles.seats)
        names[self.puzzles.seat] = words.seat_names([Seat()])[0]
        return names
