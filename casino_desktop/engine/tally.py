"""Counts the points that each side's pile scores. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import ALL, BIG_CASINO, SPADES, count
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


def _majority_points(state: State, side: i64, among: i64, worth: i64) -> i64:
    leader = majority(state, among)
    if leader < 0 and state.rules.split_ties:
        return _share(state, side, among, worth)
    return worth if leader == side else 0


def _share(state: State, side: i64, among: i64, worth: i64) -> i64:
    """A side's part of a tied majority."""
    held = count(final_pile(state, side) & among)
    level: i64 = 0
    other: i64 = 0
    while other < state.sides:
        theirs = count(final_pile(state, other) & among)
        if theirs > held:
            return 0
        if theirs == held:
            level += 1
        other += 1
    return worth // level if held else 0


def cards_points(state: State, side: i64) -> i64:
    return _majority_points(state, side, ALL, state.cards_worth())


def spades_points(state: State, side: i64) -> i64:
    """A side's points for most spades, or for five of them."""
    rules = state.rules
    if rules.five_spades:
        has_five = rules.has_races(state.sides) and count(final_pile(state, side) & SPADES) >= 5
        return rules.five_spades if has_five else 0
    return _majority_points(state, side, SPADES, state.spades_worth())


def last_capture_points(state: State, side: i64) -> i64:
    return state.rules.last_capture if state.last >= 0 and state.rules.side(state.last) == side else 0


def lead(state: State, side: i64) -> i64:
    """The sum of a side's leads over each other side in a finished round. Negated in misère."""
    total: i64 = 0
    other: i64 = 0
    while other < state.sides:
        total += points(state, other) * (state.sides - 1 if other == side else -1)
        other += 1
    return -total if state.rules.fewest else total


def final_margin(state: State, side: i64) -> float:
    """A side's points less the mean of the others'. Negated in misère, so higher is always better."""
    return float(lead(state, side)) / float(state.sides - 1)


def blank_side(state: State) -> i64:
    """Under `blank:on`, the one of two sides that has no point card while the other has, or -1."""
    if not state.rules.blank or state.sides != 2:
        return -1
    first = final_pile(state, 0) & state.rules.prize_cards != 0
    second = final_pile(state, 1) & state.rules.prize_cards != 0
    return -1 if first == second else 1 if first else 0


def points(state: State, side: i64) -> i64:
    """A side's points for a finished round."""
    short = state.short_by(side)
    if short == 2:
        return state.rules.card_points(final_pile(state, side) & BIG_CASINO)
    if short:
        return cards_points(state, side) if short == 3 else spades_points(state, side)
    blank = blank_side(state)
    if blank >= 0:
        return 0 if side == blank else state.rules.round_points
    return (
        cards_points(state, side)
        + spades_points(state, side)
        + state.rules.card_points(final_pile(state, side))
        + last_capture_points(state, side)
        + state.sweeps(side) * state.rules.sweep_points
    )
