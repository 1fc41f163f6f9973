import random

import pytest

from tests.support.kills import kill_and_resume


@pytest.mark.parametrize("kills", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_a_killed_app_resumes_with_at_most_the_last_move_lost(home, kills):
    assert max(kill_and_resume(home, kills, random.Random(1))) <= 1
