"""The story of some finished rounds, for one seat: the moments that decided them, and the luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.luck_figures import Luck
from casino_desktop.coach.review import LEAST_MISTAKE, Verdict, accuracy
from casino_desktop.engine.view import View
from casino_desktop.features.play.steps import cards_played

MOMENTS = 3
_LONGEST_STRETCH = 6  # turns; a longer deal is cut into stretches


class Moment(NamedTuple):
    """A mistake, or a good move where another was tempting."""

    round: JudgedRound
    at: int  # the index of the position before it
    verdict: Verdict

    @property
    def view(self) -> View:
        return self.round.positions[self.at].view(self.verdict.seat)

    @property
    def stretch(self) -> tuple[int, int]:
        """Which deal of its round it was in, or as many turns where cards are drawn, and which part."""
        before, players = self.round.positions[self.at], len(self.round.seats)
        deal, turn = divmod(cards_played(before.steps) // players, before.rules.hand_size(players))
        return deal, turn // _LONGEST_STRETCH

    @property
    def weight(self) -> float:
        """The points at stake. A capture counts for half, since it is the easiest good move to see."""
        verdict = self.verdict
        return verdict.cost if verdict.is_mistake else verdict.gain / (2 if verdict.played.is_capture else 1)


@dataclass(frozen=True)
class Story:
    rounds: Sequence[JudgedRound]
    seat: int

    @property
    def progress(self) -> float:
        """The share of the seat's moves that has been judged."""
        wanted = sum(len(round_.to_judge([self.seat])) for round_ in self.rounds)
        return 1 - sum(len(round_.unjudged([self.seat])) for round_ in self.rounds) / max(1, wanted)

    @property
    def hinted_count(self) -> int:
        return sum(round_.hinted_count(self.seat) for round_ in self.rounds)

    @property
    def had_mostly_help(self) -> bool:
        return self.hinted_count > sum(len(round_.unaided(self.seat)) for round_ in self.rounds)

    @property
    def lead(self) -> float:
        """How many points the seat's side came out ahead. Higher is better in misère too."""
        return sum(round_.positions[-1].margin(self.seat) for round_ in self.rounds)

    @property
    def moments(self) -> list[Moment] | None:
        """The weightiest unaided moves in the order played, or None until all of the seat's are judged.

        Two are good moves if the side came out ahead, and otherwise one, as far as there are any.
        """
        if self.progress < 1:
            return None
        found = self._by_weight()
        mistakes = [each for each in found if each.verdict.is_mistake]
        good = [each for each in found if not each.verdict.is_mistake]
        good = good[: max(MOMENTS - 1 if self.lead > 0 else 1, MOMENTS - len(mistakes))]
        return sorted([*good, *mistakes][:MOMENTS], key=lambda each: (each.round.round_index, each.at))

    @property
    def luck(self) -> int | None:
        """1 if luck was with the seat, -1 if against, and 0 if even. None until everything is judged.

        The deals are only part of luck, since guesses come off or fail too. So it is never said to have
        gone against a side that won without playing better, and a clear win of that kind was lucky.
        """
        seats = range(len(self.rounds[0].seats))
        if any(round_.luck is None or round_.unjudged(seats) for round_ in self.rounds):
            return None
        dealt = sum((round_.luck_of(self.seat) for round_ in self.rounds), Luck())
        side = self.rounds[0].positions[0].side
        own = {seat for seat in seats if side(seat) == side(self.seat)}
        ahead = (self.lead > 0) - (self.lead < 0)
        if not ahead or ahead * (self._accuracy(own) - self._accuracy(set(seats) - own)) > 0:
            return dealt.lean
        return ahead if dealt.lean == ahead or abs(self.lead) > dealt.usual else 0

    def _accuracy(self, seats: Iterable[int]) -> float:
        """How well these seats' cards were played, with help or without."""
        verdicts = [
            each for seat in seats for round_ in self.rounds for each in round_.verdicts_on(seat).values()
        ]
        figure = accuracy([each for each in verdicts if not each.forced])
        return 100 if figure is None else figure

    def _by_weight(self) -> list[Moment]:
        """All that could be moments, the weightiest first.

        A stretch gives one of each kind at most, since its moves are mostly about the same few cards.
        """
        found = [
            Moment(round_, index, verdict)
            for round_ in self.rounds
            for index, verdict in round_.unaided(self.seat).items()
            if (verdict.is_mistake or verdict.gain >= LEAST_MISTAKE)
            and not (verdict.comparison and verdict.comparison.is_close)  # a longer look disagreed
        ]
        found.sort(key=lambda each: each.weight)
        weightiest = {(each.round, each.stretch, each.verdict.is_mistake): each for each in found}
        return sorted(weightiest.values(), key=lambda each: -each.weight)
