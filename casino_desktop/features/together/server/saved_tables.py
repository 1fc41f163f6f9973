"""Saves who sits where at a table with guests, and their secrets, so that it can go on another day."""

import hmac
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import LEVELS
from casino_desktop.features.together.server.secret_files import SecretFiles
from casino_desktop.host.host import GameStore
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Count, NonEmpty, as_is, check, json_format
from casino_desktop.storage.store import File, FileKind, Store, lock

_MOST_NAMED = 40  # games that a table or a pairing lists. The earlier ones still find their table.
PAIRED = "pairing:"  # begins the `guest_id` of someone who came by a pairing


def new_secret() -> str:
    return secrets.token_hex(16)


def matches(given: str, secret: str) -> bool:
    """Compares a text with a secret in constant time. Nothing matches an empty secret."""
    encoded = given.encode(errors="replace"), secret.encode(errors="replace")
    return bool(secret) and hmac.compare_digest(*encoded)


@dataclass
class GuestSeat:
    """A seat that is kept for a guest. It is free while it has no token."""

    seat: Count
    token: str = ""
    guest_id: str = ""  # of the guest's own making, or a pairing's
    stand_in: str = ""  # the level that plays for them
    is_bot: bool = False  # neither the app nor the phone's page
    came_plain: bool = False  # by the plain protocol, so that the key or the token could be overheard

    def vacate(self) -> None:
        """Ends the guest's token."""
        self.token = self.guest_id = ""
        self.is_bot = self.came_plain = False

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
    games: list[str] = field(default_factory=list)  # the ids of the first and the latest played at it
    dealt: str = ""  # the game and the round that were last dealt to the guests, as ID/ROUND
    id: str = field(default_factory=new_secret, compare=False)

    @property
    def taken(self) -> list[GuestSeat]:
        return [each for each in self.guest_seats if each.token]

    def free(self, seat: GuestSeat) -> None:
        """Ends a guest's token and invitation, and changes the link's key."""
        self.invited = [each for each in self.invited if each != seat.pairing]
        seat.vacate()
        self.key = new_secret()


class _StoredTable(Struct, rename={"guest_seats": "chairs"}, omit_defaults=True):
    guest_seats: list[GuestSeat]
    key: NonEmpty
    started: bool
    hints: bool
    listens: bool
    invited: list[str]
    games: list[str]
    dealt: str
    id: str = ""  # none in `sittings.json`


class _TablesFile(Struct, rename={"tables": "sittings"}):
    port: Annotated[int, Meta(ge=0, lt=2**16)]
    tables: list[_StoredTable]  # from before each had a file of its own


class _GameFile(Struct):
    table: NonEmpty
    played_here: bool = False  # the host has taken the game from its guests


class _PairingFile(Struct):
    games: list[str]  # that they were invited to, the latest last


def _load_table(stored: _StoredTable) -> _StoredTable:
    check({seat.stand_in for seat in stored.guest_seats} <= {"", *LEVELS}, "stand_in")
    return stored


def _load(stored: _TablesFile) -> _TablesFile:
    return _TablesFile(stored.port, [_load_table(table) for table in stored.tables])


FORMAT = json_format(_TablesFile, _load, as_is)
_TABLE = json_format(_StoredTable, _load_table, as_is)
_GAME = json_format(_GameFile, as_is, as_is)
_PAIRING = json_format(_PairingFile, as_is, as_is)


class SavedTables:
    """Every table that was hosted here. Each has a file, and so has each game, which names its table.

    A table in `sittings.json` is read from there until it is next saved.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "sittings.json", FORMAT, FileKind.GAME)
        self._tables = SecretFiles(store, "tables", _TABLE)
        self._games = SecretFiles(store, "games", _GAME)
        self._pairings = SecretFiles(store, "invited", _PAIRING)

    @property
    def last_port(self) -> int:
        return self._read().port

    @property
    def is_behind(self) -> bool:
        """Whether the last write of a game, or of its table, has failed."""
        return FileKind.GAME in self._store.unsaved

    def of(self, game_id: str) -> SavedTable | None:
        """Finds a game's table. Its rematches share it, so a token that is ended is ended for them all."""
        return None if self.is_played_here(game_id) else self.last_of(game_id)

    def last_of(self, game_id: str) -> SavedTable | None:
        """Finds the table that a game was last hosted at, even if it has been taken from its guests."""
        old, game = self._old_tables.get(game_id), self._games.get(game_id)
        table_id = game.table if game else old.id if old else ""
        stored = (self._tables.get(table_id) or self._old_tables.get(table_id)) if table_id else None
        return SavedTable(**deepcopy(asdict(stored))) if stored else None

    def is_played_here(self, game_id: str) -> bool:
        game = self._games.get(game_id)
        return game is not None and game.played_here

    def games_with(self, pairing: str) -> list[str]:
        """The ids of the games that a pairing was last invited to, the latest first."""
        old = [game for game, table in self._old_tables.items() if pairing in table.invited]
        return [*old, *self._invitations(pairing)][::-1]

    def save(self, game_id: str, table: SavedTable) -> None:
        if game_id not in table.games:
            # The first game stays, since it may be the file that is served.
            table.games = [*table.games[:1], *table.games[1:][2 - _MOST_NAMED :], game_id]
        self._tables.put(table.id, _StoredTable(**vars(table)))
        if self._games.get(game_id) != _GameFile(table.id):
            self._games.put(game_id, _GameFile(table.id))
        for pairing in table.invited:
            if game_id not in (games := self._invitations(pairing)):
                self._pairings.put(pairing, _PairingFile([*games[1 - _MOST_NAMED :], game_id]))

    def note_played_here(self, game_id: str, table: SavedTable) -> None:
        """Makes it a game for this screen alone."""
        self._games.put(game_id, _GameFile(table.id, played_here=True))

    def discard(self, table: SavedTable) -> None:
        """Deletes a table that nobody came to."""
        for game_id in table.games:
            self._games.remove(game_id)
            for pairing in table.invited:
                games = [other for other in self._invitations(pairing) if other != game_id]
                self._pairings.put(pairing, _PairingFile(games))
        self._tables.remove(table.id)

    def claim(self, table: SavedTable) -> ExitStack:
        """Keeps other copies from a table until the result is closed. Raises `Busy` if one has it."""
        make_together_folder()
        path = self._tables.path(table.id)
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
        return lock(path)

    def save_port(self, port: int) -> None:
        make_together_folder()
        self._store.change(self._file, lambda stored: _TablesFile(port, stored.tables if stored else []))

    @cached_property
    def _old_tables(self) -> dict[str, _StoredTable]:
        """The tables of `sittings.json` by game. Each goes by the id of its first."""
        tables = [replace(table, id=table.games[0]) for table in self._read().tables if table.games]
        by_game = {game: table for table in tables for game in table.games}
        for table in tables:
            # The next game of a series was not listed until it was dealt. Its id is one higher.
            with suppress(ValueError):
                by_game.setdefault(f"{(int(table.games[-1], 16) + 1) % 2**128:032x}", table)
        return by_game

    def _invitations(self, pairing: str) -> list[str]:
        stored = self._pairings.get(pairing)
        return stored.games if stored else []

    def _read(self) -> _TablesFile:
        return self._store.load(self._file) or _TablesFile(0, [])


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
