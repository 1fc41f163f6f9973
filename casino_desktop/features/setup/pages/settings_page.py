"""The Settings page, which is the one editor of each person's own settings and those of the house."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.cards import parse_cards
from casino_desktop.features.setup.pages.tabbed_page import Bookmark, TabbedPage
from casino_desktop.household.people import People, name_of
from casino_desktop.household.person import PERSONAL, Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.deck import paint_back
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.choice import Chip, Choice, Swatch
from casino_desktop.kit.fields import Slider, Switch
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import MUTED, Look, Type
from casino_desktop.kit.pictures import Picture, paint_mat
from casino_desktop.kit.sections import columns, section
from casino_desktop.players.characters import ANIMALS, character_of
from casino_desktop.text.spreads import Spread

_Halves = tuple[QWidget, QWidget]
_SAMPLE = (Spread(((None, None), *((card,) for card in parse_cards("AS 7C TD QH")))),)


@dataclass
class SettingsBookmark(Bookmark):
    person: str = ""  # whose settings show, if not that of whoever is playing


class SettingsPage(TabbedPage):
    """Applies each setting as it is changed. A control's object name is the name of its setting."""

    def __init__(self, preferences: Preferences, bookmark: SettingsBookmark) -> None:
        tabs = {
            "help": self.tr("My help"),
            "pace": self.tr("My language and pace"),
            "table": self.tr("Cards and cloth"),
            "sound": self.tr("Sound"),
        }
        super().__init__(preferences, self.tr("Settings"), tabs, bookmark)
        self._settings_bookmark = bookmark
        preferences.changed.connect(self._show_settings)

    def body(self) -> QLayout:
        look = self.look
        halves = {"help": self._help, "pace": self._pace, "table": self._table, "sound": self._sound}
        shared = self.tr("These are the same for everyone in the house.")
        whose = self._whose() if self.tab in ("help", "pace") else stack(Text(shared, look, colour=MUTED))
        whose.setContentsMargins(look.px(12), 0, 0, 0)
        return stack(whose, columns(*halves[self.tab](), look, self.is_wide), None, gap=look.px(8))

    def footer(self) -> QLayout:
        return row(None, self.gold_button(self.tr("Done"), self.closed.emit, "done", 200), None)

    @property
    def _person(self) -> Person:
        settings = self.preferences.now
        return settings.person_by_id(self._settings_bookmark.person) or settings.person

    @property
    def _shown(self) -> Settings:
        now = self.preferences.now
        return now if self._person.id == now.playing else replace(now, **vars(self._person.settings))

    def _whose(self) -> QLayout:
        look, person, people = self.look, self._person, self.preferences.now.people
        who: QWidget = Name(name_of(person), look, Type.HEADING)
        if len(people) > 1:
            chips = {one.id: Chip(name_of(one), look, is_name=True) for one in people}
            who = Choice(self.tr("Whose settings"), chips, look, person.id, self._show_person, "whose")
        own = Text(self.tr("Each person in the house has their own."), look, colour=MUTED)
        words = stack(who, own)
        return row(Portrait(character_of(person.seat), look.px(54)), Grow(words), gap=look.px(10))

    def _help(self) -> _Halves:
        lights = {
            "full": self.tr("When I pick it up"),
            "hover": self.tr("When I hold it over them"),
            "off": self.tr("Never"),
        }
        memory = self.tr("Shows which cards you have not seen yet, and the chance that a build is stolen.")
        ask = self.tr("Ask before I lay down a card that could capture")
        missed = self.tr("A gentle question, in case you missed something.")
        hints = self.tr("A button that shows a good move, and says why.")
        large = self.tr("Cards that can be read across a room.")
        contrast = self.tr("A black cloth and strong outlines.")
        playing = self._section(
            self.tr("While I play"),
            self._choice("lights", self.tr("Light up the cards that my card can take"), lights),
            self._switch("hints", self.tr("Hints"), hints),
            self._switch("tutor", self.tr("Tutor"), self.tr("Offers a second thought before a costly move.")),
            self._switch("card_memory", self.tr("Card memory"), memory),
            self._switch("ask_before_trail", ask, missed),
        )
        return playing, self._section(
            self.tr("Easier to see"),
            self._sample(),
            self._switch("large_index", self.tr("Large cards"), large),
            self._switch("large_text", self.tr("Large text"), self.tr("On the table, in menus and here.")),
            self._switch("high_contrast", self.tr("High contrast"), contrast),
        )

    def _table(self) -> _Halves:
        look = self.look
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
            cloth: Swatch(name, look, QSize(100, 124), 6, partial(paint_mat, cloth=cloth, radius=look.px(6)))
            for cloth, name in cloths.items()
        }
        packs = {
            back: Swatch(name, look, QSize(50, 70), 3, partial(paint_back, back=back))
            for back, name in backs.items()
        }
        four = self.tr("Each suit has a colour of its own.")
        schemes = {"system": self.tr("Like the cloth"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        cards = self._section(
            self.tr("Cards"),
            self._sample(),
            self._choice("back", self.tr("Back of the cards"), packs),
            self._switch("four_colour", self.tr("Four colours"), four),
        )
        return cards, self._section(
            self.tr("The table"),
            self._choice("cloth", self.tr("Cloth"), mats),
            self._choice("colour_scheme", self.tr("Menus and the move list"), schemes),
        )

    def _pace(self) -> _Halves:
        speeds = {
            "slow": self.tr("Slow"),
            "normal": self.tr("Normal"),
            "fast": self.tr("Fast"),
            "off": self.tr("No animation"),
        }
        waits = self.tr("Take all the time you need to follow its moves.")
        forced = self.tr("When you have only one move, it is made for you.")
        pace = self._section(
            self.tr("Pace"),
            self._choice("speed", self.tr("How fast the cards move"), speeds),
            self._switch("wait_for_click", self.tr("The computer waits for a click"), waits),
            self._switch("play_forced_moves", self.tr("Forced moves play themselves"), forced),
        )
        languages = {"system": self.tr("Same as the computer"), "en": "English", "nb": "Norsk"}
        language = self._section(self.tr("Language"), self._chips("language", self.tr("Language"), languages))
        return language, pace

    def _sound(self) -> _Halves:
        look, title = self.look, self.tr("Volume")
        set_volume = partial(self._store, "volume")
        volume = Slider(title, look, range(0, 101, 5), self._shown.volume, set_volume, "volume")
        hushed = self.tr("They make only the calls that the game needs.")
        sound = self._section(
            self.tr("Sound"),
            stack(Text(title, look, bold=True), volume),
            self._switch("muted", self.tr("Mute"), self.tr("No sounds at all.")),
        )
        return sound, self._section(
            self.tr("Talk"),
            self._switch("hushed", self.tr("Hush the characters"), hushed),
            row(*(Portrait(animal, look.px(52)) for animal in ANIMALS), None, gap=look.px(8)),
        )

    def _section(self, title: str, *parts: QWidget | QLayout) -> QWidget:
        return section(title, self.look, *parts, gap=12)

    def _sample(self) -> Picture:
        return Picture(Look(self._shown, self.look.unit), _SAMPLE, QSize(300, 120) * self.look.unit)

    def _choice(self, setting: str, title: str, chips: Mapping[str, str | Chip]) -> QLayout:
        return stack(Text(title, self.look, bold=True), self._chips(setting, title, chips))

    def _chips(self, setting: str, title: str, chips: Mapping[str, str | Chip]) -> Choice:
        value, store = getattr(self._shown, setting), partial(self._store, setting)
        return Choice(title, chips, self.look, value, store, setting)

    def _switch(self, setting: str, title: str, about: str) -> Switch:
        on, store = getattr(self._shown, setting), partial(self._store, setting)
        return Switch(title, self.look, on, store, setting, about)

    def _store(self, setting: str, value: Any) -> None:
        if setting in PERSONAL and self._person.id != self.preferences.now.playing:
            People(self.preferences).set_personal(self._person.id, **{setting: value})
        else:
            self.preferences.update(**{setting: value})

    def _show_person(self, person_id: str) -> None:
        self._settings_bookmark.person = person_id
        self.rebuild_soon()

    def _show_settings(self) -> None:
        settings = self._shown
        for control in self.findChildren(QWidget):
            value = vars(settings).get(control.objectName())
            with QSignalBlocker(control):
                if isinstance(control, Choice) and isinstance(value, str):
                    control.show_value(value)
                elif isinstance(control, Switch):
                    control.setChecked(bool(value))
                elif isinstance(control, Slider):
                    control.setValue(settings.volume)
                elif isinstance(control, Picture):
                    control.show_cards(Look(settings, self.look.unit), _SAMPLE)
