"""A refusal together with the house rule that would have allowed the move."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.text import words

_WIDEST = 820
_LEAST_FOR_WORDS = 0.62  # of the width, or else the buttons go under them


class RuleOffer(BandSheet):
    """It asks nothing that has to be answered, so it neither takes the focus nor keeps it."""

    left = Signal()  # by Tab, for the hand
    dismissed = Signal()

    def __init__(self, heading: str, colour: QColor, text: str, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._heading, self._colour, self._text = heading, colour, text
        self.setObjectName("rule-offer")
        self.setAccessibleName(words.spoken(f"{heading} {text}"))

    def add_answer(self, name: str, text: str, on_click: Callable[[], object]) -> FeltButton:
        button = self.add_button(text, on_click)
        button.setObjectName(name)
        button.setAccessibleDescription(words.spoken(self._text))
        button.installEventFilter(self)
        return button

    def widest(self, look: Look) -> float:
        return _WIDEST * look.unit

    def contents(self, look: Look, width: int) -> QLayout:
        said = stack(Text(self._heading, look, colour=self._colour, bold=True), Text(self._text, look))
        said.setContentsMargins(look.px(8), 0, look.px(4), 0)
        widths = [button.sizeHint().width() for button in self.buttons]
        if max(widths, default=0) > width * (1 - _LEAST_FOR_WORDS):
            return stack(said, row(None, *self.buttons, None))
        layout = row(said, stack(None, *self.buttons, None))
        layout.setStretchFactor(said, 1)
        return layout

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.buttons[-1 if forward else 0].hasFocus():
            self.left.emit()
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click was meant for whatever lay here before."""
        return event.type() == QEvent.Type.MouseButtonDblClick
