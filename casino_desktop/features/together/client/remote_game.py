"""Holds a guest's copy of the host's game, as built from the host's messages."""

from dataclasses import replace

from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import BadMessage, within
from casino_desktop.features.together.protocol.states import (
    RoundMessage,
    StateMessage,
    read_lobby_state,
    read_round,
    read_seats,
    read_snapshot,
)
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Snapshot


class GameReplaced(Exception):
    """The host has replaced this game with one that has other seats or cards."""


class RemoteGame:
    """The game as the host has told it. A message that cannot be true raises `ValueError`, unapplied."""

    def __init__(self, person: str) -> None:
        self.seat = 0
        self.seats: tuple[Seat, ...] = ()
        self.lobby_state = LobbyState(False, (), frozenset(), hints=False)
        self.snapshot: Snapshot | None = None
        self.finished: Game | None = None
        self._person = person
        self._rounds: list[FinishedRound] = []
        self._record: tuple[str, Game] | None = None

    def apply_round(self, message: RoundMessage) -> None:
        index = within(message.index, min(len(self._rounds) + 1, savefile.MAX_ROUNDS), "index")
        self._rounds[index : index + 1] = [read_round(message)]

    def apply_record(self, text: str) -> None:
        if not self._record or self._record[0] != text:
            record = savefile.parse(text)
            if len(record.moves) > len(self._rounds):  # replaying takes time
                raise BadMessage("a record holds only the rounds that were played")
            self._record = text, Game(record)

    def apply_state(self, state: StateMessage, is_new_link: bool) -> bool:
        """Applies a state, or returns False if a later one has come already. Raises `GameReplaced`."""
        before = self.snapshot
        if before and not is_new_link and state.revision < before.revision:
            return False
        seats, lobby_state = read_seats(state, self._person), read_lobby_state(state)
        now = read_snapshot(state, seats, self._rounds) if lobby_state.started else None
        if before:
            now = _with_arrival(before, now)
        self.seat, self.seats, self.lobby_state, self.snapshot = state.seat, seats, lobby_state, now
        self.finished = self._finished_at(now) if now and now.phase is Phase.OVER else None
        return True

    def _finished_at(self, snapshot: Snapshot) -> Game | None:
        game = self._record[1] if self._record else None
        if not game or (game.position, game.winner) != (snapshot.rounds[-1].end, snapshot.winner):
            return None
        game.record.seats = snapshot.seats
        return game


def _with_arrival(before: Snapshot, now: Snapshot | None) -> Snapshot:
    """Gives a snapshot the arrival that fits what this copy last saw, since it may have missed states."""
    if (
        not now
        or (before.view.seat, len(before.seats)) != (now.view.seat, len(now.seats))
        or (now.revision == before.revision and now.view != before.view)
    ):
        raise GameReplaced
    if now.revision == before.revision:
        return replace(now, arrival=before.arrival)
    if now.arrival is Arrival.DEAL and not now.view.steps and now.view != before.view:
        return now
    return replace(now, arrival=Arrival.MOVE if _is_one_move_later(before, now) else Arrival.JUMP)


def _is_one_move_later(before: Snapshot, after: Snapshot) -> bool:
    """Whether one move leads from the one to the other, so that a table can show it being made."""
    old, new = before.view, after.view
    if (
        not new.steps
        or new.steps[:-1] != old.steps
        or (old.seat, old.rules, len(before.seats)) != (new.seat, new.rules, len(after.seats))
    ):
        return False
    step = new.steps[-1]
    source = before.open_hands[step.seat] or old.unseen
    return step.seat == old.turn and step.table == old.table and step.move.card in source and not old.is_over
