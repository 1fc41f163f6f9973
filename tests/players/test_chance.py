import math
from collections import Counter

import pytest

from casino_desktop.players.search.chance import Chance, exp, gumbel, mix


def test_cards_are_drawn_evenly():
    chance = Chance(7)
    drawn = Counter(chance.card_of(0b101101, 4) for _ in range(4000))
    assert set(drawn) == {1, 4, 8, 32}
    assert all(900 < times < 1100 for times in drawn.values())


@pytest.mark.parametrize("power", [-4.0, -1.0, 0.0, 0.3, 4.0])
def test_exp_is_close(power):
    assert exp(power) == pytest.approx(math.exp(power), rel=0.04)


def test_gumbel_noise_picks_by_the_softmax():
    wins = sum(1 + gumbel(mix(luck, 1)) > gumbel(mix(luck + 10**6, 2)) for luck in range(4000))
    assert wins / 4000 == pytest.approx(math.e / (1 + math.e), abs=0.03)
