"""Windows' tools as Linux reaches them, inside packaging/wine/enter: its Python, and mingw for MSVC.

python3 packaging/cross.py     puts the compiled engine beside the checkout's sources, for the tests
"""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from typing import TypedDict

from project import ROOT, BuildError, copy_sources, run

PYTHON = ("wine", "/opt/venv/Scripts/python.exe")
PYTHON_HOME = Path("/opt/python")
COMPILED = ROOT / "build" / "mingw"
# This one links to the same C library as Python, so the engine's arithmetic is that of plain Python.
COMPILER = "x86_64-w64-mingw32ucrt-gcc"
FLAGS = (
    *("-shared", "-s", "-static-libgcc", "-O2", "-fwrapv", "-ffp-contract=off"),
    *("-DNDEBUG", f"-I{PYTHON_HOME / 'include'}"),
)
_WRITE_C = """
import json, pathlib, setup, sysconfig
pathlib.Path("extensions.json").write_text(json.dumps([
    {
        "file": extension.name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX"),
        "sources": extension.sources,
        "include_dirs": extension.include_dirs,
    }
    for extension in setup.extensions()
]))
"""


class Extension(TypedDict):
    file: str
    sources: list[str]
    include_dirs: list[str]


def python(*arguments: str | Path) -> None:
    run(*PYTHON, *(f"Z:{word}" if isinstance(word, Path) else word for word in arguments))


def install(site: Path) -> None:
    """Lays the game out as its wheel would, which Windows' pip cannot compile without MSVC."""
    copy_sources(site)
    (site / "resources").rename(site / "casino_desktop" / "resources")
    add_engine(site)


def add_engine(site: Path) -> None:
    engine = COMPILED / _fingerprint()
    if not engine.exists():
        shutil.rmtree(COMPILED, ignore_errors=True)
        _compile_engine(COMPILED / "unfinished")
        (COMPILED / "unfinished").rename(engine)
    shutil.copytree(engine, site, dirs_exist_ok=True)


def _fingerprint() -> str:
    """Hashes all of the engine's sources, since mypyc copies in constants from uncompiled modules too."""
    sources = [
        path for name in ("engine", "players") for path in (ROOT / "casino_desktop" / name).rglob("*.py")
    ]
    digest = hashlib.sha256()
    for path in sorted([*sources, ROOT / "setup.py", ROOT / "pyproject.toml", Path(__file__)]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _compile_engine(target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        copy_sources(Path(scratch))
        python("-c", _WRITE_C)
        extensions = json.loads(Path("extensions.json").read_bytes())
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda extension: _compile(extension, target), extensions))


def _compile(extension: Extension, target: Path) -> None:
    module = target / extension["file"]
    module.parent.mkdir(parents=True, exist_ok=True)
    headers = [f"-I{_on_linux(folder)}" for folder in extension["include_dirs"]]
    sources = map(_on_linux, extension["sources"])
    run(COMPILER, *FLAGS, *headers, *sources, *PYTHON_HOME.glob("python3??.dll"), "-o", module)


def _on_linux(path: str) -> str:
    return path.removeprefix("Z:").replace("\\", "/")


if __name__ == "__main__":
    try:
        add_engine(ROOT)
    except BuildError as error:
        sys.exit(str(error))
