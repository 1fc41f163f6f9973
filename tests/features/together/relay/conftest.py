from types import SimpleNamespace

import pytest

from casino_desktop.household.settings import Settings
from casino_desktop.kit.theme import apply_theme
from casino_desktop.shell.language import use_language
from tests.features.together.relay import servers
from tests.features.together.relay.homes import Home
from tests.support.hurried import think_inline


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """The servers start side by side, once."""
    if servers.MISSING:
        pytest.skip(servers.WHY_SKIPPED)
    certificate = servers.make_certificate(tmp_path_factory.mktemp("tls"))
    each = {
        "relay": servers.start_relay(),
        "mailbox": servers.start_mailbox(),
        "tls_mailbox": servers.start_mailbox(certificate),
    }
    yield SimpleNamespace(certificate=certificate, **each)
    for server in each.values():
        server.kill()


@pytest.fixture
def mailbox(running, no_public_servers, monkeypatch):
    address = f"ws://127.0.0.1:{running.mailbox.port}/v1"
    monkeypatch.setenv("CASINO_DESKTOP_MAILBOX", address)
    return address


@pytest.fixture
def relay(running, no_public_servers, monkeypatch):
    address = f"127.0.0.1:{running.relay.port}"
    monkeypatch.setenv("CASINO_DESKTOP_RELAY", address)
    return address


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
