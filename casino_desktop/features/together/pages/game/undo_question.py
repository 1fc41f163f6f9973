"""Asks whether another player may take a move back."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.together.pages.game.guest_notices import Answer
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import GOLD, Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.text import words

_WIDE = 520


class UndoQuestion(BandSheet):
    """The last answer is the no, which Esc gives too."""

    def __init__(self, text: str, face: str, answers: Sequence[Answer], look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._text, self._face = text, face
        for label, answer in answers:
            self.add_button(label, answer, primary=not self.buttons)
        self.setObjectName("undo-question")
        self.setAccessibleName(words.spoken(text))
        self.setFocusProxy(self.buttons[0])

    def contents(self, look: Look, width: int) -> QLayout:
        layout = row(
            Portrait(self._face, look.px(46)), Text(self._text, look, colour=GOLD, bold=True), gap=look.px(10)
        )
        layout.setStretch(1, 1)
        if width < look.px(_WIDE):
            return stack(layout, row(None, *self.buttons, None))
        layout.addLayout(row(*self.buttons))
        return layout

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.buttons[-1].click()
        else:
            super().keyPressEvent(event)
