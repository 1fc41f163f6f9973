"""Starting and ending the real program, and screens for it on Linux that nobody watches."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

PATIENCE_SECONDS = 60
Found = TypeVar("Found")


def wait_for(
    what: str, look: Callable[[], Found | None], process: "subprocess.Popen[bytes] | None" = None
) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if process and process.poll() is not None:
            raise RuntimeError(f"The program ended with status {process.returncode} before {what}.")
        if time.monotonic() > deadline:
            raise RuntimeError(f"Waited {PATIENCE_SECONDS} seconds for {what}.")
        time.sleep(0.1)
    return found


@contextmanager
def running(
    command: Sequence[str], environment: Mapping[str, str] | None = None, output: int | None = None
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process:
        try:
            yield process
        finally:
            if sys.platform == "win32" and process.poll() is None:  # There a launcher's game is its child.
                subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True)
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


def no_screen() -> dict[str, str]:
    """Returns this process's environment, less all that leads to the user's own screen."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    return {name: value for name, value in os.environ.items() if name not in hidden}


@contextmanager
def xvfb(*options: str) -> Iterator[dict[str, str]]:
    """Starts an X server, and yields the environment for a program that is to use it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1200x24", *options]
    with running(command, output=subprocess.PIPE) as server:
        lines = (line.strip() for line in server.stdout or ())
        number = next(filter(bytes.isdigit, lines), None)
        if number is None:
            raise RuntimeError("Xvfb did not start.")
        yield no_screen() | {"DISPLAY": f":{number.decode()}"}


@contextmanager
def weston() -> Iterator[dict[str, str]]:
    """Starts a Wayland compositor, and yields an environment that leads to it and to no X server."""
    with tempfile.TemporaryDirectory() as folder:
        environment = no_screen() | {"XDG_RUNTIME_DIR": folder}
        command = ["weston", "--backend=headless-backend.so", "--no-config", "--socket=casino"]
        with running(command, environment, subprocess.DEVNULL) as compositor:
            wait_for("a Wayland socket", Path(folder, "casino").exists, compositor)
            yield environment | {"WAYLAND_DISPLAY": "casino"}
