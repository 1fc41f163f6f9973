"""Turns the cards that a player points at into legal moves, or into the most helpful refusal."""

from casino_desktop.engine.bits import subset_sums
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.legality import duty_refusal
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason, RefusalCode
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.state import State
from casino_desktop.engine.steals import may_steal_sums
from casino_desktop.engine.table import Table
from casino_desktop.engine.tally import final_pile
from casino_desktop.engine.view import View
from casino_desktop.engine.ways import ace_is_group, hand_values, table_value

# Refusals of a move whose sums are right, the nearest to a legal move first.
_NEAR_MISSES = (
    (RefusalCode.LEAVES_EQUALS, RefusalCode.LEAVES_GROUP, RefusalCode.TAKES_PARTNER),
    (RefusalCode.STEAL_SUM, RefusalCode.STEAL_ORDER),
    (RefusalCode.STEAL_NEEDS_BASE,),
    (RefusalCode.JOINS_BUILD, RefusalCode.OPPONENT_BUILD),
    (RefusalCode.SECOND_BUILD,),
    (RefusalCode.ABANDONS_BUILD, RefusalCode.NO_CARD_FOR_BUILD),
)


def values_of(rules: Rules, card: Card, in_hand: bool) -> tuple[int, ...]:
    """The values that a card can count as, in the hand or on the table. A plain picture has none."""
    if in_hand or not rules.core.hand_value(card):
        return hand_values(rules.core, card)
    high = [total for total in hand_values(rules.core, card) if ace_is_group(rules.core, total)]
    return table_value(card), *high


def may_clear(rules: Rules, card: Card) -> bool:
    return bool(rules.core.clearer >> card & 1)


def sum_of(rules: Rules, table: Table, cards: Cards) -> int:
    """What loose or stolen numerals and whole builds add up to."""
    numerals = (cards - (table.cards - table.loose)) & Cards(rules.core.numerals)
    return sum(map(table_value, numerals)) + sum(b.value for b in table.builds if b.cards <= cards)


def high_value_taken(rules: Rules, table: Table, move: Move) -> int | None:
    """The value that a capture's card takes as, if that is more than it counts on the table."""
    high = max(hand_values(rules.core, move.card), default=0) if move.is_capture else 0
    if not move.is_capture or high <= table_value(move.card):
        return None
    sets = (Cards.of(card for part in group for card in part) for group in groups_of(rules.core, table, move))
    return high if any(sum_of(rules, table, cards) == high for cards in sets) else None


def pile_sizes(view: View) -> list[int]:
    """How many cards each side has, with the leftovers once the round is over."""
    if not view.is_over:
        return [len(pile) for pile in view.piles]
    return [len(Cards(final_pile(view.state(), side))) for side in range(len(view.piles))]


def moves_using(view: View, card: Card, used: Cards) -> list[Move]:
    """The legal moves that use exactly these table cards."""
    return [move for move in _readings(view, card, used) if view.is_legal(move)]


def with_equals(view: View, card: Card, used: Cards) -> Move | None:
    """The capture of these cards with the equals or groups that it lacks, if nothing else is wrong."""
    reason = view.refusal(Move(card, used))
    if reason and reason.why is RefusalCode.LEAVES_GROUP:
        return Reach(view, card).best_capture(used)
    if reason is None or reason.why is not RefusalCode.LEAVES_EQUALS:
        return None
    move = Move(card, used | reason.cards)
    return move if view.is_legal(move) else None


def nearest_refusal(view: View, card: Card, used: Cards) -> Reason:
    """Picks the refusal nearest to what the player meant, for a card with no legal move using these."""
    reasons = [reason for move in _readings(view, card, used) if (reason := view.refusal(move))]
    state = view.state()
    if reasons[0].why in (RefusalCode.CALL_AWAITED, RefusalCode.CLOSED_PILE, RefusalCode.STEAL_SKIPS):
        return reasons[0]
    if abandoned := duty_refusal(state, Move(card, used)):
        return abandoned
    for kinds in _NEAR_MISSES:
        if near_miss := [reason for reason in reasons if reason.why in kinds]:
            return near_miss[-1]
    if in_a_sum := _summed_top_refusal(view, state, card, used):
        return in_a_sum
    total = sum_of(view.rules, view.table, used) + table_value(card)
    if reasons[0].why is RefusalCode.BUILD_VALUE and state.rules.builds and total <= state.rules.highest:
        return view.refusal(Move(card, used, total)) or reasons[0]
    return reasons[0]


def _summed_top_refusal(view: View, state: State, card: Card, used: Cards) -> Reason | None:
    """Why a card cannot steal one top card, if that and some loose cards would add up to it."""
    if len(used) != 1 or used <= view.table.cards:
        return None
    total = table_value(card)
    lacking = total - sum_of(view.rules, view.table, used)
    if lacking <= 0 or not subset_sums(state.loose) >> lacking & 1:
        return None
    in_sums = may_steal_sums(state, total, takes_build=False)
    code = RefusalCode.STEAL_NEEDS_BASE if in_sums else RefusalCode.STEAL_SUM
    return Reason(code, cards=used, value=total)


def _readings(view: View, card: Card, used: Cards) -> list[Move]:
    return [Move(card, used, value) for value in range(view.rules.core.highest + 1)]
