"""Hides the hands while several people share one screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.host.snapshot import Snapshot
from casino_desktop.ui.game.side_parts import Sides, short_name
from casino_desktop.ui.kit.boxes import row, stack
from casino_desktop.ui.kit.labels import Portrait, Text
from casino_desktop.ui.kit.look import MUTED, Look, Type, smooth
from casino_desktop.ui.kit.overlay import Overlay
from casino_desktop.ui.kit.sheet import height_for
from casino_desktop.ui.kit.sides import SIDE_COLOURS

_WIDTH = 500


class Cover(Overlay):
    """Asks the next of several people at one screen to take their turn. It lies on the hand."""

    def __init__(self, snapshot: Snapshot, proceed: Callable[[], None], look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        sides, seat = Sides(snapshot), snapshot.view.turn
        self._name, self._face, self._side = (
            sides.seat_names[seat],
            sides.faces[seat],
            snapshot.view.side(seat),
        )
        self._heading = self.tr("{name}, it is your turn")
        self._advice = self.tr("Everyone else, please look away.")
        self._panel = QRectF()
        self.setAccessibleName(f"{self._heading.format(name=self._name)}. {self._advice}")
        self.add_button(self.tr("Show my cards"), proceed, primary=True)

    def arrange(self) -> None:
        holder, edge = self.furnish(self._contents), self.look.px(8)
        width = min(max(self.look.px(_WIDTH), holder.minimumSizeHint().width()), self.width() - 2 * edge)
        height = height_for(holder, width)
        holder.setGeometry((self.width() - width) // 2, self.height() - height - edge, width, height)
        self._panel = QRectF(holder.geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.look.paint_panel(smooth(painter), self._panel, solid=True, lit=True)

    def _contents(self) -> QLayout:
        look = self.look
        heading = self._heading.format(name=short_name(self._name, look))
        words = stack(
            Text(heading, look, Type.TITLE, SIDE_COLOURS[self._side]),
            Text(self._advice, look, colour=MUTED),
            row(*self.buttons, None),
            gap=look.px(4),
        )
        layout = row(Portrait(self._face, look.px(96)), words, gap=look.px(18))
        layout.setContentsMargins(look.px(20), look.px(14), look.px(16), look.px(12))
        return layout
