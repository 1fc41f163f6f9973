#!/usr/bin/env python3
"""Sets up Casino Desktop in the folder `.run`, and starts it.

python3 run.py [ARGUMENTS]          play; the arguments go to the game
python3 run.py --test [ARGUMENTS]   run the tests; the arguments go to pytest
python3 run.py --test --slow        also run the 4K sweeps and the long proofs, as CI does
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Casino Desktop needs Python 3.11 or later.")

import compileall
import ctypes
import hashlib
import os
import runpy
import shutil
import subprocess
import sysconfig
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WORK = ROOT / ".run"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
PAGE_LIBRARIES = runpy.run_path(str(ROOT / "packaging" / "page_libraries.py"))
SOURCES = ("casino_desktop", "resources")
# What the compiled modules are made from.
ENGINE = ("setup.py", "casino_desktop/engine", "casino_desktop/players")
NO_CACHES = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")

# What Qt's wheel needs from a Linux system, with the Debian package that has it.
LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND_LIBRARIES = {"libwayland-cursor.so.0": "libwayland-cursor0"}
# For Qt's translation tools, which the tests run.
TEST_LIBRARIES = {"libgssapi_krb5.so.2": "libgssapi-krb5-2"}

START = "import sys; from casino_desktop.shell.command_line import main; sys.exit(main())"


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(command: list[str]) -> bool:
    """Runs a set-up step. Standard output is kept for the game."""
    return subprocess.run(command, stdout=2).returncode == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(testing: bool = False) -> list[str]:
    libraries = LIBRARIES | (TEST_LIBRARIES if testing else {})
    if os.environ.get("WAYLAND_DISPLAY") and os.environ.get("QT_QPA_PLATFORM") != "xcb":
        libraries |= WAYLAND_LIBRARIES
    elif os.environ.get("DISPLAY"):
        libraries |= X11_LIBRARIES
    missing = [package for library, package in libraries.items() if not loads(library)]
    return missing if find_spec("ensurepip") else [f"python3.{sys.version_info.minor}-venv", *missing]


def install_packages(packages: list[str]) -> None:
    names = " ".join(packages)
    say(f"Casino Desktop needs these system packages: {names}")
    if not shutil.which("apt-get"):
        sys.exit("Those are Debian's names. Install what your system calls them, and try again.")
    line = f"apt-get update -qq && apt-get install -qq --no-install-recommends {names}"
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", line + " >/dev/null"]
    if sys.platform == "linux" and os.getuid() == 0:
        say("Installing them with apt-get.")
    elif shutil.which("sudo") and sys.stdin.isatty() and agrees("Install them now with sudo?"):
        command.insert(0, "sudo")
    else:
        as_root = "sudo sh -c" if shutil.which("sudo") else "su -l -c"
        sys.exit(f"Run this line, and try again:\n{as_root} '{line}'")
    if not succeeds(command):
        sys.exit("apt-get could not install them.")


def agrees(question: str) -> bool:
    print(question, "[Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def fingerprint(*names: str) -> str:
    digest = hashlib.sha256()
    for top in (ROOT / name for name in names):
        for path in (top, *sorted(top.rglob("*"))):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes())
    return digest.hexdigest()


@contextmanager
def outdated(step: str, *inputs: object) -> Iterator[bool]:
    """Yields whether a step has yet to be done with these inputs. One that is cut short stays outdated."""
    stamp, wanted = WORK / f"{step}.stamp", repr((sys.version, inputs))
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        yield False
        return
    stamp.unlink(missing_ok=True)
    yield True
    stamp.write_text(wanted, "utf-8")


class NotInstalled(Exception):
    """pip failed, and has said why."""


def install_requirements(group: str, requirements: list[str]) -> None:
    with outdated(group, requirements) as needed:
        if needed:
            say(f"Installing {', '.join(line.partition(';')[0] for line in requirements)}")
            if not succeeds([*PIP, *requirements]):
                raise NotInstalled("pip could not install them. The first start needs the internet.")


def install_for_tests(extras: dict[str, list[str]]) -> None:
    install_requirements("test", extras["test"])
    for group in ("test-phone", "test-far"):
        try:
            install_requirements(group, extras[group])
        except NotInstalled:
            say("pip could not install that, so the tests that need it will be skipped.")


def install_for_compiling(requirements: list[str]) -> bool:
    try:
        install_requirements("build", requirements)
    except NotInstalled:
        say("pip could not install that, so the engine runs as plain Python.")
        return False
    return True


def fetch_page_libraries() -> None:
    """Fetches the cryptography of the phone's page. If that fails, the next start tries again."""
    if PAGE_LIBRARIES["is_current"](ROOT):
        return
    try:
        if not PAGE_LIBRARIES["find_npm"](PYTHON.parent):
            install_requirements("node", [PAGE_LIBRARIES["NODE_WHEEL"]])
        say("Fetching the libraries of the phone's page.")
        PAGE_LIBRARIES["bundle"](ROOT, PYTHON.parent)
    except (NotInstalled, PAGE_LIBRARIES["NotFetched"]) as error:
        say(f"{error}\nPhones cannot join until the libraries of their page have been fetched.")


