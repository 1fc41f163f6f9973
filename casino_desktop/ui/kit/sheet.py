"""The base of whatever lies on the cloth and has buttons."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QWidget

from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.look import Look


class Sheet(QLabel):
    """A label to a screen reader. One that `keeps_focus` lets Tab go only round its own buttons."""

    keeps_focus = True

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self.buttons: list[FeltButton] = []

    def add_button(self, text: str, on_click: Callable[[], object], primary: bool = False) -> FeltButton:
        button = FeltButton(text, self.look, self, on_click, primary)
        self.buttons.append(button)
        if primary:
            self.setFocusProxy(button)
        return button

    def focusNextPrevChild(self, forward: bool) -> bool:
        if not self.keeps_focus:
            return super().focusNextPrevChild(forward)
        at = next((index for index, button in enumerate(self.buttons) if button.hasFocus()), 0)
        self.buttons[(at + (1 if forward else -1)) % len(self.buttons)].setFocus()
        return True
