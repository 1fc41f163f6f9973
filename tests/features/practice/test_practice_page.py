import pytest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.features.practice import puzzles
from casino_desktop.features.practice.lessons import strategy_lessons
from casino_desktop.features.practice.pages.practice_page import PracticePage
from casino_desktop.features.practice.routes import PracticeRoutes
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from tests.support.driver import Key
from tests.support.legibility import faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep


def caption(player, name):
    return player.page.findChild(QAbstractButton, name).accessibleDescription()


def focused(player):
    return player.window.focusWidget().objectName()


@pytest.fixture
def three_due(monkeypatch):
    monkeypatch.setattr(PracticeRoutes, "due_mistakes", lambda routes: 3)


def test_every_tile_is_reached_by_keys_and_leads_back(player):
    player.press("practice")
    for tile in ("lessons", "strategy", "puzzles", "mistakes"):
        player.tab_to([tile])
        player.key(Key.Key_Return)
        assert not isinstance(player.page, PracticePage)
        player.press("Close" if tile == "lessons" else "back")
        assert isinstance(player.page, PracticePage)


def test_a_newcomer_is_led_to_the_first_lessons_and_sees_what_they_have_passed(player):
    assert caption(player, "practice") == "New to Casino? Start here"
    player.press("practice")
    player.key(Key.Key_Return)
    player.play_by_pointer(player.page.runner.exercise.answer)
    player.press("Close")
    assert caption(player, "lessons").endswith("1 of 13 passed")
    player.press("home")
    assert caption(player, "practice") == "Lessons and puzzles"


def test_the_focus_is_on_what_comes_next_and_the_puzzles_are_counted_by_the_players_rules(player):
    solved = SolvedPuzzles(player.window.services.store)
    solved.add(puzzles.load("norwegian")[0].id)
    player.set(rules="norwegian")
    player.press("practice")
    assert focused(player) == "strategy" and caption(player, "puzzles").endswith("1 of 72 solved")
    for lesson in strategy_lessons():
        solved.add(lesson.id)
    player.press("home")
    player.press("practice")
    assert focused(player) == "puzzles"


def test_mistakes_that_are_due_are_counted_at_home_and_come_first(three_due, player):
    assert caption(player, "practice") == "3 mistakes to try again"
    player.press("practice")
    assert focused(player) == "mistakes" and caption(player, "mistakes").endswith("3 waiting")


@each_sweep
def test_it_reads_at_every_size(three_due, launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.press("practice")
    assert not faults_at_every_size(player.window, lambda: player.page, sizes)


def test_one_course_opens_over_the_other(player):
    player.command("lessons")
    below = player.page
    player.command("strategy")
    player.press("back")
    assert player.page is below
