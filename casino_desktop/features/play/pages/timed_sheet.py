"""A sheet that plays out over a few seconds, unless a click or a key skips to its end."""

from PySide6.QtCore import QAbstractAnimation, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.boxes import stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.full_sheet import FullSheet
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, Look

# A screen reader's commands begin with these.
_HELD_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_READER_KEYS = (*_HELD_KEYS, Qt.Key.Key_CapsLock, Qt.Key.Key_Insert)


class TimedSheet(FullSheet):
    """An animated sheet. Its buttons wait for the end, so that a key meant to skip presses none."""

    finished = Signal()
    sounded = Signal(str)
    said = Signal(str)  # for a screen reader

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.share = 1.0  # of its length
        self.readiness: str | None = None  # a line above the buttons, if it has one
        self._primary_label = ""  # what the primary button said before "Waiting…"
        self._skip = FeltButton(self.tr("Skip"), look, self, self.skip)
        self._skip.hide()
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._time.valueChanged.connect(self._on_time)
        self._time.finished.connect(self._finish)

    @property
    def is_playing(self) -> bool:
        return self.share < 1

    def play(self, length_ms: float) -> None:
        """Starts the animation, unless animations are off. Add the buttons first."""
        if tempo := self.look.settings.tempo:
            self.share = 0.0
            self._offer_buttons()
            self._time.setDuration(round(length_ms * tempo))
            self._time.start()
            self.show_progress()

    def skip(self) -> None:
        if self._time.state() is not QAbstractAnimation.State.Stopped:
            self._time.stop()
            self._finish()

    def show_readiness(self, text: str, is_waiting: bool) -> None:
        """Shows who is ready to go on, and "Waiting…" on the primary button if this screen is."""
        if (text, is_waiting) == (self.readiness, bool(self._primary_label)):
            return
        button = next(button for button in self.buttons if button.primary)
        label = self._primary_label or button.label
        self.readiness, self._primary_label = text, label if is_waiting else ""
        button.set_label(self.tr("Waiting…") if is_waiting else label)
        self.rebuild_soon()
        if text:
            self.said.emit(text)

    def show_progress(self) -> None:
        """Brings the widgets up to `share`."""
        raise NotImplementedError

    def tab_stops(self) -> list[FeltButton]:
        return [self._skip, *super().tab_stops()]

    def corner_width(self) -> int:
        return max(super().corner_width(), self._skip.sizeHint().width() + self.look.px(6))

    def footer(self) -> QLayout:
        for button in self.buttons:
            retain_size(button)
        if self.readiness is None:
            return super().footer()
        line = Text(self.readiness or " ", self.look, colour=GOLD, bold=True, align=CENTRE)
        return stack(line, super().footer())

    def arrange(self) -> None:
        super().arrange()
        self._skip.resize(self._skip.sizeHint())
        self._skip.move(self.width() - self._skip.width() - self.look.px(4), self.look.px(4))
        self._skip.raise_()
        self.show_progress()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing, so that one double click skips one thing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.is_playing:
            super().keyPressEvent(event)
        elif event.key() not in _READER_KEYS and not event.isAutoRepeat():
            self.skip()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.is_playing:  # Tab and the arrows are keys too
            self.skip()
            return True
        return super().focusNextPrevChild(forward)

    def _on_time(self, share: float) -> None:
        if self.is_playing and share < 1:
            self.share = share
            self.show_progress()

    def _finish(self) -> None:
        self.share = 1.0
        self.show_progress()
        self.end()

    def end(self) -> None:
        """Shows the buttons when the animation is over."""
        self._offer_buttons()
        self.finished.emit()

    def _offer_buttons(self) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self)
        shown, hidden = ([self._skip], self.buttons) if self.is_playing else (self.buttons, [self._skip])
        for button in shown:
            button.show()
        self.setFocusProxy(max(shown, key=lambda button: button.primary, default=self.home))
        if had_focus and self.isVisible():
            self.setFocus()
        for button in hidden:
            button.hide()


def retain_size(widget: QWidget) -> None:
    """Keeps a widget's room while it is hidden, so that nothing shifts when it appears."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
