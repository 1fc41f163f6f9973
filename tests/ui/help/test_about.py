from PySide6.QtWidgets import QPlainTextEdit

from casino_desktop import __version__
from casino_desktop.ui.help import about
from casino_desktop.ui.kit.choice import Choice


def test_it_gives_the_version_and_promises_no_network(window, text_of):
    text = text_of(about.AboutDialog(window))
    assert __version__ in text
    assert "no network" in text


def test_it_shows_each_licence_as_written(window, tmp_path, monkeypatch):
    licences = {"One": "© <b>first</b>", "Two & three": "second"}
    for name, text in licences.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(about, "asset", lambda _: tmp_path)
    dialog = about.AboutDialog(window)
    shown = {}
    for chip in dialog.findChild(Choice).chips.values():
        chip.click()
        shown[chip.words] = dialog.findChild(QPlainTextEdit).toPlainText()
    assert shown == licences
