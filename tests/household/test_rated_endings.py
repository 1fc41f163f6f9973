"""What finished games, and games that were left, do to a stored rating."""

from dataclasses import replace
from datetime import timedelta

from casino_desktop.engine import Game
from casino_desktop.engine.record import UNDO
from casino_desktop.engine.seats import Seat
from casino_desktop.household import game_index
from casino_desktop.household.person import FIRST, Person
from casino_desktop.household.rating import Rating
from casino_desktop.household.results_format import Figures
from tests.household.games import begun, entries, play
from tests.support.continuing import game_to_continue

RULES = "classic target:11"


def winning(seed):
    """A game that is won against the beginner: the person takes the seat that turns out to win."""
    game = begun(seed, None, RULES)
    seats = [Seat.of("beginner")] * 2
    seats[game.winner] = Person().seat
    return Game(replace(game.record, seats=tuple(seats)))


def test_taking_back_the_last_move_does_not_take_back_the_rated_result(start):
    app = start()
    game = play(app, begun(1, rules=RULES))
    before = app.library.rating(FIRST)
    for _ in range(2):
        game.undo()
        game.record.aids.add((0, UNDO))
        play(app, game)
        assert app.library.rating(FIRST) == before
    assert (before.games, len(entries(app))) == (1, 1)


def test_a_game_that_is_left_while_behind_is_a_loss_until_it_is_finished(start):
    app, expected, left = start(), Rating(), {}
    for seed in range(14):
        game = play(app, begun(seed, 0, RULES), 48)
        if game.scores[0] < game.scores[1] and game.winner is None:
            left[game.record.id] = game
        elif game.winner is None:
            play(app, game)
        expected = expected.after("casual", game.winner == 0)
    play(app, begun(20, 0, RULES), 4)
    assert (len(left) > 3, app.library.rating(FIRST)) == (True, expected)
    for game in left.values():
        play(app, game)
    expected = Rating()
    for game in app.library.played(FIRST, 99):
        expected = expected.after("casual", game.won)
    assert (expected.games, app.library.rating(FIRST)) == (14, expected)


def test_a_game_that_is_left_ahead_or_in_its_first_round_or_is_in_progress_does_not_count(start):
    app, games = start(), [begun(seed, 48) for seed in range(9)]
    ahead = next(game for game in games if game.scores[0] > game.scores[1])
    behind = next(game for game in games if game.scores[0] < game.scores[1])
    for game in ahead, begun(20, 47), behind:
        play(app, game, 0)
    assert app.library.rating(FIRST).games == 0


def test_a_clock_ten_years_ahead_harms_no_later_game(start, clock, home):
    app, suggested = start(), []
    for seed in range(3):
        app.saver.finish(winning(seed), clock.now() + timedelta(days=3653 * (seed == 0)))
        suggested.append(app.library.rating(FIRST).suggested)
    clock.time += timedelta(days=3653)
    app.saver.save(begun(8))
    clock.time -= timedelta(days=3653)
    app.saver.save(begun(9))
    assert (suggested, game_to_continue(app).record.seed) == ([None, None, "casual"], 9)


def test_a_review_has_only_the_latest_games_rated_anew(start, clock, monkeypatch):
    monkeypatch.setattr(game_index, "_RATING_STRIDE", 2)
    app, games, rated = start(), [winning(seed) for seed in range(5)], []
    for game in games:
        app.saver.finish(game, clock.now())
    before, after = app.library.rating(FIRST), Rating.after
    monkeypatch.setattr(Rating, "after", lambda *arguments: rated.append(1) or after(*arguments))
    app.library.note_costs(games[-1].record.id, 0, {0: Figures(1.0, 9)})
    assert (app.library.rating(FIRST), len(rated)) == (before, 1)
