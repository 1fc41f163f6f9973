import random

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.bits import ALL
from casino_desktop.players.search import (
    move_features,
    pile_move_features,
    pile_table_features,
    table_features,
    value_net,
)
from casino_desktop.players.search.net import Layers, Net
from casino_desktop.players.search.weights import fitted, style_of
from tests.players.tables import played

STYLES = {
    "duel": ("classic", 2),
    "sweeps": ("diloti", 2),
    "partners": ("teams:on", 4),
    "draw": ("draw", 2),
    "no-builds": ("swedish", 2),
    "crowd": ("classic", 3),
    "misere": ("laisto", 2),
    "long-hands": ("hand:24", 2),
    "khasino": ("south-african", 2),
    "khasino-crowd": ("khasino", 3),
    "khasino-partners": ("khasino teams:on", 4),
}


@pytest.mark.parametrize("hidden", [16, 48])
def test_a_net_of_any_width_gives_its_rectified_sums(hidden):
    chance = random.Random(hidden)
    inputs, outputs = ([[chance.gauss(0, 1) for _ in range(hidden)] for _ in range(rows)] for rows in (3, 2))
    net = Net(Layers(inputs, outputs))
    net.start(0)
    net.keep()
    net.note(1, 9.0)
    net.restore()
    net.note(2, -0.5)
    units = [max(first - 0.5 * third, 0) for first, _, third in zip(*inputs, strict=True)]
    assert net.output(1) == pytest.approx(sum(map(float.__mul__, outputs[1], units)))


@pytest.mark.parametrize("style", STYLES)
def test_the_shipped_weights_fit_the_features(style):
    state = Game.new(*STYLES[style], seed=1).position.state()
    assert style_of(state) == style
    weights, is_open = fitted(style), state.rules.open_piles
    assert len(weights.policy.inputs) == (pile_move_features if is_open else move_features).FEATURES
    assert len(weights.value_net.inputs) == (pile_table_features if is_open else table_features).FEATURES
    assert len(weights.value_net.outputs) == value_net.OUTPUTS


@pytest.mark.parametrize(
    ("rules", "seats", "style"),
    [("classic", 2, "duel"), ("spade", 3, "crowd"), ("khasino each-spade:1", 3, "khasino-crowd")],
)
def test_the_forecasts_share_out_every_point_and_each_race(rules, seats, style):
    for position in list(played(Game.new(rules, seats, seed=2).position))[::6]:
        state = position.state()
        net = value_net.ValueNet(fitted(style).value_net, state, state.rules.pack)
        net.forecast(state)
        assert sum(each.points for each in net.forecasts) == pytest.approx(
            state.rules.card_points(state.rules.pack)
        )
        assert sum(each.most_cards for each in net.forecasts) == pytest.approx(1)
        assert sum(each.most_spades for each in net.forecasts) == pytest.approx(1)


def test_a_value_net_far_out_of_range_still_shares_out_each_race():
    inputs = [[1.0] * 16] * table_features.FEATURES
    layers = Layers(inputs, [[0.0] * 16] * 3 + [[1000.0] * 16] * 2)
    for position in list(played(Game.new(seed=2).position))[::6]:
        state = position.state()
        net = value_net.ValueNet(layers, state, ALL)
        net.forecast(state)
        assert sum(each.most_cards for each in net.forecasts) == pytest.approx(1)
