"""Several copies of the app in one test, each with a folder of its own."""

import os

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit

from casino_desktop.features.together.relay.pairings import Pairings
from casino_desktop.household.services import Services
from casino_desktop.kit.routes import Destination
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.shell.window import Window
from tests.support.driver import Driver, flush
from tests.support.hurried import HurriedClock


class _ClockAtHome(HurriedClock):
    """Points the environment at this copy's folder before each of its callbacks."""

    def __init__(self, enter):
        super().__init__()
        self._enter, self._qt = enter, QtClock()

    def call_later(self, seconds, action):
        return super().call_later(seconds, lambda: (self._enter(), action()))

    def call_soon_threadsafe(self, action):
        self._qt.call_soon_threadsafe(lambda: (self._enter(), action()))


class Home(Driver):
    def __init__(self, folder, name, language):
        self._folder = folder
        self.enter()
        self.services = services = Services(_ClockAtHome(self.enter))
        services.preferences.update(speed="off", muted=True, language=language)
        if name:
            services.people.rename(services.preferences.now.playing, name)
        self.pairings = Pairings(services.store)
        super().__init__(Window(services))
        self.window.resize(800, 600)
        self.window.show()

    def enter(self):
        os.environ["CASINO_DESKTOP_HOME"] = str(self._folder)

    @property
    def page(self):
        self.enter()
        return super().page

    @property
    def page_name(self):
        return type(self.page).__name__

    @property
    def words(self):
        return "\n".join(label.text() for label in self.page.findChildren(QLabel) if label.isVisible())

    def go_far(self):
        self.enter()
        self.window.navigator.home()
        self.window.navigator.follow(Destination.TOGETHER)
        self.page.far_wanted.emit()
        flush()
        self.enter()

    def press(self, text):
        super().press(text)
        self.enter()  # the other home may have had an event meanwhile, and a dialog's answer may come next

    def type(self, key, text):
        field = self.page.findChild(QLineEdit, key)
        field.selectAll()
        QTest.keyClicks(field, text)

    def quit(self):
        self.enter()
        self.window.navigator.close()
        self.services.close()
        self.window.deleteLater()
        flush()
