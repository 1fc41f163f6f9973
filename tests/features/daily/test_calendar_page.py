from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.diary import DealResult, Diary
from casino_desktop.features.daily.pages.daily_page import DailyPage
from casino_desktop.features.daily.today import Today, today
from casino_desktop.household.person import FIRST
from casino_desktop.kit.labels import Text
from tests.support.clocks import START
from tests.support.driver import LEFT, Key, flush, settle
from tests.support.legibility import LONG_NAMES, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep

TODAY = START.date()  # Friday 17 May


def ago(days):
    return TODAY - timedelta(days)


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "casual")


def opened(player, deals=(), puzzles=(), person=FIRST):
    """Each deal is won 7–4, which matches the master on even dates."""
    routes = player.window.navigator.daily
    masters = {ago(days): (7, 4) if ago(days).day % 2 == 0 else (11, 0) for days in deals}
    results = {(person, ago(days)): DealResult((7, 4)) for days in deals}
    routes.days.note(Diary(results, frozenset((person, ago(days)) for days in puzzles), masters))
    routes.calendar()
    flush()
    return player.page


def shown(page):
    return [text.text() for text in page.findChildren(Text) if text.isVisible()]


def test_each_day_tells_its_result_and_its_puzzle(player):
    page = opened(player, deals=[1, 2, 9, 10, 11, 12], puzzles=[1, 3])
    spoken = {day.day: cell.accessibleName() for day, cell in page.grid.cells.items()}
    assert len(spoken) == 31
    assert spoken[17] == "Today. Friday, May 17, 2030. Deal not played. Puzzle not solved."
    assert spoken[16].endswith("You won 7–4. Otter got 7–4. As good as Otter. Puzzle solved.")
    assert spoken[15].endswith("You won 7–4. Otter got 11–0. Puzzle not solved.")
    assert spoken[18] == "Saturday, May 18, 2030. Still to come."
    assert {"3 days in a row", "Best: 4 days"} <= set(shown(page))
    assert today(player.window.services) == Today(deal_done=False, puzzle_done=False, streak=3)


@pytest.mark.parametrize(("language", "month", "first"), [("en", "May 2030", 5), ("nb", "Mai 2030", 6)])
def test_the_week_starts_where_the_locale_has_it(launch, language, month, first):
    page = opened(launch(language))
    leftmost = min(page.grid.cells.values(), key=lambda cell: (cell.x(), cell.y()))
    assert (page.month.text(), leftmost.day.date.day) == (month, first)
    assert leftmost.day.date.isoweekday() == QLocale().firstDayOfWeek().value


def test_the_keys_cross_months_and_stop_at_today(player):
    page = opened(player)
    for key, reached in [
        (Key.Key_Right, TODAY),
        (Key.Key_Up, ago(7)),
        (Key.Key_Home, date(2030, 5, 1)),
        (Key.Key_Left, date(2030, 4, 30)),
        (Key.Key_PageUp, date(2030, 3, 30)),
        (Key.Key_PageUp, date(2030, 2, 28)),
        (Key.Key_Down, date(2030, 3, 7)),
        (Key.Key_End, TODAY),
        (Key.Key_PageDown, TODAY),
        (Key.Key_Left, ago(1)),
    ]:
        player.key(key)
        assert player.window.focusWidget() is page.grid.cells[reached]
    player.key(Key.Key_Return)
    assert player.page.deal.day == ago(1)
    assert player.game.record.seed == daily.chosen_seed(ago(1))


def test_a_missed_day_is_played_later_and_mends_the_streak(player):
    page = opened(player, deals=[0, 2, 3])
    assert "1 day in a row" in shown(page)
    QTest.mouseClick(page.grid.cells[ago(1)], LEFT)
    player.press("Solve the puzzle")
    assert player.page.guide.column.title.text() == "Puzzle for May 16"
    player.play_by_pointer(player.page.runner.exercise.answer)
    player.press("Back")
    assert "4 days in a row" in shown(page)
    assert player.window.focusWidget().accessibleName().endswith("Deal not played. Puzzle solved.")


def test_enter_leads_to_the_puzzle_once_the_deal_is_done(player):
    opened(player, deals=[0])
    player.key(Key.Key_Return)
    assert player.page.accessibleName() == "Puzzles"


def test_a_deal_that_was_left_is_offered_again(player):
    page = opened(player)
    QTest.mouseDClick(page.grid.cells[TODAY], LEFT)
    player.client.play(next(player.game.position.legal_moves()))
    settle()
    player.press("Back")
    player.press("Play on")
    assert len(player.moves) == 2


def test_a_day_to_come_cannot_be_played(player):
    page = opened(player)
    QTest.mouseClick(page.grid.cells[ago(-1)], LEFT)
    player.press("Next month")
    assert page.calendar.chosen == TODAY
    for passed in (ago(-1), None):
        player.window.navigator.daily.deal(passed)
        assert player.page.deal.day == TODAY
    flush()
    assert len(player.window.findChildren(DailyPage)) == 1


def test_each_person_has_their_own_days(player):
    people = player.window.services.people
    other = people.add("Åse")
    page = opened(player, deals=[0, 1], puzzles=[0], person=other.id)
    assert not any(cell.day.result or cell.day.puzzle_done for cell in page.grid.cells.values())
    assert today(player.window.services) == Today(False, False, 0)
    people.choose(other.id)
    flush()
    assert "2 days in a row" in shown(page)
    assert today(player.window.services) == Today(True, True, 2)


def test_midnight_opens_the_next_day(player):
    page = opened(player, deals=[0])
    player.clock.advance(12 * 3600 + 5)
    flush()
    assert player.window.focusWidget().accessibleName().startswith("Today. Saturday, May 18")
    assert "1 day in a row" in shown(page)


def test_a_clock_that_is_years_behind_loses_nothing(player):
    opened(player, deals=[0, 1])
    player.press("home")
    player.clock.time = START.replace(year=1970, month=1, day=1)
    page = opened(player)
    player.key(Key.Key_Left, Key.Key_PageUp)
    assert page.month.text() == "January 1970"
    assert any("date seems to be wrong" in text for text in shown(page))
    player.press("home")
    player.clock.time = START
    assert "2 days in a row" in shown(opened(player))


def test_one_day_played_ten_years_ahead_harms_nothing_else(player):
    page = opened(player, deals=[0, 1, -3650])
    assert "2 days in a row" in shown(page)
    assert not any("date seems to be wrong" in text for text in shown(page))


@each_sweep
def test_it_reads_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.window.services.people.rename(FIRST, LONG_NAMES[2])
    page = opened(player, deals=range(120), puzzles=range(120))
    page.calendar.choose(date(2030, 3, 30))  # six weeks in one locale, and a day with all its marks
    flush()
    assert not faults_at_every_size(player.window, lambda: page, sizes)


def test_a_month_of_six_weeks_needs_no_scrolling(player):
    page = opened(player, deals=range(60))
    page.calendar.choose(date(2030, 3, 30))
    for size in (640, 480), (1366, 768), (1920, 1080):
        player.window.resize(*size)
        settle()
        assert page.findChild(QScrollArea).verticalScrollBar().maximum() == 0, size


def test_keys_that_come_faster_than_a_month_is_drawn_keep_the_focus_on_the_days(player):
    page = opened(player)
    for key in (Key.Key_PageUp, Key.Key_Left):
        QTest.keyClick(page.grid.cells[TODAY], key)
    flush()
    assert player.window.focusWidget() is page.grid.cells[date(2030, 4, 16)]
