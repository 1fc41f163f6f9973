"""Guides the puzzles from a player's own games: the coach beside the table, and card memory above."""

from PySide6.QtCore import QRect, QRectF

from casino_desktop.coach.words.advice import move_with_card, warning_sentence
from casino_desktop.coach.words.lines import names_in_advice
from casino_desktop.engine import Move
from casino_desktop.features.play.pages.card_memory import MemoryPanel
from casino_desktop.features.practice.controllers.mistakes import MistakeRunner
from casino_desktop.features.practice.mistake_positions import AttemptGrade
from casino_desktop.features.practice.pages.column import ColumnAction, ColumnGuide, ColumnText
from casino_desktop.features.practice.pages.study_parts import occasion
from casino_desktop.kit.look import Look
from casino_desktop.kit.page import Page
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import words


class MistakeGuide(ColumnGuide[MistakeRunner]):
    def __init__(self, runner: MistakeRunner, felt: Felt, page: Page) -> None:
        super().__init__(runner, felt, page)
        self.memory = MemoryPanel(runner.table, felt.look, page)

    def name(self) -> str:
        return self.tr("Learn from your mistakes")

    def arrange(self, room: QRect) -> QRect:
        look = Look.for_size(self.runner.table.preferences.now, room.width(), room.height())
        height = self.memory.wanted_height(look)
        self.memory.place(QRectF(0, 0, room.width(), height), look)  # across the whole page, as in a game
        return super().arrange(room.adjusted(0, height, 0, 0))

    def text(self, look: Look) -> ColumnText:
        runner = self.runner
        return ColumnText(
            self.tr("From your game"),
            occasion(runner.exercise, look),
            self._note(),
            not (runner.is_asking or runner.is_revealed),
            self.tr("Puzzle {number} of {all}").format(number=runner.index + 1, all=runner.length),
            (runner.index + (not runner.is_asking)) / runner.length,
        )

    def actions(self) -> list[ColumnAction]:
        onward = self.tr("Done") if self.runner.next_index() is None else self.tr("Next puzzle")
        return [
            self.why_action(),
            self.answer_action(),
            ColumnAction("next", onward, is_primary=not self.runner.is_asking),
        ]

    def _note(self) -> tuple[str, str]:
        runner, grade = self.runner, self.runner.grade
        if runner.is_grading:
            return self.tr("Let me see…"), ""
        if runner.has_failed:
            return self.tr("Sorry!"), self.tr("I could not work that out. Please try again.")
        if grade is None:
            return self.tr("Can you do better?"), self._question()
        if grade.passes:
            return self._explanation(grade)
        return self.tr("Not quite. Try again!"), self._warning(grade)

    def _question(self) -> str:
        """Sets the task. It does not tell the game's move, which would often leave only one to choose."""
        exercise, view = self.runner.exercise, self.runner.exercise.view
        names = [words.isolated(name) for name in words.seat_names(exercise.seats)]
        sentences = [self.tr("You have been here before, and there was a better move than the one you made.")]
        if view.rules.core.fewest:
            sentences.append(self.tr("Remember that the fewest points win."))
        if exercise.can_be_counted:
            sentences.append(
                self.tr(
                    "It is the last deal. "
                    "The other hand is face up, since anyone who counts cards would know it."
                )
            )
        if not view.stock_size and view.last is not None:
            other = self.tr("{name} captured last.").format(name=names[view.last])
            sentences.append(self.tr("You captured last.") if view.last == view.seat else other)
        return "\n\n".join(filter(None, [" ".join(sentences), self.piles_from_the_top()]))

    def _warning(self, grade: AttemptGrade) -> str:
        exercise = self.runner.exercise
        is_same = grade.move == exercise.mistake.played
        named = self.tr("“{move}”, just as in the game.") if is_same else self.tr("“{move}”.")
        reason = warning_sentence(exercise.view, grade.comparison, names_in_advice(exercise.seats))
        return f"{named.format(move=self._label(grade.move))} {reason}"

    def _explanation(self, grade: AttemptGrade) -> tuple[str, str]:
        exercise, best = self.runner.exercise, self._label(self.runner.exercise.answer)
        if self.runner.is_revealed:
            heading, opening = self.tr("The answer"), f"{best}."
        elif grade.move == exercise.answer:
            heading, opening = self.tr("Yes, that is the move"), ""
        else:
            heading = self.tr("Yes, that works too")
            opening = self.tr("It is about as good as my own choice, “{move}”.").format(move=best)
        then = self.tr("In the game you chose “{move}”.").format(move=self._label(exercise.mistake.played))
        names = names_in_advice(exercise.seats)
        reason = "" if grade.comparison.is_close else warning_sentence(exercise.view, grade.comparison, names)
        return heading, " ".join(filter(None, [opening, then, reason])) + "\n\n" + self._what_next()

    def _what_next(self) -> str:
        due = self.runner.recall.due
        if due is None:
            return self.tr("You have learnt this one.")
        if (days := (due - self.runner.today).days) <= 1:
            return self.tr("I will ask you again tomorrow.")
        return self.tr("I will ask you again in %n day(s).", None, days)

    def _label(self, move: Move) -> str:
        position = self.runner.exercise.position
        return move_with_card(position.rules, position.table, move)
