"""A bundle's notices match what it carries, on each platform."""

import re
import sys
import tomllib
from pathlib import Path, PurePath

import PySide6
import pytest
from PySide6.QtCore import qVersion

import licences
import linux_packages
from project import ROOT, BuildError

EVERYWHERE = {"Parts of Qt", "Parts of Python"}
WINDOWS = """
    python314.dll python3.dll libssl-3-x64.dll libcrypto-3.dll VCRUNTIME140_1.dll PySide6/MSVCP140_2.dll
    PySide6/Qt6Core.dll PySide6/pyside6.abi3.dll shiboken6/shiboken6.abi3.dll
    PySide6/plugins/platforms/qwindows.dll
"""
MACOS = """
    Python.framework/Versions/3.14/Python libssl.3.dylib PySide6/libpyside6.abi3.6.12.dylib
    PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus PySide6/Qt/plugins/platforms/libqcocoa.dylib
"""
LINUX = "libpython3.11.so.1.0 PySide6/Qt/lib/libQt6XcbQpa.so.6 PySide6/Qt/lib/libicudata.so.73"


@pytest.fixture
def notices(tmp_path, monkeypatch):
    """The texts that About would show in a bundle of these libraries and other code, by name."""
    monkeypatch.setattr(licences, "WORK", tmp_path)
    monkeypatch.setattr(licences.system_libraries, "installed", dict)
    common = [
        (str(PurePath(licences.PLACE, path.name)), str(path), "DATA") for path in licences.COMMON.iterdir()
    ]

    def notices(libraries, *code):
        datas = licences.with_notices(
            common, [*((name, name, "BINARY") for name in libraries.split()), *code]
        )
        assert len({place for place, _, _ in datas}) == len(datas)
        return {PurePath(place).stem: Path(source).read_text("utf-8") for place, source, _ in datas}

    return notices


def beyond_the_common(notices):
    return notices.keys() - {path.stem for path in licences.COMMON.iterdir()}


@pytest.mark.parametrize(
    ("libraries", "own"),
    [
        (f"{WINDOWS} libffi-8.dll", {"libffi", "zlib", "Microsoft runtime"}),
        (f"{WINDOWS} ffi-8.dll zlib.dll libexpat.dll", {"libffi", "zlib", "expat", "Microsoft runtime"}),
        (MACOS, set()),
        (LINUX, {"ICU"}),
    ],
    ids=["python.org's Windows", "conda's Windows", "macOS", "Linux"],
)
def test_each_platform_gets_the_notices_for_what_it_carries_and_no_others(notices, libraries, own):
    assert beyond_the_common(notices(libraries)) == EVERYWHERE | own


@pytest.mark.parametrize(
    ("name", "content", "own"),
    [
        ("c3c6d6eb__mypyc.cp314-win_amd64.pyd", b"", set()),  # charset-normalizer's
        ("pyexpat.pyd", b"", {"expat"}),
        ("casino_desktop_core__mypyc.cp314-win_amd64.pyd", b"Mingw-w64 runtime failure:", {"MinGW-w64"}),
        ("casino_desktop_core__mypyc.cp314-win_amd64.pyd", b"Rich", set()),
    ],
)
def test_what_is_linked_into_a_module_counts(notices, tmp_path, name, content, own):
    (tmp_path / name).write_bytes(content)
    assert beyond_the_common(notices("", (name, str(tmp_path / name), "EXTENSION"))) == own


def test_qts_notice_names_the_version_and_its_source(notices):
    text = notices(LINUX)[licences.QT]
    assert f"/{qVersion()}/" in text and f"PySide6-{PySide6.__version__}-src" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_a_bundle_is_refused_for_whatever_has_no_notice(notices):
    modules = [
        (name, "", "PYMODULE") for name in ("segno.writers", "noise.connection", "json", "yaml.parser")
    ]
    extension = ("numpy/_core/umath.so", "", "EXTENSION")
    with pytest.raises(BuildError, match=r"them: Qt6VirtualKeyboard.dll, libzstd.dll, numpy, yaml\.$"):
        notices("libzstd.dll PySide6/Qt6VirtualKeyboard.dll PySide6/Qt6Gui.dll", extension, *modules)


def test_every_library_that_the_game_imports_has_its_notice(imported):
    wanted = licences.wanted((name, "", "PYMODULE") for name in imported)
    assert "segno" in wanted and licences.missing(wanted) == []


def test_a_bundle_takes_no_qt_that_is_newer_than_its_notices():
    recorded = re.search(r"Qt 6\.(\d+)", (licences.ONLY_IF_CARRIED / "Parts of Qt.txt").read_text("utf-8"))
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    assert f"PySide6-Essentials<6.{int(recorded[1]) + 1}" in extras["dev"]


@pytest.mark.skipif(sys.platform != "linux", reason="the package is for Linux")
def test_the_debs_copyright_file_has_every_notice_and_points_to_debians_own_texts():
    text = linux_packages.notices_for_debian(
        [*licences.COMMON.iterdir(), *licences.ONLY_IF_CARRIED.iterdir()]
    )
    assert "Irmen de Jong" in text and "The Qt Company" in text and "Bootloader Exception" in text
    assert {"LGPL-3", "GPL-2", "Apache-2.0"} <= set(
        re.findall(r"common-licenses/(\S+)\.$", text, re.MULTILINE)
    )
    assert "END OF TERMS AND CONDITIONS" not in text


def test_the_games_own_licence_is_the_one_it_shows():
    assert (licences.COMMON / "Casino Desktop.txt").read_text() == (ROOT / "LICENSE").read_text()
