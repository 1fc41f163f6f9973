"""The four ways to play together."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout

from casino_desktop.features.together.connection_advice import without_the_page
from casino_desktop.features.together.controllers.current_table import CurrentTable
from casino_desktop.features.together.pages.pictures import far_away, phones
from casino_desktop.features.together.phone import page_files
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.tile import NAVY, PLUM, TEAL, WINE, PicturePainter, Tile, TileShape
from casino_desktop.kit.tile_pictures import door, screen

_LOOKS: dict[str, tuple[PicturePainter, QColor]] = {
    "room": (phones, WINE),
    "far": (far_away, NAVY),
    "screen": (screen(("woman-bob", "boy-glasses")), TEAL),
    "join": (door, PLUM),
}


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
        def tile(key: str, title: str, caption: str, wanted: SignalInstance) -> Tile:
            made = Tile(title, caption, *_LOOKS[key], TileShape.GRAND if key == "room" else shape, self.look)
            made.setObjectName(key)
            made.clicked.connect(wanted)
            return made

        gap, shape = self.look.px(3), TileShape.UPRIGHT if self.is_wide else TileShape.LYING
        about = self.tr("Everyone holds their cards on a phone, and this screen is the table.")
        more = self.tr("Nothing to install: they only need your Wi-Fi.")
        if not page_files.has_libraries():
            about, more = self.tr("Phones cannot join yet."), without_the_page()
        elif self._table.is_hosting_a_game:
            more = self.tr("Your table is open already.")
        room = tile("room", self.tr("Phones in this room"), f"{about}\n{more}", self.room_wanted)
        about = self.tr("Over the internet, with Casino on their computer, or with a phone")
        far = tile("far", self.tr("Family far away"), about, self.far_wanted)
        about = self.tr("Take turns at this computer")
        here = tile("screen", self.tr("At this one screen"), about, self.screen_wanted)
        about = self.tr("At another computer in the house")
        pair = row(here, tile("join", self.tr("Join a table"), about, self.join_wanted), gap=gap)
        if not self.is_wide:
            return stack(Grow(room), far, pair, gap=gap)
        return row(Grow(room), Grow(stack(Grow(far), Grow(pair), gap=gap)), gap=gap)
