"""The people far away whom this copy knows, and the two ways to get to know someone new."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDate, QLocale, Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.seats import PERSON, Seat, clean_name
from casino_desktop.features.together import words
from casino_desktop.features.together.pages.parts import phone_button, wide_button
from casino_desktop.features.together.pages.pictures import far_away, picture_area
from casino_desktop.features.together.relay.pairings import Pairing, Pairings
from casino_desktop.household.people import People
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, MUTED, Type
from casino_desktop.kit.messages import tell
from casino_desktop.kit.sections import Alert, columns, heading, note
from casino_desktop.players.characters import character_of

_LONGEST_ON_A_BUTTON = 14  # letters of a name
_BUTTONS_BESIDE = 540  # the width past which they go under the name


class FarPage(ClothPage):
    """Offers to invite or join someone. With `only_inviting`, it picks a guest for the open table."""

    invite_wanted = Signal(str)  # a pairing's id
    join_wanted = Signal(str)
    removed = Signal(str)
    offer_wanted = Signal()
    typing_wanted = Signal()
    servers_wanted = Signal()
    phone_wanted = Signal()

    widest = 860

    def __init__(self, preferences: Preferences, pairings: Pairings, only_inviting: bool = False) -> None:
        super().__init__(preferences, self.tr("Family far away"))
        self._pairings, self._only_inviting = pairings, only_inviting
        self._people, self._typed_name = People(preferences), ""
        self._field: NameField | None = None

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if not active:
            self._save_name()
        elif self._field and not self._pairings.known:
            self._field.setFocus()

    def body(self) -> QLayout:
        look, known = self.look, self._pairings.known
        parts: list[QWidget | QLayout] = []
        if known:
            parts.append(heading(self.tr("People you know"), look))
            if not self._only_inviting:
                parts.append(Text(self.tr("One of you invites and the other joins, in either order."), look))
            parts += [self._known_person(pairing) for pairing in known]
            parts.append(heading(self.tr("Someone new"), look))
            parts[-1].setContentsMargins(0, look.px(8), 0, 0)
        else:
            lead = self.tr("The first time, one of you reads a short code over the telephone.")
            if self.is_wide:
                parts.append(picture_area(far_away, look, 190, 190))
            parts.append(Text(lead, look, Type.HEADING, align=CENTRE))
        parts += [*self._own_name(), self._code_choices()]
        return stack(None, *parts, None, gap=look.px(8 if known else 14))

    def footer(self) -> QLayout:
        servers = wide_button(self.tr("Servers…"), self.look, "servers", self.servers_wanted.emit)
        return row(servers, None, phone_button(self.look, self.phone_wanted.emit))

    def _known_person(self, pairing: Pairing) -> QWidget:
        look, name = self.look, pairing.name
        short = name if len(name) <= _LONGEST_ON_A_BUTTON else name[: _LONGEST_ON_A_BUTTON - 2].strip() + "…"
        day = QDate(pairing.since.year, pairing.since.month, pairing.since.day)
        since = self.tr("Known since {day}").format(day=QLocale().toString(day, self.tr("d MMMM yyyy")))
        face = Portrait(character_of(Seat.of(PERSON, name, pairing.portrait)), look.px(64), "pleased")
        lines = stack(None, Name(words.friend_name(name), look, Type.HEADING), note(since, look), None)
        invite = "invite", words.invite_label, self.invite_wanted
        join = "join", words.join_label, self.join_wanted
        buttons = []
        for key, label, wanted in [invite] if self._only_inviting else [invite, join]:
            # The gold one is what this end did last time, so that two who press gold will meet.
            is_usual = self._only_inviting or (key == "invite") == pairing.hosts
            act = partial(wanted.emit, pairing.id)
            buttons.append(wide_button(label(short), look, f"{key}-{pairing.id}", act, primary=is_usual))
            buttons[-1].setAccessibleName(label(name))
            buttons[-1].setMinimumWidth(max(look.px(150), buttons[-1].sizeHint().width()))
        who = row(face, Grow(lines), gap=look.px(12))
        last = []
        if not self._only_inviting:
            remove = partial(self._ask_to_remove, pairing)
            last.append(wide_button(self.tr("Remove…"), look, f"remove-{pairing.id}", remove))
            last[0].setAccessibleName(self.tr("Remove {name}").format(name=words.friend_name(name)))
        width = sum(each.sizeHint().width() for each in buttons + last)
        if self.is_wide and width < look.px(_BUTTONS_BESIDE):
            return Plate(row(Grow(who), *buttons, *last), look, 10)
        return Plate(stack(row(who, *last), row(*buttons), gap=look.px(4)), look, 10)

    def _own_name(self) -> list[QWidget | QLayout]:
        """Makes a field for the player's name if they have none, since the other home's buttons show it."""
        look, self._field = self.look, None
        if self.preferences.now.person.name:
            return []
        label = self.tr("Your name")
        self._field = NameField(label, look, self._typed_name, self._on_typed, "name")
        self._field.setFixedWidth(look.px(260))
        self._field.returnPressed.connect(self.focusNextChild)
        self._alert = Alert(look)
        field = row(None, Text(label, look, bold=True, wrap=False), self._field, None, gap=look.px(10))
        return [field, self._alert]

    def _code_choices(self) -> QWidget | QLayout:
        about = self.tr("You get a code, and the game is at your table.")
        offer = self._code_choice(self.tr("Read out a code"), about, "offer", self.offer_wanted.emit)
        if self._only_inviting:
            return offer
        about = self.tr("Someone is reading a code to you.")
        typing = self._code_choice(self.tr("Type in a code"), about, "type", self.typing_wanted.emit)
        return columns(offer, typing, self.look, side_by_side=True)

    def _code_choice(self, title: str, about: str, key: str, go: Callable[[], object]) -> QWidget:
        look = self.look
        choice = wide_button(title, look, key, lambda: self._once_named(go), primary=not self._pairings.known)
        choice.setAccessibleDescription(about)
        caption = Text(about, look, colour=MUTED, align=CENTRE)
        return Plate(stack(row(None, choice, None), caption, None, gap=look.px(4)), look)

    def _on_typed(self, text: str) -> None:
        self._typed_name = text
        self._alert.warn("")

    def _save_name(self) -> None:
        person, name = self.preferences.now.person, clean_name(self._typed_name)
        if name and not person.name and not self._people.name_fault(name, person.id):
            self._people.rename(person.id, name)

    def _once_named(self, go: Callable[[], object]) -> None:
        self._save_name()
        if self.preferences.now.person.name or not self._field:
            go()
            return
        if clean_name(self._typed_name):
            self._alert.warn(self.tr("Someone else in the house has that name."))
        else:
            self._alert.warn(self.tr("Type your name first, so that they can see who you are."))
        self._field.setFocus()

    def _ask_to_remove(self, pairing: Pairing) -> None:
        def remove() -> None:
            self._pairings.remove(pairing.id)
            self.removed.emit(pairing.id)
            self.rebuild_soon()

        text = self.tr("Remove {name}? To play together again, you will need a new code.")
        text = text.format(name=words.friend_name(pairing.name))
        tell(self.window(), self.tr("Remove a person"), text, self.tr("Remove")).accepted.connect(remove)
