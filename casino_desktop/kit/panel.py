"""The base of the painted signs on the cloth."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from casino_desktop.kit.look import Look, blit, smooth


class Panel(QLabel):
    """A painted sign, which screen readers take for a label. It is cached, so dragging over it is cheap."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self._picture: QPixmap | None = None

    def place(self, rect: QRectF, look: Look) -> None:
        if look != self.look or rect.size().toSize() != self.size():
            self.look = look
            self.refresh()
        self.setGeometry(QRect(rect.topLeft().toPoint(), rect.size().toSize()))

    def refresh(self, spoken: str | None = None) -> None:
        if spoken is not None:
            self.setAccessibleName(spoken)
        self._picture = None
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                self.paint(smooth(painter), QRectF(self.rect()))
        with QPainter(self) as painter:
            blit(painter, event.region(), self._picture)
