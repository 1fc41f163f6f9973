"""A large button with a picture and a few words, as on the home."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPalette, QPen, QRadialGradient
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, INK, LEFT, Look, Type, draw_rounded, smooth
from casino_desktop.kit.progress_bar import ProgressBar

PicturePainter = Callable[[QPainter, QRectF, Look], None]

# Each is dark enough for cream text, even where the light falls.
WINE, AMBER, NAVY, PLUM, TEAL, MOSS = map(
    QColor, ("#6E2230", "#6B4118", "#21406B", "#4C2D5E", "#14505A", "#173F30")
)
_RADIUS = 13


class TileShape(Enum):
    GRAND = auto()  # the picture above, and the title on a gold pill
    UPRIGHT = auto()
    LYING = auto()  # the picture beside the words


class Tile(FeltButton):
    def __init__(
        self, title: str, caption: str, picture: PicturePainter, colour: QColor, shape: TileShape, look: Look
    ) -> None:
        super().__init__(title, look, primary=shape is TileShape.GRAND)
        self._colour, px = colour, look.px
        self.setBackgroundRole(QPalette.ColorRole.Window)  # or its words would take a button's colours
        self.setAccessibleDescription(caption)
        self._area = TileArea(picture, look)
        self._layout = self._arranged(caption, self._area, shape)
        self._layout.setContentsMargins(px(14), px(11), px(14), px(13))
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def delay_picture(self) -> None:
        """Leaves the picture out of the first frame, so that drawing it does not hold up the launch."""
        self._area.is_delayed = True

    def add_progress(self, words: str, share: float | None = None) -> None:
        """Adds words and a bar at the foot of an upright tile. With no share, the bar's place stays empty."""
        look = self.look
        label = Text(words, look, Type.SMALL, GOLD, bold=True, align=CENTRE)
        bar = ProgressBar(share or 0, look)
        foot = stack(label, bar, gap=look.px(3))
        foot.setContentsMargins(look.px(36), look.px(4), look.px(36), look.px(2))
        self._layout.addLayout(foot)
        if share is None:
            bar.hide()
            foot.addSpacing(bar.height() + foot.spacing())
        for child in (label, bar):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleDescription(f"{self.accessibleDescription()}. {words}")

    def sizeHint(self) -> QSize:
        return self._layout.totalSizeHint()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, contrast = self.look.unit, self.look.settings.high_contrast
        colour = (
            self._colour.darker(115) if self.isDown() else self._colour.lighter(100 + 14 * self.underMouse())
        )
        draw_rounded(painter, rect.translated(0, 2.5 * unit), _RADIUS * unit, QColor(0, 0, 0, 70))
        lamp = QRadialGradient(
            QPointF(rect.center().x(), rect.top() + rect.height() * 0.25),
            max(rect.width(), rect.height()) * 0.75,
        )
        lamp.setColorAt(0, colour.lighter(132))
        lamp.setColorAt(1, colour.darker(140))
        painter.setBrush(QBrush(Qt.GlobalColor.black) if contrast else QBrush(lamp))
        edge = QColor(GOLD)
        edge.setAlpha(255 if self.underMouse() or self.primary else 95)
        painter.setPen(QPen(CREAM if contrast else edge, (1.6 if self.primary or contrast else 1) * unit))
        painter.drawRoundedRect(rect, _RADIUS * unit, _RADIUS * unit)

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        gap = 2.9 * self.look.unit
        radius = _RADIUS * self.look.unit + gap
        painter.setPen(QPen(CREAM, 2 * self.look.unit))
        painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), radius, radius)

    def _arranged(self, caption: str, area: QWidget, shape: TileShape) -> QBoxLayout:
        look, px = self.look, self.look.px
        align = LEFT if shape is TileShape.LYING else CENTRE
        small = (
            [Text(caption, look, Type.BODY if self.primary else Type.SMALL, align=align)] if caption else []
        )
        if shape is TileShape.LYING:
            area.setFixedWidth(px(80))
            area.setMinimumHeight(px(48))
            title = Text(self.label, look, bold=True)
            return row(area, stack(None, title, *small, None), gap=px(8))
        area.setMinimumHeight(px(96 if self.primary else 54))
        if shape is TileShape.GRAND:
            layout = stack(area, *small, row(None, _Pill(self.label, look), None), gap=px(7))
        else:
            layout = stack(area, Text(self.label, look, bold=True, align=align), *small, gap=px(2))
        layout.setStretchFactor(area, 1)
        return layout


class TileArea(QWidget):
    """A widget that shows a picture, scaled to fit."""

    def __init__(self, picture: PicturePainter, look: Look) -> None:
        super().__init__()
        self._picture, self._look = picture, look
        self.is_delayed = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_delayed:
            self.is_delayed = False
            QTimer.singleShot(0, self, self.update)
            return
        with QPainter(self) as painter:
            self._picture(smooth(painter), QRectF(self.rect()), self._look)


class _Pill(Text):
    def __init__(self, text: str, look: Look) -> None:
        super().__init__(text, look, Type.HEADING, INK, bold=True, align=CENTRE, wrap=False)
        self.setContentsMargins(look.px(52), look.px(9), look.px(52), look.px(9))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_rounded(smooth(painter), self.rect(), self.height() / 2, GOLD)
        super().paintEvent(event)
