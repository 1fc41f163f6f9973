import plistlib
import re
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

import contents
import icons
import installer_art
import installers
import licences
import macos
from casino_desktop.engine.savefile import TITLE
from casino_desktop.shell import command_line as app
from project import HERE, MIME_TYPE, ROOT, VERSION

# It gets installers for Windows and macOS, and so a current OpenSSL, until October 2027.
BUNDLED_PYTHON = "3.14"


@pytest.fixture(scope="module")
def icon_folder(qapp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("icons")
    icons.write_all(folder)
    return folder


@pytest.mark.parametrize(("kind", "sizes"), [("ico", icons.SIZES), ("icns", icons.ICNS_SIZES.values())])
def test_qt_reads_every_size_back_from_an_icon_file(icon_folder, kind, sizes):
    reader = QImageReader(str(icon_folder / f"casino-desktop.{kind}"))
    pictures = [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert sorted(picture.width() for picture in pictures) == sorted(sizes)
    assert all(picture.pixelColor(picture.rect().center()).alpha() == 255 for picture in pictures)


def test_the_mac_app_opens_the_file_type_that_it_declares():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    [declared], [opened] = plist["UTExportedTypeDeclarations"], plist["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["casino"]


def test_the_mac_app_says_why_it_wants_the_local_network_in_each_of_its_languages(tmp_path):
    plist, key = macos.info_plist(), "NSLocalNetworkUsageDescription"
    texts = {place: Path(path).read_text("utf-16") for place, path, _ in macos.plist_translations(tmp_path)}
    assert list(texts) == [
        f"{language}.lproj/InfoPlist.strings" for language in plist["CFBundleLocalizations"]
    ]
    assert texts["en.lproj/InfoPlist.strings"] == f'"{key}" = "{plist[key]}";\n'


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        (ROOT / ".github" / "workflows" / "release.yml", r'python-version: "(.+)"'),
        (HERE / "wine" / "prepare", r"python=(\S+)"),
        (licences.ONLY_IF_CARRIED / "Parts of Python.txt", r"inside Python [\d.]+ to ([\d.]+),"),
    ],
    ids=["release", "Wine", "notices"],
)
def test_windows_and_macos_get_a_python_that_still_has_binary_releases(path, pattern):
    assert re.findall(pattern, path.read_text("utf-8")) == [BUNDLED_PYTHON]


def test_the_manual_page_has_every_flag_and_variable(capsys):
    with pytest.raises(SystemExit):
        app.main(["--help"])
    flags = set(re.findall(r"--[a-z-]+[a-z]", capsys.readouterr().out)) - {"--help"}
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "casino_desktop").rglob("*.py"))
    page = (HERE / "linux" / "casino-desktop.6").read_text("utf-8").replace("\\-", "-")
    described = set(re.findall(r"^\.TP\n\.BI? (\S+)", page, re.MULTILINE))
    assert flags | set(re.findall(r"CASINO_DESKTOP_[A-Z]+", sources)) <= described


def test_linux_knows_a_saved_game_by_its_first_line():
    assert f'value="{TITLE}"' in (HERE / "linux" / "mime.xml").read_text("utf-8")
    for name in ("mime.xml", "metainfo.xml", "casino-desktop.desktop"):
        assert MIME_TYPE in (HERE / "linux" / name).read_text("utf-8")


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
@pytest.mark.parametrize(
    "target",
    [pytest.param("x86-unicode", marks=pytest.mark.slow), "amd64-unicode"]
    if sys.platform == "linux"
    else [installers.TARGET],
)
def test_the_windows_installer_compiles(target, icon_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(installers, "DIST", tmp_path)
    monkeypatch.setattr(installers, "ICONS", icon_folder)
    monkeypatch.setattr(installers, "TARGET", target)
    installer_art.write_all(icon_folder)
    (tmp_path / "bundle" / "_internal").mkdir(parents=True)
    for name in (*(f"{program}.exe" for program in contents.programs("win32")), "_internal/python3.dll"):
        (tmp_path / "bundle" / name).write_bytes(b"a program")
    installer = installers.windows_installer(tmp_path / "bundle").read_bytes()
    assert installer.startswith(b"MZ")
    assert VERSION.encode("utf-16-le") in installer
