"""The seats of a hosted table, and what the host can do about each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.pages.faces import OPEN_SEAT
from casino_desktop.features.setup.pages.new_game import count_choice
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.pages.parts import SeatLine, button, presence_text
from casino_desktop.host.snapshot import Presence
from casino_desktop.kit.boxes import Part, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look
from casino_desktop.kit.messages import tell
from casino_desktop.kit.sections import heading
from casino_desktop.players.characters import character_of, characters_at
from casino_desktop.text.words import isolated, seat_names

_FACES = {2: 92, 3: 70, 4: 54}  # by the number of seats, in the look's units
_SMALLEST_FACE = 42


class SeatList(QWidget):
    def __init__(self, hosting: Hosting, look: Look, is_roomy: bool, invite: Callable[[], object]) -> None:
        super().__init__()
        self._hosting, self._look = hosting, look
        presence = hosting.game_server.lobby_state.presence
        self._side = _FACES[len(presence)] if is_roomy else _SMALLEST_FACE
        parts: list[Part] = [heading(self.tr("Who is at the table"), look)]
        if not hosting.has_begun:
            parts += [Text(self.tr("The cards are dealt when every seat is taken."), look), self._counts()]
        elif Presence.AWAY in presence:
            text = self.tr("A guest gets their own seat back. For one with another phone, free it first.")
            parts.append(Text(text, look))
        parts += [None, *(self._seat(number, each) for number, each in enumerate(presence)), None]
        if presence.count(Presence.FREE) > len(hosting.awaited) and not hosting.game_server.admission.knocks:
            parts.append(row(button(self.tr("Invite someone far away…"), look, "invite-far", invite), None))
        self.setLayout(stack(Plate(stack(*parts, gap=look.px(4)), look, 12)))

    def _counts(self) -> Choice:
        hosting, table = self._hosting, self._hosting.table
        choice = count_choice(len(table.seats), self._look, lambda count: hosting.resize(int(count)))
        for count, chip in choice.chips.items():
            chip.setEnabled(table.resized(int(count)) is not None)
        return choice

    def _seat(self, number: int, presence: Presence) -> SeatLine:
        hosting, seats, meetings = self._hosting, self._hosting.seats, self._hosting.meetings
        face, name = characters_at(seats)[number], seat_names(seats)[number]
        is_here = presence is Presence.HERE
        state = self.tr("At this screen") if is_here else presence_text(seats[number], presence)
        if presence is Presence.FREE:
            face, name = OPEN_SEAT, self.tr("Free seat")
        if pairing := hosting.expected_at(number):
            state = (hosting.saved_table.listens and meetings.sentence(pairing)) or state
            if presence is Presence.FREE and (known := meetings.pairing(pairing)):
                face, name = character_of(Seat(portrait=known.portrait)), known.name or name
        core = hosting.game_server.snapshot(0).view.rules.core
        if core.teams:
            team = self.tr("Team {number}").format(number=core.side(number) + 1)
            state = f"{team} · {state}"
        actions = self._actions(number, presence, name)
        return SeatLine(face, name, state, self._look, actions, meetings.is_trouble(pairing), self._side)

    def _actions(self, number: int, presence: Presence, name: str) -> list[FeltButton]:
        hosting, look, guest_seats = self._hosting, self._look, self._hosting.saved_table.guest_seats
        if token := next((guest_seat.token for guest_seat in guest_seats if guest_seat.seat == number), ""):
            text = self.tr("Free the seat") if hosting.has_begun else self.tr("Remove")
            return [button(text, look, f"remove-{number}", lambda: self._ask_to_remove(token, name))]
        if pairing := hosting.awaited.get(number):
            return [button(self.tr("Cancel"), look, f"withdraw-{number}", lambda: hosting.withdraw(pairing))]
        if presence is Presence.FREE and (hosting.has_begun or len(guest_seats) > 1):
            give = partial(hosting.give_to_computer, number)
            return [button(self.tr("Seat a computer"), look, f"computer-{number}", give)]
        if presence is Presence.HERE and not hosting.has_begun and hosting.saved_table.listens:
            give = partial(hosting.give_to_phone, number)
            return [button(self.tr("Use a phone"), look, f"phone-{number}", give)]
        return []

    def _ask_to_remove(self, token: str, name: str) -> None:
        text = self.tr("{name} loses the seat, and the table gets a new code. The other guests stay.")
        title, remove = self.tr("Free the seat"), partial(self._hosting.remove_guest, token)
        tell(self.window(), title, text.format(name=isolated(name)), title).accepted.connect(remove)
