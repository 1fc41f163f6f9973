"""Saves the faraway homes that this copy knows, the servers to meet at, and the consent to use them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated
from weakref import WeakKeyDictionary

from msgspec import Meta

from casino_desktop.engine.seats import clean_name
from casino_desktop.features.together.relay.servers import USUAL, Servers, parse_mailboxes, parse_relays
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import NonEmpty, as_is, json_format, parsed
from casino_desktop.storage.store import File, FileKind, Store

# It used to follow the usual mailbox, so whoever changed only the relay has it stored without choosing it.
_ONCE_USUAL = "ws://relay.magic-wormhole.io:4000/v1"


@dataclass(frozen=True)
class Pairing:
    """A faraway home that has exchanged a code with this one."""

    id: NonEmpty
    key: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]  # the same at both ends
    end: Annotated[int, Meta(ge=0, le=1)]  # 0 read out the code, and 1 typed it
    name: str
    portrait: str
    known_as: str  # the name that they have for us
    since: date
    hosts: bool  # whether the last game was at our table


@dataclass(frozen=True)
class _StoredServers:
    mailboxes: tuple[str, ...]
    relay: str  # every relay, with spaces between


@dataclass(frozen=True)
class _PairingsFile:
    has_agreed: bool
    servers: _StoredServers | None  # None follows the usual ones, should a release change them
    pairings: tuple[Pairing, ...]


def _load(stored: _PairingsFile) -> _PairingsFile:
    servers, known = stored.servers and _to_store(_from_store(stored.servers)), stored.pairings
    clean = (replace(one, name=clean_name(one.name), known_as=clean_name(one.known_as)) for one in known)
    return _PairingsFile(stored.has_agreed, servers, tuple(clean))


def _from_store(stored: _StoredServers) -> Servers:
    mailboxes = parsed(parse_mailboxes, "mailboxes", " ".join(stored.mailboxes))
    if USUAL.mailboxes[0] in mailboxes:
        mailboxes = tuple(each for each in mailboxes if each != _ONCE_USUAL)
    return Servers(mailboxes, parsed(parse_relays, "relay", stored.relay))


def _to_store(servers: Servers) -> _StoredServers | None:
    return None if servers == USUAL else _StoredServers(servers.mailboxes, " ".join(servers.relays))


FORMAT = json_format(_PairingsFile, _load, as_is)
_EMPTY = _PairingsFile(False, None, ())
# Changes that the disk has not taken still hold for this run, so that a full disk stops no game.
_unsaved = WeakKeyDictionary[Store, list[Callable[[_PairingsFile], _PairingsFile]]]()


class Pairings:
    """Reads and edits the pairings. It reads the file each time, so it sees another copy's changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "pairings.json", FORMAT, FileKind.SETTINGS)

    @property
    def known(self) -> tuple[Pairing, ...]:
        """The pairings, with the one last played with first."""
        return self._read().pairings

    @property
    def has_agreed(self) -> bool:
        return self._read().has_agreed

    @property
    def chosen_servers(self) -> Servers:
        stored = self._read().servers
        return _from_store(stored) if stored else USUAL

    @property
    def servers(self) -> Servers:
        """The servers to connect to: the chosen ones, unless the environment names others."""
        return self.chosen_servers.overridden()

    def get(self, pairing_id: str) -> Pairing | None:
        return next((each for each in self.known if each.id == pairing_id), None)

    def agree(self) -> None:
        self._change(lambda stored: replace(stored, has_agreed=True))

    def choose_servers(self, servers: Servers) -> None:
        self._change(lambda stored: replace(stored, servers=_to_store(servers)))

    def add(self, pairing: Pairing) -> None:
        self._change(lambda stored: replace(stored, pairings=(pairing, *_others(stored, pairing.id))))

    def note_game(self, pairing_id: str, hosts: bool) -> None:
        """Moves a pairing to the front, and notes who hosted. One that was removed stays removed."""

        def edit(stored: _PairingsFile) -> _PairingsFile:
            played = (replace(each, hosts=hosts) for each in stored.pairings if each.id == pairing_id)
            return replace(stored, pairings=(*played, *_others(stored, pairing_id)))

        self._change(edit)

    def remove(self, pairing_id: str) -> None:
        self._change(lambda stored: replace(stored, pairings=_others(stored, pairing_id)))

    def _read(self) -> _PairingsFile:
        stored = self._store.load(self._file) or _EMPTY
        for edit in _unsaved.get(self._store, ()):
            stored = edit(stored)
        return stored

    def _change(self, edit: Callable[[_PairingsFile], _PairingsFile]) -> None:
        make_together_folder()
        _unsaved.setdefault(self._store, []).append(edit)
        if self._store.change(self._file, lambda stored: edit(stored or _EMPTY)):
            del _unsaved[self._store]


def _others(stored: _PairingsFile, pairing_id: str) -> tuple[Pairing, ...]:
    return tuple(each for each in stored.pairings if each.id != pairing_id)


class ServerDraft:
    """The servers' addresses, as typed so far."""

    def __init__(self, pairings: Pairings) -> None:
        self._pairings = pairings
        self.typed = _as_text(pairings.chosen_servers)  # by field: mailbox and relay
        self.faulty = ""  # the field that kept it from being saved

    @property
    def is_overridden(self) -> bool:
        """Whether environment variables name the servers, whatever is saved here."""
        return Servers((), ()).overridden() != Servers((), ())

    def type(self, field: str, text: str) -> None:
        self.typed[field], self.faulty = text, ""

    def use_usual(self) -> None:
        self.typed, self.faulty = _as_text(USUAL), ""

    def save(self) -> bool:
        """Saves the addresses. If one cannot be read, it returns False and names the field in `faulty`."""
        try:
            self.faulty = "mailbox"
            mailboxes = parse_mailboxes(self.typed["mailbox"])
            self.faulty = "relay"
            relays = parse_relays(self.typed["relay"])
        except ValueError:
            return False
        self.faulty = ""
        self._pairings.choose_servers(Servers(mailboxes, relays))
        return True


def _as_text(servers: Servers) -> dict[str, str]:
    return {"mailbox": "  ".join(servers.mailboxes), "relay": "  ".join(servers.relays)}
