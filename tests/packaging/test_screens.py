import socket
import sys
from contextlib import suppress

from screens import running

# As run.py starts the game.
LAUNCHER = """
import os, subprocess, sys
command = [sys.executable, *sys.argv[1:]]
subprocess.run(command) if os.name == "nt" else os.execv(sys.executable, command)
"""
GAME = "import socket, sys; socket.create_connection(('127.0.0.1', int(sys.argv[1]))).recv(1)"


def test_a_program_ends_with_the_launcher_that_started_it():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        with running([sys.executable, "-c", LAUNCHER, "-c", GAME, str(listener.getsockname()[1])]):
            line, _ = listener.accept()
    with line, suppress(ConnectionResetError):
        line.settimeout(20)
        assert line.recv(1) == b""
