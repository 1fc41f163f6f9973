"""The cases in which a page is read for clipped text: the tightest every day, and all in the slow tier."""

import pytest

from tests.support.legibility import SIZES


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


each_sweep = pytest.mark.parametrize(
    ("language", "large", "sizes"),
    [("nb", True, SIZES[:1]), slow("nb", True, SIZES), slow("en", False, SIZES)],
    ids=["tightest", "large", "usual"],
)
