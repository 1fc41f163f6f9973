"""Gathers the notices of others' code inside Qt: `python -m scripts.qt_notices VERSION QTBASE_SOURCE`.

Run it for each new minor release of Qt, and raise the limit on PySide6 in the `dev` extra.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

NOTICE = Path(__file__).parents[1] / "packaging" / "notices" / "Parts of Qt.txt"
# The Wayland client's protocols are filed under the compositor.
MODULES = {"qtcore", "qtgui", "qtwidgets", "qtdbus", "qtnetwork", "qtsvg", "qtwaylandcompositor"}
NEVER_SHIPPED = {
    "android-native-style",
    "android-gradle-wrapper",
    "dejayvu",
    "libjpeg",
    "extra-cmake-modules",
    "kwin",
}
RULE = "=" * 78


def listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def parts(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path in sorted(source.rglob("qt_attribution.json")):
        found = json.loads(path.read_text("utf-8"), strict=False)
        for part in found if isinstance(found, list) else [found]:
            if part["QDocModule"] in MODULES and part["Id"] not in NEVER_SHIPPED:
                yield path.parent, part


def licence_of(part: dict[str, Any], folder: Path, source: Path) -> str:
    """Where there is a choice of licences, the first."""
    files = [folder / name for name in listed(part.get("LicenseFile") or part.get("LicenseFiles", []))]
    names = part["LicenseId"].split(" OR ")[0].split(" AND ")
    if not files or names == ["FTL"]:  # FreeType's own file only points to its licence
        files = [source / "LICENSES" / f"{name}.txt" for name in names]
    return "\n\n".join(path.read_text("utf-8", "replace").strip("\n") for path in files)


def notice(version: str, source: Path) -> str:
    credits: dict[str, list[str]] = {}  # by licence, so that each text stands once
    for folder, part in parts(source):
        owners = listed(part.get("Copyright") or (folder / part["CopyrightFile"]).read_text("utf-8"))
        credits.setdefault(licence_of(part, folder, source), []).append("\n".join([part["Name"], *owners]))
    sections = [f"{RULE}\n" + "\n\n".join(names) + f"\n{RULE}\n\n{text}" for text, names in credits.items()]
    opening = (
        f"Code by others inside the libraries of Qt {version}. Some of it is for one system only.\n"
        "This software is based in part on the work of the FreeType Team."
    )
    return "\n\n".join([opening, *sections]) + "\n"


if __name__ == "__main__":
    NOTICE.write_text(notice(sys.argv[1], Path(sys.argv[2])), "utf-8", newline="\n")
