"""Whatever arrives, the readers refuse it or take it whole."""

import copy
import json
import random

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from casino_desktop.engine import Game, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import ConnectionState, JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.protocol.messages import (
    MAX_DEPTH,
    MAX_GUEST_BYTES,
    BadMessage,
    decode,
    encode,
)
from tests.features.together.server.linked import Room
from tests.host.tables import seated
from tests.support.clocks import ManualClock

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    53,
    2**70,
    0.5,
    float("nan"),
    "",
    "AC",
    "\ud800",
    "{0}%n<b>",
    "9" * 300,
    [],
    {},
]
ODD += [
    [None],
    [[]],
    [0, 0],
    ["AC", "AC"],
    {"type": 1},
    "play",
    "score",
    "over",
    "lobby",
    "AC+2C=99",
    "casual",
]
PIECES = [
    *'[]{}",:\\/; @x+=-0129',
    "AC ",
    "TD",
    "null",
    '"type"',
    "1e999",
    "\n",
    "²",
    "\ud800",
    "rules=royal;",
]


def mutated(value, chance):
    """One part is dropped, doubled, garbled or replaced."""
    if isinstance(value, dict | list) and value and chance.random() < 0.93:
        value = copy.copy(value)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        key = "app" if "app" in value and isinstance(value, dict) and chance.random() < 0.5 else key
        if chance.random() < 0.1:
            del value[key]
        elif isinstance(value, list) and chance.random() < 0.1:
            value.append(value[key])
        else:
            value[key] = mutated(value[key], chance)
        return value
    if isinstance(value, str) and chance.random() < 0.7:
        at = chance.randint(0, len(value))
        return value[:at] + chance.choice(["", *PIECES]) + value[at + chance.choice([0, 1, 3, 20]) :]
    return chance.choice(ODD)


def garbled(message, chance):
    changed = mutated({key: value for key, value in message.items() if key != "type"}, chance)
    return (changed if isinstance(changed, dict) else {}) | {"type": message["type"]}


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(
    st.binary()
    | st.text(st.characters(max_codepoint=255))
    | st.lists(st.sampled_from(PIECES)).map(lambda parts: '{"type":"a","b":' + "".join(parts))
)
def test_decoding_gives_an_object_with_a_type_or_refuses(text):
    try:
        message = decode(text, MAX_GUEST_BYTES)
    except BadMessage:
        return
    assert isinstance(message["type"], str)


def nested(depth):
    return '{"type":"a","b":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


@pytest.mark.parametrize(
    "text",
    [nested(MAX_DEPTH + 1), "[" * 4000, encode({"type": "x" * MAX_GUEST_BYTES}), "[]", '{"type":1}', b"{}"],
)
def test_what_is_past_a_limit_or_is_no_message_is_refused(text):
    with pytest.raises(BadMessage):
        decode(text, MAX_GUEST_BYTES)


def test_brackets_in_a_text_are_no_nesting():
    assert decode(nested(MAX_DEPTH), 100)
    assert decode(encode({"type": '\\"[[[[[[[[[[[['}), 100)


def test_the_host_survives_garbled_commands_and_only_a_legal_move_changes_the_game():
    chance, room = random.Random(1), Room(seated("person", "person", rules="classic target:99"))
    guests = [room.guest(client=client) for client in ("phone", "app")]
    for _ in range(1200):
        seat = chance.randrange(2)
        guest, snapshot = guests[seat], room.game_server.snapshot(seat)
        if snapshot.can_move and chance.random() < 0.03:
            guest.move()  # few moves survive garbling, and the game must be seen to go on
            continue
        card, table = str(max(snapshot.view.hand, default="AC")), list(map(str, snapshot.view.table.cards))
        message = chance.choice(
            [
                {
                    "type": "join",
                    "protocol": 1,
                    "name": "Åse",
                    "portrait": "fox",
                    "language": "nb",
                    "id": "a",
                },
                {"type": "move", "move": f"{card}x{','.join(table[:1])}" if chance.random() < 0.8 else card},
                {"type": "meaning", "card": card, "target": "".join(table[:1]), "selection": table[:2]},
                {"type": chance.choice(["ready", "rematch", "hint", "hinted", "undo-answer"]), "yes": False},
                {"type": chance.choice(["seen", "look", "help"]), "key": "guess"},
                {"type": "say", "phrase": "hello"},
            ]
        )
        before = room.game.move_count
        guest.send(**garbled(message | {"revision": snapshot.revision}, chance))
        assert room.game.move_count - before <= (message["type"] == "move" and snapshot.can_move)
    assert all(guest.line.is_open for guest in guests) and room.game.move_count
    assert Game(room.store.kept[-1]).position == room.game.position


@pytest.mark.parametrize("has_host", [True, False])
def test_garbled_looks_requests_and_farewells_give_no_seat_without_the_key(has_host):
    chance, room = random.Random(3), Room(seated("person", "person"), takes_knocks=has_host)
    seated_guests, key = [room.guest(name) for name in ("Åse", "Ola")], room.game_server.saved_table.key
    heard = set()
    for number in range(400):
        stranger = room.stranger(f"peer {number}")
        for _ in range(3):
            who = {"key": chance.choice([key, "", "guess"]), "id": "a", "language": "nb"}
            request = {"type": "join", "protocol": 1, "name": "Åse", "client": "phone", "returning": True}
            message = garbled(chance.choice([{"type": "look"}, request, {"type": "leave"}]) | who, chance)
            answers = stranger.send(**message)
            heard.update(answer["type"] for answer in answers)
            assert message.get("key") == key or not any(
                each.get("faces") or each.get("held") for each in answers
            )
        stranger.leave()
    assert heard == {"table", "refused"} | ({"knocked"} if has_host else set())
    assert all(guest.line.is_open for guest in seated_guests) and not room.game_server.admission.knocks


def test_a_guest_survives_garbled_messages_and_keeps_only_a_state_that_adds_up():
    start = Position.parse("hands=5D 9H/3C KD; table=4C 3D; score=20/20; piles=AC/")
    room, chance, refused = Room(Game.from_position(start)), random.Random(2), 0
    first, second = room.guest(client="app"), room.guest()
    for guest, move in (first, "5D+4C=9"), (second, "3Cx3D"), (first, "9Hx4C,5D"), (second, "KD"):
        guest.command("move", move=move)
        guest.send("say", phrase="hello")
    assert first.last("record")
    messages = list(map(json.loads, first.line.heard))
    for _ in range(500):
        table, link = (
            JoinedTable(Seat(), RejoinInfo(), ManualClock()),
            Link("", False, lambda _: None, lambda: None),
        )
        table.attach(link)
        wrong = chance.randrange(len(messages))
        for at, message in enumerate(messages[: wrong + 3]):
            link.on_message(garbled(message, chance) if at == wrong else message)
            if table.has_begun:
                view = table.snapshot(table.seat).view
                assert len(view.hand) + len(view.unseen) == sum(view.hand_sizes) + view.stock_size
                assert all(view.is_legal(move) for move in view.legal_moves())
        refused += table.connection_state is ConnectionState.REFUSED
    assert 100 < refused < 500
