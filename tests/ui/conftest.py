import pytest

from casino_desktop.control.services import Services
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.ui.app.language import use_language
from casino_desktop.ui.app.window import Window
from tests.ui.driver import Driver, flush
from tests.ui.hurried import HurriedClock, think_inline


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


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def whole_pack():
    hands = Cards.parse("4S 9H"), Cards.parse("KC KD")
    return f"hands={hands[0]}/{hands[1]}; table={Cards.of(DECK) - hands[0] - hands[1]}"
