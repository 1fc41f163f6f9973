"""The phone's page follows the gesture scripts that the window follows."""

import pytest

from tests.features.together.phone.finger import Finger
from tests.features.together.phone.test_layout import NAMES
from tests.table.gesture_scripts import SCRIPTS, follow


@pytest.mark.parametrize(("position", "script", "outcome"), SCRIPTS)
def test_the_page_follows_the_script(wired, position, script, outcome):
    wiring = wired(position)
    wiring.seat_all(*NAMES[: len(wiring.room.game.record.seats) - 1])
    follow(script, finger := Finger(wiring))
    assert finger.outcome() == outcome
