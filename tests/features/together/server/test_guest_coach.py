from dataclasses import replace

from casino_desktop.engine import Game, Position
from casino_desktop.features.together.protocol.messages import MAX_HOST_BYTES, decode, encode
from tests.features.together.server.linked import Room, reasons, types

WITH_A_BUILD = "hands=TD KC/5H 3D; table=4C 6H [5@1 AS 4D]; stock=TS TH TC 2C 2D 3C 3S QH"


def table(position=WITH_A_BUILD, open_hands=False, **fields):
    record = Game.from_position(Position.parse(position), seed=1).record
    room = Room(Game(replace(record, open_hands=open_hands)))
    guests = room.guest("Kari", **fields), room.guest("Ola")
    room.game_server.allow_hints(True)
    return room, *guests


def asked_why(room, guest):
    guest.command("why")
    while room.coach.asked:
        room.coach.answer()
    return guest.last("why")


def test_why_is_worked_out_once_counts_as_a_hint_and_goes_only_to_whoever_asked():
    room, first, second = table()
    assert reasons(second.command("why")) == ["not-your-turn"]
    why = asked_why(room, first)
    assert decode(encode(why), MAX_HOST_BYTES) == why
    assert len(why["lines"]) % len(why["moves"]) == 0
    assert all(len(line["moments"]) == len(line["steps"]) + 1 for line in why["lines"])
    assert (room.game.record.aids, second.last("why")) == ({(0, "hint")}, None)
    assert (types(first.command("why")), room.coach.asked) == (["why"], [])
    room.game_server.allow_hints(False)
    assert reasons(first.command("why")) == ["no-hints"]


def test_why_tells_nothing_of_the_hidden_cards():
    twin = WITH_A_BUILD.replace("5H 3D", "5H QH").replace("3S QH", "3D 3S")
    assert asked_why(*table()[:2]) == asked_why(*table(twin)[:2])


def test_an_open_hand_is_not_imagined():
    lines = asked_why(*table(open_hands=True)[:2])["lines"]
    assert {line["moments"][0]["hands"][1] for line in lines} == {"3D 5H"}
    assert not any("5H" in line["imagined"] for line in lines)


def test_an_answer_that_comes_after_the_move_is_not_sent():
    room, first, _ = table()
    first.command("why")
    room.coach.answer()
    first.move()
    room.coach.answer()
    assert first.last("why") is None


def test_why_is_told_in_the_guests_language():
    assert asked_why(*table(language="nb")[:2])["other_cards"] == "Gjett på nytt"
