import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLabel, QWidget

from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.services import Services
from casino_desktop.household.settings import Settings
from casino_desktop.kit.theme import apply_theme
from casino_desktop.shell.language import use_language
from casino_desktop.shell.window import Window
from tests.support.driver import Driver, flush
from tests.support.hurried import HurriedClock, think_inline


@pytest.fixture
def launch(qapp, qtbot, monkeypatch):
    """Starts a copy of the app whose computers answer at once, with no animations and no sound."""
    think_inline(monkeypatch.setattr)
    windows = []

    def start(language="en"):
        services = Services(HurriedClock())
        services.preferences.update(speed="off", muted=True, language=language)
        use_language(language)
        window = Window(services)
        window.resize(800, 600)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        window.report_start()
        return Driver(window)

    yield start
    for window in windows:
        window.navigator.close()
        window.services.close()
        window.deleteLater()
    flush()
    use_language("en")
    apply_theme(qapp, Settings())


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def whole_pack():
    hands = Cards.parse("4S 9H"), Cards.parse("KC KD")
    return f"hands={hands[0]}/{hands[1]}; table={Cards.of(DECK) - hands[0] - hands[1]}"


@pytest.fixture
def preferences(qapp, store):
    return Preferences(store)


@pytest.fixture
def window(qapp):
    """The dialogs' parent, under the theme."""
    apply_theme(qapp, Settings())
    widget = QWidget()
    yield widget
    widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def opened(qtbot):
    def open_dialog(dialog):
        with qtbot.waitActive(dialog):
            dialog.open()
        return dialog

    return open_dialog


@pytest.fixture
def text_of():
    return lambda dialog: "\n".join(
        each.text() for each in dialog.findChildren(QLabel) if not each.isHidden()
    )
