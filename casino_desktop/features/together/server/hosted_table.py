"""Presents a `GameServer` to the host's own window."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.server.game_server import GameServer
from casino_desktop.host.commands import Command, Denial, Ready, Refusal, Rematch
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.host.transcript import Transcript


class HostedTable:
    """The host's `SharedTable`. It shows the seats that are played here, or else the open cards alone."""

    def __init__(self, game_server: GameServer) -> None:
        self.game_server = game_server
        self.played_here = game_server.here
        self.attended = game_server.here or [0]
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_refused: Callable[[str], None] = lambda reason: None
        game_server.on_said = lambda seat, phrase: self.on_said(seat, phrase)
        game_server.on_undo_declined = lambda: self.on_refused("undo-declined")

    @property
    def game_id(self) -> str:
        return self.game_server.host.game_id

    @property
    def lobby_state(self) -> LobbyState:
        return self.game_server.lobby_state

    @property
    def can_look_back(self) -> bool:
        """Whether the game may be reviewed. Before its end, that would show a guest's hand or give advice."""
        return self.game_server.snapshot(0).winner is not None

    def subscribe(self, listener: Callable[[], None]) -> None:
        self.game_server.subscribe(listener)

    def snapshot(self, seat: int) -> Snapshot:
        snapshot = self.game_server.snapshot(seat)
        if seat in self.played_here:
            return snapshot
        view = replace(snapshot.view, hand=NO_CARDS, unseen=snapshot.view.unseen | snapshot.view.hand)
        hands = (NO_CARDS,) * len(snapshot.seats)
        return replace(snapshot, view=view, open_hands=hands, aids=frozenset(), can_undo=False)

    def submit(self, command: Command) -> Refusal | None:
        """Passes a command on. A rematch needs no vote, and nor does the next round if nobody plays here."""
        skips_vote = isinstance(command, Rematch) or (isinstance(command, Ready) and not self.played_here)
        now = self.game_server.snapshot(0)
        if skips_vote and command.revision == now.revision and now.view.is_over and self.lobby_state.started:
            self.game_server.go_on()
            return None
        return self.game_server.submit(command) if command.seat in self.played_here else Denial.NO_SEAT

    def answer_undo(self, yes: bool) -> None:
        for seat in self.played_here[:1]:
            self.game_server.answer_undo(seat, yes)

    def say(self, phrase: str) -> None:
        for seat in self.played_here[:1]:
            self.game_server.say(seat, phrase)

    def set_paused(self, paused: bool) -> None:
        """Does nothing, since the guests play on whatever this window shows."""

    def delay_computer(self, seconds: float) -> None:
        self.game_server.host.delay_computer(seconds)

    def transcript(self) -> Transcript:
        return self.game_server.host.transcript()

    def save_as(self, path: Path) -> None:
        self.game_server.host.save_as(path)
