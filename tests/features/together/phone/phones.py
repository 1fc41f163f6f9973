"""A phone: the system's Chromium at a phone's size, with real touch, at a name that is no secure context."""

import json
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urljoin

from casino_desktop.engine import Move

TOPICS = ("most", "fewest", "partners", "taking", "building", "laying-down", "xeri", "stealing")
UPRIGHT, SIDEWAYS, TABLET = (360, 640), (640, 360), (820, 1180)
PATIENCE_MS = 60_000  # only so that a failing test ends
# The page tells a doubled tap by its events' times, which here are the test's to set: see `Phone.pause`.
_OWN_TIMES = """window.touchTime = 0;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => window.touchTime})"""
# socket.js hangs up by a timer that calls #lose.
_NO_DEADLINES = """{
    const later = setTimeout;
    window.setTimeout = (action, ...rest) => String(action).includes("#lose") ? 0 : later(action, ...rest);
}"""


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium():
    """Every name but `table.test` fails to resolve, so that the browser reaches nothing else."""
    from playwright.sync_api import sync_playwright

    flags = ["--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        yield browser
        browser.close()


def page_address(link, key=None):
    return f"http://table.test:{link.port}/#{link.key if key is None else key}"


class Phone:
    def __init__(
        self,
        browser,
        size=UPRIGHT,
        *,
        locale="en-GB",
        motion=False,
        scale=1,
        context=None,
        clock=False,
        newcomer=False,
        gives_up=False,
    ):
        """With `clock`, the test can wind the page's timers on. A `newcomer` gets the cards and sounds.

        Only one that `gives_up` hangs up on a silent host, since a busy machine is as silent as a dead one.
        """
        self.context = context or browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.devtools = self.context.new_cdp_session(self.page)
        self._on_socket = None
        if not newcomer:
            known = json.dumps({"memory": {"introduced": " ".join(TOPICS), "sound": False}})
            self.page.add_init_script(f"if (!history.state) history.replaceState({known}, '')")
        if clock:
            self.page.clock.install()
        self.page.add_init_script(_OWN_TIMES)
        if not gives_up:
            self.page.add_init_script(_NO_DEADLINES)

    def route_sockets(self, on_socket):
        """Hands the page's sockets to a function, in place of the last one and of the network."""
        if not self._on_socket:
            self.page.route_web_socket("**/table", lambda socket: self._on_socket(socket))
        self._on_socket = on_socket

    def reset(self):
        """Leaves the page and forgets all that it stored. Staying at its site keeps the browser's process."""
        if self.page.url.startswith("http"):
            self.page.goto(urljoin(self.page.url, "/words-en.json"))
            self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.errors.clear()

    def _note(self, message):
        is_from_reset = message.location["url"].endswith("/favicon.ico")  # the page names its own icon
        if message.type == "error" and "WebSocket" not in message.text and not is_from_reset:
            self.errors.append(message.text)

    def join(self, link, name="Åse", key=None):
        self.page.goto(page_address(link, key))
        self.page.fill("#name", name)
        self.tap("#enter")
        return self

    def resize(self, size, text=16):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        self.page.evaluate("dispatchEvent(new Event('resize'))")
        self.settle()

    def settle(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def until(self, condition, argument=None):
        """Like `wait_for_function`, but a failure tells what the page says."""
        self.page.evaluate(
            f"""(argument) => new Promise((done, fail) => {{
                const end = performance.now() + {PATIENCE_MS};
                const look = () => ({condition}) ? done()
                    : performance.now() < end ? setTimeout(look, 4) : fail(Error(document.body.innerText));
                look();
            }})""",
            argument,
        )

    def sees(self, selector, text=""):
        self.until(
            "[...document.querySelectorAll(argument[0])]"
            ".some((found) => found.getClientRects().length && found.textContent.includes(argument[1]))",
            [selector, text],
        )

    def text(self, selector):
        return self.page.evaluate("(selector) => document.querySelector(selector).textContent", selector)

    def attributes(self, selector, name):
        script = "([all, name]) => [...document.querySelectorAll(all)].map((one) => one.getAttribute(name))"
        return self.page.evaluate(script, [selector, name])

    def cards(self, where):
        return set(self.attributes(f"{where} [data-card]", "data-card"))

    def shows(self, position, seat):
        """Waits for that hand and that table."""
        wanted = [sorted(map(str, cards)) for cards in (position.hands[seat], position.table)]
        self.until(
            """!document.getElementById("play").hidden && ["#hand", "#table"].every((where, at) =>
                [...document.querySelectorAll(where + " [data-card]")].map((card) => card.dataset.card)
                    .sort().join() === argument[at].join())""",
            wanted,
        )

    def pause(self, ms):
        """Lets so long pass between two touches, as the page reckons it."""
        self.page.evaluate("(ms) => { window.touchTime += ms; }", ms)

    def point(self, selector):
        """Finds the middle of something, which takes the player a second."""
        self.sees(selector)
        return self.page.evaluate(
            """(selector) => {
                const found = [...document.querySelectorAll(selector)].find((one) => one.checkVisibility());
                window.touchTime += 1000;
                found.scrollIntoView({block: "center"});
                const {x, y, width, height} = found.getBoundingClientRect();
                return {x: x + width / 2, y: y + height / 2};
            }""",
            selector,
        )

    def touch(self, kind, *points, at=None):
        """`at` is the time that the event claims, in seconds, however late a busy machine delivers it."""
        event = {"type": f"touch{kind}", "touchPoints": list(points)}
        self.devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": at} if at else {}))

    def flick(self, card, target):
        """Drags a hand card in a twentieth of a second, and lets go at full speed."""
        start, end, now = self.point(held(card)), self.point(target), time.time()
        self.touch("Start", start, at=now)
        for step in range(1, 6):
            on_the_way = {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"}
            self.touch("Move", on_the_way, at=now + step / 100)
        self.touch("End", at=now + 0.055)

    def tap(self, selector):
        """Sends the touch and its end together, so that a busy machine makes no long press of it."""
        self.page.touchscreen.tap(**self.point(selector))

    def carry(self, card, target):
        """Drags a hand card over a selector, and keeps hold of it."""
        start = self.point(held(card))
        self.touch("Start", start)
        self.touch("Move", {"x": start["x"] - 4, "y": start["y"] - 30})
        self.sees(".carried")
        self.touch("Move", self.point(target))
        self.settle()

    def drag(self, card, target):
        self.carry(card, target)
        self.touch("End")

    def play(self, move, table=None):
        """Any legal move, by taps: its table cards first. `table` tells which of them lie in one build."""
        move = Move.parse(move) if isinstance(move, str) else move
        self.sees(".my-turn")
        for unit in dict.fromkeys(table.unit(card) if table else (card,) for card in move.used):
            self.tap(lying(next(iter(unit))))
        self.tap(held(move.card))
        if move.is_trail:
            self.tap("#spot")
        choice = f'[data-move="{move}"]'
        self.until(
            "!document.querySelector(argument[0]) || document.querySelector(argument[1])",
            [held(move.card), choice],
        )
        if self.attributes(choice, "data-move"):
            self.tap(choice)
            self.until("!document.querySelector(argument)", held(move.card))


def held(card):
    return f'#hand [data-card="{card}"]'


def lying(card):
    return f'.unit:has([data-card="{card}"])'
