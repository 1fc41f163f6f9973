"""Decides whether one move is legal, and if not why, without listing the other moves."""

from collections.abc import Iterable

from casino_desktop.engine import steals, sums, ways
from casino_desktop.engine.arguments import require
from casino_desktop.engine.bits import count, lowest, rank_mask, subset_sums
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.refusals import Reason, RefusalCode
from casino_desktop.engine.state import Stack, State


def refusal(state: State, move: Move) -> Reason | None:
    """Why the seat to move may not make this move, or None if it may."""
    require(move, Move, "a move")
    if state.is_over():
        return Reason(RefusalCode.ROUND_OVER)
    if move.is_call or state.awaits_call():
        return _call_refusal(state, move)
    if move.card not in Cards(state.hand(state.turn)):
        return Reason(RefusalCode.NOT_IN_HAND, move.card)
    stolen = move.used - Cards(state.table())
    if stolen and (reason := _pile_refusal(state, stolen)):
        return reason
    stacks = [stack for stack in ways.stacks_of(state) if stack.cards & move.used.mask]
    for stack in stacks:
        if stack.cards & ~move.used.mask:
            return Reason(RefusalCode.SPLITS_BUILD, cards=Cards(stack.cards))
    if move.is_trail:
        return _trail_refusal(state, move.card)
    judge = _build_refusal if move.is_build else _capture_refusal
    if reason := judge(state, move, stacks):
        return reason
    if state.rules.open_piles and (reason := _african_refusal(state, move, stacks, stolen)):
        return reason
    return duty_refusal(state, move)


def splits(state: State, cards: Iterable[Card], total: int, extra: Iterable[int] = ()) -> bool:
    """Whether numerals, and any extra values, make groups of the total with none left over."""
    bag = sum(map(sums.one, [*map(ways.table_value, cards), *extra]))
    return sums.split(bag, total, ways.ace_is_group(state.rules, total)) is not None


def _trail_refusal(state: State, card: Card) -> Reason | None:
    if state.owned_values(state.turn, 0):
        if not state.owner_may_trail():
            may_later = state.seats <= state.rules.late_trail_seats
            return Reason(RefusalCode.OWNER_TRAILS_EARLY if may_later else RefusalCode.OWNER_TRAILS)
        if reason := duty_refusal(state, Move(card)):
            return reason
    if equals := state.rules.owed_equals(card, state.loose):
        return Reason(RefusalCode.TRAILS_BESIDE_EQUAL, card, Cards(equals))
    if state.rules.no_match and (matches := state.matches(card)):
        return Reason(RefusalCode.TRAILS_BESIDE_MATCH, card, Cards(matches))
    if state.rules.must_capture and ways.can_capture(state, card):
        return Reason(RefusalCode.MUST_CAPTURE, card)
    if state.rules.last_resort:
        for other in [card, *Cards(state.hand(state.turn) & ~(1 << card))]:
            if ways.can_capture(state, other) or ways.can_build(state, other):
                return Reason(RefusalCode.LAST_RESORT, other)
    return None


def _capture_refusal(state: State, move: Move, stacks: list[Stack]) -> Reason | None:
    totals = ways.hand_values(state.rules, move.card)
    if not totals:
        if move.used.mask & ~ways.picture_matches(state, move.card):
            return Reason(RefusalCode.PICTURE_RANK, move.card)
        if not state.rules.picture_takes >> len(move.used) & 1:
            return Reason(RefusalCode.PICTURE_COUNT, move.card, value=len(move.used))
        return None
    table = ways.cleared_by(state, move.card)
    if move.used.mask == table:
        return None
    if reason := _picture_refusal(state, move) or _values_refusal(state, move, stacks, totals):
        return Reason(RefusalCode.CLEARS_ALL, move.card, value=totals[0]) if table else reason
    if left := state.rules.owed_equals(move.card, state.loose) & ~move.used.mask:
        return Reason(RefusalCode.LEAVES_EQUALS, move.card, Cards(left))
    return None


