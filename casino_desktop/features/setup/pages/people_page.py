"""Everyone who plays here, side by side."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.household.people import People, name_of
from casino_desktop.household.person import Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, Type, system_font_scale
from casino_desktop.players.characters import character_of

_COLUMN = 185


class PeoplePage(ClothPage):
    edit_wanted = Signal(str)  # a person's id
    add_wanted = Signal()

    widest = 860

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, self.tr("People"))
        self._people = People(preferences)
        preferences.changed.connect(self.rebuild_soon)

    def body(self) -> QLayout:
        look, settings = self.look, self.preferences.now
        about = Text(
            self.tr("Everyone has their own progress and their own help."), look, Type.HEADING, align=CENTRE
        )
        width = look.px(_COLUMN * min(system_font_scale(), 1.6))
        cards = Flow([*map(self._card, settings.people), self._newcomer()], look.px(10), width)
        layout = stack(None, about, cards, gap=look.px(14))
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
        parts = (
            row(None, face, None),
            Name(name_of(person), look, Type.HEADING, align=CENTRE),
            Text(self._help_of(person), look, Type.SMALL, MUTED, align=CENTRE),
            None,
            choose,
            self._button(
                self.tr("Edit…") if person.name else self.tr("Add your name…"),
                "edit",
                person,
                self.edit_wanted.emit,
            ),
        )
        return Plate(stack(*parts, gap=look.px(4)), look, lit=is_playing)

    def _newcomer(self) -> QWidget:
        look = self.look
        faces = [Portrait(who, look.px(68)) for who in ("girl-puffs", "grandfather-cap")]
        add = FeltButton(self.tr("Add someone…"), look, None, self.add_wanted.emit, name="add")
        words = Text(self.tr("There is room for everyone in the house."), look, colour=MUTED, align=CENTRE)
        return Plate(
            stack(None, row(None, *faces, None, gap=look.px(4)), words, None, add, gap=look.px(10)), look
        )

    def _choose(self, person_id: str) -> None:
        self._people.choose(person_id)
        self.closed.emit()

    def _button(self, text: str, key: str, person: Person, act: Callable[[str], object]) -> FeltButton:
        button = FeltButton(text, self.look, None, lambda: act(person.id), name=f"{key}-{person.id}")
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
