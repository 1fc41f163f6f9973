import errno
import json
import random
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.engine.files import Fault
from casino_desktop.engine.seats import Seat
from casino_desktop.household.game_index import GameState
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary, LeftOut
from casino_desktop.household.results_format import Figures, Haul, Result
from casino_desktop.household.statistics import PlayedGame
from casino_desktop.players import create
from tests.support.clocks import START
from tests.support.paths import ROOT, SAMPLES

SAMPLE = SAMPLES / "statistics-1"
SAMPLE_ID = "0123456789abcdef" * 2


def finish(game):
    bot = create("beginner")
    while game.winner is None:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def won_game(seed=1, kinds=("person", "casual")):
    return finish(Game.new("classic target:5", seed=seed, seats=[Seat.of(kind) for kind in kinds]))


def file_of(results, game_id, kind="games"):
    return results.folder / kind / f"{game_id}.json"


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")


def run_copy(script, *arguments):
    start = (
        "import os, sys\n"
        "from casino_desktop.engine import Game\n"
        "from casino_desktop.household.game_saver import GameSaver\n"
        "from casino_desktop.household.library import GameLibrary\n"
        "from casino_desktop.storage.store import Store\n"
        "from tests.support.clocks import START, ManualClock\n"
        "store = Store(clock := ManualClock())\n"
        "saver = GameSaver(library := GameLibrary(store, clock), store, clock)\n"
    )
    command = [sys.executable, "-c", start + script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT)


class Results(GameLibrary):
    """A library, in which each game ends a minute after the last."""

    def __init__(self, store, clock):
        super().__init__(store, clock)
        self.clock, self.saver = clock, GameSaver(self, store, clock)
        self.folder = self.folders.finished_folder.parent

    def add(self, game):
        self.clock.advance(60)
        self.saver.finish(game, self.clock.now())

    def read(self):
        self.catch_up()
        self.clock.advance(0)
        return self.latest_results(99)

    def faults(self):
        """Why files are left out when all are read anew."""
        self.match_names_anew()
        self.clock.advance(0)
        return self.left_out()


@pytest.fixture
def results(store, clock):
    yield (results := Results(store, clock))
    results.close()


def test_a_game_between_computers_is_not_stored(results):
    results.add(won_game(kinds=("beginner", "expert")))
    assert (results.read(), results.folder.exists()) == ([], False)


def test_games_come_back_whole_and_in_order(results):
    games = [won_game(seed) for seed in range(4)]
    for game in games:
        results.add(game)
    read = results.read()
    assert [(r.id, r.winner, r.scores, list(r.rounds)) for r in read] == [
        (game.record.id, game.winner, game.scores, game.rounds) for game in games
    ]
    assert results.load(games[2].record.id).record == games[2].record


def test_a_false_id_is_refused(results):
    with pytest.raises(ValueError, match="not a game's id"):
        results.note_costs("../settings", 0, {})


def test_the_first_format_still_reads(results):
    shutil.copytree(SAMPLE, results.folder)
    (result,) = results.read()
    assert result.finished == datetime(2026, 12, 24, 18, 30, tzinfo=UTC)
    assert result.seats == (Seat(name="<b>Åse</b> & 李"), Seat.of("strong"))
    assert (result.aids, result.costs, result.rules.target) == ({(0, "hint")}, {0: {0: Figures(3.0, 24)}}, 5)
    game = results.load(SAMPLE_ID)
    assert (game.winner, game.scores) == (result.winner, result.scores)


def test_the_later_formats_still_read(results):
    shutil.copytree(SAMPLE.with_name("statistics-3"), results.folder)
    (result,) = results.read()
    assert (result.rules["spade-five"], result.rules.target) == ("clears", 3)
    assert result.costs == {0: {0: Figures(3.5, 21, 17.25, -2.125, 19.5)}}
    assert results.load(result.id).scores == result.scores


@pytest.mark.parametrize(
    "damage", [{"marks": 25}, {"luck": "good"}, {"luck_variance": -1}, {"luck": float("nan")}]
)
def test_impossible_figures_are_damage(results, damage):
    shutil.copytree(SAMPLE, results.folder)
    rewrite(
        file_of(results, SAMPLE_ID, "costs"),
        format=2,
        costs=[{"round": 0, "seat": 0, "cost": 1, "moves": 24} | damage],
    )
    assert results.faults() == [LeftOut.DAMAGED]


