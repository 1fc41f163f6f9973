"""The first thing on the screen: one click from a dealt hand, and the way to everything else."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from casino_desktop.engine.rules import Rules
from casino_desktop.features.daily import today as days
from casino_desktop.features.practice.mistakes_due import due_mistakes
from casino_desktop.household.next_game import under_rules
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.destination import Destination
from casino_desktop.kit.icon_button import IconButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD, Type, system_font_scale
from casino_desktop.kit.table_choices import people_choice, rules_choice, rules_in_use
from casino_desktop.kit.tile import AMBER, MOSS, NAVY, PLUM, TEAL, WINE, Picture, Shape, Tile
from casino_desktop.players.characters import COACH
from casino_desktop.shell.home.game_offers import Tables, game_offers
from casino_desktop.text.rules import first_presets

_WIDE = 720  # in the look's units


class HomePage(ClothPage):
    destination_chosen = Signal(Destination)

    widest = 1100

    def __init__(self, services: Services, tables: Callable[[], Tables] = Tables) -> None:
        super().__init__(services.preferences, "")
        self.setAccessibleName(self.tr("Home"))
        self._services, self._tables = services, tables
        self._date = days.DateWatch(services.clock, self.rebuild_soon)
        self._is_active = False
        self._is_spread = False  # in columns, as opposed to one tile under another
        self._own_rules: list[Rules] = []  # they stay on offer after a click on Classic
        self.preferences.changed.connect(self.rebuild_soon)

    def set_active(self, active: bool) -> None:
        self._is_active = active
        self._date.set_active(active)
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
        font.setPixelSize(look.px(42 if self._is_spread else 34))
        title.setFont(font)
        title.setIndent(look.px(6))
        motto = [Text(self.tr("Capture, build and count to win"), look, colour=GOLD, wrap=False)]
        easier = FeltButton(self.tr("Easier to see"), look, None, self.preferences.toggle_easier_to_see)
        easier.setObjectName("easier")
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
        gap, shape = self.look.px(3), Shape.UPRIGHT if self._is_spread else Shape.LYING
        grand, *lesser = self._games()
        deal, puzzle, calendar = self._today(shape)
        more = self._more(shape)
        who, rules = self._who(), self._rules()
        if not self._is_spread:
            grid = QGridLayout()
            grid.setSpacing(gap)
            for index, tile in enumerate([*more[:2], deal, puzzle, calendar, *more[2:]]):
                grid.addWidget(tile, *divmod(index, 2))
            layout = stack(grand, *lesser, who, rules, grid, gap=gap)
            layout.setStretch(0, 1)
            return layout
        pairs = [row(*lesser[at : at + 2], gap=gap) for at in range(0, len(lesser), 2)]
        games, today = stack(grand, *pairs, gap=gap), stack(row(deal, puzzle, gap=gap), calendar, gap=gap)
        choices, middle = row(who, rules, gap=gap), row(games, today, gap=gap)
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

    def _games(self) -> list[Tile]:
        """The first is the grand one."""
        offers = game_offers(self._services.autosave.resumable, self.preferences.now, self._tables())
        return [
            self._tile(way, title, caption, picture, WINE, Shape.LYING if index else Shape.GRAND)
            for index, (way, title, caption, picture) in enumerate(offers)
        ]

    def _today(self, shape: Shape) -> list[Tile]:
        today, day = days.today(self._services), self._services.clock.now().date()
        deal = self.tr("Played today") if today.deal_done else self.tr("The same for everyone")
        puzzle = self.tr("Solved today") if today.puzzle_done else self.tr("Find the best move")
        streak = (
            self.tr("%n day(s) in a row", None, today.streak)
            if today.streak
            else self.tr("Any day's deal and puzzle")
        )
        return [
            self._tile(
                Destination.DEAL, self.tr("Today's deal"), deal, pictures.deal(today.deal_done), NAVY, shape
            ),
            self._tile(
                Destination.PUZZLE,
                self.tr("Today's puzzle"),
                puzzle,
                pictures.puzzle(today.puzzle_done),
                PLUM,
                shape,
            ),
            self._tile(
                Destination.CALENDAR, self.tr("Calendar"), streak, pictures.calendar(day), TEAL, Shape.LYING
            ),
        ]

    def _more(self, shape: Shape) -> list[Tile]:
        due = due_mistakes(self._services)
        is_new = not (self.preferences.now.lessons_offered or due)
        practice = self.tr("%n mistake(s) to try again", None, due) if due else self.tr("Lessons and puzzles")
        opponents, family = ("fox", "rabbit", "badger"), ("grandmother-bun", "boy-cap")
        offers = (
            (
                Destination.NEW_GAME,
                self.tr("New game…"),
                self.tr("Choose your opponents"),
                pictures.company(opponents),
            ),
            (
                Destination.TOGETHER,
                self.tr("Play together"),
                self.tr("Phones, or far away"),
                pictures.company(family),
            ),
            (
                Destination.PRACTICE,
                self.tr("Learn and practise"),
                self.tr("New to Casino? Start here") if is_new else practice,
                pictures.practice(COACH, due),
            ),
            (
                Destination.HOW_TO_PLAY,
                self.tr("How to play"),
                self.tr("The rules, in pictures"),
                pictures.rule_book,
            ),
            (Destination.PROGRESS, self.tr("My progress"), self.tr("Rating and results"), pictures.progress),
        )
        return [
            self._tile(*offer, AMBER if is_new and offer[0] is Destination.PRACTICE else MOSS, shape)
            for offer in offers
        ]

    def _who(self) -> QLayout:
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

    def _titled(self, choice: Choice, more: str, way: Destination) -> QLayout:
        title = Text(choice.accessibleName(), self.look, Type.SMALL, GOLD, bold=True)
        title.setIndent(self.look.px(8))
        button = FeltButton(more, self.look, None, lambda: self.destination_chosen.emit(way))
        button.setObjectName(way.value)
        button.setAccessibleDescription(choice.accessibleName())
        choice.add(button)
        return stack(title, choice, None)

    def _tile(
        self, way: Destination, title: str, caption: str, picture: Picture, colour: QColor, shape: Shape
    ) -> Tile:
        tile = Tile(title, caption, picture, colour, shape, self.look)
        tile.setObjectName(way.value)
        tile.clicked.connect(lambda: self.destination_chosen.emit(way))
        if shape is not Shape.GRAND and not self.window().isVisible():
            tile.delay_picture()
        return tile
