"""The strip above a lesson: the teacher, what to do, and how far the learner has come."""

from collections.abc import Container

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.players.characters import COACH
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.look import CREAM, GOLD, LEFT, MUTED, NIGHT, Look, Type, draw_text, smooth
from casino_desktop.ui.kit.strip import Strip

_HEIGHT, _TOP_ROW, _MARGIN, _PROGRESS = 100, 44, 96, 5


class LessonStrip(Strip):
    """The buttons share the title's row, which leaves the whole width to the words."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._mood = "calm"
        self._step = 0
        self._passed: list[bool] = []

    def show_progress(self, step: int, length: int, passed: Container[int], pleased: bool) -> None:
        self._step, self._passed = step, [number in passed for number in range(length)]
        self._mood = "pleased" if pleased else "calm"
        self.setAccessibleDescription(self.tr("{step} of {length}").format(step=step + 1, length=length))
        self.update()

    def place(self, width: int, look: Look, height: float = _HEIGHT) -> None:
        super().place(width, look, _TOP_ROW)
        self.resize(width, round(height * look.unit))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit, rect = self.look, self.look.unit, QRectF(self.rect())
        right = min(button.x() for button in self.buttons if not button.isHidden())
        title = QRectF(_MARGIN * unit, 18 * unit, right - (_MARGIN + 6) * unit, 23 * unit)
        body = rect.adjusted(_MARGIN * unit, _TOP_ROW * unit, -14 * unit, -(_PROGRESS + 5) * unit)
        with QPainter(self) as painter:
            smooth(painter).fillRect(rect, NIGHT)
            paint_portrait(painter, QRectF(12 * unit, 11 * unit, 72 * unit, 72 * unit), COACH, self._mood)
            count = title.translated(0, -17 * unit)
            draw_text(painter, count, self.accessibleDescription(), look.font(Type.SMALL), MUTED, LEFT)
            draw_text(painter, title, self._title, look.font(Type.HEADING, bold=True), GOLD, LEFT)
            draw_text(painter, body, self._words, look.font(Type.HEADING), CREAM, LEFT, wrap=True)
            self._paint_progress(painter, rect.adjusted(0, rect.height() - _PROGRESS * unit, 0, 0))

    def _paint_progress(self, painter: QPainter, bar: QRectF) -> None:
        gap = 3 * self.look.unit
        painter.setPen(Qt.PenStyle.NoPen)
        for number, passed in enumerate(self._passed):
            pitch = (bar.width() + gap) / len(self._passed)
            waiting = CREAM if number == self._step else QColor(255, 255, 255, 50)
            painter.fillRect(
                QRectF(number * pitch, bar.y(), pitch - gap, bar.height()), GOLD if passed else waiting
            )
