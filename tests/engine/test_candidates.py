import random
from itertools import islice

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.bits import PLAIN
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import DECK, Cards
from tests.engine.generate import random_options
from tests.support.tiers import tiered


def listed(position, work=None):
    state = position.state()
    found = Candidates(state)
    if work is None:
        found.fill_sensible(state)
    else:
        found.fill_every(state, work)
    moves = [Move(DECK[move.card], Cards(move.used), move.value) for move in found.moves[: found.size]]
    return moves, found.complete


def essence(position, move):
    """A move with the suits of plain loose cards forgotten."""

    def kind(card):
        return (card.rank, -1 if PLAIN >> card & 1 else card.suit)

    loose = move.used & position.table.loose
    return kind(move.card), tuple(sorted(map(kind, loose))), move.used - loose, move.value


def random_positions(seed):
    """One round under random rules, played with a taste for builds so that tables get tangled."""
    chance = random.Random(seed)
    seats = chance.choice([2, 3, 4, 4])
    rules = " ".join(f"{option}:{value}" for option, value in random_options(chance, seats).items())
    position = Game.new(rules, seats, seed).position
    while not position.is_over:
        yield position
        moves = list(islice(position.legal_moves(), 200))
        weights = [6 if move.is_build else 3 if move.is_trail else 1 for move in moves]
        position = position.play(chance.choices(moves, weights)[0])


@pytest.mark.parametrize("seed", tiered(range(60), range(12)))
def test_candidates_agree_with_the_legal_moves_under_random_rules(seed):
    for position in random_positions(seed):
        for work in None, 2:
            moves, _ = listed(position, work)
            assert moves, position
            assert [move for move in moves if not position.is_legal(move)] == [], position
        legal = list(islice(position.legal_moves(), 400))
        if len(legal) < 400:
            every, complete = listed(position, 10**6)
            assert complete
            assert set(every) <= set(legal), position
            essences = [essence(position, move) for move in every]
            assert len(set(essences)) == len(essences), position
            assert set(essences) == {essence(position, move) for move in legal}, position


def test_a_sensible_capture_leaves_no_group_behind():
    moves, _ = listed(Position.parse("hands=9H/KC; table=2H 4C 5D 7S 9C QD"))
    assert set(map(str, moves)) == {"9Hx2H,4C,5D,7S,9C", "9H"}


def test_a_sensible_capture_in_misere_takes_one_group():
    moves, _ = listed(Position.parse("rules=laisto; hands=9H/KC; table=4C 5D 9C"))
    assert set(map(str, moves)) == {"9Hx4C,5D", "9Hx9C"}


@pytest.mark.parametrize("rules", ["classic", "royal", "norwegian", "laisto"])
def test_the_fullest_table_gives_few_moves_and_says_that_there_are_more(rules):
    hands = Cards.parse("AS 3H 9C TD 2S 8D KH 7C")
    table = Cards.of(DECK) - hands
    position = Position.parse(f"rules={rules}; hands=AS 3H 9C TD/2S 8D KH 7C; table={table}")
    sensible, _ = listed(position)
    assert 0 < len(sensible) < 120
    assert all(map(position.is_legal, sensible))
    assert not listed(position, 50)[1]
