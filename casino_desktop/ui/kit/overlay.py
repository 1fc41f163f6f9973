"""A sheet that lies over the table until one of its buttons is pressed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from casino_desktop.players.characters import EMBLEM
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.buttons import FeltButton, line_up
from casino_desktop.ui.kit.look import MUTED, Look, Type, draw_text, smooth


class Overlay(QLabel):
    """Shades the table and keeps the focus among its own buttons."""

    shade = 200

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self.buttons: list[FeltButton] = []
        self.dismiss: Callable[[], None] | None = None  # for Esc, on a sheet that only interrupts the game
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def add_button(self, text: str, pressed: Callable[[], object], primary: bool = False) -> FeltButton:
        button = FeltButton(text, self.look, self, primary)
        button.clicked.connect(lambda: pressed())
        self.buttons.append(button)
        if primary:
            self.setFocusProxy(button)
        return button

    def cover(self, felt: QWidget, look: Look) -> None:
        self.look = look
        self.setGeometry(felt.geometry())
        self.arrange()
        self.update()

    def arrange(self) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def middle(self, width: float, height: float) -> QRectF:
        rect = QRectF(0, 0, width * self.look.unit, height * self.look.unit)
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def line_up(self, buttons: Sequence[FeltButton], row: QRectF) -> None:
        line_up(buttons, row, self.look)

    def focusNextPrevChild(self, forward: bool) -> bool:
        at = next((index for index, button in enumerate(self.buttons) if button.hasFocus()), 0)
        self.buttons[(at + (1 if forward else -1)) % len(self.buttons)].setFocus()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter).fillRect(self.rect(), QColor(4, 12, 9, self.shade))
            self.paint(painter)


class Cover(Overlay):
    """Asks the next of several people at one screen to take their turn. It lies on the hand."""

    shade = 0

    def __init__(self, name: str, proceed: Callable[[], None], look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._heading = self.tr("{name}, it is your turn").format(name=name)
        self._advice = self.tr("Everyone else, please look away.")
        self.setAccessibleName(f"{self._heading}. {self._advice}")
        self.add_button(self.tr("Show my cards"), proceed, primary=True)

    def arrange(self) -> None:
        sheet, unit = self._sheet(), self.look.unit
        self.line_up(
            self.buttons, QRectF(sheet.x() + 120 * unit, sheet.bottom() - 62 * unit, 340 * unit, 48 * unit)
        )

    def paint(self, painter: QPainter) -> None:
        sheet, look, unit = self._sheet(), self.look, self.look.unit
        look.paint_panel(painter, sheet, solid=True, lit=True)
        paint_portrait(
            painter, QRectF(sheet.x() + 22 * unit, sheet.y() + 30 * unit, 92 * unit, 92 * unit), EMBLEM
        )
        line = QRectF(sheet.x() + 120 * unit, sheet.y() + 18 * unit, 340 * unit, 38 * unit)
        draw_text(painter, line, self._heading, look.font(Type.TITLE))
        draw_text(painter, line.translated(0, 31 * unit), self._advice, look.font(Type.BODY), MUTED)

    def _sheet(self) -> QRectF:
        sheet = self.middle(476, 154)
        sheet.moveBottom(self.height() - 8 * self.look.unit)
        return sheet
