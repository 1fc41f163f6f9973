"""Everyone who plays here, side by side, and the page for one person's name and portrait."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.household.people import NameFault, People, name_of
from casino_desktop.household.person import Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice, Swatch
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import ALERT, CENTRE, GOLD, MUTED, Type, system_font_scale
from casino_desktop.kit.messages import ClothDialog, tell
from casino_desktop.players.characters import EMBLEMS, PEOPLE, character_of
from casino_desktop.text import words

_SWATCH = 60


class PersonPage(ClothPage):
    """Edits a person, storing each change at once. Without an id, it adds someone new."""

    settings_wanted = Signal()

    widest = 620

    def __init__(
        self,
        preferences: Preferences,
        person_id: str | None = None,
        on_added: Callable[[Person], object] | None = None,
    ) -> None:
        title = self.tr("Name and portrait") if person_id else self.tr("Someone new")
        super().__init__(preferences, title)
        self._people, self._id, self._on_added = People(preferences), person_id, on_added
        taken = {person.portrait for person in preferences.now.people}
        self._newcomer = Person("", portrait=next((face for face in PEOPLE if face not in taken), PEOPLE[0]))
        self._name = self._person.name  # as typed so far
        self._fault = ""
        self._has_chosen_portrait = False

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
        return stack(None, Plate(self._looks(), self.look), None)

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
        heading = Text(self.tr("Name"), look, colour=GOLD, bold=True)
        name = stack(None, heading, self._field, self._warning, None, gap=look.px(4))
        portraits = Choice(self.tr("Portrait"), swatches, look, face, self._set_portrait, "portrait")
        layout = stack(row(self._portrait, name, gap=look.px(14)), portraits, gap=look.px(8))
        if self._id:
            more = self.page_button(
                self.tr("Help, language and pace…"), self.settings_wanted.emit, "own-settings"
            )
            layout.addLayout(row(None, more, None))
        return layout

    def _set_portrait(self, portrait: str) -> None:
        self._newcomer = replace(self._newcomer, portrait=portrait)
        self._portrait.character, self._has_chosen_portrait = portrait, True
        self._portrait.update()
        if self._id:
            self._people.set_portrait(self._id, portrait)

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
        elif self._id:
            self.closed.emit()
        elif namesake := self._people.removed_namesake(self._name):
            self._ask_if_same(namesake)
        else:
            self._add()

    def _ask_if_same(self, namesake: Person) -> None:
        text = self.tr("“{name}” has played here before. Is this the same person, or someone new?")
        text = text.format(name=namesake.name)
        dialog = ClothDialog(self.tr("The same person?"), self.window(), width=480)
        dialog.setAccessibleDescription(text)
        face = Portrait(character_of(namesake.seat), dialog.look.px(72))
        dialog.add_answer(self.tr("Someone new"), self._add, "someone-new")
        dialog.build(row(face, Grow(Text(text, dialog.look)), gap=dialog.look.px(12)), self.tr("Bring back"))
        dialog.accepted.connect(lambda: self._bring_back(namesake))
        dialog.open()

    def _add(self) -> None:
        self._leave_with(self._people.add(self._name, self._newcomer.portrait))

    def _bring_back(self, person: Person) -> None:
        self._people.bring_back(person.id)
        if self._has_chosen_portrait:
            self._people.set_portrait(person.id, self._newcomer.portrait)
        self._leave_with(self.preferences.now.person_by_id(person.id) or person)

    def _leave_with(self, person: Person) -> None:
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
        about = self.tr("Everyone has their own games, progress and settings.")
        width = look.px(_COLUMN * min(system_font_scale(), 1.6))
        cards = Flow([*map(self._card, settings.people), self._newcomer()], look.px(10), width)
        layout = stack(None, Text(about, look, Type.HEADING, align=CENTRE), cards, gap=look.px(14))
        if settings.removed:
            layout.addWidget(Text(self.tr("Removed, with their results kept"), look, colour=GOLD, bold=True))
        for person in settings.removed:
            back = self._button(self.tr("Bring back"), "bring-back", person, self._bring_back)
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
            None,
            choose,
            self._button(edit, "edit", person, lambda one: self._edit(one.id)),
        )
        return Plate(stack(*parts, gap=look.px(4)), look, lit=is_playing)

    def _newcomer(self) -> QWidget:
        look = self.look
        faces = [Portrait(who, look.px(68)) for who in ("girl-puffs", "grandfather-cap")]
        add = self.page_button(self.tr("Add someone…"), lambda: self._edit(None), "add")
        words = Text(self.tr("There is room for everyone in the house."), look, colour=MUTED, align=CENTRE)
        pair = row(None, *faces, None, gap=look.px(4))
        return Plate(stack(None, pair, words, None, add, gap=look.px(10)), look)

    def _choose(self, person: Person) -> None:
        self._people.choose(person.id)
        self.closed.emit()

    def _button(self, text: str, key: str, person: Person, act: Callable[[Person], object]) -> FeltButton:
        button = self.page_button(text, lambda: act(person), f"{key}-{person.id}")
        button.setAccessibleName(f"{name_of(person)}: {text}")
        return button

    def _bring_back(self, person: Person) -> None:
        name = self._people.returning_name(person)
        if name == person.name:
            self._people.bring_back(person.id)
            return
        text = self.tr("Someone else here is now called “{name}”. Bring this one back as “{new}”?")
        title, text = self.tr("Bring back"), text.format(name=person.name, new=name)
        tell(self.window(), title, text, title).accepted.connect(lambda: self._people.bring_back(person.id))
