"""A result, split into luck, skill, and what neither explains."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.coach.fortune import Fortune
from casino_desktop.coach.judged_round import JudgedRound


@dataclass(frozen=True, slots=True)
class Split:
    """One side's result, luck and skill, in points of lead, so that higher is better in misère too."""

    result: float
    luck: Fortune
    own_losses: float  # by its moves that fell short of the best
    others_losses: float  # by theirs, as far as this side gains from them

    @property
    def skill(self) -> float:
        return self.others_losses - self.own_losses

    @property
    def rest(self) -> float:
        """What is left: how guesses came out, the worth of dealing, and the coach's own errors."""
        return self.result - self.luck.points - self.skill

    def whole_points(self) -> tuple[int, int, int, int]:
        """Rounds luck, skill, the rest and the result. The rest absorbs the rounding, so they add up."""
        luck, skill, result = round(self.luck.points), round(self.skill), round(self.result)
        return luck, skill, result - luck - skill, result


def split_of(rounds: Sequence[JudgedRound], seat: int) -> Split:
    """Splits a seat's result over finished rounds, in which every seat must have been judged."""
    own = others = 0.0
    for round_ in rounds:
        end = round_.positions[-1]
        for verdict in round_.verdicts.values():
            if end.side(verdict.seat) == end.side(seat):
                own += verdict.shortfall
            else:  # the leads of all sides add up to 0, and the others are taken to share what one loses
                others += verdict.shortfall / (len(end.piles) - 1)
    result = sum(round_.positions[-1].margin(seat) for round_ in rounds)
    return Split(result, sum((round_.fortune_of(seat) for round_ in rounds), Fortune()), own, others)
