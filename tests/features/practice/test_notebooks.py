import json
import shutil
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.engine.files import BadFile
from casino_desktop.features.practice.lessons import habit_lessons
from casino_desktop.features.practice.mistake_positions import restore_position
from casino_desktop.features.practice.mistakes import Notebook, Recall
from casino_desktop.features.practice.notebooks import FORMAT, Notebooks
from casino_desktop.storage.store import TroubleOutcome
from tests.features.practice.notebooks import TODAY, days, note, notebook
from tests.support.paths import SAMPLES

RELEASED, SAMPLE = SAMPLES / "mistakes-1.json", SAMPLES / "mistakes-3.json"


@pytest.fixture
def file(home):
    (home / "mistakes").mkdir(parents=True)
    return Path(shutil.copy(SAMPLE, home / "mistakes" / "person-first.json"))


def adding(noted):
    return partial(Notebook.with_round, noted=noted)


@pytest.mark.parametrize("sample", [RELEASED, SAMPLES / "mistakes-2.json", SAMPLE])
def test_each_format_is_read_whole_and_written_as_the_newest(store, file, sample):
    shutil.copy(sample, file)
    book = Notebooks(store).of("first")
    assert [(str(each.best), each.idea, each.recall) for each in book.mistakes] == [
        ("5CxAD,4C", Idea.TAKE_POINTS, Recall(date(2030, 5, 18), date(2030, 5, 21), 1))
    ]
    assert str(restore_position(book.rounds[0], book.mistakes[0]).view.hand) == "5C 5H KH"
    assert not Notebooks(store).of("b7").rounds
    Notebooks(store).change("first", lambda same: same)
    assert json.loads(file.read_bytes()) == json.loads(SAMPLE.read_bytes().replace(b"+00:00", b"Z"))


@pytest.mark.parametrize(
    ("key", "value"),
    [("cost", "NaN"), ("cost", "0"), ("idea", "7"), ("best", '"Z"'), ("due", "7"), ("streak", "-1")],
)
def test_a_wrong_value_is_damage(store, troubles, file, key, value):
    fields = json.loads(file.read_bytes())
    fields["rounds"][0]["mistakes"][0][key] = json.loads(value)
    file.write_text(json.dumps(fields))
    assert not Notebooks(store).of("first").rounds
    assert [(each.outcome, each.error.damage.text) for each in troubles] == [(TroubleOutcome.SET_ASIDE, key)]


RELEASED_HABITS = """exposing-points stranding-points leaving-points building-into-a-steal
building-too-readily missing-builds taking-too-soon taking-too-little careless-trails opening-sweeps
losing-the-last-capture not-counting collecting-points collecting-cards capturing-last"""


def test_every_habit_of_the_first_format_becomes_an_idea_of_its_own_with_a_lesson():
    def idea_of(habit):
        (mistake,) = FORMAT.parse(RELEASED.read_bytes().replace(b'"leaving-points"', habit.encode())).mistakes
        return mistake.idea

    ideas = {idea_of(f'"{habit}"') for habit in RELEASED_HABITS.split()}
    assert len(ideas) == 15 and ideas <= set(habit_lessons())
    assert idea_of("null") is None
    for wrong in ('"dozing"', "[7]"):
        with pytest.raises(BadFile, match="habit"):
            idea_of(wrong)


def test_a_newer_file_is_left_alone_and_practice_goes_on(store, file):
    file.write_text('{"format": 4}')
    notebooks = Notebooks(store)
    notebooks.change("first", adding(note(0, 2.0)))
    notebooks.catch_up("first")
    assert (file.read_text(), len(notebooks.of("first").rounds)) == ('{"format": 4}', 1)


def test_two_running_copies_keep_each_others_rounds_and_count_one_answer_once(store):
    missed = note(0, 2.0)
    Notebooks(store).change("first", lambda _: notebook(missed).after_try(missed.mistakes[0], False, TODAY))
    copies = Notebooks(store), Notebooks(store)
    assert all(copy.of("first").waiting(days(1)) for copy in copies)
    for number, copy in enumerate(copies, 1):
        copy.change("first", adding(note(number)))
        copy.change("first", lambda book: book.after_try(missed.mistakes[0], True, days(1)))
    copies[0].catch_up("first")
    assert (len(copies[0].of("first").rounds), copies[0].of("first").next_due()) == (3, days(4))


def test_a_full_disk_loses_nothing(store, clock, disk, file):
    notebooks, disk.full = Notebooks(store), True
    notebooks.change("first", adding(note(1)))
    notebooks.catch_up("first")
    assert len(notebooks.of("first").rounds) == 3
    disk.full = False
    clock.advance(5)
    assert Notebooks(store).of("first") == notebooks.of("first")


def test_the_fullest_notebook_fits_its_file(store, troubles):
    rounds = [note(number, *[12.25] * 24, idea=Idea.AVOID_LAST_CAPTURE) for number in range(50)]
    missed = Recall(TODAY, days(7), 2)
    full = Notebook(
        tuple(
            replace(
                noted,
                saved_game="x" * 3000,
                mistakes=tuple(replace(m, recall=missed) for m in noted.mistakes),
            )
            for noted in rounds
        )
    )
    Notebooks(store).change("first", lambda _: full)
    assert (Notebooks(store).of("first"), troubles) == (full, [])
