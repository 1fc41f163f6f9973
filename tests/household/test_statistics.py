from datetime import UTC, datetime

from casino_desktop.engine import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import FIRST, Person
from casino_desktop.household.results_format import Figures, Result
from casino_desktop.household.statistics import (
    PlayedGame,
    running_average,
)
from casino_desktop.players import create
from tests.household.games import begun, won

NOW = datetime(2026, 1, 1, tzinfo=UTC)
LONE = (Person().seat, Seat.of("casual"))


def result(seats=LONE, winner=0, rules="classic", rounds=((7, 4), (8, 3)), aids=(), costs=None):
    scores = tuple(map(sum, zip(*rounds, strict=True)))
    return Result(
        "0" * 32,
        NOW,
        Rules.parse(rules),
        seats,
        winner,
        scores,
        rounds,
        frozenset((0, aid) for aid in aids),
        costs or {},
    )


def ended_at(app, *tables):
    for seed, seats in enumerate(tables):
        app.saver.finish(won(seed, seats=seats), NOW)


def test_a_game_follows_its_person_by_id_and_never_by_name(start):
    app, guest = start(), Seat(name="Åse")
    renamed = Seat(name="Bestemor", person="2")
    ended_at(
        app, (guest, Person("2", "Åse").seat), LONE, (Seat.of("expert", "Åse"), renamed), (guest, LONE[1])
    )
    seats = {who: [game.seat for game in app.library.played(who, 9)] for who in (FIRST, "2", "guest åse")}
    assert seats == {FIRST: [0], "2": [1, 1], "guest åse": [0, 0]}


def test_two_guests_of_one_name_count_the_game_once(start):
    ended_at(app := start(), (Seat(name="Åse"), Seat(name="Åse")))
    assert [game.seat for game in app.library.played("guest åse", 9)] == [0]


def test_wins_between_two_leave_out_their_games_as_partners(start):
    app, one, two = start(), Person().seat, Person("2", "Ola").seat
    ended_at(app, (one, two), (two, one), (one, two), LONE)
    app.saver.finish(begun(1, None, "target:3 teams:on", (one, LONE[1], two, LONE[1])), NOW)
    wins = sum(game.won for game in app.library.played("2", 9)[:3])
    assert (app.library.wins_between("2", FIRST), app.library.wins_between(FIRST, "2")) == (
        (wins, 3 - wins),
        (3 - wins, wins),
    )


def test_partners_share_the_win_and_the_points_and_are_not_opponents():
    table = result((Seat.of("expert"), Seat.of("beginner"), Seat(), Seat()), rules="classic teams:on")
    games = [PlayedGame(table, 2), PlayedGame(table, 3)]
    assert [(game.won, game.level, game.points_a_round) for game in games] == [
        (True, "beginner", 7.5),
        (False, "expert", 3.5),
    ]


def test_the_level_is_the_strongest_opponent():
    three = result((Seat.of("strong"), Seat(), Seat.of("casual")), rounds=((2, 6, 3),))
    assert (PlayedGame(three, 1).level, PlayedGame(three, 1).others_points_a_round) == ("strong", 2.5)
    assert PlayedGame(result((Seat(), Seat())), 0).level == "person"


def test_in_misere_the_lower_score_wins():
    game, bot = Game.new("laisto", seed=3), create("beginner")
    while game.winner is None:
        game.play(bot.choose(game.position.view(game.position.turn)))
    loser, winner = sorted((PlayedGame(Result.of(game, NOW), seat) for seat in (0, 1)), key=lambda p: p.won)
    assert (loser.won, winner.won) == (False, True)
    assert winner.points_a_round < loser.points_a_round


def test_accuracy_and_luck_leave_out_the_rounds_that_stored_neither():
    old, new = Figures(3.0, 20), Figures(1.0, 10, 8.0, -2.5, 20.0)
    game = PlayedGame(result(costs={0: {0: old, 1: old}, 1: {0: new}, 2: {0: new}}), 0)
    assert (game.accuracy, game.luck) == (80, -2.5)
    assert (PlayedGame(game.result, 1).accuracy, PlayedGame(game.result, 1).luck) == (None, None)


def test_running_average():
    assert running_average([2, 4, 9, 1], 2) == [2, 3, 6.5, 5]
