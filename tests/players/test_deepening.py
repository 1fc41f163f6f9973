from dataclasses import replace

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.tally import final_margin
from casino_desktop.players.search.thought import Thought, sensible_moves
from casino_desktop.players.search.transpositions import Transpositions
from tests.players.tables import played
from tests.support.tiers import tiered

ENDLESS_WORK = 10**8


def second_deal(seed, cards_held):
    return list(played(Game.new("khasino", 2, seed).position, "beginner"))[-cards_held]


def minimax(before, move, seat):
    state = before.copy()
    state.play(move.card, move.used, move.value)
    if state.is_over():
        return final_margin(state, seat)
    pick = max if state.turn == seat else min
    return pick(minimax(state, reply, seat) for reply in sensible_moves(state))


@pytest.mark.parametrize("seed", tiered(range(12), range(3)))
def test_with_work_enough_it_finds_what_plain_minimax_finds(seed):
    position = second_deal(seed, 7)
    thought = Thought(position.view(position.turn), seed=1)
    exact = {move: minimax(position.state(), move, position.turn) for move in thought.moves()}
    assert {each.move: each.mean() for each in thought.search(exact, ENDLESS_WORK, leaning=False)} == exact
    assert exact[thought.best(list(exact), ENDLESS_WORK)] == max(exact.values())


def test_it_stops_when_its_work_is_spent_and_still_values_every_move():
    position = second_deal(1, 20)
    thought = Thought(position.view(position.turn), seed=1)
    moves = thought.moves()
    before = thought.policy.work
    best, *others = thought.search(moves, 10_000, leaning=False)
    assert 10_000 < thought.policy.work - before < 12_000
    assert len(others) == len(moves) - 1
    assert all(each.mean() <= best.mean() and each.error > 0 for each in others)


def test_two_orders_of_the_same_moves_are_one_position():
    start, seen = Position.parse("rules=khasino; hands=2C 3C 9C/4D 5D 9D"), Transpositions()

    def entry(moves):
        position = start
        for move in moves.split():
            position = position.play(Move.parse(move))
        return seen.entry(position.state())

    assert entry("2C 4D 3C 5D") is entry("3C 5D 2C 4D")
    assert entry("2C 4D 3C 5D") is not entry("2C 4D 9C 5D")


def test_the_order_of_a_pile_or_a_build_makes_another_position():
    seen = Transpositions()
    texts = [
        f"rules=khasino; hands=9C 2C/9D 3D; table=[9@0 {build}]; piles={pile}/"
        for build in ("5C 4C 6H 3H", "6H 3H 5C 4C")
        for pile in ("AC 7C 8C", "7C AC 8C")
    ]
    positions = [*map(Position.parse, texts)]
    positions.append(replace(positions[0], last=1))
    assert len({id(seen.entry(position.state())) for position in positions}) == 5
