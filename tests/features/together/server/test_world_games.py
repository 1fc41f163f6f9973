"""Khasino, Diloti and the Dominican game at a table with guests: their states, and the beat for shiya."""

import random
from copy import deepcopy

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.features.together.server.table_server import HostedTable
from casino_desktop.host.commands import Play, Ready
from casino_desktop.host.snapshot import Arrival, Phase
from tests.engine.generate import random_move
from tests.features.together.server.linked import Room, reasons, types
from tests.host.tables import seated
from tests.host.test_call_beat import BEAT, CAPTURE, MOMENT, before_capture

NEW_FIELDS = {"piles", "known", "call", "call_seconds"}


def partners(partner="8D 4H", **options):
    """A room whose guests are seats 0 and 2. Seat 0 can take an eight."""
    return Room(before_capture(partner=partner), **options)


def moves(room):
    return room.game.record.moves[0]


def assert_passes_after(room, seconds):
    room.wait(seconds - MOMENT)
    assert moves(room) == [CAPTURE]
    room.wait(MOMENT)
    assert moves(room) == [CAPTURE, PASS]


@pytest.mark.parametrize(
    ("rules", "count", "added"),
    [
        ("classic teams:on", 4, set()),
        ("diloti", 2, set()),
        ("khasino", 3, {"piles"}),
        ("khasino teams:on", 4, {"piles", "known"}),
    ],
)
def test_a_state_has_only_the_fields_that_its_rules_need(rules, count, added):
    state = Room(seated("person", *["casual"] * (count - 1), rules=rules)).guest().state
    assert state.keys() & NEW_FIELDS == added


def test_a_state_gives_piles_builds_what_is_known_and_the_call_as_a_position_does():
    text = "rules=khasino teams:on; hands=8H 2C/9C/8D/9D; table=[8@2 3C 5S] [9@1 2D 7H]; piles=TC AH/4D 6C//"
    room = Room(Game.from_position(Position.parse(text)))
    first = room.guest()
    assert (first.state["phase"], first.state["table"], first.state["piles"]) == ("lobby", "", "")
    second, *_ = room.guest(), room.guest(), room.guest()
    first.command("move", move="8Hx3C,5S")
    assert {name: second.state[name] for name in ("turn", "table", *NEW_FIELDS)} == {
        "turn": 2,
        "table": "[9@1 2D 7H]",
        "piles": "TC AH/4D 6C//",
        "known": "//8/",
        "call": "0 3C 5S 8H",
        "call_seconds": 2,
    }
    room.wait(2)
    assert second.state["piles"] == "TC AH 3C 5S 8H/4D 6C//" and "call" not in second.state


def test_the_host_passes_for_a_bot_that_did_not_ask_for_calls_and_never_shows_it_that_turn():
    room = partners()
    first, partner = room.guest(), room.guest()
    first.command("move", move=str(CAPTURE))
    partner.leave()
    partner = room.guest(token=partner.token)
    assert types(partner.messages) == ["welcome"]
    assert_passes_after(room, 2)
    assert [state["turn"] for state in partner.messages[1:]] == [1]


def test_a_bot_that_asked_for_calls_may_call_and_its_pass_changes_nothing():
    room = partners()
    first, partner = room.guest(), room.guest(calls=True)
    first.command("move", move=str(CAPTURE))
    heard = len(first.messages)
    assert (partner.state["turn"], partner.state["call"]) == (2, "0 8S 8H")
    assert partner.command("move", move="pass") == [] and len(first.messages) == heard
    assert reasons(partner.command("move", move="4H")) == ["illegal"]
    assert reasons(first.command("move", move="shiya")) == ["not-your-turn"]
    partner.command("move", move="shiya")
    assert first.state["table"] == "6C [8@2 8S 8H]"
    assert reasons(partner.command("move", move="shiya", revision=first.state["revision"] - 1)) == ["stale"]


@pytest.mark.parametrize("client", ["", "app", "phone"])
def test_the_others_hear_the_same_at_the_same_time_whatever_the_partner_holds_and_tries(client):
    def overheard(hand):
        game = before_capture(partner=hand)
        game.record.id = "a" * 32
        room = Room(game)
        first, partner = room.guest(client=client), room.guest(client="phone")
        first.command("move", move=str(CAPTURE))
        for kind in "hint", "why", "hinted":
            partner.command(kind)
        partner.command("move", move="pass" if "8D" in hand else "shiya")
        assert not room.coach.asked
        counts = []
        for _ in range(4 * BEAT):
            room.wait(0.25)
            counts.append(len(first.messages))
        assert moves(room) == [CAPTURE, PASS]
        return counts, [text.replace(first.token, "") for text in first.line.heard]

    assert overheard("8D 4H") == overheard("4D 4H")


