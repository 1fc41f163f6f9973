import random

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.bits import ALL
from casino_desktop.players.search import move_features, table_features, value_net
from casino_desktop.players.search.net import Layers, Net
from casino_desktop.players.search.weights import fitted
from tests.players.tables import played

STYLES = ("duel", "sweeps", "partners", "draw", "no-builds", "crowd", "misere")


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
    weights = fitted(style)
    assert len(weights.policy.inputs) == move_features.FEATURES
    assert len(weights.value_net.inputs) == table_features.FEATURES
    assert len(weights.value_net.outputs) == value_net.OUTPUTS


@pytest.mark.parametrize(("rules", "seats", "style"), [("classic", 2, "duel"), ("spade", 3, "crowd")])
def test_the_forecasts_share_out_every_point_and_each_race(rules, seats, style):
    for position in list(played(Game.new(rules, seats, seed=2).position))[::6]:
        state = position.state()
        net = value_net.ValueNet(fitted(style).value_net, state, ALL)
        net.forecast(state)
        assert sum(each.points for each in net.forecasts) == pytest.approx(state.rules.card_points(ALL))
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
