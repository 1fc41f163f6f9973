"""Why one move is better than another: the difference between them, from a search of both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from casino_desktop.coach.differences import NOTICEABLE, Difference, DifferenceFinder, DifferenceKind
from casino_desktop.coach.ideas.idea import Explanation, Idea
from casino_desktop.coach.score_items import POINT_CARDS, RACES, ScoreItem, haul, shares
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast, contrast

CLOSE = 0.1  # points
CLEAR = 0.2  # points
_TOSS_UP = 0.04  # points
_SEED = 7  # the game's own seed would give the deck away
_EFFORT = 0.7
_ENOUGH = 0.7  # of the gap, for one score item to be named alone: well over half, since both are estimates
_LEAST_SHARE = 0.15  # of the gap, for a score item to be named at all
_LEAST_DIFFERENCE = 0.01  # or even as percentages the two outcomes could sound alike
_ONLY_MOVE = Explanation(Idea.ONLY_MOVE)


@dataclass(frozen=True, slots=True)
class MoveComparison:
    """By how many points of lead (the `gap`) one move beats another, on which score items, and how."""

    better: Move
    worse: Move | None = None  # None if there is no other move
    gap: float = 0.0
    error: float = 0.0
    exact: bool = False  # solved, so that every chance is 0 or 1
    score_items: tuple[ScoreItem, ...] = ()  # the one or two that make most of the gap
    difference: Difference | None = None  # how the first of those changes hands
    counts: tuple[int, int] | None = None  # in a solved race: the mover's cards after worse and better
    explanation: Explanation = _ONLY_MOVE  # what speaks for the better move, or else just what it does
    is_explained: bool = False  # the idea separates the two moves, and accounts for most of the gap
    open_hands: tuple[Cards, ...] = ()  # by seat: what the search was shown of the other hands

    @property
    def is_clear(self) -> bool:
        """Whether the better move is clearly better. If not, the two are level and nothing is compared."""
        return self.gap > CLEAR

    def warned_cards(self, view: View) -> Cards:
        """The cards that a warning may point at, which do not give the better move away."""
        if self.worse is None or not self.is_explained:
            return NO_CARDS
        return self.explanation.cards - (view.hand - self.worse.cards)

    @property
    def is_close(self) -> bool:
        """Whether the moves are too close to give a reason. The worse one may even be ahead."""
        return self.gap + min(self.error, _TOSS_UP) <= CLOSE


def compare(
    view: View, better: Move, worse: Move, open_hands: Sequence[Cards] = (), *, effort: float = 1.0
) -> MoveComparison:
    """Searches two moves, and finds what speaks for the one that is thought to be the better."""
    found = contrast(view, better, worse, seed=_SEED, effort=_EFFORT * effort, open_hands=open_hands)
    return _comparison(view, better, worse, found, open_hands)


def weigh(view: View, favourite: Move, other: Move, open_hands: Sequence[Cards] = ()) -> MoveComparison:
    """Compares two moves as `compare` does, but swaps them if the other proves better."""
    found = contrast(view, favourite, other, seed=_SEED, effort=_EFFORT, open_hands=open_hands)
    if found.gap < -min(found.error, _TOSS_UP):
        return _comparison(view, other, favourite, found.reversed(), open_hands)
    return _comparison(view, favourite, other, found, open_hands)


def _comparison(
    view: View, better: Move, worse: Move, found: Contrast, open_hands: Sequence[Cards]
) -> MoveComparison:
    bare = MoveComparison(better, worse, found.gap, found.error, found.exact, open_hands=tuple(open_hands))
    if bare.is_close:
        return bare
    finder, share = DifferenceFinder(view, better, worse, found), shares(view, found)
    differences = {item: finder.of(item) for item in share if share[item] > _LEAST_SHARE * found.gap}
    gains = {item: share[item] for item in differences if differences[item].size > _LEAST_DIFFERENCE}
    if not gains:
        return bare
    items = _named(gains, differences, found.gap)
    counts = None
    if found.exact and items[0] in RACES:
        counts = haul(view, found.second, items[0]), haul(view, found.first, items[0])
    return replace(bare, score_items=items, difference=differences[items[0]], counts=counts)


def _named(
    gains: dict[ScoreItem, float], differences: dict[ScoreItem, Difference], gap: float
) -> tuple[ScoreItem, ...]:
    """Picks the one or two score items that make most of the gap, the plainest to see first."""

    def weight(item: ScoreItem) -> float:
        return gains[item] * _plainness(item, differences[item])

    by_share, lead = sorted(gains, key=lambda item: -gains[item]), max(gains, key=weight)
    others = [item for item in by_share if item is not lead]
    if gains[lead] >= _ENOUGH * gap or not others:
        return (lead,)
    if gains[lead] + gains[others[0]] >= _ENOUGH * gap:
        return lead, others[0]
    return tuple(sorted(by_share[:2], key=weight, reverse=True))


def _plainness(item: ScoreItem, difference: Difference) -> float:
    if difference.subject is DifferenceKind.MAJORITY or difference.is_of_unseen_cards:
        return 0.7 if difference.bait else 0.4
    if difference.size < NOTICEABLE:  # odds so alike may differ by the sample alone
        return 0.4
    return 1.5 if item in POINT_CARDS or item is ScoreItem.SWEEPS else 1.0
