"""Which cards could take what lies on the table, and how likely a hidden hand is to hold one. Compiled."""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import ACES, bit, count, lowest, of_ranks, pips, rank_mask, subset_sums
from casino_desktop.engine.ruleset import HIGH_ACE, Ruleset
from casino_desktop.engine.state import State

_CROWDED: Final = 10
_RANKS: Final = 13
_EVERY_RANK: Final = 0x1FFF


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


def sweepers(rules: Ruleset, loose: i64) -> i64:
    """The cards that could take all the loose cards as one group, or by clearing the table."""
    if loose & ~rules.numerals:
        return rules.clearer | (0 if loose & (loose - 1) else rank_mask(lowest(loose) >> 2))
    return rules.clearer | rules.holders(pips(loose))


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

    def expected(self, amount: i64) -> float:
        """How much the hands hold of something that the pool has this much of."""
        return float(amount * self._draws) * self._share


def passes_after(state: State, passes: i64, used: i64) -> i64:
    """Notes the ranks that the mover seems to lack, if the move about to be made is a trail.

    `passes` has thirteen bits for each seat: the ranks that could have captured when it trailed in this deal.
    """
    if used:
        return passes
    rules = state.rules
    if rules.fewest and not (rules.must_capture or rules.last_resort):
        return 0
    values = subset_sums(state.loose & rules.numerals)
    stack = state.stacks
    while stack is not None:
        values |= bit(stack.value)
        stack = stack.next
    # An owner who trails is saving the card for the build, not showing that there is none.
    values &= ~state.owned_values(state.turn, 0)
    cards = rules.all_holders(values) | state.loose & ~rules.numerals
    ranks: i64 = 1 if cards & ACES else 0
    ranks |= values >> 1 & 0x3FE
    ranks |= (0x400 if cards >> 40 & 15 else 0) | (0x800 if cards >> 44 & 15 else 0)
    ranks |= 0x1000 if cards >> 48 else 0
    shift = state.turn * _RANKS
    if rules.draw:
        passes &= ~(_EVERY_RANK << shift)
    return passes | ranks << shift


def passed_by(passes: i64, seat: i64) -> i64:
    return of_ranks(passes >> seat * _RANKS)
