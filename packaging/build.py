"""Builds the bundle in dist/ from a fresh wheel, and with --packages what a person downloads."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import audit
import cross
import installers
import linux_packages
import macos
import page_libraries
from project import DIST, HERE, NAME, ROOT, SITE, TITLE, WORK, BuildError, copy_sources, run, size_of


def own_python(*arguments: str | Path) -> None:
    run(sys.executable, *arguments)


def bundle_page_libraries() -> None:
    try:
        page_libraries.bundle(ROOT)
    except page_libraries.NotFetched as error:
        raise BuildError(f"A bundle needs the libraries of the phone's page, and so npm: {error}") from None


def build_wheel() -> Path:
    # From a copy, because setuptools would pack whatever an earlier build left in the checkout.
    with tempfile.TemporaryDirectory() as scratch:
        copy_sources(Path(scratch))
        own_python("-m", "pip", "wheel", "--no-deps", "--wheel-dir", WORK, scratch)
    return Path(shutil.copy(next(WORK.glob("*.whl")), DIST))


def install_from_wheel() -> None:
    if not (find_spec("PyInstaller") and find_spec("PySide6")):
        raise BuildError('The build needs the dev extra: pip install -e ".[dev]"')
    wheel = build_wheel()
    report(wheel)
    own_python("-m", "pip", "install", "--no-deps", "--no-compile", "--target", SITE, wheel)


def build_bundle(platform: str, python: Callable[..., None]) -> Path:
    if not any(SITE.glob("*__mypyc.*")):
        raise BuildError("The engine did not compile. A bundle needs a C compiler and Python's headers.")
    python(HERE / "icons.py")
    if platform == "win32":
        python(HERE / "installer_art.py")
    places = ("--distpath", DIST, "--workpath", WORK / "pyinstaller")
    python("-P", "-m", "PyInstaller", "--noconfirm", *places, HERE / f"{NAME}.spec")
    return DIST / (f"{TITLE}.app" if platform == "darwin" else NAME)


def build_packages(platform: str, bundle: Path) -> list[Path]:
    if platform == "win32":
        return [installers.windows_installer(bundle)]
    if platform == "darwin":
        return [macos.disk_image(bundle)]
    return linux_packages.both(bundle)


def report(path: Path) -> None:
    print(f"{size_of(path) / 1e6:6.1f} MB  {path.relative_to(ROOT)}", flush=True)


def build(*, with_packages: bool, under_wine: bool) -> None:
    platform = "win32" if under_wine else sys.platform
    if WORK.exists():
        shutil.rmtree(WORK)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    print("Compiling the game and bundling it takes a few minutes.", flush=True)
    bundle_page_libraries()
    if under_wine:
        cross.install(SITE)
    else:
        install_from_wheel()
    bundle = build_bundle(platform, cross.python if under_wine else own_python)
    report(bundle)
    if platform == "linux":
        audit.check_bundle(bundle)
    elif platform == "win32":
        audit.check_contents(bundle)
    for package in build_packages(platform, bundle) if with_packages else []:
        report(package)
        if platform != "darwin":
            audit.check_size(package, audit.MOST_DOWNLOADED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--packages",
        action="store_true",
        help="also make the .deb and the archive, the installer, or the disk image",
    )
    parser.add_argument(
        "--wine", action="store_true", help="build for Windows, as packaging/windows/build-on-linux does"
    )
    options = parser.parse_args()
    try:
        build(with_packages=options.packages, under_wine=options.wine)
    except BuildError as error:
        sys.exit(str(error))
