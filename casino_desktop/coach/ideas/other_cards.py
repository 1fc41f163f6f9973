"""Why the other cards stay in the hand, where a reason would be just as true of them."""

from collections.abc import Iterator
from dataclasses import replace

from casino_desktop.coach.ideas import features
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.dilemma import Dilemma
from casino_desktop.coach.ideas.idea import Explanation, Idea, Kept, Motive
from casino_desktop.coach.score_items import SPADES, point_cards, spades_count
from casino_desktop.engine.bits import rank_mask
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move


def singled_out(case: Dilemma, found: Explanation, *, is_clear: bool) -> Explanation:
    """Adds what becomes of a capture that is passed up and, for a clear choice, of the cards left open."""
    better = case.better
    if case.view.rules.core.fewest or (better.is_capture and not (is_clear and found.idea is Idea.TAKE_MORE)):
        return found
    cards = _passed_up(case, found) if is_clear or better.is_trail else NO_CARDS
    if is_clear and better.is_trail and not _has_a_purpose(better, found):
        cards |= _left_open(case, found)
    return replace(found, kept=tuple(_grouped(case, cards)))


def _has_a_purpose(move: Move, found: Explanation) -> bool:
    """Whether the reason says what the card that is laid down is for."""
    if found.idea is Idea.SET_UP:
        return found.plan is None or move.card in found.plan.used
    return found.idea in (Idea.HELP_PARTNER, Idea.LAST_CARDS) or found.passed is not None


def waiting(after: Aftermath) -> list[Move]:
    """The captures that could be made now, and still can next turn. Best first."""
    return [plan for plan in after.plans if after.move.card not in plan.used]


def _passed_up(case: Dilemma, found: Explanation) -> Cards:
    """The card that could capture now and still can next turn, unless the reason speaks of that."""
    if found.reply or found.idea is Idea.LEAVE_NO_SWEEP:
        return NO_CARDS
    for plan in waiting(case.after_better)[:1]:
        is_told = (plan.card in found.cards and not found.out) or plan == found.plan
        is_smaller = case.better.is_capture and len(plan.used) < len(case.better.used)
        if not (is_told or is_smaller):
            return Cards.of([plan.card])
    return NO_CARDS


def _left_open(case: Dilemma, found: Explanation) -> Cards:
    """The other cards that could be laid down for the same reason."""
    told = found.cards | Cards.of([found.plan.card] if found.plan else [])
    feature = {
        Idea.SAFE_CARD: features.safe_card,
        Idea.PICTURE: features.makes_no_sum,
        Idea.LEAVE_NO_SUM: features.makes_no_sum,
    }.get(found.idea)
    if found.reply and not (found.idea is Idea.SAFE_CARD or found.idea is Idea.PICTURE):
        told |= Cards.of([case.worse.card])
    ranks = {card.rank for card in told & case.view.hand | case.better.cards}
    others = (card for card in case.after_better.hand if card.rank not in ranks)
    return Cards.of(card for card in others if not feature or feature(_laid(case, card)))


def _grouped(case: Dilemma, cards: Cards) -> Iterator[Kept]:
    """Gives each card its plainest motive, or all of them one that they share."""
    motives = {card: list(_motives(case, card)) for card in cards}
    shared = [each for each in Motive if all(each in some for some in motives.values())]
    is_weighty = any(some[0] in (Motive.CAPTURE, Motive.POINT) for some in motives.values() if some)
    for motive in shared[:1] if shared and not is_weighty else Motive:
        if group := Cards.of(card for card in cards if motive in motives[card]):
            cards -= group
            yield Kept(motive, group)


def _motives(case: Dilemma, card: Card) -> Iterator[Motive]:
    """All that speaks for keeping a card, and not the one that is played."""
    view, played, rules = case.view, case.better.card, case.view.rules.core
    one, after = Cards.of([card]), case.after_better
    if any(plan.card == card for plan in waiting(after)):
        yield Motive.CAPTURE
    if not case.better.is_trail:
        return
    if point_cards(view, one) and rules.card_points(one.mask) >= rules.card_points(1 << played):
        yield Motive.POINT
    if card in SPADES and played not in SPADES and spades_count(view):
        yield Motive.SPADE
    takers, fewest = len(_laid(case, card).takers_of(one)), len(after.takers_of(case.better.cards))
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
        and not point_cards(view, one | case.better.cards)
        and not after.table.loose & _kin(card, played)
    ):
        yield Motive.AS_GOOD
    elif not (value and takers):
        yield Motive.SAFE_LATER
    if value and own_value and card.rank < played.rank:
        yield Motive.LOW


def _kin(card: Card, played: Card) -> Cards:
    return Cards(rank_mask(card.rank) | rank_mask(played.rank)) - Cards.of([played])


def _laid(case: Dilemma, card: Card) -> Aftermath:
    return Aftermath(case.view, Move(card), case.hands)
