"""Gives a bundle the notices for what it carries, and refuses a library that has none."""

import re
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

import system_libraries
from contents import Entry
from project import HERE, ROOT, WORK, BuildError

COMMON = ROOT / "resources" / "licences"  # every copy of the game has these
ONLY_IF_CARRIED = HERE / "notices"
PLACE = "casino_desktop/resources/licences"
QT = "Qt and PySide6"
# A Python module's notice is named after it, but for these.
MODULES = {
    "PySide6": QT,
    "shiboken6": QT,
    "_cffi_backend": "cffi",
    "_miniaudio": "miniaudio",
    "_pyi_rth_utils": "PyInstaller",
    "pyi_rth_multiprocessing": "PyInstaller",
    "charset_normalizer": "charset-normalizer",
    "noise": "noiseprotocol",
    "_ssl": "OpenSSL",
    "pyexpat": "expat",
    "_sqlite3": "SQLite",
}
# These are under the LGPL. Some other modules of Qt are under the GPL alone.
_QT_MODULES = "core|gui|widgets|svg|dbus|network|opengl|xcbqpa|waylandclient|waylandeglclienthwintegration"
# By the start of a shared library's name, without "lib" and in lower case.
LIBRARIES = {
    rf"qt6?({_QT_MODULES})\b": (QT, "Parts of Qt"),
    r"(pyside6|shiboken6)\b": (QT,),
    r"icu": ("ICU",),
    r"python3\d+\.dll": ("Python", "Parts of Python", "zlib"),
    r"python": ("Python", "Parts of Python"),
    r"(ssl|crypto)\b": ("OpenSSL",),
    r"sqlite3\b": ("SQLite",),
    r"mpdec": ("Parts of Python",),
    r"ffi\b": ("libffi",),
    r"expat\b": ("expat",),
    r"(zlib|z)\b": ("zlib",),
    r"vcruntime|msvcp|concrt|ucrtbase|api-ms-win-": ("Microsoft runtime",),
}


def with_notices(datas: Iterable[Entry], code: Iterable[Entry]) -> list[Entry]:
    """Returns a bundle's data files, with the notices for its modules and binaries."""
    entries = list(code)
    system = system_libraries.among(place for place, _, _ in entries) if sys.platform == "linux" else []
    names = wanted(entry for entry in entries if entry[0] not in system)
    if absent := missing(names):
        raise BuildError(f"The bundle carries these, and has no notice for them: {', '.join(absent)}.")
    files = [path for path in ONLY_IF_CARRIED.glob("*.txt") if path.stem in names]
    files.append(_written(f"{QT}.txt", _qt_notice()))
    if system:
        files.append(_written(system_libraries.NOTICE, system_libraries.notice(system)))
    added = {PurePath(PLACE, path.name): path for path in files}
    kept = [entry for entry in datas if PurePath(entry[0]) not in added]
    return [*kept, *((str(place), str(path), "DATA") for place, path in added.items())]


def wanted(code: Iterable[Entry]) -> set[str]:
    """Names the notices that this code needs. Whatever is unknown needs one of its own name."""
    names: set[str] = set()
    for place, source, kind in code:
        path = PurePath(place)
        if kind.startswith("PYMODULE"):
            names |= _for_module(place)
        elif kind == "EXTENSION":
            names |= _for_module(path.name if "lib-dynload" in path.parts else path.parts[0])
            names |= {"MinGW-w64"} if _is_mingws(Path(source)) else set()
        elif kind == "BINARY" and not fnmatch(path.as_posix(), "PySide6/*plugins/*"):
            name = path.name.lower().removeprefix("lib")
            names.update(
                next((own for start, own in LIBRARIES.items() if re.match(start, name)), [path.name])
            )
    return names


def missing(names: Iterable[str]) -> list[str]:
    return sorted(
        set(names) - {path.stem for path in (*COMMON.glob("*.txt"), *ONLY_IF_CARRIED.glob("*.txt"))}
    )


def _for_module(module: str) -> set[str]:
    top = module.partition(".")[0]
    if top.endswith("__mypyc"):  # the engine's shared library, or charset-normalizer's
        return {"mypyc"}
    is_covered = top == "casino_desktop" or top in sys.stdlib_module_names or top.startswith("_sysconfigdata")
    return {MODULES.get(top, top)} if top in MODULES or not is_covered else set()


def _is_mingws(module: Path) -> bool:
    return module.suffix == ".pyd" and b"Mingw-w64 runtime" in module.read_bytes()


def _qt_notice() -> str:
    """Returns Qt's notice, with directions to the source of the shipped version, as the LGPL asks."""
    import PySide6
    from PySide6.QtCore import qVersion

    qt, bindings = qVersion(), PySide6.__version__
    return (
        f"This copy carries Qt {qt} and PySide6 {bindings}. Their source is at\n"
        f"https://download.qt.io/archive/qt/{qt.rpartition('.')[0]}/{qt}/submodules/ (qtbase and qtsvg) and\n"
        f"https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{bindings}-src/\n\n"
    ) + (COMMON / f"{QT}.txt").read_text("utf-8")


def _written(name: str, text: str) -> Path:
    path = WORK / name
    path.write_text(text, "utf-8")
    return path
