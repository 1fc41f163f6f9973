"""What can be read between a copy of the app and the host, and what a host that proves nothing is told."""

import asyncio
import contextlib
import json

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from casino_desktop.engine import savefile
from casino_desktop.features.together.client.joined_table import ConnectionState
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.protocol import handshake
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, proof
from casino_desktop.features.together.server.absences import LOBBY_AWAY_SECONDS
from casino_desktop.features.together.server.saved_tables import new_secret
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.commands import Play
from tests.features.together.relay.ends import in_loop
from tests.features.together.server.looped import Looped, until
from tests.features.together.server.recording import GAME_WORDS, RecordingProxy


async def move(table):
    snapshot = table.latest
    table.submit(Play(table.seat, snapshot.revision, next(snapshot.view.legal_moves())))
    await until(lambda: table.latest.revision > snapshot.revision)


@in_loop
async def test_nothing_can_be_read_of_a_join_a_knock_a_return_a_refusal_or_the_game():
    async with Looped() as loop:
        server = await loop.host()
        admission = server.game_server.admission
        with RecordingProxy(server.link) as proxy:
            first = loop.app(proxy.link)
            await until(lambda: first.seats)
            second = loop.app(proxy.link._replace(key=""), "Torbjorn")
            await until(lambda: admission.knocks)
            admission.answer(admission.knocks[0], True)
            await until(lambda: first.has_begun and second.has_begun)
            await move(first)
            proxy.cut()
            await until(lambda: second.latest.can_move)
            await move(second)
            await until(lambda: first.latest.can_move)
            late = loop.app(proxy.link, token=new_secret())
            await until(lambda: late.refusal)
            infos = [each.rejoin_info for each in (first, second, late)]
            secrets = [text for info in infos for text in (info.token, info.id)]
            assert proxy.readable(proxy.link.key, "Ingeborg", "Torbjorn", *secrets) == set()
            assert server.game_server.plain_seats == []


@in_loop
async def test_everything_can_be_read_of_a_plain_bot():
    async with Looped() as loop:
        server = await loop.host()
        with RecordingProxy(server.link) as proxy:
            bot = await loop.bot(proxy.link)
            await asyncio.to_thread(bot.join, "Ingeborg")
            loop.app(server.link, "Torbjorn")
            await asyncio.to_thread(bot.until, "state", phase="play")
            bot.trail()
            await asyncio.to_thread(bot.until, "state", turn=1)
            secrets = proxy.link.key, bot.token, "Ingeborg"
            assert proxy.readable(*secrets) == {*secrets, *GAME_WORDS}
            assert server.game_server.plain_seats == [0]


def test_two_offers_under_one_secret_have_nothing_in_common():
    first, second = (handshake.offer("0" * 32)[1][1:] for _ in range(2))
    assert not any(first[at : at + 6] in second for at in range(len(first) - 5))


def test_a_secret_is_too_long_to_be_found_from_a_recorded_offer():
    assert len(bytes.fromhex(new_secret())) >= 16


@pytest.mark.parametrize(
    "frame", [b"", b"\0", b"\1", b"\2" + bytes(32), b"\0" + bytes(32), b"\1" + bytes(48)]
)
def test_an_offer_that_is_no_offer_is_not_taken(frame):
    assert handshake.answer(frame, ["key", ""]) == (None, handshake.UNKNOWN)


@in_loop
async def test_a_wrong_key_and_an_unknown_token_are_refused_for_what_they_are():
    async with Looped() as loop:
        server = await loop.host()
        wrong, stale = loop.app(server.link._replace(key="0")), loop.app(server.link, token="0")
        await until(lambda: wrong.refusal and stale.refusal)
        assert (wrong.refusal, stale.refusal) == ("wrong-key", "unknown-token")
        assert not server.game_server.admission.knocks and not server.game_server.seated


