"""The app's icon."""

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from casino_desktop.assets import asset

_SIZES = (16, 24, 32, 48, 64, 128, 256)


def app_icon() -> "QtGui.QIcon":
    """Draws the icon at the sizes that desktops ask for. It needs none of Qt's icon or image plugins."""
    renderer = QSvgRenderer(asset("art", "icon.svg").read_bytes())
    icon = QtGui.QIcon()  # PySide builds a class when it is first named, so an import would slow the launch
    for size in _SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon
