"""Installs the game on Windows and plays it. Then it upgrades it and uninstalls it, each while it runs.
It uses the real folders and the real pointer, so it is for a machine that nobody plays on.

python packaging/smoke_installer.py dist/casino-desktop-VERSION-setup.exe
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from project import NAME, TITLE, files_under
from screens import running, wait_for
from smoke import COMPUTER_TO_MOVE, moves, smoke
from windows_desktop import DESKTOP, Window, qt_window

assert sys.platform == "win32", "This runs on Windows."

import winreg  # noqa: E402

LOCAL = Path(os.environ["LOCALAPPDATA"])
INSTALLED = LOCAL / "Programs" / TITLE
UNINSTALLER = INSTALLED / "uninstall.exe"
GAMES = LOCAL / NAME
REFUSED = 2


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise RuntimeError(f"{what}: got {got!r}, and expected {wanted!r}.")


def fingerprints(folder: Path) -> set[tuple[str, str]]:
    return {(str(path), hashlib.sha256(path.read_bytes()).hexdigest()) for path in files_under(folder)}


def expect_same(what: str, before: set[tuple[str, str]], folder: Path = INSTALLED) -> None:
    expect(f"Files changed by {what}", sorted({path for path, _ in fingerprints(folder) ^ before}), [])


def traces() -> set[str]:
    """Returns the user's files, and the lines of their registry that name the game."""
    registry = subprocess.run(["reg", "query", "HKCU", "/s"], capture_output=True, check=True).stdout
    lines = {line.strip() for line in registry.decode("latin-1").splitlines() if "casino" in line.lower()}
    return lines | set(map(str, files_under(Path.home())))


def answer(words: str, button: str) -> None:
    """Waits for the page or the message that has these words, and clicks its button until it is gone."""

    def click() -> bool:
        page = page_with(words)
        for part in page.parts() if page else ():
            if part.text == button and part.is_enabled:
                part.click()
        return not page

    wait_for(f"a page with {words!r}", lambda: page_with(words)).bring_forward()
    wait_for(f"{button} to be taken", click)


def page_with(words: str) -> Window | None:
    return next((top for top in DESKTOP.children() if any(words in part.text for part in top.parts())), None)


def game_window() -> Window:
    return wait_for("the game's window", lambda: qt_window("Casino"))


def close_game() -> None:
    game_window().close()
    wait_for("the game to close", lambda: not qt_window("Casino"))


def open_by_its_type(file: Path) -> None:
    """Opens a file as Explorer does. Wine's own shell overlooks the file types of a single user."""
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Classes") as classes:
        command = winreg.QueryValue(classes, rf"{winreg.QueryValue(classes, file.suffix)}\shell\open\command")
    subprocess.Popen(command.replace("%1", str(file)))


def install_and_play(installer: Path) -> None:
    subprocess.run([installer, "/S"], check=True)
    smoke([str(INSTALLED / f"{NAME}.exe")], "windows", "(compiled)")
    version = subprocess.run([INSTALLED / f"{NAME}-console.exe", "--version"], capture_output=True).stdout
    expect("The console program's version ends", version.split()[-1:], [b"(compiled)"])
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "søndag med bestemor.casino")
        saved.write_text(COMPUTER_TO_MOVE, "utf-8")
        open_by_its_type(saved)
        wait_for("the computer's move in a double-clicked game", lambda: moves(GAMES)[1:])


def upgrade_while_running(installer: Path) -> None:
    fresh = fingerprints(INSTALLED)
    (INSTALLED / "_internal" / "of-an-older-version.dll").write_bytes(b"old")
    old = fingerprints(INSTALLED)
    expect("A silent upgrade's status", subprocess.run([installer, "/S"]).returncode, REFUSED)
    expect_same("a refused upgrade", old)
    with running([str(installer)]) as setup:
        answer("Welcome", "Install")
        wait_for("the request to close the game", lambda: page_with("is open"), setup)
        expect_same("an upgrade that waits", old)
        close_game()
        answer("is open", "Retry")
        answer("The cards are ready", "Finish")
        expect("The upgrade's status", setup.wait(), 0)
    expect_same("the upgrade", fresh)
    close_game()  # which the last page started


def upgrade_with_a_file_in_use(installer: Path) -> None:
    before = fingerprints(INSTALLED)
    with (INSTALLED / f"{NAME}-console.exe").open("rb"):
        expect("A blocked upgrade's status", subprocess.run([installer, "/S"]).returncode, REFUSED)
    expect_same("a blocked upgrade", before)


def uninstall_while_running() -> None:
    before = fingerprints(INSTALLED)
    os.startfile(Path.home() / "Desktop" / f"{TITLE}.lnk")
    game_window()
    subprocess.run([UNINSTALLER], check=True)  # It hands over to a copy of itself.
    answer("This removes", "Uninstall")
    wait_for("the request to close the game", lambda: page_with("is open"))
    expect_same("an uninstall that waits", before)
    close_game()
    answer("is open", "Retry")
    answer("Uninstallation Complete", "Close")


def smoke_installer(installer: Path) -> None:
    if INSTALLED.exists() or GAMES.exists():
        raise RuntimeError("The game has been installed or played here, and this would replace it.")
    before = traces()
    install_and_play(installer)
    played = moves(GAMES)
    upgrade_while_running(installer)
    upgrade_with_a_file_in_use(installer)
    uninstall_while_running()
    expect("The game in progress", moves(GAMES), played)
    expect("The program's folder is left", INSTALLED.exists(), False)
    # The uninstaller's copy of itself goes when Windows next clears the temporary files.
    copies = map(str, Path(tempfile.gettempdir()).glob("~nsu*.tmp/Un*.exe"))
    expect("Left behind", sorted(traces() - before - {*map(str, files_under(GAMES)), *copies}), [])
    print("Left for the player:", *(path.relative_to(GAMES) for path in files_under(GAMES)))


if __name__ == "__main__":
    try:
        smoke_installer(Path(sys.argv[1]).resolve())
    except (OSError, RuntimeError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installer's smoke test failed. {error}")
    print("Installed, played, seated a guest, and upgraded and uninstalled over a running game.")
