from itertools import combinations

import pytest
from PySide6.QtGui import QImage

from casino_desktop.storage.settings import Settings
from casino_desktop.ui.kit.charts import Curve, Key, Symbol, Trend, ticks
from casino_desktop.ui.kit.theme import apply_theme


@pytest.mark.parametrize(
    ("lowest", "highest"), [(0, 0), (3, 7.3), (0.01, 0.32), (-0.2, 0.1), (-3, -1), (9, 900)]
)
def test_ticks_are_few_and_take_in_zero_and_both_ends(lowest, highest):
    found = ticks(lowest, highest)
    assert found[0] <= lowest <= highest <= found[-1]
    assert 0 in found
    assert 2 <= len(found) <= 7


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("contrast", [False, True])
def test_marks_differ_in_greyscale(qapp, window, scheme, contrast):
    apply_theme(qapp, Settings(colour_scheme=scheme, high_contrast=contrast))
    greys = {}
    for symbol in Symbol:
        image = Key(symbol, "").grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        greys[symbol] = [image.pixelColor(x, y).red() for x in range(20) for y in range(image.height())]
    for one, other in combinations(Symbol, 2):
        differing = sum(abs(a - b) > 40 for a, b in zip(greys[one], greys[other], strict=True))
        assert differing >= 15, (one, other)


@pytest.mark.parametrize("games", [1, 2, 500])
def test_a_trend_draws_its_values(window, games):
    def picture(value):
        chart = Trend(
            Curve([value] * games, [Symbol.DOT] * games, ("a", "b"), [value] * games, [8] * games), ""
        )
        chart.resize(300, 200)
        return chart.grab().toImage()

    assert picture(2) == picture(2) != picture(6)
