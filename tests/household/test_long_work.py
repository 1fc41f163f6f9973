"""A very long game, or a very long list of games, is worked through between the window's events."""

import random
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest

from benchmarks.loading import RULES, play_until
from casino_desktop.clock import Timer
from casino_desktop.engine import Game
from casino_desktop.engine.round_positions import RoundPositions
from casino_desktop.engine.sliced import at_once
from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.diary import DaysFile, DealResult, Diary
from casino_desktop.features.daily.today import Today, today
from casino_desktop.features.play.played_rounds import judge_as_played
from casino_desktop.host.commands import Play
from casino_desktop.household import game_index, library, slicer
from casino_desktop.household.person import FIRST
from casino_desktop.household.rating import Rating
from casino_desktop.kit.routes import Destination
from casino_desktop.table.banter import ROUNDS_RECALLED, Banter
from casino_desktop.table.frame import Frame
from tests.coach.test_judging import hosted
from tests.engine.generate import play_on
from tests.household.games import SEATS, begun, entries, play
from tests.support.driver import flush

ROUNDS = 40


@pytest.fixture
def game():
    game = Game.new(RULES, seed=1, seats=SEATS)
    play_until(game, ROUNDS, random.Random(1))
    return play_on(game, 2 + game.position.turn)


@pytest.fixture
def replayed(monkeypatch):
    """How many rounds were replayed between each delayed call and the next, when no slice has any time."""
    counts, replay, start = [0], Game._replay, Timer.start

    def counted(*arguments):
        counts[-1] += 1
        replay(*arguments)

    def after_a_turn(timer, seconds, action):
        start(timer, seconds, lambda: (counts.append(0), action()))

    monkeypatch.setattr(Game, "_replay", counted)
    monkeypatch.setattr(Timer, "start", after_a_turn)
    monkeypatch.setattr(slicer, "_SLICE_SECONDS", -1)
    monkeypatch.setattr(library, "_SLICE_SECONDS", -1)
    monkeypatch.setattr(library, "_FIRST_SLICE_FILES", 0)
    return counts


@pytest.fixture
def stored(player, game):
    services = player.window.services
    services.saver.save(game)
    player.window.navigator.home()
    return services.library.folders.path_of(game.record.id)


def wait(player):
    while player.window.services.slicer.is_busy:
        flush()


def is_spread(replayed):
    return sum(replayed) >= ROUNDS and max(replayed) < ROUNDS / 2


def test_continue_shows_a_long_game_when_it_is_ready(player, game, stored, replayed):
    player.window.navigator.game.resume()
    assert player.window.navigator.is_at_home()
    wait(player)
    assert player.game.record.moves == game.record.moves
    assert is_spread(replayed)


def test_my_games_loads_a_long_game_for_a_copy_a_little_at_a_time(
    player, game, stored, replayed, monkeypatch
):
    asked, navigator = [], player.window.navigator
    monkeypatch.setattr(navigator.my_games, "copy_wanted", SimpleNamespace(emit=asked.append))
    navigator.follow(Destination.MY_GAMES)
    player.page.copy_wanted.emit(player.window.services.library.to_continue(FIRST))
    wait(player)
    assert [each.record.moves for each in asked] == [game.record.moves]
    assert is_spread(replayed)


def test_a_long_game_that_is_impossible_is_refused(player, stored, monkeypatch):
    told, routes = [], player.window.navigator.game
    monkeypatch.setattr("casino_desktop.kit.messages.tell", lambda _, title, text: told.append(title))
    entry = player.window.services.library.to_continue(FIRST)
    lines = stored.read_text().split("\n")
    at = [number for number, line in enumerate(lines) if line.startswith("move:")][-100]
    stored.write_text("\n".join([*lines[:at], lines[at - 1], *lines[at + 1 :]]))
    routes.go_on(entry)
    wait(player)
    assert (told, routes.main_game) == (["Could not open"], None)


@pytest.mark.parametrize("place", ["play", "settings"])
def test_a_long_game_does_not_cover_what_was_chosen_meanwhile(player, game, stored, place):
    navigator = player.window.navigator
    navigator.game.resume()
    navigator.follow(Destination(place))
    page = player.page
    wait(player)
    assert player.page is page


def test_the_coach_loads_a_long_game_a_little_at_a_time(player, stored, replayed, monkeypatch):
    asked, navigator = [], player.window.navigator
    judging = navigator.game.games.judging
    monkeypatch.setattr(judging, "ask_for", lambda round_: asked.append(round_.round_index) or round_)
    navigator.practice.mistakes()
    assert player.page.study.is_running
    wait(player)
    assert asked == [ROUNDS - 1] and is_spread(replayed)


def test_a_long_game_is_indexed_a_little_at_a_time(start, game, replayed):
    app = start()
    app.saver.save(game)
    before = entries(app)
    app.library.match_names_anew()
    assert entries(app) == before and is_spread(replayed)


def test_a_game_that_is_saved_while_it_loads_is_loaded_as_it_is_then(start, game):
    app = start()
    app.saver.save(game)
    next(loading := app.library.loading(game.record.id))
    play(app, game, 1)
    assert at_once(loading).record.moves == game.record.moves


def test_a_rating_is_worked_out_a_stretch_at_a_time(start, monkeypatch):
    app, counts, after = start(), [0], Rating.after
    for seed in range(7):
        play(app, begun(seed, rules="classic target:11"), None if seed % 3 else 60)
    whole, index = app.library.rating(FIRST), app.library.index

    def counted(*arguments):
        counts[-1] += 1
        return after(*arguments)

    monkeypatch.setattr(Rating, "after", counted)
    monkeypatch.setattr(game_index, "_RATED_AT_A_TIME", 1)
    index.query("DELETE FROM ratings")
    for _ in index.working_out_rating(FIRST):
        counts.append(0)
    assert sum(counts) >= 4 and max(counts) <= 2 and index.rating(FIRST) == whole


def test_only_the_latest_rounds_of_a_backlog_are_judged(game, clock):
    asked = []
    judge_as_played(host := hosted(game, clock), SimpleNamespace(ask=lambda _, index: asked.append(index)))
    view = host.snapshot(0)
    host.submit(Play(0, view.revision, next(iter(game.position.legal_moves()))))
    assert asked == list(range(ROUNDS - 10, ROUNDS))


def test_the_characters_recall_only_the_latest_rounds(game, monkeypatch):
    recalled = []
    monkeypatch.setattr(Banter, "_round", lambda _, frame, played, said: recalled.append(played) or [])
    Banter().remark(replace(Frame.of(game.position, SEATS, 0, 0), earlier=tuple(game.finished_rounds)))
    assert recalled[:-1] == game.finished_rounds[-ROUNDS_RECALLED:] and ROUNDS_RECALLED < ROUNDS


def test_a_snapshot_works_out_only_the_deals_that_are_looked_at(game, clock, monkeypatch):
    replays, hands = [], RoundPositions.hands
    monkeypatch.setattr(RoundPositions, "hands", lambda positions: replays.append(1) or hands(positions))
    rounds = hosted(game, clock).snapshot(0).rounds
    assert (rounds[3].deals[0], len(replays)) == (game.timeline[3][0].hands, 1)


def test_the_home_decodes_no_diary(start, monkeypatch):
    app = start()
    days = [(FIRST, app.clock.now().date() - timedelta(back)) for back in (1, 2, 3, 5)]
    Days(app.store).note(Diary({days[1]: DealResult((6, 5))}, frozenset(days) - {days[1]}))
    monkeypatch.setattr(DaysFile, "diary_of", None)
    assert today(app) == Today(False, False, 3)
