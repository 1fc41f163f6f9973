"""What every part of the build shares: names, places, and how a step runs or fails."""

import runpy
import shutil
import subprocess
from pathlib import Path

import page_libraries

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
WORK = ROOT / "build" / "bundle"
SITE = WORK / "site"
ICONS = WORK / "icons"

NAME = "casino-desktop"
TITLE = "Casino Desktop"
AUTHORS = "The Casino Desktop authors"
COPYRIGHT = f"© {AUTHORS}"
# The project has no domain of its own, so this is under one reserved for examples.
APP_ID = "org.example.casino_desktop"
MIME_TYPE = "application/x-casino-game"
VERSION: str = runpy.run_path(str(ROOT / "casino_desktop" / "__init__.py"))["__version__"]


class BuildError(Exception):
    """Stops the build, with a message that names the cause."""


def run(*command: str | Path) -> str:
    """Runs a tool and returns what it printed, which is shown only if it fails."""
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed; docs/building.md lists the tools.") from None
    if done.returncode:
        raise BuildError(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, command))}".strip())
    return done.stdout


def copy_sources(target: Path) -> None:
    """Copies what a wheel is made from, without anything that an earlier build left in the checkout."""
    leftovers = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    for name in ("casino_desktop", "resources"):
        shutil.copytree(ROOT / name, target / name, ignore=leftovers)
    (target / "packaging").mkdir()
    for name in ("LICENSE", "pyproject.toml", "setup.py", *page_libraries.INPUTS):
        shutil.copy(ROOT / name, target / name)


def files_under(folder: Path) -> list[Path]:
    """Lists every file but links, so that none counts twice."""
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in (files_under(path) if path.is_dir() else [path]))
