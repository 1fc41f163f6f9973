"""What a phone is sent. No browser is needed."""

import json
import random
from itertools import islice

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.presets import PRESETS
from casino_desktop.features.together.phone.cards import meaning_message
from casino_desktop.features.together.protocol.messages import MeaningMessage
from tests.features.together.server.linked import Room, all_but_first_slow, types


def phone_at(position, **fields):
    room = Room(Game.from_position(Position.parse(position), seed=1))
    guests = [room.guest(client="phone", **fields) for _ in room.game_server.saved_table.guest_seats]
    return guests[0]


def meaning_of(snapshot, card, target="", selection=()):
    question = MeaningMessage(revision=0, card=card, target=target, selection=list(map(str, selection)))
    return meaning_message(snapshot, question)["meaning"]


@pytest.mark.parametrize("rules", all_but_first_slow(PRESETS))
def test_a_selection_reaches_every_legal_move_and_each_foreseen_move_is_legal(rules):
    room, chance = Room(Game.new(rules, seed=2)), random.Random(2)
    guests = [room.guest(client="phone") for _ in range(2)]
    while (state := guests[0].state)["phase"] == "play":
        guest, snapshot = guests[state["turn"]], room.game_server.snapshot(state["turn"])
        legal = list(islice(snapshot.view.legal_moves(), 200))
        for move in chance.sample(legal, min(4, len(legal))):
            answer = meaning_of(snapshot, str(move.card), selection=move.used)
            assert str(move) in [choice["move"] for choice in answer["choices"]]
        assert guest.last("foreseen")["revision"] == snapshot.revision
        for drop, meaning in guest.last("foreseen")["meanings"].items():
            card, target = drop.split(",")
            assert meaning == meaning_of(snapshot, card, target)
            assert all(snapshot.view.is_legal(Move.parse(each["move"])) for each in meaning["choices"])
        guest.command("move", move=str(chance.choice(legal)))
    assert state["phone"]["game"]["ending"]["title"]


def test_hidden_cards_change_nothing():
    twins = ("hands=9H 2C/3C 4D; table=4C 5D; stock=KS AH", "hands=9H 2C/KS AH; table=4C 5D; stock=4D 3C")
    first, second = (phone_at(twin) for twin in twins)
    assert (first.state, first.last("foreseen")) == (second.state, second.last("foreseen"))


def test_the_lobby_shows_no_card():
    guest = Room(Game.new(seed=1, open_hands=True)).guest(client="phone")
    shown = guest.state["phone"]
    assert shown["game"] is None and not any(seat["shows"] for seat in shown["seats"])
    assert guest.last("foreseen") is None


def test_a_move_is_on_its_way_before_the_next_players_drops_are_worked_out():
    room = Room(Game.new(seed=1))
    mover, watcher = (room.guest(client="phone") for _ in range(2))
    mover.line.host_end.on_message(
        {"type": "move", "revision": mover.state["revision"], "move": mover.state["hand"][0]}
    )
    assert types(map(json.loads, watcher.line.to_guest)) == ["state"]
    room.settle()
    assert (watcher.messages[-1]["type"], mover.messages[-1]["type"]) == ("foreseen", "state")


def test_each_phone_is_told_in_its_own_language():
    shown = phone_at("hands=9H/3C; table=4C 5D", language="nb").last("foreseen")
    assert shown["meanings"]["9H,4C"]["text"]["text"] == "Ta inn 4+5"


@pytest.mark.parametrize(
    "fields",
    [
        {"card": "3C"},
        {"card": 9},
        {"card": "ZZ"},
        {"target": "KS"},
        {"selection": ["9H"]},
        {"selection": "4C"},
    ],
)
def test_a_malformed_question_is_refused(fields):
    guest = phone_at("hands=9H/3C; table=4C 5D")
    answers = guest.command("meaning", **{"card": "9H", "selection": [], **fields})
    assert [answer["reason"] for answer in answers] == ["bad-message"]


def test_a_rich_table_makes_a_small_state():
    guest = phone_at("rules=royal; hands=AC 2H QH KH/JC; table=AS AD 2C 2D 3D 3H 4C 4D 5S 6S 7S 8S")
    assert max(map(len, guest.line.heard)) < 100_000


def test_a_phone_hears_that_one_round_was_tied():
    phone = phone_at("rules=length:round; hands=AH/; table=AC; piles=/TD 3C; turn=0")
    assert phone.state["phone"]["rules"] == "Classic · One round"
    phone.command("move", move="AHxAC")
    assert phone.state["phone"]["game"]["ending"]["story"] == "It is a tie, so you play another round."
