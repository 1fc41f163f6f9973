"""What every page and sheet is built in: a holder whose widgets are replaced, and a scroll area."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from casino_desktop.kit.boxes import as_widget

AWidget = TypeVar("AWidget", bound=QWidget)


class Container:
    """Holds one child of `owner`, and replaces it whenever the size or the look calls for new widgets."""

    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self.widget: QWidget | None = None

    def replace(
        self, make: Callable[[], AWidget], default_focus: Callable[[AWidget], QWidget] | None = None
    ) -> AWidget:
        """Shows the widget that `make` returns, in place of the last one.

        The focus stays on a widget that `make` has taken over, or else passes to the new one of the same
        object name, or else to `default_focus`.
        """
        old, focus = self.widget, self._owner.window().focusWidget()
        had_focus = bool(old and focus and old.isAncestorOf(focus))
        heir = focus if had_focus else None
        if heir:
            heir.clearFocus()  # or moving or hiding it would pass the focus on to whatever comes next
        self.widget = new = make()
        if old and heir and old.isAncestorOf(heir):
            heir = new.findChild(QWidget, heir.objectName()) if heir.objectName() else None
        if old:  # It goes before the new one shows: two in one layout would leave their neighbours no room.
            old.setParent(None)
            discard(old)  # after that, or Python would own it and delete it in the middle of its own click
        if new.parentWidget() is None:
            new.setParent(self._owner)
        new.show()
        if had_focus and (heir := heir or (default_focus and default_focus(new))):
            heir.setFocus()
        return new

    def holder(self, layout: QLayout) -> QWidget:
        """Wraps a layout in a child of the owner, for `replace`."""
        holder = QWidget(self._owner)
        holder.setLayout(layout)
        return holder


class ScrollArea(QScrollArea):
    """Scrolls a widget up and down where it is too tall. It has no frame, and the cloth shows through."""

    def __init__(self, inside: QWidget | QLayout) -> None:
        super().__init__()
        if isinstance(inside, QLayout):
            inside = as_widget(inside)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setWidgetResizable(True)
        self.setViewport(viewport := QWidget())  # wrapping the one that Qt makes would slow the launch
        self.setWidget(inside)
        viewport.setAutoFillBackground(False)
        inside.setAutoFillBackground(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


def discard(widget: QWidget) -> None:
    """Hides a widget, silences it, and deletes it once the current event has been handled."""
    widget.blockSignals(True)
    widget.hide()
    widget.deleteLater()


def cycle_focus(stops: Sequence[QWidget], forward: bool) -> bool:
    """Moves the focus as Tab does, but only round `stops`. Returns False if none of them can take it."""
    stops = [stop for stop in stops if not stop.isHidden() and stop.isEnabled()]
    if stops:
        focus = stops[0].window().focusWidget()
        at = next((index for index, stop in enumerate(stops) if stop is focus), 0)
        stops[(at + (1 if forward else -1)) % len(stops)].setFocus()
    return bool(stops)
