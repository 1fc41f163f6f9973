"""A guest's pages: one asks for the link to a table, and one is shown until the cards are dealt."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.pages.faces import OPEN_SEAT
from casino_desktop.features.together.client.joined_table import ENDED, ConnectionState
from casino_desktop.features.together.connection_advice import when_nobody_answers
from casino_desktop.features.together.controllers.joining import Joining
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.parts import SeatLine, announce, button, deal_text, presence_text
from casino_desktop.features.together.pages.pictures import far_away, picture_area
from casino_desktop.features.together.protocol.messages import PLAYED_HERE
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.snapshot import Presence
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.services import Services
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, Type
from casino_desktop.kit.sections import Alert, heading, note
from casino_desktop.kit.table_choices import people_choice
from casino_desktop.kit.tile_pictures import door
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import seat_names

_LONGEST_LINK = 500
_WORTH_ANOTHER_TRY = ("declined", "full", "busy", "replaced", PLAYED_HERE)


@dataclass
class JoinForm:
    link: str = ""
    name: str = ""  # of someone who has given this copy none


class JoinPage(ClothPage):
    join_wanted = Signal(object, Seat)  # a `TableLink`, and who sits down

    widest = 640

    def __init__(self, services: Services, form: JoinForm, is_own: Callable[[TableLink], bool]) -> None:
        super().__init__(services.preferences, self.tr("Join a table"))
        self._people, self._form, self._is_own = services.people, form, is_own

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self._field.setFocus()

    def body(self) -> QLayout:
        look, title = self.look, self.tr("The table’s address or link")
        example = self.tr("Such as {address}").format(address="192.168.1.20:8021")
        self._field = NameField(title, look, "", self._edit_link, "link", example)
        self._field.setMaxLength(_LONGEST_LINK)
        self._field.setText(self._form.link)
        self._field.returnPressed.connect(self._join)
        self._alert = Alert(look)
        about = self.tr(
            "It is on the host’s screen, under the code. From far away, paste the link that they sent."
        )
        line = row(self._field, button(self.tr("Paste"), look, "paste", self._paste), gap=look.px(4))
        parts: list[Part] = [heading(title, look), line, self._alert, note(about, look), *self._who()]
        join = button(self.tr("Join"), look, "join", self._join, primary=True)
        join.setMinimumWidth(look.px(240))
        stage = picture_area(door, look, 60, 150)
        form = Plate(stack(*parts, gap=look.px(6)), look, 16)
        return stack(None, Grow(stage, 4), form, row(None, join, None), None, gap=look.px(12))

    def _who(self) -> list[Part]:
        look, settings, parts = self.look, self.preferences.now, list[Part]()
        if len(settings.people) > 1 or settings.person.name:
            choice = people_choice(settings, look, self._choose)
            parts += [heading(choice.accessibleName(), look), choice]
        if not settings.person.name:
            title, hint = self.tr("Your name"), self.tr("So that the others know who you are")
            name = NameField(title, look, self._form.name, self._edit_name, "name", hint)
            name.returnPressed.connect(self._join)
            parts += [heading(title, look), name]
        return parts

    def _choose(self, person_id: str) -> None:
        self._people.choose(person_id)
        self.rebuild_soon()

    def _edit_link(self, text: str) -> None:
        self._form.link = text
        self._alert.warn("")

    def _edit_name(self, name: str) -> None:
        self._form.name = name

    def _paste(self) -> None:
        self._field.setText(QGuiApplication.clipboard().text().strip())
        self._edit_link(self._field.text())

    def _join(self) -> None:
        own = self.preferences.now.person.seat
        if not (link := _link_in(self._form.link)):
            self._refuse(self.tr("That is not the address of a table. Copy it from the host’s screen."))
        elif self._is_own(link):
            self._refuse(self.tr("That is your own table. The link is for your guests."))
        else:
            self.join_wanted.emit(link, replace(own, name=own.name or self._form.name))

    def _refuse(self, reason: str) -> None:
        self._alert.warn(reason)
        self._field.setFocus()


def _link_in(text: str) -> TableLink | None:
    """Reads a typed link. A bare word, or an IP address with a part missing, is refused without dialling."""
    try:
        link = TableLink.parse("".join(text.split()))
    except ValueError:
        return None
    parts = link.host.split(".")
    if all(part.isdigit() or not part for part in parts):
        return link if len(parts) == 4 and all(part and int(part) < 256 for part in parts) else None
    return link if all(parts) and (link.is_https or f":{link.port}" in text) else None


class WaitingPage(ClothPage):
    retry_wanted = Signal()
    forget_wanted = Signal()
    invite_wanted = Signal(str)  # a pairing

    widest = 640

    def __init__(self, preferences: Preferences, joining: Joining) -> None:
        super().__init__(preferences, self.tr("Join a table"))
        self._joining, self._can_forget = joining, joining.is_offered_at_home
        self._said = self._state()
        joining.changed.connect(self._on_changed)

    def body(self) -> QLayout:
        look, joining, (title, text, is_trouble) = self.look, self._joining, self._state()
        state = Text(title, look, Type.HEADING, GOLD, align=CENTRE)
        state.setObjectName("state")
        about = Text(text, look, colour=ALERT if is_trouble else CREAM, align=CENTRE)
        about.setObjectName("about")
        stage = picture_area(far_away if joining.rejoin_info.pairing else door, look, 60, 150)
        seats = [self._seat(number) for number in range(len(joining.table.seats) * joining.is_seated)]
        plate = Plate(stack(state, about, *seats, gap=look.px(8)), look, 16)
        parts: list[Part] = [plate] if joining.is_seated else [Grow(stage, 4), plate]
        return stack(None, *parts, self._buttons(), None, gap=look.px(12))

    @property
    def _may_ask_again(self) -> bool:
        """Whether only the token has ended, as when the seat has moved, so that the link may still work."""
        return self._joining.table.refusal == "unknown-token" and not self._joining.rejoin_info.pairing

    def _on_changed(self) -> None:
        if self._state() != self._said:
            self._said = self._state()
            announce(self, " ".join(self._said[:2]))
        self.rebuild_soon()

    def _state(self) -> tuple[str, str, bool]:
        """Returns a title, a sentence, and whether something is wrong."""
        joining, connection_state = self._joining, self._joining.table.connection_state
        if joining.table.refusal in (ENDED, PLAYED_HERE):
            return self.tr("About your last game"), denial_text(joining.table.refusal), False
        if self._may_ask_again:
            return self.tr("Your seat is no longer kept"), self.tr("You can ask to have it back."), False
        if joining.table.refusal == "full" and not joining.rejoin_info.pairing:
            advice = self.tr("If one of them is yours, join under the name that it has.")
            return self.tr("You could not join"), f"{denial_text('full')} {advice}", True
        if connection_state is ConnectionState.REFUSED:
            return self.tr("You could not join"), denial_text(joining.table.refusal), True
        if connection_state is ConnectionState.SEATED:
            return (
                self.tr("You have a seat"),
                deal_text(joining.table.seats, joining.table.lobby_state.presence, self.look),
                False,
            )
        if connection_state is ConnectionState.KNOCKING:
            return self.tr("Knocking…"), self.tr("Ask the host to press “Let in”."), False
        if connection_state is ConnectionState.CLOSED:
            return self.tr("The host has closed the table"), self.tr("You get in when it opens again."), False
        if pairing := joining.rejoin_info.pairing:
            meetings = joining.meetings
            return self.tr("Connecting…"), meetings.sentence(pairing), meetings.is_trouble(pairing)
        if cause := joining.unreachable:
            return self.tr("No answer yet"), when_nobody_answers(joining.rejoin_info.address, cause), True
        return self.tr("Connecting…"), joining.rejoin_info.address, False

    def _seat(self, number: int) -> QWidget:
        table = self._joining.table
        presence = table.lobby_state.presence[number]
        face, name = characters_at(table.seats)[number], seat_names(table.seats)[number]
        if presence is Presence.FREE:
            face, name = OPEN_SEAT, self.tr("Free seat")
        state = self.tr("Your seat") if number == table.seat else presence_text(table.seats[number], presence)
        return SeatLine(face, name, state, self.look, is_trouble=presence is Presence.AWAY, side=62)

    def _buttons(self) -> QLayout:
        look, table = self.look, self._joining.table
        is_seated = self._joining.is_seated
        leave = self.tr("Leave the table") if is_seated else self.tr("Cancel")
        buttons = [button(self.tr("Close") if table.refusal else leave, look, "leave", self.closed.emit)]
        pairing = self._joining.rejoin_info.pairing
        if label := self._joining.meetings.swap_label(pairing):
            buttons.append(button(label, look, "swap-roles", lambda: self.invite_wanted.emit(pairing), True))
        elif self._may_ask_again:
            buttons.append(
                button(self.tr("Ask for my seat"), look, "retry", self.retry_wanted.emit, primary=True)
            )
        elif table.refusal in _WORTH_ANOTHER_TRY:
            buttons.append(button(self.tr("Try again"), look, "retry", self.retry_wanted.emit, primary=True))
        elif self._can_forget and not (is_seated or table.refusal):
            buttons.append(button(self.tr("Forget this table"), look, "forget", self.forget_wanted.emit))
        return row(None, *buttons, None)
