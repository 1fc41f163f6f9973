"""Keeps the hands face down while several people share one screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.play.pages.side_parts import Sides, short_name
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import MUTED, Look, Type
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.kit.sides import SIDE_COLOURS


class Cover(BandSheet):
    """Asks the next of several people at one screen to take their turn."""

    def __init__(self, snapshot: Snapshot, proceed: Callable[[], None], look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        sides, seat = Sides(snapshot), snapshot.view.turn
        self._name, self._face = sides.seat_names[seat], sides.faces[seat]
        self._colour = SIDE_COLOURS[snapshot.view.side(seat)]
        self._heading = self.tr("{name}, it is your turn")
        self._advice = self.tr("Everyone else, please look away.")
        self.setAccessibleName(f"{self._heading.format(name=self._name)}. {self._advice}")
        self.add_button(self.tr("Show my cards"), proceed, primary=True)

    def contents(self, look: Look, width: int) -> QLayout:
        heading = self._heading.format(name=short_name(self._name, look))
        title = Text(heading, look, Type.HEADING, self._colour, bold=True)
        words = stack(None, title, Text(self._advice, look, colour=MUTED), None)
        return row(Portrait(self._face, look.px(62)), Grow(words), self.buttons[0], gap=look.px(12))
