"""The game as a guest's copy has been told it. Each message is checked whole before any of it is taken."""

from dataclasses import replace

from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import BadMessage, Message, field, within
from casino_desktop.features.together.protocol.state_reader import (
    follows,
    read_lobby_state,
    read_round,
    read_seats,
    read_snapshot,
)
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Snapshot


class AnotherTable(Exception):
    """The host has laid a new table where this game was."""


class GameMirror:
    """Its readers raise `ValueError`, and then it is as it was."""

    def __init__(self, person: str) -> None:
        self.seat = 0
        self.seats: tuple[Seat, ...] = ()
        self.lobby_state = LobbyState(False, (), frozenset(), hints=False)
        self.snapshot: Snapshot | None = None
        self.finished: Game | None = None
        self._person = person
        self._rounds: list[FinishedRound] = []
        self._record: tuple[str, Game] | None = None

    def take_round(self, message: Message) -> None:
        index = within(field(message, "index", int), min(len(self._rounds) + 1, savefile.MAX_ROUNDS), "index")
        self._rounds[index : index + 1] = [read_round(message)]

    def take_record(self, message: Message) -> None:
        text = field(message, "game", str)
        if not self._record or self._record[0] != text:
            record = savefile.parse(text)
            if len(record.moves) > len(self._rounds):  # replaying takes time
                raise BadMessage("a record holds only the rounds that were played")
            self._record = text, Game(record)

    def take_state(self, state: Message, is_new_link: bool) -> bool:
        """Returns False for one that has been overtaken. Raises `AnotherTable`."""
        before = self.snapshot
        if before and not is_new_link and field(state, "revision", int) < before.revision:
            return False
        read, lobby_state, seat = read_seats(state), read_lobby_state(state), field(state, "seat", int)
        seats = (*read[:seat], replace(read[seat], person=self._person), *read[seat + 1 :])
        now = replace(read_snapshot(state, self._rounds), seats=seats) if lobby_state.started else None
        if before:
            now = _after(before, now)
        self.seat, self.seats, self.lobby_state, self.snapshot = seat, seats, lobby_state, now
        self.finished = self._finished_at(now) if now and now.phase is Phase.OVER else None
        return True

    def _finished_at(self, snapshot: Snapshot) -> Game | None:
        game = self._record[1] if self._record else None
        if not game or (game.position, game.winner) != (snapshot.rounds[-1].end, snapshot.winner):
            return None
        game.record.seats = snapshot.seats
        return game


def _after(before: Snapshot, now: Snapshot | None) -> Snapshot:
    """With the arrival that fits what this copy last saw, since it may have missed some states."""
    if (
        not now
        or (before.view.seat, len(before.seats)) != (now.view.seat, len(now.seats))
        or (now.revision == before.revision and now.view != before.view)
    ):
        raise AnotherTable
    if now.revision == before.revision:
        return replace(now, arrival=before.arrival)
    if now.arrival is Arrival.DEAL and not now.view.steps and now.view != before.view:
        return now
    return replace(now, arrival=Arrival.MOVE if follows(before, now) else Arrival.JUMP)
