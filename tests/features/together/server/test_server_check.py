import os

import pytest

from casino_desktop.features.together.relay.server_check import check_servers
from tests.features.together.relay import servers

pytestmark = pytest.mark.skipif(bool(servers.MISSING), reason=servers.WHY_SKIPPED)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A certificate, a mailbox behind it, and a relay."""
    certificate = servers.make_certificate(tmp_path_factory.mktemp("certificate"))
    mailbox, relay = servers.start_mailbox(certificate), servers.start_relay()
    yield str(certificate), f"wss://127.0.0.1:{mailbox.port}/v1", f"127.0.0.1:{relay.port}"
    mailbox.kill()
    relay.kill()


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
