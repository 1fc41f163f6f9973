"""Saves who sits where at a table with guests, and their secrets, so that it can go on another day."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import LEVELS
from casino_desktop.host.host import GameStore
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Count, NonEmpty, as_is, check, json_format
from casino_desktop.storage.store import File, FileKind, Store

_MOST_TABLES, _MOST_GAMES = 30, 40
PAIRED = "pairing:"  # begins the `guest_id` of someone who came by a pairing


def new_secret() -> str:
    return secrets.token_hex(16)


@dataclass
class GuestSeat:
    """A seat that is kept for a guest. It is free while it has no token."""

    seat: Count
    token: str = ""
    guest_id: str = ""  # of the guest's own making, or a pairing's
    stand_in: str = ""  # the level that plays for them

    @property
    def pairing(self) -> str:
        """The id of the pairing that the guest came by, or nothing."""
        return self.guest_id.removeprefix(PAIRED) if self.guest_id.startswith(PAIRED) else ""


@dataclass
class SavedTable:
    """The seats, secrets and options of a table with guests."""

    guest_seats: list[GuestSeat]
    key: str = field(default_factory=new_secret)
    started: bool = False
    hints: bool = True
    listens: bool = True  # on the local network
    invited: list[str] = field(default_factory=list)  # the ids of pairings
    games: list[str] = field(default_factory=list)  # the ids of those played at it, in order
    dealt: str = ""  # the game and the round that were last dealt to the guests, as ID/ROUND

    @property
    def taken(self) -> list[GuestSeat]:
        return [each for each in self.guest_seats if each.token]

    def free(self, seat: GuestSeat) -> None:
        """Ends a guest's token and invitation, and changes the link's key."""
        self.invited = [each for each in self.invited if each != seat.pairing]
        seat.token = seat.guest_id = ""
        self.key = new_secret()


class _StoredTable(Struct, rename={"guest_seats": "chairs"}):
    guest_seats: list[GuestSeat]
    key: NonEmpty
    started: bool
    hints: bool
    listens: bool
    invited: list[str]
    games: list[str]
    dealt: str


class _TablesFile(Struct, rename={"tables": "sittings"}):
    port: Annotated[int, Meta(ge=0, lt=2**16)]
    tables: list[_StoredTable]  # the latest last


def _load(stored: _TablesFile) -> _TablesFile:
    stand_ins = {seat.stand_in for table in stored.tables for seat in table.guest_seats}
    check(stand_ins <= {"", *LEVELS}, "stand_in")
    return stored


FORMAT = json_format(_TablesFile, _load, as_is)


class SavedTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "sittings.json", FORMAT, FileKind.GAME)

    @property
    def last_port(self) -> int:
        return self._read().port

    @property
    def is_behind(self) -> bool:
        """Whether the last write of a game, or of its table, has failed."""
        return FileKind.GAME in self._store.unsaved

    def of(self, game_id: str) -> SavedTable | None:
        """Finds a game's table. Its rematches share it, so a token that is ended is ended for them all."""
        found = (table for table in self._read().tables if game_id in table.games)
        return next((SavedTable(**asdict(table)) for table in found), None)

    def save(self, game_id: str, table: SavedTable | None) -> None:
        """Saves a game's table. None makes it a game for this screen alone again."""
        if table and game_id not in table.games:
            # The first game stays, since it may be the file that is served.
            table.games = [*table.games[:1], *table.games[1:][2 - _MOST_GAMES :], game_id]
        own = set(table.games) if table else {game_id}

        def with_table(stored: _TablesFile) -> _TablesFile:
            for other in stored.tables:
                other.games = [game for game in other.games if game not in own]
            tables = [other for other in stored.tables if other.games]
            tables += [_StoredTable(**vars(table))] if table else []
            return _TablesFile(stored.port, tables[-_MOST_TABLES:])

        self._change(with_table)

    def save_port(self, port: int) -> None:
        self._change(lambda stored: _TablesFile(port, stored.tables))

    def _read(self) -> _TablesFile:
        return self._store.load(self._file) or _TablesFile(0, [])

    def _change(self, edit: Callable[[_TablesFile], _TablesFile]) -> None:
        make_together_folder()
        self._store.change(self._file, lambda stored: edit(stored or _TablesFile(0, [])))


@dataclass
class DeferredStore:
    """A `GameStore` that saves nothing until `is_due` has once been true of the game."""

    store: GameStore
    is_due: Callable[[Game], bool]
    is_saving: bool = False

    def save(self, game: Game) -> None:
        self.is_saving |= self.is_due(game)
        if self.is_saving:
            self.store.save(game)

    def finish(self, game: Game, when: datetime) -> None:
        self.store.finish(game, when)
