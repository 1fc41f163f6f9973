"""A game: round after round until a side wins."""

from __future__ import annotations

import os
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from casino_desktop.engine import dealing, savefile, scoring, tally
from casino_desktop.engine.arguments import integer
from casino_desktop.engine.files import BadFile, Damage, Fault, write_atomically
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.record import Record
from casino_desktop.engine.refusals import IllegalMove, Reason, RefusalCode
from casino_desktop.engine.round_positions import RoundPositions
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series
from casino_desktop.engine.sliced import Sliced

_SEED_LIMIT = 2**127 - 1  # a prime; longer seeds are folded, so that any seed fits on a line of a file


class _EndedRound(NamedTuple):
    """What is asked of every finished round after each move, and so is worked out once."""

    position: Position
    points: tuple[int, ...]
    piles: tuple[int, ...]


class Game:
    """A game in progress. It is made by replaying its record, so an impossible game cannot exist."""

    def __init__(self, record: Record) -> None:
        self.record = replace(record.copy(), moves=[])
        self.timeline: list[RoundPositions] = []  # every position of every round
        self._ended: list[_EndedRound] = []
        self.winner: int | None = None
        if record.start is None:
            self._deal(record.opening_score, (0, 0))
        else:
            self._begin(record.start)
        for index, moves in enumerate(record.moves):
            self._replay(index, moves)

    @staticmethod
    def replaying(record: Record) -> Sliced[Game]:
        """`Game(record)`, a round at a time."""
        game = Game(replace(record, moves=[]))
        for index, moves in enumerate(record.moves):
            if index:
                yield
            game._replay(index, moves)
        return game

    @staticmethod
    def new(
        rules: str = "classic",
        players: int = 2,
        seed: int | None = None,
        *,
        seats: Sequence[Seat] = (),
        dealer: int | None = None,
        best_of: int = 0,
        head_start: Sequence[int] = (),
        open_hands: bool = False,
    ) -> Game:
        parsed = Rules.parse(rules)
        parsed.sides(len(seats) or players)
        seated = tuple(seats) or (Seat(),) * players
        series, lead = Series(best_of), tuple(head_start)
        return Game(Record(parsed, seated, _seed(seed), None, dealer, series, lead, open_hands))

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
        return [ended.position for ended in self._ended]

    @property
    def rounds(self) -> list[tuple[int, ...]]:
        """Each finished round's points for each side."""
        return [ended.points for ended in self._ended]

    @property
    def final_piles(self) -> list[tuple[int, ...]]:
        """The mask of each side's cards in each finished round, leftovers included."""
        return [ended.piles for ended in self._ended]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's total over the finished rounds."""
        return scoring.totals(self.position) if self.position.is_over else self.position.score

    @property
    def series(self) -> Series:
        """The series that this game belongs to. It includes this game once that is won."""
        return self.record.series if self.winner is None else self.record.series.after(self.winner)

    @property
    def move_count(self) -> int:
        return sum(map(len, self.record.moves))

    def dealer(self, round_index: int) -> int:
        record, first = self.record, self.record.dealer
        if first is None:
            first = -1 if record.start is None else dealing.dealer_of(record.start)
        return (first + round_index) % len(record.seats)

    @property
    def is_between_games(self) -> bool:
        """Whether this game is won, and its series needs another."""
        return self.winner is not None and self.series.best_of > 0 and self.series.winner is None

    @property
    def next_id(self) -> str:
        """The id of the next game of an undecided series, which is the same whoever deals it."""
        return f"{(int(self.record.id, 16) + 1) % 2**128:032x}"

    def rematch(self) -> Game:
        """Makes the next game of the series, or the first of a new one. The first deal passes on."""
        old, series = self.record, self.series
        series = series if series.winner is None else Series(series.best_of)
        record = Record(
            old.rules, old.seats, _seed(None), None, self.dealer(1), series, old.head_start, old.open_hands
        )
        return Game(replace(record, id=self.next_id) if self.is_between_games else record)

    def renew_seed(self, *, deals_again: bool) -> None:
        """Draws a fresh seed for the rounds to come.

        With `deals_again`, they include a round that lies ready after a score, with no card played yet.
        """
        record = self.record
        is_waiting = deals_again and bool(self._ended) and self.winner is None and not record.moves[-1]
        if is_waiting:
            del record.moves[-1], self.timeline[-1]
        record.seed = _seed(None)
        record.decks = {index: deck for index, deck in record.decks.items() if index < len(self.timeline)}
        if is_waiting:
            self._deal(self.scores, scoring.carried(self.position))

    def play(self, move: Move) -> None:
        """Plays a move. When it ends a round, scores that round and starts the next."""
        if self.winner is not None:
            raise IllegalMove(Reason(RefusalCode.GAME_OVER))
        self.timeline[-1] = self.timeline[-1].after(move)
        self.record.moves[-1].append(move)
        self._settle()

    def undo(self) -> Move:
        """Takes back the last move. Decks stay, so playing on deals the same cards."""
        if not self.move_count:
            raise ValueError("there is no move to take back")
        if not self.record.moves[-1]:
            del self.record.moves[-1], self.timeline[-1]
        self.winner = None
        self.timeline[-1] = self.timeline[-1].before_last_move()
        del self._ended[len(self.timeline) - 1 :]
        return self.record.moves[-1].pop()

    def _replay(self, index: int, moves: list[Move]) -> None:
        if index >= len(self.timeline):
            cause = f"round {index + 1} follows an unfinished round or the game's end"
            raise BadFile(Fault.DAMAGED, cause, Damage(round=index + 1))
        legal = len(played := RoundPositions.played(self.position, moves)) - 1
        if legal:
            self.timeline[-1], self.record.moves[-1] = played, moves[:legal]
            self._settle()
        for number, move in enumerate(moves[legal:], legal + 1):  # the first of these is refused
            try:
                if len(self.timeline) > index + 1:
                    raise IllegalMove(Reason(RefusalCode.ROUND_OVER))
                self.play(move)
            except IllegalMove as error:
                cause = f"move {number} of round {index + 1}, {move}, is illegal: {error}"
                raise BadFile(Fault.DAMAGED, cause, Damage(str(move), round=index + 1)) from None

    def _begin(self, position: Position) -> None:
        self.timeline.append(RoundPositions(position, position, (position,)))
        self.record.moves.append([])
        self._settle()

    def _settle(self) -> None:
        if self.position.is_over:
            state, sides = self.position.state(), range(len(self.position.piles))
            piles = tuple(tally.final_pile(state, side) for side in sides)
            self._ended.append(_EndedRound(self.position, self.position.points(), piles))
            self.winner = scoring.winner(self.position)
            if self.winner is None:
                self._deal(self.scores, scoring.carried(self.position))

    def _deal(self, score: tuple[int, ...] | None, carry: tuple[int, int]) -> None:
        record, index = self.record, len(self.timeline)
        rules, seats = record.rules, len(record.seats)
        deck = record.decks[index] = record.decks.get(index) or dealing.shuffled(
            rules, seats, record.seed, index
        )
        start = dealing.first_deal(rules, seats, self.dealer(index), deck, score, carry)
        self._begin(start)


def _seed(seed: int | None) -> int:
    if seed is None:
        return random.SystemRandom().getrandbits(128)  # too many to search for the one that dealt a deck
    number = integer(seed, "the seed")
    return number if abs(number) < _SEED_LIMIT else number % _SEED_LIMIT
