"""What lets a game with guests go on another day: who sits where, and their secrets."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from casino_desktop.engine.seats import LEVELS
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Fields, items, json_format, require, typed
from casino_desktop.storage.store import File, FileKind, Store

_MOST_TABLES, _MOST_GAMES = 30, 40


def new_secret() -> str:
    return secrets.token_hex(16)


@dataclass
class GuestSeat:
    """A seat that is kept for a guest. It is free while it has no token."""

    seat: int
    token: str = ""
    guest_id: str = ""  # of the guest's own making, or a pairing's
    stand_in: str = ""  # the level that plays for them


@dataclass
class SavedTable:
    guest_seats: list[GuestSeat]
    key: str = field(default_factory=new_secret)
    started: bool = False
    hints: bool = True
    listens: bool = True  # on the local network
    invited: list[str] = field(default_factory=list)  # the ids of pairings
    games: list[str] = field(default_factory=list)  # the ids of those played at it, in order
    dealt: str = ""  # the game and the round that were last dealt to the guests, as ID/ROUND


@dataclass
class _TablesFile:
    port: int = 0
    saved_tables: list[SavedTable] = field(default_factory=list)  # the latest last


def _saved_table(stored: Any) -> SavedTable:
    guest_seats = [
        GuestSeat(
            typed(guest_seat.get("seat"), int, "seat"),
            *(typed(guest_seat.get(key), str, key) for key in ("token", "guest_id", "stand_in")),
        )
        for guest_seat in items(stored.get("chairs"), dict, "chairs")
    ]
    require(all(guest_seat.stand_in in ("", *LEVELS) for guest_seat in guest_seats), "stand_in")
    started, hints, listens = (typed(stored.get(key), bool, key) for key in ("started", "hints", "listens"))
    key = typed(stored.get("key"), str, "key")
    require(key, "key")
    invited, games = (list(items(stored.get(name), str, name)) for name in ("invited", "games"))
    return SavedTable(
        guest_seats, key, started, hints, listens, invited, games, typed(stored.get("dealt"), str, "dealt")
    )


def _from_fields(stored: Fields) -> _TablesFile:
    port = typed(stored.get("port"), int, "port")
    require(port < 2**16, "port")
    return _TablesFile(port, list(map(_saved_table, items(stored.get("sittings"), dict, "sittings"))))


def _to_fields(file: _TablesFile) -> Fields:
    tables = [asdict(table) for table in file.saved_tables]
    return {
        "port": file.port,
        "sittings": [{"chairs": table.pop("guest_seats"), **table} for table in tables],
    }


FORMAT = json_format(_from_fields, _to_fields)


class SavedTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "sittings.json", FORMAT, FileKind.GAME)

    @property
    def last_port(self) -> int:
        return self._read().port

    @property
    def is_behind(self) -> bool:
        """Whether the disk lacks something of a game, or of its sitting."""
        return FileKind.GAME in self._store.unsaved

    def of(self, game_id: str) -> SavedTable | None:
        """A game and its rematches share one, so a token that was ended stays ended for all of them."""
        return next(
            (saved_table for saved_table in self._read().saved_tables if game_id in saved_table.games), None
        )

    def save(self, game_id: str, saved_table: SavedTable | None) -> None:
        """With None the game is one for this screen alone again."""
        if saved_table and game_id not in saved_table.games:
            first, later = (
                saved_table.games[:1],
                saved_table.games[1:],
            )  # the first may be the file that is served
            saved_table.games = [*first, *later[2 - _MOST_GAMES :], game_id]
        own = set(saved_table.games) if saved_table else {game_id}

        def with_it(stored: _TablesFile | None) -> _TablesFile:
            kept = stored or _TablesFile()
            for other in kept.saved_tables:
                other.games = [game for game in other.games if game not in own]
            saved_tables = [other for other in kept.saved_tables if other.games] + (
                [saved_table] if saved_table else []
            )
            return _TablesFile(kept.port, saved_tables[-_MOST_TABLES:])

        self._change(with_it)

    def keep_port(self, port: int) -> None:
        self._change(lambda stored: _TablesFile(port, (stored or _TablesFile()).saved_tables))

    def _read(self) -> _TablesFile:
        return self._store.load(self._file) or _TablesFile()

    def _change(self, edit: Callable[[_TablesFile | None], _TablesFile]) -> None:
        make_together_folder()
        self._store.change(self._file, edit)
