"""Tells a guest who comes back what became of their earlier games: how they ended, or who plays them now."""

import contextlib
from collections.abc import Iterable, Sequence

from msgspec import Struct

from casino_desktop.engine.files import BadFile
from casino_desktop.features.together.protocol.messages import JoinMessage, OutcomeMessage, proof
from casino_desktop.features.together.server.guest_connection import GuestConnection, record_for_guests
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTables, matches
from casino_desktop.household.game_index import GameState
from casino_desktop.household.library import GameLibrary
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import as_is, json_format
from casino_desktop.storage.store import File, FileKind, Store


class _Untold(Struct):
    """A guest who has yet to hear that the host plays their game at one screen."""

    game: str
    guest: GuestSeat


class _UntoldFile(Struct):
    guests: list[_Untold]


_FORMAT = json_format(_UntoldFile, as_is, as_is, max_bytes=5_000_000)


class PastGames:
    def __init__(self, store: Store, library: GameLibrary) -> None:
        self._store, self._library, self._tables = store, library, SavedTables(store)
        self._file = File(together_folder() / "untold.json", _FORMAT, FileKind.GAME)

    def untold(self, game_id: str) -> list[GuestSeat]:
        """The guests who have yet to hear that this game is played here."""
        return [each.guest for each in self._read() if each.game == game_id]

    def untold_tokens(self) -> list[str]:
        return [each.guest.token for each in self._read()]

    def tell_later(self, game_id: str, guests: Iterable[GuestSeat]) -> None:
        self._change(added=[_Untold(game_id, guest) for guest in guests])

    def answer(self, connection: GuestConnection, join: JoinMessage) -> bool:
        """Sends what a guest has missed. Returns True if that has ended the connection."""
        if connection.has_caught_up:
            return False
        connection.has_caught_up = True  # so that joining over and over reads no files
        binding = connection.link.binding
        for game_id, given in dict(join.awaited).items():
            table = self._tables.last_of(game_id)
            proofs = [proof(each.token, game_id) for each in (table.taken if table else ())]
            if any(matches(given, proof(each, binding) if binding else each) for each in proofs):
                self._send_outcome(connection, game_id)
        own = [
            each
            for each in self._read()
            if matches(join.token, each.guest.token) or matches(connection.guest_id, each.guest.guest_id)
        ]
        if own:
            connection.tell_played_here(own[-1].game)
            self._change(told=own)
        return bool(own)

    def _send_outcome(self, connection: GuestConnection, game_id: str) -> None:
        if self._tables.is_played_here(game_id):
            connection.send(OutcomeMessage(game_id))
            return
        for entry in self._library.branches(game_id):
            if entry.state is GameState.FINISHED and entry.counts:
                with contextlib.suppress(OSError, BadFile):
                    record = self._library.folders.record(entry.key)
                    connection.send(OutcomeMessage(game_id, record_for_guests(record)))

    def _read(self) -> list[_Untold]:
        stored = self._store.load(self._file)
        return stored.guests if stored else []

    def _change(self, added: Sequence[_Untold] = (), told: Sequence[_Untold] = ()) -> None:
        def edit(stored: _UntoldFile | None) -> _UntoldFile:
            return _UntoldFile(
                [*(each for each in (stored.guests if stored else ()) if each not in told), *added]
            )

        make_together_folder()
        self._store.change(self._file, edit)
