from datetime import timedelta

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.engine import Game
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily import deal as daily
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.routes import Destination
from casino_desktop.shell import navigator
from casino_desktop.shell.home_page import HomePage
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "beginner")


def caption(player, name):
    return player.page.findChild(QAbstractButton, name).accessibleDescription()


def chips(player, key):
    buttons = player.page.findChildren(QAbstractButton)
    return {
        each.accessibleName(): each.isChecked() for each in buttons if each.objectName().startswith(f"{key}-")
    }


def test_one_key_deals_the_first_hand(player):
    assert caption(player, "play") == "You and Otter (Casual)"
    assert not player.page.findChild(QAbstractButton, "resume")
    player.key(Key.Key_Return)
    assert len(player.page.table.frame.hand) == 4


def test_continue_is_current_whenever_the_home_shows(player):
    player.sit("hands=9H/3C; table=4C; score=12/18")
    player.press("home")
    assert caption(player, "resume") == "Round 1: You 12, Otter 18."
    player.play(Game.new(seats=[Seat(name="<b>{Åse}"), Seat.of("strong")], best_of=3, head_start=(5, 0)))
    game = player.game
    player.command("home")
    assert caption(player, "resume") == "Round 1: <b>{Åse} 5, Fox 0.\nBest of 3: <b>{Åse} 0, Fox 0."
    player.key(Key.Key_Return)
    assert player.game is game


@pytest.mark.parametrize("rules", ["khasino", str(with_length(Rules.parse("classic"), Length.ROUND))])
def test_continue_gives_no_score_for_a_game_of_one_round(player, rules):
    player.set(rules=rules)
    player.play(Game.new(rules, seats=[Seat(name="Åse"), Seat.of("strong")]))
    player.command("home")
    assert caption(player, "resume") == "Åse and Fox · One round"


def test_continue_names_its_game_if_another_has_been_chosen(player):
    player.play(Game.new("royal", seats=[Seat(name="Åse"), Seat.of("strong")]))
    player.command("home")
    assert caption(player, "resume") == "Royal · Round 1: Åse 0, Fox 0."


def test_one_click_changes_who_is_playing(player):
    ola = player.window.services.people.add("Ola", "boy-cap")
    flush()
    player.press("Ola")
    assert chips(player, "person") == {"You": False, "Ola": True}
    assert caption(player, "play") == "Ola and Otter (Casual)"
    player.press("play")
    assert player.game.record.seats[0] == ola.seat


def test_each_person_has_their_own_continue_and_the_home_loads_no_game(player, monkeypatch):
    services, games = player.window.services, {}
    services.people.add("Ola")
    for name in "Ola", "You":
        player.window.navigator.home()
        player.press(name)
        player.press("play")
        player.play_by_pointer(next(iter(player.game.position.legal_moves())))
        games[name] = player.game.record.id
    for name, game_id in games.items():
        with monkeypatch.context() as patch:
            patch.setattr(Game, "__init__", None)
            player.command("home")
            player.press(name)
            assert caption(player, "resume").startswith(f"Round 1: {name} 0")
        player.press("resume")
        assert player.game.record.id == game_id


def test_a_quick_round_is_one_click_and_leaves_the_usual_table_alone(player):
    player.set(rules="royal", best_of=3)
    player.press("quick")
    assert player.game.record.rules.length is Length.ROUND and not player.game.series.best_of
    settings = player.window.services.preferences.now
    assert (settings.rules, settings.best_of) == ("royal", 3)
    player.command("home")
    tiles = {tile.objectName() for tile in player.page.findChildren(QAbstractButton)}
    assert tiles & {"resume", "play", "quick", "new-game"} == {"resume", "quick", "new-game"}


def test_one_click_changes_the_rules_and_another_changes_them_back(player):
    assert chips(player, "rules") == {"Classic": True}
    player.set(rules="royal target:31")
    flush()
    player.press("Classic")
    assert chips(player, "rules") == {"Classic": True, "Royal with house rules": False}
    player.press("Royal with house rules")
    player.press("play")
    assert player.game.record.rules == Rules.parse("royal target:31")


def test_the_norwegian_rules_are_offered_in_norwegian_whatever_the_head_start(launch):
    player = launch("nb")
    player.set(head_start=(20, 0))
    flush()
    assert chips(player, "rules") == {"Klassisk": True, "Norsk": False}
    player.press("Norsk")
    player.press("play")
    record = player.game.record
    assert (record.rules, record.head_start) == (Rules.parse("norwegian"), (record.rules.target - 1, 0))


