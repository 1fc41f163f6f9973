"""The app's version, and the licences of what it is made with."""

from PySide6.QtWidgets import QHBoxLayout, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from casino_desktop import __version__
from casino_desktop.assets import asset
from casino_desktop.ui.art.icon import app_icon
from casino_desktop.ui.kit.controls import Choice
from casino_desktop.ui.kit.dialog import MARGIN, Dialog, column, heading, label, note, scaled


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("About Casino"), parent, width=640, cards="2S AH TD")
        self._licences = {path.stem: path for path in sorted(asset("licences").glob("*.txt"))}
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._introduce(self.add_page(self.tr("About"), reading=True))
        if self._licences:
            self._list_licences(self.add_page(self.tr("Licences")))
        self.add_main_button(self.tr("Close")).setFocus()

    def _introduce(self, page: QVBoxLayout) -> None:
        icon = QLabel()
        icon.setPixmap(app_icon().pixmap(128))
        icon.setAccessibleName(self.tr("The app's icon"))
        words = column(
            column(
                heading(self.tr("Casino")),
                label(self.tr("Version {version}").format(version=__version__), "accent"),
            ),
            label(self.tr("The old card game of taking and building, for two to four players.")),
            note(self.tr("This app uses no network. Your games and settings stay on this computer.")),
            gap=14,
        )
        row = QHBoxLayout()
        row.setSpacing(MARGIN)
        row.addWidget(icon)
        row.addLayout(words, 1)
        page.addStretch()
        page.addLayout(row)
        page.addStretch()

    def _list_licences(self, page: QVBoxLayout) -> None:
        choice = Choice(self.tr("Licences"), {name: name for name in self._licences})
        choice.chosen.connect(self._show_licence)
        page.addWidget(choice)
        page.addWidget(self._text, 1)
        self._text.setMinimumHeight(scaled(200))
        first = next(iter(self._licences))
        choice.show_value(first)
        self._show_licence(first)

    def _show_licence(self, name: str) -> None:
        self._text.setAccessibleName(self.tr("Licence: {name}").format(name=name))
        self._text.setPlainText(self._licences[name].read_text(encoding="utf-8", errors="replace"))
