from datetime import datetime, timedelta

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.evening import games_of_the_evening, tally
from casino_desktop.household.person import Person
from casino_desktop.household.results_format import Result

ONE_AT_NIGHT = datetime.fromisoformat("2026-12-26T01:00+01:00")
ASE, PER = Person("a", "Åse", "grandmother-bun"), Person("p", "Per", "boy-cap")
OTTER, FOX = Seat.of("casual"), Seat.of("strong")


def game(seats=(ASE.seat, OTTER), winner=0, hours_ago=0, rules="classic"):
    finished = ONE_AT_NIGHT - timedelta(hours=hours_ago)
    return Result("0" * 32, finished, Rules.parse(rules), seats, winner, (), (), frozenset())


def wins(*games):
    return [(each.name, each.games) for each in tally(games)]


def test_an_evening_runs_past_midnight_and_ends_with_a_long_break():
    games = [game(hours_ago=hours) for hours in (26, 14, 7, 3, 0.5)]
    assert games_of_the_evening(games, ONE_AT_NIGHT) == games[2:]
    assert games_of_the_evening(games, ONE_AT_NIGHT + timedelta(hours=8)) == []


def test_a_game_from_a_clock_that_was_wrong_hides_no_others():
    games = [game(hours_ago=1), game(hours_ago=-9000)]
    assert games_of_the_evening(games, ONE_AT_NIGHT) == games[:1]


def test_a_game_dated_long_ago_does_not_end_the_evening():
    first, _, last = games = [game(hours_ago=hours) for hours in (2, 90_000, 1)]
    assert games_of_the_evening(games, ONE_AT_NIGHT) == [first, last]


def test_wins_follow_a_player_from_table_to_table_and_through_a_new_name():
    renamed = Seat.of("person", "Mormor", "", ASE.id)
    partners = game((FOX, renamed, OTTER, PER.seat), winner=1, rules="classic teams:on")
    assert wins(game(), game((OTTER, PER.seat), winner=0), partners) == [
        ("Mormor", 2),
        ("Otter", 1),
        ("Per", 1),
        ("Fox", 0),
    ]


def test_someone_who_won_nothing_and_has_left_is_not_listed():
    assert wins(game((ASE.seat, FOX)), game()) == [("Åse", 2), ("Otter", 0)]


def test_a_guest_is_known_by_name_and_is_not_the_computer_of_that_name():
    guest = Seat(name="Otter")
    assert wins(game(winner=1), game((guest, ASE.seat)), game((ASE.seat, guest), winner=1)) == [
        ("Otter", 2),
        ("Otter", 1),
        ("Åse", 0),
    ]
