"""The table while a capture waits for the partner's call."""

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.seats import Seat
from casino_desktop.host.snapshot import Arrival
from casino_desktop.table.controller import TableController
from casino_desktop.table.felt.felt import Felt
from casino_desktop.table.frame import Frame
from casino_desktop.table.playback import Playback
from tests.support.driver import Key, flush

CAPTURE, TAKEN = Move.parse("8Hx3C,5S"), ["5S", "3C", "8H"]


def before_capture(hand="2C 8D"):
    """Seat 2 is about to capture, and seat 0 is its partner."""
    return Position.parse(f"rules=khasino teams:on; hands={hand}/3D 3H/4C 8H/4D 4H; table=3C 5S 9C; turn=2")


def wait_for_call(player, hand="2C 8D", kinds=("person", "beginner", "beginner", "beginner")):
    player.play(Game.from_position(before_capture(hand), [Seat.of(kind) for kind in kinds]))
    player.client.set_paused(True)
    player.play_for_the_computer(str(CAPTURE))
    flush()
    return player.scene.panels


def test_the_captured_cards_wait_in_order_and_then_go_to_the_pile(player):
    panels = wait_for_call(player)
    player.check_at_rest()
    assert sorted(TAKEN, key=lambda card: player.card(card).pose.x) == TAKEN
    assert all(player.scene.plan.table.contains(player.card(card).pose.rect) for card in TAKEN)
    assert panels.waiting_tag.isVisible() and "to play" in panels.plates[2].accessibleName()
    player.play_for_the_computer("pass")
    flush()
    player.check_at_rest()
    assert player.card("8H").pose == player.scene.plan.pile_pose(2)
    assert panels.shiya.isHidden() and panels.waiting_tag is None
    assert [step.move for step in panels.last_move.steps] == [CAPTURE]


@pytest.mark.parametrize("means", ["play_by_pointer", "play_by_keys"])
def test_a_call_makes_a_build_where_the_cards_lie(player, means):
    panels = wait_for_call(player)
    lay = [player.card(card).pose for card in TAKEN]
    getattr(player, means)(SHIYA)
    assert player.moves == [str(CAPTURE), "shiya"]
    assert [player.card(card).pose for card in TAKEN] == lay
    assert [build.owner for build in panels.tags] == [0] and panels.shiya.isHidden()


def test_nothing_but_the_button_and_its_key_calls(player):
    wait_for_call(player)
    player.key(Key.Key_Return, Key.Key_Space, Key.Key_T)
    player.drag("8D", "8H")
    player.click("5S")
    assert player.moves == [str(CAPTURE)]


def test_a_partner_who_cannot_call_has_no_button(player):
    assert wait_for_call(player, "2C 7D").shiya.isHidden()
    player.key(Key.Key_S)
    assert player.moves == [str(CAPTURE)]


def test_a_shared_screen_looks_the_same_whatever_the_partner_holds(player):
    pictures = []
    for hand in "2C 8D", "2C 7D":
        panels = wait_for_call(player, hand, ("person", "person", "beginner", "beginner"))
        assert panels.shiya.isVisible() and player.faces() == list(Cards.parse("3C 5S 8H 9C"))
        panels.shiya.drain(0)
        panels.hide_bubbles()
        pictures.append(player.felt.grab().toImage())
    assert pictures[0] == pictures[1]
    player.key(Key.Key_S)
    assert (player.moves, panels.prompt.tone) == ([str(CAPTURE)], "alert")


def test_the_button_keeps_its_place_whatever_is_said(player):
    panels = wait_for_call(player)
    place = panels.shiya.geometry()
    for text in "", "Now.", "Otter took a five and a three with an eight.":
        player.felt.say(text, "")
        assert panels.shiya.geometry() == place and not panels.prompt.geometry().intersects(
            place.adjusted(1, 0, 0, 0)
        )


def test_with_no_host_the_button_waits_and_takes_the_focus(preferences, qtbot):
    table, made = TableController(preferences), []
    qtbot.addWidget(felt := Felt(table))
    felt.resize(640, 455)
    felt.show()
    table.move_made.connect(made.append)
    position = before_capture().play(CAPTURE)
    table.present(Frame.of(position, (Seat(),) * 4, 0, 3, can_move=True), Arrival.CUT)
    felt.demonstrate(SHIYA, "Call it.")
    assert felt.focusWidget().objectName() == "shiya" and not table.can_move
    qtbot.keyClick(felt.focusWidget(), Key.Key_Return)
    assert made == [SHIYA]
    assert not Frame.of(position, (Seat(),) * 4, 1, 3, can_move=True).offers_call


def test_playback_waits_for_no_click_in_the_middle_of_a_capture(preferences, clock):
    preferences.update(wait_for_click=True)
    called = before_capture().play(CAPTURE)
    line = [before_capture(), called, passed := called.play(PASS), passed.play(Move.parse("4D"))]
    playback = Playback(clock, preferences, 1, lambda arrival: None)
    playback.play(line)
    for _ in line:
        clock.advance(1)
    assert playback.step == 2 and playback.waits_for_click


def test_the_waiting_cards_are_tagged_in_the_players_language(launch):
    assert wait_for_call(launch("nb")).waiting_tag._value == "tatt"
