from pathlib import Path

import pytest

from casino_desktop.storage.solved_puzzles import Solved

SAMPLE = Path(__file__).parent / "samples" / "puzzles-format-1.json"


def loaded():
    solved = Solved()
    solved.load()
    return solved


def test_the_first_format_is_read_and_written(home):
    solved = loaded()
    solved.add("12345678")
    solved.add("0badcafe")
    assert (home / "puzzles.json").read_text() == SAMPLE.read_text()
    assert loaded().ids == {"0badcafe", "12345678"}


def test_two_running_copies_keep_each_others_puzzles():
    one, other = loaded(), loaded()
    one.add("a")
    other.add("b")
    assert loaded().ids == {"a", "b"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "Expecting value"),
        (b"\x89PNG\r\n", "Expecting value"),
        (b'{"format": 1, "solved": ["a', "Unterminated"),
        (b'{"format": 2, "solved": []}', "newer version"),
        (b'{"format": 1, "solved": [[]]}', "no list"),
        (b"[]", "no format number"),
        (b"[" * 150_000, "nested"),
        (b" " * 300_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_set_aside_and_told_of(home, content, cause):
    home.mkdir()
    (home / "puzzles.json").write_bytes(content)
    solved, told = Solved(), []
    solved.was_damaged.connect(lambda *report: told.append(report))
    solved.load()
    solved.add("a")
    ((kept, why),) = told
    assert cause in why
    assert kept.read_bytes() == content
    assert loaded().ids == {"a"}


def test_a_failed_save_is_told_of_and_the_puzzle_stays_solved(home):
    home.write_text("a file where the folder should be")
    solved, told = Solved(), []
    solved.failed.connect(told.append)
    solved.add("a")
    assert len(told) == 1
    assert solved.ids == {"a"}
