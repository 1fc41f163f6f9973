"""The window's network, in its real process."""

import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from casino_desktop.features.together.network import network_process
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.network.network_process import NetworkProcess
from tests.features.together.server.serving import PATIENCE, ROOT

LOOPBACK = {"address": "127.0.0.1", "ports": [0]}


@pytest.fixture
def process(clock):
    process = NetworkProcess(clock)
    yield process
    process.close()


def test_a_process_that_is_killed_is_replaced_on_the_same_port_and_old_links_reach_nobody(
    process, clock, bot
):
    statuses, links, closed = [], [], []
    process.network.start("listen", LOOPBACK, statuses.append, links.append)
    clock.run_until(lambda: statuses)
    address = TableLink("127.0.0.1", statuses[0]["port"])
    bot(address)
    clock.run_until(lambda: links)
    links[0].on_closed = lambda: closed.append(True)
    process._process.kill()
    clock.run_until(lambda: clock.alarms)
    clock.advance(1)
    clock.run_until(lambda: len(statuses) == 2)
    assert closed and statuses[1] == statuses[0]
    guest = bot(address)
    clock.run_until(lambda: len(links) == 2)
    links[0].send({"type": "hint", "for": "the first"})
    links[1].send({"type": "hint", "for": "the second"})
    process.close()
    assert guest.until("hint")["for"] == "the second"


def test_a_process_that_cannot_be_started_is_tried_again(process, clock, monkeypatch):
    statuses = []
    with monkeypatch.context() as patch:
        patch.setattr(network_process, "spawn", lambda run: os.close(-1))
        process.network.start("listen", LOOPBACK, statuses.append)
    clock.advance(1)
    clock.run_until(lambda: statuses)
    assert statuses[0]["status"] == "listening"


def test_a_guest_is_not_led_on_to_another_address(process, clock):
    asked, statuses = [], []

    class Redirecting(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            asked.append(self.path)
            self.send_response(302)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", "0")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Redirecting) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        process.network.start("dial", {"address": f"127.0.0.1:{server.server_port}"}, statuses.append)
        clock.run_until(lambda: statuses)
        process.close()
        server.shutdown()
    assert set(asked) == {"/table"}


def test_it_ends_with_a_parent_that_is_killed():
    code = f"""
import sys
from casino_desktop.features.together.network.network_process import NetworkProcess
from tests.support.clocks import ManualClock
clock, statuses = ManualClock(), []
process = NetworkProcess(clock)
process.network.start("listen", {LOOPBACK}, statuses.append)
clock.run_until(lambda: statuses)
print(statuses[0]["port"], flush=True)
clock.run_until(lambda: False)
"""
    parent = subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=ROOT)
    port = int(parent.stdout.readline())
    parent.kill()
    parent.communicate(timeout=PATIENCE)  # its children hold the pipe for as long as they live
    socket.create_server(("127.0.0.1", port)).close()
