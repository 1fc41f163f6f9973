"""Unfinished games, their branches, the autosave, and side games."""

import errno
import os
import subprocess
import sys

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.record import UNDO
from casino_desktop.household.game_files import SideGameFiles
from casino_desktop.household.game_index import GameState
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import LeftOut
from casino_desktop.household.person import FIRST
from casino_desktop.storage.store import TroubleOutcome
from tests.engine.generate import play_on
from tests.household.games import begun, entries, listed, play, won
from tests.support.continuing import game_to_continue
from tests.support.paths import ROOT


def autosaves_of_two_copies(start, home):
    for seed in 1, 2:
        start().saver.save(begun(seed))
    return {path.name: Game.load(path).record.seed for path in home.glob("*.casino")}


def test_a_lock_from_another_computer_hides_no_game(start, home):
    home.mkdir()
    begun(3).save(home / "autosave.casino")
    (home / "autosave.lock").write_text(f"{os.getpid()}\ncasino-desktop\nanother-computer\n\n\n")
    assert game_to_continue(start()).record.seed == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_two_copies_have_an_autosave_each_in_a_folder_whose_name_is_not_utf_8(start, home, monkeypatch):
    monkeypatch.setenv("CASINO_DESKTOP_HOME", str(folder := home / os.fsdecode(b"bl\xe5")))
    assert autosaves_of_two_copies(start, folder) == {"autosave.casino": 1, "autosave-2.casino": 2}


@pytest.mark.filterwarnings("ignore:flock not supported")
@pytest.mark.skipif(os.name != "posix", reason="it has no flock to take away")
def test_two_copies_have_an_autosave_each_where_the_system_has_no_locks(start, home, monkeypatch):
    def no_locks(*arguments):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr("fcntl.flock", no_locks)
    assert autosaves_of_two_copies(start, home) == {"autosave.casino": 1, "autosave-2.casino": 2}


def test_an_autosave_from_a_newer_version_is_left_alone(start, home, troubles):
    home.mkdir()
    newer = "Casino Desktop saved game\nformat: 99\nend\n"
    for name in ("autosave.casino", "autosave-3.casino"):
        (home / name).write_text(newer)
    app = start()
    app.saver.save(begun(1))
    app.close()
    assert [told.outcome for told in troubles] == [TroubleOutcome.LEFT_ALONE] * 2
    assert [(home / name).read_text() for name in ("autosave.casino", "autosave-3.casino")] == [newer] * 2
    assert game_to_continue(start()).record.seed == 1


def test_two_copies_list_each_others_games(start):
    one, two = start(), start()
    for app, seed in (one, 1), (two, 2), (one, 3), (two, 4):
        app.saver.save(begun(seed))
    assert listed(one) == listed(two) == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_switching_between_games_leaves_one_entry_for_each(start):
    app = start()
    keys = [play(app, begun(seed), 0).record.id for seed in (1, 2, 3)]
    for turn in range(9):
        app.saver.save(game := app.game(keys[1 + turn % 2]))
        game.undo()
        play(app, game, 2, seed=turn)
    assert listed(app) == [(1, 4), (2, 9), (3, 8)]


def test_nothing_drops_out(start):
    app = start()
    for seed in range(31):
        app.saver.save(begun(seed))
    assert listed(start()) == [(seed, 4) for seed in range(31)]


def test_looking_at_an_earlier_save_makes_no_branch(start):
    app, game = start(), begun(1)
    earlier = Game(game.record)
    play(app, game, 6)
    app.saver.save(earlier)
    assert (listed(start()), earlier.record.aids) == ([(1, 10)], set())


def test_playing_on_from_an_earlier_save_keeps_the_longer_game_beside_it(start):
    app, game = start(), begun(1, 16, "classic target:61")
    earlier = Game(game.record)
    play(app, game, 94)
    play(app, earlier, 1, seed=5)
    app.saver.save(begun(2, 0))
    assert [(entry.moves, entry.is_undo) for entry in entries(start())] == [(17, True), (110, False)]


@pytest.mark.parametrize("route", ["save", "second copy", "deleted", "restart", "lost index", "autosave"])
def test_going_back_is_an_undo_by_any_route(start, home, route):
    app, game = start(), begun(1, rules="classic target:11")
    earlier = Game(play(app, game, 0).record)
    if route == "second copy":
        other = start()
        other.saver.save(earlier := game_to_continue(other))
    play(app, game, 30)
    if route == "deleted":
        app.library.set_deleted(game.record.id)
    if route in ("restart", "lost index", "autosave"):
        app.close()
        if route == "lost index":
            (home / "games.sqlite").unlink()
        if route == "autosave":
            earlier.save(home / "autosave.casino")
        app = start()
    play(other if route == "second copy" else app, earlier, seed=1)
    assert app.library.result(game.record.id).aids == {(0, UNDO)}
    assert app.library.rating(FIRST).games == 0


