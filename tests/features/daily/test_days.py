from datetime import date, timedelta

import pytest

from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.diary import CHOSEN_FROM, FORMAT, DaysFile, DealResult, Diary
from casino_desktop.household.person import FIRST
from casino_desktop.storage.store import TroubleOutcome
from tests.support.paths import SAMPLES

SAMPLE, NEWEST = SAMPLES / "days-format-1.json", SAMPLES / "days-format-2.json"
EVE, DAY = date(2026, 12, 24), date(2026, 12, 25)
DIARY = Diary(
    {(FIRST, EVE): DealResult((7, 4)), (FIRST, DAY): DealResult((2, 9), aided=True)},
    frozenset([("b7", EVE), (FIRST, DAY)]),
    {EVE: (8, 3)},
)


def whole(days):
    first, other = days.diary_of(FIRST), days.diary_of("b7")
    return Diary({**first.deals, **other.deals}, first.puzzles | other.puzzles, first.masters, first.unchosen)


def test_both_formats_are_read_and_the_newest_is_written(home, store):
    assert FORMAT.parse(SAMPLE.read_bytes()) == FORMAT.parse(NEWEST.read_bytes()) == DaysFile.of(DIARY)
    Days(store).note(DIARY)
    assert (home / "days.json").read_text() == NEWEST.read_text()
    assert whole(Days(store)) == DIARY


def test_a_day_that_the_first_release_dealt_keeps_its_star_however_late_the_upgrade():
    late = FORMAT.parse(SAMPLE.read_text().replace("2026-12", "2027-03").replace(" 7,", " 11,").encode())
    assert late.diary_of(FIRST).unchosen == {date(2027, 3, 24), date(2027, 3, 25)}
    helped = Diary(
        {(FIRST, date(2027, 3, 25)): DealResult((2, 9), True)}, masters={date(2027, 3, 25): (2, 9)}
    )
    assert not helped.has_star(FIRST, date(2027, 3, 25))
    assert late.plus(DaysFile.of(helped)).diary_of(FIRST).has_star(FIRST, date(2027, 3, 25))


@pytest.mark.parametrize(
    ("result", "master", "before", "since"),
    [
        (DealResult((7, 4)), (7, 4), True, True),
        (DealResult((6, 5)), (7, 4), False, False),
        (DealResult((9, 2), aided=True), (7, 4), True, False),
        (DealResult((0, 11)), (0, 11), True, False),
    ],
)
def test_a_star_is_ones_own_from_the_day_that_deals_are_chosen(result, master, before, since):
    days = CHOSEN_FROM - timedelta(1), CHOSEN_FROM
    diary = Diary({(FIRST, day): result for day in days}, masters=dict.fromkeys(days, master))
    assert [diary.has_star(FIRST, day) for day in days] == [before, since]


def test_five_years_of_twelve_people_are_a_few_lines_for_each_month(home, store, troubles):
    dates = [EVE + timedelta(number) for number in range(1826)]
    played = [
        (person, day) for person in [FIRST, *(f"{number:032x}" for number in range(11))] for day in dates
    ]
    Days(store).note(
        Diary(
            dict.fromkeys(played, DealResult((10, 1), True)), frozenset(played), dict.fromkeys(dates, (8, 3))
        )
    )
    Days(store).note(Diary(puzzles=frozenset([(FIRST, EVE - timedelta(1))])))
    assert len(Days(store).diary_of(FIRST).days_of(FIRST)) == 1827 and not troubles
    stored = (home / "days.json").read_text()
    assert len(stored) < 400_000 and stored.count("\n") < 2000


def test_a_date_that_does_not_exist_costs_only_its_own_day():
    stored = FORMAT.parse(NEWEST.read_text().replace("24=7-4", "32=7-4").encode())
    assert list(stored.diary_of(FIRST).deals) == [(FIRST, DAY)]


def test_two_running_copies_keep_each_others_days_and_the_first_result_stands(store):
    one, other = Days(store), Days(store)
    one.note(DIARY)
    other.note(
        Diary({(FIRST, EVE): DealResult((11, 0)), ("b7", DAY): DealResult((5, 6))}, masters={EVE: (0, 11)})
    )
    expected = Diary({**DIARY.deals, ("b7", DAY): DealResult((5, 6))}, DIARY.puzzles, DIARY.masters)
    assert whole(other) == whole(Days(store)) == expected


def test_a_day_that_the_disk_had_no_room_for_shows_and_is_written_later(store, disk, clock):
    days, disk.full = Days(store), True
    days.note(DIARY)
    days.catch_up()
    assert whole(days) == DIARY
    disk.full = False
    clock.advance(10)
    assert whole(Days(store)) == DIARY


@pytest.mark.parametrize(
    ("sample", "good", "bad"),
    [
        (SAMPLE, "2026-12-24", "2026-13-01"),
        (SAMPLE, " 7,", " -7,"),
        (SAMPLE, " 7,", ""),
        (SAMPLE, '"aided": []', '"aided": 1'),
        (NEWEST, "=7-4", "=7"),
        (NEWEST, '"25"', '"25x"'),
        (NEWEST, '"2026-12"', '"December"'),
    ],
)
def test_a_wrong_value_sets_the_file_aside(home, store, troubles, sample, good, bad):
    home.mkdir()
    (home / "days.json").write_text(sample.read_text().replace(good, bad))
    assert whole(Days(store)) == Diary()
    assert [trouble.outcome for trouble in troubles] == [TroubleOutcome.SET_ASIDE]
