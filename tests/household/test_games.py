"""The autosave, the games put aside, and side games."""

import errno
import os
import shutil
import sys

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.household.game_files import SideGameFiles
from casino_desktop.household.results_format import Figures
from casino_desktop.household.services import Services
from casino_desktop.storage.store import TroubleOutcome
from tests.engine.generate import play_on
from tests.support.paths import SAMPLES

RELEASED = SAMPLES / "home-1.0"


@pytest.fixture
def start(clock, troubles):
    copies = []

    def start_a_copy():
        copies.append(Services(clock))
        copies[-1].store.report_to(troubles.append)
        return copies[-1]

    yield start_a_copy
    for copy in copies:
        copy.close()


def begun(seed, moves=4):
    return play_on(Game.new(seed=seed), moves)


def recent(app):
    return sorted((entry.game.record.seed, entry.game.move_count) for entry in app.recent.entries())


def test_all_that_the_first_release_stored_opens_whole(start, home, troubles):
    shutil.copytree(RELEASED, home)
    stored = (home / "settings.json").read_text("utf-8")
    (home / "settings.json").write_text(stored.replace("HOME", home.as_posix()), "utf-8")
    app = start()
    settings, game, history = app.preferences.now, app.autosave.resumable, app.results.read()
    assert (settings.language, settings.cloth, settings.volume, settings.tutor) == ("nb", "wine", 35, True)
    assert settings.house_rules == (("Hytta", "norwegian target:21"),)
    assert settings.seats == (Seat(name="Åse"), Seat.of("strong"))
    assert (game.record.seed, game.move_count, game.record.aids) == (14, 54, {(0, "undo")})
    assert SolvedPuzzles(app.store).ids == {"6bba9332", "e20e14c1"}
    three, two = history.results
    assert (three.scores, three.costs, two.scores) == (
        (1, 1, 9),
        {0: {0: Figures(2.5, 16), 1: Figures(0, 15)}},
        (5, 3),
    )
    assert three.aids == {(seat, aid) for seat in (0, 1) for aid in ("hint", "undo")}
    assert [app.results.game(result.id).scores for result in history.results] == [(1, 1, 9), (5, 3)]
    app.autosave.save(begun(1))
    assert recent(app) == [(13, 14), (14, 54)]
    assert not troubles and not history.left_out


def test_a_lock_from_another_computer_hides_no_game(start, home):
    home.mkdir()
    begun(3).save(home / "autosave.casino")
    (home / "autosave.lock").write_text(f"{os.getpid()}\ncasino-desktop\nanother-computer\n\n\n")
    assert start().autosave.resumable.record.seed == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_two_copies_have_an_autosave_each_in_a_folder_whose_name_is_not_utf_8(start, home, monkeypatch):
    monkeypatch.setenv("CASINO_DESKTOP_HOME", str(home / os.fsdecode(b"bl\xe5")))
    assert [start().autosave.path.name for _ in range(2)] == ["autosave.casino", "autosave-2.casino"]


def test_an_autosave_from_a_newer_version_is_left_alone(start, home, troubles):
    home.mkdir()
    newer = "Casino Desktop saved game\nformat: 99\nend\n"
    for name in ("autosave.casino", "autosave-3.casino"):
        (home / name).write_text(newer)
    app = start()
    app.autosave.tidy_up()
    app.autosave.save(begun(1))
    app.close()
    assert [told.outcome for told in troubles] == [TroubleOutcome.LEFT_ALONE]
    assert [(home / name).read_text() for name in ("autosave.casino", "autosave-3.casino")] == [newer] * 2
    assert start().autosave.resumable.record.seed == 1


def test_two_copies_each_put_a_game_aside(start):
    one, two = start(), start()
    for app, seed in (one, 1), (two, 2), (one, 3), (two, 4):
        app.autosave.save(begun(seed))
    assert recent(one) == recent(two) == [(1, 4), (2, 4)]