def _values_refusal(state: State, move: Move, stacks: list[Stack], totals: tuple[int, ...]) -> Reason | None:
    """Why a capture adds up for none of the card's values, or None if it does for one."""
    reasons = []
    for total in totals:
        if (reason := _sum_refusal(state, move, stacks, total)) is None:
            return None
        reasons.append(reason)
    # A build that the move takes tells which value was meant.
    for total, reason in zip(totals, reasons, strict=True):
        if any(stack.value == total for stack in stacks):
            return reason
    if len(totals) > 1 and state.rules.nordic and reasons[-1].why is RefusalCode.NO_SUM:
        return Reason(RefusalCode.NO_SUM_EITHER, move.card, move.used, totals[1], totals[0])
    return reasons[-1]


def _sum_refusal(state: State, move: Move, stacks: list[Stack], total: int) -> Reason | None:
    summed = [stack for stack in stacks if stack.value != total]
    for stack in summed:
        if not ways.counts_in_sums(state.rules, stack, total):
            return Reason(RefusalCode.BUILD_VALUE, move.card, Cards(stack.cards), stack.value)
    return _split_refusal(state, move, _singles(move, stacks), total, summed)


def _split_refusal(state: State, move: Move, loose: Cards, total: int, summed: list[Stack]) -> Reason | None:
    """Refuses loose cards and builds that do not make groups of the total."""
    if splits(state, loose, total, [stack.value for stack in summed]):
        return None
    return Reason(RefusalCode.NO_SUM, move.card, loose | Cards(sum(stack.cards for stack in summed)), total)


def _build_refusal(state: State, move: Move, stacks: list[Stack]) -> Reason | None:
    if not state.rules.builds:
        return Reason(RefusalCode.NO_BUILDS)
    if reason := _picture_refusal(state, move):
        return reason
    raised = [stack for stack in stacks if stack.value != move.value]
    for stack in raised:
        if not stack.single:
            return Reason(RefusalCode.RAISES_MULTIPLE, cards=Cards(stack.cards), value=stack.value)
    if move.value > state.rules.highest:
        return Reason(RefusalCode.TOO_HIGH, value=state.rules.highest)
    loose, own = _singles(move, stacks), None
    for stack in raised:
        if not state.may_raise(stack):
            own = Reason(RefusalCode.RAISES_OWN if stack.owner == state.turn else RefusalCode.RAISES_PARTNER)
    if not raised or state.rules.gather_sums:
        return _split_refusal(state, move, loose | Cards.of([move.card]), move.value, raised) or own
    if len(raised) > 1:
        return Reason(RefusalCode.RAISES_SEVERAL)
    if (total := raised[0].value + ways.table_value(move.card)) != move.value:
        return Reason(RefusalCode.RAISE_SUM, move.card, value=total)
    return own or _split_refusal(state, move, loose, move.value, [])


def _singles(move: Move, stacks: list[Stack]) -> Cards:
    """The loose and the stolen cards that a move uses."""
    return move.used - Cards(sum(stack.cards for stack in stacks))


def _call_refusal(state: State, move: Move) -> Reason | None:
    # In another seat's view, the seat to move has no cards.
    if not state.awaits_call() or not state.hand(state.turn):
        return Reason(RefusalCode.NO_CALL if move.is_call else RefusalCode.CALL_AWAITED)
    if move == PASS or (move == SHIYA and state.may_call()):
        return None
    if move != SHIYA:
        return Reason(RefusalCode.CALL_AWAITED)
    value = state.called_value()
    if not state.hand(state.turn) & state.rules.holders(value):
        return Reason(RefusalCode.SHIYA_NO_CARD, value=value)
    if any(stack.value == value for stack in ways.stacks_of(state)):
        return Reason(RefusalCode.SHIYA_BUILD_LEFT, value=value)
    return Reason(RefusalCode.SHIYA_BUILDS)


