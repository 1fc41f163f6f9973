"""The listening socket: what it serves, whom it refuses, and that play goes on meanwhile."""

import contextlib
import json
import socket
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from casino_desktop.features.together.network.listener import MAX_PER_ADDRESS
from casino_desktop.features.together.protocol.messages import MAX_DEPTH, MAX_GUEST_BYTES
from casino_desktop.features.together.protocol.transport import BURST, MESSAGES_A_SECOND, RateLimiter
from tests.features.together.server.serving import PATIENCE, Bot, Server

HANDSHAKE = (
    b"GET /table HTTP/1.1\r\nHost: table.test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CASINO_DESKTOP_HOME", str(tmp_path_factory.mktemp("server")))
        server = Server()
    players = Bot(server.link), Bot(server.link)
    for player in players:
        player.join()
    players[0].until("state", phase="play")
    yield server, players
    server.kill()
    for player in players:
        player.close()


@pytest.fixture
def link(table):
    """After each test, the game must still go on."""
    server, players = table
    yield server.link
    state = players[0].state
    players[state["turn"]].trail()
    for player in players:
        player.until("state", revision=state["revision"] + 1)


def fetch(link, path, **headers):
    with contextlib.closing(HTTPConnection(link.host, link.port, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.read()
        return response


def plain(link):
    return socket.create_connection((link.host, link.port), PATIENCE)


def read_to_end(connection):
    data = b""
    with contextlib.suppress(ConnectionError):
        while part := connection.recv(1 << 16):
            data += part
    return data


def test_the_page_comes_with_a_policy_that_allows_nothing_from_elsewhere(link):
    page = fetch(link, "/")
    policy = dict(part.split(maxsplit=1) for part in page.getheader("Content-Security-Policy").split("; "))
    assert (page.status, policy["default-src"], policy["frame-ancestors"]) == (200, "'none'", "'none'")
    assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", f"ws://{link.address}"}
    assert page.getheader("X-Content-Type-Options") == "nosniff"
    assert "*" not in fetch(link, "/", Host="a; script-src *").getheader("Content-Security-Policy")


def test_only_the_pages_own_files_are_served(link):
    paths = "/../pyproject.toml", "/%2e%2e/pyproject.toml", "//main.js", "/autosave.casino", "/types.d.ts"
    assert [fetch(link, path).status for path in paths] == [404] * len(paths)


def test_a_browser_is_let_in_only_from_the_tables_own_page(link, bot):
    for origin in "http://other.test", "null", f"http://{link.host}:1", f"http://{link.address}.other.test":
        with pytest.raises(InvalidStatus, match="403"):
            bot(link, origin=origin)
    assert bot(link, origin=f"http://{link.address}").join()["reason"] == "full"


def test_a_message_that_is_too_long_ends_its_connection(link, bot):
    guest = bot(link)
    guest.send("ping", padding="x" * MAX_GUEST_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        guest.until("pong", "refused")


def test_what_is_too_deep_or_is_no_json_is_refused_and_the_connection_stays(link, bot):
    guest = bot(link)
    for text in '{"type":"ping","a":' + "[" * MAX_DEPTH + "]" * MAX_DEPTH + "}", "[" * 4000, "hello", b"\x80":
        guest.socket.send(text)
        assert guest.until("pong", "refused")["reason"] == "bad-message"
    guest.send("ping")
    guest.until("pong")


def test_a_flood_of_messages_is_cut_off(link):
    with plain(link) as connection:
        connection.sendall(HANDSHAKE)
        connection.recv(1000)
        connection.sendall(Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True) * 3 * BURST)
        answers = read_to_end(connection)
    assert b"too-fast" in answers and BURST <= answers.count(b"pong") < 3 * BURST


def test_a_message_that_takes_work_counts_as_several(link):
    with plain(link) as connection:
        connection.sendall(HANDSHAKE)
        connection.recv(1000)
        connection.sendall(Frame(Opcode.TEXT, b'{"type":"join"}').serialize(mask=True) * (BURST - 1))
        assert b"too-fast" in read_to_end(connection)


def test_a_flood_of_control_frames_is_cut_off(link):
    with plain(link) as connection:
        connection.sendall(HANDSHAKE)
        connection.recv(1000)
        connection.sendall(Frame(Opcode.PING, b"again").serialize(mask=True) * 3 * BURST)
        assert read_to_end(connection).replace(b"\x8a\x05again", b"") == b""  # not even a heartbeat


def test_an_address_gets_only_so_many_connections(link):
    with contextlib.ExitStack() as stack:
        *kept, last = (stack.enter_context(plain(link)) for _ in range(MAX_PER_ADDRESS - 1))
        with contextlib.suppress(ConnectionError):
            last.sendall(HANDSHAKE)
        assert read_to_end(last) == b""
        for connection in kept:
            connection.sendall(b"GET /nothing HTTP/1.1\r\n\r\n")
        assert b"404" in read_to_end(kept[0])
        for connection in kept:
            read_to_end(connection)


def test_a_rate_limit_comes_back_with_time_but_never_beyond_its_burst():
    now = [0.0]
    limiter = RateLimiter(lambda: now[0])
    for now[0], expected in (0, BURST), (1, MESSAGES_A_SECOND), (1000, BURST):
        assert sum(limiter.spend() for _ in range(2 * BURST)) == expected


def test_a_quick_bot_that_says_everything_many_times_is_no_flood(serve, bot):
    server = serve("--seed", 1)
    bots = bot(server.link), bot(server.link)
    for each in bots:
        each.join()
    bots[0].until("state", phase="play")
    for revision in range(48):
        for _ in range(30):
            bots[revision % 2].trail()
        for each in bots:
            each.until("state", revision=revision + 1)
    assert bots[0].state["phase"] == "score"


@pytest.mark.slow
def test_one_who_is_silent_or_never_reads_is_dropped_while_the_others_play(serve, bot):
    server = serve(quickly=True)
    watcher = bot(server.link)
    watcher.join()
    join = {"type": "join", "protocol": 1, "key": server.link.key, "client": "phone"}
    with plain(server.link) as silent, socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect((server.link.host, server.link.port))
        deaf.sendall(HANDSHAKE)
        deaf.recv(1000)
        deaf.sendall(Frame(Opcode.TEXT, json.dumps(join).encode()).serialize(mask=True) * (BURST // 8))
        watcher.until("state", phase="play")
        watcher.trail()
        while (watcher.state["turn"], watcher.state["seats"][1]["presence"]) != (1, "away"):
            watcher.until("state")
        assert read_to_end(silent) == b""
