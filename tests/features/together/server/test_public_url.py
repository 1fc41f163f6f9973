"""A table with an HTTPS address in front of it, as the proxy's requests reach it."""

import asyncio
import contextlib
import socket
import ssl

import pytest
from websockets.exceptions import InvalidStatus
from websockets.http11 import Headers, Request

from casino_desktop.features.together.network import web_requests
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.network.listener import MAX_PER_ADDRESS
from casino_desktop.features.together.network.public_url import parse_public_url
from casino_desktop.features.together.phone.page_files import PATHS
from casino_desktop.features.together.server.admission import FREE_TRIES
from tests.features.together.phone.test_page_files import needs_libraries
from tests.features.together.relay.ends import in_loop
from tests.features.together.relay.servers import make_certificate
from tests.features.together.server.looped import Looped, until
from tests.features.together.server.test_server import fetch, read_to_end

URL = "https://cards.test:8443"


def sent_by(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Cards.Test/ ", "https://cards.test"),
        ("https://cards.test:443", "https://cards.test"),
        ("https://192.0.2.1:08443/", "https://192.0.2.1:8443"),
        ("https://blåbær.test", "https://xn--blbr-roah.test"),
    ],
)
def test_an_address_is_written_as_a_browser_writes_it(typed, origin):
    assert parse_public_url(typed) == origin
    link = TableLink.parse(f"{typed.strip()}#abc")
    assert (link.address, link.key, str(link)) == (origin, "abc", f"{origin}/#abc")


@pytest.mark.parametrize(
    ("complaint", "texts"),
    [
        ("must begin", ["", "cards.test", "http://cards.test", "wss://cards.test"]),
        ("comes a name", ["https://", "https://a b", "https://me@a", "https://a;*", "https://a..b"]),
        ("The port", ["https://a:0", "https://a:65536", "https://a:x", "https://a:" + "9" * 5000]),
        ("must end", ["https://a/casino", "https://a?b", "https://a/#key"]),
    ],
)
def test_what_is_wrong_with_an_address_is_said(complaint, texts):
    for text in texts:
        with pytest.raises(ValueError, match=complaint):
            parse_public_url(text)


@needs_libraries
@in_loop
async def test_its_page_is_let_in_from_when_it_is_set_until_it_is_taken_away():
    async def is_let_in(origin):
        with contextlib.suppress(InvalidStatus):
            return bool(await loop.bot(server.link, origin=origin))
        return False

    async with Looped() as loop:
        server = await loop.host()
        guest = loop.app(server.link)
        await until(lambda: guest.seats)
        connection = server.game_server.seated[0]
        for url in "", URL, "":
            server.set_public_url(url)
            policy = (await asyncio.to_thread(fetch, server.link, "/")).getheader("Content-Security-Policy")
            assert await is_let_in(URL) == (" wss://cards.test:8443;" in policy) == bool(url)
            assert str(server.public_link) == (f"{URL}/#{server.link.key}" if url else "None")
            assert await is_let_in(f"http://{server.link.address}")
            assert not await is_let_in("https://cards.test")
        assert server.game_server.seated == {0: connection}


@in_loop
async def test_it_outlasts_the_networks_process():
    async with Looped() as loop:
        server = await loop.host()
        server.set_public_url(URL)
        orders = []
        loop.network._order = orders.append
        loop.network.restart()
        assert [order["arguments"]["public_url"] for order in orders] == [URL]


@pytest.mark.parametrize(
    ("headers", "is_proxied"),
    [
        ({"Host": "192.168.1.2:8021", "Origin": "http://192.168.1.2:8021"}, False),
        ({"Host": "192.168.1.2:8021", "Origin": URL}, True),
        ({"Host": "Cards.test:8443"}, True),
        ({"Host": "192.168.1.2:8021", "X-Forwarded-For": "192.0.2.7"}, True),
    ],
)
def test_a_proxy_on_another_computer_is_known_by_any_sign(headers, is_proxied):
    assert web_requests.is_proxied(Request("/table", Headers(headers)), URL) == is_proxied


@pytest.mark.parametrize("through", [{}, {"origin": URL}, sent_by("192.0.2.7")])
@in_loop
async def test_nobody_can_knock_through_it(through):
    async with Looped() as loop:
        server = await loop.host(URL)
        bot = await loop.bot(server.link, encrypted=True, **through)
        for kind in "look", "join":
            await asyncio.to_thread(bot.send, kind, protocol=1, client="phone")
            answer = await asyncio.to_thread(bot.until, "refused", "knocked", "table")
            assert answer.get("reason") == "no-key"


@in_loop
async def test_a_guest_in_the_room_can_still_knock():
    with socket.socket() as elsewhere:
        try:
            elsewhere.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("this system has only one loopback address")
        async with Looped() as loop:
            server = await loop.host(URL)
            elsewhere.connect((server.link.host, server.port))
            bot = await loop.bot(server.link, sock=elsewhere)
            bot.send("join", protocol=1)
            assert (await asyncio.to_thread(bot.until, "refused", "knocked"))["type"] == "knocked"


@pytest.mark.parametrize("is_named", [True, False])
@in_loop
async def test_one_guest_behind_it_cannot_use_up_the_others_limits(is_named):
    noisy, other = (sent_by(f"192.0.2.9, {each}") if is_named else {} for each in ("192.0.2.7", "192.0.2.8"))
    async with Looped() as loop:
        server = await loop.host(URL)
        bots = [await loop.bot(server.link, **noisy) for _ in range(MAX_PER_ADDRESS)]
        for bot in bots[:FREE_TRIES]:
            assert (await asyncio.to_thread(bot.join, key="0"))["reason"] == "wrong-key"
        if is_named:
            with pytest.raises(InvalidStatus, match="429"):
                await loop.bot(server.link, **noisy)
        guest = await loop.bot(server.link, **other)
        assert (await asyncio.to_thread(guest.join))["type"] == "welcome"  # with the clock standing still


@needs_libraries
def test_it_may_ask_for_every_file_of_three_guests_pages_at_once(serve):
    port = int(serve("--public-url", URL).process.stdout.readline().rpartition(":")[2])
    with contextlib.ExitStack() as stack:
        asks = [
            (path, stack.enter_context(socket.create_connection(("127.0.0.1", port)))) for path in PATHS * 3
        ]
        for path, connection in asks:
            connection.sendall(f"GET {path} HTTP/1.1\r\n\r\n".encode())
        assert {read_to_end(connection)[:12] for _, connection in asks} == {b"HTTP/1.1 200"}


@in_loop
async def test_a_copy_of_the_app_joins_by_it_if_the_certificate_is_good(tmp_path, monkeypatch):
    async def copy(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)

    async def carry(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    certificate, tls = make_certificate(tmp_path), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
    async with await asyncio.start_server(carry, "127.0.0.1", 0, ssl=tls) as proxy, Looped() as loop:
        server = await loop.host(f"https://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        doubter = loop.app(server.public_link)
        await until(lambda: loop.statuses["certificate"])
        doubter.dialing.cancel()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        guest = loop.app(server.public_link)
        await until(lambda: guest.seats)
        assert server.game_server.seated[0].link.is_public and not doubter.seats
