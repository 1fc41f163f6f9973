"""The strip above a lesson: the way home, the teacher, what to do, and how far the learner has come."""

from collections.abc import Callable, Container

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, MUTED, NIGHT, Look, Type
from casino_desktop.kit.strip import Strip
from casino_desktop.players.characters import COACH

_PROGRESS = 5
_LOW_WINDOW_UNIT = 1.0


class LessonStrip(Strip):
    """The buttons share the title's row, which leaves the whole width to the words."""

    def __init__(self, look: Look, parent: QWidget, go_home: Callable[[], object]) -> None:
        super().__init__(look, parent)
        self.home = home_button(look, self, go_home)
        self.other_words: tuple[str, str] | None = None  # given room too, so that the table stays still
        self._mood = "calm"
        self._step = self._least_height = 0
        self._passed: list[bool] = []

    def show_progress(self, step: int, length: int, passed: Container[int], pleased: bool) -> None:
        self._step, self._passed = step, [number in passed for number in range(length)]
        self._mood = "pleased" if pleased else "calm"
        self.setAccessibleDescription(self.tr("{step} of {length}").format(step=step + 1, length=length))

    def tab_stops(self) -> list[FeltButton]:
        return [*self.buttons, self.home]

    def place(self, width: int, look: Look) -> None:
        self._least_height, shown = 0, (self.title, self.words)
        if self.other_words:
            self.title, self.words = self.other_words
            super().place(width, look)
            self._least_height, (self.title, self.words) = self.height(), shown
        super().place(width, look)

    def contents(self) -> QLayout:
        look, gap = self.look, self.look.px(8)
        is_small = look.unit < _LOW_WINDOW_UNIT
        size = Type.BODY if is_small else Type.HEADING
        title, words = Text(self.title, look, size, GOLD, bold=True), Text(self.words, look, size)
        count = Text(self.accessibleDescription(), look, Type.SMALL, MUTED, wrap=False)
        if is_small:
            top = row(
                self.home,
                Portrait(COACH, look.px(44), self._mood),
                stack(None, count, title, None),
                self.button_row(),
                gap=gap,
            )
            top.setStretch(2, 1)
            layout = row(stack(top, words, None, gap=look.px(2)))
        else:
            top = row(title, count, self.button_row(), gap=gap)
            top.setStretch(0, 1)
            layout = row(
                self.home, Portrait(COACH, look.px(68), self._mood), stack(top, words, None), gap=gap
            )
            layout.setStretch(2, 1)
        above, below = look.px(2), look.px(_PROGRESS + 4)
        layout.setContentsMargins(gap, above, gap, below)
        layout.addStrut(max(0, self._least_height - above - below))
        return layout

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, height = 3 * self.look.unit, _PROGRESS * self.look.unit
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            for number, passed in enumerate(self._passed):
                pitch = (self.width() + gap) / len(self._passed)
                waiting = CREAM if number == self._step else QColor(255, 255, 255, 50)
                bar = QRectF(number * pitch, self.height() - height, pitch - gap, height)
                painter.fillRect(bar, GOLD if passed else waiting)
