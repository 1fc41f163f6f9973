"""Decides which table with guests this copy hosts or has joined. The network loads only when one opens."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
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
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.services import Services
from casino_desktop.household.settings import GUEST, HERE
from casino_desktop.storage.store import Busy

if TYPE_CHECKING:
    from casino_desktop.features.play.controllers.games import Games
    from casino_desktop.features.together.client.joined_games import JoinedGame, JoinedGames
    from casino_desktop.features.together.controllers.hosting import Hosting
    from casino_desktop.features.together.controllers.joining import Joining
    from casino_desktop.features.together.controllers.messenger import Messenger
    from casino_desktop.features.together.network.addresses import TableLink


class CurrentTable(QObject):
    """The one table that this copy is at, if any. Opening another closes it, but asks if it has guests."""

    replacing = Signal()  # the game in progress, with one that is hosted
    opened = Signal()
    close_asked = Signal(object)  # with what to do after a yes, and after `close`
    closing = Signal()
    closed = Signal()
    changed = Signal()
    hosted_elsewhere = Signal()  # a game was asked for whose table another running copy has open

    def __init__(self, services: Services, games: Callable[[], Games], parent: QObject) -> None:
        super().__init__(parent)
        self.hosting: Hosting | None = None
        self.joining: Joining | None = None
        self.rejoin_file, self.saved_tables = RejoinFile(services.store), SavedTables(services.store)
        self._services, self._preferences, self._games = services, services.preferences, games
        self._claim = ExitStack()
        self._messenger: Messenger | None = None

    @cached_property
    def joined_games(self) -> JoinedGames:
        from casino_desktop.features.together.client.joined_games import JoinedGames

        return JoinedGames(self._services)

    @property
    def either(self) -> Hosting | Joining | None:
        return self.hosting or self.joining

    @property
    def is_hosting_a_game(self) -> bool:
        """Whether this copy hosts a table whose game has not been won."""
        return self.hosting is not None and self.hosting.game_server.snapshot(0).winner is None

    def has_guests(self, game_id: str) -> bool:
        """Whether an unfinished branch of a game has guests."""
        branches = self._services.library.branches(game_id) if self.saved_tables.of(game_id) else []
        return any(
            each.state is GameState.UNFINISHED and self._table_of(game_id, each.seats) for each in branches
        )

    def is_hosting(self, game_id: str) -> bool:
        """Whether the open table is at a game, or has it next in its series."""
        hosting = self.hosting
        return hosting is not None and game_id in (
            hosting.game_server.host.game_id,
            *hosting.saved_table.games[-1:],
        )

    def is_hosted_elsewhere(self, game_id: str) -> bool:
        """Whether another running copy has a game's table open."""
        table = self.saved_tables.of(game_id)
        if table and not (self.hosting and self.hosting.saved_table.id == table.id):
            try:
                self.saved_tables.claim(table).close()
            except Busy:
                return True
        return False

    def is_own(self, link: TableLink) -> bool:
        return self.hosting is not None and self.hosting.is_reached_by(link)

    def before_closing(self, then: Callable[[], object]) -> None:
        """Calls `then`, which will close the table, or first has the host asked if it has guests."""
        if self.hosting and self.hosting.guests:
            self.close_asked.emit(then)
        else:
            then()

    def latest_to_host(self, game: Game, file: Path | None) -> Game | None:
        """Finds how far a file's game has come, if it has guests, so that an old copy takes no move back."""
        library, game_id = self._services.library, game.record.id
        if not self.saved_tables.of(game_id) or (game.winner is not None and not game.is_between_games):
            return None
        from casino_desktop.features.together.server.served_file import latest_state

        latest = latest_state(game, file, library, self.saved_tables)
        if latest.winner is not None and game.winner is None:
            # A branch may go on after another has ended, and it has the same cards.
            going_on = [each for each in library.branches(game_id) if each.state is GameState.UNFINISHED]
            latest = game if going_on else latest
        elif latest.winner is not None and latest.is_between_games and self.has_guests(latest.next_id):
            latest = self._services.game(latest.next_id)
        return latest if self._table_for(latest) else None

    def unfinished_with(self, pairing: str) -> GameEntry | None:
        """The latest unfinished game with someone far away, at this table or at theirs."""
        library, entries = self._services.library, list[GameEntry]()
        for game_id in [*self.saved_tables.games_with(pairing), *self.joined_games.open_with(pairing)]:
            entry = library.entry(game_id)
            if entry and entry.counts and not entry.is_deleted and self._goes_on_with(entry, pairing):
                entries.append(entry)
        return max(entries, key=lambda entry: entry.when, default=None)

    def host_new(self, pairing: str = "") -> None:
        """Hosts a new game: for two with a pairing far away, or else the usual one on the local network."""
        table = GuestTable.usual(self._preferences.now, (HERE, GUEST) if pairing else ())
        guest_seats = [GuestSeat(number) for number, seat in enumerate(table.seats) if is_a_guests(seat)]
        saved = SavedTable(guest_seats, listens=not pairing, invited=[pairing] if pairing else [])
        self.before_closing(lambda: self._host(table.new_game(), saved, resumed=False))

    def host_again(self, game: Game) -> bool:
        """Hosts a game again with its link and its guests. Returns False if it had none."""
        if self.is_hosting(game.record.id):
            self.opened.emit()
            return True
        if saved := self._table_for(game):
            self.before_closing(lambda: self._host(game, saved))
        return saved is not None

    def take_from_guests(self, game: Game, play: Callable[[Game], object]) -> None:
        """Tells a game's guests that it goes on at this screen alone, and has `play` begin that."""
        if self.is_hosting(game.record.id):
            self._take_from_guests(game, play)
        else:
            self.before_closing(lambda: self._take_from_guests(game, play))

    def _take_from_guests(self, game: Game, play: Callable[[Game], object]) -> None:
        from casino_desktop.features.together.controllers.messenger import Messenger
        from casino_desktop.features.together.server.past_games import PastGames

        game_id, saved = game.record.id, self._table_for(game)
        if self.is_hosted_elsewhere(game_id):
            self.hosted_elsewhere.emit()
            return
        seated = self.hosting.game_server.seated if self.hosting and self.is_hosting(game_id) else {}
        absent = [each for each in saved.taken if each.seat not in seated] if saved else []
        while seated:
            seated.popitem()[1].tell_played_here(game_id)
        self.close()
        if saved:
            PastGames(self._services.store, self._services.library).tell_later(game_id, absent)
            self.saved_tables.note_played_here(game_id, saved)
        play(game)
        if absent:
            self._messenger = Messenger(self._services, game_id, self.saved_tables.last_port)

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
        """Goes back to the table that was last joined. Whoever has the seat becomes the person playing."""
        if (last := self.rejoin_file.last) is None:
            return
        if last.person != self._preferences.now.person.id:
            self._services.people.choose(last.person)
        if last.pairing:
            self.join_pairing(last.pairing)
        else:
            self.join(last, self._preferences.now.person.seat)

    def rejoin_game(self, entry: GameEntry, joined: JoinedGame) -> None:
        """Goes back to a game at another table, as the person who began it."""
        info, people = joined.rejoin_info, self._preferences.now.everyone
        own = next((each for each in people if each.id == joined.person), self._preferences.now.person).seat
        if self.joining and self.joining.table.id_at_host == entry.id and not self.joining.table.refusal:
            self.opened.emit()
        else:
            own = replace(own, name=own.name or entry.seats[joined.seat].name)
            self.join(RejoinInfo(pairing=info.pairing) if info.pairing else info, own)

    def join(self, info: RejoinInfo, own: Seat) -> None:
        self.before_closing(lambda: self._join(info, own))

    def _join(self, info: RejoinInfo, own: Seat) -> None:
        from casino_desktop.features.together.controllers.joining import Joining

        self.close()
        self.joining = Joining(self._services, replace(info, person=own.person), own)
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

    def give_up_seat(self) -> None:
        """Leaves the joined table, and frees the seat for someone else."""
        if self.joining:
            self.joining.give_up_seat()
        self.close()

    def close(self) -> None:
        if self._messenger:
            self._messenger.close()
            self._messenger = None
        if self.either:
            self.closing.emit()
            self.leave()

    def leave(self) -> None:
        """Closes the table without `closing`, for when its last page is going already."""
        if table := self.either:
            unused = self.hosting.saved_table if self.hosting and not self.hosting.is_saved else None
            self.hosting = self.joining = None
            table.close()
            self._claim.close()
            if unused:
                self.saved_tables.discard(unused)
            self.closed.emit()
            self.changed.emit()

    def _table_for(self, game: Game) -> SavedTable | None:
        return self._table_of(game.record.id, game.record.seats) if game.winner is None else None

    def _table_of(self, game_id: str, seats: Sequence[Seat]) -> SavedTable | None:
        saved = self.saved_tables.of(game_id)
        if saved is None or any(each.seat not in people_among(seats) for each in saved.guest_seats):
            return None
        # `--serve` offers the seats of the house too. One that no guest took is played here again.
        saved.guest_seats = [each for each in saved.guest_seats if each.token or not seats[each.seat].person]
        return saved if saved.guest_seats else None

    def _goes_on_with(self, entry: GameEntry, pairing: str) -> bool:
        saved = self._table_of(entry.id, entry.seats) if entry.state is GameState.UNFINISHED else None
        return pairing in saved.invited if saved else entry.state is GameState.AWAY

    def _host(self, game: Game, saved: SavedTable, resumed: bool = True, held: bool = False) -> None:
        from casino_desktop.features.together.controllers.hosting import Hosting

        if self.is_hosted_elsewhere(game.record.id):
            self.hosted_elsewhere.emit()
            return
        self.close()
        self._claim = self.saved_tables.claim(saved)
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
