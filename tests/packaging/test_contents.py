import ast
import sys

import pytest

import contents
from project import ROOT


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
    tops = {name.partition(".")[0] for name in imported}
    assert not (imported | tops) & set(contents.UNUSED_MODULES)


def test_every_library_that_the_game_imports_has_its_licence():
    tops = {name.partition(".")[0] for name in imports_of_the_game()}
    libraries = tops - sys.stdlib_module_names - {"casino_desktop"}
    licences = " ".join(path.stem for path in (ROOT / "resources" / "licences").glob("*.txt"))
    # Shiboken is a part of PySide6.
    assert [name for name in libraries - {"shiboken6"} if name not in licences] == []


def test_the_games_own_licence_is_the_one_it_shows():
    assert (ROOT / "resources/licences/Casino Desktop.txt").read_text() == (ROOT / "LICENSE").read_text()
