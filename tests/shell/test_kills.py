import random

from tests.support.kills import kill_and_resume


def test_a_killed_app_resumes_with_at_most_the_last_move_lost(home):
    assert max(kill_and_resume(home, 4, random.Random(1))) <= 1