def test_going_on_from_the_latest_save_is_no_undo(start):
    app = start()
    game = play(app, Game(play(app, begun(1, rules="classic target:11"), 30).record))
    assert (game.record.aids, len(entries(app)), app.library.rating(FIRST).games) == (set(), 1, 1)


def test_a_deleted_game_can_be_brought_back_and_one_that_is_played_on_returns(start):
    app = start()
    one, two = (play(app, begun(seed), 0) for seed in (1, 2))
    for game in one, two:
        app.library.set_deleted(game.record.id)
    assert (listed(start()), game_to_continue(app)) == ([], None)
    app.library.set_deleted(one.record.id, False)
    app.saver.finish(play_on(two), app.clock.now())
    assert listed(app) == [(1, 4), (2, two.move_count)]


def test_no_game_is_lost_to_a_full_disk_and_each_that_waits_is_told_of(start, disk, clock, troubles):
    app, first = start(), begun(1)
    app.saver.save(first)
    disk.full = True
    games = play_on(first, 2), begun(2), begun(3)
    for game in games:
        clock.advance(1)
        app.saver.save(game)
    assert {told.path.stem for told in troubles} >= {game.record.id for game in games}
    assert listed(app) == [(1, 6), (2, 4), (3, 4)]
    disk.full = False
    clock.advance(10)
    app.close()
    later = start()
    assert (listed(later), game_to_continue(later).record.seed) == ([(1, 6), (2, 4), (3, 4)], 3)


def test_what_a_full_disk_never_got_is_not_listed_at_the_next_start(start, disk):
    app = start()
    game = play(app, begun(1), 0)
    disk.full = True
    play(app, game)
    app.saver.save(begun(2))
    app.close()
    disk.full = False
    assert [(entry.state, entry.moves) for entry in entries(start())] == [(GameState.UNFINISHED, 4)]


def test_games_are_played_and_listed_with_no_folder_to_write_in(start, home, troubles):
    home.write_text("a file where the folder should be")
    app = start()
    games = play(app, begun(1)), play(app, begun(2), 2)
    assert listed(app) == [(1, games[0].move_count), (2, 6)]
    assert TroubleOutcome.NOT_SAVED in {told.outcome for told in troubles}


def test_a_game_whose_file_has_gone_bad_comes_back_from_the_autosave(start, home):
    app = start()
    game = play(app, begun(1), 0)
    (home / "games" / f"{game.record.id}.casino").write_text("Casino Desktop saved game\nformat: 4\n")
    with pytest.raises(ValueError, match="cut off"):
        game_to_continue(app)
    assert (game_to_continue(app), app.library.left_out()) == (None, [LeftOut.DAMAGED])
    app.close()
    assert game_to_continue(start()).record == game.record


def test_a_result_that_only_the_autosave_has_counts_at_the_next_start(start, home):
    home.mkdir()
    won().save(home / "autosave.casino")
    assert len(start().library.latest_results(9)) == 1


def test_a_finished_game_that_is_only_looked_at_counts_for_nothing(start, home):
    app, game = start(), won()
    for _ in range(2):
        app.saver.save(game)
    app.close()
    (home / "games.sqlite").unlink()
    assert listed(start()) == []


@pytest.mark.parametrize("place", ["unfinished/served.casino", "autosave-2.casino"])
def test_a_served_file_is_never_moved_or_written(start, home, store, clock, place):
    app, path = start(), home / place
    path.parent.mkdir(exist_ok=True)
    begun(1).save(path)
    before = path.read_bytes(), path.stat().st_mtime_ns
    saver = GameSaver(app.library, store, clock, spared=path)
    app.saver.save(begun(2))  # which takes the first autosave
    saver.take_in_loose_files()
    saver.save(play_on(Game.load(path), 2))
    saver.close()
    if path.parent != home:
        start()
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert listed(app) == [(1, 6), (2, 4)]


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


def test_a_launch_with_a_game_to_continue_does_without_filelock(start):
    start().saver.save(begun(1))
    script = (
        "import sys; sys.modules['filelock'] = None\n"
        "from casino_desktop.household.services import Services\n"
        "from tests.support.clocks import ManualClock\n"
        "(app := Services(ManualClock())).gather_people()\n"
        "assert app.library.to_continue('first')"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
