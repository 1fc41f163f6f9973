"""What lets a game with guests go on another day: who sits where, and their secrets."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from casino_desktop.engine.seats import LEVELS
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Fields, items, json_format, require, typed
from casino_desktop.storage.store import File, Store, Subject

_MOST_SITTINGS, _MOST_GAMES = 30, 40


def new_secret() -> str:
    return secrets.token_hex(16)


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
    games: list[str] = field(default_factory=list)  # the ids of those played at it, in order
    dealt: str = ""  # the game and the round that were last dealt to the guests, as ID/ROUND


@dataclass
class _Kept:
    port: int = 0
    sittings: list[Sitting] = field(default_factory=list)  # the latest last


def _sitting(stored: Any) -> Sitting:
    chairs = [
        Chair(
            typed(chair.get("seat"), int, "seat"),
            *(typed(chair.get(key), str, key) for key in ("token", "guest_id", "stand_in")),
        )
        for chair in items(stored.get("chairs"), dict, "chairs")
    ]
    require(all(chair.stand_in in ("", *LEVELS) for chair in chairs), "stand_in")
    started, hints, listens = (typed(stored.get(key), bool, key) for key in ("started", "hints", "listens"))
    key = typed(stored.get("key"), str, "key")
    require(key, "key")
    invited, games = (list(items(stored.get(name), str, name)) for name in ("invited", "games"))
    return Sitting(
        chairs, key, started, hints, listens, invited, games, typed(stored.get("dealt"), str, "dealt")
    )


def _from_fields(stored: Fields) -> _Kept:
    port = typed(stored.get("port"), int, "port")
    require(port < 2**16, "port")
    return _Kept(port, list(map(_sitting, items(stored.get("sittings"), dict, "sittings"))))


FORMAT = json_format(_from_fields, asdict)


class Sittings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "sittings.json", FORMAT, Subject.GAME)

    @property
    def last_port(self) -> int:
        return self._read().port

    @property
    def is_behind(self) -> bool:
        """Whether the disk lacks something of a game, or of its sitting."""
        return Subject.GAME in self._store.unsaved

    def of(self, game_id: str) -> Sitting | None:
        """A game and its rematches share one, so a token that was ended stays ended for all of them."""
        return next((sitting for sitting in self._read().sittings if game_id in sitting.games), None)

    def keep(self, game_id: str, sitting: Sitting | None) -> None:
        """With None the game is one for this screen alone again."""
        if sitting and game_id not in sitting.games:
            first, later = sitting.games[:1], sitting.games[1:]  # the first may be the file that is served
            sitting.games = [*first, *later[2 - _MOST_GAMES :], game_id]
        own = set(sitting.games) if sitting else {game_id}

        def with_it(stored: _Kept | None) -> _Kept:
            kept = stored or _Kept()
            for other in kept.sittings:
                other.games = [game for game in other.games if game not in own]
            sittings = [other for other in kept.sittings if other.games] + ([sitting] if sitting else [])
            return _Kept(kept.port, sittings[-_MOST_SITTINGS:])

        self._change(with_it)

    def keep_port(self, port: int) -> None:
        self._change(lambda stored: _Kept(port, (stored or _Kept()).sittings))

    def _read(self) -> _Kept:
        return self._store.load(self._file) or _Kept()

    def _change(self, edit: Callable[[_Kept | None], _Kept]) -> None:
        make_together_folder()
        self._store.change(self._file, edit)
