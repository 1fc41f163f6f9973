import asyncio
import json
import random
import ssl

import pytest
from websockets.asyncio.server import serve

from casino_desktop.features.together.protocol.certificates import tls_context
from casino_desktop.features.together.relay import pairing
from casino_desktop.features.together.relay.codes import nameplate_of, read_code, with_check_digit
from casino_desktop.features.together.relay.mailbox import LONGEST_NOTICE, MAX_MESSAGES, connect_to_mailbox
from tests.features.together.relay import servers
from tests.features.together.relay.ends import End, Stand, Tap, in_loop


def offer(*mailboxes, name="Ola"):
    return End("offer-code", mailboxes=mailboxes, name=name, portrait="grandfather-cap")


def accept(code, *mailboxes, name="Åse"):
    return End("accept-code", mailboxes=mailboxes, code=code, name=name, portrait="girl-puffs")


async def trouble_at(address):
    return (await offer(address).status("unreachable", "code"))["cause"]


async def code_of(end):
    return (await end.status("code"))["code"]


@in_loop
async def test_a_code_gives_both_the_same_key_and_the_others_name(mailbox):
    ola = offer(mailbox)
    code = await code_of(ola)
    his, hers = await asyncio.gather(ola.outcome(), accept(code, mailbox).outcome())
    assert read_code(code) == code
    assert (his["id"], his["key"]) == (hers["id"], hers["key"])
    assert (his["end"], his["name"], his["portrait"]) == (0, "Åse", "girl-puffs")
    assert (hers["end"], hers["name"], hers["portrait"]) == (1, "Ola", "grandfather-cap")


@in_loop
async def test_a_wrong_code_tells_both_and_uses_up_the_only_try(mailbox):
    ola = offer(mailbox)
    code = await code_of(ola)
    wrong = with_check_digit(code[:-2] + str((int(code[-2]) + 1) % 10))
    outcomes = await asyncio.gather(ola.outcome(), accept(wrong, mailbox).outcome())
    assert [each["status"] for each in outcomes] == ["wrong-code", "wrong-code"]
    assert (await accept(code, mailbox).outcome())["status"] == "unknown-code"


@in_loop
async def test_a_number_that_nobody_offers_is_said_to_be_unknown(mailbox):
    assert (await accept(with_check_digit("4711123456"), mailbox).outcome())["status"] == "unknown-code"


@in_loop
async def test_a_code_that_is_withdrawn_stops_working(mailbox):
    ola = offer(mailbox)
    code = await code_of(ola)
    await ola.close()
    assert (await accept(code, mailbox).outcome())["status"] == "unknown-code"


@in_loop
async def test_a_code_that_nobody_types_runs_out(mailbox, monkeypatch):
    monkeypatch.setattr(pairing, "CODE_SECONDS", 0)
    assert (await offer(mailbox).outcome())["status"] == "expired"


@in_loop
async def test_a_code_whose_maker_has_gone_gets_no_answer(mailbox, monkeypatch):
    monkeypatch.setattr(pairing, "REPLY_SECONDS", 0.05)
    async with connect_to_mailbox(mailbox, "gone") as left:
        await left.open("4712")
        await left.add("pake", pairing.KeyExchange("1", 0, "", "").outgoing["pake"])
        await left.catch_up()
    assert (await accept(with_check_digit("4712123456"), mailbox).outcome())["status"] == "no-answer"


@in_loop
async def test_a_code_outlasts_a_lost_connection(running, mailbox, monkeypatch):
    monkeypatch.setattr(pairing, "FIRST_PAUSE", 0.05)
    tap = await Tap().open(running.mailbox.port)
    ola = offer(f"ws://{tap.address}/v1")
    code = await code_of(ola)
    tap.hang_up()
    await ola.status("unreachable")
    his, hers = await asyncio.gather(ola.outcome(), accept(code, mailbox).outcome())
    assert his["key"] == hers["key"]


@in_loop
async def test_the_mailbox_sees_neither_names_nor_the_secret_digits(mailbox):
    ola = offer(mailbox, name="Ola Nordmann")
    code = await code_of(ola)
    async with connect_to_mailbox(mailbox, "reader") as reader:
        await reader.open(nameplate_of(code))
        guest = pairing.KeyExchange(code, 1, "Kari", "")
        await reader.add("pake", guest.outgoing["pake"])
        messages = [await reader.next_message(), await reader.next_message()]
    assert [guest.receive(*message) for message in messages][1]["name"] == "Ola Nordmann"
    seen = b"".join(body for _, body in messages)
    assert not any(secret in seen for secret in (b"Nordmann", b"grandfather", code[-7:-1].encode()))


@in_loop
async def test_the_addresses_are_tried_in_order(mailbox, closed_port):
    last = await Stand().open(lambda reader, writer: reader.read())
    ola = offer(f"ws://127.0.0.1:{closed_port}/v1", mailbox, f"ws://{last.address}/v1")
    await code_of(ola)
    assert (ola.statuses, last.writers) == (["code"], [])


