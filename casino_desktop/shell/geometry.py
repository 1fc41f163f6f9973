"""Keeps the window on its screen, frame and all."""

from PySide6.QtCore import QByteArray, QMargins, QRect, QSize
from PySide6.QtWidgets import QWidget

SMALLEST = QSize(640, 480)
_USUAL = QSize(1280, 860)
# A window has no frame until it shows. This is room for that of any usual desktop.
FRAME = QMargins(4, 38, 4, 4)


def place(window: QWidget, stored: str) -> None:
    """Where it was last time, as far as this screen allows, or else in the middle."""
    is_restored = window.restoreGeometry(QByteArray.fromBase64(stored.encode(errors="ignore")))
    free = window.screen().availableGeometry()
    limit_size(window)
    if not is_restored:
        wanted = QRect(free.topLeft(), _USUAL.boundedTo(free.size() * 0.94))
        wanted.moveCenter(free.marginsRemoved(FRAME).center())
        window.setGeometry(fitted(wanted, free))
    elif not (window.isMaximized() or window.isFullScreen()):
        window.setGeometry(fitted(window.geometry(), free))


def limit_size(window: QWidget) -> None:
    """The smallest size gives way on a screen that is smaller still."""
    window.setMinimumSize(
        SMALLEST.boundedTo(window.screen().availableGeometry().marginsRemoved(FRAME).size())
    )


def fitted(wanted: QRect, free: QRect) -> QRect:
    room = free.marginsRemoved(FRAME)
    size = wanted.size().expandedTo(SMALLEST).boundedTo(room.size())
    left = min(max(wanted.left(), room.left()), room.right() + 1 - size.width())
    top = min(max(wanted.top(), room.top()), room.bottom() + 1 - size.height())
    return QRect(left, top, size.width(), size.height())
