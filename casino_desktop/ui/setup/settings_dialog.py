"""The player's settings. Each takes effect as it is changed."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSlider, QVBoxLayout, QWidget

from casino_desktop.control.preferences import Preferences
from casino_desktop.engine.cards import parse_cards
from casino_desktop.ui.art.deck import paint_back
from casino_desktop.ui.kit.controls import Chip, Choice, Swatch, Switch
from casino_desktop.ui.kit.dialog import GAP, Dialog, beside, column, label, line, note, scaled
from casino_desktop.ui.kit.flow import Flow
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.pictures import Picture, Spread, paint_mat

_SAMPLE = (Spread(((None, None), *((card,) for card in parse_cards("AS 7C TD QH KS")))),)


class SettingsDialog(Dialog):
    """Each control has the name of its setting as its object name."""

    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Settings"), parent, width=660, cards="JC QD KS")
        self._preferences = preferences
        self._choices: list[Choice] = []
        self._switches: list[Switch] = []
        self._sample = Picture(Look(preferences.now), _SAMPLE, QSize(400, 128))
        self._volume = QSlider(Qt.Orientation.Horizontal)
        self._language = Choice(
            self.tr("Language"), {"system": self.tr("Same as the computer"), "en": "English", "nb": "Norsk"}
        )
        for title, fill in (
            (self.tr("Cards and cloth"), self._fill_table),
            (self.tr("Play"), self._fill_play),
            (self.tr("Help"), self._fill_help),
            (self.tr("General"), self._fill_general),
        ):
            page = self.add_page(title)
            fill(page)
            page.addStretch()
        self.add_main_button(self.tr("Done"))
        self._show_settings()
        preferences.changed.connect(self._show_settings)

    def done(self, result: int) -> None:
        super().done(result)
        # A new language rebuilds the window, so it waits until this dialog is out of the way.
        self._preferences.update(language=self._language.value)

    def _fill_table(self, page: QVBoxLayout) -> None:
        cloths = {
            "green": self.tr("Green"),
            "blue": self.tr("Blue"),
            "wine": self.tr("Wine red"),
            "slate": self.tr("Slate grey"),
        }
        backs = {
            "ruby": self.tr("Ruby"),
            "navy": self.tr("Navy"),
            "forest": self.tr("Forest"),
            "plum": self.tr("Plum"),
        }
        mats = {
            cloth: Swatch(name, QSize(58, 59), 8, partial(paint_mat, cloth=cloth, radius=8))
            for cloth, name in cloths.items()
        }
        packs = {back: Swatch(name, QSize(42, 59), 4, partial(_back, back)) for back, name in backs.items()}
        pickers = [QWidget(), QWidget()]
        pickers[0].setLayout(self._choice("cloth", self.tr("Cloth"), dict(mats)))
        pickers[1].setLayout(self._choice("back", self.tr("Back of the cards"), dict(packs)))
        page.addWidget(self._sample)
        page.addWidget(Flow(pickers, GAP, column_width=270))
        self._add_switch(
            page, "large_index", self.tr("Large numbers"), self.tr("Cards that can be read across a room.")
        )
        self._add_switch(
            page, "large_text", self.tr("Large text"), self.tr("On the table, in menus and here.")
        )
        self._add_switch(
            page, "four_colour", self.tr("Four colours"), self.tr("Each suit has a colour of its own.")
        )

    def _fill_play(self, page: QVBoxLayout) -> None:
        speeds: dict[str, str | Chip] = {
            "slow": self.tr("Slow"),
            "normal": self.tr("Normal"),
            "fast": self.tr("Fast"),
            "off": self.tr("No animation"),
        }
        page.addLayout(self._choice("speed", self.tr("How fast the cards move"), speeds))
        self._add_switch(
            page,
            "wait_for_click",
            self.tr("The computer waits for a click"),
            self.tr("Take all the time you need to follow its moves."),
        )
        self._add_switch(
            page,
            "play_forced_moves",
            self.tr("Forced moves play themselves"),
            self.tr("When you have only one move, it is made for you."),
        )
        self._add_switch(
            page,
            "ask_before_trail",
            self.tr("Ask before I lay down a card that could capture"),
            self.tr("A gentle question, in case you missed something."),
        )

    def _fill_help(self, page: QVBoxLayout) -> None:
        lights: dict[str, str | Chip] = {
            "full": self.tr("When I pick it up"),
            "hover": self.tr("When I hold it over them"),
            "off": self.tr("Never"),
        }
        page.addLayout(self._choice("lights", self.tr("Light up the cards that my card can take"), lights))
        self._add_switch(
            page, "tutor", self.tr("Tutor"), self.tr("Offers a second thought before a costly move.")
        )
        self._add_switch(
            page,
            "card_memory",
            self.tr("Card memory"),
            self.tr("Shows which cards you have not seen yet, and the chance that a build is stolen."),
        )

    def _fill_general(self, page: QVBoxLayout) -> None:
        self._language.setObjectName("language")
        self._language.show_value(self._preferences.now.language)
        about = note(self.tr("The language changes when you close this window."))
        page.addLayout(column(label(self.tr("Language"), bold=True), about, self._language))
        page.addWidget(line())
        schemes: dict[str, str | Chip] = {
            "system": self.tr("Same as the computer"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
        }
        page.addLayout(self._choice("colour_scheme", self.tr("Windows and menus"), schemes))
        self._add_switch(
            page, "high_contrast", self.tr("High contrast"), self.tr("A black cloth and strong outlines.")
        )
        page.addWidget(line())
        self._volume.setObjectName("volume")
        self._volume.setAccessibleName(self.tr("Volume"))
        self._volume.setRange(0, 100)
        self._volume.setSingleStep(5)
        self._volume.setTracking(False)  # one write when the handle is let go
        self._volume.setMinimumWidth(scaled(100))
        self._volume.valueChanged.connect(self._set_volume)
        mute = self._switch("muted", self.tr("Mute"), labelled=True)
        page.addLayout(column(label(self.tr("Volume"), bold=True), beside(self._volume, mute)))

    def _choice(self, setting: str, title: str, chips: dict[str, str | Chip]) -> QVBoxLayout:
        choice = Choice(title, chips)
        choice.setObjectName(setting)
        choice.chosen.connect(self._store)
        self._choices.append(choice)
        return column(label(title, bold=True), choice)

    def _switch(self, setting: str, title: str, labelled: bool = False) -> Switch:
        switch = Switch(title, labelled)
        switch.setObjectName(setting)
        switch.toggled.connect(self._store)
        self._switches.append(switch)
        return switch

    def _add_switch(self, page: QVBoxLayout, setting: str, title: str, about: str) -> None:
        switch = self._switch(setting, title)
        switch.setAccessibleDescription(about)
        page.addWidget(line())
        page.addLayout(beside(column(label(title, bold=True), note(about)), switch))

    def _store(self, value: str | bool) -> None:
        self._preferences.update(**{self.sender().objectName(): value})

    def _set_volume(self, volume: int) -> None:
        self._preferences.update(volume=volume)

    def _show_settings(self) -> None:
        settings = self._preferences.now
        for choice in self._choices:
            choice.show_value(getattr(settings, choice.objectName()))
        for switch in self._switches:
            switch.setChecked(getattr(settings, switch.objectName()))
        self._volume.setValue(settings.volume)
        self._sample.show_cards(Look(settings), _SAMPLE)
        self.banner.follow(settings)


def _back(back: str, painter: QPainter, rect: QRectF) -> None:
    paint_back(painter, rect, back)
