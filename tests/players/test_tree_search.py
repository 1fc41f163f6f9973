import pytest

from benchmarks.tree_search import TreeSearch
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.presets import PRESETS
from casino_desktop.players.analysis import solve


@pytest.mark.parametrize("preset", PRESETS)
def test_the_baseline_plays_a_round_legally(preset):
    position = Game.new(preset, 2, seed=3).position
    while not position.is_over:
        move = TreeSearch(seed=1, iterations=3).choose(position.view(position.turn))
        assert position.is_legal(move), (position, move)
        position = position.play(move)


def test_the_baseline_looks_further_than_its_greedy_playouts():
    # Taking the five at once is greedy. Two fives on the table bring in big casino.
    position = Position.parse("hands=5H TD/KC QC; table=5C KD")
    margins = solve(position)
    chosen = TreeSearch(seed=1, iterations=100).choose(position.view(0))
    assert margins[chosen] == max(margins.values()) > margins[Move.parse("5Hx5C")]
