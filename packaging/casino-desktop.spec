"""The PyInstaller recipe for all three platforms. build.py runs it, after unpacking a wheel to SITE."""

import sys
from functools import cache
from pathlib import Path

from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.insert(0, SPECPATH)  # noqa: F821

import audit
import contents
import elf
import installers
import licences
import macos
import precompile
import system_libraries
from project import APP_ID, HERE, ICONS, NAME, SITE, TITLE, VERSION, WORK

PACKAGE = SITE / "casino_desktop"
LINUX = sys.platform == "linux"


def write_module(file, entry, code, write=ZlibArchiveWriter._write_entry):
    """Writes a module to the archive, compressed or not."""
    ZlibArchiveWriter._COMPRESSION_LEVEL = 9 if contents.is_compressed(entry[0]) else 0
    return write(file, entry, code)


ZlibArchiveWriter._write_entry = staticmethod(write_module)


def own_modules():
    """Lists the game's modules and mypyc's library, since PyInstaller cannot see compiled imports."""
    paths = [*PACKAGE.rglob("[!_]*.py"), *SITE.glob("*__mypyc.*")]
    return [".".join(path.relative_to(SITE).with_name(path.name.partition(".")[0]).parts) for path in paths]


def trim_for_linux(analysis):
    # PyInstaller leaves this one to the desktop, but it does not come with libGL.
    if cursor := system_libraries.installed().get("libwayland-cursor.so.0"):
        analysis.binaries.append((cursor.name, str(cursor), "BINARY"))
    analysis.binaries = contents.linked(analysis.binaries, lambda path: elf.needs(path).libraries)
    analysis.datas = contents.without_dead_links(analysis.datas, analysis.binaries)


@cache
def dlls_of(path):
    import pefile  # which PyInstaller brings only on Windows

    with pefile.PE(path, fast_load=True) as binary:
        imports = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        binary.parse_data_directories([imports], import_dllnames_only=True)
        return {entry.dll.decode() for entry in getattr(binary, "DIRECTORY_ENTRY_IMPORT", ())}


def trim_for_windows(analysis):
    analysis.binaries = contents.linked(analysis.binaries, dlls_of)
    audit.check_dlls({place: dlls_of(Path(source)) for place, source, _ in analysis.binaries})


analysis = Analysis(
    [PACKAGE / "__main__.py"],
    pathex=[SITE],
    datas=[(PACKAGE / "resources", "casino_desktop/resources")],
    hiddenimports=[*own_modules(), *contents.HIDDEN_MODULES],
    runtime_hooks=[HERE / "first_hook.py"],
    excludes=contents.UNUSED_MODULES,
)
analysis.binaries = [entry for entry in analysis.binaries if contents.is_used(entry[0])]
analysis.datas = [entry for entry in analysis.datas if contents.is_used(entry[0])]
(hook,) = [entry for entry in analysis.scripts if entry[0] == "pyi_rth_multiprocessing"]
analysis.scripts.remove(hook)  # `__main__.py` imports it where it is needed
analysis.pure.append((*hook[:2], "PYMODULE"))
analysis.scripts = [entry for entry in analysis.scripts if entry[0] not in contents.UNUSED_HOOKS]
analysis.datas += [*precompile.shiboken_helpers(WORK / "shiboken"), precompile.dataclass_methods(SITE, WORK)]

for_windows = {}
if LINUX:
    trim_for_linux(analysis)
elif sys.platform == "win32":
    trim_for_windows(analysis)
    version_file = WORK / "version.txt"
    version_file.write_text(installers.windows_version_data(), "utf-8")
    for_windows = {"icon": str(ICONS / f"{NAME}.ico"), "version": str(version_file)}
elif sys.platform == "darwin":
    analysis.datas += macos.plist_translations(WORK)
analysis.datas = licences.with_notices(analysis.datas, [*analysis.pure, *analysis.binaries])

modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, **for_windows)
    for name, console in contents.programs(sys.platform).items()
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME, strip=LINUX)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(ICONS / f"{NAME}.icns"),
        bundle_identifier=APP_ID.replace("_", "-"),
        version=VERSION,
        info_plist=macos.info_plist(),
    )
