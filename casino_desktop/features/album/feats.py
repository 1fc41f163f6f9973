"""The feats of the album, and what earns each: a move, a pile or the end of a game."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from casino_desktop.engine import bits, tally
from casino_desktop.engine.game import Game
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.engine.view import Step, View
from casino_desktop.features.play.steps import kept_captures
from casino_desktop.host.snapshot import Snapshot

ARMFUL = 5  # cards from the table
MANY_SPADES = 10
FAR_BEHIND = 5  # points


class Feat(StrEnum):
    """In the album's order. The values are stored, and the last four are the computers' levels."""

    BUILD = "build"
    STEAL = "steal"
    SWEEP = "sweep"
    THREE_ALIKE = "three-alike"
    ARMFUL = "armful"
    BOTH_CASINOS = "both-casinos"
    FOUR_ACES = "four-aces"
    SPADES = "spades"
    COMEBACK = "comeback"
    COMPANY = "company"
    FULL_TABLE = "full-table"
    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    EXPERT = "expert"


def feats_in_game(game: Game, seat: int) -> set[Feat]:
    """All that a seat has done in a game so far. Nothing counts from a set position."""
    if game.record.start is not None:
        return set()
    feats = {feat for positions in game.timeline for feat in _of_round(positions[-1], seat)}
    return feats | _of_ending(game.record.seats, game.finished_rounds, game.winner, seat)


def latest_feats(snapshot: Snapshot, seat: int) -> set[Feat]:
    """What a seat has done in the round on the table, and by the game's end if that has come."""
    latest = snapshot.rounds[-1].end if snapshot.view.is_over else snapshot.view
    ends = [finished.end for finished in snapshot.rounds]
    return _of_round(latest, seat) | _of_ending(snapshot.seats, ends, snapshot.winner, seat)


class _Capture(NamedTuple):
    step: Step
    side_of: Callable[[int], int]

    def _builders(self) -> list[int]:
        return [build.owner for build in self.step.table.builds if build.cards & self.step.move.used]

    def takes_own_build(self) -> bool:
        return self.step.seat in self._builders()

    def steals(self) -> bool:
        """Whether it takes an opponent's build, or cards from their pile."""
        rivals = (self.side_of(owner) != self.side_of(self.step.seat) for owner in self._builders())
        return bool(self.step.stolen) or any(rivals)

    def sweeps(self) -> bool:
        """Whether it empties the table, even where that scores nothing."""
        return self.step.table.cards <= self.step.move.used

    def takes_three_alike(self) -> bool:
        move = self.step.move
        return sum(card.rank == move.card.rank for card in move.cards) >= 3

    def takes_armful(self) -> bool:
        return len(self.step.move.used) >= ARMFUL


_BY_CAPTURE = {
    Feat.BUILD: _Capture.takes_own_build,
    Feat.STEAL: _Capture.steals,
    Feat.SWEEP: _Capture.sweeps,
    Feat.THREE_ALIKE: _Capture.takes_three_alike,
    Feat.ARMFUL: _Capture.takes_armful,
}
# A side's pile must hold so many of these cards.
_BY_PILE = {
    Feat.BOTH_CASINOS: (2, bits.BIG_CASINO | bits.LITTLE_CASINO),
    Feat.FOUR_ACES: (4, bits.ACES),
    Feat.SPADES: (MANY_SPADES, bits.SPADES),
}


def _of_round(facts: Position | View, seat: int) -> set[Feat]:
    if facts.rules.core.fewest:
        return set()  # there, taking cards is a misfortune
    side = facts.side(seat)
    pile = tally.final_pile(facts.state(), side) if facts.is_over else facts.piles[side].mask
    if facts.rules.family.open_piles and not facts.is_over:
        pile = 0  # its cards can still be stolen
    captures = [_Capture(step, facts.side) for step in kept_captures(facts) if step.seat == seat]
    by_capture = {feat for feat, earns in _BY_CAPTURE.items() if any(map(earns, captures))}
    return by_capture | {
        feat for feat, (least, among) in _BY_PILE.items() if bits.count(pile & among) >= least
    }


def _of_ending(seats: Sequence[Seat], ends: Sequence[Position], winner: int | None, seat: int) -> set[Feat]:
    if winner is None:
        return set()
    side_of, won = ends[-1].side, winner == ends[-1].side(seat)
    earned = {
        Feat.COMPANY: len(people_among(seats)) > 1,
        Feat.FULL_TABLE: won and len(seats) == 4,
        Feat.COMEBACK: won and any(_points_behind(end, winner) >= FAR_BEHIND for end in ends[1:]),
    }
    beaten = [other for number, other in enumerate(seats) if won and side_of(number) != winner]
    return {feat for feat in earned if earned[feat]} | {Feat(other.level) for other in beaten if other.level}


def _points_behind(position: Position, side: int) -> int:
    """How far a side was behind the leader when a round began."""
    score = position.score
    return score[side] - min(score) if position.rules.core.fewest else max(score) - score[side]
