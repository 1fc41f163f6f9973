from datetime import date, timedelta

import pytest

from casino_desktop.assets import asset
from casino_desktop.coach import puzzles
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.players.analysis import solve
from scripts import mine_puzzles

ALL = puzzles.load()
OF_THE_DAYS = [puzzles.of_the_day(date(2030, 1, 1) + timedelta(number)) for number in range(72)]


def minimax(position, seat):
    """The margin with best play, by the engine's own moves and none of the solver."""
    if position.is_over:
        return position.points()[seat] - position.points()[1 - seat]
    pick = max if position.turn == seat else min
    return pick(minimax(position.play(move), seat) for move in position.legal_moves())


def test_there_are_sixty_different_puzzles_from_easy_to_hard():
    grades = [puzzle.grade for puzzle in ALL]
    assert len({puzzle.id for puzzle in ALL}) == len(ALL) >= 60
    assert grades == sorted(grades, key=puzzles.GRADES.index)
    assert set(grades) == set(puzzles.GRADES)


@pytest.mark.parametrize(
    "puzzle", ALL + [each for each in OF_THE_DAYS if each not in ALL], ids=lambda puzzle: puzzle.id
)
def test_the_solver_proves_one_best_move_and_the_line(puzzle):
    position, seat = puzzle.position, puzzle.position.turn
    view = position.view(seat)
    assert view.unseen == position.hands[1 - seat]
    assert view.hand | view.unseen | view.table.cards | view.piles[0] | view.piles[1] == Cards.of(DECK)
    assert solve(position) == puzzle.margins
    assert [move for move in position.legal_moves() if puzzle.cost(move) < 2] == [puzzle.answer]
    for move in puzzle.line:
        position = position.play(move)
    assert position.points()[seat] - position.points()[1 - seat] == puzzle.margins[puzzle.answer]


def test_plain_minimax_agrees_on_the_easy_ones():
    for puzzle in (puzzle for puzzle in ALL if puzzle.grade == "easy"):
        position = puzzle.position
        assert {
            move: minimax(position.play(move), position.turn) for move in puzzle.margins
        } == puzzle.margins


def test_the_file_is_what_the_script_writes():
    assert puzzles.write(ALL) == asset("puzzles", "puzzles.json").read_text(encoding="utf-8")
    assert all(mine_puzzles.puzzle_from(puzzle.position) == puzzle for puzzle in ALL[::12])


def test_no_days_puzzle_returns_before_all_have_come_and_the_grades_are_mixed():
    assert len({puzzle.id for puzzle in OF_THE_DAYS}) == len(OF_THE_DAYS)
    assert len({puzzle.grade for puzzle in OF_THE_DAYS[:14]}) == 3
