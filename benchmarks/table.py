"""Pick-up, drag frames and idle CPU, in the real window: `python -m benchmarks.table`.

Each time runs from the mouse event to the end of the paint that it causes. It needs a 3840 by 2160
screen, such as `xvfb-run -s "-screen 0 3840x2160x24"`.
"""

import random
import statistics
import time

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.app_window import opened
from casino_desktop.engine import Game
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.players.bot import choose
from tests.support.driver import Driver, Key

ORDINARY = "hands=3C 9H TS QD/2C 8S KC KH; table=AC 2H 4C 5D 7S 9C QS [8@1 3S 5S]"


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def timed_move(player: Driver, to: QPoint) -> float:
    start = time.perf_counter()
    player.carry(to)
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def crowded(rules: str, hand: str, size: int, chance: random.Random) -> str:
    rest = list(Cards.of(DECK) - Cards.parse(f"{hand} KC"))
    return f"rules={rules}; hands={hand}/KC; table={Cards.of(chance.sample(rest, min(size, len(rest))))}"


def pick_ups(player: Driver, positions: list[str]) -> list[float]:
    times = []
    for position in positions:
        player.sit(position)
        wait(400)
        for card in list(player.scene.hand):
            player.send(QEvent.Type.MouseButtonPress, player.point(card))
            times.append(timed_move(player, player.point(card) - QPoint(0, 20)))
            assert player.page.table.held == card
            player.key(Key.Key_Escape)
            player.let_go()
    return times


def drag_frames(player: Driver) -> list[float]:
    """Sweeps a card to and fro over every target of the ordinary table, at 60 frames a second."""
    wait(400)
    area = player.scene.plan.table.toRect()
    player.hold("9H", area.center())
    times = []
    for row in 0.3, 0.7, 0.3, 0.7:
        for x in range(area.left(), area.right(), 24):
            wait(12)
            times.append(timed_move(player, QPoint(x, area.top() + round(area.height() * row))))
    player.key(Key.Key_Escape)
    player.let_go()
    return times


def keep_thinking(player: Driver) -> None:
    view = Game.new(seed=1).position.view(0)
    player.coach.ask(choose, "expert", view, done=lambda _: keep_thinking(player))


def report(what: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(f"{what:48} median {statistics.median(times):5.1f}  99% {high:5.1f}  worst {max(times):5.1f} ms")


def main() -> None:
    chance = random.Random(1)
    hands = [("classic", "2C 9H TS"), ("royal", "AC 2C KH"), ("norwegian", "AC 2S TD")]
    full = [crowded(rules, hand, size, chance) for rules, hand in hands for size in (24, 36, 52)]
    for size in (1280, 860), (3840, 2160):
        with opened(*size) as (player, _):
            name = f"{player.window.width()}x{player.window.height()}"
            report(f"{name} pick-up, ordinary table", pick_ups(player, [ORDINARY] * 3))
            report(f"{name} pick-up, 24 to 48 cards", pick_ups(player, full))
            player.sit(ORDINARY)
            report(f"{name} drag frame", drag_frames(player))
            player.sit(ORDINARY)
            keep_thinking(player)
            wait(1500)
            report(f"{name} drag frame while expert thinks", drag_frames(player))
            player.coach.close()
            wait(1000)
            start = time.process_time()
            wait(5000)
            print(f"{name} CPU in 5 idle seconds: {(time.process_time() - start) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
