"""What the app promises a Mac, which nothing here can run."""

import pytest

import macos
from project import ROOT


def test_an_older_macos_is_told_so_by_the_system_and_by_the_readme():
    oldest = macos.info_plist()["LSMinimumSystemVersion"]
    assert f"macOS {oldest} or later" in (ROOT / "README.md").read_text("utf-8")


@pytest.mark.parametrize("processor", ["arm64", "x86_64"])
def test_each_processor_gets_an_image_that_names_it(tmp_path, monkeypatch, processor):
    monkeypatch.setattr(macos, "WORK", tmp_path)
    monkeypatch.setattr(macos, "run", lambda *command: "")
    monkeypatch.setattr(macos.Path, "symlink_to", lambda *_: None)
    monkeypatch.setattr(macos.platform, "machine", lambda: processor)
    (app := tmp_path / "Casino Desktop.app").mkdir()
    assert macos.disk_image(app).name.endswith(f"-macos-{processor}.dmg")
    assert f"name: macos-{processor}," in (ROOT / ".github/workflows/release.yml").read_text("utf-8")
