import pytest

import audit
import contents
from project import HERE, BuildError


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
        ("casino_desktop/resources/translations/casino_nb.ts", False),
        ("VCRUNTIME140.dll", True),
        ("api-ms-win-crt-math-l1-1-0.dll", False),
        ("ucrtbase.dll", False),
        ("icuuc.dll", False),
        ("MSCMS.dll", False),
    ],
)
def test_only_what_the_game_uses_and_the_system_lacks_is_kept(place, used):
    assert contents.is_used(place) == used


def test_no_bundle_takes_the_compressors_that_shutil_tries_to_import():
    assert {"bz2", "lzma", "compression.zstd", "_zstd"} <= set(contents.UNUSED_MODULES)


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


def test_a_dll_stays_whatever_the_case_of_its_name():
    entries = [(name, name, "BINARY") for name in ("python314.dll", "VCRUNTIME140.dll", "Qt6Network.dll")]
    kept = contents.linked(entries, lambda path: ["vcruntime140.DLL"])
    assert {place for place, _, _ in kept} == {"python314.dll", "VCRUNTIME140.dll"}


def test_a_windows_bundle_may_need_only_its_own_dlls_and_those_of_windows():
    whole = {"PySide6\\qwindows.dll": ["KERNEL32.dll", "qt6core.dll"], "Qt6Core.dll": ["icuuc.dll"]}
    audit.check_dlls(whole)
    with pytest.raises(BuildError, match=r"engine\.pyd needs libgcc_s_seh-1\.dll"):
        audit.check_dlls(whole | {"engine.pyd": ["libgcc_s_seh-1.dll"]})
    with pytest.raises(BuildError, match=r"qwindows\.dll is missing"):
        audit.check_dlls({"Qt6Core.dll": []})


def test_a_link_goes_with_its_library():
    alive, dead, data = ("a.so", "lib/a.so", "SYMLINK"), ("b.so", "lib/b.so", "SYMLINK"), ("c", "/c", "DATA")
    assert contents.without_dead_links([alive, dead, data], [("lib/a.so", "/a.so", "BINARY")]) == [
        alive,
        data,
    ]


def test_the_game_imports_nothing_that_a_bundle_leaves_out(imported):
    left_out = tuple(f"{name}." for name in contents.UNUSED_MODULES)
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []


def test_the_installer_knows_each_of_windows_programs():
    script = (HERE / "windows" / "installer.nsi").read_text("utf-8")
    for name, has_console in contents.programs("win32").items():
        assert f'!define {"CONSOLE" if has_console else "WINDOWED"} "{name}.exe"' in script
