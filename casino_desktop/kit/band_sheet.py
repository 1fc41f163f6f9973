"""A question that lies between the table and the hand, and so covers neither."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.fitted import Fitted
from casino_desktop.kit.look import Look


class BandSheet(Fitted):
    """Tab goes only round its own buttons."""

    solid = lit = True
    padding = 6

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.buttons: list[FeltButton] = []
        self._fits: dict[tuple[Look, float, float], bool] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def add_button(self, text: str, on_click: Callable[[], object], primary: bool = False) -> FeltButton:
        self.buttons.append(FeltButton(text, self.look, self, on_click, primary))
        return self.buttons[-1]

    def widest(self, look: Look) -> float:
        return 640 * look.unit

    def fit(self, look: Look, width: float, tallest: float) -> bool:
        """What it says never changes, so it is laid out only for a new room."""
        if (room := (look, width, tallest)) not in self._fits:
            self._fits = {room: super().fit(look, min(width, self.widest(look)), tallest)}
        return self._fits[room]

    def restyle_buttons(self, look: Look) -> None:
        for button in self.buttons:
            button.look = look
            button.updateGeometry()

    def focusNextPrevChild(self, forward: bool) -> bool:
        at = next((index for index, button in enumerate(self.buttons) if button.hasFocus()), 0)
        self.buttons[(at + (1 if forward else -1)) % len(self.buttons)].setFocus()
        return True
