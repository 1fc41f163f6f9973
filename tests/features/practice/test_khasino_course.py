"""The Khasino course and its puzzles, through the real window."""

from casino_desktop.engine import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice.completion import practice
from casino_desktop.text.words import card_signs, seat_names
from tests.features.practice.notebooks import blamed, played_out
from tests.features.practice.test_own_mistakes import said, try_move, visit, write_down
from tests.features.practice.test_practice_page import caption, focused
from tests.support.driver import Key
from tests.support.legibility import faults, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep


def open_course(player):
    player.press("practice")
    player.press("khasino-course")
    return player.page


def test_every_lesson_is_passed_by_the_gesture_that_it_names_and_a_game_follows(player):
    page = open_course(player)
    for lesson, target in zip(page.runner.exercises, ["7D", "8D", "TD", "2S", "5C", "9C", None], strict=True):
        assert lesson.task["en"] in page.guide.strip.accessibleName()
        if lesson.answer.is_call:
            player.press("shiya")
        else:
            player.drag(lesson.answer.card, target)
        assert page.table.frame.view == lesson.position.play(lesson.answer).view(0), lesson.name
        assert lesson.praise["en"] in page.guide.strip.accessibleName()
        player.press("Next")
    assert practice(player.window.services, 0)[:3] == ((0, 13), (0, 10), (7, 7))
    assert [tile.title for tile in page.guide.scoring.tiles][2:4] == ["Mummy", "Spy two"]
    player.press("Next")
    player.press("Play Khasino")
    assert player.game.record.rules == Rules.parse("khasino")
    assert Rules.parse(player.window.services.preferences.now.rules) == Rules()


def test_every_lesson_is_passed_by_keys_and_the_puzzles_follow(player):
    page = open_course(player)
    for lesson in page.runner.exercises:
        player.play_by_keys(lesson.answer)
        assert page.runner.is_played_out, lesson.name
        player.key(Key.Key_Return)
    player.key(Key.Key_Return)
    player.press("Khasino puzzles")
    assert player.page.runner.preset == "khasino"


def test_every_wrong_move_is_answered_and_show_me_points_out_each_answer(player):
    player.set(ask_before_trail=False)
    page = open_course(player)
    for lesson in page.runner.exercises:
        for move in lesson.position.legal_moves():
            if move != lesson.answer and not move.is_call:
                player.play_by_pointer(move)
                assert player.prompt.endswith(" " + lesson.nudge["en"]) and page.runner.is_asking
        player.press("Show me")
        assert player.prompt == lesson.nudge["en"]
        player.press("Skip")


def test_the_lessons_call_the_other_players_by_their_names(player):
    page = open_course(player)
    page.runner.pose(5)
    assert seat_names(page.runner.seats)[1:3] == ["Rabbit", "Otter"]


def test_someone_who_plays_khasino_has_a_tile_for_it_and_is_led_there_from_the_first_lessons(player):
    player.set(rules="south-african")
    player.press("practice")
    assert caption(player, "khasino-course").endswith("0 of 7 passed")
    assert caption(player, "puzzles").endswith("0 of 12 solved")
    player.press("lessons")
    player.page.runner.pose(player.page.runner.length - 1)
    player.press("Next course: Khasino")
    player.drag("7H", "7D")
    player.press("Close")
    assert focused(player) == "khasino-course" and caption(player, "khasino-course").endswith("1 of 7 passed")


def test_every_puzzle_tells_of_the_piles_explains_a_wrong_move_and_can_be_solved(player):
    player.set(rules="khasino", ask_before_trail=False)
    player.press("practice")
    player.press("puzzles")
    runner = player.page.runner
    for puzzle in runner.exercises:
        for pile in puzzle.position.open_piles:
            assert card_signs(pile[:-4:-1]) in player.page.guide.column.note.words
        player.play_by_pointer(list(puzzle.margins)[-1])
        assert "Not quite" in said(player)
        player.play_by_pointer(puzzle.answer)
        assert puzzle.id in runner.passed.ids
        player.press("next")


def test_a_missed_steal_among_partners_comes_back_and_ends_in_the_pile(player):
    start = "rules=khasino teams:on; hands=2C TH/3C 6S/4C 7S/3D TS; table=TC; piles=/5H TD//AC"
    write_down(player, blamed(played_out(start, "2C"), 0, "THxTC,TD"))
    visit(player)
    player.key(Key.Key_Return)
    try_move(player, "THxTC,TD")
    assert "Yes, that is the move" in said(player)
    playback = player.page.runner.playback
    assert playback.line[-1].piles[0] == Move.parse("THxTC,TD").cards
    while playback.has_next:
        player.clock.advance(5)
    assert player.page.guide.status().startswith("You took 10♣ with 10♥, and stole 10♦ from")


@each_sweep
def test_the_course_and_the_puzzles_read_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.set(rules="khasino")
    player.press("practice")
    assert not faults_at_every_size(player.window, lambda: player.page, sizes)
    player.press("puzzles")
    assert not faults_at_every_size(player.window, lambda: player.page.guide.column, sizes)
    player.press("back")
    player.press("khasino-course")
    page, sizes = player.page, sizes[::-1]
    for step in (7, 8):
        page.runner.pose(step)
        assert not faults_at_every_size(player.window, lambda: page, sizes)
    for step in range(7):
        page.runner.pose(step)
        assert not faults(page.guide.strip)
        assert page.felt.height() > 0.6 * page.height()
