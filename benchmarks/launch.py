"""Times launch to a usable start screen, against a bare PySide6 window. Needs Linux and Xvfb.

The clock runs from starting the process until an empty screen shows cards, so the app needs no hook.
"""

import argparse
import mmap
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "packaging")]

from screens import PATIENCE_SECONDS, running, xvfb  # noqa: E402

TARGET = 2.0
BARE = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Casino")
window.resize(1200, 800)
window.show()
app.exec()
"""
NOT_PALE = bytes([*range(0xD0), 0xFF])
BUNDLE = ROOT / "dist" / "casino-desktop" / "casino-desktop"


def programs() -> dict[str, list[str]]:
    games = {"source": [sys.executable, "-m", "casino_desktop"]}
    if (ROOT / ".run").exists():
        games["run.py"] = [sys.executable, str(ROOT / "run.py")]
        subprocess.run([*games["run.py"], "--version"], check=True)  # Any set-up comes before the clock.
    if BUNDLE.exists():
        games["bundle"] = [str(BUNDLE)]
    return {"bare window": [sys.executable, "-c", BARE], **games}


def middle_rows(screen: mmap.mmap) -> bytes:
    return screen[len(screen) // 2 : len(screen) // 2 + 16_384]


def shows_paper(screen: mmap.mmap) -> bool:
    """Cards are pale, as is the bare window. The cloth is not."""
    return len(screen[::997].translate(None, NOT_PALE)) > 60


def seconds_to_paint(
    command: list[str], environment: dict[str, str], screen: mmap.mmap, stored: Path | None
) -> float:
    while any(middle_rows(screen)):  # The last window is still there.
        time.sleep(0.01)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        if stored:
            shutil.copytree(stored, home, dirs_exist_ok=True)
        start = time.perf_counter()
        with running(
            command, environment | {"CASINO_DESKTOP_HOME": home, "PYTHONPATH": str(ROOT)}
        ) as process:
            while not shows_paper(screen):
                if process.poll() is not None or time.perf_counter() - start > PATIENCE_SECONDS:
                    sys.exit(f"No window came from {command}.")
                time.sleep(0.002)
            return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="launches of each program")
    parser.add_argument("--home", type=Path, help="a data folder to start from, in place of an empty one")
    options = parser.parse_args()
    runs = options.runs
    commands = programs()
    times: dict[str, list[float]] = {name: [] for name in commands}
    with (
        tempfile.TemporaryDirectory() as folder,
        xvfb("-fbdir", folder, "-nocursor", "-br") as environment,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment["PYTHONPYCACHEPREFIX"] = folder
        # In turns, so that other load falls on all alike. The first turn only fills caches.
        for _ in range(runs + 1):
            for name, command in commands.items():
                times[name].append(seconds_to_paint(command, environment, screen, options.home))
    print(f"{runs} launches each. The target is {TARGET:.0f} times the bare window.")
    medians = {name: statistics.median(seconds[1:]) for name, seconds in times.items()}
    for name, median in medians.items():
        print(f"{name:14}{median * 1000:7.0f} ms, {median / medians['bare window']:.2f} times")


if __name__ == "__main__":
    main()
