"""Picks the idea that separates two moves, or the one that says what a move does."""

from collections.abc import Callable

from casino_desktop.coach.ideas import building, calling, features, leaving, misere, order, piles, taking
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.dilemma import Dilemma
from casino_desktop.coach.ideas.idea import Explanation

MOST = 0.5  # of the gap
_SURELY_MOST = 0.7  # both figures are estimates, so an idea with room to spare goes first

_Predicate = Callable[[Dilemma], Explanation | None]
# Each list has the plainest idea first.
_IDEAS: tuple[_Predicate, ...] = (
    taking.sweep,
    leaving.leave_no_sweep,
    piles.blank,
    taking.steal,
    piles.steal_top,
    taking.take_first,
    taking.take_points,
    piles.guard_point,
    order.last_capture,
    taking.win_race,
    piles.build_for_partner,
    building.forced_last_card,
    building.safe_build,
    building.double_build,
    piles.make_base,
    building.gather,
    building.take_now,
    leaving.keep_points,
    taking.take_more,
    piles.feed_build,
    piles.guard_top,
    order.can_wait,
    order.part_now,
    leaving.feed_partner,
    leaving.picture,
    order.set_up,
    order.set_up_build,
    leaving.known_card,
    leaving.leave_no_bait,
    leaving.safe_card,
    leaving.keep_spade,
    leaving.leave_no_sum,
    order.keep_taker,
    leaving.leave_less,
    leaving.leave_bare,
    order.keep_addend,
    order.keep_pair,
    order.set_trap,
    order.keep_high_card,
    order.set_up_gather,
    order.may_wait,
    order.keep_live_card,
)
_MISERE_IDEAS: tuple[_Predicate, ...] = (
    misere.avoid_sweep,
    misere.avoid_points,
    misere.avoid_last_capture,
    misere.avoid_cards,
    misere.keep_way_out,
    misere.shed,
)
_FEATURES = (
    features.sweep,
    features.last_capture,
    features.steal,
    piles.steals_points,
    piles.covers_point,
    features.win_race,
    features.haul,
    piles.builds_for_partner,
    piles.makes_base,
    features.forced_last_card,
    features.safe_build,
    features.gather,
    features.set_up,
    features.avoids_sweep,
    features.safe_card,
    features.feed_partner,
    features.risks_points,
    features.can_wait,
    features.leaves_capture,
    features.passes_up,
    features.picture,
    features.sets_up_build,
    features.few_takers,
    features.no_sum,
)


def separating_idea(case: Dilemma) -> Explanation | None:
    """The plainest idea that holds for the better move alone, and accounts for most of the gap."""
    best, most = None, MOST
    ideas = _MISERE_IDEAS if case.view.rules.core.fewest else _IDEAS
    for predicate in (calling.call_or_pass,) if case.view.call else ideas:
        if (found := predicate(case)) and (share := case.evidence.share(found.claim)) > most:
            if share >= _SURELY_MOST:
                return found
            best, most = found, share
    return best


def description(after: Aftermath) -> Explanation:
    """What a move does, with no other to compare it with."""
    if after.view.call:
        return calling.describe(after)
    if after.view.rules.core.fewest:
        return misere.describe(after)
    found = (feature(after) for feature in _FEATURES)
    return next(filter(None, found), None) or features.spare_card(after)
