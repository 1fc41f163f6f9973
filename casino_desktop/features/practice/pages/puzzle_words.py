"""What the coach says about a puzzle."""

from collections.abc import Collection

from PySide6.QtCore import QObject

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence, move_with_card, warning_sentence
from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.playback import Stage
from casino_desktop.features.practice.controllers.puzzles import Puzzles
from casino_desktop.text import words
from casino_desktop.text.rules import preset_sentence


class PuzzleWords(QObject):
    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__()
        self.puzzles = puzzles

    def title(self) -> str:
        puzzles = self.puzzles
        if puzzles.featured:
            return puzzles.featured.title()
        return self.tr("Puzzle {number}").format(number=puzzles.index + 1)

    def grade(self, grade: str) -> str:
        return {"easy": self.tr("Easy"), "medium": self.tr("Medium"), "hard": self.tr("Hard")}[grade]

    def solved(self, indexes: Collection[int]) -> str:
        solved = sum(map(self.puzzles.is_solved, indexes))
        return self.tr("{solved} of {all} solved").format(solved=solved, all=len(indexes))

    def subtitle(self) -> str:
        rules = self.tr("Norwegian rules") if self.puzzles.preset == "norwegian" else self.tr("Classic rules")
        return f"{self.grade(self.puzzles.puzzle.grade)} · {rules}"

    def note(self) -> tuple[str, str]:
        """A heading, and what stands under it."""
        why, tried = self.puzzles.why, self.puzzles.tried
        if why is None:
            return self.tr("Find the one best move"), self._question()
        if tried and self.puzzles.playback.stage is Stage.ASKING:
            return self.tr("Not quite. Try again!"), self._warning(tried, why)
        heading = self.tr("Yes, that is the move") if tried else self.tr("The answer")
        return heading, self._explanation(why)

    def _question(self) -> str:
        view, preset = self.puzzles.view, self.puzzles.preset
        sentences = [
            self.tr(
                "It is the last deal. "
                "{name}'s cards are face up, since anyone who counts cards would know them."
            ),
            self.tr("You captured last.") if view.last == view.seat else self.tr("{name} captured last."),
            self.tr("Whoever captures last gets what is left."),
            *([] if preset == "classic" else [preset_sentence(preset)]),
        ]
        return " ".join(sentences).format(name=self._names()[1 - view.seat])

    def _warning(self, tried: Move, why: MoveComparison) -> str:
        price = self.tr("You would end %n point(s) worse off than with the best move.", None, round(why.gap))
        view = self.puzzles.view
        return f"{move_with_card(view.rules, view.table, tried)}? {warning_sentence(view, why)}\n\n{price}"

    def _explanation(self, why: MoveComparison) -> str:
        puzzle, position = self.puzzles.puzzle, self.puzzles.playback.position
        lead = min(puzzle.cost(move) for move in puzzle.margins if move != puzzle.answer)
        figures = [self.tr("Every other move ends at least %n point(s) worse.", None, lead)]
        if position.is_over:
            figures.append(words.figures(self.tr("With best play"), self._names(), position.points()))
        return f"{advice_sentence(self.puzzles.view, why)}\n\n{' '.join(figures)}"

    def _names(self) -> list[str]:
        """The coach speaks to the player, so does not use their name."""
        names = words.seat_names(self.puzzles.seats)
        names[self.puzzles.view.seat] = words.seat_names([Seat()])[0]
        return names
