import pytest

from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.completion import practice
from casino_desktop.kit.sparkle import Sparkle
from tests.support.driver import Key
from tests.support.legibility import faults, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep, slow

LATER_RULES = "classic build-sums:all owner-trail:on equal-cards:must build-limit:one spade-five:clears"
OTHER_RULES = [
    *(preset for preset in PRESETS if preset not in ("classic", "khasino", "south-african")),
    "classic teams:on",
    LATER_RULES,
]


def open_lessons(player, rules="classic"):
    player.set(rules=rules, seats=(Seat(), *[Seat.of("casual")] * 3))
    player.command("lessons")
    return player.page


@pytest.mark.parametrize("rules", ["classic", *map(slow, OTHER_RULES)])
def test_every_lesson_is_passed_by_dragging_and_the_table_keeps_its_size(player, qtbot, rules):
    page = open_lessons(player, rules)
    for lesson in page.runner.exercises:
        assert lesson.task["en"] in page.guide.strip.accessibleName()
        before = page.felt.geometry()
        player.drag(lesson.answer.card, next(iter(lesson.answer.used), None))
        # Where fewest wins, a drop asks whether to take one set or all.
        asks = ("choose", "sets") if lesson.position.rules.core.fewest else ("choose",)
        assert bool(player.choices) == (lesson.name in asks)
        if player.choices:
            player.press(f"choice-{lesson.answer}")
        assert page.table.frame.view == lesson.position.play(lesson.answer).view(0)
        assert (page.runner.is_played_out, page.felt.geometry()) == (True, before)
        assert lesson.praise["en"] in page.guide.strip.accessibleName()
        player.press("Next")
    assert page.guide.scoring.isVisible()
    player.press("Next")
    with qtbot.waitSignal(page.exit_chosen, check_params_cb=lambda name: name == "play"):
        player.press("Play a game")


def test_every_lesson_is_passed_by_keys(player, qtbot):
    page = open_lessons(player)
    for lesson in page.runner.exercises:
        player.play_by_keys(lesson.answer)
        assert page.runner.is_played_out
        player.key(Key.Key_Return)
    player.key(Key.Key_Return)
    with qtbot.waitSignal(page.exit_chosen, check_params_cb=lambda name: name == "play"):
        player.key(Key.Key_Return)


def test_every_wrong_move_is_answered_and_changes_nothing(player):
    player.set(ask_before_trail=False)
    page, answered = open_lessons(player), 0
    for lesson in page.runner.exercises:
        for move in set(lesson.position.legal_moves()) - {lesson.answer}:
            player.play_by_pointer(move)
            assert player.prompt.endswith(" " + lesson.nudge["en"])
            assert page.table.frame.view == lesson.position.view(0)
            answered += 1
        player.press("Skip")
    assert answered > 20


@pytest.mark.parametrize("rules", ["classic", "royal"])
def test_the_other_gestures_work_as_the_lessons_say(player, rules):
    course = open_lessons(player, rules).runner
    course.pose([lesson.name for lesson in course.exercises].index("select"))
    player.click("2C")
    player.click("7S")
    player.drag("9H", "7S")
    assert course.is_played_out
    player.press("Next")
    assert "double-click your queen" in course.exercise.task["en"]
    player.click("QH", times=2)
    assert course.is_played_out


def test_show_me_points_out_the_answer(player):
    page = open_lessons(player)
    player.click("9S")
    player.press("Show me")
    assert page.table.shown == page.runner.exercise.answer
    assert player.prompt == page.runner.exercise.nudge["en"]
    player.key(Key.Key_Return, Key.Key_Return)
    assert page.runner.is_played_out


def posed(player, name):
    page = open_lessons(player)
    page.runner.pose([lesson.name for lesson in page.runner.exercises].index(name))
    return page


