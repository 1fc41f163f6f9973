"""Which state of a game `--serve FILE` goes on from."""

import os

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.features.together.server.saved_tables import SavedTable, SavedTables
from casino_desktop.features.together.server.served_file import (
    latest_state,
)
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary
from tests.host.tables import some_move

BEGUN = Game.new(seed=1).record


def state(moves, undone=False, choice=0):
    game = Game(BEGUN)
    for _ in range(moves):
        game.play(some_move(game.position.view(game.position.turn), choice))
    game.record.aids |= {(0, "undo")} if undone else set()
    return game


def won():
    game = Game.from_position(Position.parse("hands=AC/; table=AD; score=20/0"))
    before = Game(game.record)
    game.play(some_move(game.position.view(0)))
    return before, game


@pytest.fixture
def library(home, store, clock):
    home.mkdir()
    library = GameLibrary(store, clock)
    yield library
    library.close()


@pytest.fixture
def served(home, store, clock, library, tmp_path):
    def served(given, stored, stored_is_newer=True):
        given.save(file := tmp_path / "given.casino")
        stored.save(home / "autosave.casino")
        os.utime(file if stored_is_newer else home / "autosave.casino", (1, 1))
        GameSaver(library, store, clock).take_in_loose_files()
        return latest_state(given, file, library, SavedTables(store)).record

    return served


@pytest.mark.parametrize(
    ("given", "stored", "stored_is_newer", "stored_wins"),
    [
        ((2,), (5,), False, True),
        ((5,), (2,), True, False),
        ((5,), (4, True), False, True),
        ((4, True), (5,), True, False),
        ((5, True), (4, True), True, True),
        ((5, True), (4, True), False, False),
        ((2,), (5, False, 1), True, False),
    ],
)
def test_the_later_state_wins_even_when_it_is_the_shorter(
    served, given, stored, stored_is_newer, stored_wins
):
    given, stored = state(*given), state(*stored)
    assert served(given, stored, stored_is_newer).moves == (stored if stored_wins else given).record.moves


def test_another_game_is_no_later_state_even_with_the_same_id(served):
    other = Game.new(seed=2)
    other.record.id = BEGUN.id
    assert served(state(0), other).seed == 1


def test_a_game_that_was_won_leads_on_to_its_rematch(served, store, clock, library):
    before, game = won()
    rematch, saved_table = game.rematch(), SavedTable([])
    GameSaver(library, store, clock).finish(game, clock.now())
    SavedTables(store).save(game.record.id, saved_table)
    assert served(before, rematch).moves == game.record.moves
    SavedTables(store).save(rematch.record.id, saved_table)
    assert served(before, rematch).id == rematch.record.id


@pytest.mark.parametrize(("name", "game"), [("unfinished/a.casino", state(2)), ("autosave.casino", won()[1])])
def test_a_file_in_the_data_folder_is_still_there_for_the_next_start(home, store, clock, library, name, game):
    (home / "unfinished").mkdir(parents=True)
    game.save(home / name)
    saver = GameSaver(library, store, clock, spared=home / name)
    saver.take_in_loose_files()
    saver.save(game)
    saver.close()
    assert Game.load(home / name).record.moves == game.record.moves
