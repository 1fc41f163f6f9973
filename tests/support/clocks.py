"""A clock that moves only when a test winds it, so that no test sleeps."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from queue import SimpleQueue

START = datetime(2030, 5, 17, 12, tzinfo=UTC)


@dataclass(eq=False)
class Alarm:
    due: datetime
    action: object
    alarms: list

    def cancel(self):
        if self in self.alarms:
            self.alarms.remove(self)


class ManualClock:
    def __init__(self, time=START):
        self.time = time
        self.alarms = []
        self._posted = SimpleQueue()

    def now(self):
        return self.time

    def call_later(self, seconds, action):
        self.alarms.append(Alarm(self.time + timedelta(seconds=seconds), action, self.alarms))
        return self.alarms[-1]

    def call_soon_threadsafe(self, action):
        self._posted.put(action)

    def advance(self, seconds):
        end = self.time + timedelta(seconds=seconds)
        while due := [alarm for alarm in self.alarms if alarm.due <= end]:
            alarm = min(due, key=lambda alarm: alarm.due)
            alarm.cancel()
            self.time = max(self.time, alarm.due)
            alarm.action()
        self.time = end

    def run_until(self, done):
        """Runs what other threads hand over. The limit is there only so that a failing test ends."""
        while not done():
            self._posted.get(timeout=60)()
