"""A few small cards, for a layout to arrange."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.look import Look, smooth


class CardRow(QWidget):
    """Each group is a fan."""

    def __init__(self, groups: Sequence[Sequence[Card]], look: Look, height: int) -> None:
        super().__init__()
        self.groups, self._look = groups, look
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_groups(smooth(painter), QRectF(self.rect()).adjusted(1, 1, -1, -2), self.groups, self._look)
