import ast

import pytest

import contents
import licences
from project import HERE, ROOT, BuildError


@pytest.mark.parametrize(
    ("place", "used"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/styles/qmodernwindowsstyle.dll", True),
        ("casino_desktop/resources/translations/casino_nb.qm", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/opengl32sw.dll", False),
    ],
)
def test_only_what_the_game_uses_of_qt_is_kept(place, used):
    assert contents.is_used(place) == used


def test_a_library_stays_only_if_something_leads_to_it():
    links = {
        "QtGui.so": ["libgui.so"],
        "libgui.so": ["libfont.so", "libstdc++.so.6"],
        "libgtk.so": ["libcairo.so"],
    }
    libraries = ["libgui.so", "libfont.so", "libstdc++.so.6", "libgtk.so", "libcairo.so", "libpython3.so"]
    entries = [("QtGui.so", "QtGui.so", "EXTENSION"), *((name, name, "BINARY") for name in libraries)]
    kept = contents.linked(entries, lambda path: links.get(path.name, []))
    assert {place for place, _, _ in kept} == {"QtGui.so", "libgui.so", "libfont.so", "libpython3.so"}


def test_a_link_goes_with_its_library():
    alive, dead, data = ("a.so", "lib/a.so", "SYMLINK"), ("b.so", "lib/b.so", "SYMLINK"), ("c", "/c", "DATA")
    assert contents.without_dead_links([alive, dead, data], [("lib/a.so", "/a.so", "BINARY")]) == [
        alive,
        data,
    ]


def imports_of_the_game():
    for path in (ROOT / "casino_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_the_game_imports_nothing_that_a_bundle_leaves_out():
    imported = set(imports_of_the_game())
    left_out = tuple(f"{name}." for name in contents.UNUSED_MODULES)
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []


def test_every_library_that_the_game_imports_has_its_licence():
    assert licences.missing(imports_of_the_game()) == []


def test_a_bundle_with_a_library_whose_licence_it_lacks_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "FOLDER", tmp_path)
    (tmp_path / "segno.txt").touch()
    entries = [
        *((name, "", "PYMODULE") for name in ("segno.writers", "noise.connection", "json", "casino_desktop")),
        ("python3.11/lib-dynload/_ssl.cpython-311-x86_64-linux-gnu.so", "", "EXTENSION"),
        ("cryptography/hazmat/bindings/_rust.abi3.so", "", "EXTENSION"),
        ("libz.so.1", "", "BINARY"),
    ]
    with pytest.raises(BuildError, match=r"of: OpenSSL, cryptography, noiseprotocol\.$"):
        licences.check(licences.modules_among(entries))


def test_windows_gets_a_program_for_the_terminal_and_uninstalls_it():
    [console] = [name for name, has_console in contents.programs("win32").items() if has_console]
    assert f'Delete "$INSTDIR\\{console}.exe"' in (HERE / "windows" / "installer.nsi").read_text("utf-8")


def test_the_games_own_licence_is_the_one_it_shows():
    assert (ROOT / "resources/licences/Casino Desktop.txt").read_text() == (ROOT / "LICENSE").read_text()
