import asyncio
import secrets

import pytest

from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, MAX_HOST_BYTES
from casino_desktop.features.together.relay import channel, meeting
from casino_desktop.features.together.relay.retrying import Backoff
from tests.features.together.relay.ends import End, Stand, Tap, in_loop


@pytest.fixture
def key():
    return secrets.token_hex(32)


@pytest.fixture(params=["relay", "wss_relay"])
def any_relay(request):
    return request.getfixturevalue(request.param)


def meet(relay, key, end, hosting):
    return End("meet", relays=relay.split(), pairing="ours", key=key, end=end, hosting=hosting)


async def linked(host, guest):
    """The next two links, once they have carried a message each way."""
    links = await host.link(), await guest.link()
    for sender, hearer in (links, reversed(links)):
        sender.send({"type": "say", "phrase": "blåbær"})
        assert await hearer.heard.get() == {"type": "say", "phrase": "blåbær"}
    return links


@pytest.mark.parametrize("host_end", [0, 1])
@pytest.mark.parametrize("host_is_first", [True, False])
@in_loop
async def test_either_end_can_host_and_either_can_come_first(relay, key, host_end, host_is_first):
    first_end = host_end if host_is_first else 1 - host_end
    first = meet(relay, key, first_end, host_is_first)
    await first.status("waiting")
    links = await linked(first, meet(relay, key, 1 - first_end, not host_is_first))
    assert [(link.peer, link.is_paired) for link in links] == [("ours", True)] * 2


@pytest.mark.parametrize("hosting", [True, False])
@in_loop
async def test_two_who_press_the_same_are_told_and_meet_once_one_gives_way(relay, key, hosting):
    one, other = meet(relay, key, 0, hosting), meet(relay, key, 1, hosting)
    await asyncio.gather(one.status("same-role"), other.status("same-role"))
    await other.close()
    await one.status("waiting")
    await linked(one, meet(relay, key, 1, not hosting))
    assert one.statuses.count("met") == 1


@in_loop
async def test_the_longest_messages_get_through_and_a_longer_one_ends_the_link(any_relay, key):
    def of_length(length):
        return {"type": "x", "x": "x" * (length - len('{"type":"x","x":""}'))}

    to_guest, to_host = await linked(meet(any_relay, key, 0, True), meet(any_relay, key, 1, False))
    for sender, hearer, max_bytes in (
        (to_guest, to_host, MAX_HOST_BYTES),
        (to_host, to_guest, MAX_GUEST_BYTES),
    ):
        sender.send(of_length(max_bytes))
        assert await hearer.heard.get() == of_length(max_bytes)
    to_host.send(of_length(MAX_GUEST_BYTES + 1))
    assert await to_guest.heard.get() is None


@in_loop
async def test_last_words_arrive(any_relay, key):
    host = meet(any_relay, key, 0, True)
    to_guest, to_host = await linked(host, meet(any_relay, key, 1, False))
    to_guest.send({"type": "closing"})
    await host.close()
    assert [await to_host.heard.get(), await to_host.heard.get()] == [{"type": "closing"}, None]


@in_loop
async def test_the_relay_sees_no_plain_text_and_not_the_key(running, key):
    tap = await Tap().open(running.relay.port)
    to_guest, to_host = await linked(meet(tap.address, key, 0, True), meet(tap.address, key, 1, False))
    to_guest.send({"type": "state", "revision": 1, "name": "Ola Nordmann"})
    assert (await to_host.heard.get())["name"] == "Ola Nordmann"
    assert tap.seen.count(b"please relay ") == 2
    hidden = (b"Nordmann", b"phrase", b'"type"', b"guest", b"ours", key.encode(), bytes.fromhex(key))
    assert [each for each in hidden if each in tap.seen] == []


@in_loop
async def test_they_meet_again_after_the_relay_restarts(running, relay, key):
    host, guest = meet(relay, key, 0, True), meet(relay, key, 1, False)
    await linked(host, guest)
    port = running.relay.port
    running.relay.kill()
    try:
        await asyncio.gather(host.status("unreachable"), guest.status("unreachable"))
    finally:
        running.relay.start(port)
        await asyncio.to_thread(lambda: running.relay.port)
    await linked(host, guest)


@in_loop
async def test_a_silent_cut_is_noticed_at_both_ends(running, relay, key, monkeypatch):
    monkeypatch.setattr(channel, "HEARTBEAT_SECONDS", 0.1)
    monkeypatch.setattr(channel, "SILENCE_SECONDS", 1)
    tap = await Tap().open(running.relay.port)
    host, guest = meet(relay, key, 0, True), meet(tap.address, key, 1, False)
    links = await linked(host, guest)
    tap.cut()
    assert [await link.heard.get() for link in links] == [None, None]
    await linked(host, guest)


