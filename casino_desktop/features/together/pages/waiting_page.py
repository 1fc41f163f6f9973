"""What a guest sees between asking for a seat and getting cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.setup.pages.faces import OPEN_SEAT
from casino_desktop.features.together.client.joined_table import ConnectionState
from casino_desktop.features.together.controllers.joining import Joining
from casino_desktop.features.together.pages.parts import SeatLine, announce, button, presence_text
from casino_desktop.features.together.pages.pictures import far_away, picture_area
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.snapshot import Presence
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Part, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, Type
from casino_desktop.kit.tile_pictures import door
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import seat_names

_WORTH_ANOTHER_TRY = ("declined", "full", "busy", "replaced")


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
        parts: list[Part] = [plate] if joining.is_seated else [stage, plate]
        layout = stack(None, *parts, self._buttons(), None, gap=look.px(12))
        layout.setStretchFactor(stage, 4)
        return layout

    def _on_changed(self) -> None:
        if self._state() != self._said:
            self._said = self._state()
            announce(self, " ".join(self._said[:2]))
        self.rebuild_soon()

    def _state(self) -> tuple[str, str, bool]:
        """Returns a title, a sentence, and whether something is wrong."""
        joining, connection_state = self._joining, self._joining.table.connection_state
        if connection_state is ConnectionState.REFUSED:
            return self.tr("You could not join"), denial_text(joining.table.refusal), True
        if connection_state is ConnectionState.SEATED:
            return self.tr("You have a seat"), self.tr("The cards are dealt when every seat is taken."), False
        if connection_state is ConnectionState.KNOCKING:
            return self.tr("Knocking…"), self.tr("Ask the host to press “Let in”."), False
        if connection_state is ConnectionState.CLOSED:
            return self.tr("The host has closed the table"), self.tr("You get in when it opens again."), False
        if pairing := joining.rejoin_info.pairing:
            meetings = joining.meetings
            return self.tr("Connecting…"), meetings.sentence(pairing), meetings.is_trouble(pairing)
        if joining.is_unreachable:
            text = self.tr(
                "Nobody answers at {address}. See that the host’s table is open, and that both computers are "
                "on the same Wi-Fi, with no VPN. Casino keeps trying."
            )
            return self.tr("No answer yet"), text.format(address=joining.rejoin_info.address), True
        return self.tr("Connecting…"), joining.rejoin_info.address, False

    def _seat(self, number: int) -> QWidget:
        table = self._joining.table
        presence = table.lobby_state.presence[number]
        face, name = characters_at(table.seats)[number], seat_names(table.seats)[number]
        if presence is Presence.FREE:
            face, name = OPEN_SEAT, self.tr("Free seat")
        state = self.tr("Your seat") if number == table.seat else presence_text(table.seats[number], presence)
        return SeatLine(face, name, state, self.look, side=62)

    def _buttons(self) -> QLayout:
        look, table = self.look, self._joining.table
        labels = {
            ConnectionState.REFUSED: self.tr("Close"),
            ConnectionState.SEATED: self.tr("Leave the table"),
        }
        buttons = [
            button(labels.get(table.connection_state, self.tr("Cancel")), look, "leave", self.closed.emit)
        ]
        pairing = self._joining.rejoin_info.pairing
        if label := self._joining.meetings.swap_label(pairing):
            buttons.append(button(label, look, "swap-roles", lambda: self.invite_wanted.emit(pairing), True))
        elif table.refusal in _WORTH_ANOTHER_TRY:
            buttons.append(button(self.tr("Try again"), look, "retry", self.retry_wanted.emit, primary=True))
        elif self._can_forget and table.connection_state not in labels:
            buttons.append(button(self.tr("Forget this table"), look, "forget", self.forget_wanted.emit))
        return row(None, *buttons, None)
