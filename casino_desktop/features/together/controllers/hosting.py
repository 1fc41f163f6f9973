"""This copy as the host of a table with guests, from the invitation until the table closes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.guest_seats import arrived, has_arrived, is_a_guests, open_seat
from casino_desktop.features.together.controllers.far_meetings import Meetings
from casino_desktop.features.together.guest_table import GuestTable
from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.network.addresses import EVERYWHERE, TableLink, ports_to_try
from casino_desktop.features.together.network.links import Link, Note
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.server.admission import pairing_of
from casino_desktop.features.together.server.game_server import BEAT_SECONDS, STAND_IN, GameServer
from casino_desktop.features.together.server.message_handler import MessageHandler
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.host.computers import Computers
from casino_desktop.host.host import GameStore
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.next_game import as_they_are_now
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.household.services import Services

LONELY_SECONDS = 45


class _OnceWanted:
    """A table that nobody has come to puts no game aside."""

    def __init__(self, store: GameStore, is_wanted: Callable[[], bool]) -> None:
        self._store, self._is_wanted = store, is_wanted
        self.is_kept = False

    def save(self, game: Game) -> None:
        self.is_kept = self.is_kept or self._is_wanted()
        if self.is_kept:
            self._store.save(game)

    def finish(self, game: Game, when: datetime) -> None:
        self._store.finish(game, when)


class Hosting(QObject):
    changed = Signal()  # in who is there, or in how the table is reached. Moves do not count.
    began = Signal()  # every seat is taken, and the cards are dealt

    def __init__(
        self,
        services: Services,
        game: Game,
        saved_table: SavedTable,
        *,
        computers: Computers,
        coach: Thinker,
        resumed: bool = False,
        held: bool = False,
        address: str = EVERYWHERE,
    ) -> None:
        """`address` is the one to listen on."""
        super().__init__()
        self.port = 0  # until it listens
        self.failure = ""  # the system's words for why it cannot
        self.has_moved = False  # to another port than last time's, so that old links lead nowhere
        self.is_lonely = False  # the link has long been shown, and nobody has so much as connected
        self.addresses: list[str] = []  # the one that is shown comes first
        self._services, self._address, self._resumed = services, address, resumed
        self._saved_tables, self._process = SavedTables(services.store), NetworkProcess(services.clock)
        self._listening: Cancellable | None = None
        self._waiting: Cancellable | None = None
        self._store = _OnceWanted(services.autosave, lambda: resumed or self._has_guests(saved_table))
        self.game_server = GameServer(
            game,
            saved_table,
            clock=services.clock,
            computers=computers,
            store=self._store,
            saved_tables=self._saved_tables,
            revision=fresh_revision(services.store, services.clock) if resumed else 0,
            takes_knocks=True,
            beat_seconds=BEAT_SECONDS,
            held=held,
            rematch_rules=services.preferences.rematch_rules,
        )
        self.handler = MessageHandler(self.game_server, coach)
        self.meetings = Meetings(
            self._process.network,
            services.store,
            hosting=True,
            on_link=self.handler.greet,
            on_changed=self.changed.emit,
        )
        self._had_begun, self._told = saved_table.started, self._news()
        self.game_server.subscribe(self._on_server_changed)
        services.preferences.changed.connect(self._reseat)
        self._reseat()
        self.meetings.follow(saved_table.invited)
        if saved_table.listens:
            self.listen()

    @property
    def has_begun(self) -> bool:
        return self.game_server.saved_table.started

    @property
    def is_kept(self) -> bool:
        """Whether it has become the game in progress, which it does with its first guest."""
        return self._store.is_kept

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game_server.snapshot(0).seats

    @property
    def link(self) -> TableLink | None:
        return (
            TableLink(self.addresses[0], self.port, self.game_server.saved_table.key) if self.port else None
        )

    @property
    def has_network(self) -> bool:
        return self._address != EVERYWHERE or self.addresses != ["127.0.0.1"]

    @property
    def awaited(self) -> dict[int, str]:
        """By free seat: the pairing that is invited, and has not come."""
        saved_table = self.game_server.saved_table
        come = {pairing_of(guest_seat) for guest_seat in saved_table.guest_seats}
        free = [guest_seat.seat for guest_seat in saved_table.guest_seats if not guest_seat.token]
        return dict(zip(free, (each for each in saved_table.invited if each not in come), strict=False))

    @property
    def table(self) -> GuestTable:
        snapshot, seats = self.game_server.snapshot(0), list(self.seats)
        for guest_seat in self.game_server.saved_table.guest_seats:
            seats[guest_seat.seat] = (
                arrived(seats[guest_seat.seat], guest_seat.seat) if guest_seat.token else open_seat(seats)
            )
        rules, best_of = snapshot.view.rules.spelled_out(), snapshot.series.best_of
        return GuestTable(rules, tuple(seats), best_of, snapshot.head_start, snapshot.plays_open)

    @property
    def trouble(self) -> str:
        """Why someone far away cannot be reached, if the fault may be at this end."""
        troubled = filter(self.meetings.is_trouble, self.game_server.saved_table.invited)
        return next(map(self.meetings.sentence, troubled), "")

    def expected_at(self, seat: int) -> str:
        """The pairing that a seat waits for, whether they have had it before or not."""
        away = [
            guest_seat
            for guest_seat in self.game_server.saved_table.guest_seats
            if guest_seat.seat not in self.game_server.seated
        ]
        return self.awaited.get(seat) or next((pairing_of(each) for each in away if each.seat == seat), "")

    def listen(self) -> None:
        """Also to try again, and to notice a network that has come since."""
        self.find_addresses()
        if not self._listening:
            self.failure, ports = "", ports_to_try(self._saved_tables.last_port)
            arguments = {"address": self._address, "ports": ports}
            self._listening = self._process.network.start("listen", arguments, self._on_status, self._greet)
            self._waiting = self._services.clock.call_later(LONELY_SECONDS, lambda: self._set_lonely(True))
        if not self.game_server.saved_table.listens:
            self.game_server.saved_table.listens = True
            self.game_server.save()
        self.changed.emit()

    def find_addresses(self) -> None:
        """The network may have changed. While it has not, the address that was chosen stays."""
        found = addresses.own_addresses() if self._address == EVERYWHERE else [self._address]
        if set(found) != set(self.addresses):
            self.addresses = found

    def show_address(self, address: str) -> None:
        self.addresses.sort(key=lambda other: other != address)
        self.changed.emit()

    def invite(self, pairing: str) -> None:
        if pairing not in self.game_server.saved_table.invited:
            self.game_server.saved_table.invited.append(pairing)
            self.game_server.save()

    def withdraw(self, pairing: str) -> None:
        self.game_server.saved_table.invited = [
            other for other in self.game_server.saved_table.invited if other != pairing
        ]
        self.game_server.save()

    def lay(self, wanted: GuestTable) -> bool:
        """Other seats or rules, before the deal. It fails if a guest who has come would have no seat."""
        now, saved_table = self.table.seats, self.game_server.saved_table
        table = wanted.seating([seat for seat in now if has_arrived(seat)])
        if table is None or self.has_begun:
            return False
        taken = {
            now[guest_seat.seat].person: guest_seat
            for guest_seat in saved_table.guest_seats
            if guest_seat.token
        }
        guest_seats = [
            replace(taken.get(seat.person) or GuestSeat(number), seat=number)
            for number, seat in enumerate(table.seats)
            if is_a_guests(seat)
        ]
        come = {pairing_of(guest_seat) for guest_seat in guest_seats}
        unwanted = [each for each in saved_table.invited if each not in come][len(guest_seats) - len(taken) :]
        saved_table.invited = [each for each in saved_table.invited if each not in unwanted]
        self.game_server.lay_anew(
            Game(replace(table.new_game().record, id=self.game_server.host.game_id)), guest_seats
        )
        return True

    def give_to_computer(self, seat: int) -> None:
        if self.has_begun:
            self.game_server.hand_over(seat)
        else:
            self.lay(self.table.with_seat(seat, Seat.of(STAND_IN)))

    def close(self) -> None:
        """The guests are told, and the game and their seats are kept for another evening."""
        self.blockSignals(True)
        self._services.preferences.changed.disconnect(self._reseat)
        self.game_server.close()
        self.meetings.follow([])
        self._stop_listening()
        if not self.is_kept:
            self._saved_tables.save(self.game_server.host.game_id, None)

    @staticmethod
    def _has_guests(saved_table: SavedTable) -> bool:
        return any(guest_seat.token for guest_seat in saved_table.guest_seats)

    def _reseat(self) -> None:
        seats = as_they_are_now(self.seats, self._services.preferences.now)
        for number in self.game_server.here:
            self.game_server.host.reseat(number, seats[number])

    def _greet(self, link: Link) -> None:
        self._set_lonely(False)
        self.handler.greet(link)

    def _set_lonely(self, is_lonely: bool) -> None:
        if self._waiting:
            self._waiting.cancel()
        if is_lonely != self.is_lonely:
            self.is_lonely = is_lonely
            self.find_addresses()
            self.changed.emit()

    def _stop_listening(self) -> None:
        self._set_lonely(False)
        if self._listening:
            self._listening.cancel()
        self._listening, self.port = None, 0
        if self._process.network.is_idle:
            self._process.close()

    def _on_status(self, status: Note) -> None:
        if status["status"] == "listening":
            last, self.port = self.port or self._resumed * self._saved_tables.last_port, status["port"]
            self.has_moved |= last not in (0, self.port)
            self._saved_tables.keep_port(self.port)
        else:
            self.failure = status["cause"]
            self._stop_listening()
        self.changed.emit()

    def _news(self) -> object:
        game_server, saved_table = self.game_server, self.game_server.saved_table
        table = None if self.has_begun else self.table
        admission = list(game_server.admission.knocks), saved_table.key, list(saved_table.invited)
        return (
            game_server.lobby_state.presence,
            self.seats,
            saved_table.hints,
            admission,
            table,
            game_server.snapshot(0).rounds,
        )

    def _on_server_changed(self) -> None:
        self.meetings.follow(self.game_server.saved_table.invited)
        if self.has_begun and not self._had_begun:
            self._had_begun = True
            if self.game_server.saved_table.listens:
                self._services.preferences.update(hosted_seats=self.table.kinds)
            self.began.emit()
        if (news := self._news()) != self._told:
            self._told = news
            self.changed.emit()
