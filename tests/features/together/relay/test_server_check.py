import os

import pytest

from casino_desktop.features.together.network.server_check import check_servers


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
    assert (works, said[1]) == (False, f"The relay {closed} cannot be used: it does not answer.")


def test_a_mistyped_address_is_named(own):
    refusal = "The mailbox 127.0.0.1 cannot be used: that is not such a server's address."
    assert check("127.0.0.1", own[2]) == (False, [refusal])
