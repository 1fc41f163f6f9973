"""The ideas about open piles, whose top cards can be stolen."""

from collections.abc import Iterator

from casino_desktop.coach.ideas.aftermath import Aftermath, Threat
from casino_desktop.coach.ideas.dilemma import Dilemma, taken
from casino_desktop.coach.ideas.idea import Claim, Explanation, Idea, Reply
from casino_desktop.coach.score_items import SPADES, Race, is_open, point_cards, spades_count
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach, worth
from casino_desktop.engine.view import View
from casino_desktop.engine.ways import table_value

_LESS_LIKELY = 0.5  # a steal is guarded against if its chance is at most this part of what it was


def owner_of(view: View, cards: Cards) -> int:
    """The first seat whose open pile has any of these cards."""
    return next(seat for seat, pile in enumerate(view.open_piles) if cards & Cards.of(pile))


def uncovered(after: Aftermath) -> Cards:
    """The cards that a move's steals bring to the top."""
    piles = zip(after.view.open_piles, after.left.open_piles, strict=True)
    return Cards.of(now[-1] for before, now in piles if now and len(now) < len(before))


def covered(after: Aftermath) -> Cards:
    """The mover's top card, if the move lays others on it."""
    piles = after.view.open_piles
    return Cards.of(piles[after.view.seat][-1:] if piles and after.move.is_capture else ())


def thefts(after: Aftermath) -> list[tuple[Cards, Threat]]:
    """Each way that an opponent could steal from a pile of the mover's side, with the cards of that pile."""
    view = after.view
    ours = (
        pile for seat, pile in enumerate(after.left.open_piles) if view.side(seat) == view.side(view.seat)
    )
    return [
        (threat.used & Cards.of(pile), threat)
        for pile in filter(None, ours)
        for seat in after.hands.rivals
        for threat in _thefts_by(after, seat, Cards.of(pile[-1:]))
    ]


def _thefts_by(after: Aftermath, seat: int, top: Cards) -> Iterator[Threat]:
    hands = after.hands
    for alike, reach in after.reaches_of(seat, hands.suspected(seat)):
        chance, is_known = hands.chance(seat, alike), reach.card in hands.known(seat)
        if move := reach.best_capture(top):
            yield Threat(Reply(seat, move, is_known), alike, chance)
        for move in (meaning.fullest for meaning in reach.builds_on(top)):
            is_fed = any(build.value == move.value for build in after.table.builds)
            holders = Cards(after.view.rules.core.holders(move.value)) & hands.suspected(seat) - move.cards
            if is_fed or holders:
                also = 1 if is_fed else hands.chance(seat, holders)
                yield Threat(Reply(seat, move, is_known), alike, chance * also)


def steals_next(after: Aftermath) -> Move | None:
    """The best capture of what the move puts down that also steals, if the table and the piles stay so."""
    view = after.view
    if not view.open_piles or after.move.is_capture:
        return None
    base = after.build.cards if after.build else after.move.cards
    captures = filter(None, (Reach(after.next_turn, card).best_capture(base) for card in after.hand))
    stealing = (move for move in captures if base and move.used - after.table.cards)
    return max(stealing, key=lambda move: worth(view.rules.core, move.cards.mask), default=None)


def _is_worth_stealing(view: View, cards: Cards) -> bool:
    is_counted = is_open(view, Race.CARDS) or (cards & SPADES and spades_count(view))
    return bool(cards) and bool(is_counted or point_cards(view, cards))


# What is true of one move by itself


def steals(after: Aftermath) -> Explanation | None:
    """The move steals something that counts, or uncovers a point card, and will not lose it at once."""
    view, stolen = after.view, after.stolen
    if not stolen or after.move.cards & after.lost:
        return None
    shown = point_cards(view, uncovered(after)) if after.hand else NO_CARDS
    plan = after.plan_for(after.move.cards) if after.move.is_build else None
    if _is_worth_stealing(view, stolen):
        return Explanation(Idea.STEAL_TOP, stolen, claim=Claim((plan or after.move).cards))
    return Explanation(Idea.STEAL_TOP, stolen | shown, claim=Claim(stolen | shown)) if shown else None


def steals_points(after: Aftermath) -> Explanation | None:
    """The move steals a point card, or steals where it gets no point in any other way."""
    scoring = point_cards(after.view, after.move.cards)
    return steals(after) if scoring & after.stolen or not scoring else None


def covers_point(after: Aftermath) -> Explanation | None:
    """A capture with no point in it covers a point card, which no opponent can then steal at once."""
    card = point_cards(after.view, covered(after))
    if card and after.hands.rivals and not point_cards(after.view, after.move.cards):
        is_reached = any(cards & card for cards, _ in thefts(after))
        return None if is_reached else Explanation(Idea.GUARD_TOP, card)
    return None


