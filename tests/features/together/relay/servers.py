"""The real mailbox and relay, on loopback."""

import datetime
import ipaddress
import re
import subprocess
import sys
import threading
from importlib.util import find_spec

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

_NEEDED = ("wormhole_mailbox_server", "wormhole_transit_relay", "OpenSSL")
MISSING = [module for module in _NEEDED if find_spec(module) is None]
WHY_SKIPPED = f"needs the magic-wormhole servers, and {', '.join(MISSING)} is not installed"
_TWIST = "from twisted.application.twist._twist import Twist; Twist.main()"


class Twisted:
    """One server's process. It starts at once, and `port` waits until it listens."""

    def __init__(self, plugin, *options, endpoint="tcp", port=0, folder=None, flag="--port"):
        self._command = plugin, options, endpoint, folder, flag
        self.start(port)

    def start(self, port):
        plugin, options, endpoint, folder, flag = self._command
        kind, _, details = endpoint.partition(":")
        listen = ":".join(filter(None, [kind, str(port), "interface=127.0.0.1", details]))
        command = [sys.executable, "-u", "-c", _TWIST, "--log-format=text", plugin, f"{flag}={listen}"]
        self._port = None
        self._process = subprocess.Popen(
            [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, cwd=folder
        )

    @property
    def port(self):
        said = ""
        while self._port is None:
            line = self._process.stdout.readline()
            assert line, f"the server ended: {said}"
            said += line
            ports = re.findall(r"starting on (\d+)", said)
            if len(ports) == (1 if self._command[-1] == "--port" else 2):  # a WebSocket's comes second
                self.tcp_port, self._port = int(ports[0]), int(ports[-1])
                threading.Thread(target=_drain, args=[self._process.stdout], daemon=True).start()
        return self._port

    def kill(self):
        self._process.kill()
        self._process.wait()


def _drain(output):
    with output:
        output.read()


def start_relay():
    return Twisted("transitrelay")


def start_websocket_relay(certificate):
    options = "--port=tcp:0:interface=127.0.0.1", "--websocket-url=ws://127.0.0.1/"
    return Twisted("transitrelay", *options, flag="--websocket", **_behind(certificate))


def start_mailbox(certificate=None, *options):
    """With a certificate it is behind TLS."""
    tls = _behind(certificate) if certificate else {}
    return Twisted("wormhole-mailbox", "--channel-db=:memory:", *options, **tls)


def _behind(certificate):
    endpoint = f"ssl:privateKey={certificate.with_suffix('.key').name}:certKey={certificate.name}"
    return {"endpoint": endpoint, "folder": certificate.parent}


def make_certificate(folder, name="mailbox", address="127.0.0.1"):
    """Self-signed, with its key beside it. Naming the file in SSL_CERT_FILE makes it trusted."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    day = datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - day)
        .not_valid_after(now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(address))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, folder / f"{name}.pem"
    path.write_bytes(certificate.public_bytes(pem))
    path.with_suffix(".key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return path