def test_a_game_counts_once_and_keeps_its_marks_and_its_date(results):
    game = won_game()
    unmarked = Game(game.record)
    game.record.aids.add((0, "hint"))
    results.add(game)
    (first,) = results.read()
    results.add(unmarked)
    assert results.read() == [first]
    assert results.load(first.id).record.aids == {(0, "hint")}


def test_a_finished_game_is_never_overwritten_and_the_first_ending_counts(results):
    game = won_game()
    results.add(game)
    before, stored = results.read(), file_of(results, game.record.id).read_bytes()
    other = Game(game.record)
    taken_back = [other.undo() for _ in range(40)]
    results.saver.save(other)
    other.play(next(move for move in other.position.legal_moves() if move != taken_back[-1]))
    results.add(finish(other))
    results.saver.close()
    assert (results.read(), file_of(results, game.record.id).read_bytes()) == (before, stored)
    later, first = results.entries()
    assert (later.state, later.counts, later.is_undo, first.counts) == (GameState.FINISHED, False, True, True)
    assert results.load(later.key).record.moves == other.record.moves


def test_costs_wait_for_their_game_and_a_later_review_replaces_the_earlier(results):
    game = won_game()
    results.note_costs(game.record.id, 0, {0: Figures(5.0, 20), 1: Figures(1.0, 20)})
    results.note_costs(game.record.id, 1, {0: (2.0, 10)})
    assert results.read() == []
    results.add(game)
    later = {0: Figures(1.5, 24, 20.5, -3.25, 19.0)}
    results.note_costs(game.record.id, 0, later)
    assert results.read()[0].costs == {0: later, 1: {0: Figures(2.0, 10)}}


def test_two_copies_at_once_lose_nothing(results, tmp_path):
    game = won_game()
    game.save(tmp_path / "won.casino")
    results.add(game)
    script = """
game, copy = Game.load(sys.argv[1]), int(sys.argv[2])
shared = game.record.id
for number in range(copy, 30, 2):
    library.note_costs(shared, number, {0: (1.0, 1)})
    game.record.id = f"{number:032x}"
    saver.finish(game, START)
"""
    copies = [run_copy(script, tmp_path / "won.casino", copy) for copy in (0, 1)]
    assert [copy.wait() for copy in copies] == [0, 0]
    read = results.read()
    assert len(read) == 31
    assert [sorted(result.costs) for result in read if result.costs] == [list(range(30))]


@pytest.mark.parametrize(("dies_in", "stored"), [("os.fsync", 1), ("library.put", 2)])
def test_a_kill_in_mid_write_leaves_the_store_whole(results, troubles, tmp_path, dies_in, stored):
    results.add(won_game())
    (game := won_game(2)).save(tmp_path / "won.casino")
    script = f"{dies_in} = lambda _: os._exit(9)\nsaver.finish(Game.load(sys.argv[1]), START)"
    assert run_copy(script, tmp_path / "won.casino").wait() == 9
    assert len(results.read()) == stored
    results.add(game)  # past the lock that the dead copy left
    assert (len(results.read()), results.count(), troubles) == (2, 2, [])


def test_a_full_disk_is_reported_and_the_game_is_saved_once_there_is_room(results, troubles, disk, clock):
    first, second = won_game(1), won_game(2)
    results.add(first)
    disk.full = True
    results.add(second)
    (trouble,) = troubles
    assert (trouble.path, trouble.error.errno) == (file_of(results, second.record.id), errno.ENOSPC)
    assert (len(results.read()), results.left_out(), trouble.path.exists()) == (2, [], False)
    disk.full = False
    second.undo()
    clock.advance(5)
    assert (len(results.read()), trouble.path.exists()) == (2, True)
    assert results.load(second.record.id).winner is not None


@pytest.mark.parametrize("year", [1, 1969, 1970, 9999])
def test_a_result_is_read_back_in_its_turn_whatever_the_clock_said(results, year):
    dates = [START, datetime(year, 1, 1, tzinfo=UTC), START]
    for seed, when in enumerate(dates):
        results.saver.finish(won_game(seed), when)
    assert (results.faults(), [result.finished for result in results.read()]) == ([], dates)


