"""What a move costs the window early and late in a game, with the move list open.

python -m benchmarks.long_game
"""

import os
import statistics
import time

from benchmarks.app_window import opened
from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from tests.support.driver import flush
from tests.support.kills import ENDLESS


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    bot = players.create("beginner")
    with opened(1280, 860, hurried=True) as (player, _):
        player.command("moves")
        for number in (1, 76, 300):
            game = Game.new(ENDLESS, seed=1, seats=[Seat(), Seat.of("beginner")])
            while game.move_count <= 48 * (number - 1):
                game.play(bot.choose(game.position.view(game.position.turn)))
            player.play(game)
            player.client.set_paused(True)
            times = []
            for _ in range(40):
                move = bot.choose(game.position.view(game.position.turn))
                flush()
                start = time.perf_counter()
                player.play_for_the_computer(str(move))
                flush()
                times.append((time.perf_counter() - start) * 1000)
            print(f"round {number:3}: median {statistics.median(times):.1f} ms a move")


if __name__ == "__main__":
    main()
