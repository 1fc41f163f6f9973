"""Decides what a bundle carries, of all that PyInstaller finds."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from project import NAME

# A place in the bundle, the file it comes from, and PyInstaller's word for its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtTest"),
    *("sqlite3", "tkinter", "readline", "curses", "_uuid", "xmlrpc", "ftplib", "tarfile"),
    *("bz2", "lzma", "_decimal", "numpy", "setuptools", "cffi", "pydoc", "unittest", "typing_extensions"),
    # With this, `secrets` would load OpenSSL at every launch. Python has the same hashes built in.
    "_hashlib",
    # Only the asyncio half of websockets is used, with no router and no SOCKS proxy.
    *("websockets.legacy", "websockets.sync", "websockets.trio", "websockets.cli", "websockets.__main__"),
    *("websockets.auth", "websockets.asyncio.router", "python_socks"),
    # What these libraries use if the build machine happens to have it.
    *("PIL", "bcrypt"),
]

# No launch loads these. The sound library later imports `urllib.request`, and so a few of them.
FOR_NETWORK = frozenset(
    {
        *("asyncio", "ssl", "http", "email", "websockets", "segno", "ifaddr"),
        *("cryptography", "spake2", "noise", "certifi"),
    }
)

QT_PLUGINS = [
    *("platforms/*qxcb.*", "platforms/*qwayland*", "platforms/qwindows.*", "platforms/*qcocoa.*"),
    *("platforms/*qoffscreen.*", "styles/*", "iconengines/*qsvgicon.*", "imageformats/*qsvg.*"),
    # Dead keys and input methods, for players' names.
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    # The desktop's own file dialogs and dark mode, without GTK.
    "platformthemes/*xdgdesktopportal*",
    *("wayland-decoration-client/*", "wayland-shell-integration/libxdg-shell.*"),
]

# Loaded by name while running, so no other binary gives their absence away.
LINUX_MUST_CARRY = frozenset({"libqxcb.so", "libqwayland.so", "libxdg-shell.so"})

# These must match the graphics driver, so a bundle never carries them. The last row comes with libGL.
FROM_THE_DESKTOP = frozenset(
    {
        *("ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1", "libc.so.6", "libm.so.6", "libmvec.so.1"),
        *("libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libresolv.so.2"),
        *("libGL.so.1", "libEGL.so.1", "libxcb.so.1"),
        *("libstdc++.so.6", "libgcc_s.so.1", "libexpat.so.1", "libwayland-client.so.0"),
    }
)


def programs(platform: str) -> dict[str, bool]:
    """Each program's name, and whether it has a console.

    On Windows a program with a window cannot print to the terminal or hear Ctrl+C, as `--serve` must.
    """
    return {NAME: False, f"{NAME}-console": True} if platform == "win32" else {NAME: False}


def is_used(place: str) -> bool:
    """False for Qt's translations, its software OpenGL, and the plugins that the game does without."""
    path = PurePath(place)
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        return any(fnmatch(f"{path.parent.name}/{path.name}", pattern) for pattern in QT_PLUGINS)
    return "translations" not in path.parts and path.name != "opengl32sw.dll"


def linked(binaries: Iterable[Entry], libraries_of: Callable[[Path], Iterable[str]]) -> list[Entry]:
    """Python, its modules and Qt's plugins, with only the libraries that they lead to."""
    entries = list(binaries)
    waiting = [entry for entry in entries if _is_loaded_by_name(entry)]
    kept = set(waiting)
    while waiting:
        wanted = set(libraries_of(Path(waiting.pop()[1]))) - FROM_THE_DESKTOP
        found = {entry for entry in entries if PurePath(entry[0]).name in wanted} - kept
        kept |= found
        waiting += found
    return sorted(kept)


def without_dead_links(entries: Iterable[Entry], binaries: Iterable[Entry]) -> list[Entry]:
    places = {place for place, _, _ in binaries}
    return [entry for entry in entries if entry[2] != "SYMLINK" or entry[1] in places]


def _is_loaded_by_name(entry: Entry) -> bool:
    path = PurePath(entry[0])
    return entry[2] == "EXTENSION" or "plugins" in path.parts or path.name.startswith("libpython")
