"""The ideas about the order in which to play one's cards."""

from dataclasses import replace

from casino_desktop.coach.ideas import features
from casino_desktop.coach.ideas.dilemma import Dilemma, taken
from casino_desktop.coach.ideas.idea import Claim, Explanation, Idea
from casino_desktop.coach.score_items import point_cards, point_kinds
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import worth
from casino_desktop.engine.ways import table_value

_HIGH = 7
_MOSTLY = 0.5  # of the deals
_USED = 0.25  # of the deals


def last_capture(case: Dilemma) -> Explanation | None:
    """In the last deal, the move takes the last capture, or keeps a card for it."""
    if not case.turns_on_last_capture():
        return None
    better, after = case.better, case.after_better
    # Whoever captures last also decides what becomes of the cards that are still to be laid down.
    claim = Claim(case.view.hand | after.table.loose, last_capture=True)
    reply = case.reply_against(case.decisive_points(case.after_worse.table.cards))
    if scoring := case.decisive_points(case.gained):
        return Explanation(Idea.LAST_CAPTURE, scoring, reply, claim)
    # The card that is saved must be one that the search goes on to capture with.
    plan = after.plan_for(better.cards)
    for card in [*([plan.card] if plan else []), case.worse.card]:
        if card in after.hand and case.evidence.captured(card) >= _USED:
            return Explanation(Idea.LAST_CAPTURE, Cards.of([card]), reply, claim)
    if better.is_capture:
        return Explanation(Idea.LAST_CAPTURE, after.table.cards, reply, claim)
    hope = max(after.hand, key=case.evidence.captured, default=None)
    if hope is not None and case.evidence.captured(hope) > 0:
        return Explanation(Idea.LAST_CAPTURE, Cards.of([hope]), reply, claim)
    return None


def can_wait(case: Dilemma) -> Explanation | None:
    """The other capture will still be there, so the turn can go to something else."""
    after, worse = case.after_better, case.worse
    plan = after.plan_for(worse.used) if worse.is_capture else None
    if plan and case.hands.rivals and not case.better.used & worse.used and after.is_untouchable(worse.used):
        follow_up = after.plan_for(case.better.cards)
        cards = case.better.cards | plan.cards | (follow_up.cards if follow_up else NO_CARDS)
        claim = replace(case.claim_on(cards), last_capture=True)
        return Explanation(Idea.CAN_WAIT, worse.used, claim=claim, plan=plan)
    return None


def may_wait(case: Dilemma) -> Explanation | None:
    """The other capture could be lost, but the search mostly makes it later, with a turn gained."""
    after, worse = case.after_better, case.worse
    plan = after.plan_for(worse.used) if worse.is_capture and not case.better.used & worse.used else None
    if not plan or min(map(case.evidence.captured, worse.used)) < _MOSTLY:
        return None
    # The turn gained keeps back the cards that score, and gives the taker time to find more.
    value = case.view.rules.core.hand_value(plan.card)
    lower = Cards.of(each for each in after.table.loose if table_value(each) < value)
    cards = case.better.cards | plan.cards | lower | point_cards(case.view, after.hand)
    return Explanation(
        Idea.CAN_WAIT, worse.used, claim=replace(case.claim_on(cards), last_capture=True), plan=plan
    )


def set_up_gather(case: Dilemma) -> Explanation | None:
    """The card that is laid down can go into a build next turn, for a third card to take."""
    after = case.after_better
    for plan in after.builds_on_own_card if case.better.is_trail else ():
        takers = after.hand - plan.cards & Cards(case.view.rules.core.holders(plan.value))
        if case.evidence.swing(case.better.cards) > 0 and case.evidence.swing(takers) > 0:
            claim = Claim(plan.cards | takers, last_capture=True)
            return Explanation(Idea.SET_UP, plan.cards, claim=claim, plan=plan)
    return None


def set_trap(case: Dilemma) -> Explanation | None:
    """If an ace or little casino comes down, it makes a sum with this card for another of the mover's."""
    view, after, played = case.view, case.after_better, case.better.cards
    numerals = Cards(view.rules.core.numerals)
    for kind in point_kinds(view) if case.better.is_trail and played <= numerals - after.lost else ():
        if out := case.decisive_points(kind & view.unseen & numerals):
            value = table_value(case.better.card) + table_value(next(iter(out)))
            for taker in after.hand & Cards(view.rules.core.holders(value)):
                cards = Cards.of([taker])
                return Explanation(Idea.SET_UP, cards, claim=Claim(played | cards | out), out=out)
    return None


