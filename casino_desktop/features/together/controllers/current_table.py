"""Decides which table with guests this copy hosts or has joined. The network loads only when one opens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.features.setup.guest_seats import is_a_guests
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.guest_table import GuestTable
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.household.services import Services
from casino_desktop.household.settings import GUEST, HERE

if TYPE_CHECKING:
    from casino_desktop.features.play.controllers.games import Games
    from casino_desktop.features.together.controllers.hosting import Hosting
    from casino_desktop.features.together.controllers.joining import Joining
    from casino_desktop.features.together.network.addresses import TableLink


class CurrentTable(QObject):
    """The one table that this copy is at, if any. Opening another closes it."""

    replacing = Signal()  # the game in progress, with one that is hosted
    opened = Signal()
    closing = Signal()
    closed = Signal()
    changed = Signal()

    def __init__(self, services: Services, games: Callable[[], Games], parent: QObject) -> None:
        super().__init__(parent)
        self.hosting: Hosting | None = None
        self.joining: Joining | None = None
        self.rejoin_file, self.saved_tables = RejoinFile(services.store), SavedTables(services.store)
        self._services, self._preferences, self._games = services, services.preferences, games

    @property
    def either(self) -> Hosting | Joining | None:
        return self.hosting or self.joining

    @property
    def is_hosting_a_game(self) -> bool:
        """Whether this copy hosts a table whose game has not been won."""
        return self.hosting is not None and self.hosting.game_server.snapshot(0).winner is None

    def has_guests(self, game_id: str) -> bool:
        return self.saved_tables.of(game_id) is not None

    def saved_table_of(self, game: Game) -> SavedTable | None:
        """Finds the guests' seats of a game still to be won. A series' next game has those of the last."""
        people = people_among(game.record.seats)
        saved = self.saved_tables.of(game.record.id) if game.winner is None else None
        if saved is None and game.winner is None and game.series.winners and not game.move_count:
            saved = self.saved_tables.of(f"{(int(game.record.id, 16) - 1) % 2**128:032x}")
        if saved is None or any(each.seat not in people for each in saved.guest_seats):
            return None
        # `--serve` offers the seats of the house too. One that no guest took is played here again.
        seats = game.record.seats
        saved.guest_seats = [each for each in saved.guest_seats if each.token or not seats[each.seat].person]
        return saved if saved.guest_seats else None

    def latest_to_host(self, game: Game, file: Path) -> Game | None:
        """Finds how far a file's game has come, if it has guests, so that an old copy takes no move back."""
        if self.saved_table_of(game) is None:
            return None
        from casino_desktop.features.together.server.served_file import latest_state

        latest = latest_state(game, file, self._services.library, self.saved_tables)
        return latest if self.saved_table_of(latest) else None

    def host_new(self, pairing: str = "") -> None:
        """Hosts a new game: for two with a pairing far away, or else the usual one on the local network."""
        table = GuestTable.usual(self._preferences.now, (HERE, GUEST) if pairing else ())
        guest_seats = [GuestSeat(number) for number, seat in enumerate(table.seats) if is_a_guests(seat)]
        saved = SavedTable(guest_seats, listens=not pairing, invited=[pairing] if pairing else [])
        self._host(table.new_game(), saved, resumed=False)

    def host_again(self, game: Game) -> bool:
        """Hosts a game again with its link and its guests. Returns False if it had none."""
        if saved := self.saved_table_of(game):
            self._host(game, saved)
        return saved is not None

    def host_for(self, pairing: str) -> None:
        """Hosts the game in progress again if this pairing was invited to it, or else a new one."""
        game = self._services.game_to_continue()
        if game and (saved := self.saved_table_of(game)) and pairing in saved.invited:
            self._host(game, saved)
        else:
            self.host_new(pairing)

    def host_same_guests(self) -> None:
        """Hosts a new game with the same link and tokens, and holds its deal until the seats are settled."""
        if self.hosting:
            table, old = self.hosting.table, self.hosting.saved_table
            rules = self._preferences.rematch_rules(Rules.parse(table.rules)).spelled_out()
            seats = [replace(each, stand_in="") for each in old.guest_seats]
            saved = SavedTable(seats, old.key, hints=old.hints, listens=old.listens, invited=[*old.invited])
            self._host(replace(table, rules=rules).new_game(), saved, held=True)

    def join_link(self, link: TableLink, own: Seat) -> None:
        """Joins a table on the local network. At the last one joined, the guest keeps their id."""
        info, last = RejoinInfo(address=link.address, key=link.key), self.rejoin_file.last
        if last and (last.address == link.address or (link.key and last.key == link.key)):
            info.id = last.id
        self.join(info, own)

    def join_pairing(self, pairing: str) -> None:
        # The host knows them by the pairing, so an old token could only be in the way.
        self.join(RejoinInfo(pairing=pairing), self._preferences.now.person.seat)

    def rejoin(self) -> None:
        if (last := self.rejoin_file.last) and last.pairing:
            self.join_pairing(last.pairing)
        elif last:
            self.join(last, self._preferences.now.person.seat)

    def join(self, info: RejoinInfo, own: Seat) -> None:
        from casino_desktop.features.together.controllers.joining import Joining

        self.make_room()
        self.joining = Joining(self._services, info, own)
        self.joining.changed.connect(self.changed)
        self.joining.changed.connect(self._follow_the_host, Qt.ConnectionType.QueuedConnection)
        self.opened.emit()

    def forget_pairing(self, pairing: str) -> None:
        if table := self.either:
            table.meetings.forget(pairing)

    def forget_seat(self) -> None:
        """Leaves the joined table for good, so that the home no longer offers to rejoin it."""
        self.rejoin_file.save(None)
        self.close()

    def close(self) -> None:
        if self.either:
            self.closing.emit()
            self.leave()

    def leave(self) -> None:
        """Closes the table without `closing`, for when its last page is going already."""
        if table := self.either:
            self.hosting = self.joining = None
            table.close()
            self.closed.emit()
            self.changed.emit()

    def make_room(self) -> None:
        """Closes the table for another game. A series put aside between games keeps its guests."""
        self.close()
        game = self._services.game_to_continue()
        if game and (saved := self.saved_table_of(game)):
            self.saved_tables.save(game.record.id, saved)

    def _host(self, game: Game, saved: SavedTable, resumed: bool = True, held: bool = False) -> None:
        from casino_desktop.features.together.controllers.hosting import Hosting

        self.make_room()
        self.replacing.emit()
        # With no settings on the disk, the next launch would take the guests for people of the house.
        self._preferences.update(lessons_offered=True)
        self.hosting = Hosting(self._services, self._games(), game, saved, resumed, held)
        self.hosting.changed.connect(self.changed)
        self.opened.emit()

    def _follow_the_host(self) -> None:
        """Joins anew when the host has begun another game, in which this guest has a seat."""
        if (joining := self.joining) and joining.table.is_replaced:
            self.join(joining.rejoin_info, joining.own)
