"""Guides the puzzles: what the coach says about one, and the switch between the collections."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence, move_with_card, warning_sentence
from casino_desktop.engine import Move
from casino_desktop.features.practice.controllers.puzzles import PuzzleRunner
from casino_desktop.features.practice.pages.column import ColumnAction, ColumnGuide, ColumnText
from casino_desktop.features.practice.puzzles import FILES
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.look import Look
from casino_desktop.text import words
from casino_desktop.text.rules import preset_name, preset_sentence

translate = QCoreApplication.translate


def grade_name(grade: str) -> str:
    return {
        "easy": translate("Puzzles", "Easy"),
        "medium": translate("Puzzles", "Medium"),
        "hard": translate("Puzzles", "Hard"),
    }[grade]


def solved_among(runner: PuzzleRunner, indexes: Collection[int]) -> tuple[str, float]:
    """Tells how many of these puzzles are solved, in words and as a share."""
    solved = sum(map(runner.is_passed, indexes))
    said = translate("Puzzles", "{solved} of {all} solved").format(solved=solved, all=len(indexes))
    return said, solved / len(indexes)


def collection_choice(runner: PuzzleRunner, look: Look, on_chosen: Callable[[str], object]) -> Choice:
    name, presets = translate("Puzzles", "The puzzles' rules"), {each: preset_name(each) for each in FILES}
    return Choice(name, presets, look, runner.preset, on_chosen, "collection")


class PuzzleGuide(ColumnGuide[PuzzleRunner]):
    def name(self) -> str:
        return self.tr("Puzzles")

    def make_extra(self, look: Look) -> QWidget:
        self._collections = collection_choice(self.runner, look, self.runner.open)
        return self._collections

    def refresh(self) -> str:
        said = super().refresh()
        self._collections.show_value(self.runner.preset)
        return said

    def text(self, look: Look) -> ColumnText:
        runner, numbered = self.runner, self.tr("Puzzle {number}")
        rules = self.tr("Norwegian rules") if runner.preset == "norwegian" else self.tr("Classic rules")
        return ColumnText(
            runner.featured.title() if runner.featured else numbered.format(number=runner.index + 1),
            f"{grade_name(runner.exercise.grade)} · {rules}",
            self._note(),
            not (runner.is_asking or runner.is_revealed),
            *solved_among(runner, range(runner.length)),
        )

    def actions(self) -> list[ColumnAction]:
        featured, is_answered = self.runner.featured, not self.runner.is_asking
        follow_up = featured.follow_up() if featured else ""
        return [
            self.answer_action(),
            ColumnAction("next", self.tr("Next puzzle"), is_primary=is_answered),
            ColumnAction("finished", follow_up, is_answered and bool(follow_up)),
        ]

    def exits(self) -> list[ColumnAction]:
        return [ColumnAction("grid", self.tr("All puzzles"))]

    def _note(self) -> tuple[str, str]:
        runner, comparison = self.runner, self.runner.comparison
        if comparison is None:
            return self.tr("Find the one best move"), self._question()
        if runner.move and runner.is_asking:
            return self.tr("Not quite. Try again!"), self._warning(runner.move, comparison)
        heading = self.tr("The answer") if runner.is_revealed else self.tr("Yes, that is the move")
        return heading, self._explanation(comparison)

    def _question(self) -> str:
        view, preset = self.runner.view, self.runner.preset
        sentences = [
            self.tr(
                "It is the last deal. "
                "{name}'s cards are face up, since anyone who counts cards would know them."
            ),
            self.tr("You captured last.") if view.last == view.seat else self.tr("{name} captured last."),
            self.tr("Whoever captures last gets what is left."),
            *([] if preset == "classic" else [preset_sentence(preset)]),
        ]
        return " ".join(sentences).format(name=self.names()[1 - view.seat])

    def _warning(self, tried: Move, comparison: MoveComparison) -> str:
        view, points = self.runner.view, round(comparison.gap)
        price = self.tr("You would end %n point(s) worse off than with the best move.", None, points)
        named = move_with_card(view.rules, view.table, tried)
        return f"{named}? {warning_sentence(view, comparison)}\n\n{price}"

    def _explanation(self, comparison: MoveComparison) -> str:
        puzzle, position = self.runner.exercise, self.runner.playback.position
        lead = min(puzzle.cost(move) for move in puzzle.margins if move != puzzle.answer)
        figures = [self.tr("Every other move ends at least %n point(s) worse.", None, lead)]
        if position.is_over:
            figures.append(words.figures(self.tr("With best play"), self.names(), position.points()))
        return f"{advice_sentence(self.runner.view, comparison)}\n\n{' '.join(figures)}"
