"""Decides what a bundle carries, of all that PyInstaller finds."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from project import NAME

# A place in the bundle, the file it comes from, and PyInstaller's word for its kind.
Entry = tuple[str, str, str]

# What only compiled code imports, where PyInstaller cannot see it: the engine, the sound library and msgspec.
HIDDEN_MODULES = ["mypy_extensions", "_cffi_backend", "msgspec._utils", "copy", "datetime", "decimal", "uuid"]

# PyInstaller's start-up scripts for listing packages and for finding source files. The game does neither.
UNUSED_HOOKS = ("pyi_rth_pkgutil", "pyi_rth_inspect")

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtTest"),
    *("tkinter", "readline", "curses", "_uuid", "xmlrpc", "ftplib", "tarfile"),
    *("bz2", "lzma", "numpy", "setuptools", "cffi", "pydoc", "unittest", "typing_extensions"),
    # From Python 3.14 `shutil` tries these, which would bring a library that has no notice.
    *("compression.zstd", "_zstd"),
    # With this, `secrets` would load OpenSSL at every launch. Python has the same hashes built in.
    "_hashlib",
    # Only the asyncio half of websockets is used, with no router and no SOCKS proxy.
    *("websockets.legacy", "websockets.sync", "websockets.trio", "websockets.cli", "websockets.__main__"),
    *("websockets.auth", "websockets.asyncio.router", "python_socks"),
    # What these libraries use if the build machine happens to have it.
    *("PIL", "bcrypt", "attr", "attrs", "yaml", "tomli_w"),
]

# No launch loads these. The sound library later imports `urllib.request`, and so a few of them.
FOR_NETWORK = frozenset(
    {
        *("asyncio", "ssl", "http", "email", "websockets", "segno", "ifaddr"),
        *("cryptography", "spake2", "noise", "certifi", "wakepy", "jeepney"),
    }
)

# Nor does a launch load more than a few of these.
_LOADED_LATER = [
    *("filelock*", "charset_normalizer*", "casino_desktop.coach.*", "casino_desktop.players.search.*"),
    *("casino_desktop.features.*.*.*", "casino_desktop.table.*"),
    *("_pydecimal", "miniaudio", "wave", "urllib.request", "xml*", "concurrent*", "ctypes*", "tomllib*"),
    *("calendar", "gzip", "pprint", "webbrowser", "pkgutil", "tracemalloc", "stringprep", "mimetypes", "csv"),
    *("multiprocessing.managers", "multiprocessing.pool", "multiprocessing.shared*", "importlib.metadata*"),
]

QT_PLUGINS = [
    *("platforms/*qxcb.*", "platforms/*qwayland*", "platforms/qwindows.*", "platforms/*qcocoa.*"),
    *("platforms/*qoffscreen.*", "styles/*"),
    # Dead keys and input methods, for players' names.
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    # The desktop's own file dialogs and dark mode, without GTK.
    "platformthemes/*xdgdesktopportal*",
    *("wayland-decoration-client/*", "wayland-shell-integration/libxdg-shell.*"),
]

# Loaded by name while running, so no other binary gives their absence away.
LINUX_MUST_CARRY = frozenset({"libqxcb.so", "libqwayland.so", "libxdg-shell.so"})

# The desktop's own: they must match its graphics driver and its font settings, or come with those that do.
FROM_THE_DESKTOP = frozenset(
    {
        *("ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1", "libc.so.6", "libm.so.6", "libmvec.so.1"),
        *("libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libresolv.so.2"),
        *("libGL.so.1", "libEGL.so.1", "libxcb.so.1"),
        *("libX11.so.6", "libX11-xcb.so.1", "libfontconfig.so.1", "libfreetype.so.6"),
        *("libstdc++.so.6", "libgcc_s.so.1", "libexpat.so.1", "libwayland-client.so.0"),
    }
)

# What Windows 10 has. A bundle never carries these, and so none that stands in for them under Wine.
FROM_WINDOWS = [
    *("api-ms-win-*", "ucrtbase", "ntdll", "kernel32", "advapi32", "authz", "userenv", "version", "wtsapi32"),
    *("user32", "gdi32", "comctl32", "comdlg32", "shell32", "shlwapi", "ole32", "oleaut32", "setupapi"),
    *("d3d9", "d3d11", "d3d12", "dxgi", "dwmapi", "dwrite", "uxtheme", "mscms", "winmm"),
    *("imm32", "uiautomationcore", "icuuc", "propsys", "rpcrt4"),
    *("ws2_32", "iphlpapi", "mpr", "netapi32", "bcrypt", "bcryptprimitives", "crypt32"),
]

# Read only by translators, type checkers and pip.
UNUSED_FILES = [
    "*.ts",
    "py.typed",
    "RECORD",
    "REQUESTED",
    "INSTALLER",
    "WHEEL",
    "*.cyclonedx.json",
    "sbom.json",
]


def programs(platform: str) -> dict[str, bool]:
    """Returns each program's name, and whether it has a console.

    On Windows a program with a window cannot print to the terminal or hear Ctrl+C, as `--serve` must.
    """
    return {NAME: False, f"{NAME}-console": True} if platform == "win32" else {NAME: False}


def is_compressed(module: str) -> bool:
    """Whether a module is stored compressed. Those of the launch are not, since unpacking is slow."""
    return module.partition(".")[0] in FOR_NETWORK or any(fnmatch(module, each) for each in _LOADED_LATER)


def is_from_windows(library: str) -> bool:
    return any(fnmatch(library.lower(), f"{pattern}.dll") for pattern in FROM_WINDOWS)


def is_used(place: str) -> bool:
    """Whether a file belongs in a bundle. Qt's translations, software OpenGL and most plugins do not."""
    path = PurePath(place)
    if is_from_windows(path.name) or any(fnmatch(path.name, pattern) for pattern in UNUSED_FILES):
        return False
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        return any(fnmatch(f"{path.parent.name}/{path.name}", pattern) for pattern in QT_PLUGINS)
    return "translations" not in path.parts and path.name != "opengl32sw.dll"


def linked(binaries: Iterable[Entry], libraries_of: Callable[[Path], Iterable[str]]) -> list[Entry]:
    """Returns Python, its modules and Qt's plugins, with only the libraries that they lead to."""
    entries = list(binaries)
    waiting = [entry for entry in entries if _is_loaded_by_name(entry)]
    kept = set(waiting)
    while waiting:
        wanted = set(libraries_of(Path(waiting.pop()[1]))) - FROM_THE_DESKTOP
        wanted = set(map(str.lower, wanted))  # Windows minds no case
        found = {entry for entry in entries if PurePath(entry[0]).name.lower() in wanted} - kept
        kept |= found
        waiting += found
    return sorted(kept)


def without_dead_links(entries: Iterable[Entry], binaries: Iterable[Entry]) -> list[Entry]:
    places = {place for place, _, _ in binaries}
    return [entry for entry in entries if entry[2] != "SYMLINK" or entry[1] in places]


def _is_loaded_by_name(entry: Entry) -> bool:
    path = PurePath(entry[0])
    return (
        entry[2] == "EXTENSION" or "plugins" in path.parts or path.name.startswith(("libpython", "python3"))
    )
