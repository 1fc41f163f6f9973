"""Which cards could take what lies on the table, and how likely a hidden hand is to hold one. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import (
    POINT_CARDS,
    SPADE_JACK,
    bit,
    count,
    lowest,
    of_ranks,
    pips,
    rank_mask,
    ranks_of,
    subset_sums,
)
from casino_desktop.engine.open_piles import Laid, mask_of
from casino_desktop.engine.ruleset import HIGH_ACE, Ruleset
from casino_desktop.engine.state import PASS_CARD, State

_CROWDED: Final = 10
_BITS_FOR_A_SEAT: Final = 14
_TRAILED_POINTS: Final = 0x2000


def cards_held(state: State) -> i64:
    """The cards in all the hands. It also counts placeholders, which may be in several."""
    return count(state.hand0) + count(state.hand1) + count(state.hand2) + count(state.hand3)


def top_of(state: State, seat: i64) -> Laid | None:
    """The top of a seat's pile, if it lies open."""
    return None if state.open_piles is None else state.open_piles.pile(seat)


def called_cards(state: State) -> i64:
    """The cards of a capture that awaits a call."""
    return 0 if state.open_piles is None else mask_of(state.open_piles.call)


def shown_values(state: State, seat: i64) -> i64:
    """A bit for each value that everyone knows a seat to hold: those of its builds, and any that it lost."""
    values = state.owned_values(seat, 0)
    return values if state.open_piles is None else values | state.open_piles.known(seat)


def highest_of(values: i64) -> i64:
    """The highest value whose bit is set, or 0."""
    return int(values >> 1).bit_length()


def ruled_values(hand: i64, others: i64) -> i64:
    """A bit for each number that a hand has more cards of than there are among the others."""
    values: i64 = 0
    while hand:
        rank = lowest(hand) >> 2
        if count(hand & rank_mask(rank)) > count(others & rank_mask(rank)):
            values |= bit(rank + 1)
        hand &= ~rank_mask(rank)
    return values


def coveted(rules: Ruleset) -> i64:
    """The cards that a player is loath to trail or to leave lying. The nets were fitted without the jack."""
    return POINT_CARDS | rules.prize_cards & ~SPADE_JACK


def values_reaching(rules: Ruleset, numerals: i64, sums: i64, card: i64) -> i64:
    """A bit for each value that takes this one of the loose numerals, whose subset sums are `sums`."""
    # On a crowded table the card makes next to no difference to the sums.
    if count(numerals) < _CROWDED:
        sums = subset_sums(numerals & ~bit(card))
    values = sums << (card >> 2) + 1
    return values | bit(HIGH_ACE) if card < 4 and rules.royal else values


def takers_of(rules: Ruleset, numerals: i64, sums: i64, card: i64) -> i64:
    """The cards that could take this loose one."""
    if bit(card) & numerals:
        return rules.clearer | rules.all_holders(values_reaching(rules, numerals, sums, card))
    return rules.clearer | rank_mask(card >> 2)


def short_of(values: i64, sums: i64) -> i64:
    """A bit for each number that makes one of these values together with one of these sums."""
    numbers: i64 = 0
    while sums:
        numbers |= values >> lowest(sums)
        sums &= sums - 1
    return numbers & ~1


def with_pips(rules: Ruleset, numbers: i64) -> i64:
    """The numerals that count as one of these numbers on the table."""
    return of_ranks(numbers >> 1) & rules.numerals


def sweepers(rules: Ruleset, loose: i64) -> i64:
    """The cards that could take all the loose cards. Only where a sweep is dear, several groups count."""
    if loose & ~rules.numerals:
        return rules.clearer | (0 if loose & (loose - 1) else rank_mask(lowest(loose) >> 2))
    total = pips(loose)
    cards = rules.clearer | rules.holders(total)
    if rules.sweep_points > 1:
        values = subset_sums(loose) & -bit(highest_of(ranks_of(loose) << 1)) & ~1
        while values:
            cards |= 0 if total % lowest(values) else rules.holders(lowest(values))
            values &= values - 1
    return cards


