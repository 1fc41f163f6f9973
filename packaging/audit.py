"""Holds a build to its promises. PyInstaller itself says nothing when a library is missing."""

from collections.abc import Iterable, Mapping
from pathlib import Path, PureWindowsPath

import elf
from contents import FROM_THE_DESKTOP, LINUX_MUST_CARRY, is_from_windows, is_used
from project import ROOT, BuildError, files_under, size_of

MOST_UNPACKED = 140_000_000
MOST_DOWNLOADED = 40_000_000
NEWEST_GLIBC = (2, 35)


def library_faults(binaries: Mapping[Path, elf.Needs]) -> list[str]:
    carried = {path.name for path in binaries}
    faults = [f"{name} is missing" for name in sorted(LINUX_MUST_CARRY - carried)]
    for path, needs in binaries.items():
        absent = needs.libraries - carried - FROM_THE_DESKTOP
        faults += [f"{path.name} needs {name}, which this machine lacks" for name in sorted(absent)]
        if needs.glibc > NEWEST_GLIBC:
            faults.append(f"{path.name} needs glibc {_dotted(needs.glibc)}, past {_dotted(NEWEST_GLIBC)}")
    return faults


def check_dlls(binaries: Mapping[str, Iterable[str]]) -> None:
    """Refuses a Windows bundle that lacks a DLL. `binaries` has each one's place, and the DLLs it needs."""
    carried = {PureWindowsPath(place).name.lower() for place in binaries}
    faults = [
        f"{place} needs {name}, which Windows lacks"
        for place, needs in binaries.items()
        for name in sorted(needs)
        if name.lower() not in carried and not is_from_windows(name)
    ]
    if "qwindows.dll" not in carried:
        faults.append("qwindows.dll is missing")
    if faults:
        raise BuildError("\n  ".join(["The bundle would not start everywhere:", *faults]))


def missing_resources(source: Path, shipped: Path) -> list[str]:
    places = (path.relative_to(source) for path in files_under(source))
    return [place.as_posix() for place in places if is_used(str(place)) and not (shipped / place).exists()]


def check_size(path: Path, limit: int) -> None:
    if (size := size_of(path)) > limit:
        raise BuildError(f"{path.name} is {size / 1e6:.1f} MB, and the limit is {limit / 1e6:.0f} MB.")


def check_bundle(bundle: Path) -> None:
    if faults := library_faults(elf.binaries_under(bundle)):
        raise BuildError("\n  ".join(["The bundle would not start everywhere:", *faults]))
    check_contents(bundle)


def check_contents(bundle: Path) -> None:
    if missing := missing_resources(ROOT / "resources", bundle / "_internal/casino_desktop/resources"):
        raise BuildError("\n  ".join(["The bundle lacks these resources:", *missing]))
    check_size(bundle, MOST_UNPACKED)


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
