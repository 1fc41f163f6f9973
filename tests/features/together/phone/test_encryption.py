"""The page's Noise against the host's library, and what can be read between the two."""

import json
import random

import pytest

from casino_desktop.features.together.protocol import handshake
from casino_desktop.features.together.protocol.encryption import PIECE
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES
from tests.features.together.phone.phones import page_address
from tests.features.together.phone.wiring import until
from tests.features.together.server.recording import RecordingProxy

TABLE = "hands=9H KH 2S/JD QD 3S; table=4C 5D 8S"
KEY, TOKEN, OWN_ID = "a" * 32, "b" * 32, "1-2-3-4"


class PageChannel:
    """The page's `Channel`, with this test as its host."""

    def __init__(self, page, secret):
        self._page = page
        page.evaluate(
            """async (secret) => {
                const { Channel } = await import("./channel.js");
                window.written = [];
                window.channel = new Channel(secret, (frame) => written.push([...frame]));
            }""",
            secret,
        )

    def shake_hands(self, *known):
        self.session = None
        while not self.session:
            self.session, answer = handshake.answer(self.written()[0], known)
            self.take(answer)
        return self

    def written(self):
        return list(map(bytes, self._page.evaluate("written.splice(0)")))

    def take(self, *frames):
        """Returns what the last frame completes, or "error"."""
        script = """(frames) => {
            try {
                return frames.map((frame) => channel.receive(Uint8Array.from(frame))).at(-1);
            } catch {
                return "error";
            }
        }"""
        return self._page.evaluate(script, list(map(list, frames)))

    def tell(self, **message):
        return self.take(*self.session.seal(json.dumps(message, ensure_ascii=False)))

    def hear(self, **message):
        self._page.evaluate("(message) => channel.send(message)", message)
        (frame,) = self.written()
        return json.loads(self.session.unseal(frame, MAX_GUEST_BYTES))


@pytest.fixture
def channel(shared_phone, page_server):
    shared_phone.page.goto(page_address(page_server.link).replace("/#", "/icon.svg#"))
    return lambda secret: PageChannel(shared_phone.page, secret)


@pytest.mark.parametrize("secret", [KEY, "blåbær" * 20, ""], ids=["a key", "a long one", "none"])
def test_the_page_and_the_hosts_library_understand_each_other(channel, secret):
    page, chance = channel(secret).shake_hands(TOKEN, secret), random.Random(1)
    empty = len(json.dumps({"type": "a", "text": ""}))
    for text in "", "x" * (PIECE - empty), "".join(chance.choices("aø♠🂡", k=PIECE)):
        assert page.tell(type="a", text=text) == {"type": "a", "text": text}
        assert page.hear(type="b", text=text[:500]) == {"type": "b", "text": text[:500]}
    frames = [page.session.seal(f'{{"type":"c","count":{count}}}')[0] for count in range(300)]
    assert page.take(*frames) == {"type": "c", "count": 299}


def test_the_page_takes_no_frame_that_is_changed_repeated_or_out_of_turn(channel):
    for pick in lambda a, b: [a[:-1] + bytes([a[-1] ^ 1])], lambda a, b: [a, a], lambda a, b: [b]:
        page = channel(KEY).shake_hands(KEY)
        assert page.take(*pick(*(page.session.seal('{"type":"pong"}')[0] for _ in range(2)))) == "error"


def test_the_page_takes_no_answer_from_a_host_without_the_secret(channel):
    page = channel(KEY)
    answer = handshake.answer(handshake.NO_SECRET + page.written()[0][1:33], [])[1]
    assert len(answer) == 48 and page.take(answer) == "error"


def test_a_host_that_proves_nothing_is_told_no_secret_and_believed_only_in_a_refusal(channel):
    page = channel(TOKEN).shake_hands(KEY)
    join = page.hear(type="join", key=KEY, token=TOKEN, id=OWN_ID)
    assert join["key"] == join["token"] == handshake.WITHHELD and OWN_ID not in join["id"]
    assert page.tell(type="refused") == {"type": "refused"}
    assert page.tell(type="welcome", token="made up") == "error"
    knock = channel("").shake_hands(KEY).hear(type="join", key="", token="", id=OWN_ID)
    assert knock["key"] == knock["token"] == "" and knock["id"] not in (OWN_ID, join["id"])


def test_nothing_can_be_read_of_a_join_a_game_or_a_return(phone, serve, saved, bot):
    link = serve(saved(TABLE)).link
    with RecordingProxy(link) as proxy:
        guest = phone().join(proxy.link, "Ingeborg")
        guest.sees("#lobby")
        other = bot(link)
        other.join("Torbjorn")
        guest.play("9Hx4C,5D")
        other.until("state", turn=1)
        guest.page.reload()
        other.trail()
        guest.sees(".my-turn")
        memory = guest.page.evaluate("import('./memory.js').then((module) => module.memory)")
        secrets = link.key, memory["token"], memory["id"], "Ingeborg", "Torbjorn", "9Hx4C,5D"
        assert proxy.readable(*secrets) == set()


def test_the_page_never_takes_or_sends_a_plain_frame(shared_phone, page_server):
    sent = []

    def plain_host(route):
        def answer(frame):
            sent.append(frame)
            route.send('{"type":"refused","reason":"removed","text":"Gone"}')

        route.on_message(answer)

    shared_phone.route_sockets(plain_host)
    shared_phone.page.goto(page_address(page_server.link))
    until(shared_phone, lambda: len(sent) >= 2)
    assert {(type(frame), frame[:1], len(frame)) for frame in sent} == {(bytes, handshake.WITH_SECRET, 49)}
    assert "Gone" not in shared_phone.text("body")
