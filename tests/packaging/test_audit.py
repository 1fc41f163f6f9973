from pathlib import Path

import pytest

import audit
from contents import LINUX_MUST_CARRY
from elf import Needs
from project import BuildError

HEADERS = """
Dynamic Section:
  NEEDED               libxcb-cursor.so.0
  NEEDED               libc.so.6
  SONAME               libQt6XcbQpa.so.6

Version References:
  required from libc.so.6:
    0x069691b4 0x00 05 GLIBC_2.34
    0x0d696919 0x00 04 GLIBC_2.9
    0x0297f879 0x00 03 GLIBCXX_3.4.29
"""


def needs(*libraries, glibc=(2, 17)):
    return Needs(frozenset(libraries), glibc)


def bundle(binaries):
    plugins = dict.fromkeys(LINUX_MUST_CARRY, needs())
    return {Path(name): value for name, value in (plugins | binaries).items()}


def test_headers_give_the_libraries_and_the_newest_glibc():
    assert Needs.parse(HEADERS) == needs("libxcb-cursor.so.0", "libc.so.6", glibc=(2, 34))


def test_a_bundle_may_rely_on_itself_and_on_the_desktop():
    whole = {
        "libqxcb.so": needs("libxcb-cursor.so.0", "libGL.so.1"),
        "libxcb-cursor.so.0": needs(glibc=(2, 35)),
    }
    assert audit.library_faults(bundle(whole)) == []


def test_a_library_that_the_build_machine_lacks_is_named():
    [fault] = audit.library_faults(bundle({"libqxcb.so": needs("libxcb-cursor.so.0")}))
    assert "libqxcb.so needs libxcb-cursor.so.0" in fault


def test_a_missing_platform_plugin_is_named():
    binaries = bundle({})
    del binaries[Path("libqwayland.so")]
    assert audit.library_faults(binaries) == ["libqwayland.so is missing"]


def test_a_glibc_newer_than_ubuntu_22_04_is_refused():
    [fault] = audit.library_faults(bundle({"libnew.so": needs(glibc=(2, 36))}))
    assert "libnew.so needs glibc 2.36" in fault


def test_a_resource_that_was_not_shipped_is_named(tmp_path):
    for name in ("source/phone/index.html", "source/phone/page.js", "shipped/phone/index.html"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert audit.missing_resources(tmp_path / "source", tmp_path / "shipped") == ["phone/page.js"]


def test_the_size_limit_counts_every_file_of_a_folder(tmp_path):
    (tmp_path / "inner").mkdir()
    for name in ("one", "inner/two"):
        (tmp_path / name).write_bytes(bytes(600_000))
    audit.check_size(tmp_path, 1_200_000)
    with pytest.raises(BuildError, match=r"is 1\.2 MB, and the limit is 1 MB"):
        audit.check_size(tmp_path, 1_000_000)
