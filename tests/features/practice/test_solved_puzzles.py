import shutil
from datetime import date

import pytest

from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from tests.support.paths import SAMPLES

DAY = date(2027, 1, 2)


def test_the_first_formats_puzzles_are_the_first_persons(home, store):
    home.mkdir()
    shutil.copy(SAMPLES / "puzzles-format-1.json", home / "puzzles.json")
    assert SolvedPuzzles(store).ids == {"0badcafe", "12345678"}
    assert not SolvedPuzzles(store, "b7").ids
    SolvedPuzzles(store, "b7").add("6bba9332")
    SolvedPuzzles(store, "b7").note_shown("12345678", DAY)
    assert (home / "puzzles.json").read_text() == (SAMPLES / "puzzles-format-3.json").read_text()


def test_a_shown_answer_is_one_persons_for_one_day(home, store):
    home.mkdir()
    shutil.copy(SAMPLES / "puzzles-format-3.json", home / "puzzles.json")
    assert SolvedPuzzles(store, "b7").was_shown("12345678", DAY)
    assert not SolvedPuzzles(store, "b7").was_shown("12345678", DAY.replace(day=3))
    assert not SolvedPuzzles(store).was_shown("12345678", DAY)


def test_the_second_format_is_read(home, store):
    home.mkdir()
    shutil.copy(SAMPLES / "puzzles-format-2.json", home / "puzzles.json")
    assert SolvedPuzzles(store).ids == {"0badcafe", "12345678"}
    assert SolvedPuzzles(store, "b7").ids == {"6bba9332"}


@pytest.mark.parametrize("fields", ['1, "solved": {}', "1", '2, "solved": []', '2, "solved": {"a": [1]}'])
def test_a_wrong_value_is_damage(home, store, troubles, fields):
    home.mkdir()
    (home / "puzzles.json").write_text(f'{{"format": {fields}}}')
    assert not SolvedPuzzles(store).ids
    assert [trouble.error.damage.text for trouble in troubles] == ["solved"]


def test_two_running_copies_keep_each_others_puzzles(store):
    one, other = SolvedPuzzles(store), SolvedPuzzles(store)
    one.add("a")
    other.add("b")
    assert SolvedPuzzles(store).ids == {"a", "b"}


def test_a_failed_save_is_told_of_and_the_puzzle_stays_solved(home, store, troubles):
    home.write_text("a file where the folder should be")
    solved = SolvedPuzzles(store)
    solved.add("a")
    assert len(troubles) == 1
    assert solved.ids == {"a"}
