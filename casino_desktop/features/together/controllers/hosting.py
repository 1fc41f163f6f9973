"""This copy as the host of a table with guests, from the invitation until the table closes."""

import os
import socket
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Timer
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.games import Games
from casino_desktop.features.setup.guest_seats import arrived, has_arrived, is_a_guests, open_seat
from casino_desktop.features.together.controllers.far_away import Meetings
from casino_desktop.features.together.guest_table import GuestTable
from casino_desktop.features.together.network.addresses import TableLink, ports_to_try
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.network.public_url import parse_public_url
from casino_desktop.features.together.server.game_server import STAND_IN
from casino_desktop.features.together.server.saved_tables import DeferredStore, GuestSeat, SavedTable
from casino_desktop.features.together.server.stay_awake import StayAwake
from casino_desktop.features.together.server.table_server import TableServer
from casino_desktop.host.snapshot import Presence
from casino_desktop.household.next_game import refreshed_seats
from casino_desktop.household.services import Services
from casino_desktop.household.settings import Settings
from casino_desktop.text.words import seat_names

LONELY_SECONDS = 45


def public_url_of(settings: Settings) -> str:
    """The HTTPS address in front of the table. One that was spoiled in the file counts as none."""
    try:
        return parse_public_url(settings.public_url)
    except ValueError:
        return ""


