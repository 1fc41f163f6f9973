"""The button that calls shiya. It drains while the call is waited for."""

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import Look, draw_rounded

CALL_KEY = Qt.Key.Key_S
_DRAINED = QColor(255, 255, 255, 150)
_LEAST_WIDTH = 130


class ShiyaButton(FeltButton):
    def __init__(self, look: Look, cloth: QWidget) -> None:
        super().__init__("", look, cloth, primary=True, name="shiya")
        self.set_label(self.tr("Shiya!"))
        self.setAccessibleDescription(self.tr("Press S to call shiya."))
        self._drain = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._drain.valueChanged.connect(self._on_drained)
        self._seconds = self._drained = 0.0
        self.hide()

    def drain(self, seconds: float) -> None:
        """Fills the button, and lets it run out in this time. With 0 it stays full."""
        self._seconds = seconds
        self._drain.stop()
        if seconds:
            self._drain.setDuration(round(seconds * 1000))
            self._drain.start()
        self._on_drained(0.0)

    def showEvent(self, event: QShowEvent) -> None:
        self.drain(self._seconds)  # the host starts the wait anew when the game's page comes back

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(self.look.px(_LEAST_WIDTH), 0))

    def paint_body(self, painter: QPainter, rect: QRectF) -> QColor:
        ink = super().paint_body(painter, rect)
        painter.save()
        painter.setClipRect(rect.adjusted(rect.width() * (1 - self._drained), 0, 0, 0))
        draw_rounded(painter, rect, self.radius(rect), _DRAINED)
        painter.restore()
        return ink

    def _on_drained(self, share: float) -> None:
        self._drained = share
        self.update()
