"""Why one move is better than another: the difference between them, from a search of both."""

from dataclasses import dataclass, replace

from casino_desktop.coach.stakes import POINT_CARDS, RACES, ScoreItem, haul, shares
from casino_desktop.coach.swings import NOTICEABLE, Role, Swing, Swings, SwingSubject
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast, contrast

__all__ = ["CLOSE", "MoveComparison", "Role", "ScoreItem", "Swing", "SwingSubject", "compare", "weigh"]

CLOSE = 0.1  # points
_TOSS_UP = 0.04  # points
_SEED = 7  # the game's own seed would give the deck away
_EFFORT = 0.7
_ENOUGH = 0.7  # of the gap, for one stake to be named alone: well over half, since both are estimates
_LEAST_SHARE = 0.15  # of the gap, for a stake to be named at all
_LEAST_SWING = 0.01  # or even as percentages the two fates could sound alike


@dataclass(frozen=True, slots=True)
class MoveComparison:
    """By how many points of lead one move beats another, on which score items, and how."""

    better: Move
    worse: Move | None = None  # None if there is no other move
    gap: float = 0.0
    error: float = 0.0
    exact: bool = False  # solved, so that every chance is 0 or 1
    stakes: tuple[ScoreItem, ...] = ()
    swing: Swing | None = None
    counts: tuple[int, int] | None = (
        None  # of a solved race: the mover's cards after the worse and the better
    )

    @property
    def is_close(self) -> bool:
        """Whether the moves are too close to give a reason. The worse one may even be ahead."""
        return self.gap + min(self.error, _TOSS_UP) <= CLOSE


def compare(view: View, better: Move, worse: Move, *, effort: float = 1.0) -> MoveComparison:
    """Searches two moves, and finds what speaks for the one that is thought to be the better."""
    return _why(view, better, worse, contrast(view, better, worse, seed=_SEED, effort=_EFFORT * effort))


def weigh(view: View, favourite: Move, other: Move) -> MoveComparison:
    """Compares two moves as `compare` does, but swaps them if the other proves better."""
    found = contrast(view, favourite, other, seed=_SEED, effort=_EFFORT)
    if found.gap < -min(found.error, _TOSS_UP):
        return _why(view, other, favourite, found.reversed())
    return _why(view, favourite, other, found)


def _why(view: View, better: Move, worse: Move, found: Contrast) -> MoveComparison:
    bare = MoveComparison(better, worse, found.gap, found.error, found.exact)
    if bare.is_close:
        return bare
    reader, every_share = Swings(view, better, worse, found), shares(view, found)
    swings = {
        stake: reader.of(stake) for stake, share in every_share.items() if share > _LEAST_SHARE * found.gap
    }
    gains = {stake: every_share[stake] for stake, swing in swings.items() if swing.size > _LEAST_SWING}
    if not gains:
        return bare
    stakes = _named(gains, swings, found.gap)
    counts = None
    if found.exact and stakes[0] in RACES:
        counts = haul(view, found.second, stakes[0]), haul(view, found.first, stakes[0])
    return replace(bare, stakes=stakes, swing=swings[stakes[0]], counts=counts)


def _named(
    gains: dict[ScoreItem, float], swings: dict[ScoreItem, Swing], gap: float
) -> tuple[ScoreItem, ...]:
    """Picks the one or two score items that make most of the gap, the plainest to see first."""

    def weight(stake: ScoreItem) -> float:
        return gains[stake] * _plainness(stake, swings[stake])

    by_share, lead = sorted(gains, key=lambda stake: -gains[stake]), max(gains, key=weight)
    others = [stake for stake in by_share if stake is not lead]
    if gains[lead] >= _ENOUGH * gap or not others:
        return (lead,)
    if gains[lead] + gains[others[0]] >= _ENOUGH * gap:
        return lead, others[0]
    return tuple(sorted(by_share[:2], key=weight, reverse=True))


def _plainness(stake: ScoreItem, swing: Swing) -> float:
    if swing.subject is SwingSubject.MAJORITY or (swing.cards and swing.after_worse.role is Role.HIDDEN):
        return 0.7 if swing.bait else 0.4
    if swing.size < NOTICEABLE:  # odds so alike may differ by the sample alone
        return 0.4
    return 1.5 if stake in POINT_CARDS or stake is ScoreItem.SWEEPS else 1.0
