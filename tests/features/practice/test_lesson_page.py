import pytest

from casino_desktop.engine.rules import PRESETS
from casino_desktop.engine.seats import Seat
from tests.support.driver import Key
from tests.support.legibility import SIZES, faults, faults_at_every_size, use_large_text

LATER_RULES = "classic build-sums:all owner-trail:on equal-cards:must build-limit:one spade-five:clears"


def open_lessons(player, rules="classic"):
    player.set(rules=rules, seats=(Seat(), *[Seat.of("casual")] * 3))
    player.command("lessons")
    return player.page


@pytest.mark.parametrize("rules", [*PRESETS, "classic teams:on", LATER_RULES])
def test_every_lesson_is_passed_by_dragging(player, qtbot, rules):
    page = open_lessons(player, rules)
    for lesson in page.course.lessons:
        assert lesson.task["en"] in page.strip.accessibleName()
        player.drag(lesson.answer.card, next(iter(lesson.answer.used), None))
        assert bool(player.choices) == (lesson.name == "choose")
        if player.choices:
            player.press(f"choice-{lesson.answer}")
        assert page.table.frame.view == lesson.position.play(lesson.answer).view(0)
        assert lesson.praise["en"] in page.strip.accessibleName()
        player.press("Next")
    assert page.scoring.isVisible()
    player.press("Next")
    with qtbot.waitSignal(page.play_wanted):
        player.press("Play a game")


def test_every_lesson_is_passed_by_keys(player, qtbot):
    page = open_lessons(player)
    for lesson in page.course.lessons:
        player.play_by_keys(lesson.answer)
        assert page.course.solved
        player.key(Key.Key_Return)
    player.key(Key.Key_Return)
    with qtbot.waitSignal(page.play_wanted):
        player.key(Key.Key_Return)


def test_the_end_leads_on_to_the_second_course(player):
    course = open_lessons(player).course
    course.go_to(course.length - 1)
    player.press("Next course: Play better")
    assert player.page.accessibleName() == "Play better" and not player.page.has_page_below


def test_every_wrong_move_is_answered_and_changes_nothing(player):
    player.set(ask_before_trail=False)
    page, answered = open_lessons(player), 0
    for lesson in page.course.lessons:
        for move in set(lesson.position.legal_moves()) - {lesson.answer}:
            player.play_by_pointer(move)
            assert player.prompt.endswith(" " + lesson.nudge["en"])
            assert page.table.frame.view == lesson.position.view(0)
            answered += 1
        player.press("Skip")
    assert answered > 20


@pytest.mark.parametrize("rules", ["classic", "royal"])
def test_the_other_gestures_work_as_the_lessons_say(player, rules):
    course = open_lessons(player, rules).course
    course.go_to([lesson.name for lesson in course.lessons].index("select"))
    player.click("2C")
    player.click("7S")
    player.drag("9H", "7S")
    assert course.solved
    player.press("Next")
    assert "double-click your queen" in course.lesson.task["en"]
    player.click("QH", times=2)
    assert course.solved


def test_show_me_points_out_the_answer(player):
    page = open_lessons(player)
    player.click("9S")
    player.press("Show me")
    assert page.table.shown == page.course.lesson.answer
    assert player.prompt == page.course.lesson.nudge["en"]
    player.key(Key.Key_Return, Key.Key_Return)
    assert page.course.solved


def test_lessons_can_be_skipped_gone_back_to_and_closed(player):
    page = open_lessons(player)
    player.key(Key.Key_PageUp, Key.Key_PageDown, Key.Key_PageDown)
    player.press("Back")
    assert page.strip.accessibleDescription() == f"2 of {page.course.length}"
    assert not page.course.passed
    player.press("Home")
    assert player.page is not page


def test_scoring_and_the_last_words_follow_the_rules_in_force(player):
    page = open_lessons(player, "norwegian big-casino:5")
    worth = {tile.title: tile.words for tile in page.scoring.tiles}
    assert worth["Big casino"].startswith("5 point")
    assert {"Sweeps", "Last capture"} <= set(worth)
    assert "Gold marks" in page.scoring.accessibleName()
    assert "Norwegian with house rules" in page.ready.note
    assert "16 point" in page.ready.accessibleName()


def test_the_lessons_speak_the_language_in_force(player):
    player.set(language="nb")
    assert "Velkommen" in open_lessons(player).strip.accessibleName()


@pytest.mark.parametrize(("language", "large"), [("en", False), ("nb", True)])
def test_the_strip_and_the_sheets_read_at_every_size(launch, language, large):
    player = launch(language)
    if large:
        use_large_text(player)
    page = open_lessons(player, "norwegian each-spade:1 spade-jack:1 target:100")
    course, sizes = page.course, SIZES[::-1] if large else SIZES[3::-3]
    course.go_to(len(course.lessons))
    assert not faults_at_every_size(player.window, lambda: page, sizes)
    course.go_to(len(course.lessons) + 1)
    assert not faults_at_every_size(player.window, lambda: page, sizes)
    for step in range(len(course.lessons)):
        course.go_to(step)
        assert not faults(page.strip)
        assert page.felt.height() > 0.6 * page.height()


def test_the_table_keeps_its_size_when_a_lesson_is_passed(player):
    page = open_lessons(player)
    for lesson in page.course.lessons:
        before = page.felt.geometry()
        player.play_by_pointer(lesson.answer)
        assert (page.course.solved, page.felt.geometry()) == (True, before)
        player.press("Next")
