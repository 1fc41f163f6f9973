"""A person's costliest habits, each with what to do instead and an example from their own games."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from casino_desktop.coach.words.advice import move_with_card, whole_points
from casino_desktop.features.practice.habit_words import habit_name, remedy
from casino_desktop.features.practice.habits import HabitFinding
from casino_desktop.features.practice.mistake_positions import MistakePosition
from casino_desktop.features.practice.pages import study_parts
from casino_desktop.features.progress.pages.parts import Tab
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import GOLD, Type
from casino_desktop.kit.sections import columns

_ENOUGH_TO_PRAISE = 8  # rounds


class HabitsTab(Tab):
    def layout(self, try_again: Callable[[MistakePosition], object]) -> QLayout:
        study, habits = self.progress.study, self.progress.study.habits()
        plates = [self._habit(finding, example, try_again) for finding, example in habits]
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
        self, finding: HabitFinding, example: MistakePosition, try_again: Callable[[MistakePosition], object]
    ) -> Plate:
        look, name = self.look, habit_name(finding.habit)
        about = stack(
            Text(name, look, Type.HEADING, GOLD, bold=True),
            self.note(self._figures(finding)),
            Text(remedy(finding.habit, example.position.rules), look),
            gap=look.px(4),
        )
        key = f"example-{finding.habit.value}"
        button = FeltButton(self.tr("Try it again"), look, None, lambda: try_again(example), name=key)
        button.setAccessibleDescription(name)
        caption = row(Grow(self.note(self._caption(example))), button, gap=look.px(6))
        picture = study_parts.mistake_picture(example, look, 124)
        if not self.is_wide:
            return Plate(stack(about, picture, caption, gap=look.px(6)), look, 10)
        words = stack(about, None, caption)
        return Plate(columns(words, picture, look, True, (3, 2)), look, 12)

    def _figures(self, finding: HabitFinding) -> str:
        rounds = len(self.progress.study.notebook.recent)
        often = self.tr("{times} times in one round.")
        if rounds > 1:
            often = self.tr("{times} times in your last {rounds} rounds.")
        sentences = [often, self.tr("It costs you about {points} points a round.")]
        if finding.is_fading:
            sentences.append(self.tr("It happens less than it did. Keep it up!"))
        points = decimal(max(0.1, finding.cost), 1)
        return " ".join(sentences).format(times=finding.times, rounds=rounds, points=points)

    def _caption(self, example: MistakePosition) -> str:
        position, mistake = example.position, example.mistake
        points = whole_points(mistake.cost)
        chose = self.tr("Here you chose “{move}”, which cost about %n point(s).", None, points)
        move = move_with_card(position.rules, position.table, mistake.played)
        return f"{chose.format(move=move)}\n{study_parts.occasion(example, self.look)}"
