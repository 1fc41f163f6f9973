"""Answers a guest who asks for a hint, or why. Only the seat to move can ask, so one coach is enough."""

from collections.abc import Callable
from typing import Any, NamedTuple

from casino_desktop.coach import advice, lines
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.view import View
from casino_desktop.features.together.phone.hints import hint_message, why_message
from casino_desktop.features.together.server.game_server import GameServer
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.host.commands import Denial, NoteHint
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.host.thinker import Thinker
from casino_desktop.text.catalogue import speaking


class _Request(NamedTuple):
    connection: GuestConnection
    revision: int
    wants_why: bool


class GuestCoach:
    def __init__(self, game_server: GameServer, coach: Thinker) -> None:
        self._server, self._coach = game_server, coach
        self._seen: tuple[View, tuple[Cards, ...]] | None = None  # what the coach has been asked about
        self._hint: MoveComparison | None = None
        self._played: lines.PlayedOut | None = None
        self._is_thinking = False
        self._request: _Request | None = None

    def ask(self, connection: GuestConnection, snapshot: Snapshot, wants_why: bool) -> None:
        """Answers when it can. It is worked out once for a view, however often it is asked."""
        if (seen := (snapshot.view, snapshot.open_hands)) != self._seen:
            self._seen, self._hint, self._played, self._is_thinking = seen, None, None, False
        self._request = _Request(connection, snapshot.revision, wants_why)
        self._go_on()

    def _go_on(self) -> None:
        if not (self._request and self._seen):
            return
        if self._hint is None:
            self._think(self._on_hint, advice.hint, *self._seen)
        elif self._request.wants_why and self._played is None:
            self._think(self._on_played, lines.play_out, self._seen[0], self._hint)
        else:
            request, self._request = self._request, None
            self._answer(request, self._hint)

    def _think(self, done: Callable[[Any], None], work: Callable[..., Any], *arguments: object) -> None:
        if not self._is_thinking:
            self._is_thinking = True
            self._coach.ask(work, *arguments, done=done, failed=self._on_failed)

    def _on_hint(self, hint: MoveComparison) -> None:
        self._hint, self._is_thinking = hint, False
        self._go_on()

    def _on_played(self, played: lines.PlayedOut) -> None:
        self._played, self._is_thinking = played, False
        self._go_on()

    def _on_failed(self) -> None:
        request, self._request, self._is_thinking = self._request, None, False
        if request:
            request.connection.refuse(Denial.NOT_NOW)

    def _answer(self, request: _Request, hint: MoveComparison) -> None:
        server, connection = self._server, request.connection
        if connection.seat is None or not server.saved_table.hints:
            return
        snapshot = server.snapshot(connection.seat)
        if (snapshot.view, snapshot.open_hands) != self._seen:
            return
        if server.submit(NoteHint(connection.seat, request.revision)) is None:
            snapshot, played = server.snapshot(connection.seat), self._played if request.wants_why else None
            with speaking(connection.language):
                connection.link.send(
                    why_message(snapshot, played) if played else hint_message(snapshot, hint)
                )
