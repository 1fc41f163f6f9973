"""What a table with guests has to tell, and which of it matters most."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject

from casino_desktop.engine.seats import people_among
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.side_parts import short_name
from casino_desktop.features.together.client.joined_table import ConnectionState
from casino_desktop.features.together.controllers.guests import BECOMING, MISSING, GuestEvent, GuestUpdate
from casino_desktop.features.together.controllers.shared_game_client import SharedGameClient
from casino_desktop.features.together.pages.parts import plain_text, seat_request_text
from casino_desktop.features.together.phone.words import away_sentence, undo_sentence, waiting_sentence
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.snapshot import Phase, Presence
from casino_desktop.kit.look import Look
from casino_desktop.text import words

Answer = tuple[str, Callable[[], object]]  # a button


@dataclass(frozen=True)
class Notice:
    text: str = ""
    is_urgent: bool = False
    answers: tuple[Answer, ...] = field(default=(), compare=False)


class GuestNotices(QObject):
    def __init__(self, client: SharedGameClient, leave: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self.client, self._guests, self._leave = client, client.guests, leave

    def name(self, seat: int) -> str:
        return self._short(words.seat_names(self.client.snapshot.seats)[seat])

    def lasting(self, asks_in_band: bool, shows_knocks: bool) -> Notice | None:
        """Returns the notice that stays in sight until it is dealt with, if there is one."""
        guests, asker = self._guests, self._guests.lobby_state.undo_asker
        if not guests.is_in_touch:
            return self._lost_contact()
        if guests.is_asked_to_undo and not asks_in_band:
            return Notice(self.undo_question(), True, self.undo_answers())
        if shows_knocks and (knocks := guests.knocks):
            return Notice(self.knock(knocks[0]), True, self.knock_answers(knocks[0]))
        if asker is not None and not guests.is_asked_to_undo:
            awaited = sorted(guests.lobby_state.undo_awaits & guests.lobby_state.players)
            if asker in self.client.here:
                text = self.tr("Waiting for {names} to let you take the move back…")
                return Notice(text.format(names=self._names(awaited)))
            return Notice(f"{self.undo_question()} {waiting_sentence(map(self.name, awaited))}")
        if (seat := guests.overdue) is not None and guests.game_server:
            text = self.tr("{name} has been away for a while.")
            if guests.lobby_state.presence[seat] is Presence.FREE:
                text = self.tr("{name}'s seat is free.")
            hand_over = self.tr("Let a computer play"), partial(guests.game_server.hand_over, seat)
            wait = self.tr("Wait"), partial(guests.wait_for, seat)
            return Notice(text.format(name=self.name(seat)), False, (hand_over, wait))
        if plain := guests.unseen_plain_seats:
            return Notice(plain_text(self._names(plain)), False, ((self.tr("OK"), guests.note_plain_seen),))
        return None

    def overview(self) -> Notice:
        """Returns who is at the table or missing, for when there is nothing else to say."""
        client, presence = self.client, self._guests.lobby_state.presence
        if any(presence[seat] is Presence.STAND_IN for seat in client.here):
            return Notice(self.tr("A computer plays for you. Make a move to take your seat back."))
        missing = [(kind, seat) for kind in MISSING for seat, its in enumerate(presence) if its is kind]
        told = [self.news(GuestUpdate(BECOMING[kind], seat)) for kind, seat in missing]
        others = [seat for seat in people_among(client.snapshot.seats) if seat not in client.here]
        if told or client.looks_on or not others:
            return Notice(" ".join(told))
        return Notice(self.tr("Playing with {names}").format(names=self._names(others)))

    def news(self, news: GuestUpdate) -> str:
        return {
            GuestEvent.LEFT: self.tr("{name} is away."),
            GuestEvent.RETURNED: self.tr("{name} is back."),
            GuestEvent.JOINED: self.tr("{name} has joined."),
            GuestEvent.FREED: self.tr("{name}'s seat is free."),
            GuestEvent.HANDED_OVER: self.tr("A computer plays for {name}."),
            GuestEvent.UNDONE: self.tr("Agreed: {name}'s move is taken back."),
            GuestEvent.NOT_UNDONE: denial_text("undo-declined"),
            GuestEvent.HINTS_ALLOWED: self.tr("Hints are now allowed at this table."),
            GuestEvent.HINTS_FORBIDDEN: denial_text("no-hints"),
            GuestEvent.RECONNECTED: self.tr("You are back at the table."),
        }[news.event].format(name=self.name(news.seat))

    def status(self) -> str | None:
        """Returns the line above the hand, or None where it is that of a game at one screen."""
        client, guests, turn = self.client, self._guests, self.client.snapshot.view.turn
        if client.table.sent and not guests.is_in_touch:
            return self.tr("Your move is sent as soon as the connection is back.")
        if client.table.sent or guests.refusal:
            return ""
        if client.awaiting not in (Awaiting.OTHER_SCREEN, Awaiting.COMPUTER):
            return None
        name = self.name(turn)
        return {
            Presence.COMPUTER: None,
            Presence.STAND_IN: self.tr("A computer is playing for {name}…").format(name=name),
            Presence.AWAY: away_sentence(name),
            Presence.FREE: self.tr("Waiting for someone to take {name}'s seat.").format(name=name),
        }.get(guests.lobby_state.presence[turn], waiting_sentence([name]))

    def readiness(self) -> str:
        """Returns the line under the count or the result, which says who is ready to go on."""
        guests, ready = self._guests, sorted(self._guests.lobby_state.ready)
        is_over = self.client.snapshot.phase is Phase.OVER
        if guests.unready and (guests.is_ready or (self.client.looks_on and not is_over)):
            return waiting_sentence(map(self.name, guests.unready))
        text = self.tr("Ready for the next round: {names}")
        if is_over:
            text = self.tr("Ready for another game: {names}")
        return text.format(names=self._names(ready)) if ready else ""

    def undo_question(self) -> str:
        return undo_sentence(self.name(self._guests.lobby_state.undo_asker or 0))

    def undo_answers(self) -> tuple[Answer, ...]:
        answer = self._guests.table.answer_undo
        return (self.tr("Allow it"), partial(answer, True)), (self.tr("Let it stand"), partial(answer, False))

    def knock(self, connection: GuestConnection) -> str:
        if (seat := connection.wanted_seat) is not None:
            return seat_request_text(
                self.name(seat), self._guests.lobby_state.presence[seat] is Presence.CONNECTED
            )
        if not connection.name:
            return self.tr("Someone asks to join.")
        return self.tr("{name} asks to join.").format(name=self._short(connection.name))

    def knock_answers(self, connection: GuestConnection) -> tuple[Answer, ...]:
        assert self._guests.game_server is not None
        answer = partial(self._guests.game_server.admission.answer, connection)
        return (self.tr("Let in"), partial(answer, True)), (self.tr("Not now"), partial(answer, False))

    def _lost_contact(self) -> Notice:
        if reason := self._guests.refusal:
            return Notice(denial_text(reason), True, ((self.tr("Go home"), self._leave),))
        if self._guests.joined and self._guests.joined.connection_state is ConnectionState.CLOSED:
            text = self.tr("The host has closed the table. The game goes on when it opens again.")
            return Notice(text, True, ((self.tr("Leave the table"), self._leave),))
        return Notice(self.tr("The connection is lost. The game goes on as soon as it is back."), True)

    def _names(self, seats: Iterable[int]) -> str:
        return words.joined(map(self.name, seats))

    def _short(self, name: str) -> str:
        return short_name(name, Look(self.client.table.preferences.now))
