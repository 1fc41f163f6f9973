"""Starts a built or installed game, and waits for the computer's move to reach the autosave.
Then it seats a guest, and has the game check a certificate. It needs the dev extra.

python packaging/smoke.py dist/casino-desktop/casino-desktop
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from hands import Hands, OnWindows, OnX11
from screens import no_screen, running, wait_for, weston, xvfb
from smoke_together import check_certificates, seat_a_guest
from windows_desktop import qt_window

# The nine has one sensible move, and then the computer has to trail.
POSITION = "hands=9H/KD; table=4C 5D 7S; stock=2C 3C 6H 8H JS QS 2D 3D"
COMPUTER_TO_MOVE = """Casino Desktop saved game
format: 1
id: 0123456789abcdef0123456789abcdef
seed: 1
seat: person
seat: expert
start: hands=9H 2C/3C KD
start: table=4C 5D 7S
round: 1
move: 9Hx4C,5D
end
"""
HAND_CARD = (0.44, 0.88)
SCREENS: dict[str, Callable[[], AbstractContextManager[dict[str, str]]]] = {
    "xvfb": xvfb,
    "weston": weston,
    "windows": lambda: nullcontext(dict(os.environ)),
    "desktop": lambda: nullcontext(dict(os.environ)),
}


def moves(home: Path) -> list[str]:
    try:
        return re.findall(r"^move: (\S+)", (home / "autosave.casino").read_text("utf-8"), re.MULTILINE)
    except OSError:
        return []


def check_without_screen(command: list[str], saved: Path, build: str) -> None:
    environment = no_screen() | {"CASINO_DESKTOP_HOME": str(saved.parent)}
    for arguments, expected in ((["--version"], build), (["--print", str(saved)], "table=7S")):
        done = subprocess.run([*command, *arguments], env=environment, stdout=subprocess.PIPE, text=True)
        if done.returncode or expected not in done.stdout:
            raise RuntimeError(f"{arguments[0]} gave status {done.returncode} and {done.stdout!r}.")


def loaded_libraries(game: "subprocess.Popen[bytes]") -> str:
    if sys.platform == "win32":  # There the window may be a child's.
        return " ".join(window.libraries() if (window := qt_window("Casino")) else [])
    return Path(f"/proc/{game.pid}/maps").read_text()


def play_by_pointer(command: list[str], environment: dict[str, str], home: Path, hands: Hands) -> None:
    def double_click() -> list[str]:
        # Repeated until it lands, since the card may still be on its way from the pack.
        hands.double_click("Casino", HAND_CARD)
        return moves(home)

    with running([*command, "--position", POSITION], environment) as game:
        if (played := wait_for("the double-click's move", double_click, game)[0]) != "9Hx4C,5D":
            raise RuntimeError(f"The double-click played {played}.")
        wait_for("the computer's move", lambda: moves(home)[1:], game)
        # The game plays on in silence without it, so nothing else would tell.
        wait_for("the sound library", lambda: "_cffi_backend" in loaded_libraries(game), game)
        if "_asyncio." in loaded_libraries(game):
            raise RuntimeError("A game for this screen alone loaded asyncio.")


def hands_for(screen: str, environment: dict[str, str]) -> Hands | None:
    if screen == "xvfb":
        return OnX11(environment)
    return OnWindows() if screen == "windows" else None


def smoke(command: list[str], screen: str, build: str) -> list[str]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, SCREENS[screen]() as environment:
        home, saved = Path(folder, "home"), Path(folder, "saved.casino")
        saved.write_text(COMPUTER_TO_MOVE, "utf-8")
        check_without_screen(command, saved, build)
        environment["CASINO_DESKTOP_HOME"] = str(home)
        if hands := hands_for(screen, environment):
            play_by_pointer(command, environment, home, hands)
        else:
            with running([*command, str(saved)], environment) as game:
                wait_for("the computer's move", lambda: moves(home)[1:], game)
        seat_a_guest(command, environment, Path(folder), hands)
        check_certificates(command, no_screen() | {"CASINO_DESKTOP_HOME": str(home)}, Path(folder))
        for log in Path(folder).rglob("*.log"):
            if "Traceback" in (text := log.read_text("utf-8")):
                raise RuntimeError(f"The game logged an error:\n{text}")
        return moves(home)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--screen",
        choices=SCREENS,
        default="xvfb" if sys.platform == "linux" else "desktop",
        help="on xvfb and windows the first move is made by pointer; otherwise it comes from a saved game",
    )
    parser.add_argument("--plain", action="store_true", help="expect an engine that is not compiled")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    try:
        made = smoke(options.command, options.screen, "(plain Python)" if options.plain else "(compiled)")
    except (OSError, RuntimeError) as error:
        sys.exit(f"The smoke test failed. {error}")
    print(f"Played on {options.screen}: {' '.join(made)}. Seated a guest, and checked a certificate.")
