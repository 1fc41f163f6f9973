"""The baseline: takes or builds the most that it can, and otherwise trails its cheapest card. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import SPADES, bit, count
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.state import PASS_CARD, State


def greed(rules: Ruleset, move: Candidate) -> i64:
    """Scores a move by the cards that it takes, builds on or gives away, in hundredths of a point."""
    if move.card >= PASS_CARD:
        return 0
    cards = move.used | bit(move.card)
    worth = rules.card_points(cards) * 100 + count(cards) * 22 + count(cards & SPADES) * 10
    gain = worth * 5 >> 3 if move.value else worth if move.used else -worth
    return -gain if rules.fewest else gain


def greediest(state: State, found: Candidates) -> Candidate:
    found.fill_sensible(state)
    best = found.moves[0]
    most = greed(state.rules, best)
    index: i64 = 1
    while index < found.size:
        move = found.moves[index]
        gain = greed(state.rules, move)
        if gain > most:
            most = gain
            best = move
        index += 1
    return best


def play_out(state: State, found: Candidates) -> None:
    """Plays the rest of the round greedily from every seat."""
    while not state.is_over():
        move = greediest(state, found)
        state.play(move.card, move.used, move.value)
