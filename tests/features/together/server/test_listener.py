"""Serving the page's files to a slow phone, and listening on after a mishap."""

import asyncio
import gzip

import pytest
from websockets.http11 import Headers, Request

from casino_desktop.features.together.network import listener, web_requests
from casino_desktop.features.together.network.websocket import SETTINGS
from casino_desktop.features.together.phone import page_files
from casino_desktop.features.together.phone.page_files import PageFile
from tests.features.together.phone.test_page_files import needs_libraries
from tests.features.together.relay.ends import in_loop
from tests.features.together.server.looped import Looped, until

LARGE = bytes(2**25)  # more than the system takes on its way, as 170 kB is over a poor Wi-Fi


async def stalled_download(server, monkeypatch):
    """Asks for a file, and reads only as far as its headers."""
    monkeypatch.setattr(web_requests, "page_file", lambda *_: PageFile("image/webp", LARGE))
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"GET /cards.webp HTTP/1.1\r\n\r\n")
    await reader.readuntil(b"\r\n\r\n")
    return reader, writer


async def pass_time(seconds, monkeypatch):
    loop = asyncio.get_running_loop()
    for _ in range(int(seconds)):
        monkeypatch.setattr(loop, "time", lambda now=loop.time: now() + 1)
        await asyncio.sleep(0.001)


@needs_libraries
@pytest.mark.parametrize(("stall", "arrives"), [(30, True), (listener.DOWNLOAD_SECONDS + 1, False)])
def test_a_file_waits_long_for_a_phone_that_stalls_but_not_for_ever(stall, arrives, monkeypatch):
    async def download():
        async with Looped() as loop:
            reader, writer = await stalled_download(await loop.host(), monkeypatch)
            await pass_time(stall, monkeypatch)
            body = await reader.read()
            writer.close()
            return body

    assert (len(asyncio.run(download())) == len(LARGE)) == arrives


def test_a_caller_who_asks_for_nothing_is_dropped(monkeypatch):
    async def wait():
        async with Looped() as loop:
            reader, writer = await asyncio.open_connection("127.0.0.1", (await loop.host()).port)
            await pass_time(4 * SETTINGS["open_timeout"], monkeypatch)
            rest = await asyncio.wait_for(reader.read(), 60)
            writer.close()
            return rest

    assert asyncio.run(wait()) == b""


@needs_libraries
@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("gzip;q=0.0, br", None), ("", None)],
)
def test_text_is_compressed_for_a_browser_that_takes_it(accepted, encoding):
    response = web_requests.answer(Request("/main.js", Headers({"Accept-Encoding": accepted})), "")
    assert response.headers.get("Content-Encoding") == encoding
    assert response.headers["Content-Length"] == str(len(response.body))
    body = gzip.decompress(response.body) if encoding else response.body
    assert body == page_files.page_file("/main.js").body


def test_with_no_libraries_a_phone_is_told_why_and_the_table_is_still_open(monkeypatch):
    monkeypatch.delitem(page_files._FILES, "/libraries.js", raising=False)
    response = web_requests.answer(Request("/", Headers()), "")
    assert response.status_code == 503 and b"Phones cannot join" in response.body
    assert web_requests.answer(Request("/table", Headers()), "") is None


@in_loop
async def test_a_listener_that_the_system_closes_is_opened_again_and_the_guests_stay(monkeypatch):
    async def serve(*arguments, **options):
        opened.append(await real(*arguments, **options))
        return opened[-1]

    opened, real = [], listener.serve
    monkeypatch.setattr(listener, "serve", serve)
    async with Looped() as loop:
        server = await loop.host()
        link, first = server.link, loop.app(server.link)
        await until(lambda: first.seats)
        connection = server.game_server.seated[0]
        opened[0].server.close()
        second = loop.app(link, "Torbjorn")
        await until(lambda: first.has_begun and second.has_begun)
        assert (server.link, server.has_moved, server.game_server.seated[0]) == (link, False, connection)
