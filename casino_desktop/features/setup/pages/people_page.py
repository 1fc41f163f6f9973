"""Everyone who plays here, side by side, and the page for one person's name, portrait and help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.household.people import NameFault, People, name_of
from casino_desktop.household.person import Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice, Swatch
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField, Switch
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import ALERT, CENTRE, GOLD, MUTED, Type, system_font_scale
from casino_desktop.kit.messages import tell
from casino_desktop.players.characters import EMBLEMS, PEOPLE, character_of
from casino_desktop.text import words

_SWATCH = 60


class PersonPage(ClothPage):
    """Edits a person, storing each change at once. Without an id, it adds someone new."""

    widest = 900

    def __init__(
        self,
        preferences: Preferences,
        person_id: str | None = None,
        on_added: Callable[[Person], object] | None = None,
    ) -> None:
        title = self.tr("Name, portrait and help") if person_id else self.tr("Someone new")
        super().__init__(preferences, title)
        self._people, self._id, self._on_added = People(preferences), person_id, on_added
        taken = {person.portrait for person in preferences.now.people}
        self._newcomer = Person("", portrait=next((face for face in PEOPLE if face not in taken), PEOPLE[0]))
        self._name = self._person.name  # as typed so far
        self._fault = ""

    @property
    def _person(self) -> Person:
        return self.preferences.now.person_by_id(self._id) or self._newcomer

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if not active:
            self._save_name()
        elif not self._name:
            self._field.setFocus()

    def body(self) -> QLayout:
        gap = self.look.px(10)
        plates = Plate(self._looks(), self.look), Plate(self._help(), self.look)
        if not self.is_wide:
            return stack(*plates, None, gap=gap)
        return stack(None, row(*map(Grow, plates), gap=gap), None)

    def footer(self) -> QLayout:
        done = self.gold_button(self.tr("Done") if self._id else self.tr("Add"), self._finish, "done", 150)
        if not self._id or len(self.preferences.now.people) == 1:
            return row(None, done)
        return row(self.page_button(self.tr("Remove…"), self._ask_to_remove, "remove"), None, done)

    def _looks(self) -> QLayout:
        look, face = self.look, character_of(self._person.seat)
        self._field = NameField(self.tr("Name"), look, self._name, self._on_typed, "name")
        self._field.returnPressed.connect(self._finish)
        self._warning = Text("", look, Type.SMALL, ALERT)
        self._show_fault(self._fault)
        size = QSize(_SWATCH, _SWATCH)
        swatches = {
            who: Swatch(words.portrait_name(who), look, size, _SWATCH / 2, partial(paint_portrait, who=who))
            for who in (*PEOPLE, *EMBLEMS)
        }
        self._portrait = Portrait(face, look.px(150), "pleased")
        name = stack(None, self._heading(self.tr("Name")), self._field, self._warning, None, gap=look.px(4))
        portraits = Choice(self.tr("Portrait"), swatches, look, face, self._set_portrait, "portrait")
        return stack(row(self._portrait, name, gap=look.px(14)), portraits, None, gap=look.px(8))

    def _help(self) -> QLayout:
        look, own = self.look, self._person.settings
        options = {"full": self.tr("Full"), "hover": self.tr("On hover"), "off": self.tr("Off")}
        set_lights = partial(self._set_help, "lights")
        switches = (
            ("hints", self.tr("Hints"), self.tr("The Hint button shows a good move.")),
            ("tutor", self.tr("Tutor"), self.tr("Asks before a move that costs points.")),
            ("card_memory", self.tr("Card memory"), self.tr("Shows the cards that are still unseen.")),
            ("large_index", self.tr("Large cards"), self.tr("Big figures and suits on every card.")),
            ("large_text", self.tr("Large text"), self.tr("Larger words on every page.")),
        )
        return stack(
            self._heading(self.tr("Lights on what a card can take")),
            Choice(self.tr("Lights"), options, look, own.lights, set_lights, "lights"),
            self._heading(self.tr("Help")),
            *(
                Switch(name, look, getattr(own, key), partial(self._set_help, key), key, about)
                for key, name, about in switches
            ),
            None,
            gap=look.px(13),
        )

    def _heading(self, text: str) -> QWidget:
        return Text(text, self.look, colour=GOLD, bold=True)

    def _set_portrait(self, portrait: str) -> None:
        self._newcomer = replace(self._newcomer, portrait=portrait)
        self._portrait.character = portrait
        self._portrait.update()
        if self._id:
            self._people.set_portrait(self._id, portrait)

    def _set_help(self, setting: str, value: Any) -> None:
        settings = replace(self._newcomer.settings, **{setting: value})
        self._newcomer = replace(self._newcomer, settings=settings)
        if self._id:
            self._people.set_personal(self._id, **{setting: value})

    def _on_typed(self, name: str) -> None:
        self._name = name
        is_taken = self._people.name_fault(name, self._id) is NameFault.TAKEN
        self._show_fault(self._name_error() if is_taken else "")

    def _name_error(self) -> str:
        return {
            NameFault.EMPTY: self.tr("Type a name first."),
            NameFault.TAKEN: self.tr("Someone here already has that name."),
            None: "",
        }[self._people.name_fault(self._name, self._id)]

    def _show_fault(self, fault: str) -> None:
        self._fault = fault
        self._warning.setText(fault)
        self._field.setAccessibleDescription(fault)

    def _save_name(self) -> None:
        if self._id and self._name != self._person.name and not self._name_error():
            self._people.rename(self._id, self._name)

    def _finish(self) -> None:
        self._show_fault(self._name_error())
        if self._fault:
            self._field.setFocus()
            return
        if not self._id:
            person = self._people.add(self._name, self._newcomer.portrait, self._newcomer.settings)
            if self._on_added:
                self._on_added(person)
        self.closed.emit()

    def _ask_to_remove(self) -> None:
        text = self.tr(
            "Remove “{name}” from the house? Their results are kept, and they can be brought back."
        )
        title, text = self.tr("Remove a person"), text.format(name=name_of(self._person))
        tell(self.window(), title, text, self.tr("Remove")).accepted.connect(self._remove)

    def _remove(self) -> None:
        self._save_name()
        self._people.remove(self._person.id)
        self.closed.emit()


_COLUMN = 185


class PeoplePage(ClothPage):
    widest = 860

    def __init__(self, preferences: Preferences, edit: Callable[[str | None], object]) -> None:
        """`edit` opens a person's page by their id, or a newcomer's for None."""
        super().__init__(preferences, self.tr("People"))
        self._people, self._edit = People(preferences), edit
        preferences.changed.connect(self.rebuild_soon)

    def body(self) -> QLayout:
        look, settings = self.look, self.preferences.now
        about = self.tr("Everyone has their own progress and their own help.")
        width = look.px(_COLUMN * min(system_font_scale(), 1.6))
        cards = Flow([*map(self._card, settings.people), self._newcomer()], look.px(10), width)
        layout = stack(None, Text(about, look, Type.HEADING, align=CENTRE), cards, gap=look.px(14))
        if settings.removed:
            layout.addWidget(Text(self.tr("Removed, with their results kept"), look, colour=GOLD, bold=True))
        for person in settings.removed:
            back = self._button(self.tr("Bring back"), "bring-back", person, self._people.bring_back)
            face = Portrait(character_of(person.seat), look.px(36))
            layout.addLayout(row(face, Name(name_of(person), look), back, None, gap=look.px(8)))
        layout.addStretch(2)
        return layout

    def _card(self, person: Person) -> QWidget:
        look, is_playing = self.look, person.id == self.preferences.now.playing
        face = Portrait(character_of(person.seat), look.px(150), "pleased" if is_playing else "calm")
        title = self.tr("Playing") if is_playing else self.tr("Choose")
        choose = self._button(title, "choose", person, self._choose)
        choose.primary = is_playing
        edit = self.tr("Edit…") if person.name else self.tr("Add your name…")
        parts = (
            row(None, face, None),
            Name(name_of(person), look, Type.HEADING, align=CENTRE),
            Text(self._help_of(person), look, Type.SMALL, MUTED, align=CENTRE),
            None,
            choose,
            self._button(edit, "edit", person, self._edit),
        )
        return Plate(stack(*parts, gap=look.px(4)), look, lit=is_playing)

    def _newcomer(self) -> QWidget:
        look = self.look
        faces = [Portrait(who, look.px(68)) for who in ("girl-puffs", "grandfather-cap")]
        add = self.page_button(self.tr("Add someone…"), lambda: self._edit(None), "add")
        words = Text(self.tr("There is room for everyone in the house."), look, colour=MUTED, align=CENTRE)
        pair = row(None, *faces, None, gap=look.px(4))
        return Plate(stack(None, pair, words, None, add, gap=look.px(10)), look)

    def _choose(self, person_id: str) -> None:
        self._people.choose(person_id)
        self.closed.emit()

    def _button(self, text: str, key: str, person: Person, act: Callable[[str], object]) -> FeltButton:
        button = self.page_button(text, lambda: act(person.id), f"{key}-{person.id}")
        button.setAccessibleName(f"{name_of(person)}: {text}")
        return button

    def _help_of(self, person: Person) -> str:
        own = person.settings
        kinds = (
            (own.lights != "off", self.tr("Lights")),
            (own.hints, self.tr("Hints")),
            (own.tutor, self.tr("Tutor")),
            (own.card_memory, self.tr("Card memory")),
            (own.large_index, self.tr("Large cards")),
            (own.large_text, self.tr("Large text")),
        )
        return " · ".join(name for is_on, name in kinds if is_on) or self.tr("No help")
