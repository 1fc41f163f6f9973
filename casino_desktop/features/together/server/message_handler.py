"""Turns what guests send into the party's commands."""

from casino_desktop.coach import advice
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.phone.view import hint_message, meaning_message
from casino_desktop.features.together.protocol.messages import BadMessage, Message, field
from casino_desktop.features.together.server.game_server import GameServer
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.words import PHRASES
from casino_desktop.host.commands import Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.snapshot import Presence
from casino_desktop.host.thinker import Thinker
from casino_desktop.text.catalogue import speaking

_PLAIN_COMMANDS = {"ready": Ready, "rematch": Rematch, "undo": Undo, "hinted": NoteHint}
_FOR_THE_SEATED = {*_PLAIN_COMMANDS, "move", "undo-answer", "say", "meaning", "hint"}


class MessageHandler:
    def __init__(self, game_server: GameServer, coach: Thinker) -> None:
        self._game_server, self._coach = game_server, coach
        self._hinted: View | None = None  # what the coach has been asked about
        self._advice: MoveComparison | None = None
        self._asker: tuple[GuestConnection, int] | None = None  # and the revision that they asked at

    def greet(self, link: Link) -> None:
        connection = GuestConnection(link)
        link.on_message = lambda message: self._on_message(connection, message)
        link.on_closed = lambda: self._game_server.leave(connection)
        self._game_server.admission.expect(connection)

    def _on_message(self, connection: GuestConnection, message: Message) -> None:
        """A type that is not known is ignored."""
        if connection.is_gone:
            return
        try:
            if message["type"] == "join":
                self._game_server.admission.join(connection, message)
            elif message["type"] not in _FOR_THE_SEATED:
                return
            elif connection.seat is None:
                connection.refuse(Denial.NO_SEAT)
            elif refusal := self._obey(connection, connection.seat, message):
                connection.refuse(refusal)
        except BadMessage as error:
            connection.refuse("bad-message", str(error))

    def _obey(self, connection: GuestConnection, seat: int, message: Message) -> str | Refusal | None:
        game_server, kind = self._game_server, message["type"]
        if kind == "say":
            if (phrase := field(message, "phrase", str)) not in PHRASES:
                raise BadMessage(f"phrase must be one of {', '.join(PHRASES)}")
            game_server.say(seat, phrase)
            return None
        revision, snapshot = field(message, "revision", int), game_server.snapshot(seat)
        if kind in _PLAIN_COMMANDS:
            return game_server.submit(_PLAIN_COMMANDS[kind](seat, revision))
        if kind == "move":
            return self._move(seat, revision, field(message, "move", str))
        if revision != snapshot.revision:
            return Denial.STALE
        if kind == "undo-answer":
            game_server.answer_undo(seat, field(message, "yes", bool))
        elif not (snapshot.can_move and game_server.saved_table.started):
            return Denial.NOT_YOUR_TURN
        elif kind == "meaning":
            with speaking(connection.language):
                try:
                    connection.send(meaning_message(snapshot, message))
                except ValueError as error:
                    raise BadMessage(str(error)) from None
        elif not game_server.saved_table.hints:
            return "no-hints"
        else:
            self._asker = connection, revision
            self._hint(snapshot.view)
        return None

    def _move(self, seat: int, revision: int, text: str) -> Refusal | None:
        try:
            move = Move.parse(text)
        except ValueError as error:
            raise BadMessage(f"move: {error}") from None
        refusal = self._game_server.submit(Play(seat, revision, move))
        if refusal is None and self._game_server.lobby_state.presence[seat] is Presence.STAND_IN:
            self._game_server.hand_over(seat, "")
        return refusal

    def _hint(self, view: View) -> None:
        """Only the seat to move can ask, so one coach is enough. Asking again makes no more work."""

        def done(why: MoveComparison) -> None:
            self._advice = why
            self._give_hint()

        def failed() -> None:
            self._hinted = None
            if self._asker:
                self._asker[0].refuse(Denial.NOT_NOW)

        if view != self._hinted:
            self._hinted, self._advice = view, None
            self._coach.ask(advice.hint, view, done=done, failed=failed)
        self._give_hint()

    def _give_hint(self) -> None:
        if self._asker and self._advice:
            (connection, revision), game_server, self._asker = self._asker, self._game_server, None
            seat = connection.seat
            if (
                seat is None
                or not game_server.saved_table.hints
                or game_server.snapshot(seat).view != self._hinted
            ):
                return
            if game_server.submit(NoteHint(seat, revision)) is None:
                with speaking(connection.language):
                    connection.send(hint_message(game_server.snapshot(seat), self._advice))
