"""How a round or a game went, for one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.luck_figures import Luck
from casino_desktop.coach.review import Verdict


@dataclass(frozen=True, slots=True)
class Split:
    """One side's result, luck and skill, in points of lead, so that higher is better in misère too."""

    result: float
    luck: Luck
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
    return Split(result, sum((round_.luck_of(seat) for round_ in rounds), Luck()), own, others)


class CostlyMove(NamedTuple):
    round: JudgedRound
    at: int  # the index of the position before it
    verdict: Verdict


@dataclass(frozen=True)
class Summary:
    rounds: Sequence[JudgedRound]
    seat: int

    @property
    def progress(self) -> tuple[int, int]:
        """How many moves are judged, and how many there are to judge."""
        wanted = sum(len(round_.to_judge(range(len(round_.seats)))) for round_ in self.rounds)
        return sum(len(round_.verdicts) for round_ in self.rounds), wanted

    @property
    def is_ready(self) -> bool:
        done, wanted = self.progress
        return done == wanted and all(
            round_.deal_luck is not None for round_ in self.rounds if round_.is_over
        )

    @property
    def split(self) -> Split | None:
        is_known = self.is_ready and all(round_.is_over for round_ in self.rounds)
        return split_of(self.rounds, self.seat) if is_known else None

    @property
    def biggest_mistakes(self) -> list[CostlyMove]:
        """The seat's mistakes, costliest first. Empty until all are judged, so that it never reorders."""
        if self.choices_of(self.seat) is None:
            return []
        mistakes = [
            CostlyMove(round_, index, verdict)
            for round_ in self.rounds
            for index, verdict in round_.verdicts_on(self.seat).items()
            if verdict.is_mistake
        ]
        return sorted(mistakes, key=lambda mistake: -mistake.verdict.cost)

    def choices_of(self, seat: int) -> list[Verdict] | None:
        """Returns the verdicts on a seat's unforced moves, or None until all of them are judged."""
        if any(round_.unjudged([seat]) for round_ in self.rounds):
            return None
        return [verdict for round_ in self.rounds for verdict in round_.choices_of(seat)]
