"""A game: round after round until a side wins."""

from __future__ import annotations

import operator
import os
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from casino_desktop.engine import dealing, savefile, scoring
from casino_desktop.engine.files import write_atomically
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.reasons import IllegalMove, Reason, Why
from casino_desktop.engine.record import Record, Seat
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.savefile import BadSave, Fault

_SEED_LIMIT = 2**127 - 1  # a prime; longer seeds are folded, so that any seed fits on a line of a file


class Game:
    """Replays its record through the engine, so an impossible game cannot exist."""

    def __init__(self, record: Record) -> None:
        self.record = replace(record, moves=[], decks=dict(record.decks), aids=set(record.aids))
        self.timeline: list[list[Position]] = []  # every position of every round
        self.winner: int | None = None
        if record.start is None:
            self._deal(None, (0, 0))
        else:
            self._begin(record.start)
        for index, moves in enumerate(record.moves):
            self._replay(index, moves)

    @staticmethod
    def new(
        rules: str = "classic", players: int = 2, seed: int | None = None, *, seats: Sequence[Seat] = ()
    ) -> Game:
        parsed = Rules.parse(rules)
        parsed.sides(len(seats) or players)
        return Game(Record(parsed, tuple(seats) or (Seat(),) * players, _seed(seed)))

    @staticmethod
    def from_position(start: Position, seats: Sequence[Seat] = (), seed: int | None = None) -> Game:
        seated = tuple(seats) or (Seat(),) * len(start.hands)
        return Game(Record(start.rules, seated, _seed(seed), replace(start, steps=())))

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Game:
        return Game(savefile.read(Path(path)))

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(Path(path), savefile.write(self.record))

    @property
    def position(self) -> Position:
        return self.timeline[-1][-1]

    @property
    def finished_rounds(self) -> list[Position]:
        return [positions[-1] for positions in self.timeline if positions[-1].is_over]

    @property
    def rounds(self) -> list[tuple[int, ...]]:
        """Each finished round's points for each side."""
        return [position.points() for position in self.finished_rounds]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's total over the finished rounds."""
        return scoring.totals(self.position) if self.position.is_over else self.position.score

    @property
    def move_count(self) -> int:
        return sum(map(len, self.record.moves))

    def dealer(self, round_index: int) -> int:
        seats, start = len(self.record.seats), self.record.start
        return ((seats - 1 if start is None else dealing.dealer_of(start)) + round_index) % seats

    def play(self, move: Move) -> None:
        """Plays a move. When it ends a round, scores that round and starts the next."""
        if self.winner is not None:
            raise IllegalMove(Reason(Why.GAME_OVER))
        self.timeline[-1].append(self.position.play(move))
        self.record.moves[-1].append(move)
        self._settle()

    def undo(self) -> Move:
        """Takes back the last move. Decks stay, so playing on deals the same cards."""
        if not self.move_count:
            raise ValueError("there is no move to take back")
        if not self.record.moves[-1]:
            del self.record.moves[-1], self.timeline[-1]
        self.winner = None
        self.timeline[-1].pop()
        return self.record.moves[-1].pop()

    def _replay(self, index: int, moves: list[Move]) -> None:
        if index >= len(self.timeline):
            raise BadSave(Fault.DAMAGED, f"round {index + 1} follows an unfinished round or the game's end")
        for number, move in enumerate(moves, 1):
            try:
                if len(self.timeline) > index + 1:
                    raise IllegalMove(Reason(Why.ROUND_OVER))
                self.play(move)
            except IllegalMove as error:
                where = f"move {number} of round {index + 1}"
                raise BadSave(Fault.DAMAGED, f"{where}, {move}, is illegal: {error}") from None

    def _begin(self, position: Position) -> None:
        self.timeline.append([position])
        self.record.moves.append([])
        self._settle()

    def _settle(self) -> None:
        if self.position.is_over:
            self.winner = scoring.winner(self.position)
            if self.winner is None:
                self._deal(self.scores, scoring.carried(self.position))

    def _deal(self, score: tuple[int, ...] | None, carry: tuple[int, int]) -> None:
        record, index = self.record, len(self.timeline)
        deck = record.decks.setdefault(index, dealing.shuffled(record.seed, index))
        self._begin(
            dealing.first_deal(record.rules, len(record.seats), self.dealer(index), deck, score, carry)
        )


def _seed(seed: int | None) -> int:
    if seed is None:
        return random.SystemRandom().getrandbits(48)
    number = operator.index(seed)
    return number if abs(number) < _SEED_LIMIT else number % _SEED_LIMIT
