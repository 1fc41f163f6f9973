from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from casino_desktop import __version__
from casino_desktop.features.setup.pages import about


def test_it_gives_the_version_and_says_when_it_uses_the_network(window, text_of):
    text = text_of(about.AboutDialog(window))
    assert __version__ in text
    assert "network only when you play together" in text


def test_it_shows_each_licence_as_written(window, tmp_path, monkeypatch):
    licences = {"One": "© <b>first</b>", "Two & three": "second"}
    for name, text in licences.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(about, "asset", lambda _: tmp_path)
    dialog = about.AboutDialog(window)
    names, shown = dialog.findChild(QListWidget), {}
    for _ in licences:
        shown[names.currentItem().text()] = dialog.findChild(QPlainTextEdit).toPlainText()
        QTest.keyClick(names, Qt.Key.Key_Down)
    assert shown == licences
