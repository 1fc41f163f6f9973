"""The guests' connections to a hosted table: what each has been sent, and which seat it plays."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from casino_desktop.engine import savefile
from casino_desktop.engine.record import Record
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.seats import MAX_NAME_LENGTH, PERSON, Seat, clean_name
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.phone.cards import foreseen_message
from casino_desktop.features.together.phone.score import result_message
from casino_desktop.features.together.phone.view import phone_fields
from casino_desktop.features.together.protocol import messages
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.features.together.protocol.states import app_fields, round_message, state_message
from casino_desktop.features.together.server.saved_tables import PAIRED, GuestSeat, SavedTable
from casino_desktop.features.together.words import denial_text, guest_name
from casino_desktop.host.call_beat import USUAL_TEMPO
from casino_desktop.host.commands import Refusal
from casino_desktop.host.snapshot import FinishedRound, Presence, Snapshot
from casino_desktop.text.catalogue import LANGUAGES, speaking
from casino_desktop.text.refusals import refusal_sentence

APP, PHONE = "app", "phone"


class GuestConnection:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.seat: int | None = None
        self.client = ""  # `APP`, `PHONE`, or anything else for the public messages alone
        self.language = "en"
        self.name = self.portrait = self.guest_id = ""
        self.run = ""  # the same on each connection of one running program
        self.tempo = 0.0  # the pace at their screen, which a bot has not
        self.sees_calls = False
        self.is_returning = False  # they say that the seat with their name is theirs
        self.wanted_seat: int | None = None  # another's, while they knock to be given it
        self.is_gone = False
        self.has_caught_up = False  # on what became of their earlier games
        self.unforeseen: Snapshot | None = None  # a phone's turn, whose likely drops are yet to be sent
        self._last_sent: tuple[Snapshot, LobbyState] | None = None
        self._rounds: list[FinishedRound] = []
        self._record: Record | None = None
        self._told_ending: Snapshot | None = None

    @property
    def shows_table(self) -> bool:
        return self.client in (APP, PHONE)

    def introduce(self, join: messages.JoinMessage) -> None:
        """Notes what a guest says of themselves."""
        self.name, self.portrait = clean_name(join.name), messages.clean_portrait(join.portrait)
        self.client, self.run, self.is_returning = str(join.client), str(join.run), join.returning is True
        self.sees_calls = self.shows_table or join.calls is True
        self.tempo = USUAL_TEMPO if self.shows_table else 0.0
        self.identify(join)

    def identify(self, message: messages.JoinMessage | messages.LookMessage) -> None:
        """Notes a guest's language and id."""
        language = str(message.language)
        self.language = language if language in LANGUAGES else "en"
        self.guest_id = PAIRED + self.link.peer if self.link.is_paired else _own_id(message.id)

    def as_seat(self, number: int, seats: Sequence[Seat]) -> Seat:
        """Makes a seat with the guest's name and portrait. A name that is taken gets a number.

        A portrait that is taken stays with the person who had it first.
        """
        worn = {seat.portrait for at, seat in enumerate(seats) if at != number and seat.is_person}
        portrait = "" if self.portrait in worn else self.portrait
        old, taken = seats[number], {seat.name.casefold() for at, seat in enumerate(seats) if at != number}
        wanted = name = self.name or old.name or guest_name(number + 1)
        while name.casefold() in taken:
            number += 1
            name = f"{wanted[: MAX_NAME_LENGTH - 2]} {number}"
        # A guest is nobody of this house, even in a seat that was, and by the same name.
        return Seat.of(PERSON, name, portrait or (old.portrait if name == old.name else ""))

    def welcome(self, seat: GuestSeat) -> None:
        """Tells the guest their seat and its token. The next state is sent even if nothing has changed."""
        self.send(messages.WelcomeMessage(seat.seat, seat.token))
        self._last_sent = self._told_ending = None

    def send_state(
        self, snapshot: Snapshot, lobby_state: LobbyState, game_id: str, finished: Record | None
    ) -> None:
        """Sends a state, unless it is the last one over again, or a turn to call that a bot is spared."""
        view = snapshot.view
        is_to_call = lobby_state.started and view.call is not None and view.turn == view.seat
        if self._last_sent == (snapshot, lobby_state) or (is_to_call and not self.sees_calls):
            return
        self._last_sent, state = (snapshot, lobby_state), state_message(snapshot, lobby_state)
        if self.client == APP and lobby_state.started:
            self._send_rounds(snapshot)
            self._send_record(finished)
            state.app = app_fields(snapshot, game_id)
        message = messages.as_dict(state)
        if self.client == PHONE:
            with speaking(self.language):
                message["phone"] = phone_fields(snapshot, lobby_state)
            self.unforeseen = snapshot if lobby_state.started and snapshot.can_move else None
        self.link.send(message)

    def send_foreseen(self) -> None:
        if snapshot := self.unforeseen:
            self.unforeseen = None
            with speaking(self.language):
                self.link.send(foreseen_message(snapshot))

    def send_result(self, ending: Snapshot) -> None:
        """Tells a phone, once, how the game before this one ended."""
        if self.client == PHONE and ending is not self._told_ending:
            self._told_ending = ending
            with speaking(self.language):
                self.link.send(result_message(ending))

    def refuse(self, refusal: str | Refusal, text: str = "") -> None:
        """Sends a refusal in the guest's language. It is given as the protocol's word, or as the host's."""
        with speaking(self.language):
            if isinstance(refusal, Reason):
                reason, text = "illegal", refusal_sentence(refusal)
            else:
                reason = refusal if isinstance(refusal, str) else refusal.name.lower().replace("_", "-")
            self.send(messages.RefusedMessage(reason, text or denial_text(reason)))

    def send(self, message: Struct) -> None:
        self.link.send(messages.as_dict(message))

    def turn_away(self, reason: str) -> None:
        """Closes the link, after a refusal if there is a reason."""
        if reason:
            self.refuse(reason)
        self.seat, self.is_gone = None, True
        self.link.close()

    def dismiss(self) -> None:
        """Tells the guest that the table is closing, and closes the link."""
        self.link.send({"type": "closing"})
        self.turn_away("")

    def tell_played_here(self, game_id: str) -> None:
        """Says that the host goes on with a game at their own screen, and closes the link."""
        self.send(messages.OutcomeMessage(game_id))
        self.turn_away(messages.PLAYED_HERE)

    def _send_rounds(self, snapshot: Snapshot) -> None:
        for index, finished in enumerate(snapshot.rounds):
            if index >= len(self._rounds) or self._rounds[index] is not finished:
                self._rounds[index:] = [finished]
                self.send(round_message(index, finished))

    def _send_record(self, finished: Record | None) -> None:
        if finished and finished != self._record:
            self.send(messages.RecordMessage(record_for_guests(finished)))
        self._record = finished


