"""The window follows the gesture scripts that the phone's page follows."""

import pytest
from PySide6.QtCore import QEvent, QPoint

from casino_desktop.engine import Move
from tests.support.driver import NO_BUTTON, Key, flush
from tests.table.gesture_scripts import SCRIPTS, SLIDE, Outcome, follow


class MousePlayer:
    def __init__(self, driver):
        self._driver, self._table, self._refusals = driver, driver.page.table, []
        self._table.refused.connect(self._refusals.append)

    def tap(self, target):
        self._driver.click(self._point(target))

    slow = tap  # the window does not time a press

    def double(self, target):
        self._driver.click(self._point(target), times=2)

    def slide(self, target):
        start = self._point(target)
        self._driver.send(QEvent.Type.MouseButtonPress, start)
        self._driver.send(QEvent.Type.MouseMove, end := start - QPoint(0, SLIDE))
        self._driver.send(QEvent.Type.MouseButtonRelease, end, NO_BUTTON)
        flush()

    def drag(self, card, target):
        self._driver.drag(card, self._point(card if target == "hand" else target))

    def hint(self, move):
        self._driver.felt.point_out(Move.parse(move), "Try this.")

    def choose(self, move):
        self._driver.press(f"choice-{move}")

    def cancel(self):
        self._driver.key(Key.Key_Escape)

    def outcome(self):
        driver, table = self._driver, self._table
        held = "" if table.held is None else str(table.held)
        is_refused = bool(self._refusals) and driver.scene.panels.prompt.tone == "alert"
        return Outcome(
            " ".join(driver.moves), " ".join(driver.choices), held, str(table.selection), is_refused
        )

    def _point(self, target):
        return self._driver.point(None if target == "cloth" else target)


@pytest.mark.parametrize(("position", "script", "outcome"), SCRIPTS)
def test_the_window_follows_the_script(player, position, script, outcome):
    player.sit(position)
    follow(script, mouse := MousePlayer(player))
    assert mouse.outcome() == outcome
