"""How a round or a game went, for one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.review import Verdict
from casino_desktop.features.review.split import Split, split_of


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
        return done == wanted and all(round_.strokes is not None for round_ in self.rounds if round_.is_over)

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
