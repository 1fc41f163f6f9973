from datetime import date

import pytest

from casino_desktop.features.daily.days import FORMAT, Days, DealResult, Diary
from casino_desktop.household.person import FIRST
from casino_desktop.storage.store import TroubleOutcome
from tests.support.paths import SAMPLES

SAMPLE = SAMPLES / "days-format-1.json"
EVE, DAY = date(2026, 12, 24), date(2026, 12, 25)
DIARY = Diary(
    {(FIRST, EVE): DealResult((7, 4)), (FIRST, DAY): DealResult((2, 9), aided=True)},
    frozenset([("b7", EVE), (FIRST, DAY)]),
    {EVE: (8, 3)},
)


def test_the_first_format_is_read_and_written(home, store):
    assert FORMAT.parse(SAMPLE.read_text()) == DIARY
    Days(store).note(DIARY)
    assert (home / "days.json").read_text() == SAMPLE.read_text()


def test_two_running_copies_keep_each_others_days_and_the_first_result_stands(store):
    one, other = Days(store), Days(store)
    one.note(DIARY)
    other.note(
        Diary({(FIRST, EVE): DealResult((11, 0)), ("b7", DAY): DealResult((5, 6))}, masters={EVE: (0, 11)})
    )
    other.catch_up()
    expected = Diary({**DIARY.deals, ("b7", DAY): DealResult((5, 6))}, DIARY.puzzles, DIARY.masters)
    assert other.diary == Days(store).diary == expected


def test_a_day_that_the_disk_had_no_room_for_shows_and_is_written_later(store, disk, clock):
    days, disk.full = Days(store), True
    days.note(DIARY)
    days.catch_up()
    assert days.diary == DIARY
    disk.full = False
    clock.advance(10)
    assert Days(store).diary == DIARY


@pytest.mark.parametrize(
    ("good", "bad"),
    [("2026-12-24", "2026-13-01"), (" 7,", " -7,"), (" 7,", ""), ('"aided": []', '"aided": 1')],
)
def test_a_wrong_value_sets_the_file_aside(home, store, troubles, good, bad):
    home.mkdir()
    (home / "days.json").write_text(SAMPLE.read_text().replace(good, bad))
    assert Days(store).diary == Diary()
    assert [trouble.outcome for trouble in troubles] == [TroubleOutcome.SET_ASIDE]
