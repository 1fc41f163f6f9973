"""Tiles of cards and words on the cloth, with a note and any button at the foot."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.backdrop import Backdrop
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, Look, Type
from casino_desktop.kit.sheet import Sheet

_MOST_IN_ONE_ROW = 3
_LARGEST = 1.2  # times the table's scale


@dataclass(frozen=True)
class LessonTile:
    cards: list[Card]
    title: str
    words: str


class TileSheet(Backdrop):
    """It is laid out at the largest scale at which all of it fits."""

    tile_width = 230  # the most, in the look's units

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        self.tiles: list[LessonTile] = []
        self.note = ""
        self.sheet = Sheet(self.look, self)
        self.sheet.keeps_focus = False

    def set_tiles(self, tiles: list[LessonTile], note: str) -> None:
        self.tiles, self.note = tiles, note
        self.setAccessibleName("\n".join([*(f"{tile.title}: {tile.words}" for tile in tiles), note]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        if not self.isVisible():
            return
        look = replace(self.refresh_look(), unit=self.look.unit * _LARGEST)
        self.sheet.setGeometry(self.rect())
        self.sheet.fit_contents(self._contents, look, self.width(), self.height())

    def _contents(self) -> QLayout:
        look, gap = self.sheet.look, self.sheet.look.px(10)
        columns = len(self.tiles) if len(self.tiles) <= _MOST_IN_ONE_ROW else -(-len(self.tiles) // 2)
        width = min(look.px(self.tile_width), (self.width() - gap) // columns - gap)
        layout = stack(None, gap=gap)
        for first in range(0, len(self.tiles), columns):
            plates = [_Tile(tile, width, look) for tile in self.tiles[first : first + columns]]
            layout.addLayout(row(None, *plates, None, gap=gap))
        layout.addWidget(Text(self.note, look, align=CENTRE))
        layout.addLayout(row(None, *self.sheet.buttons, None))
        layout.addStretch(1)
        layout.setContentsMargins(gap, gap, gap, gap)
        return layout


class _Tile(Plate):
    def __init__(self, tile: LessonTile, width: int, look: Look) -> None:
        title = Text(tile.title, look, Type.HEADING, GOLD, bold=True, align=CENTRE)
        words = Text(
            tile.words, look, Type.HEADING, align=Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        )
        layout = stack(title, CardFan([tile.cards], look, 130, least=80), words, gap=look.px(8))
        layout.addStretch(0)
        super().__init__(layout, look, margin=10)
        self.setFixedWidth(max(width, layout.minimumSize().width()))
