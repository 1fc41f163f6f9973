import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from casino_desktop.coach.puzzles import of_the_day
from casino_desktop.control import puzzles
from casino_desktop.control.puzzles import Stage
from casino_desktop.players.analysis import solve
from casino_desktop.ui.daily.daily_page import DailyPage
from tests.clocks import START

DAY = START.date()
Key = Qt.Key


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(puzzles, "_PAUSE_MS", 0)


def opened(player):
    player.command("puzzles")
    return player.page


def test_it_opens_on_todays_puzzle_with_both_hands_showing(player):
    page = opened(player)
    position = page.puzzles.all[of_the_day(page.puzzles.all, DAY)].position
    assert page.title.accessibleName() == "Today's puzzle"
    assert player.faces() == list(position.hands[0] | position.hands[1] | position.table.cards)


def test_a_wrong_move_is_priced_and_taken_back(player):
    page = opened(player)
    puzzle = page.puzzles.puzzle
    wrong = list(puzzle.margins)[-1]
    player.play_by_pointer(wrong)
    assert f"end {puzzle.cost(wrong)} point" in page.note.words
    assert "Owl would answer" in page.note.words
    assert page.table.frame.view == puzzle.position.view(puzzle.position.turn)
    assert page.table.can_move
    assert not page.puzzles.solved.ids


def test_the_reply_to_a_wrong_move_holds_the_player_to_its_price(player):
    course = opened(player).puzzles
    for index, puzzle in list(enumerate(course.all))[::6]:
        course.index = index
        for move in puzzle.margins.keys() - {puzzle.answer}:
            after = puzzle.position.play(move)
            assert solve(after)[course.reply_to(move).move] == -puzzle.margins[move]


def test_every_answer_can_be_played_and_is_kept_as_solved(player):
    player.set(wait_for_click=True)
    page = opened(player)
    for index, puzzle in enumerate(page.puzzles.all):
        player.press(page.grid.discs[index].accessibleName())
        (player.play_by_keys if index % 6 == 0 else player.play_by_pointer)(puzzle.answer)
        assert page.puzzles.stage is Stage.ANSWERING, puzzle
    player.press("Back")
    assert all(disc.accessibleName().endswith("solved") for disc in opened(player).grid.discs)


def test_a_shown_answer_is_played_out_and_does_not_count(player, qtbot):
    page = opened(player)
    puzzle = page.puzzles.puzzle
    player.press("Show the answer")
    qtbot.waitUntil(lambda: page.puzzles.stage is Stage.OVER)
    assert page.table.frame.view.history == puzzle.line
    assert "With best play" in page.note.words
    player.press("Start over")
    player.play_by_pointer(puzzle.answer)
    assert not page.puzzles.solved.ids


def test_the_keys_browse_the_puzzles_and_next_skips_solved_ones(player):
    page = opened(player)
    page.puzzles.pose(0)
    for _ in range(20):
        if not page.grid.discs[0].hasFocus():
            player.key(Key.Key_Tab)
    player.key(Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert page.title.accessibleName() == "Puzzle 10"
    page.puzzles.solved.add(page.puzzles.all[10].id)
    player.press("Next")
    assert page.puzzles.index == 11


def test_a_damaged_list_is_told_of(player, home):
    (home / "puzzles.json").write_text("{")
    opened(player)
    (kept,) = home.glob("puzzles-damaged-*.json")
    assert str(kept) in player.window.findChild(QDialog).accessibleDescription()


def test_todays_deal_is_a_click_away(player, monkeypatch):
    monkeypatch.setattr("casino_desktop.coach.daily.MASTER", "casual")
    opened(player)
    player.press("Today's deal")
    assert isinstance(player.page, DailyPage)
