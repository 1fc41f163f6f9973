"""The libraries that a Linux bundle takes from the build machine, and the Debian packages they belong to."""

import re
import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from project import BuildError, run

NOTICE = "System libraries.txt"


@cache
def installed() -> dict[str, Path]:
    listing = run(shutil.which("ldconfig") or "/sbin/ldconfig", "-p")
    native = re.findall(r"^\s*(\S+) \(libc6,(?:x86-64|AArch64)\b.*=> (\S+)$", listing, re.MULTILINE)
    return {name: Path(path) for name, path in reversed(native)}


def among(names: Iterable[str]) -> list[str]:
    """Returns the system's files among those at the top of a bundle. Python's library is not one."""
    return sorted(name for name in names if name in installed() and not name.startswith("libpython"))


def package_of(library: str) -> str:
    if library not in installed():
        raise BuildError(f"{library} is not installed on this machine.")
    path = installed()[library].resolve()
    # dpkg may know the file under /lib or /usr/lib.
    return run("dpkg-query", "--search", f"*/{path.parent.name}/{path.name}").partition(":")[0]


def notice(libraries: Iterable[str]) -> str:
    """Returns each package's statement of copyright, and the shared licence texts that those refer to."""
    by_package: dict[str, list[str]] = {}
    for library in libraries:
        by_package.setdefault(package_of(library), []).append(library)
    parts = ["This bundle carries libraries from these system packages, as separate, replaceable files."]
    for package, names in sorted(by_package.items()):
        source = run("dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}\n", package)
        heading = f"{', '.join(names)}\nBuilt from the source package {source.splitlines()[0]}"
        parts.append(section(heading, Path("/usr/share/doc", package, "copyright")))
    shared = set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "".join(parts)))
    parts += [section(path.name, path) for path in sorted(map(Path, shared)) if path.exists()]
    return "\n\n".join(parts)


def section(heading: str, text: Path) -> str:
    if not text.exists():
        raise BuildError(f"The licence {text} is missing from this machine, and the bundle must carry it.")
    return f"{'=' * 78}\n{heading}\n{'=' * 78}\n\n{text.read_text('utf-8', 'replace')}"
