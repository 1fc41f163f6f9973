"""The game page during the beat after a capture, in which the partner may call."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QWidget

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from tests.support.driver import flush, settle

START = "rules=khasino teams:on; hands=8H 2C 9C/4D 3D {}/{} 6D 6H/7H 7C TC; table=5S 3C 4C"
CAPTURE = "8Hx3C,5S"


def after_a_capture(player, kinds, partners_card="8S", open_hands=False):
    """Seat 0 takes with an 8, and its partner holds this card."""
    other = "9S" if partners_card == "8S" else "8S"  # so that the unseen cards are the same
    game = Game.from_position(
        Position.parse(START.format(other, partners_card)), list(map(Seat.of, kinds.split()))
    )
    player.play(Game(replace(game.record, open_hands=open_hands)))
    if player.client.awaiting is Awaiting.UNCOVERING:
        player.client.proceed()
    player.client.host._play(Move.parse(CAPTURE))
    settle()


def wait_out_the_beat(player):
    player.clock.advance(player.client.snapshot.call_seconds)
    flush()


def test_a_call_needs_no_click_first_and_is_neither_made_for_the_player_nor_tutored(player):
    player.set(wait_for_click=True, play_forced_moves=True, tutor=True)
    after_a_capture(player, "beginner beginner person beginner")
    assert (player.moves, player.client.awaiting, player.page.can_hint) == ([CAPTURE], Awaiting.CALL, False)
    player.press("shiya")
    assert player.moves == [CAPTURE, "shiya"]


def test_the_beat_runs_out_by_itself_and_offers_nothing_without_the_card(player):
    player.set(wait_for_click=True, play_forced_moves=True)
    after_a_capture(player, "beginner beginner person beginner", "9S")
    assert (player.moves, player.page.table.frame.offers_call) == ([CAPTURE], False)
    wait_out_the_beat(player)
    assert (player.moves, player.client.awaiting) == ([CAPTURE, "pass"], Awaiting.CLICK)


def test_a_slower_pace_gives_a_longer_beat(player):
    def seconds(speed):
        player.set(speed=speed)
        after_a_capture(player, "beginner beginner person beginner")
        return player.page.table.frame.call_seconds

    assert seconds("slow") > seconds("off") > 0


@pytest.mark.parametrize("kinds", ["person beginner beginner beginner", "person beginner person beginner"])
def test_the_page_shows_the_same_whether_or_not_a_hidden_partner_could_call(player, kinds):
    def seen(card):
        after_a_capture(player, kinds, card)
        shown = [widget for widget in player.page.findChildren(QWidget) if widget.isVisible()]
        return sorted((each.objectName(), each.accessibleName()) for each in shown), player.prompt

    player.set(card_memory=True)
    assert seen("8S") == seen("9S")


def test_among_covered_hands_the_partner_calls_with_no_cover_and_a_wrong_call_is_refused(player):
    after_a_capture(player, "person person person person", "9S")
    assert player.page.overlay is None and not any(player.page.table.frame.face_up)
    player.press("shiya")
    assert player.moves == [CAPTURE] and "you need a card worth 8" in player.prompt
    after_a_capture(player, "person person person person")
    player.press("shiya")
    assert (player.moves, player.client.awaiting) == ([CAPTURE, "shiya"], Awaiting.UNCOVERING)


def test_with_open_hands_the_partner_calls_with_no_handover(player):
    after_a_capture(player, "person beginner person beginner", open_hands=True)
    player.press("shiya")
    assert player.moves[:2] == [CAPTURE, "shiya"]


def test_a_call_can_be_undone_and_redone(player):
    player.set(wait_for_click=True)
    after_a_capture(player, "beginner beginner person beginner")
    player.press("shiya")
    player.command("undo")
    assert (player.moves, player.page.table.frame.offers_call) == ([CAPTURE], True)
    player.command("redo")
    assert player.moves == [CAPTURE, "shiya"]


def test_the_move_list_has_a_line_for_shiya_and_none_for_a_pass(player):
    player.set(wait_for_click=True)
    after_a_capture(player, "beginner beginner person beginner")
    player.command("moves")
    rows = player.window.navigator.game.move_list.model.stringList
    wait_out_the_beat(player)
    assert (len(player.moves), len(rows())) == (2, 2)
    after_a_capture(player, "beginner beginner person beginner")
    player.press("shiya")
    assert rows()[2].startswith("You called shiya")
