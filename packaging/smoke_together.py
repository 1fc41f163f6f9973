"""The smoke test's part on the network, all on loopback: a guest, and the real mailbox and relay."""

import json
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from hands import Hands
from project import ROOT
from screens import PATIENCE_SECONDS, no_screen, running, wait_for

sys.path.append(str(ROOT))

from tests.features.together.relay import servers


class Guest:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    def send(self, kind: str, **fields: object) -> None:
        self._connection.send(json.dumps({"type": kind, **fields}))

    def until(self, kind: str, **wanted: object) -> dict[str, Any]:
        while True:
            message: dict[str, Any] = json.loads(self._connection.recv(PATIENCE_SECONDS))
            if message["type"] == "refused":
                raise RuntimeError(f"The table refused the guest: {message['text']}")
            if message["type"] == kind and wanted.items() <= message.items():
                return message


@contextmanager
def guest_at(address: str) -> Iterator[Guest]:
    try:
        with connect(f"ws://{address}/table", proxy=None, open_timeout=PATIENCE_SECONDS) as connection:
            yield Guest(connection)
    except WebSocketException as error:
        raise RuntimeError(f"The guest's connection failed: {error}") from None


def fetch(address: str, path: str) -> bytes:
    with closing(HTTPConnection(address, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        if response.status != 200:
            raise RuntimeError(f"The page's {path} gave status {response.status}.")
        return response.read()


def fetch_page(address: str) -> None:
    files = re.findall(r'(?:src|href)="\.?/?([^":#]+)"', fetch(address, "/").decode())
    if not files:
        raise RuntimeError("The page names no script or style.")
    for name in (*files, "words-en.json", "words-nb.json"):
        fetch(address, f"/{name}")


def is_listening(link: SplitResult) -> bool:
    try:
        with socket.create_connection((link.hostname, link.port or 0), PATIENCE_SECONDS):
            return True
    except ConnectionError:
        return False


def play_a_turn(link: SplitResult, **credentials: str) -> str:
    """Has a guest fetch the page, sit down, trail a card and get an answer. Returns the token."""
    fetch_page(link.netloc)
    with guest_at(link.netloc) as guest:
        guest.send("join", protocol=1, name="Åse", **credentials)
        welcome = guest.until("welcome")
        seat = welcome["seat"]
        state = guest.until("state", phase="play", turn=seat)
        guest.send("move", revision=state["revision"], move=state["hand"][0])
        guest.until("state", turn=1 - seat)
        guest.until("state", turn=seat)
        return str(welcome["token"])


def seat_a_guest(command: list[str], environment: dict[str, str], folder: Path, hands: Hands | None) -> None:
    """Seats a guest at `--serve`, and then, where a key can be pressed, at that game in the window."""
    home, printed = folder / "served", folder / "printed.txt"
    own = {"CASINO_DESKTOP_HOME": str(home), "CASINO_DESKTOP_LISTEN": "127.0.0.1"}
    serve = [*command, "--serve", "--seats", "guest,expert", "--seed", "1", "--listen", "127.0.0.1:0"]
    with printed.open("wb") as file, running(serve, no_screen() | own, file.fileno()) as host:
        found = wait_for("the link", lambda: re.search(r"^(http://\S+)\s", printed.read_text(), re.M), host)
        link = urlsplit(found[1])
        token = play_a_turn(link, key=link.fragment)
    # A thinker that failed would be told of here, and a simpler move made for it.
    if re.search(r"Traceback|^casino-desktop:", said := printed.read_text(), re.M):
        raise RuntimeError(f"--serve complained:\n{said}")
    if not hands:
        return
    saved = shutil.copy(home / "autosave.casino", folder / "served.casino")
    with running([*command, str(saved)], environment | own) as window:

        def agree() -> bool:
            """Answers the question that the window asks before it listens."""
            hands.press_return("Play together")
            return bool(is_listening(link))

        wait_for("the window to listen", agree, window)
        play_a_turn(link, token=token)


def check_certificates(command: list[str], environment: dict[str, str], folder: Path) -> None:
    """Checks that the game refuses the mailbox's certificate, and connects once told to trust it."""
    if servers.MISSING:
        raise RuntimeError(f"It {servers.WHY_SKIPPED}.")
    certificate = servers.make_certificate(folder)
    mailbox, relay = servers.start_mailbox(certificate), servers.start_relay()
    try:
        line = [*command, "--check-servers", f"wss://127.0.0.1:{mailbox.port}/v1", f"127.0.0.1:{relay.port}"]
        for trust, status, words in (
            ({}, 1, "its certificate is not trusted"),
            ({"SSL_CERT_FILE": str(certificate)}, 0, f"relay {line[-1]} works"),
        ):
            done = subprocess.run(line, env=environment | trust, stdout=subprocess.PIPE, text=True)
            if done.returncode != status or words not in done.stdout:
                raise RuntimeError(f"--check-servers gave status {done.returncode} and {done.stdout!r}.")
    finally:
        mailbox.kill()
        relay.kill()
