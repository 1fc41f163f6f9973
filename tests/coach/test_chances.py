import pytest

from casino_desktop.coach.words.chances import how_often_each


@pytest.mark.parametrize(
    ("chances", "told"),
    [
        ((0.6, 0.83), ("6 times in 10", "8 times in 10")),
        ((0.1, 0.5), ("1 time in 10", "5 times in 10")),
        ((0.47, 0.53), ("47% of the time", "53% of the time")),
        ((0.02, 0.5), ("2% of the time", "50% of the time")),
        ((0, 1), ("1% of the time", "99% of the time")),
    ],
)
def test_two_chances_are_on_one_scale_and_neither_is_certain(qapp, chances, told):
    assert how_often_each(*chances) == told
