"""Games that the same players play one after another."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Series:
    """The results of a series, won by winning more than half of `best_of` games. With 0 it never ends."""

    best_of: int = 0
    winners: tuple[int, ...] = ()  # the side that won each game so far

    def __post_init__(self) -> None:
        if self.best_of and self.best_of not in range(1, 100, 2):
            raise ValueError(f"a series is the best of an odd number of games below 100, not {self.best_of}")

    def after(self, winner: int) -> Series:
        return replace(self, winners=(*self.winners, winner))

    def wins(self, sides: int) -> tuple[int, ...]:
        return tuple(map(self.winners.count, range(sides)))

    @property
    def winner(self) -> int | None:
        enough = (side for side in self.winners if 0 < self.best_of < 2 * self.winners.count(side))
        return next(enough, None)
