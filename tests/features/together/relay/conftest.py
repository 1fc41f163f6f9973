from types import SimpleNamespace

import pytest

from tests.features.together.relay import servers


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """The servers start side by side, once."""
    if servers.MISSING:
        pytest.skip(servers.WHY_SKIPPED)
    certificate = servers.make_certificate(tmp_path_factory.mktemp("tls"))
    each = {
        "relay": servers.start_relay(),
        "wss_relay": servers.start_websocket_relay(certificate),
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
def wss_relay(running, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(running.certificate))
    return f"wss://127.0.0.1:{running.wss_relay.port}/"
