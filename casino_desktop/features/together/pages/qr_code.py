"""A link as a square for a phone's camera."""

import segno
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from casino_desktop.kit.look import Look, smooth

_QUIET_ZONE = 4  # modules, as the standard asks
_SMALLEST = 190


class QrCode(QLabel):
    """Black on white whatever the look, with every module a whole number of the screen's pixels."""

    def __init__(self, link: str, look: Look) -> None:
        super().__init__()
        rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=0)]
        shades = bytes(0 if dark else 255 for row in rows for dark in row)
        self._image = QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
        self._look = look
        self.setObjectName("qr-code")
        self.setAccessibleName(self.tr("The table’s link as a QR code"))
        self.setMinimumSize(self.sizeHint())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * self._look.px(_SMALLEST)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, modules = self.devicePixelRatioF(), self._image.width()
        step = max(1, int(min(self.width(), self.height()) * ratio / (modules + 2 * _QUIET_ZONE)))
        code = self._image.scaled(modules * step, modules * step)
        code.setDevicePixelRatio(ratio)
        side, margin = modules * step / ratio, _QUIET_ZONE * step / ratio
        corner = QPointF((self.width() - side) // 2, (self.height() - side) // 2)
        paper = QRectF(corner, code.deviceIndependentSize()).adjusted(-margin, -margin, margin, margin)
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(paper, margin / 2, margin / 2)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(corner, code)