def record_for_guests(finished: Record) -> str:
    """Writes a won game without its seed, its unplayed decks or the ids of this house's people."""
    seats = tuple(replace(seat, person="") for seat in finished.seats)
    decks = {index: deck for index, deck in finished.decks.items() if index < len(finished.moves)}
    return savefile.write(replace(finished, seats=seats, seed=0, decks=decks))


class SeatAssignments:
    """Tracks which connection plays which of a table's guest seats."""

    def __init__(self, saved_table: SavedTable) -> None:
        self.connections: dict[int, GuestConnection] = {}  # by seat
        self._saved_table = saved_table

    @property
    def guest_seats(self) -> dict[int, GuestSeat]:
        return {guest_seat.seat: guest_seat for guest_seat in self._saved_table.guest_seats}

    @property
    def away(self) -> list[GuestSeat]:
        """The seats of the guests who are not connected."""
        return [each for each in self._saved_table.taken if each.seat not in self.connections]

    def presence(self, number: int, seat: Seat) -> Presence:
        guest_seat = self.guest_seats.get(number)
        if guest_seat is None:
            return Presence.HERE if seat.is_person else Presence.COMPUTER
        if guest_seat.stand_in:
            return Presence.STAND_IN
        if number in self.connections:
            return Presence.CONNECTED
        return Presence.AWAY if guest_seat.token else Presence.FREE

    def assign(self, connection: GuestConnection, seat: int) -> None:
        """Gives a connection a seat, and closes the one that had it before."""
        self.release(connection)
        if older := self.connections.get(seat):
            # A join that was held up in the network must not make its own sender give up.
            older.turn_away("" if older.run and older.run == connection.run else "replaced")
        self.connections[seat], connection.seat = connection, seat

    def release(self, connection: GuestConnection) -> None:
        if connection.seat is not None:
            del self.connections[connection.seat]
            connection.seat = None

    def rearrange(self, guest_seats: list[GuestSeat]) -> None:
        """Replaces the guest seats. Each connection moves to the seat that now has its token."""
        old, seats = self.guest_seats, {guest_seat.token: guest_seat.seat for guest_seat in guest_seats}
        moved = {seats[old[seat].token]: connection for seat, connection in self.connections.items()}
        self._saved_table.guest_seats = guest_seats
        self.connections.clear()
        for seat, connection in moved.items():
            self.connections[seat], connection.seat = connection, seat


def _own_id(given: object) -> str:
    """Returns a digest of the id that a guest made up, so that it is short whatever was sent."""
    return "" if given == "" else "own:" + hashlib.sha256(json.dumps(given).encode()).hexdigest()[:32]
