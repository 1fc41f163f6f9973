"""Builds the bundle in dist/ from a fresh wheel, and with --packages what a person downloads."""

import argparse
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import audit
import installers
import linux_packages
from project import DIST, HERE, ICONS, NAME, ROOT, SITE, TITLE, WORK, BuildError, run, size_of


def build_wheel() -> Path:
    # From a copy, because setuptools would pack whatever an earlier build left in the checkout.
    with tempfile.TemporaryDirectory() as scratch:
        leftovers = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
        for name in ("casino_desktop", "resources"):
            shutil.copytree(ROOT / name, Path(scratch, name), ignore=leftovers)
        for name in ("LICENSE", "pyproject.toml", "setup.py"):
            shutil.copy(ROOT / name, scratch)
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", WORK, scratch)
    return Path(shutil.copy(next(WORK.glob("*.whl")), DIST))


def build_bundle(wheel: Path) -> Path:
    import icons

    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", SITE, wheel)
    if not any(SITE.glob("*__mypyc.*")):
        raise BuildError("The engine did not compile. A bundle needs a C compiler and Python's headers.")
    icons.write_all(ICONS)
    places = ("--distpath", DIST, "--workpath", WORK / "pyinstaller")
    run(sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", *places, HERE / f"{NAME}.spec")
    return DIST / (f"{TITLE}.app" if sys.platform == "darwin" else NAME)


def build_packages(bundle: Path) -> list[Path]:
    if sys.platform == "win32":
        return [installers.windows_installer(bundle)]
    if sys.platform == "darwin":
        return [installers.disk_image(bundle)]
    return linux_packages.both(bundle)


def report(path: Path) -> None:
    print(f"{size_of(path) / 1e6:6.1f} MB  {path.relative_to(ROOT)}", flush=True)


def build(with_packages: bool) -> None:
    if not (find_spec("PyInstaller") and find_spec("PySide6")):
        raise BuildError('The build needs the dev extra: pip install -e ".[dev]"')
    if WORK.exists():
        shutil.rmtree(WORK)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    print("Compiling the wheel and bundling it takes a few minutes.", flush=True)
    wheel = build_wheel()
    report(wheel)
    bundle = build_bundle(wheel)
    report(bundle)
    if sys.platform == "linux":
        audit.check_bundle(bundle)
    for package in build_packages(bundle) if with_packages else []:
        report(package)
        if sys.platform == "linux":
            audit.check_size(package, audit.MOST_DOWNLOADED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--packages",
        action="store_true",
        help="also make the .deb and the archive, the installer, or the disk image",
    )
    try:
        build(parser.parse_args().packages)
    except BuildError as error:
        sys.exit(str(error))
