"""Turns what guests send into the game server's commands."""

from msgspec import Struct

from casino_desktop.engine.moves import Move
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.phone.cards import meaning_message
from casino_desktop.features.together.phone.help import help_message
from casino_desktop.features.together.protocol import messages
from casino_desktop.features.together.protocol.messages import BadMessage, CommandMessage, MeaningMessage
from casino_desktop.features.together.server.game_server import GameServer
from casino_desktop.features.together.server.guest_coach import GuestCoach
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.words import PHRASES
from casino_desktop.host.commands import Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.snapshot import Presence
from casino_desktop.host.thinker import Thinker
from casino_desktop.text.catalogue import speaking

_HOST_COMMANDS = {"ready": Ready, "rematch": Rematch, "undo": Undo, "hinted": NoteHint}
_NEED_A_SEAT: dict[str, type[Struct]] = {
    **dict.fromkeys([*_HOST_COMMANDS, "hint", "why"], CommandMessage),
    "move": messages.MoveMessage,
    "undo-answer": messages.UndoAnswerMessage,
    "meaning": MeaningMessage,
    "say": messages.SayMessage,
    "tempo": messages.TempoMessage,
    "seen": messages.SeenMessage,
    "leave": messages.LeaveMessage,
    "help": messages.HelpMessage,
}


class MessageHandler:
    def __init__(self, game_server: GameServer, coach: Thinker) -> None:
        self._server, self._coach = game_server, GuestCoach(game_server, coach)

    def greet(self, link: Link) -> None:
        """Takes over a new link, and waits for its join."""
        connection = GuestConnection(link)
        link.on_message = lambda message: self._on_message(connection, message)
        link.on_closed = lambda: self._server.leave(connection)
        self._server.admission.set_deadline(connection)

    def _on_message(self, connection: GuestConnection, message: messages.Message) -> None:
        if connection.is_gone:
            return
        try:
            if message["type"] == "join":
                self._server.admission.join(connection, message)
            elif message["type"] == "look":
                self._server.admission.look(connection, messages.parse(message, messages.LookMessage))
            elif (kind := _NEED_A_SEAT.get(message["type"])) is None:
                return  # a type that is not known is ignored
            elif connection.seat is None:
                connection.refuse(Denial.NO_SEAT)
            elif refusal := self._handle(connection, connection.seat, messages.parse(message, kind)):
                connection.refuse(refusal)
        except BadMessage as error:
            connection.refuse("bad-message", str(error))

    def _handle(self, connection: GuestConnection, seat: int, message: Struct) -> str | Refusal | None:
        """Acts on a seated guest's message. Returns the refusal, if there is one."""
        server, snapshot = self._server, self._server.snapshot(seat)
        match message:
            case messages.SayMessage(phrase):
                if phrase not in PHRASES:
                    raise BadMessage(f"phrase must be one of {', '.join(PHRASES)}")
                return None if server.say(seat, phrase) else "too-soon"
            case messages.TempoMessage(tempo):
                connection.tempo = tempo
            case messages.SeenMessage():
                server.note_ending_seen(seat)
            case messages.LeaveMessage():
                server.give_up(seat)
            case messages.HelpMessage():
                with speaking(connection.language):
                    connection.link.send(help_message(snapshot))
            case messages.MoveMessage(revision, move):
                return self._move(seat, revision, move)
            case CommandMessage(kind, revision) if kind in _HOST_COMMANDS:
                return server.submit(_HOST_COMMANDS[kind](seat, revision))
            case CommandMessage() | messages.UndoAnswerMessage() | MeaningMessage() if (
                message.revision != snapshot.revision
            ):
                return Denial.STALE
            case messages.UndoAnswerMessage(yes=yes):
                server.answer_undo(seat, yes)
            case _ if not (snapshot.can_move and server.saved_table.started):
                return Denial.NOT_YOUR_TURN
            case MeaningMessage():
                with speaking(connection.language):
                    connection.link.send(meaning_message(snapshot, message))
            case _ if not server.saved_table.hints:
                return "no-hints"
            case CommandMessage(kind):
                self._coach.ask(connection, snapshot, wants_why=kind == "why")
        return None

    def _move(self, seat: int, revision: int, text: str) -> Refusal | None:
        try:
            move = Move.parse(text)
        except ValueError as error:
            raise BadMessage(f"move: {error}") from None
        refusal = self._server.submit(Play(seat, revision, move))
        if refusal is None and self._server.lobby_state.presence[seat] is Presence.STAND_IN:
            self._server.hand_over(seat, "")
        return refusal