def makes_base(after: Aftermath) -> Explanation | None:
    """What the move puts down lets the mover steal, next turn, what no capture can steal now."""
    view, plan = after.view, steals_next(after)
    if plan and _is_worth_stealing(view, stolen := plan.used - after.table.cards):
        is_free = any(Reach(view, card).captures & stolen for card in view.hand)
        return None if is_free else Explanation(Idea.MAKE_BASE, stolen, claim=Claim(plan.cards), plan=plan)
    return None


def builds_for_partner(after: Aftermath) -> Explanation | None:
    build = after.build
    if build and build.owner != after.view.seat and not build.cards & after.lost and not after.stolen:
        holders = Cards(after.view.rules.core.holders(build.value)) & after.view.unseen
        return Explanation(
            Idea.HELP_PARTNER, build.cards, claim=Claim(build.cards | holders), seat=build.owner
        )
    return None


# What separates two moves


def blank(case: Dilemma) -> Explanation | None:
    """The move takes the side's first point card, or steals the other side's last."""
    view, scoring = case.view, point_cards(case.view, case.gained)
    if not (scoring and case.matters(case.evidence.shares["blank"])):
        return None
    own = view.side(view.seat)
    claim, theirs = case.claim_on(case.gained), point_cards(view, view.piles[1 - own])
    if not point_cards(view, view.piles[own] | taken(case.worse)):
        return Explanation(Idea.BLANK, scoring, claim=claim)
    if theirs and theirs <= scoring:
        return Explanation(Idea.BLANK, theirs, claim=claim, seat=owner_of(view, theirs))
    return None


def steal_top(case: Dilemma) -> Explanation | None:
    found, more = steals(case.after_better), case.after_better.stolen - case.after_worse.stolen
    if not (found and more) or case.evidence.swing(found.cards - case.after_worse.stolen) <= 0:
        return None
    if case.decisive_points(case.gained) and not case.decisive_points(more):
        return None  # the points are the news
    return Explanation(Idea.STEAL_TOP, found.cards, claim=case.claim_on(found.claim.cards | case.spared))


def guard_top(case: Dilemma) -> Explanation | None:
    """After the other move, cards could be stolen that this one keeps out of reach, or nearly so."""
    left = thefts(case.after_better)

    def is_opened(cards: Cards, threat: Threat) -> bool:
        risk = max((each.chance for same, each in left if cards <= same), default=0)
        return risk <= _LESS_LIKELY * threat.chance and case.evidence.swing(cards) > 0

    def weight(theft: tuple[Cards, Threat]) -> tuple[bool, float]:
        cards, threat = theft
        is_next = threat.reply.seat == case.hands.rivals[0]
        return bool(point_cards(case.view, cards)), threat.chance * (1 if is_next else 0.5) * len(cards)

    opened = [each for each in thefts(case.after_worse) if is_opened(*each)]
    opened = [each for each in opened if _is_worth_stealing(case.view, each[0])]
    if not opened:
        return None
    cards, threat = max(opened, key=weight)
    lost = Cards.of(card for stolen, _ in opened for card in stolen)
    return Explanation(Idea.GUARD_TOP, cards, threat.reply, case.claim(lost, [threat]))


def guard_point(case: Dilemma) -> Explanation | None:
    found = guard_top(case)
    return found if found and point_cards(case.view, found.cards) else None


def make_base(case: Dilemma) -> Explanation | None:
    found, other = makes_base(case.after_better), steals_next(case.after_worse)
    if not found or (other and found.cards <= other.used):
        return None
    return found if case.evidence.swing(found.cards) > 0 else None


def feed_build(case: Dilemma) -> Explanation | None:
    """The other move takes the mover's build, and this one keeps it open for stolen cards."""
    view, after = case.view, case.after_better
    closed = (
        each for each in view.table.builds if each.owner == view.seat and each.cards <= taken(case.worse)
    )
    for old in closed if view.open_piles and len(after.hand) > 1 else ():
        build = after.table.build_with(next(iter(old.cards)))
        theirs = Cards.of(card for pile in view.stealable(view.seat) for card in pile)
        if build and not build.cards & after.lost and case.evidence.swing(theirs | view.unseen) > 0:
            food = theirs | view.unseen | view.hand | view.table.cards
            fitting = Cards.of(card for card in food if table_value(card) <= build.value)
            return Explanation(Idea.FEED_BUILD, old.cards, claim=Claim(fitting))
    return None


def build_for_partner(case: Dilemma) -> Explanation | None:
    return None if builds_for_partner(case.after_worse) else builds_for_partner(case.after_better)
