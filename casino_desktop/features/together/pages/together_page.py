"""The four ways to play together."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout

from casino_desktop.features.together.controllers.current_table import CurrentTable
from casino_desktop.features.together.pages.pictures import far_away, phones
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.tile import NAVY, PLUM, TEAL, WINE, PicturePainter, Tile, TileShape
from casino_desktop.kit.tile_pictures import door, screen


class TogetherPage(ClothPage):
    room_wanted = Signal()
    screen_wanted = Signal()
    join_wanted = Signal()
    far_wanted = Signal()

    widest = 1100

    def __init__(self, preferences: Preferences, table: CurrentTable) -> None:
        super().__init__(preferences, self.tr("Play together"))
        self._table = table

    def body(self) -> QLayout:
        gap = self.look.px(3)
        about = self.tr("Everyone holds their cards on a phone, and this screen is the table.")
        more = (
            self.tr("Your table is open already.")
            if self._table.is_hosting_a_game
            else self.tr("Nothing to install: they only need your Wi-Fi.")
        )
        room = self._tile(
            "room", self.tr("Phones in this room"), f"{about}\n{more}", phones, WINE, self.room_wanted
        )
        about = self.tr("Over the internet, each with Casino on their own computer")
        far = self._tile("far", self.tr("Family far away"), about, far_away, NAVY, self.far_wanted)
        about, pair = self.tr("Take turns at this computer"), screen(("woman-bob", "boy-glasses"))
        here = self._tile("screen", self.tr("At this one screen"), about, pair, TEAL, self.screen_wanted)
        about = self.tr("At another computer in the house")
        join = self._tile("join", self.tr("Join a table"), about, door, PLUM, self.join_wanted)
        if not self.is_wide:
            return stack(Grow(room), far, row(here, join, gap=gap), gap=gap)
        others = stack(far, row(here, join, gap=gap), gap=gap)
        layout = row(room, others, gap=gap)
        for box in (others, layout):
            box.setStretch(0, 1)
            box.setStretch(1, 1)
        return layout

    def _tile(
        self,
        key: str,
        title: str,
        caption: str,
        picture: PicturePainter,
        colour: QColor,
        wanted: SignalInstance,
    ) -> Tile:
        shape = TileShape.GRAND if key == "room" else TileShape.UPRIGHT if self.is_wide else TileShape.LYING
        tile = Tile(title, caption, picture, colour, shape, self.look)
        tile.setObjectName(key)
        tile.clicked.connect(wanted)
        return tile
