"""A sheet of laid-out widgets that takes the table's place."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.backdrop import Backdrop
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.look import Look
from casino_desktop.kit.sheet import Sheet


class FullSheet(Sheet):
    """Covers the table. Its widgets are rebuilt for each size, at the largest scale at which all fit."""

    home_wanted = Signal()

    widest = 1000  # in the look's units

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.home = home_button(look, self, self.home_wanted.emit)
        self._table_look = look
        self._cloth: Backdrop | None = None
        self._built_for: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # so the table under it is not painted

    @property
    def room(self) -> int:
        """The width that its widgets have."""
        return min(self.width() - self.look.px(16), self.look.px(self.widest))

    def header(self) -> QLayout | None:
        """Makes what lies between the upper corners."""
        return None

    def body(self) -> QLayout:
        raise NotImplementedError

    def footer(self) -> QLayout:
        return self.button_rows(sorted(self.buttons, key=lambda button: button.primary), self.room)

    def tab_stops(self) -> list[FeltButton]:
        return [*self.buttons, self.home]

    def cover(self, felt: Backdrop, look: Look) -> None:
        if self._cloth is None:
            self._cloth = Backdrop(felt.preferences, self)
            self._cloth.lower()
            self._cloth.show()
        self._table_look = look
        self.setGeometry(felt.geometry())
        self._cloth.setGeometry(self.rect())
        self._cloth.refresh_look()
        if self._built_for != (self.size(), look):
            self.arrange()

    def rebuild_soon(self) -> None:
        if self._built_for:
            self.arrange()

    def arrange(self) -> None:
        self._built_for = self.size(), self._table_look
        self.fit_contents(self._whole, self._table_look, self.width(), self.height())
        self.home.resize(self.home.sizeHint())
        self.home.raise_()
        for button in self.tab_stops():
            button.installEventFilter(self)

    def corner_width(self) -> int:
        """The width that the header leaves free on either side."""
        return self.home.sizeHint().width()

    def _whole(self) -> QLayout:
        look, header, body = self.look, self.header(), self.body()
        edge = (self.width() - self.room) // 2
        column = stack(Grow(body), self.footer(), gap=look.px(4))
        if header:
            top, corner = row(header), max(0, self.corner_width() - edge)
            top.setContentsMargins(corner, 0, corner, 0)
            top.addStrut(self.home.sizeHint().height() - look.px(6))
            column.insertLayout(0, top)
        column.setContentsMargins(edge, look.px(6), edge, look.px(8))
        return column
