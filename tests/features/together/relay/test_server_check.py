import os

import pytest

from casino_desktop.features.together.network.server_check import check_servers
from tests.features.together.relay import servers


@pytest.fixture
def own(running):
    """A certificate, a mailbox behind it, and a relay."""
    mailbox, relay = running.tls_mailbox.port, running.relay.port
    return str(running.certificate), f"wss://127.0.0.1:{mailbox}/v1", f"127.0.0.1:{relay}"


def check(mailbox, relay):
    said = []
    return check_servers(mailbox, relay, said.append), said


def test_servers_that_work_are_said_to(own, monkeypatch):
    certificate, mailbox, relay = own
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    assert check(mailbox, relay) == (True, [f"The mailbox {mailbox} works.", f"The relay {relay} works."])


def test_a_certificate_that_is_not_trusted_is_named(own):
    _, mailbox, relay = own
    refusal = f"The mailbox {mailbox} cannot be used: its certificate is not trusted."
    assert check(mailbox, relay) == (False, [refusal])


def test_a_relay_that_is_down_is_named(own, monkeypatch):
    certificate, mailbox, _ = own
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    closed = os.environ["CASINO_DESKTOP_RELAY"]
    works, said = check(mailbox, closed)
    port = closed.partition(":")[2]
    assert (works, said[1]) == (
        False,
        f"The relay {closed} cannot be used: it does not answer on port {port}.",
    )


def test_a_mistyped_address_is_named(own):
    refusal = "The mailbox 127.0.0.1 cannot be used: that is not such a server's address."
    assert check("127.0.0.1", own[2]) == (False, [refusal])


def test_a_relay_behind_a_websocket_works(own, wss_relay):
    assert check(own[1], wss_relay)[1][1] == f"The relay {wss_relay} works."


def test_a_mailbox_that_has_shut_down_is_quoted(own):
    server = servers.start_mailbox(None, "--signal-error=Closed for good.", "--motd=Thank you.")
    try:
        mailbox = f"ws://127.0.0.1:{server.port}/v1"
        said = [f'The mailbox {mailbox} says: "Closed for good. Thank you."']
        assert check(mailbox, own[2]) == (
            False,
            [*said, f"The mailbox {mailbox} cannot be used: it refuses."],
        )
    finally:
        server.kill()
