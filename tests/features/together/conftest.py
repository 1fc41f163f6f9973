import pytest

from casino_desktop.household.settings import Settings
from casino_desktop.kit.theme import apply_theme
from casino_desktop.shell.language import use_language
from tests.features.together.relay.homes import Home
from tests.support.hurried import think_inline


@pytest.fixture
def homes(qapp, qtbot, tmp_path, monkeypatch):
    """Starts a copy of the app. A name that was used before gets that copy's files, as on another evening."""
    think_inline(monkeypatch.setattr)
    started = {}

    def start(name, language="en"):
        if name in started:
            started.pop(name).quit()
        use_language(language)
        started[name] = Home(tmp_path / f"home of {name}", name, language)
        return started[name]

    yield start
    for home in started.values():
        home.quit()
    use_language("en")
    apply_theme(qapp, Settings())
