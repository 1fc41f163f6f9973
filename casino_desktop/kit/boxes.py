"""Rows, columns and plates on the cloth."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from casino_desktop.kit.look import Look, smooth


class Grow(NamedTuple):
    """A part of a row or a stack that takes the spare room, or a share of it."""

    part: QWidget | QLayout
    share: int = 1


Part = QWidget | QLayout | Grow | None  # None is empty room that grows


def row(*parts: Part, gap: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, gap)
    return layout


def stack(*parts: Part, gap: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap)
    return layout


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for each in parts:
        part, share = each if isinstance(each, Grow) else (each, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)


def as_widget(layout: QLayout) -> QWidget:
    """Wraps a layout, for where only a widget will do."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Plate(QWidget):
    """A layout on smoked glass. `margin` is in the look's units."""

    def __init__(self, layout: QLayout, look: Look, margin: float = 14, lit: bool = False) -> None:
        super().__init__()
        self._look, self._lit = look, lit
        layout.setContentsMargins(*[look.px(margin)] * 4)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._look.paint_panel(smooth(painter), QRectF(self.rect()), lit=self._lit)