@pytest.mark.parametrize(
    ("window", "joined", "other", "seconds"),
    [(0, 0, "", 2), (0, 0, "phone", 3), (0, 1, "", 3), (0.5, 1.75, "phone", 4.5), (1.75, 0, "phone", 4.5)],
)
def test_the_slowest_screen_sets_the_beat_for_all(window, joined, other, seconds):
    room = partners()
    hosted, first, table = HostedTable(room.game_server), room.guest(client=other), room.app()
    hosted.set_tempo(window)
    table.set_tempo(joined)
    table.line.cut()
    room.reconnect(table)
    first.command("move", move=str(CAPTURE))
    assert hosted.snapshot(0).call_seconds == table.snapshot(2).call_seconds == seconds
    assert_passes_after(room, seconds)


@pytest.mark.parametrize("tempo", [-1, 2.5, "slow", True, float("nan")])
def test_a_pace_that_no_screen_has_is_refused(tempo):
    assert reasons(partners().guest().send("tempo", tempo=tempo)) == ["bad-message"]


def test_the_beat_neither_waits_for_a_partner_who_is_away_nor_ends_as_they_go():
    room = partners()
    first, table = room.guest(), room.app()
    table.set_tempo(1.75)
    room.settle()
    first.command("move", move=str(CAPTURE))
    table.line.cut()
    assert_passes_after(room, 4.5)


def test_the_beat_waits_for_a_vote_on_undo_and_then_starts_over():
    room = partners()
    first, partner = room.guest(client="phone"), room.guest(client="phone")
    first.command("move", move=str(CAPTURE))
    room.wait(1)
    assert (first.state["can_undo"], partner.state["can_undo"]) == (True, False)
    first.command("undo")
    room.wait(20)
    partner.command("undo-answer", yes=False)
    assert_passes_after(room, BEAT)


def test_a_table_that_was_closed_in_the_beat_opens_in_it():
    room = partners()
    first, table = room.guest(), room.app()
    first.command("move", move=str(CAPTURE))
    room.game_server.close()
    room.wait(60)
    saved_table = deepcopy(room.game_server.saved_table)
    again = Room(Game(room.store.kept[-1]), saved_table=saved_table, clock=room.clock, revision=100)
    again.reconnect(table)
    assert table.snapshot(2).can_call
    assert table.submit(Play(2, 100, SHIYA)) is None
    again.settle()
    assert moves(again) == [CAPTURE, SHIYA] and table.snapshot(2).arrival is Arrival.MOVE


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ("khasino", 2),
        ("south-african", 3),
        ("khasino teams:on", 4),
        ("diloti length:round", 2),
        ("dominican target:5", 3),
        ("classic hand:24 point-cards:2C=1,KH=2 length:round", 2),
        ("classic hand:1 length:round", 3),
    ],
)
def test_joined_copies_know_a_whole_game_exactly_as_the_host_shows_it(rules, count):
    chance, room = random.Random(1), Room(seated(*["person"] * count, rules=rules))
    tables = [room.app(f"Guest {seat}") for seat in range(count)]
    while (now := tables[0].snapshot(0)).phase is not Phase.OVER:
        mover = tables[now.view.turn].snapshot(now.view.turn)
        if now.phase is Phase.SCORE:
            for table in tables:
                table.submit(Ready(table.seat, now.revision))
        elif mover.can_move or mover.can_call:
            move = SHIYA if mover.can_call else random_move(chance, mover.view)
            assert tables[now.view.turn].submit(Play(now.view.turn, now.revision, move)) is None
        else:
            room.wait(now.call_seconds)
        room.settle()
        for seat, table in enumerate(tables):
            assert table.snapshot(seat) == room.game_server.snapshot(seat)
        assert tables[0].snapshot(0).revision > now.revision
    assert tables[-1].finished.record.moves == room.game.record.moves
    assert ({PASS, SHIYA} <= set(moves(room))) == ("teams" in rules)


def spoiled(field, value):
    return lambda state: state["app"].__setitem__(field, value(state["app"][field]))


@pytest.mark.parametrize(
    "spoil",
    [
        spoiled("position", lambda text: text.replace("call=0 8S 8H", "call=0 8S 8H 9C")),
        spoiled("position", lambda text: text.replace("call=0", "call=1")),
        spoiled("steps", lambda steps: [[0, "8Hx8S,TC", *steps[0][2:]]]),
        spoiled("steps", lambda steps: [[0, "shiya", *steps[0][2:]]]),
        spoiled("open_steps", lambda steps: [["8S///", "///", ""]]),
        spoiled("open_steps", lambda steps: [["TC/", "///", ""]]),
        spoiled("open_steps", lambda steps: steps * 2),
        lambda state: state["app"].pop("open_steps"),
        lambda state: state.update(call_seconds=1e9),
    ],
)
def test_a_copy_leaves_a_table_whose_piles_or_call_cannot_be_true(spoil):
    room = partners()
    first, table = room.guest(), room.app()
    hear = table.line.guest_end.on_message

    def hear_spoiled(message):
        spoil(message)
        hear(message)

    table.line.guest_end.on_message = hear_spoiled
    first.command("move", move=str(CAPTURE))
    assert table.refusal == "protocol"
