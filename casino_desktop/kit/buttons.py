"""Buttons that belong on the cloth."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from casino_desktop.kit.look import CREAM, GOLD, INK, NIGHT, Look, draw_rounded, draw_text, smooth, text_width
from casino_desktop.text import words

CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class FeltButton(QAbstractButton):
    """A button on the cloth: a pill that grows with the table. The primary one is gold. Its text is plain."""

    def __init__(
        self,
        text: str,
        look: Look,
        parent: QWidget | None = None,
        on_click: Callable[[], object] | None = None,
        primary: bool = False,
        name: str = "",
    ) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        if on_click:
            self.clicked.connect(lambda: on_click())
        self.look = look
        self.primary = primary
        self.set_label(text)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_label(self, text: str) -> None:
        self.label = text
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(words.spoken(text))
        self.updateGeometry()

    def place(self, rect: QRectF, look: Look) -> None:
        self.look = look
        self.setGeometry(rect.toRect())
        self.update()

    def sizeHint(self) -> QSize:
        font, unit = self.look.font(bold=True), self.look.unit
        width, height = text_width(font, self.label), QFontMetricsF(font).height()
        return QSize(round(width + 42 * unit), round(height + 24 * unit))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def changeEvent(self, event: QEvent) -> None:
        self.update()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.look.unit
        rect = QRectF(self.rect()).adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit)
        with QPainter(self) as painter:
            smooth(painter).setOpacity(1 if self.isEnabled() else 0.45)
            if self.hasFocus():
                painter.setPen(QPen(CREAM, 1.5 * unit))
                self.paint_focus(painter, rect)
            self.paint(painter, rect)

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        gap = 2.8 * self.look.unit
        ring = rect.adjusted(-gap, -gap, gap, gap)
        painter.drawRoundedRect(ring, self.radius(ring), self.radius(ring))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink = self.paint_body(painter, rect)
        inside = rect.adjusted(9 * self.look.unit, 0, -9 * self.look.unit, 0)
        draw_text(painter, inside, self.label, self.look.font(bold=True), ink, deck=self.look.deck)

    def paint_body(self, painter: QPainter, rect: QRectF) -> QColor:
        """Paints the pill, and returns the colour for what goes on it."""
        lit = self.primary or self.isChecked()
        fill = GOLD if lit else NIGHT.lighter(150)
        if self.isDown() or (self.underMouse() and self.isEnabled()):
            fill = fill.darker(115) if self.isDown() else fill.lighter(110 if lit else 145)
        edge = CREAM if self.look.settings.high_contrast else QColor(255, 255, 255, 0 if lit else 70)
        draw_rounded(painter, rect, self.radius(rect), fill, QPen(edge, self.look.unit))
        return INK if lit else CREAM

    def radius(self, rect: QRectF) -> float:
        return rect.height() / 2 if rect.height() < 64 * self.look.unit else 9 * self.look.unit
