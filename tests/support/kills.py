"""Kills the app at random moments of play. Run as a module, it is the app that gets killed."""

import os
import subprocess
import sys
import threading

from tests.support.continuing import game_to_continue
from tests.support.paths import ROOT

ENDLESS = "classic target:500 most-cards:1 most-spades:0 ace:0 big-casino:0 little-casino:0"
KILL = 9


def kill_and_resume(home, count, chance):
    """Returns how many moves each kill cost, judged by what the next start resumes."""
    environment = os.environ | {"CASINO_DESKTOP_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    lost, made = [], None
    for _ in range(count + 1):
        command = [sys.executable, "-m", "tests.support.kills", str(chance.uniform(0, 0.25))]
        root = ROOT
        app = subprocess.run(
            command, env=environment, cwd=root, stdout=subprocess.PIPE, text=True, timeout=120
        )
        resumed, *played = map(int, app.stdout.split())
        assert played and abs(app.returncode) == KILL
        if made is not None:
            lost.append(made - resumed)
        made = played[-1]
    assert set(lost) <= {0, 1}, lost
    assert not list(home.rglob("*damaged*"))
    return lost


def play_until_killed(seconds):
    """The kill comes this long after the first move."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from casino_desktop.engine import Game
    from casino_desktop.household.services import Services
    from casino_desktop.shell.window import Window
    from tests.support.driver import Driver
    from tests.support.hurried import HurriedClock, think_inline

    think_inline()
    app, services = QApplication([]), Services(HurriedClock())
    services.preferences.update(speed="off", muted=True)
    player = Driver(Window(services))
    player.window.show()
    game, play = game_to_continue(services), Game.play

    killer = threading.Timer(seconds, os.kill, (os.getpid(), KILL))

    def play_and_tell(game, move):
        play(game, move)
        os.write(1, b"%d\n" % game.move_count)  # before it is saved
        if killer.ident is None:
            killer.start()

    Game.play = play_and_tell
    os.write(1, b"%d\n" % (game.move_count if game else 0))
    if game:
        player.press("resume")
    else:
        player.start("casual", "beginner", rules=ENDLESS)
    running = player.client
    running.changed.connect(lambda: QTimer.singleShot(0, running.proceed))
    running.proceed()
    app.exec()


if __name__ == "__main__":
    play_until_killed(float(sys.argv[1]))
