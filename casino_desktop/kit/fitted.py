"""A panel of laid-out widgets that is given its width, and is drawn smaller until it fits its height."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from casino_desktop.kit.look import Look, smooth

_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)


class Fitted(QLabel):
    """A label to a screen reader."""

    solid = lit = False
    padding = 8  # in the look's units

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self._inside: QWidget | None = None
        self._last: tuple[object, float] | None = None  # the room that it last had, and the scale that did

    def contents(self, look: Look, width: int) -> QLayout:
        """Makes the layout anew. Widgets that must last, such as buttons, may be put in again."""
        raise NotImplementedError

    def fit(self, look: Look, width: float, tallest: float) -> bool:
        """Takes the height that it needs. Returns whether that is within the room."""
        self.look, room = look, (look, int(width), int(tallest))
        focus = self.window().focusWidget()
        had_focus = focus is not None and self.isAncestorOf(focus)
        largest = self._last[1] if self._last and self._last[0] == room else 1
        for scale in (scale for scale in _SCALES if scale <= largest):
            self._last = room, scale
            if fits := self._rebuild(Look(look.settings, look.unit * scale), int(width), tallest):
                break
        if focus and had_focus and self.isAncestorOf(focus):
            focus.setFocus()
        return fits

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.look.paint_panel(smooth(painter), QRectF(self.rect()), self.solid, self.lit)

    def _rebuild(self, look: Look, width: int, tallest: float) -> bool:
        old, self._inside = self._inside, QWidget(self)
        margin = look.px(self.padding)
        layout = self.contents(look, width - 2 * margin)
        layout.setContentsMargins(margin, margin, margin, margin)
        self._inside.setLayout(layout)
        if old:
            old.hide()
            old.setParent(None)
            old.deleteLater()
        for child in self._inside.findChildren(QWidget):
            child.show()
        height = layout.heightForWidth(width) if layout.hasHeightForWidth() else layout.sizeHint().height()
        self.resize(width, height)
        self._inside.resize(width, height)
        self._inside.show()
        layout.setGeometry(self._inside.rect())
        return height <= tallest and layout.minimumSize().width() <= width