@pytest.mark.parametrize("stale_end", [0, 1])
@in_loop
async def test_a_stale_connection_at_the_relay_holds_nobody_up(running, relay, key, stale_end, monkeypatch):
    monkeypatch.setattr(meeting, "HANDSHAKE_SECONDS", 0.5)
    reader, stale = await asyncio.open_connection("127.0.0.1", running.relay.port)
    stale.write(meeting.request(bytes.fromhex(key), stale_end))
    other = meet(relay, key, 1 - stale_end, False)
    assert await reader.readexactly(3) == b"ok\n"
    await linked(meet(relay, key, stale_end, True), other)
    assert "unreachable" not in other.statuses
    stale.close()


@in_loop
async def test_a_wait_that_died_in_silence_is_renewed_under_the_same_side(key, monkeypatch):
    monkeypatch.setattr(meeting, "EAGER_WAIT", 0.01)
    requests = asyncio.Queue()

    async def swallow(reader, writer):
        requests.put_nowait(await reader.readline())

    end = meet((await Stand().open(swallow)).address, key, 0, True)
    assert await requests.get() == await requests.get() != meeting.request(bytes.fromhex(key), 1)
    assert end.statuses == ["waiting"]


@pytest.mark.parametrize("answer", [b"", b"HTTP/1.1 400\r\n", b"ok\n\0\x30" + bytes(48), b"ok\n\xff\xff"])
@in_loop
async def test_a_server_that_is_no_honest_relay_makes_no_link_and_is_reported(key, answer):
    async def pretend(reader, writer):
        await reader.readline()
        writer.write(answer)
        writer.close()

    end = meet((await Stand().open(pretend)).address, key, 1, True)
    assert (await end.status("unreachable", "met"))["status"] == "unreachable"


@in_loop
async def test_an_address_that_cannot_be_used_is_reported(key):
    assert (await meet("no port", key, 0, True).status("unreachable"))["cause"] == "address"


@pytest.mark.parametrize("blocked_end", [0, 1])
@in_loop
async def test_a_home_that_reaches_only_one_of_the_relays_is_met_there(
    relay, wss_relay, closed_port, key, blocked_end
):
    blocked = meet(f"127.0.0.1:{closed_port} {wss_relay}", key, blocked_end, True)
    await linked(blocked, meet(f"{relay} {wss_relay}", key, 1 - blocked_end, False))
    assert "unreachable" not in blocked.statuses


@pytest.mark.parametrize("is_one_server", [False, True])
@in_loop
async def test_two_who_reach_both_relays_pick_the_same_each_time(
    running, relay, wss_relay, key, is_one_server
):
    relay = f"127.0.0.1:{running.wss_relay.tcp_port}" if is_one_server else relay
    host, guest = meet(f"{relay} {wss_relay}", key, 0, True), meet(f"{wss_relay} {relay}", key, 1, False)
    for _ in range(3):
        to_guest, to_host = await linked(host, guest)
        assert (host.statuses[-1], guest.statuses[-1]) == ("met", "met")
        to_guest.close()
        assert await to_host.heard.get() is None
    assert host.statuses.count("met") == guest.statuses.count("met") == 3


@in_loop
async def test_one_server_joins_its_port_to_its_websocket(running, wss_relay, key):
    await linked(
        meet(f"127.0.0.1:{running.wss_relay.tcp_port}", key, 0, True), meet(wss_relay, key, 1, False)
    )


@in_loop
async def test_when_no_relay_answers_their_ports_are_named(closed_port, key):
    note = await meet(f"127.0.0.1:{closed_port} ws://127.0.0.1:{closed_port}", key, 0, True).status(
        "unreachable"
    )
    assert (note["cause"], note["ports"]) == ("no-answer", str(closed_port))


@in_loop
async def test_a_relay_whose_certificate_is_not_trusted_is_refused(running, key):
    end = meet(f"wss://127.0.0.1:{running.wss_relay.port}", key, 0, True)
    assert (await end.status("unreachable", "waiting")).get("cause") == "certificate"


def test_pauses_double_up_to_the_longest_and_count_the_attempt_itself():
    now = 0
    backoff = Backoff(1, lambda: now)
    for longest in (1, 2, 4, 8, 8):
        pause = backoff.next_pause(8)
        assert 0.79 * longest <= pause <= 1.01 * longest
        now += pause
    now += 8
    assert backoff.next_pause(8) == 0
    backoff.reset()
    assert backoff.next_pause(8) <= 1.01


def test_the_worst_wait_after_the_network_returns_is_under_ten_seconds():
    """One end notices late or is in its pause, and is then joined to a connection that the other has lost."""
    late = max(channel.SILENCE_SECONDS, meeting.EAGER_PAUSE, meeting.EAGER_WAIT)
    assert late + meeting.HANDSHAKE_SECONDS < 10
