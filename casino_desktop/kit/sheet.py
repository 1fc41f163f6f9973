"""The base of whatever lies on the cloth and has buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import Look


class Sheet(QLabel):
    """A label to a screen reader. One that `keeps_focus` lets Tab go only round its own buttons."""

    keeps_focus = True

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self.buttons: list[FeltButton] = []
        self._furniture: QWidget | None = None

    def add_button(self, text: str, on_click: Callable[[], object], primary: bool = False) -> FeltButton:
        button = FeltButton(text, self.look, self, on_click, primary)
        self.buttons.append(button)
        if primary:
            self.setFocusProxy(button)
        return button

    def tab_stops(self) -> list[FeltButton]:
        """All of its buttons, which outlast its other widgets."""
        return self.buttons

    def rebuild(self, make: Callable[[], QLayout]) -> QWidget:
        """Replaces its widgets with a new layout of them. Returns their holder, for the caller to place."""
        old, focus, stops = self._furniture, self.window().focusWidget(), self.tab_stops()
        hidden = [button for button in stops if _was_hidden(button)]
        for button in stops:
            button.look = self.look
            button.updateGeometry()
        self._furniture = holder = QWidget(self)
        holder.setLayout(make())
        for button in stops:
            if old and old.isAncestorOf(button):
                button.setParent(self)
            button.setVisible(button not in hidden)
        holder.show()
        if isinstance(focus, FeltButton) and focus in stops:
            focus.setFocus()
        if old:
            old.hide()
            old.setParent(None)
            old.deleteLater()
        return holder

    def button_rows(self, buttons: list[FeltButton], width: int) -> QLayout:
        """Centred, in as many rows as this width calls for."""
        rows: list[list[FeltButton]] = [[]]
        for button in buttons:
            if rows[-1] and sum(each.sizeHint().width() for each in [*rows[-1], button]) > width:
                rows.append([])
            rows[-1].append(button)
        return stack(*(row(None, *each, None) for each in rows))

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops = [button for button in self.tab_stops() if not button.isHidden() and button.isEnabled()]
        if not self.keeps_focus or not stops:
            return super().focusNextPrevChild(forward)
        at = next((index for index, button in enumerate(stops) if button.hasFocus()), 0)
        stops[(at + (1 if forward else -1)) % len(stops)].setFocus()
        return True


def height_for(holder: QWidget, width: int) -> int:
    """The least that a laid-out widget needs."""
    layout = holder.layout()
    assert layout is not None
    wrapped = layout.minimumHeightForWidth(width) if layout.hasHeightForWidth() else 0
    return wrapped if wrapped > 0 else layout.minimumSize().height()


def _was_hidden(widget: QWidget) -> bool:
    """On purpose: a widget that has never been shown also counts as hidden to Qt."""
    return widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
