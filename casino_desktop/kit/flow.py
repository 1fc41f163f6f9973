"""A row of widgets that wraps, so that long words and large fonts never widen a page."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """Lays widgets out in rows, at their own widths, or in equal columns of at least `column_width`."""

    def __init__(self, parts: Iterable[QWidget] = (), gap: int = 0, column_width: int = 0) -> None:
        super().__init__()
        self._gap = gap
        self._column_width = column_width
        self._heights: dict[int, int] = {}  # by width, since nested layouts ask hundreds of times
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for part in parts:
            self.add(part)

    def add(self, part: QWidget) -> None:
        part.setParent(self)
        part.show()
        self._heights.clear()

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max((rect.bottom() + 1 for _, rect in self._places(width)), default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        width = sum((self._column_width or part.sizeHint().width()) + self._gap for part in self._parts())
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._heights.clear()
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            for part, rect in self._places(self.width()):
                part.setGeometry(rect)
        return super().event(event)

    def _parts(self) -> list[QWidget]:
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in children if not child.isHidden()]

    def _shared_width(self, width: int, count: int) -> int:
        fitting = max(1, (width + self._gap) // (self._column_width + self._gap))
        rows = -(-count // fitting)
        return (width + self._gap) // -(-count // rows) - self._gap

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        parts = self._parts()
        rows: list[list[tuple[QWidget, QRect]]] = []
        left = 0
        for part in parts:
            wide = self._shared_width(width, len(parts)) if self._column_width else part.sizeHint().width()
            wide = min(wide, width)
            if not rows or left + wide > width:
                rows.append([])
                left = 0
            tall = part.heightForWidth(wide) if part.hasHeightForWidth() else part.sizeHint().height()
            rows[-1].append((part, QRect(left, 0, wide, tall)))
            left += wide + self._gap
        places, top = [], 0
        for row in rows:
            tall = max(rect.height() for _, rect in row)
            places += [(part, QRect(rect.x(), top, rect.width(), tall)) for part, rect in row]
            top += tall + self._gap
        return places
