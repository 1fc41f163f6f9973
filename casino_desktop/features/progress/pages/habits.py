"""A person's costliest habits, each with an example, and the ways to its lesson and to their own puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.words.advice import move_with_card
from casino_desktop.features.practice.habit_words import habit_name
from casino_desktop.features.practice.habits import HabitFinding
from casino_desktop.features.practice.mistake_positions import MistakePosition
from casino_desktop.features.practice.pages import study_parts
from casino_desktop.features.progress.pages.parts import Tab
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import GOLD, Type
from casino_desktop.kit.sections import columns

_ENOUGH_TO_PRAISE = 8  # rounds

Puzzles = list[MistakePosition]


class HabitsTab(Tab):
    def layout(
        self, learn: Callable[[Idea, Puzzles], object], practise: Callable[[Puzzles], object]
    ) -> QLayout:
        study = self.progress.study
        plates = [
            self._habit(
                finding, puzzles[0], partial(learn, finding.idea, puzzles), partial(practise, puzzles)
            )
            for finding, puzzles in study.habits()
        ]
        layout = stack(*plates or [self._none_yet()], gap=self.look.px(8))
        if study.is_running:
            layout.insertWidget(0, study_parts.StudyProgress(study, self.look))
        layout.addStretch(1)
        return layout

    def puzzles_button(self, practise: Callable[[], object]) -> QLayout | None:
        if not self.progress.study.notebook.mistakes:
            return None
        button = FeltButton(self.tr("Learn from your mistakes"), self.look, None, practise, name="practise")
        return row(None, button, None)

    def _none_yet(self) -> Plate:
        study, rounds = self.progress.study, len(self.progress.study.notebook.recent)
        if study.is_running:
            title = self.tr("Let me have a look")
            text = self.tr("I am going through your latest rounds, to see what you could gain most by.")
        elif rounds >= _ENOUGH_TO_PRAISE:
            title = self.tr("No costly habits")
            text = self.tr("Nothing keeps going wrong in your latest rounds. Well played!")
        else:
            title = self.tr("Too early to say")
            text = self.tr(
                "Play a few more rounds. If the same thing keeps costing you points, I will show you here."
            )
        pleased = not study.is_running and rounds >= _ENOUGH_TO_PRAISE
        return study_parts.coach_says(title, text, self.look, pleased=pleased)

    def _habit(
        self,
        finding: HabitFinding,
        example: MistakePosition,
        learn: Callable[[], object],
        practise: Callable[[], object],
    ) -> Plate:
        look, name = self.look, habit_name(finding.idea)
        about = stack(
            Text(name, look, Type.HEADING, GOLD, bold=True),
            Text(self._figures(finding), look),
            gap=look.px(4),
        )
        buttons = [
            FeltButton(self.tr("Lesson"), look, None, learn, name=f"lesson-{finding.idea}"),
            FeltButton(self.tr("My puzzles"), look, None, practise, name=f"puzzles-{finding.idea}"),
        ]
        for button in buttons:
            button.setAccessibleDescription(name)
        picture = stack(
            study_parts.mistake_picture(example, look, 98), self.note(self._caption(example)), gap=look.px(3)
        )
        if not self.is_wide:
            return Plate(stack(about, picture, row(*buttons, None), gap=look.px(6)), look, 10)
        return Plate(columns(stack(about, None, row(*buttons, None)), picture, look, True), look, 12)

    def _figures(self, finding: HabitFinding) -> str:
        rounds = len(self.progress.study.notebook.recent)
        often = self.tr("Missed {times} times in one round.")
        if rounds > 1:
            often = self.tr("Missed {times} times in your last {rounds} rounds.")
        sentences = [often, self.tr("It costs you about {points} points a round.")]
        if finding.is_fading:
            sentences.append(self.tr("It happens less than it did. Keep it up!"))
        points = decimal(max(0.1, finding.cost), 1)
        return " ".join(sentences).format(times=len(finding.cases), rounds=rounds, points=points)

    def _caption(self, example: MistakePosition) -> str:
        move = move_with_card(example.position.rules, example.position.table, example.mistake.played)
        return self.tr("In the game you chose “{move}”.").format(move=move)
