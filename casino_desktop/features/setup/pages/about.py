"""The app's version, and the licences of what it is made with."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QLayout, QListWidget, QPlainTextEdit, QWidget

from casino_desktop import __version__
from casino_desktop.assets import asset
from casino_desktop.kit.art.icon import app_icon
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD, Type
from casino_desktop.kit.messages import ClothDialog
from casino_desktop.kit.sections import heading, note


class AboutDialog(ClothDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("About Casino"), parent, width=760)
        paths = sorted(asset("licences").glob("*.txt"), key=lambda path: path.stem.casefold())
        self._licences = {path.stem: path for path in paths}
        body = stack(self._introduction(), gap=self.look.px(10))
        if self._licences:
            body.addLayout(self._licence_list(), 1)
        self.build(body, self.tr("Close"))

    def _introduction(self) -> QLayout:
        look, icon = self.look, QLabel()
        icon.setPixmap(app_icon().pixmap(QSize(84, 84) * look.unit))
        icon.setAccessibleName(self.tr("The app's icon"))
        privacy = self.tr("This app uses the network only when you play together. It has no account.")
        words = stack(
            Text(self.tr("Version {version}").format(version=__version__), look, colour=GOLD, bold=True),
            Text(self.tr("The old card game of taking and building, for two to four players."), look),
            note(privacy, look),
            gap=look.px(4),
        )
        return row(icon, Grow(words), gap=look.px(18))

    def _licence_list(self) -> QLayout:
        look, title = self.look, self.tr("Licences")
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setFont(look.font(Type.SMALL))
        self._text.setMinimumHeight(look.px(200))
        names = QListWidget()
        names.setAccessibleName(title)
        names.setFont(look.font(Type.SMALL))
        names.addItems(list(self._licences))
        names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_bar = names.verticalScrollBar().sizeHint().width()
        names.setFixedWidth(names.sizeHintForColumn(0) + scroll_bar + look.px(16))
        names.currentTextChanged.connect(self._show_licence)
        names.setCurrentRow(0)
        return stack(heading(title, look), row(names, self._text, gap=look.px(8)), gap=look.px(6))

    def _show_licence(self, name: str) -> None:
        self._text.setAccessibleName(self.tr("Licence: {name}").format(name=name))
        self._text.setPlainText(self._licences[name].read_text(encoding="utf-8", errors="replace"))
