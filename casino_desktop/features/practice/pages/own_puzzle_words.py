"""What the coach says about a puzzle from the player's own game."""

from PySide6.QtCore import QObject

from casino_desktop.coach.words.advice import move_with_card, warning_sentence
from casino_desktop.engine import Move
from casino_desktop.features.practice.controllers.own_puzzles import OwnPuzzles
from casino_desktop.features.practice.mistake_positions import AttemptGrade
from casino_desktop.text import words


class OwnPuzzleWords(QObject):
    def __init__(self, puzzles: OwnPuzzles) -> None:
        super().__init__()
        self.puzzles = puzzles

    def note(self) -> tuple[str, str]:
        """A heading, and what stands under it."""
        puzzles, mark = self.puzzles, self.puzzles.mark
        if puzzles.is_marking:
            return self.tr("Let me see…"), ""
        if puzzles.has_failed:
            return self.tr("Sorry!"), self.tr("I could not work that out. Please try again.")
        if mark is None:
            return self.tr("Can you do better?"), self._question()
        return (
            self._explanation(mark)
            if mark.passes
            else (self.tr("Not quite. Try again!"), self._warning(mark))
        )

    def _question(self) -> str:
        """It does not tell the move of the game, which would often leave only one to choose."""
        moment, view = self.puzzles.moment, self.puzzles.moment.view
        names = [words.isolated(name) for name in words.seat_names(moment.seats)]
        sentences = [self.tr("You have been here before, and there was a better move than the one you made.")]
        if view.rules.core.fewest:
            sentences.append(self.tr("Remember that the fewest points win."))
        if moment.can_be_counted:
            sentences.append(
                self.tr(
                    "It is the last deal. "
                    "The other hand is face up, since anyone who counts cards would know it."
                )
            )
        if not view.stock_size and view.last is not None:
            sentences.append(
                self.tr("You captured last.")
                if view.last == view.seat
                else self.tr("{name} captured last.").format(name=names[view.last])
            )
        return " ".join(sentences)

    def _warning(self, mark: AttemptGrade) -> str:
        moment = self.puzzles.moment
        named = (
            self.tr("“{move}”, just as in the game.")
            if mark.move == moment.mistake.played
            else self.tr("“{move}”.")
        )
        return f"{named.format(move=self._label(mark.move))} {warning_sentence(moment.view, mark.why)}"

    def _explanation(self, mark: AttemptGrade) -> tuple[str, str]:
        moment, best = self.puzzles.moment, self.puzzles.moment.mistake.best
        if self.puzzles.is_revealed:
            heading, opening = self.tr("The answer"), f"{self._label(best)}."
        elif mark.move == best:
            heading, opening = self.tr("Yes, that is the move"), ""
        else:
            heading = self.tr("Yes, that works too")
            opening = self.tr("It is about as good as my own choice, “{move}”.").format(
                move=self._label(best)
            )
        then = self.tr("In the game you chose “{move}”.").format(move=self._label(moment.mistake.played))
        reason = "" if mark.why.is_close else warning_sentence(moment.view, mark.why)
        return heading, " ".join(filter(None, [opening, then, reason])) + "\n\n" + self._what_next()

    def _what_next(self) -> str:
        due = self.puzzles.recall.due
        if due is None:
            return self.tr("You have learnt this one.")
        if (days := (due - self.puzzles.today).days) <= 1:
            return self.tr("I will ask you again tomorrow.")
        return self.tr("I will ask you again in %n day(s).", None, days)

    def _label(self, move: Move) -> str:
        position = self.puzzles.moment.position
        return move_with_card(position.rules, position.table, move)
