"""The ideas about what a move leaves for the others."""

from dataclasses import replace

from casino_desktop.coach.ideas import features
from casino_desktop.coach.ideas.dilemma import Dilemma
from casino_desktop.coach.ideas.idea import Explanation, Idea
from casino_desktop.coach.score_items import (
    SPADES,
    point_cards,
    point_kinds,
    spades_count,
)
from casino_desktop.engine.cards import Cards


def leave_no_sweep(case: Dilemma) -> Explanation | None:
    """The other move leaves a sweep, and this one none, or a less likely one."""
    sweeps = case.after_worse.sweeps
    risk, lesser = (sum(each.chance for each in some) for some in (sweeps, case.after_better.sweeps))
    if risk <= lesser or not case.matters(case.evidence.shares["sweeps"]):
        return None
    spared = [each.takers for each in case.after_better.sweeps]
    threat = max(sweeps, key=lambda each: (each.takers not in spared, each.chance))
    claim = replace(case.claim(threat.used, sweeps), sweeps=True)
    seat = threat.reply.seat if case.after_better.is_sweep_proof else None
    return Explanation(Idea.LEAVE_NO_SWEEP, threat.used, threat.reply, claim, seat=seat)


def keep_points(case: Dilemma) -> Explanation | None:
    """The other move lays down a card that scores."""
    card = case.worse.cards
    if case.worse.is_trail and card <= case.after_better.hand and case.decisive_points(card):
        return Explanation(Idea.KEEP_POINTS, card, case.reply_against(card), case.claim_on(card))
    return None


def keep_spade(case: Dilemma) -> Explanation | None:
    card = case.worse.cards
    is_spared = case.worse.is_trail and card <= SPADES & case.after_better.hand
    matters = case.matters(case.evidence.by_spades)
    if case.view.open_piles and point_cards(case.view, card):
        return None  # its own point says more
    if is_spared and matters and spades_count(case.view) and case.better.card not in SPADES:
        return Explanation(Idea.KEEP_SPADE, card, case.reply_against(card), case.claim_on(card))
    return None


def known_card(case: Dilemma) -> Explanation | None:
    """An opponent is known to hold a card that would take more after the other move."""
    for threat in case.threats:
        if threat.chance == 1:
            is_shown = threat.takers <= case.hands.shown(threat.reply.seat)
            idea = Idea.BUILD_SHOWS if is_shown else Idea.KNOWN_HAND
            if is_shown or threat.reply.is_known:
                return Explanation(idea, threat.used, threat.reply, case.claim(case.worse.cards, [threat]))
    return None


def leave_no_bait(case: Dilemma) -> Explanation | None:
    """Only the other move gives an opponent's ace or casino something to take."""
    baited = [each for each in case.threats if not case.after_better.taken_by(each)]
    baited = [each for each in baited if point_cards(case.view, each.takers)]
    for threat in baited:
        if case.decisive_points(threat.takers):
            return Explanation(Idea.LEAVE_NO_BAIT, threat.used, threat.reply, case.claim(threat.used, baited))
    return None


def leave_bare(case: Dilemma) -> Explanation | None:
    """The move leaves fewer cards for the aces and casinos that are still out to work with."""
    numerals = Cards(case.view.rules.core.numerals)
    few, many = (after.table.loose & numerals for after in (case.after_better, case.after_worse))
    out = case.decisive_points(case.view.unseen)
    for seat in case.hands.rivals[:1] if len(few) < len(many) else ():
        held = out & case.hands.suspected(seat) & numerals
        kinds = (held & cards for cards in point_kinds(case.view))
        if kind := max(kinds, key=case.evidence.points, default=None):
            claim, card = case.claim_on(out | many - few), Cards.of([next(iter(kind))])
            return Explanation(
                Idea.LEAVE_NO_BAIT, many - few & case.view.table.cards, claim=claim, seat=seat, out=card
            )
    return None


def picture(case: Dilemma) -> Explanation | None:
    """The other card would make a sum, now or with the next one that is laid down."""
    found, card = features.picture(case.after_better), case.worse.cards
    if found and case.worse.is_trail and not features.picture(case.after_worse):
        claim = case.left_open(case.claim_on(card))
        return replace(found, reply=case.reply_against(card), claim=claim)
    return None


def safe_card(case: Dilemma) -> Explanation | None:
    found, card = features.safe_card(case.after_better), case.worse.cards
    if found and case.worse.is_trail and (reply := case.reply_against(card)):
        cards = card | case.decisive_points(case.better.cards)
        return replace(found, reply=reply, claim=case.left_open(case.claim_on(cards)))
    return None


def leave_no_sum(case: Dilemma) -> Explanation | None:
    card = case.worse.card
    threats = case.threats_to(case.worse.cards) if case.worse.is_trail else []
    for threat in threats[:1] if case.is_riskier(threats) else ():
        if threat.reply.move.card.rank != card.rank and threat.used <= case.after_worse.table.loose:
            return Explanation(
                Idea.LEAVE_NO_SUM, threat.used, threat.reply, case.left_open(case.claim_on(case.worse.cards))
            )
    return None


def leave_less(case: Dilemma) -> Explanation | None:
    """The other move leaves a capture that this one does not."""
    for threat in case.threats[:1] if case.is_riskier(case.threats) else ():
        claim = case.left_open(case.claim(threat.used, case.threats))
        return Explanation(Idea.LEAVE_LESS, threat.used, threat.reply, claim)
    return None


def feed_partner(case: Dilemma) -> Explanation | None:
    return None if features.feed_partner(case.after_worse) else features.feed_partner(case.after_better)
