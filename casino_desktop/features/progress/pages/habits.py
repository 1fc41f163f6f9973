"""A person's costliest habits, each with what to do instead and an example from their own games."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout

from casino_desktop.coach.words.advice import move_with_card, whole_points
from casino_desktop.features.practice.habit_words import habit_name, remedy
from casino_desktop.features.practice.habits import HabitFinding
from casino_desktop.features.practice.mistake_positions import MistakePosition
from casino_desktop.features.practice.pages.study_parts import (
    StudyProgress,
    coach_says,
    mistake_picture,
    occasion,
)
from casino_desktop.features.progress.pages.parts import Tab
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import GOLD, Type
from casino_desktop.kit.sections import columns

translate = QCoreApplication.translate

_ENOUGH_TO_PRAISE = 8  # rounds


class HabitsTab(Tab):
    def layout(self, try_again: Callable[[MistakePosition], object]) -> QLayout:
        study, habits = self.progress.study, self.progress.study.habits()
        plates = [self._habit(finding, example, try_again) for finding, example in habits]
        layout = stack(*plates or [self._none_yet()], gap=self.look.px(8))
        if study.is_running:
            layout.insertWidget(0, StudyProgress(study, self.look))
        layout.addStretch(1)
        return layout

    def puzzles_button(self, practise: Callable[[], object]) -> QLayout | None:
        if not self.progress.study.notebook.mistakes:
            return None
        button = FeltButton(
            translate("Statistics", "Learn from your mistakes"), self.look, None, practise, name="practise"
        )
        return row(None, button, None)

    def _none_yet(self) -> Plate:
        study, rounds = self.progress.study, len(self.progress.study.notebook.recent)
        if study.is_running:
            title = translate("Statistics", "Let me have a look")
            text = translate(
                "Statistics", "I am going through your latest rounds, to see what you could gain most by."
            )
        elif rounds >= _ENOUGH_TO_PRAISE:
            title = translate("Statistics", "No costly habits")
            text = translate("Statistics", "Nothing keeps going wrong in your latest rounds. Well played!")
        else:
            title = translate("Statistics", "Too early to say")
            text = translate(
                "Statistics",
                "Play a few more rounds. If the same thing keeps costing you points, I will show you here.",
            )
        return coach_says(
            title, text, self.look, pleased=not study.is_running and rounds >= _ENOUGH_TO_PRAISE
        )

    def _habit(
        self, finding: HabitFinding, example: MistakePosition, try_again: Callable[[MistakePosition], object]
    ) -> Plate:
        look, name = self.look, habit_name(finding.habit)
        about = stack(
            Text(name, look, Type.HEADING, GOLD, bold=True),
            self.note(self._figures(finding)),
            Text(remedy(finding.habit, example.position.rules), look),
            gap=look.px(4),
        )
        button = FeltButton(
            translate("Statistics", "Try it again"),
            look,
            None,
            lambda: try_again(example),
            name=f"example-{finding.habit.value}",
        )
        button.setAccessibleDescription(name)
        caption = row(Grow(self.note(self._caption(example))), button, gap=look.px(6))
        picture = mistake_picture(example, look, 124)
        if not self.is_wide:
            return Plate(stack(about, picture, caption, gap=look.px(6)), look, 10)
        words = stack(about, None, caption)
        return Plate(columns(words, picture, look, True, (3, 2)), look, 12)

    def _figures(self, finding: HabitFinding) -> str:
        rounds = len(self.progress.study.notebook.recent)
        often = (
            translate("Statistics", "{times} times in your last {rounds} rounds.")
            if rounds > 1
            else translate("Statistics", "{times} times in one round.")
        )
        cost = translate("Statistics", "It costs you about {points} points a round.")
        sentences = [
            often.format(times=finding.times, rounds=rounds),
            cost.format(points=decimal(max(0.1, finding.cost), 1)),
        ]
        if finding.is_fading:
            sentences.append(translate("Statistics", "It happens less than it did. Keep it up!"))
        return " ".join(sentences)

    def _caption(self, example: MistakePosition) -> str:
        position, mistake = example.position, example.mistake
        chose = translate(
            "Statistics",
            "Here you chose “{move}”, which cost about %n point(s).",
            None,
            whole_points(mistake.cost),
        )
        move = move_with_card(position.rules, position.table, mistake.played)
        return f"{chose.format(move=move)}\n{occasion(example, self.look)}"
