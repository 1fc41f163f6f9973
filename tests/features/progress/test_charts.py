from itertools import combinations

import pytest
from PySide6.QtGui import QImage, QPainter

from casino_desktop.features.progress.pages.charts import Symbol, paint_symbol
from casino_desktop.household.settings import Settings
from casino_desktop.kit.look import NIGHT, Look, smooth


@pytest.mark.parametrize("contrast", [False, True])
def test_marks_differ_in_greyscale(qapp, contrast):
    greys = {}
    for symbol in Symbol:
        image = QImage(22, 16, QImage.Format.Format_Grayscale8)
        image.fill(NIGHT)
        with QPainter(image) as painter:
            smooth(painter)
            place = image.rect().adjusted(3, 3, -3, -3).toRectF()
            paint_symbol(painter, place, symbol, Look(Settings(high_contrast=contrast)))
        greys[symbol] = [image.pixelColor(x, y).red() for x in range(22) for y in range(16)]
    for one, other in combinations(Symbol, 2):
        differing = sum(abs(a - b) > 40 for a, b in zip(greys[one], greys[other], strict=True))
        assert differing >= 15, (one, other)
