"""The ready phrases, which drop down from the bar."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from casino_desktop.features.together.words import PHRASES, phrase_text
from casino_desktop.kit.boxes import stack
from casino_desktop.kit.look import Look
from casino_desktop.kit.sheet import BandSheet

_MOST_OF_THE_PAGE = 0.62  # of its height, which keeps it off the hand


class PhraseList(BandSheet):
    chosen = Signal(str)
    dismissed = Signal()

    def __init__(self, opener: QWidget, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._opener = opener
        for phrase in PHRASES:
            self.add_button(phrase_text(phrase), partial(self.chosen.emit, phrase))
        self.setObjectName("phrases")
        self.setAccessibleName(self.tr("Say something to the others"))
        self.setFocusProxy(self.buttons[0])
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus)

    def hang_from(self, bar: QWidget, page: QWidget, look: Look) -> None:
        for button in self.buttons:
            button.look = look
        width = max(button.sizeHint().width() for button in self.buttons) + 2 * look.px(self.padding)
        self.fit(look, width, page.height() * _MOST_OF_THE_PAGE)
        self.move(page.width() - self.width() - look.px(6), bar.height() + look.px(3))
        self.raise_()

    def contents(self, look: Look, width: int) -> QLayout:
        return stack(*self.buttons)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new is not self._opener and not self.isAncestorOf(new) and self.isVisible():
            self.dismissed.emit()
