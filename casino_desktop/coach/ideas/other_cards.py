"""The other cards of the hand that a reason would be just as true of, and why they stay."""

from collections.abc import Iterator

from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.idea import Explanation, Idea, Kept, Motive
from casino_desktop.coach.score_items import SPADES, point_cards, spades_count
from casino_desktop.engine.bits import rank_mask
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move


def waiting(after: Aftermath) -> list[Move]:
    """The captures that could be made now, and still can next turn. Best first."""
    return [plan for plan in after.plans if after.move.card not in plan.used]


def left_waiting(after: Aftermath, found: Explanation) -> Cards:
    """The card that could capture now and still can next turn, unless the reason speaks of that."""
    if found.passed or found.idea is Idea.FEED_BUILD or (found.reply and not after.move.is_capture):
        return NO_CARDS
    for plan in waiting(after)[:1]:
        is_told = (plan.card in found.cards and not found.out) or plan == found.plan
        is_told |= found.plan is not None and found.plan.is_capture and plan.used <= found.plan.used
        is_smaller = after.move.is_capture and len(plan.used) < len(after.move.used)
        if not (is_told or is_smaller):
            return Cards.of([plan.card])
    return NO_CARDS


def left_open(after: Aftermath, found: Explanation, worse: Move) -> Cards:
    """The other cards that could be laid down for the same reason."""
    if _has_a_purpose(after.move, found):
        return NO_CARDS
    told = found.cards | Cards.of([found.plan.card] if found.plan else [])
    if found.reply and found.idea not in (Idea.SAFE_CARD, Idea.PICTURE):
        told |= Cards.of([worse.card])
    ranks = {card.rank for card in told & after.hand | after.move.cards}
    return Cards.of(
        card for card in after.hand if card.rank not in ranks and _fits(found, _laid(after, card))
    )


def _has_a_purpose(move: Move, found: Explanation) -> bool:
    """Whether the reason says what the card that is laid down is for."""
    if found.idea is Idea.SET_UP:
        return found.plan is not None and move.card in found.plan.used
    return (
        found.idea in (Idea.HELP_PARTNER, Idea.LAST_CARDS, Idea.MAKE_BASE, Idea.FEED_BUILD)
        or found.passed is not None
    )


def _fits(found: Explanation, other: Aftermath) -> bool:
    match found.idea:
        case Idea.SAFE_CARD:
            return len(other.takers_of(other.move.cards)) <= len(found.out)
        case Idea.PICTURE | Idea.LEAVE_NO_SUM:
            return not other.makes_sum()
        case _:
            return True


def grouped(after: Aftermath, cards: Cards) -> Iterator[Kept]:
    """Gives each card its plainest motive, or all of them one that they share."""
    motives = {card: list(_motives(after, card)) for card in cards}
    shared = [each for each in Motive if all(each in some for some in motives.values())]
    is_weighty = any(some[0] in (Motive.CAPTURE, Motive.POINT) for some in motives.values() if some)
    for motive in shared[:1] if shared and not is_weighty else Motive:
        if group := Cards.of(card for card in cards if motive in motives[card]):
            cards -= group
            yield Kept(motive, group)


def _motives(after: Aftermath, card: Card) -> Iterator[Motive]:
    """All that speaks for keeping a card, and not the one that is played."""
    view, played, rules = after.view, after.move.card, after.view.rules.core
    one = Cards.of([card])
    if any(plan.card == card for plan in waiting(after)):
        yield Motive.CAPTURE
    if not after.move.is_trail:
        return
    if point_cards(view, one) and rules.card_points(one.mask) >= rules.card_points(1 << played):
        yield Motive.POINT
    if card in SPADES and played not in SPADES and spades_count(view):
        yield Motive.SPADE
    takers, fewest = len(_laid(after, card).takers_of(one)), len(after.takers_of(after.move.cards))
    value, own_value = rules.hand_value(card), rules.hand_value(played)
    if takers > fewest:
        yield Motive.EASIER
    if value and not own_value:
        yield Motive.SUMS
    if len(after.mates(card)) > len(after.mates(played)) or value > own_value > 0:
        yield Motive.LATER
    is_twin = not (value or own_value) and takers == fewest and (card in SPADES) == (played in SPADES)
    if (
        is_twin
        and not point_cards(view, one | after.move.cards)
        and not after.table.loose & _kin(card, played)
    ):
        yield Motive.AS_GOOD
    elif not value:
        yield Motive.SAFE_LATER
    if value and own_value and card.rank < played.rank:
        yield Motive.LOW


def _kin(card: Card, played: Card) -> Cards:
    return Cards(rank_mask(card.rank) | rank_mask(played.rank)) - Cards.of([played])


def _laid(after: Aftermath, card: Card) -> Aftermath:
    return Aftermath(after.view, Move(card), after.hands)