@in_loop
async def test_a_token_outlasts_the_key_that_removing_another_guest_ends():
    async with Looped() as loop:
        server = await loop.host()
        link, first = server.link, loop.app(server.link)
        await until(lambda: first.seats)
        second = loop.app(link, "Torbjorn")
        await until(lambda: second.has_begun)
        first.dialing.cancel()
        server.game_server.remove(1)
        back, late = loop.app(link, token=first.rejoin_info.token), loop.app(link)
        new = loop.app(server.link, "Kari")
        await until(lambda: back.has_begun and late.refusal and new.has_begun)
        assert (back.seat, late.refusal, new.seat) == (0, "wrong-key", 1)


@in_loop
async def test_a_guest_whose_seat_the_lobby_has_freed_sits_down_again_by_the_key():
    async with Looped() as loop:
        server = await loop.host()
        guest = loop.app(server.link)
        await until(lambda: guest.seats)
        old = guest.rejoin_info.token
        guest.dialing.cancel()
        await until(lambda: not server.game_server.seated and guest.connection_state is ConnectionState.LOST)
        loop.clock.advance(LOBBY_AWAY_SECONDS)
        loop.network.start("dial", {"address": server.link.address}, lambda _: None, guest.attach)
        await until(lambda: guest.connection_state in (ConnectionState.SEATED, ConnectionState.REFUSED))
        assert not guest.refusal and guest.rejoin_info.token not in ("", old)


@in_loop
async def test_a_host_that_knows_no_secret_is_told_none_and_can_give_no_seat():
    joins = []

    async def other_host(socket):
        session = None
        with contextlib.suppress(ConnectionClosed):
            while not session:
                session, answer = handshake.answer(await socket.recv(), [])
                await socket.send(answer)
            joins.append(json.loads(session.unseal(await socket.recv(), MAX_GUEST_BYTES)))
            await socket.send(session.seal('{"type":"welcome","seat":0,"token":"made up"}')[0])
            await socket.wait_closed()

    async with (
        serve(other_host, "127.0.0.1", 0, subprotocols=[handshake.SUBPROTOCOL]) as other,
        Looped() as loop,
    ):
        key, token, game = new_secret(), new_secret(), new_secret()
        guest = loop.app(TableLink("127.0.0.1", other.sockets[0].getsockname()[1], key), token=token)
        guest.awaited = {game: token}
        await until(lambda: len(joins) >= 2)
        told = json.dumps(joins)
        assert [text for text in (key, token, guest.rejoin_info.id, proof(token, game)) if text in told] == []
        assert joins[0]["awaited"] != joins[1]["awaited"] and guest.rejoin_info.token == token


@in_loop
async def test_a_host_that_cannot_encrypt_is_sent_nothing():
    heard = []

    async def old_host(socket):
        heard.append([message async for message in socket])

    async with serve(old_host, "127.0.0.1", 0) as old, Looped() as loop:
        loop.app(TableLink("127.0.0.1", old.sockets[0].getsockname()[1], "key"))
        await until(lambda: heard and loop.statuses)
        assert (heard, loop.statuses) == ([[]], {"old-host": 1})


@in_loop
async def test_a_copy_of_the_app_that_joins_in_plain_is_told_that_it_is_too_old():
    async with Looped() as loop:
        bot = await loop.bot((await loop.host()).link)
        refusal = await asyncio.to_thread(bot.join, client="app", format=savefile.FORMAT)
        assert (refusal["reason"], refusal["text"]) == ("protocol", denial_text("protocol"))


@pytest.mark.parametrize("fault", ["plain", "changed", "repeated", "too long"])
@in_loop
async def test_a_frame_that_is_amiss_ends_the_connection(fault):
    async with Looped() as loop:
        bot = await loop.bot((await loop.host()).link, encrypted=True)
        await asyncio.to_thread(bot.join)
        ping = '{"type":"ping"}' + " " * (MAX_GUEST_BYTES - 15 + (fault == "too long"))
        (frame,) = bot.session.seal(ping)
        if fault == "repeated":
            bot.socket.send(frame)
            await asyncio.to_thread(bot.until, "pong")
        bot.socket.send({"plain": ping, "changed": bytes([frame[0] ^ 1]) + frame[1:]}.get(fault, frame))
        with pytest.raises(ConnectionClosed):
            await asyncio.to_thread(bot.until, "pong")
