"""A window whose computers think in its own process, and move without their pause."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from casino_desktop.features.album.controllers import collector
from casino_desktop.features.play.controllers import games
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.worker import Report, run_job
from casino_desktop.shell.qt_clock import DelayedCall
from tests.support.clocks import ManualClock

_PAUSE_WITHOUT_ANIMATION = 0.25


class HurriedClock(ManualClock):
    """That pause takes one turn of the event loop. Anything longer waits until the clock is wound."""

    def __init__(self):
        super().__init__()
        self.timers = QObject()

    def call_later(self, seconds, action):
        if seconds <= _PAUSE_WITHOUT_ANIMATION:
            return DelayedCall(0, action, self.timers)
        return super().call_later(seconds, action)

    def call_soon_threadsafe(self, action):
        action()


class InlineWorker:
    def __init__(self, heard):
        self._heard, self._alive = heard, True

    def send(self, call):
        QTimer.singleShot(0, lambda: self._work(call))

    def kill(self):
        self._alive = False

    def _work(self, call):
        for report, content in run_job(*call) if self._alive else ():
            assert report is not Report.FAILED, content
            self._heard(report, content)


def think_inline(patch=setattr):
    for module in games, collector:
        patch(module, "Thinker", partial(Thinker, start_worker=InlineWorker))
    patch(games, "judge_as_played", lambda *_: None)  # it would take seconds after every round
