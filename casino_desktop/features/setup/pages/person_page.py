"""One person's name, portrait and help."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.household.people import NameFault, People, name_of
from casino_desktop.household.person import Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice, Swatch
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField, Switch
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import ALERT, GOLD, Type
from casino_desktop.kit.messages import tell
from casino_desktop.players.characters import EMBLEMS, PEOPLE, character_of
from casino_desktop.text import words

_SWATCH = 60


class PersonPage(ClothPage):
    """Edits a person, storing each change at once. Without an id, it adds someone new."""

    added = Signal(str)  # their id

    widest = 900

    def __init__(self, preferences: Preferences, person_id: str | None = None) -> None:
        super().__init__(
            preferences, self.tr("Name, portrait and help") if person_id else self.tr("Someone new")
        )
        self._people, self._id = People(preferences), person_id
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
        columns = row(*plates, gap=gap)
        columns.setStretch(0, 1)
        columns.setStretch(1, 1)
        return stack(None, columns, None)

    def footer(self) -> QLayout:
        done = FeltButton(
            self.tr("Done") if self._id else self.tr("Add"), self.look, None, self._finish, True, name="done"
        )
        done.setMinimumWidth(self.look.px(150))
        if not self._id or len(self.preferences.now.people) == 1:
            return row(None, done)
        remove = FeltButton(self.tr("Remove…"), self.look, None, self._ask_to_remove, name="remove")
        return row(remove, None, done)

    def _looks(self) -> QLayout:
        look, face = self.look, character_of(self._person.seat)
        self._field = NameField(self.tr("Name"), look, self._name, self._on_typed, "name")
        self._field.returnPressed.connect(self._finish)
        self._warning = Text("", look, Type.SMALL, ALERT)
        self._show_fault(self._fault)
        swatches = {
            who: Swatch(
                words.portrait_name(who),
                look,
                QSize(_SWATCH, _SWATCH),
                _SWATCH / 2,
                partial(paint_portrait, who=who),
            )
            for who in (*PEOPLE, *EMBLEMS)
        }
        self._portrait = Portrait(face, look.px(150), "pleased")
        name = stack(None, self._heading(self.tr("Name")), self._field, self._warning, None, gap=look.px(4))
        portraits = Choice(self.tr("Portrait"), swatches, look, face, self._set_portrait, "portrait")
        return stack(row(self._portrait, name, gap=look.px(14)), portraits, None, gap=look.px(8))

    def _help(self) -> QLayout:
        look, own = self.look, self._person.settings
        options = {"full": self.tr("Full"), "hover": self.tr("On hover"), "off": self.tr("Off")}
        lights = Choice(
            self.tr("Lights"), options, look, own.lights, partial(self._set_help, "lights"), "lights"
        )
        switches = (
            ("hints", self.tr("Hints"), self.tr("The Hint button shows a good move.")),
            ("tutor", self.tr("Tutor"), self.tr("Asks before a move that costs points.")),
            ("card_memory", self.tr("Card memory"), self.tr("Shows the cards that are still unseen.")),
            ("large_index", self.tr("Large cards"), self.tr("Big figures and suits on every card.")),
            ("large_text", self.tr("Large text"), self.tr("Larger words on every page.")),
        )
        return stack(
            self._heading(self.tr("Lights on what a card can take")),
            lights,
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
        self._newcomer = replace(
            self._newcomer, settings=replace(self._newcomer.settings, **{setting: value})
        )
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
            self.added.emit(self._people.add(self._name, self._newcomer.portrait, self._newcomer.settings).id)
        self.closed.emit()

    def _ask_to_remove(self) -> None:
        text = self.tr(
            "Remove “{name}” from the house? Their results are kept, and they can be brought back."
        )
        question = tell(
            self.window(),
            self.tr("Remove a person"),
            text.format(name=name_of(self._person)),
            self.tr("Remove"),
        )
        question.accepted.connect(self._remove)

    def _remove(self) -> None:
        self._save_name()
        self._people.remove(self._person.id)
        self.closed.emit()
