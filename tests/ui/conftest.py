import pytest

from casino_desktop.control import game_client as match
from casino_desktop.control import services
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.ui.app.language import use_language
from casino_desktop.ui.app.window import Window
from casino_desktop.ui.kit.theme import apply_theme
from tests.ui.driver import Driver, InlineThinker, flush


@pytest.fixture
def launch(qapp, qtbot, monkeypatch):
    """Starts a copy of the app whose computers answer at once, with no animations and no sound."""
    monkeypatch.setattr(services, "Thinker", InlineThinker)
    monkeypatch.setattr(match, "_SHORTEST_PAUSE_MS", 0)
    use_language("en")
    windows = []

    def start():
        shared = services.Services()
        shared.preferences.update(speed="off", muted=True, language="en")
        apply_theme(qapp, shared.preferences.now)
        window = Window(shared)
        shared.setParent(window)
        window.resize(800, 600)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        return Driver(window)

    yield start
    for window in windows:
        window.services.close()
        window.page.set_active(False)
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
