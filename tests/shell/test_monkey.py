import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_gestures_raise_nothing_and_the_table_matches_the_engine(player, tmp_path, seed):
    monkey = Monkey(player, seed, tmp_path)
    monkey.run(700)
    assert monkey.moves_seen > 10
