"""Whatever a host sends, a guest's window shows it or turns it down, with no uncaught error."""

import json
import random

import pytest

from casino_desktop.engine.cards import DECK
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import ConnectionState, JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.host.commands import Play, Ready
from casino_desktop.host.snapshot import Phase
from tests.features.together.pages.tables import OLA, room_of, sit
from tests.features.together.server.linked import Line
from tests.host.tables import some_move
from tests.support.driver import flush, settle

CARDS = [str(card) for card in DECK]
WORDS = [
    "play",
    "score",
    "over",
    "lobby",
    "move",
    "deal",
    "jump",
    "cut",
    "away",
    "free",
    "stand-in",
    "computer",
]
WORDS += ["here", "expert", "person", "", "<b>{0}</b>", "W" * 500]


def recorded(kinds, rules):
    """A room whose game is over, and every text that reached its guest."""
    room = room_of(*kinds, rules=f"{rules} target:7")
    table, game_server = room.app(), room.game_server
    while (snapshot := game_server.snapshot(0)).phase is not Phase.OVER:
        seat = snapshot.view.turn
        if snapshot.phase is Phase.SCORE:
            game_server.submit(Ready(0, snapshot.revision))
            room.settle()
            game_server.go_on()
        elif room.computers.asked:
            room.computers.answer()
        else:
            game_server.submit(Play(seat, snapshot.revision, some_move(game_server.snapshot(seat).view)))
        room.settle()
    return room, table.line.heard


def leaves(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from leaves(inner[-2:] if key == "steps" else inner)


def mutated(message, others, chance):
    """Mostly into something of the right type, which has a chance of being believed."""
    holder, key = chance.choice(list(leaves(message)))
    value = holder[key]
    alike = [other[at] for other, at in leaves(chance.choice(others)) if at == key]
    if alike and chance.random() < 0.4:
        holder[key] = chance.choice(alike)
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | None):
        holder[key] = chance.choice([0, 1, 2, 3, -1, (value or 0) + 1, 52, 10**9, None])
    elif isinstance(value, list):
        holder[key] = chance.choice([[], value[1:], value[:-1], value + value[-1:], value[::-1], [0], [1]])
    elif isinstance(value, str) and (named := [card for card in CARDS if card in value]):
        holder[key] = value.replace(chance.choice(named), chance.choice([*CARDS, ""]))
    else:
        holder[key] = chance.choice(WORDS)


@pytest.mark.parametrize(
    ("kinds", "rules", "speed", "trials"),
    [
        ((OLA, "guest"), "classic", "normal", 12),
        pytest.param((OLA, "guest"), "classic", "off", 40, marks=pytest.mark.slow),
        pytest.param((OLA, "casual", "guest"), "classic", "normal", 40, marks=pytest.mark.slow),
        pytest.param(
            ("guest", OLA, "casual", "casual"), "classic teams:on", "off", 40, marks=pytest.mark.slow
        ),
    ],
)
def test_mutated_messages_raise_nothing_in_the_window(player, kinds, rules, speed, trials):
    room, texts = recorded(kinds, rules)
    states = [at for at, text in enumerate(texts) if "app" in json.loads(text)]
    player.set(speed=speed, card_memory=True)
    believed = 0
    for seed in range(trials):
        chance, messages = random.Random(seed), list(map(json.loads, texts))
        start = chance.choice([chance.choice(states), states[-3]])
        table, line = JoinedTable(Seat(), RejoinInfo("192.0.2.1:8021"), room.clock), Line()
        table.attach(line.guest_end)
        for at, message in enumerate(messages[: start + 1]):
            if at == start or message["type"] != "state":
                line.guest_end.on_message(message)
        client = sit(player, room, table).client
        for message in messages[start + 1 : start + 5]:
            if chance.random() < 0.7:
                mutated(message, [json.loads(texts[at]) for at in chance.sample(states, 3)], chance)
            if isinstance(message["type"], str):
                line.guest_end.on_message(message)
            room.clock.advance(chance.choice([0, 5]))
            flush()
        if player.page._score_timer.isActive():
            player.page._score_timer.start(0)
        settle()
        player.page.toggle_guests()
        player.page.grab()
        believed += table.connection_state is ConnectionState.SEATED
        table.close()
        player.window.pages.go_home()
        client.deleteLater()
    assert 0 < believed < trials
