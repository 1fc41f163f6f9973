"""Who wins the game when a round ends. Compiled.

A set of sides is a mask, and `score` is each side's total before the round.
"""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine import tally
from casino_desktop.engine.bits import SPADES, bit, count, lowest
from casino_desktop.engine.state import State

# Under `finish:exact`, being short by these many stands for most cards, most spades and big casino.
_EXACT_ORDER: Final = (3, 1, 2)


def winner(state: State, score: list[int]) -> i64:
    """The side that wins with this finished round, or -1 if play goes on."""
    rules = state.rules
    highest: i64 = 0
    side: i64 = 0
    while side < state.sides:
        highest = max(highest, tally.points(state, side) + score[side])
        side += 1
    if highest < rules.target:
        return -1
    sides = _first_out(state, score) if rules.count_out else _exactly_out(state) if rules.exact else 0
    sides = _foremost(state, score, sides or bit(state.sides) - 1, 0)
    if rules.spades_break_ties:
        sides = _foremost(state, score, sides, SPADES)
    if rules.tie_card and state.sides > 2:
        sides = _foremost(state, score, sides, rules.tie_card)
    return lowest(sides) if count(sides) == 1 else -1


def _foremost(state: State, score: list[int], among: i64, cards: i64) -> i64:
    """The sides in `among` that have the best total or, if `cards` are given, most of them."""
    foremost: i64 = 0
    best: i64 = 0
    while among:
        side = lowest(among)
        among &= among - 1
        if cards:
            figure = count(tally.final_pile(state, side) & cards)
        else:
            figure = (tally.points(state, side) + score[side]) * (-1 if state.rules.fewest else 1)
        if not foremost or figure > best:
            foremost = 0
            best = figure
        if figure == best:
            foremost |= bit(side)
    return foremost


def _exactly_out(state: State) -> i64:
    """The first side, in counting order, to get the one item that it needed."""
    for short in _EXACT_ORDER:
        side: i64 = 0
        while side < state.sides:
            if state.short_by(side) == short and tally.points(state, side) >= short:
                return bit(side)
            side += 1
    return 0


def _first_out(state: State, score: list[int]) -> i64:
    """The sides that reach the target first as cards, spades and the chief point cards are counted."""
    out: i64 = 0
    lines: i64 = 0
    while lines <= 2 + len(state.rules.counted_out) and not out:
        side: i64 = 0
        while side < state.sides:
            if _counted(state, side, lines) + score[side] >= state.rules.target:
                out |= bit(side)
            side += 1
        lines += 1
    return out


def _counted(state: State, side: i64, lines: i64) -> i64:
    """A side's points from the first lines of a count-out."""
    points = tally.cards_points(state, side) if lines > 0 else 0
    if lines > 1:
        points += tally.spades_points(state, side)
    for cards, worth in state.rules.counted_out[: max(lines - 2, 0)]:
        points += count(tally.final_pile(state, side) & cards) * worth
    return points
