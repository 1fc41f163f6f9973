from pathlib import Path

from casino_desktop.storage.solved_puzzles import SolvedPuzzles

SAMPLE = Path(__file__).parent / "samples" / "puzzles-format-1.json"


def test_the_first_format_is_read_and_written(home, store):
    solved = SolvedPuzzles(store)
    solved.add("12345678")
    solved.add("0badcafe")
    assert (home / "puzzles.json").read_text() == SAMPLE.read_text()
    assert SolvedPuzzles(store).ids == {"0badcafe", "12345678"}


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
