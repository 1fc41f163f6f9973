"""Whatever becomes of the index, the games are listed."""

import contextlib
import sqlite3

import pytest

from casino_desktop.household import library
from casino_desktop.household.person import FIRST
from tests.household.games import begun, entries, play
from tests.support.continuing import game_to_continue


@pytest.fixture
def index(home):
    return home / "games.sqlite"


@pytest.fixture
def before(start):
    """Three games, of which one is rated and one deleted, as `summary` gave them."""
    app = start()
    play(app, begun(1, rules="classic target:11"))
    app.library.set_deleted(play(app, begun(2), 0).record.id)
    play(app, begun(3), 0)
    summed_up = summary(app)
    app.close()
    return summed_up


def summary(app):
    games = entries(app, FIRST), app.library.entries(deleted=True)
    return *games, app.library.rating(FIRST), game_to_continue(app).record


def zero_all_but_the_first_page(path):
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\0"))


def set_another_version(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript("DELETE FROM games; PRAGMA user_version = 99")


HARMS = {
    "deleted": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "foreign": lambda path: path.write_text("not a database " * 99),
    "cut off": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "zeroed": zero_all_but_the_first_page,
    "another version": set_another_version,
    "a folder": lambda path: (path.unlink(), path.mkdir()),
    "write-protected": lambda path: path.chmod(0o444),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_harmed_index_loses_nothing(start, before, index, harm, troubles):
    HARMS[harm](index)
    app = start()
    assert summary(app) == before
    app.saver.save(begun(4))
    app.close()
    assert (len(entries(start())), troubles) == (3, [])


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_what_is_done_while_the_index_is_locked_is_there_afterwards(start, before, index, lock):
    with contextlib.closing(sqlite3.connect(index)) as other:
        other.execute(f"BEGIN {lock}")
        app = start()
        assert summary(app) == before
        play(app, begun(4), 0)
        app.library.set_deleted(before[1][0].key, False)
        during = summary(app)
        app.close()
    assert (len(during[0]), summary(start())) == (4, during)


def test_an_index_that_fails_in_the_middle_of_a_save_is_made_anew(start, before, monkeypatch):
    app = start()
    write = app.library.folders.write_unfinished

    def harm_and_write(*arguments):
        app.library.index.close()
        zero_all_but_the_first_page(app.library.folders.deleted_file.path.with_name("games.sqlite"))
        write(*arguments)

    monkeypatch.setattr(app.library.folders, "write_unfinished", harm_and_write)
    app.saver.save(begun(4))
    assert len(entries(app)) == 3


def test_many_files_are_read_between_events_and_the_listeners_are_told(start, before, clock, monkeypatch):
    app, told = start(), []
    monkeypatch.setattr(library, "_FIRST_SLICE_FILES", 0)
    monkeypatch.setattr(library, "_SLICE_SECONDS", -1)
    app.library.listeners.append(lambda: told.append(app.library.count()))
    app.library.match_names_anew()
    assert not app.library.is_complete
    clock.advance(0)
    assert (told, summary(app)) == ([2], before)