def test_switching_between_games_leaves_one_entry_for_each(start):
    app = start()
    for seed in (1, 2, 3):
        app.autosave.save(begun(seed))
    for turn in range(9):
        (game,) = [entry.game for entry in app.recent.entries() if entry.game.record.seed == 2 + turn % 2]
        app.autosave.save(game)
        game.undo()
        app.autosave.save(play_on(game, 2, seed=turn))
    assert recent(app) == [(1, 4), (3, 8)]


def test_going_back_to_an_earlier_save_keeps_the_later_state(start):
    app, game = start(), begun(1)
    earlier = Game(game.record)
    app.autosave.save(play_on(game, 6))
    app.autosave.save(earlier)
    assert recent(app) == [(1, 10)]


def test_no_game_is_lost_to_a_full_disk_and_each_that_waits_is_told_of(start, disk, clock, troubles):
    app, first = start(), begun(1)
    app.autosave.save(first)
    disk.full = True
    for game in (play_on(first, 2), begun(2), begun(3)):
        app.autosave.save(game)
    assert len(troubles) == 3
    assert recent(app) == [(1, 6), (2, 4)]
    disk.full = False
    clock.advance(10)
    app.close()
    later = start()
    assert (recent(later), later.autosave.resumable.record.seed) == ([(1, 6), (2, 4)], 3)


def test_a_side_game_keeps_its_own_undo_but_not_at_the_cost_of_another_copys_progress(store):
    one, other = (SideGameFiles(store).of_the_day("day") for _ in range(2))
    game = begun(1, 20)
    one.save(game)
    game.undo()
    one.save(game)
    other.save(begun(1, 2))
    assert SideGameFiles(store).of_the_day("day").latest.record == game.record


def test_only_the_latest_tries_are_kept(store, home):
    for number in range(30):
        SideGameFiles(store).for_retry(str(number)).save(begun(1, 0))
        os.utime(home / "tries" / f"{number}.casino", (number, number))
    assert {int(path.stem) for path in home.glob("tries/*.casino")} == set(range(9, 30))


def test_a_side_game_that_the_disk_has_no_room_for_is_there_to_go_on_with(store, disk):
    files, game = SideGameFiles(store), begun(1, 2)
    files.of_the_day("day").save(game)
    disk.full = True
    files.of_the_day("day").save(play_on(game, 8))
    assert files.of_the_day("day").latest.move_count == 10


def test_the_players_own_files_stay_listed_beside_one_entry_for_later_play(start, tmp_path):
    app, paths = start(), [tmp_path / "one.casino", tmp_path / "two.casino"]
    for seed, path in enumerate(paths):
        begun(seed).save(path)
        app.recent.remember(path)
    for turn in range(9):
        app.autosave.save(play_on(Game.load(paths[turn % 2]), 2, seed=turn))
    assert recent(app) == [(0, 4), (0, 6), (1, 4), (1, 6)]


@pytest.mark.filterwarnings("ignore:flock not supported")
@pytest.mark.skipif(os.name != "posix", reason="it has no flock to take away")
def test_two_copies_have_an_autosave_each_where_the_system_has_no_locks(start, monkeypatch):
    def no_locks(*arguments):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr("fcntl.flock", no_locks)
    assert [start().autosave.path.name for _ in range(2)] == ["autosave.casino", "autosave-2.casino"]


@pytest.mark.parametrize("played_here", [True, False])
def test_a_result_that_was_never_written_counts_at_the_next_start(start, played_here):
    app, game = start(), Game.new("classic target:3", seed=1)
    app.autosave.save(game if played_here else play_on(game))
    app.autosave.save(play_on(game))
    app.close()
    later = start()
    later.autosave.tidy_up()
    assert len(later.results.read().results) == played_here


def test_a_series_is_kept_though_nobody_has_moved_in_its_next_game(start):
    app = start()
    for game in (play_on(Game.new("classic target:3", seed=1)).rematch(), Game.new(), Game.new()):
        app.autosave.save(game)
    assert sorted(len(entry.game.series.winners) for entry in app.recent.entries()) == [0, 1]
