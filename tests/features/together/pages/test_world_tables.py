"""Khasino, Diloti and the Dominican game in the lobby, and in windows that share a table."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.engine import Move
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.together.guest_table import GuestTable
from casino_desktop.host.commands import Play
from casino_desktop.host.snapshot import Phase
from casino_desktop.household.settings import GUEST, HERE, Settings
from tests.features.together.pages.tables import OLA, deliver, moves, room_of, sit
from tests.host.tables import some_move
from tests.support.driver import Key, flush

EIGHTS = "rules=khasino teams:on; hands=8H 2C/9C 3H/8D 4H/9D 4D; table=8S 6C"


@pytest.mark.parametrize(
    ("rules", "last", "now"),
    [
        ("classic", (HERE, GUEST, GUEST), (HERE, GUEST, GUEST)),
        ("diloti", (HERE, GUEST, GUEST), (HERE, GUEST, GUEST, GUEST)),
        ("diloti teams:on", (HERE, "casual", GUEST), (HERE, GUEST)),
        ("classic hand:16", (HERE, GUEST), (HERE, GUEST, GUEST)),
        ("classic hand:24", (HERE, HERE, HERE, GUEST), (HERE, GUEST)),
    ],
)
def test_a_new_table_has_a_number_of_seats_that_its_rules_deal_out_to(rules, last, now):
    table = GuestTable.usual(Settings(rules=rules, hosted_seats=last))
    assert table.kinds == now
    assert len(table.new_game().position.hands) == len(now)


def test_a_match_of_khasino_is_at_most_five_games():
    assert GuestTable.usual(Settings(rules="khasino", best_of=7)).best_of == 5


def test_the_lobby_says_why_three_cannot_play_diloti(player, room):
    player.set(rules="diloti")
    room.host(player)
    three, four = (player.page.findChild(QAbstractButton, f"count-{count}") for count in (3, 4))
    assert (three.isEnabled(), four.isEnabled()) == (False, True)
    assert "2 or 4" in three.toolTip() and three.accessibleDescription() == three.toolTip()
    player.press("change")
    player.press("count-3")
    room.sees(player, "2 or 4")
    assert not player.page.findChild(QAbstractButton, "deal").isEnabled()


def test_a_joined_window_calls_shiya_within_the_beat_that_its_pace_has_set(launch):
    room = room_of(OLA, "casual", "guest", "casual", position=EIGHTS)
    table = room.app()
    host, guest = sit(launch(), room), sit(launch(), room, table)
    guest.set(speed="slow")
    guest.client.set_paused(False)
    room.settle()
    host.client.play(Move.parse("8Hx8S"))
    room.wait(4)
    assert host.client.awaiting is guest.client.awaiting is Awaiting.CALL
    assert (host.client.offers_call, guest.client.offers_call) == (False, True)
    guest.client.table.move_made.emit(SHIYA)
    room.settle()
    assert moves(room) == ["8Hx8S", "shiya"]


@pytest.mark.parametrize(("late", "answer"), [(0, "shiya"), (2, "pass")])
def test_the_key_for_shiya_works_from_the_bar_and_opens_no_phrases_when_it_is_late(player, late, answer):
    room = room_of("guest", "guest", OLA, "guest", position=EIGHTS)
    first, *_ = room.guest(), room.guest(), room.guest()
    sit(player, room)
    first.command("move", move="8Hx8S")
    deliver(room, late)
    player.page.bar.say_button.setFocus()
    player.key(Key.Key_S)
    assert moves(room) == ["8Hx8S", answer] and player.page.phrases is None


def test_a_window_that_is_still_showing_other_moves_catches_up_for_its_call(player):
    room = room_of("guest", "guest", OLA, "guest", position=f"{EIGHTS}; turn=3")
    first, _, last = room.guest(), room.guest(), room.guest()
    sit(player, room)
    player.client.showing_ms = lambda: 5000
    last.command("move", move="9D")
    assert not player.client.snapshot.view.steps
    first.command("move", move="8Hx8S")
    assert player.client.offers_call


def test_a_screen_that_only_watches_keeps_the_capture_in_its_headline(player):
    room = room_of(*["guest"] * 4, position=EIGHTS)
    first, *_ = [room.guest(name) for name in ("Åse", "Liv", "Per", "Ola")]
    sit(player, room)
    first.command("move", move="8Hx8S")
    for whose in "Åse", "Liv":
        flush()
        said = player.page.bar.accessibleName()
        assert f"{whose}'s turn" in said and "took" in said and "Per" not in said
        deliver(room, 2)


def test_the_host_is_offered_no_computer_for_a_partner_who_is_only_to_call(player):
    room = room_of(OLA, "casual", "guest", "casual", position=EIGHTS)
    room.guest().leave()
    sit(player, room)
    deliver(room, 60)
    player.client.play(Move.parse("8Hx8S"))
    assert player.client.snapshot.view.turn == 2 and player.client.guests.overdue is None
    deliver(room, 2)
    assert player.client.snapshot.view.history[-1] == PASS


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ("khasino teams:on", 4),
        pytest.param("khasino", 2, marks=pytest.mark.slow),
        pytest.param("south-african", 3, marks=pytest.mark.slow),
        pytest.param("diloti length:round", 2, marks=pytest.mark.slow),
        pytest.param("dominican target:5", 2, marks=pytest.mark.slow),
    ],
)
def test_two_windows_play_a_whole_game_over_real_sockets(launch, room, monkeypatch, tmp_path, rules, count):
    host = launch()
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CASINO_DESKTOP_HOME", str(tmp_path / "elsewhere"))
        guest = launch()
    host.set(rules=rules, hosted_seats=(*[HERE] * (count - 1), GUEST))
    room.join(guest, room.host(host), "Liv")
    for player in host, guest:
        room.at_the_cards(player)
    server, joined = room.hosting(host).game_server, room.joining(guest).table
    while (now := server.snapshot(0)).phase is not Phase.OVER:
        seat = now.view.turn
        own, table = server.snapshot(seat), joined if seat == joined.seat else server
        if now.phase is Phase.SCORE:
            server.go_on()
        elif own.can_move or own.can_call:
            assert (
                table.submit(Play(seat, now.revision, SHIYA if own.can_call else some_move(own.view))) is None
            )
        else:
            host.window.services.clock.advance(now.call_seconds)
        room.wait(
            lambda now=now: now.revision < guest.client.snapshot.revision == server.snapshot(0).revision
        )
        assert guest.client.snapshot.view == server.snapshot(joined.seat).view
    assert guest.client.snapshot.winner == now.winner
    assert joined.finished.record.moves == server.host.finished_game().moves
