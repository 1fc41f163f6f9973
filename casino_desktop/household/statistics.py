"""Counts finished games for each person."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from casino_desktop.coach.luck_figures import Luck
from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS, PERSON
from casino_desktop.household.person import seat_of
from casino_desktop.household.results_format import Figures, Haul, Result

_Key = TypeVar("_Key")


@dataclass(frozen=True)
class PlayedGame:
    """A game as one seat saw it."""

    result: Result
    seat: int

    @staticmethod
    def of(result: Result, who: str) -> "PlayedGame":
        seat = seat_of(result.seats, who)
        assert seat is not None
        return PlayedGame(result, seat)

    @property
    def side(self) -> int:
        return self.result.rules.core.side(self.seat)

    @property
    def won(self) -> bool:
        """Whether the seat won or, in a game that is not over, is not behind."""
        result = self.result
        best = min(result.scores) if result.rules.core.fewest else max(result.scores)
        return result.scores[self.side] == best if result.winner is None else result.winner == self.side

    @property
    def won_for_rating(self) -> bool:
        return self.won if self.result.first_winner is None else self.result.first_winner == self.side

    @property
    def aided(self) -> bool:
        return bool(self.aids)

    @property
    def aids(self) -> set[str]:
        """The hints and undo that this seat used. Another seat's are not held against it."""
        return {aid for seat, aid in self.result.aids if seat == self.seat}

    @property
    def opponents(self) -> list[int]:
        side, own = self.result.rules.core.side, self.side
        return [seat for seat in range(len(self.result.seats)) if side(seat) != own]

    @property
    def level(self) -> str:
        """The strongest computer on another side, or `PERSON` if there is none."""
        return max((self.result.seats[seat].kind for seat in self.opponents), key=(PERSON, *LEVELS).index)

    @property
    def rounds(self) -> "Rounds":
        result, side = self.result, self.side
        haul = result.hauls[side] if result.hauls else Haul()
        return Rounds(result.rules, tuple(points[side] for points in result.rounds), haul)

    @property
    def points_a_round(self) -> float:
        side, rounds = self.side, self.result.rounds
        return sum(points[side] for points in rounds) / len(rounds)

    @property
    def others_points_a_round(self) -> float:
        """The other sides' average points in a round."""
        rounds = self.result.rounds
        return (sum(map(sum, rounds)) / len(rounds) - self.points_a_round) / (len(self.result.scores) - 1)

    @property
    def judged(self) -> list[Figures]:
        """The seat's figures for each judged round. One that was taken back is left out."""
        result = self.result
        rounds = [seats for index, seats in result.costs.items() if index < len(result.rounds)]
        return [seats[self.seat] for seats in rounds if self.seat in seats]

    @property
    def cost_a_move(self) -> float | None:
        moves = sum(figures.moves for figures in self.judged)
        return sum(figures.cost for figures in self.judged) / moves if moves else None

    @property
    def accuracy(self) -> float | None:
        """The average mark of the judged moves, from 0 to 100."""
        marked = [(figures.marks, figures.moves) for figures in self.judged if figures.marks is not None]
        moves = sum(moves for _, moves in marked)
        return 100 * sum(marks for marks, _ in marked) / moves if moves else None

    @property
    def luck(self) -> float | None:
        """The points of lead that the deals gave."""
        fortune = luck_over([self])
        return fortune.points if fortune.rounds else None


def luck_over(games: Iterable[PlayedGame]) -> Luck:
    rounds = (figures for game in games for figures in game.judged)
    known = (Luck(each.luck, each.luck_variance or 0.0, 1) for each in rounds if each.luck is not None)
    return sum(known, Luck())


@dataclass(frozen=True)
class WinRecord:
    games: int
    won: int
    aided: int  # of those won

    @staticmethod
    def of(games: Sequence[PlayedGame]) -> "WinRecord":
        won = [game for game in games if game.won]
        return WinRecord(len(games), len(won), sum(game.aided for game in won))


@dataclass(frozen=True)
class Rounds:
    """One side's finished rounds of a game, which may still be going on."""

    rules: Rules
    points: tuple[int, ...]
    haul: Haul

    @staticmethod
    def of(game: Game, seat: int) -> "Rounds":
        side = game.record.rules.core.side(seat)
        return Rounds(game.record.rules, tuple(points[side] for points in game.rounds), Haul.of(game, side))


def summed(games: Sequence[Rounds]) -> Rounds:
    """Adds up the rounds of several games, under the latest one's rules."""
    points = tuple(points for game in games for points in game.points)
    return Rounds(games[-1].rules, points, Haul(*map(sum, zip(*(game.haul for game in games), strict=True))))


def grouped(games: Iterable[PlayedGame], key: Callable[[PlayedGame], _Key]) -> dict[_Key, list[PlayedGame]]:
    """Groups games by a key, with the largest group first."""
    groups: dict[_Key, list[PlayedGame]] = {}
    for game in games:
        groups.setdefault(key(game), []).append(game)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def streaks(games: Iterable[PlayedGame]) -> tuple[int, int]:
    """Returns the wins in a row up to the last game, and the most there have been."""
    runs = [sum(run) for _, run in groupby(game.won for game in games)] or [0]
    return runs[-1], max(runs)


def running_average(values: Sequence[float], span: int) -> list[float]:
    """Averages each value with those before it, `span` values at most."""
    windows = (values[max(0, end - span) : end] for end in range(1, len(values) + 1))
    return [sum(window) / len(window) for window in windows]
