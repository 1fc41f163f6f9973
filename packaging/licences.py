"""Checks that every library in a bundle has its licence among those that About shows."""

import sys
from collections.abc import Iterable
from pathlib import PurePath

from contents import Entry
from project import ROOT, BuildError

FOLDER = ROOT / "resources" / "licences"
# A licence's file is named after the module, but for these.
NAMES = {
    "PySide6": "Qt and PySide6",
    "shiboken6": "Qt and PySide6",
    "_cffi_backend": "cffi",
    "_miniaudio": "miniaudio",
    "_pyi_rth_utils": "PyInstaller",
    "pyi_rth_multiprocessing": "PyInstaller",
    "casino_desktop_core__mypyc": "mypyc",
    "noise": "noiseprotocol",
    "_ssl": "OpenSSL",
}


def modules_among(entries: Iterable[Entry]) -> list[str]:
    modules = []
    for place, _, kind in entries:
        if kind == "EXTENSION":
            path = PurePath(place)
            modules.append(path.name if "lib-dynload" in path.parts else path.parts[0])
        elif kind.startswith("PYMODULE"):
            modules.append(place)
    return modules


def missing(modules: Iterable[str]) -> list[str]:
    tops = {module.partition(".")[0] for module in modules}
    wanted = {NAMES.get(top, top) for top in tops if top in NAMES or not _is_ours_or_pythons(top)}
    return sorted(wanted - {path.stem for path in FOLDER.glob("*.txt")})


def check(modules: Iterable[str]) -> None:
    if names := missing(modules):
        raise BuildError(
            f"The bundle carries, and resources/licences lacks the licence of: {', '.join(names)}."
        )


def _is_ours_or_pythons(top: str) -> bool:
    return top == "casino_desktop" or top in sys.stdlib_module_names or top.startswith("_sysconfigdata")
