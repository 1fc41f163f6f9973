"""Learn from your mistakes: what waits today, and how much has been learnt."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from casino_desktop.features.practice.controllers.study import Study
from casino_desktop.features.practice.pages.study_parts import StudyProgress, coach_says, mistake_picture
from casino_desktop.household.people import name_of
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, Type
from casino_desktop.kit.sections import section


class MistakesPage(ClothPage):
    puzzles_wanted = Signal()
    habits_wanted = Signal()
    play_wanted = Signal()

    widest = 760

    def __init__(self, preferences: Preferences, study: Study) -> None:
        super().__init__(preferences, self.tr("Learn from your mistakes"))
        self.study = study
        study.learned.connect(self.rebuild_soon)

    def set_active(self, active: bool) -> None:
        (self.study.start if active else self.study.stop)()
        super().set_active(active)

    def body(self) -> QLayout:
        study, look = self.study, self.look
        puzzles = study.next_puzzles()
        is_done = not study.notebook.waiting(study.today) and bool(study.notebook.rounds)
        buttons = Flow(self._buttons(bool(puzzles)), look.px(4))
        coach = coach_says(*self._words(bool(puzzles)), look, buttons, pleased=is_done)
        layout = stack(None, coach, gap=look.px(10))
        if len(self.preferences.now.people) > 1:
            layout.insertWidget(1, Name(name_of(study.person), look, Type.HEADING, align=CENTRE))
        if study.is_running:
            layout.addWidget(StudyProgress(study, look))
        if puzzles and not is_done:
            layout.addWidget(section(self.tr("First up"), look, mistake_picture(puzzles[0], look, 150)))
        if any(tally := study.notebook.tally()):
            names = self.tr("New"), self.tr("Coming back"), self.tr("Learnt")
            layout.addLayout(row(*map(self._figure, names, tally), gap=look.px(10)))
        layout.addStretch(2)
        return layout

    def _words(self, has_puzzles: bool) -> tuple[str, str]:
        notebook, today = self.study.notebook, self.study.today
        if waiting := notebook.waiting(today):
            return self.tr("%n puzzle(s) for today", None, waiting), self.tr(
                "Each is a moment from your own games where a better move was there to be found. "
                "Any that you miss will come back until you know it."
            )
        if has_puzzles:
            return self.tr("That will do for today"), self.tr(
                "A few each day is the best way to learn. But there are more, if you feel like it."
            )
        if self.study.is_running:
            return self.tr("Let me have a look"), self.tr(
                "I am going through your latest rounds, for moments that are worth another try."
            )
        if due := notebook.next_due():
            days = (due - today).days
            later = self.tr("The next puzzle comes back in %n day(s).", None, days)
            when = self.tr("The next puzzle comes back tomorrow.") if days == 1 else later
            return self.tr("That will do for today"), when
        if notebook.rounds:
            return self.tr("Nothing to put right"), self.tr(
                "No clear mistake is left from your latest rounds. Play on, and I will keep an eye out."
            )
        return self.tr("No puzzles yet"), self.tr(
            "Everyone makes mistakes, and they are the best teachers. "
            "Play a game, and after each round I will turn yours into puzzles."
        )

    def _buttons(self, has_puzzles: bool) -> list[FeltButton]:
        # The gold one is always named "start", so the focus stays when the coach finds a first puzzle.
        notebook, look, pose = self.study.notebook, self.look, self.puzzles_wanted.emit
        if notebook.waiting(self.study.today):
            buttons = [FeltButton(self.tr("Start"), look, None, pose, True, "start")]
        else:
            buttons = [FeltButton(self.tr("Play a game"), look, None, self.play_wanted.emit, True, "start")]
            if has_puzzles:
                buttons.append(FeltButton(self.tr("A few more"), look, None, pose, name="more"))
        if notebook.rounds:
            habits = self.habits_wanted.emit
            buttons.append(FeltButton(self.tr("My habits"), look, None, habits, name="habits"))
        return buttons

    def _figure(self, name: str, count: int) -> Plate:
        figure = Text(decimal(count), self.look, Type.TITLE, GOLD, align=CENTRE)
        figure.setAccessibleName(f"{name}: {count}")
        return Plate(stack(figure, Text(name, self.look, Type.SMALL, MUTED, align=CENTRE)), self.look, 10)