class Hosting(QObject):
    changed = Signal()  # in who is there, or in how the table is reached. Moves do not count.

    def __init__(
        self, services: Services, games: Games, game: Game, saved_table: SavedTable, resumed: bool, held: bool
    ) -> None:
        """A table that is `held` deals no cards until the first `hold` has ended."""
        super().__init__()
        self.saved_table, self._preferences = saved_table, services.preferences
        self.is_lonely = False  # the link has long been shown, and nobody has so much as connected
        self._process, self._lonely = NetworkProcess(services.clock), Timer(services.clock)
        # A new game is saved only from its first guest on, so a table that nobody comes to puts none aside.
        self._store = DeferredStore(services.saver, lambda _: bool(saved_table.taken), resumed)
        network, address = self._process.network, os.environ.get("CASINO_DESKTOP_LISTEN", "")
        public_url = public_url_of(self._preferences.now)
        self.server = server = TableServer(network, services.store, services.clock, address, public_url)
        self.awake = StayAwake(services.clock, screen=True)
        self._expected_port = ports_to_try(server.saved_tables.last_port)[0]
        self._have_come: set[str] = set()  # the tokens of all who have been here since the table opened
        server.on_status, server.on_connected = self._on_status, lambda: self._set_lonely(False)
        self.game_server = server.open(
            game,
            saved_table,
            computers=games.computers,
            coach=games.coach,
            store=self._store,
            library=services.library,
            resumed=resumed,
            has_window=True,
            held=held,
            rematch_rules=self._preferences.rematch_rules,
        )
        self.meetings = Meetings(
            network, services.store, hosting=True, on_link=server.handler.greet, on_changed=self.changed.emit
        )
        self._had_begun, self._last_summary = self.has_begun, self._summary()
        self.game_server.subscribe(self._on_game_changed)
        self._preferences.changed.connect(self._on_settings)
        self._reseat()
        self.meetings.follow(saved_table.invited)
        if saved_table.listens:
            self.listen()

    @property
    def has_begun(self) -> bool:
        return self.saved_table.started

    @property
    def is_saved(self) -> bool:
        """Whether its game has become the game in progress, which happens when the first guest arrives."""
        return self._store.is_saving

    @property
    def is_everyone_here(self) -> bool:
        return not {Presence.AWAY, Presence.FREE} & set(self.game_server.lobby_state.presence)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game_server.snapshot(0).seats

    @property
    def link(self) -> TableLink | None:
        return self.server.link

    @property
    def public_link(self) -> TableLink | None:
        return self.server.public_link

    @property
    def has_left_the_proxy(self) -> bool:
        """Whether the table has another port than the one that its HTTPS address was set up for."""
        return self.public_link is not None and self._expected_port not in (0, self.server.port)

    @property
    def guests(self) -> list[str]:
        """The names of those whom closing the table would put out. A phone that has locked still counts."""
        server, names = self.game_server, seat_names(self.seats)
        is_over = server.snapshot(0).winner is not None
        may_return = set() if is_over else self._have_come
        seats = [
            each for each in self.saved_table.taken if each.seat in server.seated or each.token in may_return
        ]
        return [names[each.seat] for each in seats]

    @property
    def awaited(self) -> dict[int, str]:
        """The pairings that are invited and have not come, by the free seat that each will get."""
        free = [each.seat for each in self.saved_table.guest_seats if not each.token]
        return dict(zip(free, self._yet_to_come(self.saved_table.guest_seats), strict=False))

    @property
    def table(self) -> GuestTable:
        """The seats and the rules, in the form that `change_table` takes."""
        snapshot, seats = self.game_server.snapshot(0), list(self.seats)
        for each in self.saved_table.guest_seats:
            seats[each.seat] = arrived(seats[each.seat], each.seat) if each.token else open_seat(seats)
        rules, best_of = snapshot.view.rules.spelled_out(), snapshot.series.best_of
        return GuestTable(rules, tuple(seats), best_of, snapshot.head_start, snapshot.plays_open)

    def expected_at(self, seat: int) -> str:
        """The pairing that a seat waits for, whether they have had it before or not."""
        away = [each for each in self.saved_table.guest_seats if each.seat not in self.game_server.seated]
        return self.awaited.get(seat) or next((each.pairing for each in away if each.seat == seat), "")

    def is_reached_by(self, link: TableLink) -> bool:
        """Whether a link, or an address with no key, leads to this very table."""
        name = socket.gethostname().lower()
        hosts = {*self.server.addresses, "127.0.0.1", "localhost", name, f"{name}.local"}
        is_here = link.host.lower() in hosts and link.port == self.server.port
        return is_here or link.key == self.saved_table.key or link.address == self.server.public_url

    def listen(self) -> None:
        """Opens the table to the local network. Call it again after a failure, or to find a new network."""
        if self.server.listen():
            self._lonely.start(LONELY_SECONDS, lambda: self._set_lonely(True))
        if not self.saved_table.listens:
            self.saved_table.listens = True
            self.game_server.publish()
        self.changed.emit()

    def show_address(self, address: str) -> None:
        """Chooses which of this computer's addresses the link names."""
        self.server.addresses.sort(key=lambda other: other != address)
        self.changed.emit()

    def invite(self, pairing: str) -> None:
        if pairing not in self.saved_table.invited:
            self.saved_table.invited.append(pairing)
            self.game_server.publish()

    def withdraw(self, pairing: str) -> None:
        self.saved_table.invited = [other for other in self.saved_table.invited if other != pairing]
        self.game_server.publish()

    def hold(self) -> QObject:
        """Keeps the cards from being dealt for as long as the returned object lives."""
        hold = QObject()
        self.game_server.hold(True)
        hold.destroyed.connect(lambda: self.game_server.hold(False))
        return hold

    def change_table(self, wanted: GuestTable) -> None:
        """Changes the seats or the rules before the deal, unless a guest who has come would have no seat."""
        now, saved_table = self.table.seats, self.saved_table
        table = wanted.with_guests([seat for seat in now if has_arrived(seat)])
        if table is None or self.has_begun:
            return
        taken = {now[each.seat].person: each for each in saved_table.taken}
        guest_seats = [
            replace(taken.get(seat.person) or GuestSeat(number), seat=number)
            for number, seat in enumerate(table.seats)
            if is_a_guests(seat)
        ]
        without_a_seat = self._yet_to_come(guest_seats)[len(guest_seats) - len(taken) :]
        saved_table.invited = [each for each in saved_table.invited if each not in without_a_seat]
        record = replace(table.new_game().record, id=self.game_server.host.game_id)
        self.game_server.replace_game(Game(record), guest_seats)

    def resize(self, count: int) -> None:
        if table := self.table.resized(count):
            self.change_table(table)

    def give_to_computer(self, seat: int) -> None:
        if self.has_begun:
            self.game_server.hand_over(seat)
        else:
            self.change_table(self.table.with_seat(seat, Seat.of(STAND_IN)))

    def give_to_phone(self, seat: int) -> None:
        """Frees a seat at this screen, for its player to take from a phone. The head start stays."""
        table = self.table
        self.change_table(replace(table.with_seat(seat, open_seat(table.seats)), head_start=table.head_start))

    def remove_guest(self, token: str) -> None:
        for seat in [each.seat for each in self.saved_table.guest_seats if each.token == token]:
            self.game_server.remove(seat)

    def close(self) -> None:
        """Closes the table and tells the guests. The game and their seats stay saved for another day."""
        self.blockSignals(True)
        self._preferences.changed.disconnect(self._on_settings)
        self.awake.close()
        self.game_server.close()
        self.meetings.follow([])
        self.server.stop_listening()
        self._on_status()

    def _yet_to_come(self, guest_seats: list[GuestSeat]) -> list[str]:
        seated = {each.pairing for each in guest_seats}
        return [pairing for pairing in self.saved_table.invited if pairing not in seated]

    def _on_settings(self, before: Settings, after: Settings) -> None:
        self._reseat()
        if before.public_url != after.public_url:
            self._expected_port = self.server.port or self._expected_port
            self.server.set_public_url(public_url_of(after))
            self.changed.emit()

    def _reseat(self) -> None:
        seats = refreshed_seats(self.seats, self._preferences.now)
        for number in self.game_server.here:
            self.game_server.host.reseat(number, seats[number])

    def _set_lonely(self, is_lonely: bool) -> None:
        self._lonely.cancel()
        if is_lonely != self.is_lonely:
            self.is_lonely = is_lonely
            self.server.find_addresses()
            self.changed.emit()

    def _on_status(self) -> None:
        if not self.server.port:
            self._set_lonely(False)
            if self._process.network.is_idle:
                self._process.close()
        self.changed.emit()

    def _summary(self) -> object:
        """All that `changed` reports, for comparing with the last time."""
        server, saved_table = self.game_server, self.saved_table
        knocks = [(each, each.wanted_seat) for each in server.admission.knocks]
        admission = knocks, saved_table.key, list(saved_table.invited), server.plain_seats
        table, rounds = None if self.has_begun else self.table, server.snapshot(0).rounds
        return server.lobby_state.presence, self.seats, saved_table.hints, admission, table, rounds

    def _on_game_changed(self) -> None:
        seated = self.game_server.seated
        self._have_come |= {each.token for each in self.saved_table.taken if each.seat in seated}
        self.awake.follow(bool(seated))
        self.meetings.follow(self.saved_table.invited)
        if self.has_begun and not self._had_begun:
            self._had_begun = True
            if self.saved_table.listens:
                self._preferences.update(hosted_seats=self.table.kinds)
        if (summary := self._summary()) != self._last_summary:
            self._last_summary = summary
            self.changed.emit()
