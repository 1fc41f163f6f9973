"""Chooses what a reason says: the plainest big fact that only this move has.

An idea is found by comparing two moves, but a player weighs it against every obvious one.
"""

from dataclasses import replace

from casino_desktop.coach.ideas import features, piles
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.finding import description
from casino_desktop.coach.ideas.idea import Explanation, Idea, Motive
from casino_desktop.coach.ideas.other_cards import grouped, left_open, left_waiting
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach, worth

# Beside the biggest haul on the table, these are side issues.
_SIDE_ISSUES = frozenset(
    {
        Idea.KEEP_POINTS,
        Idea.KEEP_SPADE,
        Idea.KEEP_TAKER,
        Idea.KEEP_HIGH_CARD,
        Idea.LEAVE_LESS,
        Idea.LEAVE_NO_SUM,
        Idea.LEAVE_NO_BAIT,
        Idea.SET_UP,
        Idea.GATHER,  # where all that it says is that a build shields the cards
    }
)
_SURE_DANGERS = frozenset({Idea.LEAVE_NO_SWEEP, Idea.BUILD_SHOWS, Idea.KNOWN_HAND, Idea.GUARD_TOP})
_FACTS_OF_A_TRAIL = (
    features.avoids_sweep,
    features.no_hurry,
    features.safe_card,
    features.picture,
    features.no_sum,
    features.safest_card,
    features.sets_up_build,
    features.few_takers,
)


def what_to_say(after: Aftermath, worse: Move, idea: Explanation | None, *, is_clear: bool) -> Explanation:
    """The idea if it singles the move out, or else a plain fact about the move."""
    move, plain = after.move, description(after)
    if after.view.rules.core.fewest:
        return idea or plain
    if move.is_call:
        return idea if idea and idea.idea is Idea.GUARD_TOP else plain
    if not is_clear:
        return _with_kept(after, plain, left_waiting(after, plain) if move.is_trail else NO_CARDS)
    if idea and (is_ruled_out(after, idea) or _is_vague(after, idea, worse)):
        idea = None
    if move.is_trail:
        return _of_a_trail(after, worse, idea, plain)
    if not idea or plain.idea is Idea.SWEEP or (idea.idea in _SIDE_ISSUES and _wins_most(after)):
        idea = plain
    has_room = move.is_build or idea.idea is Idea.TAKE_MORE
    return _with_kept(after, idea, left_waiting(after, idea) if has_room else NO_CARDS)


def is_ruled_out(after: Aftermath, idea: Explanation) -> bool:
    """Whether an idea counts on something that an opponent is sure to be able to spoil."""
    move = after.move
    if idea.idea is Idea.FEED_BUILD:
        return bool(idea.cards & after.lost)
    if idea.idea is Idea.LAST_CAPTURE and move.is_capture and not idea.cards & after.hand:
        return bool(after.lost)
    needed = idea.plan.used if idea.plan else NO_CARDS
    if move.is_build or (idea.idea is Idea.SET_UP and idea.out):
        needed |= move.cards
    return bool(needed & after.lost)


def _is_vague(after: Aftermath, idea: Explanation, worse: Move) -> bool:
    """Whether an idea is a long shot or a stock phrase, or fears what this move allows just as well."""
    match idea.idea:
        case Idea.SET_UP if idea.plan:
            return after.move.card not in idea.plan.used
        case Idea.SET_UP | Idea.KEEP_TAKER:
            return bool(idea.out)
        case Idea.CAN_WAIT:  # with two builds, it is not clear which one waits
            return after.move.is_build and not idea.cards <= after.table.loose
        case Idea.KEEP_HIGH_CARD:
            return not after.view.stock_size
        case Idea.LEAVE_NO_BAIT:
            return idea.reply is None
        case Idea.LEAVE_LESS if idea.reply and after.move.is_trail:
            return idea.reply.move.used == worse.cards and bool(after.takers_of(after.move.cards))
        case _:
            return False


def _wins_most(after: Aftermath) -> bool:
    """Whether a capture, or the one that a build makes ready, beats all that the hand could take instead."""
    view, move = after.view, after.move
    own = move if move.is_capture else after.plan_for(move.cards)
    others = filter(None, (Reach(view, card).best_capture() for card in view.hand))
    hauls = (
        worth(view.rules.core, each.cards.mask) for each in others if each.used != move.used or move.is_build
    )
    return own is not None and worth(view.rules.core, own.cards.mask) > max(hauls, default=0)


def _of_a_trail(after: Aftermath, worse: Move, idea: Explanation | None, plain: Explanation) -> Explanation:
    """Of all that is true of laying a card down, what leaves the player least to ask."""
    if idea and idea.idea in _SURE_DANGERS and (worse.is_capture or not after.passed_up):
        return idea

    def others(found: Explanation) -> Cards:
        return left_waiting(after, found) | left_open(after, found, worse)

    def doubts(found: Explanation) -> tuple[bool, int]:
        cards = others(found)
        kept = next(grouped(after, cards), None)  # there is room for one more sentence
        tells_of_capture = (
            found.passed
            or (found is idea and worse.is_capture and found.idea is not Idea.SET_UP)
            or found.idea in (Idea.CAN_WAIT, Idea.KEEP_TAKER)
            or (kept and kept.motive is Motive.CAPTURE)
        )
        is_covered = not cards or (kept is not None and kept.cards == cards)
        needs_more = bool(cards) and found is not idea
        return bool(after.passed_up) and not tells_of_capture, needs_more if is_covered else 2

    facts = (fact(after) for fact in _FACTS_OF_A_TRAIL)
    best = min(
        filter(None, [piles.makes_base(after), features.set_up(after), idea, *facts, plain]), key=doubts
    )
    return _with_kept(after, best, others(best))


def _with_kept(after: Aftermath, found: Explanation, cards: Cards) -> Explanation:
    return replace(found, kept=tuple(grouped(after, cards)))