def test_the_second_format_reads(results):
    shutil.copytree(SAMPLE.with_name("statistics-2"), results.folder)
    (result,) = results.read()
    people = Seat(name="Åse", person="first"), Seat(name="Ola", person="5f3a")
    assert result.seats == (*people, Seat.of("casual", portrait="fox"))
    assert (result.head_start, result.open_hands, result.from_position) == ((0, 2, 0), True, False)
    assert result == Result.of(results.load(result.id), result.finished)
    assert result.aids == {(1, "hint")} == results.load(result.id).record.aids
    assert [PlayedGame(result, seat).aided for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("kind", ["games", "costs"])
@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "id', b"\x89PNG\r\n", b"[" * 100_000], ids=len)
def test_a_damaged_file_is_set_aside_whole(results, kind, damage):
    shutil.copytree(SAMPLE, results.folder)
    results.add(won_game())
    file_of(results, SAMPLE_ID, kind).write_bytes(damage)
    for _ in range(2):
        assert results.faults() == [LeftOut.DAMAGED]
        assert [path.read_bytes() for path in results.folder.glob("*/*-damaged-*")] == [damage]
        assert len(results.read()) == (1 if kind == "games" else 2)


@pytest.mark.parametrize(
    "sample", ["statistics-1", "statistics-2", "library-4/statistics", "library-5/statistics"]
)
def test_every_wrong_value_is_found(results, sample):
    shutil.copytree(SAMPLES / sample, results.folder)
    (path,) = (results.folder / "games").iterdir()
    good = path.read_bytes()
    wrong = [None, -1, 1.5, {}, [[]], [["wizard", ""]] * 2, [10**400, 1], "2026-01-01T00:00"]
    cases = [
        (name, value) for name in json.loads(good).keys() - {"format", "game", "place"} for value in wrong
    ]
    for name, value in [*cases, ("winner", 3), ("rounds", []), ("aids", ["luck"]), ("scores", [1])]:
        path.write_bytes(good)
        rewrite(path, **{name: value})
        assert results.faults() == [LeftOut.DAMAGED], (name, value)
        next(path.parent.iterdir()).unlink()


def test_a_file_cut_off_anywhere_counts_for_nothing(results):
    shutil.copytree(SAMPLE, results.folder)
    path = file_of(results, SAMPLE_ID)
    good = path.read_bytes().rstrip()
    for length in random.Random(1).sample(range(len(good)), 20):
        path.write_bytes(good[:length])
        assert (LeftOut.DAMAGED in results.faults(), results.read()) == (True, [])


@pytest.mark.parametrize("damage", [{"winner": 7}, {"game": "lost"}])
def test_saving_never_overwrites_a_damaged_file(results, damage):
    game = won_game()
    results.add(game)
    path = file_of(results, game.record.id)
    rewrite(path, **damage)
    damaged = path.read_bytes()
    results.add(game)
    assert damaged in [each.read_bytes() for each in path.parent.iterdir()]
    assert results.load(results.entries()[0].key).record == game.record


def test_a_newer_file_is_left_alone(results, troubles):
    shutil.copytree(SAMPLE, results.folder)
    game = results.load(SAMPLE_ID)
    paths = [file_of(results, SAMPLE_ID, kind) for kind in ("games", "costs")]
    for path in paths:
        rewrite(path, format=99)
    before = [path.read_bytes() for path in paths]
    results.add(game)
    results.note_costs(SAMPLE_ID, 0, {0: (1.0, 1)})
    assert results.faults() == [LeftOut.NEWER] * 2
    assert [(told.path, told.error.fault) for told in troubles] == [(paths[1], Fault.NEWER)]
    assert [path.read_bytes() for path in paths] == before


def test_a_file_that_cannot_be_read_is_skipped(results):
    path = file_of(results, SAMPLE_ID)
    path.mkdir(parents=True)
    assert results.left_out() == [LeftOut.UNREADABLE]


def test_a_game_from_a_position_is_known_for_one_in_both_formats_and_leftovers_are_in_the_haul(results):
    start = Position.parse("hands=5D/; table=5C AH AS TD; piles=/2S AC; score=20/0")
    game = finish(Game.from_position(start, (Seat(), Seat.of("casual"))))
    results.add(game)
    (result,) = results.read()
    assert result.from_position
    assert result.hauls == (Haul(1, aces=2, big_casinos=1), Haul(1, aces=1, little_casinos=1))
    path = file_of(results, game.record.id)
    rewrite(path, format=1, seats=[["person", ""], ["casual", ""]], aids=[], from_position=None)
    assert (results.faults(), results.read()[0].from_position) == ([], True)