def _pile_refusal(state: State, stolen: Cards) -> Reason | None:
    """Refuses cards that are not on the table, unless they are the top ones of opponents' open piles."""
    closed = Cards(state.pile(state.rules.side(state.turn)) if state.rules.open_piles else 0)
    if missing := stolen - closed - Cards(state.stealable()):
        return Reason(RefusalCode.NOT_ON_TABLE, cards=missing)
    if stolen & closed:
        return Reason(RefusalCode.CLOSED_PILE, cards=stolen & closed)
    above = steals.skipped(steals.opponents_piles(state), stolen.mask)
    return Reason(RefusalCode.STEAL_SKIPS, cards=Cards(above)) if above else None


def _african_refusal(state: State, move: Move, stacks: list[Stack], stolen: Cards) -> Reason | None:
    """What Khasino has against a capture or a build whose sums are right."""
    total = move.value or ways.table_value(move.card)
    build = next((stack for stack in ways.stacks_of(state) if stack.value == total), None)
    if build and move.is_build:
        if state.rules.side(build.owner) != state.rules.side(state.turn):
            return Reason(RefusalCode.OPPONENT_BUILD, cards=Cards(build.cards), value=total)
        if build not in stacks:
            return Reason(RefusalCode.JOINS_BUILD, cards=Cards(build.cards), value=total)
    elif build and build in stacks and not state.may_take(build):
        return Reason(RefusalCode.TAKES_PARTNER, cards=Cards(build.cards), value=total)
    if stolen and (reason := _steal_refusal(state, move, stacks, stolen, total)):
        return reason
    if move.is_capture and state.rules.take_all:
        leaves_build = build and build not in stacks and state.may_take(build)
        if leaves_build or subset_sums(state.loose & ~move.used.mask) >> total & 1:
            return Reason(RefusalCode.LEAVES_GROUP, move.card, value=total)
    return None


def _steal_refusal(state: State, move: Move, stacks: list[Stack], stolen: Cards, total: int) -> Reason | None:
    values = [ways.table_value(card) for card in move.used & Cards(state.loose)]
    # A played card that is a group by itself, or that raises a build, is no base and takes no stolen card.
    if ways.table_value(move.card) < move.value and all(stack.value == total for stack in stacks):
        values.append(ways.table_value(move.card))
    bag, code = sum(map(sums.one, values)), RefusalCode.STEAL_ORDER
    for chain in steals.whole_chains(steals.opponents_piles(state), stolen.mask, total, bag):
        if stacks or chain.bag != bag:
            break
        code = RefusalCode.STEAL_NEEDS_BASE
    else:
        return Reason(code, cards=stolen)
    summed = stolen - Cards(rank_mask(total - 1))
    if summed and move.is_capture and not steals.may_steal_sums(state, total, takes_build=bool(stacks)):
        return Reason(RefusalCode.STEAL_SUM, cards=summed, value=total)
    return None


def _picture_refusal(state: State, move: Move) -> Reason | None:
    picture = next(iter(move.cards - Cards(state.rules.numerals)), None)
    return None if picture is None else Reason(RefusalCode.PICTURE_VALUE, picture)


def duty_refusal(state: State, move: Move) -> Reason | None:
    """Refuses a move that leaves its player without a card for a build, or with too many builds."""
    if state.keeps_duty(move.card, move.used.mask, move.value):
        return None
    hand = state.hand(state.turn) & ~(1 << move.card)
    owned = state.owned_values(state.turn, move.used.mask)
    if state.rules.one_build and count(owned) > 1:
        return Reason(RefusalCode.TWO_BUILDS)
    if move.value and state.rules.covers(hand, owned | 1 << move.value):
        return Reason(RefusalCode.SECOND_BUILD, value=lowest(owned))
    if state.rules.covers(hand, owned):
        return Reason(RefusalCode.NO_CARD_FOR_BUILD, move.card, value=move.value)
    value = max(value for value in ways.hand_values(state.rules, move.card) if owned >> value & 1)
    return Reason(RefusalCode.ABANDONS_BUILD, move.card, value=value)
