"""How the app presents itself on Windows, and what a person downloads there."""

import sys
from pathlib import Path

from project import (
    AUTHORS,
    COPYRIGHT,
    DIST,
    HERE,
    ICONS,
    NAME,
    TITLE,
    VERSION,
    run,
    size_of,
)

# NSIS for Windows makes only 32-bit installers. Debian's also makes the 64-bit kind that its Wine can run.
TARGET = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"


def windows_version_data() -> str:
    """Returns the text of a PyInstaller version file."""
    numbers = (*map(int, VERSION.split(".")), 0, 0)[:4]
    strings = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct{pair!a}" for pair in strings.items())
    # 0x0409 is English, and 0x04B0 Unicode.
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])"
    )


def windows_installer(bundle: Path) -> Path:
    installer = DIST / f"{NAME}-{VERSION}-setup.exe"
    values = {
        "AUTHORS": AUTHORS,
        "BUNDLE": bundle,
        "ICONS": ICONS,
        "KILOBYTES": size_of(bundle) // 1024,
        "OUTPUT": installer,
        "TARGET": TARGET,
        "VERSION": VERSION,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", *defines, HERE / "windows" / "installer.nsi")
    return installer
