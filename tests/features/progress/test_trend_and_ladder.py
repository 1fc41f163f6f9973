import pytest

from casino_desktop.features.progress.pages.ladder import rung_of
from casino_desktop.features.progress.pages.trend import Curve, Trend, ticks
from casino_desktop.household.rating import ANCHORS
from casino_desktop.household.settings import Settings
from casino_desktop.kit.look import Look


@pytest.mark.parametrize(
    ("lowest", "highest"), [(0, 0), (3, 7.3), (0.01, 0.32), (-0.2, 0.1), (-3, -1), (9, 900)]
)
def test_ticks_are_few_and_take_in_zero_and_both_ends(lowest, highest):
    found = ticks(lowest, highest)
    assert found[0] <= lowest <= highest <= found[-1]
    assert 0 in found
    assert 2 <= len(found) <= 7


@pytest.mark.parametrize("games", [5, 40])
def test_a_trend_draws_its_values(window, games):
    def picture(value):
        curve = Curve([value] * games, ("a", "b"), [value] * games, [8] * games)
        chart = Trend(curve, "", Look(Settings()))
        chart.resize(300, 200)
        return chart.grab().toImage()

    assert picture(2) == picture(2) != picture(6)


def test_a_level_stands_on_its_rung_and_any_rating_stays_on_the_ladder():
    course = [-50, *ANCHORS.values(), 2600]
    assert [rung_of(rating, course) for rating in course] == pytest.approx([-0.3, 0, 1, 2, 3, 3.3])
    assert rung_of((ANCHORS["casual"] + ANCHORS["strong"]) / 2, course) == 1.5
