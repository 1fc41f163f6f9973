"""The bare window: its size, and the cloth that it shows while the rest of the app loads."""

from PySide6.QtCore import QByteArray, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from casino_desktop.storage.settings import Settings
from casino_desktop.ui.art.cloth import paint_cloth

_SMALLEST = QSize(640, 480)
_USUAL = QSize(1280, 860)


class Shell(QMainWindow):
    painted_bare = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._cloth = settings.table_cloth
        self.setMinimumSize(_SMALLEST)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode(errors="ignore"))):
            self.resize(_USUAL.boundedTo(self.screen().availableSize() * 0.94).expandedTo(QSize(800, 600)))

    def stored_geometry(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.centralWidget() is None:
            with QPainter(self) as painter:
                paint_cloth(painter, QRectF(self.rect()), self._cloth)
            self.painted_bare.emit()
