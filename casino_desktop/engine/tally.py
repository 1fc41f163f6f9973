"""What each side's pile scores. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import ALL, SPADES, count
from casino_desktop.engine.state import State


def final_pile(state: State, side: i64) -> i64:
    """A side's pile, with the leftovers once the round is over."""
    if state.last >= 0 and state.rules.side(state.last) == side and state.is_over():
        return state.pile(side) | state.table()
    return state.pile(side)


def majority(state: State, among: i64) -> i64:
    """The side with more of these cards than every other, or -1."""
    leader: i64 = -1
    most: i64 = 0
    side: i64 = 0
    while side < state.sides:
        held = count(final_pile(state, side) & among)
        if held >= most:
            leader = side if held > most else -1
            most = held
        side += 1
    return leader


def cards_points(state: State, side: i64) -> i64:
    return state.rules.most_cards + state.cards_carry if majority(state, ALL) == side else 0


def spades_points(state: State, side: i64) -> i64:
    return state.rules.most_spades + state.spades_carry if majority(state, SPADES) == side else 0


def last_capture_points(state: State, side: i64) -> i64:
    return state.rules.last_capture if state.last >= 0 and state.rules.side(state.last) == side else 0


def lead(state: State, side: i64) -> i64:
    """By how much a side beat each of the others in a finished round, added up. Negated in misère."""
    total: i64 = 0
    other: i64 = 0
    while other < state.sides:
        total += points(state, other) * (state.sides - 1 if other == side else -1)
        other += 1
    return -total if state.rules.fewest else total


def final_margin(state: State, side: i64) -> float:
    """A side's points less the mean of the others', so that higher is always better."""
    return float(lead(state, side)) / float(state.sides - 1)


def points(state: State, side: i64) -> i64:
    """A side's points for a finished round."""
    return (
        cards_points(state, side)
        + spades_points(state, side)
        + state.rules.card_points(final_pile(state, side))
        + last_capture_points(state, side)
        + state.sweeps(side)
    )
