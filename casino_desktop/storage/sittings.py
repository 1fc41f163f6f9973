"""What lets a game with guests go on another day: who sits where, and their secrets."""

from __future__ import annotations

import contextlib
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from casino_desktop.engine.seats import LEVELS
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Fields, items, json_format, require, typed
from casino_desktop.storage.store import File, Store, Subject

_MOST_GAMES = 30


def new_secret() -> str:
    return secrets.token_hex(16)


def private_folder() -> Path:
    """For keys and tokens. Other users of this computer cannot look inside."""
    folder = data_folder() / "together"
    with contextlib.suppress(OSError):  # the store tells of it when a write fails
        folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


@dataclass
class Chair:
    """A seat that is kept for a guest. It is free while it has no token."""

    seat: int
    token: str = ""
    guest_id: str = ""  # of the guest's own making, or a pairing's
    stand_in: str = ""  # the level that plays for them


@dataclass
class Sitting:
    chairs: list[Chair]
    key: str = field(default_factory=new_secret)
    started: bool = False
    hints: bool = True
    listens: bool = True  # on the local network
    invited: list[str] = field(default_factory=list)  # the ids of pairings


@dataclass
class _Kept:
    port: int = 0
    games: dict[str, Sitting] = field(default_factory=dict)


def _sitting(stored: Any) -> Sitting:
    chairs = [
        Chair(
            typed(chair.get("seat"), int, "seat"),
            *(typed(chair.get(key), str, key) for key in ("token", "guest_id", "stand_in")),
        )
        for chair in items(typed(stored, dict, "games").get("chairs"), dict, "chairs")
    ]
    require(all(chair.stand_in in ("", *LEVELS) for chair in chairs), "stand_in")
    started, hints, listens = (typed(stored.get(key), bool, key) for key in ("started", "hints", "listens"))
    key = typed(stored.get("key"), str, "key")
    require(key, "key")
    return Sitting(chairs, key, started, hints, listens, list(items(stored.get("invited"), str, "invited")))


def _from_fields(stored: Fields) -> _Kept:
    port, games = typed(stored.get("port"), int, "port"), typed(stored.get("games"), dict, "games")
    require(port < 2**16, "port")
    return _Kept(port, {game: _sitting(sitting) for game, sitting in games.items()})


FORMAT = json_format(_from_fields, asdict)


class Sittings:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def last_port(self) -> int:
        return self._read().port

    def of(self, game_id: str) -> Sitting | None:
        return self._read().games.get(game_id)

    def keep(self, game_id: str, sitting: Sitting | None) -> None:
        """With None the game is one for this screen alone again."""

        def with_it(stored: _Kept | None) -> _Kept:
            kept = stored or _Kept()
            games = [(game, other) for game, other in kept.games.items() if game != game_id]
            return _Kept(kept.port, dict([*games, *([(game_id, sitting)] if sitting else [])][-_MOST_GAMES:]))

        self._store.change(self._file(private_folder()), with_it)

    def keep_port(self, port: int) -> None:
        self._store.change(
            self._file(private_folder()), lambda stored: _Kept(port, (stored or _Kept()).games)
        )

    def _read(self) -> _Kept:
        return self._store.load(self._file(data_folder() / "together")) or _Kept()

    def _file(self, folder: Path) -> File[_Kept]:
        return File(folder / "sittings.json", FORMAT, Subject.GAME)
