"""What is true of one move by itself. Each predicate gives its idea, or None."""

from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.idea import Claim, Explanation, Idea
from casino_desktop.coach.score_items import (
    Race,
    can_score,
    is_open,
    point_cards,
    race_item,
)
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move

_FEW = 2


def sweep(after: Aftermath) -> Explanation | None:
    move = after.move
    if after.view.is_sweep(move):
        return Explanation(Idea.SWEEP, move.used, claim=Claim(move.cards, sweeps=True))
    return None


def steal(after: Aftermath) -> Explanation | None:
    """The move takes an opponent's build, or raises it."""
    view, move = after.view, after.move
    for build in view.table.builds:
        if build.owner in after.hands.rivals and build.cards <= move.used and build.value != move.value:
            plan = after.plan_for(move.cards)
            if move.is_capture or plan:
                cards = plan.cards if plan else move.cards
                return Explanation(Idea.STEAL, build.cards, claim=Claim(cards), plan=plan, seat=build.owner)
    return None


def win_race(after: Aftermath) -> Explanation | None:
    """The capture puts most cards, or most spades, out of anyone's reach."""
    view, move = after.view, after.move
    for race in Race if move.is_capture and not view.open_piles else ():  # a steal can reopen any race
        item = race_item(view, race)
        is_ours = item and can_score(view, view.side(view.seat), item)
        if is_ours and is_open(view, race) and not is_open(view, race, move.cards):
            return Explanation(Idea.WIN_RACE, move.cards & race.value, claim=Claim(move.cards), race=race)
    return None


def haul(after: Aftermath) -> Explanation | None:
    """What a capture takes: points from the table, its own card's points, or just cards."""
    move = after.move
    if not move.is_capture:
        return None
    scoring = point_cards(after.view, move.cards)
    idea = Idea.TAKE_POINTS if scoring & move.used else Idea.BRING_HOME if scoring else Idea.TAKE_MORE
    return Explanation(idea, scoring or move.cards, claim=Claim(move.cards))


def gather(after: Aftermath) -> Explanation | None:
    """The build, with the card that is to take it."""
    if not after.build:
        return None
    cards = after.build.cards
    if plan := after.plan_for(cards):
        return Explanation(Idea.GATHER, cards | plan.cards - plan.used, claim=Claim(plan.cards), plan=plan)
    if after.hand & Cards(after.view.rules.core.holders(after.build.value)):
        return None  # an opponent is known to hold a card for it too
    return Explanation(Idea.HELP_PARTNER, cards, claim=Claim(cards), seat=after.view.seat ^ 2)


def forced_last_card(after: Aftermath) -> Explanation | None:
    """The only opponent's last card is owed to a build, so it cannot touch the mover's."""
    build, (seat, *others) = after.build, after.hands.rivals or [after.view.seat]
    owed = [each for each in after.table.builds if each.owner == seat]
    if build and owed and not others and after.view.hand_sizes[seat] == 1 and after.is_safe(build):
        return Explanation(Idea.LAST_CARDS, owed[0].cards, claim=_with_taker(after), seat=seat)
    return None


def safe_build(after: Aftermath) -> Explanation | None:
    if after.build and after.hands.rivals and after.is_safe(after.build):
        return Explanation(Idea.SAFE_BUILD, after.build.cards, claim=_with_taker(after))
    return None


def double_build(after: Aftermath) -> Explanation | None:
    """The build is multiple, and would have been worth raising."""
    if after.build and after.build.is_multiple and after.build.value < after.view.rules.core.highest:
        return Explanation(Idea.DOUBLE_BUILD, after.build.cards, claim=_with_taker(after))
    return None


def safe_card(after: Aftermath) -> Explanation | None:
    """No opponent can take the card that is laid down."""
    move, rivals = after.move, after.hands.rivals
    if move.is_trail and rivals and not after.takers_of(move.cards):
        is_known = len(rivals) == 1 and after.hands.known(rivals[0])
        return Explanation(Idea.SAFE_CARD, move.cards, seat=rivals[0] if is_known else None)
    return None


def set_up(after: Aftermath) -> Explanation | None:
    """Another card of the mover's can take the one that is laid down."""
    if after.move.is_trail and (plan := after.plan_for(after.move.cards)):
        return Explanation(Idea.SET_UP, plan.cards, claim=Claim(plan.cards), plan=plan)
    return None


def feed_partner(after: Aftermath) -> Explanation | None:
    """The partner is known to hold a card that takes the one laid down."""
    partners = [seat for seat in after.hands.seats if seat not in after.hands.rivals]
    for threat in (each for seat in partners for each in after.captures_by(seat)):
        if after.move.is_trail and threat.chance == 1 and after.move.card in threat.used:
            claim, reply = Claim(threat.used | threat.takers), threat.reply
            return Explanation(Idea.HELP_PARTNER, threat.used, claim=claim, plan=reply.move, seat=reply.seat)
    return None


