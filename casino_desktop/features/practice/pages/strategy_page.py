"""The strategy course: a position, the unseen cards above it, and the coach beside it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from casino_desktop.features.practice.controllers.playback import Stage
from casino_desktop.features.practice.controllers.strategy_course import StrategyCourse
from casino_desktop.features.practice.pages.column_page import ColumnPage
from casino_desktop.features.practice.pages.strategy_column import StrategyColumn
from casino_desktop.features.practice.pages.unseen_band import UnseenBand
from casino_desktop.kit.look import Look


class StrategyPage(ColumnPage[StrategyColumn]):
    puzzles_wanted = Signal()

    def __init__(self, course: StrategyCourse) -> None:
        super().__init__(course.table, course.playback)
        self.course = course
        self.band = UnseenBand(self.felt.look, self)
        self.stage.insertWidget(0, self.band)
        self.setAccessibleName(self.tr("Play better"))
        course.playback.changed.connect(self._on_played)

    def make_column(self, look: Look) -> StrategyColumn:
        column = StrategyColumn(self.course, look, self.has_page_below)
        self._fit_band(column)
        return column

    def on_pressed(self, name: str) -> None:
        course = self.course
        if name == "answer":
            course.show_answer()
        elif name == "next" and course.is_at_the_end:
            self.puzzles_wanted.emit()
        else:
            self._turn({"previous": -1, "again": 0, "next": 1}[name])

    def refresh(self) -> None:
        super().refresh()
        # It stays as it was when the learner chose, since that is what the coach's words are about.
        position = self.course.lesson.position
        self.band.show_cards(position.view(position.turn).unseen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.column:
            self._fit_band(self.column)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._turn(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def _fit_band(self, column: StrategyColumn) -> None:
        self.band.fit(column.look, self.width() - column.width())

    def _turn(self, steps: int) -> None:
        self.course.go_to(self.course.step + steps)
        self.felt.focus_hand()

    def _on_played(self) -> None:
        course, playback = self.course, self.course.playback
        self.refresh()
        if (
            course.outcome
            and course.outcome.is_right
            and not course.is_shown
            and len(playback.position.steps) == 1
        ):
            self.sounded.emit("win")
        if self.column and playback.stage is Stage.OVER:
            self.column.likeliest.setFocus()
