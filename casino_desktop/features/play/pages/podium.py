"""The pictures of a finale: a portrait and its honours, a speech bubble, a series' marks, and confetti."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, INK, MUTED, PAPER, Look, Type, draw_rounded, smooth
from casino_desktop.kit.sides import SIDE_COLOURS, paint_side_mark

REACTS_AT = 0.12  # a share of the finale's length
_CROWN = ((-1, 0), (-1.2, -1), (-0.55, -0.5), (0, -1.25), (0.55, -0.5), (1.2, -1), (1, 0))
_RAYS, _LEAVES = 14, 8
_DARK_GOLD = QColor("#A07C3A")


class Medallion(QWidget):
    """A portrait on the podium. A winner's is larger and crowned, and wreathed too after a series."""

    def __init__(self, face: str, side: int, mood: str, won: bool, wreathed: bool, look: Look) -> None:
        super().__init__()
        self.face, self.mood, self.won, self.wreathed = face, mood, won, wreathed
        self._side, self._share = side, 1.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(look.px(84), look.px(84))
        self.setMaximumHeight(look.px(290))
        self.bubble: Bubble | None = None  # it follows the face, wherever the layout leaves that

    def moveEvent(self, event: QMoveEvent) -> None:
        self._hang_bubble()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hang_bubble()

    def _hang_bubble(self) -> None:
        if bubble := self.bubble:
            top = self.geometry().bottom() - min(self.width(), self.height()) * (0.97 if self.won else 0.8)
            bubble.move(self.geometry().center().x() - bubble.width() // 2, round(top) - bubble.height())

    def show_progress(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, share = min(self.width(), self.height()), self._share
        radius = size * (0.34 if self.won else 0.29)
        with QPainter(self) as painter:
            smooth(painter).translate(self.width() / 2, self.height() - size * 0.47)
            if self.won:
                self._paint_rays(painter, size * 0.5, min(1.0, share * 4))
                hops = min(1.0, max(0.0, (share - REACTS_AT) * 2))
                painter.translate(0, -abs(math.sin(hops * 3 * math.pi)) * (1 - hops) * size * 0.07)
            if self.wreathed:
                self._paint_wreath(painter, radius * 1.14, min(1.0, share * 2))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(SIDE_COLOURS[self._side])
            painter.drawEllipse(QPointF(), radius * 1.05, radius * 1.05)
            disc = QRectF(-radius, -radius, 2 * radius, 2 * radius)
            paint_portrait(painter, disc, self.face, self.mood if share >= REACTS_AT else "calm")
            if self.won:
                self._paint_crown(painter, radius, min(1.0, share / REACTS_AT))

    def _paint_rays(self, painter: QPainter, reach: float, grown: float) -> None:
        glow = QRadialGradient(QPointF(), max(1.0, reach * grown))
        glow.setColorAt(0.6, QColor(255, 222, 140, 210))
        glow.setColorAt(1, QColor(255, 222, 140, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        turn = 50 * (1 - (1 - self._share) ** 2)
        for ray in range(_RAYS):
            start, span = (ray * 360 / _RAYS + turn) * 16, 180 / _RAYS * 16
            painter.drawPie(QRectF(-reach, -reach, 2 * reach, 2 * reach), round(start), round(span))

    def _paint_wreath(self, painter: QPainter, radius: float, grown: float) -> None:
        painter.setPen(QPen(_DARK_GOLD, radius * 0.015))
        painter.setBrush(GOLD)
        for hand in (1, -1):
            for leaf in reversed(range(round(_LEAVES * grown))):
                for tilt in (38, -12):
                    painter.save()
                    painter.scale(hand, 1)
                    painter.rotate(4 + leaf * 16)
                    painter.translate(0, radius * 0.96)
                    painter.rotate(-tilt)
                    painter.drawEllipse(QRectF(-radius * 0.32, -radius * 0.055, radius * 0.32, radius * 0.11))
                    painter.restore()

    def _paint_crown(self, painter: QPainter, radius: float, fallen: float) -> None:
        size = radius * 0.33
        painter.setOpacity(fallen)
        painter.translate(0, -radius * (0.94 + 0.2 * (1 - fallen)))
        painter.setPen(QPen(_DARK_GOLD, size * 0.07, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(GOLD)
        painter.drawPolygon(QPolygonF([QPointF(x, y) * size for x, y in _CROWN]))
        painter.setBrush(CREAM)
        for x, y in _CROWN[1::2]:
            painter.drawEllipse(QPointF(x, y) * size, size * 0.15, size * 0.15)


class Bubble(Text):
    """What a character says, over its head."""

    def __init__(self, text: str, look: Look) -> None:
        super().__init__(text, look, Type.BODY, INK, align=CENTRE)
        self._tail = look.px(7)
        self.setContentsMargins(look.px(9), look.px(5), look.px(9), look.px(5) + self._tail)

    def fit(self, widest: int) -> None:
        """Makes it as narrow as it can be without another line, so that its lines are about even."""
        height, width = self.heightForWidth(widest), widest
        while width > widest / 2 and self.heightForWidth(width - self._tail) == height:
            width -= self._tail
        self.setFixedSize(max(min(widest, width + self._tail), self.minimumSizeHint().width()), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        tail, body = self._tail, QRectF(self.rect()).adjusted(0, 0, 0, -self._tail)
        tip = QPointF(body.center().x(), self.height())
        with QPainter(self) as painter:
            draw_rounded(smooth(painter), body, tail * 1.5, PAPER)
            painter.drawPolygon([tip, tip - QPointF(tail, tail + 1), tip - QPointF(-tail, tail + 1)])
        super().paintEvent(event)


class SeriesMarks(QWidget):
    """A place for each game that a side needs, with its mark on those that it has won."""

    def __init__(self, side: int, won: int, needed: int, look: Look) -> None:
        super().__init__()
        self.won, self.needed, self._side, self._pitch = won, needed, side, look.px(26)
        self.setFixedSize(self._pitch * needed, self._pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = self._pitch
        with QPainter(self) as painter:
            for game in range(self.needed):
                place = QRectF((game + 0.08) * pitch, 0.08 * pitch, pitch * 0.84, pitch * 0.84)
                smooth(painter).setPen(QPen(MUTED, pitch * 0.04))
                painter.setBrush(SIDE_COLOURS[self._side] if game < self.won else QColor(0, 0, 0, 60))
                painter.drawEllipse(place)
                if game < self.won:
                    inset = pitch * 0.15
                    paint_side_mark(painter, place.adjusted(inset, inset, -inset, -inset), self._side, INK)


class Confetti(QWidget):
    """Falls over the finale, and is gone by its end."""

    def __init__(self, pieces: int, side: int, parent: QWidget) -> None:
        super().__init__(parent)
        chance, self._share = random.Random(0), 0.0
        colours = (GOLD, CREAM, SIDE_COLOURS[side], *SIDE_COLOURS)
        self._pieces = [
            (chance.random(), chance.uniform(0, 0.42), chance.uniform(0.42, 0.58), chance.choice(colours))
            for _ in range(pieces)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_progress(self, share: float) -> None:
        self._share = share
        self.setVisible(share < 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.height() / 70
        with QPainter(self) as painter:
            for across, start, length, colour in self._pieces:
                if 0 < (fallen := (self._share - start) / length) < 1:
                    flutter = across * 97 + fallen * 11
                    smooth(painter).resetTransform()
                    painter.translate(
                        across * self.width() + math.sin(flutter) * 2 * size, fallen * self.height()
                    )
                    painter.rotate(flutter * 40)
                    painter.fillRect(QRectF(-size / 2, 0, size, size * 0.6 * math.cos(flutter * 1.7)), colour)
