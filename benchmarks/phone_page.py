"""Weighs the phone's page, and times its loading and a move's way to another phone, on loopback.

Run as `python -m benchmarks.phone_page`. It needs Playwright and Chromium, and fails if a target is missed.
"""

import os
import random
import statistics
import sys
import tempfile
from itertools import islice

from casino_desktop.engine import Game
from casino_desktop.features.together.phone.page_files import PATHS, page_file
from tests.features.together.phone.phones import Phone, chromium
from tests.features.together.server.serving import Server

MOST_BYTES, MOST_LOADING_MS, MOST_DELAY_MS = 500_000, 1000, 50
LOADS, SEED = 7, 1

# Notes when the hand first shows, when a move leaves, and the frame that follows each move's arrival.
STOPWATCH = """
    window.times = {sent: [], shown: []};
    const now = () => performance.timeOrigin + performance.now();
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "move") times.sent.push(now());
        send.call(this, text);
    };
    let last;
    new MutationObserver(() => {
        const table = [...document.querySelectorAll("#table [data-card]")].map((card) => card.dataset.card);
        if (document.querySelector(".held")) times.hand ??= performance.now();
        if (last !== (last = table.sort().join())) requestAnimationFrame(() => times.shown.push(now()));
    }).observe(document, {childList: true, subtree: true});
"""
PLAYABLE = (
    """Math.max(times.hand, ...performance.getEntriesByType("resource").map((one) => one.responseEnd))"""
)


def loading_times(phone: Phone) -> list[float]:
    """From asking for the page, with nothing cached, to a hand with its pictures."""
    times = []
    for _ in range(LOADS):
        phone.devtools.send("Network.clearBrowserCache")
        phone.page.reload()
        phone.sees(".held")
        times.append(phone.page.evaluate(PLAYABLE))
    return times


def move_delays(phones: list[Phone]) -> list[float]:
    game, chance, delays = Game.new(seed=SEED), random.Random(SEED), []
    while not game.rounds:
        position = game.position
        mover, watcher = phones[position.turn], phones[1 - position.turn]
        move = chance.choice(list(islice(position.legal_moves(), 40)))
        watcher.page.evaluate("times.shown = []")
        mover.play(move, position.table)
        watcher.until("times.shown.length")
        delays.append(watcher.page.evaluate("times.shown[0]") - mover.page.evaluate("times.sent.at(-1)"))
        game.play(move)
        mover.until("!document.querySelector('#air *')")
    return delays


def main() -> int:
    size = sum(len(found[1]) for found in map(page_file, PATHS) if found)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["CASINO_DESKTOP_HOME"] = folder
        server = Server("--seats", "guest,guest", "--seed", SEED)
        try:
            phones = [Phone(browser, motion=True) for _ in range(2)]
            for phone, name in zip(phones, ("Åse", "Ola"), strict=True):
                phone.page.add_init_script(STOPWATCH)
                phone.join(server.link, name).sees("#lobby, #play")
            loading, delays = statistics.median(loading_times(phones[0])), move_delays(phones)
        finally:
            server.kill()
    slow = statistics.quantiles(delays, n=20)[-1]
    print(f"The page: {size / 1000:.0f} kB in {len(PATHS)} files")
    print(f"Playable after {loading:.0f} ms, the median of {LOADS} loads")
    print(f"{len(delays)} moves to the other: median {statistics.median(delays):.0f} ms, 95% {slow:.0f} ms")
    return int(size > MOST_BYTES or loading > MOST_LOADING_MS or slow > MOST_DELAY_MS)


if __name__ == "__main__":
    sys.exit(main())
