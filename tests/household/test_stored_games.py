"""What earlier versions stored, and a sample of each format that the library writes."""

import json
import os
import shutil

import pytest

from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.household.game_index import GameState
from casino_desktop.household.person import FIRST
from casino_desktop.household.results_format import Figures
from tests.household.games import begun, entries, listed, play
from tests.support.continuing import game_to_continue
from tests.support.paths import SAMPLES


def test_all_that_the_first_release_stored_opens_whole(start, home, troubles):
    shutil.copytree(SAMPLES / "home-1.0", home)
    stored = (home / "settings.json").read_text("utf-8")
    (home / "settings.json").write_text(stored.replace("HOME", home.as_posix()), "utf-8")
    app = start()
    settings = app.preferences.now
    assert (settings.language, settings.cloth, settings.volume, settings.tutor) == ("nb", "wine", 35, True)
    assert settings.house_rules == (("Hytta", "norwegian target:21"),)
    assert [(seat.kind, seat.name) for seat in settings.seats] == [("person", "Åse"), ("strong", "")]
    game = app.game(app.library.to_continue(FIRST).key)
    assert (game.record.seed, game.move_count, game.record.aids) == (14, 54, {(0, "undo")})
    assert SolvedPuzzles(app.store).ids == {"6bba9332", "e20e14c1"}
    three, two = results = app.library.latest_results(9)
    assert three.costs == {0: {0: Figures(2.5, 16), 1: Figures(0, 15)}}
    assert three.aids == {(seat, aid) for seat in (0, 1) for aid in ("hint", "undo")}
    assert [app.library.load(result.id).scores for result in results] == [three.scores, two.scores]
    assert (three.scores, two.scores) == ((1, 1, 9), (5, 3))
    assert {(13, 14), (14, 54)} <= set(listed(app))
    assert not troubles and not app.library.left_out()


@pytest.mark.parametrize("loses_the_index", [False, True])
def test_every_game_of_a_released_family_is_listed_once_under_its_people(start, home, loses_the_index):
    """It has a guest called Ola, three states of one game, an untouched deal, and a second copy's series."""
    shutil.copytree(SAMPLES / "home-family", home)
    os.utime(home / "autosave.casino", (2e9, 2e9))  # it was the latest, but a checkout keeps no dates
    start().close()
    if loses_the_index:
        (home / "games.sqlite").unlink()
    app = start()
    ids = {person.name: person.id for person in app.preferences.now.people}
    assert listed(app, ids["Åse"]) == [(0, 4), (70, 6), (101, 48)]
    assert listed(app, ids["Kim"]) == [(2, 4), (50, 6), (50, 14), (101, 48)]
    *olas, (_, moves_in_the_series) = listed(app, ids["Ola"])
    assert (olas, moves_in_the_series) == ([(1, 4), (80, 48), (100, 48)], 0)
    assert listed(app, "guest ola") == [(100, 48)]
    assert app.library.wins_between(ids["Ola"], "guest ola") == (1, 0)
    assert [entry.series.winners for entry in entries(app) if entry.series.best_of] == [(1,)]
    assert sum(entry.is_undo for entry in entries(app)) == 1
    assert (len(entries(app)), game_to_continue(app).record.seed) == (10, 70)


def test_many_games_that_had_dropped_out_of_sight_come_in_after_the_launch(start, home, clock):
    app, told = start(), []
    app.library.listeners.append(lambda: told.append(app.library.count()))
    (home / "unfinished").mkdir()
    for seed in range(45):
        begun(seed).save(home / "unfinished" / f"{seed}.casino")
    app.saver.take_in_loose_files()
    assert app.library.count() == 0
    clock.advance(0)
    assert (told, listed(app)) == ([45], [(seed, 4) for seed in range(45)])


def test_a_damaged_game_that_was_put_aside_is_told_of_once(start, home, troubles):
    (home / "unfinished").mkdir(parents=True)
    (home / "unfinished" / "game.casino").write_text("Casino")
    for _ in range(2):
        start().close()
    assert [told.path.read_text() for told in troubles] == ["Casino"]


def test_the_formats_before_khasino_read(start, home):
    shutil.copytree(SAMPLES / "library-4", home)
    app = start()
    (away, finished), (deleted,) = entries(app, FIRST), app.library.entries(FIRST, deleted=True)
    assert (away.state, away.scores, away.round_number) == (GameState.WAITING, (8, 3), 2)
    assert away.seats == (Seat(name="Åse", person=FIRST), Seat(name="Ola"))
    assert (finished.state, finished.counts) == (GameState.FINISHED, True)
    assert app.library.load(finished.key).scores == finished.scores
    assert app.library.load(deleted.key).move_count == 4


def test_the_newest_formats_read(start, home):
    shutil.copytree(SAMPLES / "library-5", home)
    app = start()
    (deleted,), listed_here = app.library.entries(FIRST, deleted=True), entries(app, FIRST)
    by_rules = {
        str(Rules.parse(entry.rules)): entry
        for entry in listed_here
        if entry.moves or entry.state is GameState.WAITING
    }
    assert (by_rules["dominican"].state, by_rules["dominican"].scores) == (GameState.WAITING, (8, 3))
    assert app.library.load(by_rules["khasino teams:on"].key).scores == (7, 4)
    assert app.library.load(deleted.key).record.rules == Rules.parse("diloti")


def test_the_sample_of_format_5_has_steals_and_shiyas_and_is_written_as_it_is(tmp_path):
    game = Game.load(SAMPLES / "format-5.casino")
    steps = game.timeline[0][-1].steps
    assert (game.record.rules, game.scores) == (Rules.parse("khasino teams:on"), (7, 4))
    assert (sum(bool(step.stolen) for step in steps), sum(step.move == SHIYA for step in steps)) == (11, 5)
    game.save(tmp_path / "again.casino")
    assert (tmp_path / "again.casino").read_text("utf-8") == (SAMPLES / "format-5.casino").read_text("utf-8")


def test_each_file_is_written_with_the_keys_of_its_sample(start, home):
    def shapes(folder):
        files = [path for path in folder.rglob("*.json") if path.parent != folder or path.stem == "deleted"]
        fields = {path.parent.relative_to(folder): json.loads(path.read_bytes()) for path in files}
        return {place: (each["format"], each.keys()) for place, each in fields.items()}

    shutil.copytree(SAMPLES / "library-4", home)
    away = entries(app := start())[0]
    for path in list(home.glob("*/**/*.json")):
        path.unlink()
    app.library.note_away(away)
    app.library.set_deleted(play(app, begun(1)).record.id)
    assert shapes(home) == shapes(SAMPLES / "library-5")