@pytest.mark.parametrize(("name", "target"), [("pair", "7C"), ("trail", None), ("select", "2C")])
def test_show_me_carries_the_card_to_its_target_and_back_unplayed(player, qtbot, name, target):
    page = posed(player, name)
    answer = page.runner.exercise.answer
    player.set(speed="fast")
    widget, goal = player.card(answer.card), player.point(target)
    player.press("Show me")
    qtbot.waitUntil(lambda: widget.geometry().contains(goal) and not widget.remaining_ms)
    assert page.table.held == answer.card
    assert (page.table.selection == answer.used) == (name != "pair")
    qtbot.waitUntil(lambda: page.table.shown == answer and not widget.remaining_ms)
    assert player.scene.plan.is_in_hand(widget.pose.rect.center())
    assert page.runner.is_asking and page.table.held is None


def test_a_click_ends_the_demonstration_and_plays_nothing(player):
    page = open_lessons(player)
    player.set(speed="fast")
    player.press("Show me")
    player.click(None)
    assert page.runner.move is None and page.table.held is None
    player.press("Show me")
    player.press("Skip")
    assert (page.table.held, page.table.shown) == (None, None)


def test_the_lesson_about_the_question_asks_it_after_show_me(player):
    posed(player, "choose")
    player.press("Show me")
    player.drag("4H", "4C")
    assert len(player.choices) > 1


def test_no_lesson_refuses_in_the_words_of_the_rules(player):
    page, heard = open_lessons(player), []
    page.felt.announced.connect(heard.append)
    player.drag("3D", "7C")
    assert player.prompt == "Try the 7♥. Put your 7♥ right on top of the 7♣." and len(heard) == 1
    player.drag("7H", "KD")
    assert player.prompt.startswith("That is the right card, but not the right place. Put")


@pytest.mark.parametrize("has_learnt", [False, True])
def test_the_end_of_the_course_is_celebrated_once_unless_it_was_all_skipped(player, has_learnt):
    page, sounds = open_lessons(player), []
    if has_learnt:
        player.drag("7H", "7C")
    player.set(speed="fast")
    page.sounded.connect(sounds.append)
    for _ in range(2):
        page.runner.pose(page.runner.length - 1)
    assert len(page.findChildren(Sparkle)) == sounds.count("win") == has_learnt


def test_the_lessons_tell_of_a_whole_game_after_a_quick_round(player):
    ready = open_lessons(player, "classic length:round").guide.ready
    assert "21 points" in ready.accessibleName() and "These are the Classic rules" in ready.note


def test_lessons_can_be_skipped_gone_back_to_and_closed(player):
    page = open_lessons(player)
    player.key(Key.Key_PageUp, Key.Key_PageDown, Key.Key_PageDown)
    player.press("Back")
    assert page.guide.strip.accessibleDescription() == "2 of 13"
    assert practice(player.window.services, 0).lessons == (0, 13)
    player.press("Home")
    assert player.page is not page


def test_scoring_and_the_last_words_follow_the_rules_in_force_and_lead_to_the_second_course(player):
    page = open_lessons(player, "norwegian big-casino:5")
    worth = {tile.title: tile.words for tile in page.guide.scoring.tiles}
    assert worth["Big casino"].startswith("5 point")
    assert {"Sweeps", "Last capture"} <= set(worth)
    assert "Gold marks" in page.guide.scoring.accessibleName()
    assert "Norwegian with house rules" in page.guide.ready.note
    assert "16 point" in page.guide.ready.accessibleName()
    page.runner.pose(page.runner.length - 1)
    player.press("Next course: Play better")
    assert player.page.accessibleName() == "Play better" and not player.page.has_page_below


def test_the_lessons_speak_the_language_in_force(player):
    player.set(language="nb")
    assert "Velkommen" in open_lessons(player).guide.strip.accessibleName()


@each_sweep
def test_the_strip_and_the_sheets_read_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    page = open_lessons(player, "norwegian each-spade:1 spade-jack:1 target:100")
    course, sizes = page.runner, sizes[::-1]
    course.pose(len(course.exercises))
    assert not faults_at_every_size(player.window, lambda: page, sizes)
    course.pose(len(course.exercises) + 1)
    assert not faults_at_every_size(player.window, lambda: page, sizes)
    for step in range(len(course.exercises)):
        course.pose(step)
        assert not faults(page.guide.strip)
        assert page.felt.height() > 0.6 * page.height()