class Odds:
    """The chance that some hidden hands hold at least one of a set of cards."""

    def __init__(self) -> None:
        self.pool: i64 = 0
        self._draws: i64 = 0
        self._share = 0.0

    def set(self, pool: i64, draws: i64) -> None:
        self.pool = pool
        self._draws = draws
        self._share = 1.0 / max(float(count(pool)) - float(draws - 1) * 0.5, 1.0)

    def of(self, cards: i64) -> float:
        miss = 1.0 - float(count(cards & self.pool)) * self._share
        if miss < 0.0:
            miss = 0.0
        misses = 1.0
        draws = self._draws
        while draws:
            if draws & 1:
                misses *= miss
            miss *= miss
            draws >>= 1
        return 1.0 - misses

    def share(self, amount: i64) -> float:
        """One card's average share of something, such as points, that the pool has this much of."""
        return float(amount) * self._share

    def expected(self, amount: i64) -> float:
        """How much the hands hold of something that the pool has this much of."""
        return float(amount * self._draws) * self._share


def passes_after(state: State, passes: i64, card: i64, used: i64) -> i64:
    """Adds to `passes` what the move about to be made reveals of its player's hand.

    `passes` has fourteen bits for each seat: the ranks that it seems to lack, since they could have captured
    when it trailed or have taken points that it left lying, and whether it has had to trail points. Where
    piles are open a player often waits with a capture, so only a rival's build that it left lying tells.
    """
    rules = state.rules
    if rules.open_piles:
        return (
            passes
            if card >= PASS_CARD
            else passes | _builds_left(state, used) >> 1 << state.turn * _BITS_FOR_A_SEAT
        )
    if rules.fewest and not (rules.must_capture or rules.last_resort):
        return 0
    if used and (rules.fewest or rules.draw):
        return passes
    takers = _takers_of_points(state, used) if used else _takers_of_any(state)
    # An owner is saving the card for the build, not showing that there is none.
    ranks = ranks_of(takers & ~rules.all_holders(state.owned_values(state.turn, 0)))
    if not used and bit(card) & coveted(rules):
        ranks |= _TRAILED_POINTS
    shift = state.turn * _BITS_FOR_A_SEAT
    if rules.draw:
        passes &= ~((bit(_BITS_FOR_A_SEAT) - 1) << shift)
    return passes | ranks << shift


def passed_by(passes: i64, seat: i64) -> i64:
    return of_ranks(passes >> seat * _BITS_FOR_A_SEAT)


def has_trailed_points(passes: i64, seat: i64) -> bool:
    return passes >> seat * _BITS_FOR_A_SEAT & _TRAILED_POINTS != 0


def _builds_left(state: State, used: i64) -> i64:
    """A bit for the value of each rival's build that a move leaves as it is."""
    values: i64 = 0
    stack = state.stacks
    while stack is not None:
        if state.rules.side(stack.owner) != state.rules.side(state.turn) and not stack.cards & used:
            values |= bit(stack.value)
        stack = stack.next
    return values


def _takers_of_any(state: State) -> i64:
    rules = state.rules
    values = subset_sums(state.loose & rules.numerals)
    stack = state.stacks
    while stack is not None:
        values |= bit(stack.value)
        stack = stack.next
    return _whole_ranks(rules, values) | state.loose & ~rules.numerals


def _takers_of_points(state: State, used: i64) -> i64:
    """The cards that could take the point cards that a move leaves lying, if it uses none itself."""
    points = state.loose & coveted(state.rules)
    if not points or used & coveted(state.rules):
        return 0
    numerals = state.loose & state.rules.numerals
    sums = subset_sums(numerals)
    values: i64 = 0
    while points:
        values |= values_reaching(state.rules, numerals, sums, lowest(points))
        points &= points - 1
    return _whole_ranks(state.rules, values)


def _whole_ranks(rules: Ruleset, values: i64) -> i64:
    """The holders of these values, less a casino that would stand alone for its rank."""
    return rules.all_holders(values & (bit(HIGH_ACE + 1) - 1))
