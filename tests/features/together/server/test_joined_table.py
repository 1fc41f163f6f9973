"""A guest's copy of the app sees what the host's snapshot holds, whatever the line does."""

import json
import random
from dataclasses import replace

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.engine.rules import PRESETS, Rules
from casino_desktop.features.together.client.joined_table import RESEND_SECONDS, ConnectionState
from casino_desktop.features.together.protocol.messages import MAX_HOST_BYTES, decode
from casino_desktop.host.commands import Play, Ready
from casino_desktop.host.snapshot import Arrival, Phase
from tests.features.together.server.linked import Room, all_but_first_slow
from tests.host.tables import seated, some_move

TABLES = [
    ("royal teams:on partner-builds:on", 4),
    *((preset, (Rules.parse(preset).player_counts * len(PRESETS))[at]) for at, preset in enumerate(PRESETS)),
]


def play(table, number=0):
    snapshot = table.snapshot(table.seat)
    assert table.submit(Play(table.seat, snapshot.revision, some_move(snapshot.view, number))) is None


def two_apps(position=None):
    room = Room(Game.from_position(Position.parse(position)) if position else seated("person", "person"))
    return room, room.app("Åse"), room.app("Ola")


def restarted(room, *tables):
    for line in room.lines:
        line.cut()
    saved_table = room.saved_tables.of(room.game.record.id)
    again = Room(Game(room.game.record), saved_table=saved_table, clock=room.clock, revision=1000)
    for table in tables:
        again.reconnect(table)
    return again


@pytest.mark.parametrize(("rules", "count"), all_but_first_slow(TABLES))
def test_every_snapshot_of_a_game_survives_the_trip(rules, count):
    kinds = ["person", *["casual"] * (count - 1)]
    short = f"{rules} target:7" if Rules.parse(rules).target else rules
    room, chance, finished = Room(seated(*kinds, rules=short)), random.Random(1), []
    table = room.app()
    table.on_finished = finished.append
    while (snapshot := table.snapshot(0)).phase is not Phase.OVER:
        assert not table.can_look_back
        if snapshot.phase is Phase.SCORE:
            table.submit(Ready(0, snapshot.revision))
        elif snapshot.can_move:
            play(table, chance.randrange(4))
        else:
            room.computers.answer()
        room.settle()
        assert table.snapshot(0) == room.game_server.snapshot(0)
    room.reconnect(table)
    assert all(decode(text, MAX_HOST_BYTES) for text in table.line.heard)
    assert [each.end.steps for each in snapshot.rounds] == [each.steps for each in room.game.finished_rounds]
    assert [game.record.moves for game in finished] == [room.game.record.moves] and table.can_look_back


def test_a_move_is_sent_again_until_it_is_answered():
    room, first, _ = two_apps()
    play(first)
    first.line.to_host.clear()
    room.wait(RESEND_SECONDS)
    assert (room.game.move_count, room.clock.alarms) == (1, [])


@pytest.mark.parametrize("had_arrived", [False, True])
def test_a_move_outlives_a_restart_of_the_host_and_is_made_once(had_arrived):
    room, first, second = two_apps()
    play(first)
    if had_arrived:
        first.line.deliver(first.line.to_host)
    room = restarted(room, first, second)
    room.wait(RESEND_SECONDS)
    assert room.game.move_count == 1 and second.snapshot(1).can_move


def test_being_ready_outlives_a_restart_of_the_host():
    room, first, second = two_apps("hands=AC/2D")
    for table in first, second:
        play(table)
        room.settle()
    first.submit(Ready(0, 2))
    room.settle()
    assert restarted(room, first).game_server.lobby_state.ready == {0}


def test_moves_that_were_missed_arrive_as_a_jump():
    room = Room(seated("casual", "casual", "person"))
    table = room.app()
    table.line.cut()
    assert table.connection_state is ConnectionState.LOST
    room.computers.answer()
    room.computers.answer()
    room.reconnect(table)
    assert table.snapshot(2) == replace(room.game_server.snapshot(2), arrival=Arrival.JUMP)


def test_a_state_that_was_overtaken_is_dropped():
    room, first, second = two_apps()
    old = second.line.heard[-1]
    play(first)
    room.settle()
    second.line.to_guest.append(old)
    room.settle()
    assert second.snapshot(1) == room.game_server.snapshot(1)


@pytest.mark.parametrize(
    "change",
    [
        {"seat": 5},
        {"phase": "over"},
        {"winner": 0},
        {"seats": []},
        {"app": {}},
        {"revision": 2**60},
        {"ready": [9]},
    ],
)
def test_a_state_that_cannot_be_true_disconnects_the_guest_and_shows_nothing(change):
    room, _, table = two_apps()
    before = table.snapshot(1)
    table.line.host_end.send(json.loads(table.line.heard[-1]) | change)
    room.settle()
    assert (table.connection_state, table.refusal, table.snapshot(1)) == (
        ConnectionState.REFUSED,
        "protocol",
        before,
    )


def test_a_guest_who_was_away_at_the_end_gets_the_game_after_a_rematch():
    room, finished = Room(seated("person", "person", rules="classic target:1"), guests=[1]), []
    table = room.app("Åse")
    table.on_finished = finished.append
    for line in room.lines:
        line.cut()
    game_server = room.game_server
    while game_server.snapshot(0).winner is None:
        now = game_server.snapshot(game_server.snapshot(0).view.turn)
        if now.view.is_over:
            game_server.go_on()
        else:
            game_server.host.submit(Play(now.view.seat, now.revision, some_move(now.view)))
    scores = room.game.scores
    game_server.go_on()
    room.reconnect(table)
    assert [game.scores for game in finished] == [scores]
    assert table.snapshot(1).view == game_server.snapshot(1).view
