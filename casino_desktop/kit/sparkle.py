"""A burst of gold stars, for a sweep or a win."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.look import CREAM, GOLD, Look, Type, draw_text, smooth

_LENGTH_MS = 1400
_STARS = 36


class Sparkle(QWidget):
    """A burst of stars that plays once and deletes itself. Do not make one while animations are off."""

    def __init__(self, area: QRectF, text: str, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._text, self._look = text, look
        chance = random.Random(0)
        self._stars = [
            (chance.uniform(0, math.tau), chance.uniform(0.35, 1), chance.uniform(4, 11))
            for _ in range(_STARS)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(area.toRect())
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._time.setDuration(round(_LENGTH_MS * look.settings.tempo))
        self._time.valueChanged.connect(lambda: self.update())
        self._time.finished.connect(self.deleteLater)
        self._time.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        share, rect, unit = self._time.currentValue(), QRectF(self.rect()), self._look.unit
        spread = (1 - (1 - share) ** 3) * 0.46
        with QPainter(self) as painter:
            smooth(painter).setOpacity(min(1, share * 8, (1 - share) * 3))
            painter.setPen(Qt.PenStyle.NoPen)
            for index, (angle, reach, size) in enumerate(self._stars):
                direction = QPointF(math.cos(angle) * rect.width(), math.sin(angle) * rect.height())
                offset = direction * reach * spread
                painter.setBrush(GOLD if index % 3 else CREAM)
                painter.drawPolygon(polygon(rect.center() + offset, size * unit, 10, share * 4 * reach, 0.45))
            draw_text(painter, rect, self._text, self._look.font(Type.DISPLAY, bold=True), GOLD)