def has_compiler() -> bool:
    if os.name == "nt":
        return Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio").is_dir()
    if sys.platform == "darwin":  # Its `cc` exists regardless, and opens a dialog.
        return subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return (
        bool(shutil.which(compiler.split()[0])) and Path(sysconfig.get_path("include"), "Python.h").exists()
    )


def copy_sources(target: Path) -> None:
    for name in SOURCES:
        shutil.copytree(ROOT / name, target / name, ignore=NO_CACHES, dirs_exist_ok=True)


def compile_engine(target: Path) -> None:
    """Compiles the engine into `target`: all of its modules or none, and nothing in the checkout."""
    say("Compiling the engine, which takes a minute.")
    with tempfile.TemporaryDirectory() as scratch:
        copy_sources(Path(scratch))
        Path(scratch, "packaging").mkdir()
        for name in ("LICENSE", "pyproject.toml", "setup.py", *PAGE_LIBRARIES["INPUTS"]):
            shutil.copy(ROOT / name, Path(scratch, name))
        site = Path(scratch, "site")
        succeeds([*PIP, "--no-deps", "--no-build-isolation", "--target", str(site), scratch])
        for module in (*site.rglob("*.so"), *site.rglob("*.pyd")):
            folder = target / module.parent.relative_to(site)
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(module, folder)
    if not any(target.iterdir()):
        say("The engine did not compile, so it runs as plain Python. Delete the folder .run to try again.")


def empty(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()


def set_up(testing: bool) -> Path:
    """Returns a folder with a copy of the current sources, and compiled modules that match them."""
    if sys.platform == "linux" and (packages := missing_packages(testing)):
        install_packages(packages)
    if not PYTHON.exists():
        empty(WORK)
    with outdated("venv") as needed:
        if needed:
            empty(WORK)
            if not succeeds([sys.executable, "-m", "venv", str(WORK / "venv")]):
                sys.exit("Python could not make a virtual environment.")
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    install_requirements("game", pyproject["project"]["dependencies"])
    if testing:
        install_for_tests(pyproject["project"]["optional-dependencies"])
    fetch_page_libraries()
    compiler = has_compiler() and install_for_compiling(pyproject["build-system"]["requires"])
    engine = compiler and (os.environ.get("CC"), fingerprint(*ENGINE))
    with outdated("compiled", engine) as needed:
        if needed:
            empty(WORK / "compiled")
            if compiler:
                compile_engine(WORK / "compiled")
    with outdated("app", engine, fingerprint(*SOURCES)) as needed:
        if needed:
            empty(WORK / "app")
            shutil.copytree(WORK / "compiled", WORK / "app", dirs_exist_ok=True)
            copy_sources(WORK / "app")
            compileall.compile_dir(WORK / "app", quiet=2)
    return WORK / "app"


def main(arguments: list[str]) -> None:
    testing = arguments[:1] == ["--test"]
    os.environ["PYTHONPATH"] = str(set_up(testing))
    # -P keeps the current folder, which may be the checkout, from hiding the compiled copy.
    command = [str(PYTHON), "-P"]
    if testing:
        os.chdir(ROOT)
        # The processes that tests start get the compiled copy too, and the tests' own modules after it.
        os.environ["PYTHONSAFEPATH"] = "1"
        os.environ["PYTHONPATH"] += os.pathsep + str(ROOT)
        command += ["-m", "pytest", "-o", "pythonpath=.run/app ."]
        command += ["-n", "auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:]]
    else:
        command += ["-c", START, *arguments]
    if os.name == "nt":  # There, exec would return to the prompt at once.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except NotInstalled as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Casino Desktop could not be set up: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