def test_the_day_shows_what_is_done_until_midnight(player):
    player.press("puzzle")
    player.play_by_pointer(next(iter(player.page.runner.exercise.margins)))
    player.command("home")
    assert (caption(player, "puzzle"), caption(player, "calendar")) == ("Solved today", "1 day in a row")
    assert caption(player, "daily") == "The same for everyone"
    player.clock.advance(timedelta(days=1).total_seconds())
    flush()
    assert (caption(player, "puzzle"), caption(player, "calendar")) == (
        "Find the best move",
        "1 day in a row",
    )


WITH_GUESTS = (
    Destination.TABLE,
    Destination.CLOSE_TABLE,
    Destination.ALONE,
    Destination.REJOIN,
    Destination.INVITATION,
)  # tests/features/together follows these
BY_PRACTICE = (
    Destination.LESSONS,
    Destination.STRATEGY,
    Destination.KHASINO,
    Destination.PUZZLES,
    Destination.MISTAKES,
)


def test_every_destination_is_reached_by_keys_and_leads_home_again(player):
    by_menu = (Destination.ABOUT, Destination.ALBUM)
    elsewhere = (Destination.PLAY, Destination.GO_ON, *by_menu, *WITH_GUESTS, *BY_PRACTICE)
    player.press("play")
    player.play_by_pointer(next(iter(player.game.position.legal_moves())))
    player.command("home")
    for destination in (each for each in Destination if each not in elsewhere):
        player.tab_to([destination.value])
        player.key(Key.Key_Return)
        assert not isinstance(player.page, HomePage), destination
        player.press("home")
        assert isinstance(player.page, HomePage), destination


def test_without_the_daily_feature_the_home_and_the_menus_only_lack_its_part(launch, monkeypatch):
    monkeypatch.setattr(navigator, "DailyRoutes", lambda *_: None)
    player = launch()
    for width in (640, 1280):
        player.window.resize(width, 800)
        flush()
        assert caption(player, "play") and not player.page.findChild(QAbstractButton, "daily")
    assert not player.window.findChild(QAction, "action-daily")
    home = player.page
    player.command("puzzles")
    assert player.page is not home


@pytest.mark.parametrize(
    ("language", "large", "seats"),
    [
        ("nb", True, 4),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in [("en", False, 2), ("nb", False, 3)]),
    ],
)
def test_all_of_the_home_reads(launch, language, large, seats):
    player = launch(language)
    house = [player.window.services.people.add(name).seat for name in LONG_NAMES][:seats]
    own = ("W" * 40, "finnish target:200")
    player.set(
        seats=tuple(house), rules=own[1], house_rules=(own,), best_of=7, head_start=(5,) + (0,) * (seats - 1)
    )
    player.play(Game.new(own[1], seats=house, best_of=7, head_start=range(101, 101 + seats)))
    player.client.play(next(iter(player.game.position.legal_moves())))
    player.window.services.people.choose(house[0].person)
    player.command("home")
    if large:
        use_large_text(player)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES if large else SIZES[:4]) == []


def test_a_shorter_game_is_named_on_play_and_is_no_other_set_of_rules(player):
    player.set(rules=str(with_length(Rules.parse("classic"), Length.ROUND)))
    flush()
    assert caption(player, "play") == "You and Otter (Casual) · One round"
    assert player.page.findChild(QAbstractButton, "rules-classic").isChecked()
    assert len(player.page.findChild(Choice, "rules").chips) == 1


def test_the_length_comes_back_after_a_game_that_is_always_one_round(player):
    player.set(rules="classic length:eleven")
    player.set(rules="khasino")
    player.set(rules="south-african")
    flush()
    player.press("Classic")
    player.press("play")
    assert player.game.record.rules == Rules.parse("classic length:eleven")


def test_no_quick_round_is_offered_beside_play_where_that_is_one_round_already(player):
    def offered(**settings):
        player.set(**settings)
        return [tile.destination.name for tile in player.window.navigator.game.home_tiles()]

    assert offered(rules="khasino") == ["PLAY"]
    assert offered(best_of=3) == ["PLAY", "QUICK"]
