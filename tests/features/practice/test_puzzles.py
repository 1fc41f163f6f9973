from datetime import date, timedelta

import pytest

from casino_desktop.assets import asset
from casino_desktop.engine.rules import Rules
from casino_desktop.features.daily.controllers.daily_puzzle import of_the_day
from casino_desktop.features.practice import puzzles
from casino_desktop.players.analysis import solve
from scripts import mine_puzzles
from tests.support.sweeps import slow

COLLECTIONS = {preset: puzzles.load(preset) for preset in puzzles.FILES}
ALL = [puzzle for collection in COLLECTIONS.values() for puzzle in collection]
OF_THE_DAYS = [of_the_day(date(2030, 1, 1) + timedelta(number)) for number in range(72)]


def minimax(position, seat):
    """The margin with best play, by the engine's own moves and none of the solver."""
    if position.is_over:
        return position.points()[seat] - position.points()[1 - seat]
    pick = max if position.turn == seat else min
    return pick(minimax(position.play(move), seat) for move in position.legal_moves())


@pytest.mark.parametrize("preset", COLLECTIONS)
def test_there_are_many_different_puzzles_from_easy_to_hard(preset):
    collection = COLLECTIONS[preset]
    grades = [puzzle.grade for puzzle in collection]
    assert len({puzzle.id for puzzle in collection}) == len(collection) >= (12 if preset == "khasino" else 60)
    assert {puzzle.position.rules for puzzle in collection} == {Rules.parse(preset)}
    assert grades == sorted(grades, key=puzzles.GRADES.index)
    assert set(grades) == set(puzzles.GRADES)


def test_the_ids_by_which_solved_puzzles_are_stored_stay_as_they_are():
    assert [collection[0].id for collection in COLLECTIONS.values()] == ["6bba9332", "c9b70f43", "4c7fa9df"]
    assert len({puzzle.id for puzzle in ALL}) == len(ALL)


@pytest.mark.parametrize(
    ("rules", "preset"),
    [
        ("classic", "classic"),
        ("spade", "classic"),
        ("norwegian target:21", "norwegian"),
        ("danish", "norwegian"),
        ("south-african", "khasino"),
    ],
)
def test_a_player_gets_the_collection_whose_card_values_they_know(rules, preset):
    assert puzzles.preset_for(Rules.parse(rules)) == preset


@pytest.mark.parametrize(
    "puzzle",
    [
        ALL[0],
        *COLLECTIONS["khasino"],
        *map(slow, ALL[1:-12] + [each for each in OF_THE_DAYS if each not in ALL]),
    ],
    ids=lambda puzzle: puzzle.id,
)
def test_the_solver_proves_one_best_move_and_the_line(puzzle):
    position, seat = puzzle.position, puzzle.position.turn
    view = position.view(seat)
    assert view.unseen == position.hands[1 - seat]
    assert (
        view.hand | view.unseen | view.table.cards | view.piles[0] | view.piles[1]
        == position.rules.family.pack
    )
    assert solve(position) == puzzle.margins
    assert [move for move in position.legal_moves() if puzzle.cost(move) < 2] == [puzzle.answer]
    for move in puzzle.line:
        position = position.play(move)
    assert position.points()[seat] - position.points()[1 - seat] == puzzle.margins[puzzle.answer]


@pytest.mark.slow
def test_plain_minimax_agrees_on_the_easy_ones():
    for puzzle in (puzzle for puzzle in ALL if puzzle.grade == "easy"):
        position = puzzle.position
        assert {
            move: minimax(position.play(move), position.turn) for move in puzzle.margins
        } == puzzle.margins


def test_the_file_is_what_the_script_writes():
    for preset, name in puzzles.FILES.items():
        assert puzzles.write(COLLECTIONS[preset]) == asset("puzzles", name).read_text(encoding="utf-8")
    assert all(mine_puzzles.puzzle_from(puzzle.position) == puzzle for puzzle in ALL[::12])


def test_no_days_puzzle_returns_before_all_have_come_and_the_grades_are_mixed():
    assert len({puzzle.id for puzzle in OF_THE_DAYS}) == len(OF_THE_DAYS)
    assert len({puzzle.grade for puzzle in OF_THE_DAYS[:14]}) == 3


def test_every_khasino_puzzle_turns_on_a_steal_from_the_cards_that_it_tells_of():
    for puzzle in COLLECTIONS["khasino"]:
        assert mine_puzzles.teaches_stealing(puzzle.position, puzzle.answer, at_once=puzzle.grade == "easy")
