import pytest

from tests.support.monkey import Monkey

LONG = [pytest.param(seed, 700, 10, marks=pytest.mark.slow) for seed in (1, 2)]


@pytest.mark.parametrize(("seed", "gestures", "moves"), [(3, 120, 1), *LONG])
def test_random_gestures_raise_nothing_and_the_table_matches_the_engine(
    player, tmp_path, seed, gestures, moves
):
    monkey = Monkey(player, seed, tmp_path)
    monkey.run(gestures)
    assert monkey.moves_seen > moves
