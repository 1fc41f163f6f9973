"""The people far away whom this copy knows, the servers that it meets them at, and the yes to using those."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import date
from weakref import WeakKeyDictionary

from casino_desktop.engine.seats import clean_name
from casino_desktop.features.together.relay.servers import (
    USUAL,
    Servers,
    overridden,
    parse_mailboxes,
    parse_relay,
)
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Fields, items, json_format, parsed, require, typed
from casino_desktop.storage.store import File, FileKind, Store


@dataclass(frozen=True)
class Pairing:
    id: str
    key: str  # 64 hexadecimal digits, the same at both ends
    end: int  # 0 read out the code, and 1 typed it
    name: str
    portrait: str
    known_as: str  # the name that they have for us
    since: date
    hosts: bool  # whether the last game was at our table


@dataclass(frozen=True)
class _PairingsFile:
    has_agreed: bool = False
    servers: Servers | None = None  # None follows the usual ones, should a release change them
    pairings: tuple[Pairing, ...] = ()


def _pairing(stored: Fields) -> Pairing:
    id_, key, name, portrait, known_as, since = (
        typed(stored.get(each), str, each) for each in ("id", "key", "name", "portrait", "known_as", "since")
    )
    end = typed(stored.get("end"), int, "end")
    require(id_, "id")
    require(re.fullmatch("[0-9a-f]{64}", key), "key")
    require(end in (0, 1), "end")
    day = parsed(date.fromisoformat, "since", since)
    return Pairing(
        id_,
        key,
        end,
        clean_name(name),
        portrait,
        clean_name(known_as),
        day,
        typed(stored.get("hosts"), bool, "hosts"),
    )


def _servers(stored: Fields) -> Servers:
    mailboxes, relay = (
        items(stored.get("mailboxes"), str, "mailboxes"),
        typed(stored.get("relay"), str, "relay"),
    )
    parsed(parse_relay, "relay", relay)
    return Servers(parsed(parse_mailboxes, "mailboxes", " ".join(mailboxes)), relay)


def _from_fields(stored: Fields) -> _PairingsFile:
    servers = stored.get("servers")
    return _PairingsFile(
        typed(stored.get("has_agreed"), bool, "has_agreed"),
        None if servers is None else _servers(typed(servers, dict, "servers")),
        tuple(map(_pairing, items(stored.get("pairings"), dict, "pairings"))),
    )


def _to_fields(kept: _PairingsFile) -> Fields:
    pairings = [asdict(each) | {"since": each.since.isoformat()} for each in kept.pairings]
    return asdict(kept) | {"pairings": pairings}


FORMAT = json_format(_from_fields, _to_fields)
# Changes that the disk has not taken still hold for this run, so that a full disk stops no game.
_unsaved = WeakKeyDictionary[Store, list[Callable[[_PairingsFile], _PairingsFile]]]()


class Pairings:
    """Reads the file each time, so it sees what another copy has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "pairings.json", FORMAT, FileKind.SETTINGS)

    @property
    def known(self) -> tuple[Pairing, ...]:
        """The one last played with comes first."""
        return self._read().pairings

    @property
    def has_agreed(self) -> bool:
        return self._read().has_agreed

    @property
    def chosen_servers(self) -> Servers:
        return self._read().servers or USUAL

    @property
    def servers(self) -> Servers:
        """Those to connect to."""
        return overridden(self.chosen_servers)

    def get(self, pairing_id: str) -> Pairing | None:
        return next((each for each in self.known if each.id == pairing_id), None)

    def agree(self) -> None:
        self._change(lambda kept: replace(kept, has_agreed=True))

    def choose_servers(self, servers: Servers) -> None:
        self._change(lambda kept: replace(kept, servers=None if servers == USUAL else servers))

    def add(self, pairing: Pairing) -> None:
        self._change(lambda kept: replace(kept, pairings=(pairing, *_others(kept, pairing.id))))

    def note_game(self, pairing_id: str, hosts: bool) -> None:
        """They move to the front. One that another copy has removed stays removed."""

        def edit(kept: _PairingsFile) -> _PairingsFile:
            played = (replace(each, hosts=hosts) for each in kept.pairings if each.id == pairing_id)
            return replace(kept, pairings=(*played, *_others(kept, pairing_id)))

        self._change(edit)

    def remove(self, pairing_id: str) -> None:
        self._change(lambda kept: replace(kept, pairings=_others(kept, pairing_id)))

    def _read(self) -> _PairingsFile:
        kept = self._store.load(self._file) or _PairingsFile()
        for edit in _unsaved.get(self._store, ()):
            kept = edit(kept)
        return kept

    def _change(self, edit: Callable[[_PairingsFile], _PairingsFile]) -> None:
        make_together_folder()
        _unsaved.setdefault(self._store, []).append(edit)
        if self._store.change(self._file, lambda stored: edit(stored or _PairingsFile())):
            del _unsaved[self._store]


def _others(kept: _PairingsFile, pairing_id: str) -> tuple[Pairing, ...]:
    return tuple(each for each in kept.pairings if each.id != pairing_id)