def picture(after: Aftermath) -> Explanation | None:
    if after.move.is_trail and not after.view.rules.core.hand_value(after.move.card):
        return Explanation(Idea.PICTURE, after.move.cards)
    return None


def no_sum(after: Aftermath) -> Explanation | None:
    """The card that is laid down makes no sum that an opponent could take."""
    move = after.move
    has_company = len(after.table.loose & Cards(after.view.rules.core.numerals)) > 1
    if move.is_trail and has_company and after.hands.rivals and not after.makes_sum():
        return Explanation(Idea.LEAVE_NO_SUM, move.cards)
    return None


def safest_card(after: Aftermath) -> Explanation | None:
    """Fewer cards could take the card that is laid down than any of another rank in the hand."""
    move = after.move
    takers = after.takers_of(move.cards - after.lost)
    if takers and len(takers) < min(_takers_of_others(after), default=0):
        return Explanation(Idea.SAFE_CARD, move.cards, out=takers)
    return None


def no_hurry(after: Aftermath) -> Explanation | None:
    """No opponent can take the card that is laid down, or the capture that it passes up."""
    capture = after.passed_up
    if capture and safe_card(after) and after.is_untouchable(capture.used):
        return Explanation(Idea.SAFE_CARD, after.move.cards, passed=capture)
    return None


def few_takers(after: Aftermath) -> Explanation | None:
    """Only one or two cards could take the card that is laid down, and no other card is safer."""
    cards = after.move.cards
    takers = after.takers_of(cards - after.lost) if after.move.is_trail else NO_CARDS
    if 0 < len(takers) <= min([_FEW, *_takers_of_others(after)]):
        return Explanation(Idea.SAFE_CARD, cards, out=takers)
    return None


def risks_points(after: Aftermath) -> Explanation | None:
    """A card that scores is laid down where it could be taken."""
    if after.move.is_trail and point_cards(after.view, after.move.cards):
        return few_takers(after) or spare_card(after)
    return None


def spare_card(after: Aftermath) -> Explanation:
    """Nothing speaks for the move. Its seat is an opponent who is known to be able to take the card."""
    seat = next((seat for seat, cards in after.within_reach.items() if after.move.card in cards), None)
    return Explanation(Idea.SPARE_CARD, after.move.cards, seat=seat, passed=after.passed_up)


def avoids_sweep(after: Aftermath) -> Explanation | None:
    """A card is laid down, where the capture that it passes up would leave a sweep, or a likelier one."""
    capture = after.passed_up
    if not (after.move.is_trail and capture):
        return None
    sweeps = Aftermath(after.view, capture, after.hands).sweeps
    if sum(len(each.takers) for each in sweeps) <= sum(len(each.takers) for each in after.sweeps):
        return None
    return Explanation(Idea.LEAVE_NO_SWEEP, capture.used, seat=sweeps[0].reply.seat, passed=capture)


def passes_up(after: Aftermath) -> Explanation | None:
    return spare_card(after) if after.passed_up else None


def sets_up_build(after: Aftermath) -> Explanation | None:
    for plan in after.builds_on_own_card[:1] if after.move.is_trail else ():
        return Explanation(Idea.SET_UP, plan.cards, plan=plan)
    return None


def leaves_capture(after: Aftermath) -> Explanation | None:
    """A card is laid down, and a capture is left for the next turn."""
    for plan in after.plans[:1] if after.move.is_trail else ():
        return Explanation(Idea.KEEP_TAKER, plan.cards, plan=plan)
    return None


def can_wait(after: Aftermath) -> Explanation | None:
    """The mover leaves a capture for later, which no opponent can get at."""
    for plan in after.plans:
        if after.hands.rivals and after.move.card not in plan.used and after.is_untouchable(plan.used):
            return Explanation(Idea.CAN_WAIT, plan.used, plan=plan)
    return None


def last_capture(after: Aftermath) -> Explanation | None:
    """The capture is the round's last move, and leaves cards on the table."""
    if after.move.is_capture and after.table.cards and not (after.hand or after.view.unseen):
        return Explanation(Idea.LAST_CAPTURE, after.table.cards)
    return None


def _takers_of_others(after: Aftermath) -> list[int]:
    """For each card of another rank in the hand, how many cards could take it if it were laid down."""
    others = (Move(card) for card in after.hand if card.rank != after.move.card.rank)
    return [len(Aftermath(after.view, move, after.hands).takers_of(move.cards)) for move in others]


def _with_taker(after: Aftermath) -> Claim:
    plan = after.plan_for(after.move.cards)
    return Claim(plan.cards if plan else after.move.cards)
