"""Sheets: widgets that lie on the cloth, have buttons, and shrink until they fit."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.container import Container, cycle_focus
from casino_desktop.kit.look import Look, smooth

# The scales that a sheet tries, in turn. Each try builds it anew, so one that changes during play takes few.
COARSE_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
FINE_SCALES = tuple(0.92**step for step in range(24))


class Sheet(QLabel):
    """Laid-out widgets and buttons on the cloth. To a screen reader it is a label."""

    keeps_focus = True  # Tab goes only round its own buttons
    scales: Sequence[float] = FINE_SCALES
    smallest_unit = 0.45

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self.buttons: list[FeltButton] = []
        self.dismiss: Callable[[], None] | None = None  # what Esc does, if anything
        self._container = Container(self)

    def add_button(self, text: str, on_click: Callable[[], object], primary: bool = False) -> FeltButton:
        button = FeltButton(text, self.look, self, on_click, primary)
        self.buttons.append(button)
        if primary:
            self.setFocusProxy(button)
        return button

    def tab_stops(self) -> list[FeltButton]:
        """The buttons that Tab visits. They are reused when the other widgets are rebuilt."""
        return self.buttons

    @property
    def is_built(self) -> bool:
        return self._container.widget is not None

    def rebuild(self, make: Callable[[], QLayout]) -> QWidget:
        """Replaces its widgets with a new layout of them. Returns their holder, for the caller to place."""
        old, stops = self._container.widget, self.tab_stops()
        hidden = [button for button in stops if _was_hidden(button)]
        for button in stops:
            button.look = self.look
            button.updateGeometry()

        def make_holder() -> QWidget:
            holder = self._container.holder(make())
            for button in stops:
                if old and old.isAncestorOf(button):
                    button.setParent(self)
                button.setVisible(button not in hidden)
            return holder

        # A button that is moved meets the focus and the pointer anew. If it signalled that, a slot could
        # begin a second rebuild inside this one, which crashes Qt.
        with ExitStack() as silence:
            for button in stops:
                silence.enter_context(QSignalBlocker(button))
            return self._container.replace(make_holder)

    def fit_contents(self, make: Callable[[], QLayout], look: Look, width: int, tallest: float) -> bool:
        """Rebuilds it at the largest scale that fits, and sets `look` to that. Returns False if none does."""
        for scale in self.scales:
            self.look = replace(look, unit=look.unit * scale)
            holder = self.rebuild(make)
            height = self.height_for(holder, width)
            fits = height <= tallest and holder.minimumSizeHint().width() <= width
            if fits or self.look.unit < self.smallest_unit:
                break
        self.place_contents(holder, width, height)
        return fits

    def height_for(self, holder: QWidget, width: int) -> int:
        """The least height that its widgets need at this width."""
        layout = holder.layout()
        assert layout is not None
        wrapped = layout.minimumHeightForWidth(width) if layout.hasHeightForWidth() else 0
        return wrapped if wrapped > 0 else layout.minimumSize().height()

    def place_contents(self, holder: QWidget, width: int, height: int) -> None:
        """Gives its widgets their room, once they have been fitted. They need `height`."""
        holder.setGeometry(self.rect())

    def button_rows(self, buttons: list[FeltButton], width: int) -> QLayout:
        """Lays buttons out, centred, in as many rows as this width calls for."""
        rows: list[list[FeltButton]] = [[]]
        for button in buttons:
            if rows[-1] and sum(each.sizeHint().width() for each in [*rows[-1], button]) > width:
                rows.append([])
            rows[-1].append(button)
        return stack(*(row(None, *each, None) for each in rows))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.dismiss:
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drops the second half of a double click on a watched button: it was meant for what lay there."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def focusNextPrevChild(self, forward: bool) -> bool:
        cycles = self.keeps_focus and cycle_focus(self.tab_stops(), forward)
        return cycles or super().focusNextPrevChild(forward)


class PanelSheet(Sheet):
    """A sheet of smoked glass that is given its width, and takes the height that it needs."""

    solid = lit = False
    padding = 8  # in the look's units
    smallest_unit = 0

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._room: object = None

    def contents(self, look: Look, width: int) -> QLayout:
        """Makes the layout anew, with the same buttons."""
        raise NotImplementedError

    def fit(self, look: Look, width: float, tallest: float) -> bool:
        """Lays it out in this room. Returns whether it fits."""
        room = look, int(width), int(tallest)
        # In the same room it never grows again, so that it holds still from move to move.
        largest = self.scales[0] if room == self._room else 1
        self.scales, self._room = [scale for scale in COARSE_SCALES[:-1] if scale <= largest], room
        fits = self.fit_contents(lambda: self._padded(int(width)), look, int(width), tallest)
        self.scales = [scale for scale in self.scales if look.unit * scale <= self.look.unit]
        self.look = look
        return fits

    def height_for(self, holder: QWidget, width: int) -> int:
        return holder.heightForWidth(width) if holder.hasHeightForWidth() else holder.sizeHint().height()

    def place_contents(self, holder: QWidget, width: int, height: int) -> None:
        self.resize(width, height)
        holder.resize(width, height)
        if layout := holder.layout():
            layout.setGeometry(holder.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.look.paint_panel(smooth(painter), QRectF(self.rect()), self.solid, self.lit)

    def _padded(self, width: int) -> QLayout:
        margin = self.look.px(self.padding)
        layout = self.contents(self.look, width - 2 * margin)
        layout.setContentsMargins(margin, margin, margin, margin)
        return layout


class BandSheet(PanelSheet):
    """A question that lies in the band between the table and the hand, and so covers neither."""

    solid = lit = True
    padding = 6

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._fits: dict[tuple[Look, float, float], bool] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def widest(self, look: Look) -> float:
        return 640 * look.unit

    def fit(self, look: Look, width: float, tallest: float) -> bool:
        # What it says never changes, so only a new room needs a new layout.
        if (room := (look, width, tallest)) not in self._fits:
            self._fits = {room: super().fit(look, min(width, self.widest(look)), tallest)}
        return self._fits[room]


def _was_hidden(widget: QWidget) -> bool:
    """Whether `hide` was called on it. To Qt, a widget that has never been shown is hidden too."""
    return widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
