"""Weighs the phone's page, and times its loading and a move's way to another phone, all encrypted.

Run as `python -m benchmarks.phone_page`. It needs Playwright and Chromium, and fails if a target is missed.
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from benchmarks.net_proxy import Proxy
from casino_desktop.engine import Game
from casino_desktop.features.together.network.addresses import TableLink
from tests.features.together.phone.phones import Phone, chromium, page_address
from tests.features.together.server.serving import Bot, Server

MOST_BYTES, MOST_LOADING_MS, MOST_DELAY_MS = 400_000, 1000, 25
LOADS, SLOWDOWN, SEED = 7, 4, 1

# Notes when the form and the hand first show, when a move is about to be encrypted, and the frame that
# follows each move's arrival.
STOPWATCH = """
    window.times = {sent: [], shown: []};
    const now = () => performance.timeOrigin + performance.now();
    const stringify = JSON.stringify;
    JSON.stringify = (value, ...rest) => {
        if (value?.type === "move") times.sent.push(now());
        return stringify(value, ...rest);
    };
    const first = (name) => requestAnimationFrame(() => (times[name] ??= performance.now()));
    let last;
    new MutationObserver(() => {
        const table = [...document.querySelectorAll("#table [data-card]")].map((card) => card.dataset.card);
        if (!times.form && document.querySelector("#join:not([hidden])")) first("form");
        if (!times.hand && document.querySelector(".held")) first("hand");
        if (last !== (last = table.sort().join())) requestAnimationFrame(() => times.shown.push(now()));
    }).observe(document, {childList: true, subtree: true, attributeFilter: ["hidden"]});
"""
PICTURES = """performance.getEntriesByType("resource").filter((one) => one.name.endsWith(".webp"))"""


@contextmanager
def table() -> Iterator[TableLink]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CASINO_DESKTOP_HOME"] = folder
        server = Server("--seats", "guest,guest", "--seed", SEED)
        try:
            yield server.link
        finally:
            server.kill()


def timed_phone(browser: Any, **options: bool) -> Phone:
    phone = Phone(browser, motion=True, **options)
    phone.page.add_init_script(STOPWATCH)
    return phone


def bytes_before_play(browser: Any) -> int:
    """All that crosses a first visit's connections, both ways, until it sits and waits for the deal."""
    with table() as link:
        proxy, phone = Proxy(link.port), timed_phone(browser, newcomer=True)
        phone.join(link._replace(port=proxy.port)).sees("#lobby")
        phone.until(f"{PICTURES}.length >= 2")
        phone.page.wait_for_load_state("networkidle")
        phone.context.close()
        return proxy.carried


def loading_times(browser: Any) -> dict[str, float]:
    """From asking for the page, with nothing cached, to the join form, and to a hand with its pictures."""

    def median(what: str) -> float:
        times = []
        for _ in range(LOADS):
            phone.devtools.send("Network.clearBrowserCache")
            phone.page.reload()
            phone.until(f"times.{what} && {PICTURES}.length >= 2")
            times.append(
                phone.page.evaluate(f"Math.max(times.{what}, ...{PICTURES}.map((a) => a.responseEnd))")
            )
        return statistics.median(times)

    with table() as link:
        phone = timed_phone(browser)
        phone.page.goto(page_address(link))
        phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        form = median("form")
        phone.page.fill("#name", "Åse")
        phone.tap("#enter")
        phone.sees("#lobby")
        other = Bot(link, encrypted=True)
        other.join("Ola")
        hand = median("hand")
        other.close()
        phone.context.close()
        return {"The join form": form, "A playable hand": hand}


def move_delays(browser: Any, round_trip_ms: int) -> list[float]:
    """For each move of a round: the milliseconds that it takes beyond the round trip."""
    game, chance, delays = Game.new(seed=SEED), random.Random(SEED), []
    with table() as link:
        if round_trip_ms:
            link = link._replace(port=Proxy(link.port, round_trip_ms / 2000).port)
        phones = [timed_phone(browser) for _ in range(2)]
        for phone, name in zip(phones, ("Åse", "Ola"), strict=True):
            phone.join(link, name).sees("#lobby, #play")
        while not game.rounds:
            position = game.position
            mover, watcher = phones[position.turn], phones[1 - position.turn]
            move = chance.choice(list(islice(position.legal_moves(), 40)))
            watcher.shows(position, 1 - position.turn)
            watcher.settle()
            watcher.page.evaluate("times.shown = []")
            mover.page.evaluate("times.sent = []")
            mover.play(move, position.table)
            watcher.until("times.shown.length")
            taken = watcher.page.evaluate("times.shown[0]") - mover.page.evaluate("times.sent[0]")
            delays.append(taken - round_trip_ms)
            game.play(move)
            mover.until("!document.querySelector('#air *')")
        for phone in phones:
            phone.context.close()
    return delays


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--round-trips", type=int, nargs="*", default=[0, 80], metavar="MS")
    round_trips = parser.parse_args().round_trips
    with chromium() as browser:
        size = bytes_before_play(browser)
        print(f"Transferred before play: {size / 1000:.0f} kB", flush=True)
        missed = size > MOST_BYTES
        for what, taken in loading_times(browser).items():
            print(f"{what}, slowed {SLOWDOWN} times: {taken:.0f} ms, the median of {LOADS} loads", flush=True)
            missed |= taken > MOST_LOADING_MS
        for round_trip in round_trips:
            delays = move_delays(browser, round_trip)
            slow = statistics.quantiles(delays, n=20, method="inclusive")[-1]
            figures = f"median {statistics.median(delays):.0f} ms, 95% {slow:.0f} ms"
            print(f"Round trip {round_trip} ms, {len(delays)} moves, beyond it: {figures}", flush=True)
            missed |= slow > MOST_DELAY_MS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