@in_loop
async def test_a_mailbox_that_is_down_is_reported(closed_port):
    note = await offer(f"ws://127.0.0.1:{closed_port}/v1").status("unreachable")
    assert note["cause"] == "no-answer"


@in_loop
async def test_pairing_works_behind_a_trusted_certificate(running, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(running.certificate))
    address = f"wss://127.0.0.1:{running.tls_mailbox.port}/v1"
    ola = offer(address)
    assert (await accept(await code_of(ola), address).outcome())["name"] == "Ola"


@in_loop
async def test_a_certificate_that_is_not_trusted_is_refused_and_named(running, closed_port):
    ola = offer(f"ws://127.0.0.1:{closed_port}/v1", f"wss://127.0.0.1:{running.tls_mailbox.port}/v1")
    assert (await ola.status("unreachable", "code"))["cause"] == "certificate"


@in_loop
async def test_a_trusted_certificate_for_another_name_is_refused(tmp_path, monkeypatch):
    certificate = servers.make_certificate(tmp_path, address="127.0.0.2")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_suffix(".key"))
    async with serve(lambda socket: socket.wait_closed(), "127.0.0.1", 0, ssl=context) as server:
        assert await trouble_at(f"wss://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1") == "certificate"


def test_a_system_without_a_store_still_has_authorities(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert tls_context().cert_store_stats()["x509_ca"] > 50


@in_loop
async def test_a_mailbox_cannot_send_the_app_elsewhere():
    elsewhere = await Stand().open(lambda reader, writer: reader.read())

    async def redirect(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 302 Found\r\nLocation: ws://{elsewhere.address}/\r\n\r\n".encode())
        writer.close()

    assert await trouble_at(f"ws://{(await Stand().open(redirect)).address}/v1") == "no-answer"
    assert not elsewhere.writers


WELCOME = {"type": "welcome", "welcome": {}}
HONEST = [
    WELCOME,
    {"type": "allocated", "nameplate": "7"},
    {"type": "claimed", "mailbox": "m"},
    {"type": "pong"},
    {"type": "message", "side": "other", "phase": "pake", "body": "42" * 33},
]


async def first_note_against(script, *wanted):
    async def recite(socket):
        for message in script:
            await socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        await (socket.wait_closed() if wanted else socket.close())

    async with serve(recite, "127.0.0.1", 0) as server:
        ola = offer(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1")
        note = await ola.status("unreachable", "refused", "wrong-code", "paired", *wanted)
        await ola.close()
        return note, ola.statuses


async def first_word_against(script):
    note, _ = await first_note_against(script)
    return note.get("cause", note["status"])


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        ([{"type": "welcome", "welcome": {"error": "<b>Shut</b>", "motd": "Bye"}}], "<b>Shut</b> Bye"),
        ([{"type": "welcome", "welcome": {"error": "a\x1b\n\u202e b", "motd": 7}}], "a b"),
        ([{"type": "welcome", "welcome": {"error": "x" * 999}}], "x" * (LONGEST_NOTICE - 1) + "…"),
        ([WELCOME, {"type": "error", "error": "not for this app"}], "not for this app"),
    ],
    ids=["shut down", "control codes", "too long", "a request refused"],
)
@in_loop
async def test_a_mailbox_that_says_no_is_quoted_and_not_tried_again(script, notice):
    assert await first_note_against(script, "code") == ({"status": "refused", "notice": notice}, ["refused"])


@in_loop
async def test_a_message_of_the_day_is_passed_on_and_the_code_still_comes():
    script = [{"type": "welcome", "welcome": {"motd": "We close in May."}}, *HONEST[1:-1]]
    assert (await first_note_against(script, "notice"))[0]["notice"] == "We close in May."
    assert (await first_note_against(script, "code"))[1] == ["notice", "code"]


@pytest.mark.parametrize(
    ("script", "word"),
    [
        ([{"type": "welcome", "welcome": {"error": "<b>closed</b>"}}], "refused"),
        ([WELCOME, {"type": "allocated", "nameplate": "<b>"}], "no-answer"),
        ([WELCOME, "[" * 5000], "no-answer"),
        ([WELCOME, " " * 20_000], "no-answer"),
        ([*[{"type": "ack"}] * MAX_MESSAGES, WELCOME, {"type": "error"}], "no-answer"),
    ],
)
@in_loop
async def test_a_mailbox_that_misbehaves_is_left(script, word):
    assert await first_word_against(script) == word


@in_loop
async def test_no_damaged_answer_breaks_the_client_or_pairs_it():
    chance, odd = random.Random(1), [None, True, -1, 1e99, "", "zz", "\ud800", [], {}, "ff" * 33, "error"]
    for _ in range(60):
        script = [dict(message) for message in HONEST]
        message = chance.choice(script)
        message[chance.choice(list(message))] = chance.choice(odd)
        assert await first_word_against(script) in ("no-answer", "refused", "wrong-code")
