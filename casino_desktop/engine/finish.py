"""Who wins the game when a round ends. Compiled.

A set of sides is a mask, and `score` is each side's total before the round.
"""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine import tally
from casino_desktop.engine.bits import ACES, BIG_CASINO, LITTLE_CASINO, SPADES, bit, count, lowest
from casino_desktop.engine.state import State

# A count-out goes through cards, spades, big casino, little casino and aces, and then all the rest together.
_LINES_COUNTED_OUT: Final = 5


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
    sides = (_first_out(state, score) if rules.count_out else 0) or bit(state.sides) - 1
    sides = _foremost(state, score, sides, False)
    if rules.spades_break_ties:
        sides = _foremost(state, score, sides, True)
    return lowest(sides) if count(sides) == 1 else -1


def _foremost(state: State, score: list[int], among: i64, by_spades: bool) -> i64:
    """The sides in `among` that have the best total or, `by_spades`, most spades."""
    foremost: i64 = 0
    best: i64 = 0
    while among:
        side = lowest(among)
        among &= among - 1
        if by_spades:
            figure = count(tally.final_pile(state, side) & SPADES)
        else:
            figure = (tally.points(state, side) + score[side]) * (-1 if state.rules.fewest else 1)
        if not foremost or figure > best:
            foremost = 0
            best = figure
        if figure == best:
            foremost |= bit(side)
    return foremost


def _first_out(state: State, score: list[int]) -> i64:
    out: i64 = 0
    lines: i64 = 0
    while lines <= _LINES_COUNTED_OUT and not out:
        side: i64 = 0
        while side < state.sides:
            if _counted(state, side, lines) + score[side] >= state.rules.target:
                out |= bit(side)
            side += 1
        lines += 1
    return out


def _counted(state: State, side: i64, lines: i64) -> i64:
    """A side's points from the first lines of a count-out."""
    rules = state.rules
    pile = tally.final_pile(state, side)
    return (
        (tally.cards_points(state, side) if lines > 0 else 0)
        + (tally.spades_points(state, side) if lines > 1 else 0)
        + (rules.big_casino * count(pile & BIG_CASINO) if lines > 2 else 0)
        + (rules.little_casino * count(pile & LITTLE_CASINO) if lines > 3 else 0)
        + (rules.ace * count(pile & ACES) if lines > 4 else 0)
    )
