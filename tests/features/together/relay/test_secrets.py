"""Codes, the key exchange and the channel, with no server."""

import asyncio
import random
import subprocess
import sys

import pytest

from casino_desktop.features.together.protocol.encryption import HEARTBEAT, LAST, MORE, PIECE
from casino_desktop.features.together.relay import channel
from casino_desktop.features.together.relay.channel import NoiseChannel
from casino_desktop.features.together.relay.codes import (
    BadCode,
    CodeFault,
    in_pairs,
    nameplate_of,
    new_code,
    read_code,
    with_check_digit,
)
from casino_desktop.features.together.relay.key_exchange import KeyExchange, WrongCode
from casino_desktop.features.together.relay.keys import derive
from casino_desktop.features.together.relay.meeting import request
from tests.features.together.relay.ends import in_loop

CODE = with_check_digit("7104298")
KEY = bytes(range(32))


def fault_in(typed):
    with pytest.raises(BadCode) as raised:
        read_code(typed)
    return raised.value.fault


@pytest.mark.parametrize("nameplate", ["1", "42", "999999"])
def test_a_code_reads_back_as_it_is_shown(nameplate):
    code = new_code(nameplate)
    assert nameplate_of(read_code(" ".join(in_pairs(code)))) == nameplate


def test_the_check_digit_is_damms():
    assert with_check_digit("572") == "5724"


@pytest.mark.parametrize(
    "typed", [" 71 04 29 8", "71-04.29,8", "7lO4\u00a0298", "７１０４２９８", "\u200e7104298\n"]
)
def test_the_way_a_code_is_typed_is_forgiven(typed):
    assert read_code(typed + CODE[-1]) == CODE


def test_every_wrong_digit_and_every_swap_of_neighbours_is_noticed():
    wrong = {CODE[:at] + digit + CODE[at + 1 :] for at in range(8) for digit in "0123456789"}
    swapped = {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in range(7)}
    assert {fault_in(typed) for typed in (wrong | swapped) - {CODE}} == {CodeFault.MISTYPED}


def test_each_fault_is_named():
    assert [fault_in(typed) for typed in ("", CODE[1:], CODE * 2, "seven", "²" * 8)] == [
        CodeFault.TOO_SHORT,
        CodeFault.TOO_SHORT,
        CodeFault.TOO_LONG,
        CodeFault.NOT_DIGITS,
        CodeFault.NOT_DIGITS,
    ]


def test_what_is_derived_from_a_stored_key_never_changes():
    """Or everyone would have to pair again after an update."""
    assert request(KEY, 0).decode().split()[2::3] == [
        "0e8e1d980a352723560afdcb3f764cf38cca0141db798dbfd30dd4a77ab26e01",
        "91249df65da76922",
    ]
    assert request(KEY, 1).decode()[-17:-1] == "f6de75a870618553"
    assert derive(KEY, "noise key").hex()[:16] == "c0e7aa463d0e7931"


def exchanged(name="Åse", portrait=""):
    ola, aase = KeyExchange(CODE, 0, "Ola", ""), KeyExchange(CODE, 1, name, portrait)
    ola.receive("pake", aase.outgoing["pake"])
    aase.receive("pake", ola.outgoing["pake"])
    return ola, aase


def test_a_card_is_as_long_for_any_name_and_arrives_clean():
    ola, aase = exchanged("\n" + "🂡" * 99, "../x")
    pairing = ola.receive("card", aase.outgoing["card"])
    assert (pairing["name"], pairing["portrait"]) == ("🂡" * 40, "")
    assert len(aase.outgoing["card"]) == len(ola.outgoing["card"])


def test_ones_own_card_sent_back_proves_nothing():
    ola, _ = exchanged()
    with pytest.raises(WrongCode):
        ola.receive("card", ola.outgoing["card"])


def test_a_second_guess_is_not_looked_at():
    ola = KeyExchange(CODE, 0, "Ola", "")
    ola.receive("pake", KeyExchange(with_check_digit("7000000"), 1, "", "").outgoing["pake"])
    aase = KeyExchange(CODE, 1, "Åse", "")
    ola.receive("pake", aase.outgoing["pake"])
    aase.receive("pake", ola.outgoing["pake"])
    with pytest.raises(WrongCode):
        ola.receive("card", aase.outgoing["card"])


