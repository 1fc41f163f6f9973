import subprocess
import sys
from datetime import date, timedelta

import pytest

from casino_desktop.features.daily.today import DateWatch, best_streak, streak

TODAY = date(2030, 3, 2)


@pytest.mark.parametrize(
    ("days_ago", "now", "best"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),  # today is still to be played
        ([0, 1, 2, 3], 4, 4),  # across a month's end
        ([2, 3], 0, 2),
        ([0, 2, 3, 4], 1, 3),
        ([-400, -1, 0], 1, 2),  # played while the clock was ahead
    ],
)
def test_a_streak_is_days_in_a_row(days_ago, now, best):
    played = {TODAY - timedelta(number) for number in days_ago}
    assert (streak(played, TODAY), best_streak(played)) == (now, best)


def test_the_first_and_last_dates_there_are_count_like_any():
    assert (streak({date.min}, date.min), best_streak({date.min, date.max})) == (1, 1)


def test_the_watch_tells_of_midnight_and_of_a_clock_put_right_and_then_rests(clock):
    told = []
    watch = DateWatch(clock, lambda: told.append(watch.today))
    watch.set_active(True)
    clock.advance(12 * 3600 - 1)
    assert not told
    clock.advance(5)
    assert told == [date(2030, 5, 18)]
    clock.time -= timedelta(days=400)
    clock.alarms.pop().action()
    assert told[1:] == [date(2029, 4, 13)]
    watch.set_active(False)
    assert not clock.alarms


def test_the_watch_tells_of_the_new_day_within_seconds_of_waking(clock):
    told = []
    watch = DateWatch(clock, lambda: told.append(watch.today))
    watch.set_active(True)
    (alarm,) = clock.alarms
    assert timedelta(seconds=2) <= alarm.due - clock.time <= timedelta(seconds=5)
    clock.time += timedelta(hours=20)
    clock.alarms.pop().action()
    assert told == [date(2030, 5, 18)]


def test_asking_about_today_loads_neither_the_coach_nor_the_search(request):
    code = "import sys, casino_desktop.features.daily.today; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=request.config.rootpath, text=True)
    assert ".coach" not in loaded
    assert ".search" not in loaded
