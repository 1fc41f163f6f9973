"""A finished game as one of its people saw it."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.engine.seats import LEVELS, PERSON
from casino_desktop.household.person import seat_of
from casino_desktop.household.results_format import Figures, Result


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
    def accuracy(self) -> float | None:
        """The average mark of the judged moves, from 0 to 100."""
        marked = [(figures.marks, figures.moves) for figures in self.judged if figures.marks is not None]
        moves = sum(moves for _, moves in marked)
        return 100 * sum(marks for marks, _ in marked) / moves if moves else None

    @property
    def luck(self) -> float | None:
        """The points of lead that the deals gave."""
        known = [figures.luck for figures in self.judged if figures.luck is not None]
        return sum(known) if known else None


def running_average(values: Sequence[float], span: int) -> list[float]:
    """Averages each value with those before it, `span` values at most."""
    windows = (values[max(0, end - span) : end] for end in range(1, len(values) + 1))
    return [sum(window) / len(window) for window in windows]
