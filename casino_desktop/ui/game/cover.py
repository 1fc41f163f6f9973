"""Hides the hands while several people share one screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from casino_desktop.players.characters import EMBLEM
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.buttons import line_up
from casino_desktop.ui.kit.look import MUTED, Look, Type, draw_text
from casino_desktop.ui.kit.overlay import Overlay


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
        line_up(
            self.buttons,
            QRectF(sheet.x() + 120 * unit, sheet.bottom() - 62 * unit, 340 * unit, 48 * unit),
            self.look,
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