def keep_live_card(case: Dilemma) -> Explanation | None:
    """The other move parts with a card that has more of its rank still to take, or one that scores."""
    after, card = case.after_better, case.worse.card
    mates = after.mates(card)
    scoring = case.decisive_points(mates)
    is_livelier = scoring or len(mates) > len(after.mates(case.better.card))
    if card in after.hand and is_livelier and case.evidence.swing(mates) > 0:
        kept = Cards.of([card])
        claim = Claim(kept | mates | taken(case.better), last_capture=True)
        return Explanation(Idea.KEEP_TAKER, kept, claim=claim, out=scoring or mates)
    return None


def set_up(case: Dilemma) -> Explanation | None:
    found, other = features.set_up(case.after_better), features.set_up(case.after_worse)
    rules = case.view.rules.core
    if found and other and worth(rules, other.cards.mask) >= worth(rules, found.cards.mask):
        return None
    return found


def set_up_build(case: Dilemma) -> Explanation | None:
    """Only this move leaves a build for a card that scores, which has no other way home."""
    others = [*case.after_worse.builds_for_points, *case.after_worse.plans]
    for plan in case.after_better.builds_for_points:
        card = Cards.of([plan.card])
        if case.decisive_points(card) and all(other.card != plan.card for other in others):
            takers = case.after_better.hand & Cards(case.view.rules.core.holders(plan.value))
            return Explanation(Idea.SET_UP, plan.cards, claim=Claim(plan.cards | takers), plan=plan)
    return None


def keep_taker(case: Dilemma) -> Explanation | None:
    """The move leaves a second capture for another card, which the other move spoils."""
    better = case.better
    for plan in case.after_better.plans:
        is_spoilt = not any(
            each.card == plan.card and plan.used <= each.used for each in case.after_worse.plans
        )
        is_new = better.card not in plan.used and plan.used != case.worse.used
        if is_spoilt and is_new and case.evidence.swing(plan.cards) > 0:
            return Explanation(
                Idea.KEEP_TAKER, plan.cards, claim=Claim(plan.cards | taken(better)), plan=plan
            )
    return None


def keep_addend(case: Dilemma) -> Explanation | None:
    """The other move parts with a card on which one that scores could be built, for a third to take."""
    hand, card = case.after_better.hand, case.worse.card
    rules = case.view.rules.core
    if not (case.worse.is_trail and card in hand and rules.builds and rules.hand_value(card)):
        return None
    for point in hand - case.worse.cards & Cards(rules.numerals):
        both, value = Cards.of([point, card]), table_value(point) + table_value(card)
        takers = hand - both & Cards(rules.holders(value))
        if takers and case.decisive_points(Cards.of([point])):
            plan = Move(point, case.worse.cards, value)
            return Explanation(Idea.KEEP_PAIR, both, claim=Claim(both | takers), plan=plan)
    return None


def keep_pair(case: Dilemma) -> Explanation | None:
    """The other move breaks up a pair, of which one could be laid down for the other to take."""
    rules, card = case.view.rules.core, case.worse.card
    pair = Cards.of(each for each in case.after_better.hand if each.rank == card.rank) - Cards(
        rules.only_high
    )
    if case.worse.is_trail and len(pair) == 2 and card in pair and case.evidence.swing(pair) > 0:
        return Explanation(Idea.KEEP_PAIR, pair, claim=Claim(pair, last_capture=True))
    return None


def keep_high_card(case: Dilemma) -> Explanation | None:
    """The other move parts with a higher card, which has more sums to take."""
    rules, card = case.view.rules.core, Cards.of([case.worse.card])
    kept, played = (rules.hand_value(move.card) for move in (case.worse, case.better))
    is_like_for_like = case.better.is_trail == case.worse.is_trail and not case.better.is_build
    if is_like_for_like and 0 < played < kept >= _HIGH and case.evidence.swing(card) > 0:
        lower = Cards.of(each for each in case.after_better.table.loose if table_value(each) < kept)
        out = case.decisive_points(case.view.unseen & Cards(rules.numerals))
        lower |= Cards.of(each for each in out if table_value(each) <= kept)
        return Explanation(Idea.KEEP_HIGH_CARD, card, claim=Claim(card | lower, last_capture=True))
    return None


def part_now(case: Dilemma) -> Explanation | None:
    """A card that scores must go down in this deal, and the opponents have fewer cards now than after it."""
    view, card = case.view, case.better.cards
    is_dealt = view.stock_size and not view.rules.core.draw
    has_few = all(view.hand_sizes[seat] == 1 for seat in case.hands.rivals)
    if case.better.is_trail and is_dealt and has_few and len(view.hand) == 2 and case.decisive_points(card):
        return Explanation(Idea.LAST_CARDS, card, claim=Claim(card), seat=case.hands.rivals[0])
    return None
