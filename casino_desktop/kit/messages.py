"""Dialogs on a piece of the cloth, for what must be answered or only takes a moment."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QDialog, QLayout, QSizePolicy, QWidget

from casino_desktop.kit.art.cloth import paint_cloth
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.container import ScrollArea
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD, Look, Type, smooth, system_font_scale
from casino_desktop.kit.theme import themed_settings

_WINDOW_FRAME = QSize(16, 44)  # what a window's frame and title bar may take of the screen
_USUAL_WINDOW = QSize(900, 620)
_MARGIN = 22
_SCROLL_BAR = 16  # pixels, for the one under a word too long to wrap


class ClothDialog(QDialog):
    """A dialog that grows with the window below, fits the screen, and deletes itself when it closes.

    `width` is in the look's units.
    """

    def __init__(self, title: str, parent: QWidget | None, width: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        over = (parent.window().size() if parent else _USUAL_WINDOW).boundedTo(self._room())
        unit = min(over.width() / _USUAL_WINDOW.width(), over.height() / _USUAL_WINDOW.height())
        self.look = Look(themed_settings(), max(0.85, unit))
        self._width = self.look.px(width * system_font_scale())
        self._title, self._body = Text(title, self.look, Type.TITLE), QWidget()
        self._buttons = row(None)

    def add_answer(self, text: str, on_chosen: Callable[[], object], name: str) -> None:
        """Adds a button for an answer that is neither yes nor Cancel. Call it before `build`."""
        button = FeltButton(text, self.look, None, self.reject, name=name)
        button.clicked.connect(lambda: on_chosen())
        self._buttons.addWidget(button)

    def build(self, body: QLayout, yes: str, no: str = "") -> None:
        """Lays out the body, which may scroll, over the buttons. `yes` is the gold one, and accepts."""
        self._body.setLayout(body)
        look, area = self.look, ScrollArea(self._body)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        if no:
            self._buttons.addWidget(FeltButton(no, look, None, self.reject))
        accept = FeltButton(yes, look, None, self.accept, primary=True)
        accept.setMinimumWidth(max(look.px(130), accept.sizeHint().width()))
        self._buttons.addWidget(accept)
        layout = stack(self._title, Grow(area), self._buttons, gap=look.px(10))
        layout.setContentsMargins(*[look.px(_MARGIN)] * 4)
        self.setLayout(layout)
        accept.setFocus()

    def sizeHint(self) -> QSize:
        width = min(self._width, self._room().width())
        inside = width - 2 * self.look.px(_MARGIN)
        body = self._body.heightForWidth(inside)
        rest = self._title.heightForWidth(inside) + self._buttons.sizeHint().height()
        height = body + rest + self.look.px(2 * _MARGIN + 20) + _SCROLL_BAR
        return QSize(width, min(height, self.look.px(_USUAL_WINDOW.height()), self._room().height()))

    def setVisible(self, visible: bool) -> None:
        # Left alone, Qt gives a new window at most two thirds of the screen.
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.resize(self.sizeHint())
        super().setVisible(visible)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, inset = QRectF(self.rect()), self.look.px(6)
        with QPainter(self) as painter:
            paint_cloth(painter, rect.adjusted(0, 0, 1, 1), self.look.cloth)
            smooth(painter).setPen(QPen(GOLD, self.look.unit))
            painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), inset, inset)

    def _room(self) -> QSize:
        return self.screen().availableSize() - _WINDOW_FRAME


translate = QCoreApplication.translate

# With no parent to own it, a message would vanish as soon as its caller let go of it.
_orphans: set[QDialog] = set()


def tell(parent: QWidget | None, title: str, text: str, yes: str = "") -> QDialog:
    """Shows plain text that can be selected and copied, and returns at once. With `yes` it is a question."""
    dialog = ClothDialog(title, parent, width=480)
    dialog.setAccessibleDescription(text)
    message = Text(text, dialog.look)
    message.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    message.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    no = translate("Dialog", "Cancel") if yes else ""
    dialog.build(stack(message, None), yes or translate("Dialog", "OK"), no)
    if parent is None:
        _orphans.add(dialog)
        dialog.destroyed.connect(lambda: _orphans.discard(dialog))
    dialog.open()
    return dialog