def test_no_random_messages_make_a_pairing():
    chance = random.Random(2)
    for length in [0, 1, 31, 33, 500, *[32] * 15]:
        ola = KeyExchange(CODE, 0, "Ola", "")
        with pytest.raises(WrongCode):
            ola.receive("pake", chance.choice([b"A", b"B", b"B", b"S"]) + chance.randbytes(length))
            ola.receive("card", chance.randbytes(chance.choice([0, 15, 1040])))


class Line:
    """One direction of a stream. What is written arrives when the test lets it."""

    def __init__(self):
        self.reader, self.held = asyncio.StreamReader(), None

    def write(self, data):
        (self.reader.feed_data if self.held is None else self.held.append)(data)

    async def drain(self):
        pass


async def shaken(other_key=KEY):
    there, back = Line(), Line()
    sender, hearer = NoiseChannel(back.reader, there, 3 * PIECE), NoiseChannel(there.reader, back, 3 * PIECE)
    await asyncio.gather(sender.handshake(KEY, 0), hearer.handshake(other_key, 1))
    return sender, there, hearer


@in_loop
async def test_another_key_shakes_no_hands():
    with pytest.raises(ConnectionError, match="another key"):
        await shaken(bytes(32))


@in_loop
async def test_messages_around_a_frames_length_arrive_whole():
    sender, _, hearer = await shaken()
    for text in ("", "x" * (PIECE - 1), "x" * PIECE, "x" + "å" * PIECE, "x" * 3 * PIECE):
        await sender.send(text)
        assert await hearer.receive() == text


@in_loop
async def test_a_quiet_channel_beats_and_the_beats_are_no_messages(monkeypatch):
    monkeypatch.setattr(channel, "HEARTBEAT_SECONDS", 0)
    sender, line, hearer = await shaken()
    line.held, beating = [], asyncio.create_task(sender.send_heartbeats())
    while len(line.held) < 3:
        await asyncio.sleep(0)
    beating.cancel()
    await sender.send("hello")
    line.reader.feed_data(b"".join(line.held))
    assert await hearer.receive() == "hello"


@pytest.mark.parametrize(
    "frames",
    [
        [b""],
        [b"\7"],
        [HEARTBEAT + b"x"],
        [MORE + b"x"],
        [LAST + b"\xff"],
        [MORE + bytes(PIECE)] * 4,
        [HEARTBEAT] * 1000,
    ],
    ids=["empty", "unknown", "loaded beat", "dribble", "no text", "too long", "flood"],
)
@in_loop
async def test_the_other_end_is_checked_though_it_has_the_key(frames):
    sender, _, hearer = await shaken()
    for frame in [*frames, LAST]:
        sender.send_frame(frame)
    with pytest.raises(ConnectionError):
        await hearer.receive()


@in_loop
async def test_whatever_the_relay_does_to_the_stream_only_its_true_beginning_is_heard():
    chance, texts = random.Random(3), [f"move {number}" for number in range(4)]
    for _ in range(200):
        sender, line, hearer = await shaken()
        line.held = frames = []
        for text in texts:
            await sender.send(text)
        at = chance.randrange(3)
        flipped = bytearray(frames[at])
        flipped[chance.randrange(len(flipped))] ^= 1 << chance.randrange(8)
        frames[at : at + 1] = chance.choice(
            [
                [],
                [flipped],
                [frames[at][:-8]],  # One lost byte may be the same as the byte that follows.
                [frames[at + 1], frames[at]],
                [chance.randbytes(20)],
                frames[:at][-1:],
            ]
        )
        line.reader.feed_data(b"".join(frames))
        line.reader.feed_eof()
        assert [await hearer.receive() for _ in range(at)] == texts[:at]
        with pytest.raises(ConnectionError):
            await hearer.receive()


def test_the_windows_own_process_loads_no_cryptography():
    script = (
        "import sys, casino_desktop.features.together.controllers.hosting;"
        "import casino_desktop.features.together.controllers.joining;"
        "print(*{'cryptography', 'spake2', 'noise', 'certifi'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []
