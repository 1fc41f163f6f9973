"""Turns what guests send into the party's commands."""

from casino_desktop.coach import advice
from casino_desktop.coach.reasons import Why
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.phone.view import hint_message, meaning_message
from casino_desktop.features.together.protocol.lobby_state import Presence
from casino_desktop.features.together.protocol.messages import BadMessage, Message, field
from casino_desktop.features.together.server.game_server import Party
from casino_desktop.features.together.server.guest_connection import Visitor
from casino_desktop.features.together.words import PHRASES
from casino_desktop.host.commands import Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.thinker import Thinker
from casino_desktop.text.catalogue import speaking

_PLAIN_COMMANDS = {"ready": Ready, "rematch": Rematch, "undo": Undo, "hinted": NoteHint}
_FOR_THE_SEATED = {*_PLAIN_COMMANDS, "move", "undo-answer", "say", "meaning", "hint"}


class Reception:
    def __init__(self, party: Party, coach: Thinker) -> None:
        self._party, self._coach = party, coach
        self._hinted: View | None = None  # what the coach has been asked about
        self._advice: Why | None = None
        self._asker: tuple[Visitor, int] | None = None  # and the revision that they asked at

    def greet(self, link: Link) -> None:
        visitor = Visitor(link)
        link.on_message = lambda message: self._on_message(visitor, message)
        link.on_closed = lambda: self._party.leave(visitor)
        self._party.door.expect(visitor)

    def _on_message(self, visitor: Visitor, message: Message) -> None:
        """A type that is not known is ignored."""
        if visitor.is_gone:
            return
        try:
            if message["type"] == "join":
                self._party.door.join(visitor, message)
            elif message["type"] not in _FOR_THE_SEATED:
                return
            elif visitor.seat is None:
                visitor.refuse(Denial.NO_SEAT)
            elif refusal := self._obey(visitor, visitor.seat, message):
                visitor.refuse(refusal)
        except BadMessage as error:
            visitor.refuse("bad-message", str(error))

    def _obey(self, visitor: Visitor, seat: int, message: Message) -> str | Refusal | None:
        party, kind = self._party, message["type"]
        if kind == "say":
            if (phrase := field(message, "phrase", str)) not in PHRASES:
                raise BadMessage(f"phrase must be one of {', '.join(PHRASES)}")
            party.say(seat, phrase)
            return None
        revision, snapshot = field(message, "revision", int), party.snapshot(seat)
        if kind in _PLAIN_COMMANDS:
            return party.submit(_PLAIN_COMMANDS[kind](seat, revision))
        if kind == "move":
            return self._move(seat, revision, field(message, "move", str))
        if revision != snapshot.revision:
            return Denial.STALE
        if kind == "undo-answer":
            party.answer_undo(seat, field(message, "yes", bool))
        elif not (snapshot.can_move and party.sitting.started):
            return Denial.NOT_YOUR_TURN
        elif kind == "meaning":
            with speaking(visitor.language):
                try:
                    visitor.send(meaning_message(snapshot, message))
                except ValueError as error:
                    raise BadMessage(str(error)) from None
        elif not party.sitting.hints:
            return "no-hints"
        else:
            self._asker = visitor, revision
            self._hint(snapshot.view)
        return None

    def _move(self, seat: int, revision: int, text: str) -> Refusal | None:
        try:
            move = Move.parse(text)
        except ValueError as error:
            raise BadMessage(f"move: {error}") from None
        refusal = self._party.submit(Play(seat, revision, move))
        if refusal is None and self._party.gathering.presence[seat] is Presence.STAND_IN:
            self._party.hand_over(seat, "")
        return refusal

    def _hint(self, view: View) -> None:
        """Only the seat to move can ask, so one coach is enough. Asking again makes no more work."""

        def done(why: Why) -> None:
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
            (visitor, revision), party, self._asker = self._asker, self._party, None
            seat = visitor.seat
            if seat is None or not party.sitting.hints or party.snapshot(seat).view != self._hinted:
                return
            if party.submit(NoteHint(seat, revision)) is None:
                with speaking(visitor.language):
                    visitor.send(hint_message(party.snapshot(seat), self._advice))
