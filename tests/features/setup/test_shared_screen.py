import pytest
from PySide6.QtGui import QAction

from casino_desktop import players
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.household.person import PersonalSettings
from tests.support.driver import Key, settle


@pytest.fixture
def table(player):
    """A grandmother with large cards and no other help, and a child with hints and a head start."""
    people = player.window.services.people
    old = people.add(
        "Mormor", own_settings=PersonalSettings("off", hints=False, ask_before_trail=False, large_index=True)
    )
    young = people.add("Ola", own_settings=PersonalSettings(ask_before_trail=False, large_text=True))

    def sit(*computers, open_hands=True):
        lead = (0, 5) + (0,) * len(computers)
        player.set(seats=(old.seat, young.seat, *computers), open_hands=open_hands, head_start=lead)
        player.window.navigator.game.new_game(seed=3)
        settle()
        return player

    return sit


def move(player):
    player.play_by_pointer(players.create("beginner").choose(player.client.snapshot.view))
    settle()


def help_in_force(player):
    now = player.window.services.preferences.now
    hint = player.window.findChild(QAction, "action-hint").isEnabled()
    return now.lights, hint, player.felt.look.deck.large_index, now.large_text


@pytest.mark.parametrize("computers", [(), (Seat.of("beginner"),)], ids=["two", "with a computer"])
def test_a_whole_round_with_open_hands_covers_nothing_and_hides_the_computers_cards(table, computers):
    player = table(*computers)
    while not player.client.snapshot.rounds:
        position = player.game.position
        assert player.client.viewer == position.turn and player.page.overlay is None
        assert player.faces() == list(position.table.cards | position.hands[0] | position.hands[1])
        move(player)
    points = player.game.rounds[0]
    assert player.game.scores[:2] == (points[0], points[1] + 5)
    player.client.proceed()
    settle()
    assert player.client.awaiting is Awaiting.MOVE and player.client.viewer == 1


def test_a_move_is_shown_before_the_next_person_may_play(table):
    player = table()
    player.set(speed="normal")
    move(player)
    assert (player.client.viewer, player.page.table.can_move) == (0, False)
    player.clock.advance(5)
    assert (player.client.viewer, player.page.table.can_move) == (1, True)


def test_help_follows_the_turn_and_stays_at_the_table(table):
    player = table()
    assert help_in_force(player) == ("off", False, True, True)
    move(player)
    assert help_in_force(player) == ("full", True, True, True)
    player.command("home")
    assert player.window.services.preferences.now.lights == "off"
    player.press("resume")
    assert help_in_force(player) == ("full", True, True, True)


def test_help_follows_the_turn_behind_covers_too(table):
    player = table(open_hands=False)
    player.client.proceed()
    move(player)
    player.client.proceed()
    assert help_in_force(player) == ("full", True, True, True)


def test_a_hint_is_refused_or_marked_and_an_undo_goes_back_to_its_mover(table):
    player = table()
    player.client.adviser.hint()
    settle()
    assert player.game.record.aids == set()
    move(player)
    player.command("undo")
    assert (player.client.viewer, player.moves, player.page.overlay) == (0, [], None)
    player.command("redo")
    player.key(Key.Key_H)
    settle()
    assert player.game.record.aids == {(0, "undo"), (1, "hint")}
