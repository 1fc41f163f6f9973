"""The first thing on the screen: one click from a dealt hand, and a tile for each feature."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from casino_desktop.engine.rules import Rules
from casino_desktop.household.next_game import under_rules
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.icon_button import IconButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD, Type, system_font_scale
from casino_desktop.kit.routes import Destination, HomeTile
from casino_desktop.kit.table_choices import people_choice, rules_choice, rules_in_use
from casino_desktop.kit.tile import WINE, Tile, TileShape
from casino_desktop.text.rules import first_presets

_WIDE = 720  # in the look's units
# The home's three groups of tiles. Games keep the order that they are offered in, and the first is large.
GAMES = (
    Destination.RESUME,
    Destination.PLAY,
    Destination.QUICK,
    Destination.TABLE,
    Destination.CLOSE_TABLE,
    Destination.ALONE,
    Destination.REJOIN,
)
_TODAY = Destination.DEAL, Destination.PUZZLE, Destination.CALENDAR
_MORE = (
    Destination.NEW_GAME,
    Destination.TOGETHER,
    Destination.PRACTICE,
    Destination.HOW_TO_PLAY,
    Destination.PROGRESS,
)


class HomePage(ClothPage):
    destination_chosen = Signal(Destination)

    widest = 1100

    def __init__(self, services: Services, tiles: Callable[[], list[HomeTile]]) -> None:
        super().__init__(services.preferences, "")
        self.setAccessibleName(self.tr("Home"))
        self._services, self._tiles = services, tiles
        self._is_active = False
        self._is_spread = False  # in columns, as opposed to one tile under another
        self._own_rules: list[Rules] = []  # they stay on offer after a click on Classic
        self.preferences.changed.connect(self.rebuild_soon)

    def set_active(self, active: bool) -> None:
        self._is_active = active
        if active:
            self.preferences.catch_up()
            super().set_active(active)

    def rebuild_soon(self) -> None:
        if self._is_active:
            super().rebuild_soon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_spread != self._has_room():
            self.rebuild_soon()

    def header(self) -> QLayout:
        look = self.look
        self._is_spread = self._has_room()
        title = Text(self.tr("Casino"), look, Type.DISPLAY, wrap=False)
        font = title.font()
        font.setPixelSize(
            look.px((42 if self._is_spread or look.settings.large_text else 34) * look.title_scale)
        )
        title.setFont(font)
        title.setIndent(look.px(6))
        motto = [Text(self.tr("Capture, build and count to win"), look, colour=GOLD, wrap=False)]
        easier = FeltButton(
            self.tr("Easier to see"), look, None, self.preferences.toggle_easier_to_see, name="easier"
        )
        easier.setCheckable(True)
        easier.setChecked(self.preferences.now.is_easier_to_see)
        settings = IconButton(
            self.tr("Settings"),
            pictures.settings_icon(),
            look,
            None,
            lambda: self.destination_chosen.emit(Destination.SETTINGS),
        )
        settings.setObjectName(Destination.SETTINGS.value)
        return row(title, *motto[: self._is_spread], None, easier, settings, gap=look.px(12))

    def body(self) -> QLayout:
        gap, shape = self.look.px(3), TileShape.UPRIGHT if self._is_spread else TileShape.LYING
        tiles = {tile.destination: tile for tile in self._tiles()}
        first, *others = (tile._replace(colour=WINE) for key, tile in tiles.items() if key in GAMES)
        others += [tiles[Destination.MY_GAMES]] if Destination.MY_GAMES in tiles else []
        grand, lesser = (
            self._tile(first, TileShape.GRAND),
            [self._tile(tile, TileShape.LYING) for tile in others],
        )
        daily = [
            self._tile(tiles[key], TileShape.LYING if key is Destination.CALENDAR else shape)
            for key in _TODAY
            if key in tiles
        ]
        more = [self._tile(tiles[key], shape) for key in _MORE if key in tiles]
        people, rules = self._people(), self._rules()
        pairs = [row(*lesser[at : at + 2], gap=gap) for at in range(0, len(lesser), 2)]
        if not self._is_spread:
            grid = QGridLayout()
            grid.setSpacing(gap)
            for index, tile in enumerate([*more[:2], *daily, *more[2:]]):
                grid.addWidget(tile, *divmod(index, 2))
            return stack(Grow(grand), *pairs, people, rules, grid, gap=gap)
        games, today = stack(grand, *pairs, gap=gap), stack(row(*daily[:2], gap=gap), *daily[2:], gap=gap)
        choices, middle = row(people, rules, gap=gap), row(games, today, gap=gap)
        layout = stack(choices, middle, row(*more, gap=gap), gap=gap)
        for box, shares in (
            (games, [1]),
            (today, [1]),
            (choices, [3, 2]),
            (middle, [3, 2]),
            (layout, [0, 5, 2]),
        ):
            for index, share in enumerate(shares):
                box.setStretch(index, share)
        return layout

    def _has_room(self) -> bool:
        return self.width() >= _WIDE * self.look.unit * min(system_font_scale(), 1.6)

    def _people(self) -> QLayout:
        choice = people_choice(self.preferences.now, self.look, self._services.people.choose)
        return self._titled(choice, self.tr("People…"), Destination.PEOPLE)

    def _rules(self) -> QLayout:
        settings = self.preferences.now
        offered = [Rules.parse(preset) for preset in first_presets()]
        if rules_in_use(settings) not in offered:
            self._own_rules = [rules_in_use(settings)]
        choice = rules_choice(offered + self._own_rules, settings, self.look, self._choose_rules)
        return self._titled(choice, self.tr("More…"), Destination.MORE_RULES)

    def _choose_rules(self, rules: str) -> None:
        self.preferences.update(rules=under_rules(self.preferences.now, rules))

    def _titled(self, choice: Choice, more: str, destination: Destination) -> QLayout:
        title = Text(choice.accessibleName(), self.look, Type.SMALL, GOLD, bold=True)
        title.setIndent(self.look.px(8))
        button = FeltButton(
            more, self.look, None, lambda: self.destination_chosen.emit(destination), name=destination.value
        )
        button.setAccessibleDescription(choice.accessibleName())
        choice.add(button)
        return stack(title, choice, None)

    def _tile(self, offer: HomeTile, shape: TileShape) -> Tile:
        tile = Tile(offer.title, offer.caption, offer.picture, offer.colour, shape, self.look)
        tile.setObjectName(offer.destination.value)
        tile.clicked.connect(lambda: self.destination_chosen.emit(offer.destination))
        if shape is not TileShape.GRAND and not self.window().isVisible():
            tile.delay_picture()
        return tile
