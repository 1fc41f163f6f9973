"""Looks at a page as a reader would: is any text clipped, overprinted or lying on the hand?"""

from dataclasses import dataclass
from itertools import combinations
from unittest import mock

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPixmap, QRegion
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLabel, QPushButton, QWidget

from casino_desktop.kit import look
from casino_desktop.kit.labels import Name
from casino_desktop.kit.panel import Panel
from tests.support.driver import flush

SIZES = [(640, 480), (800, 600), (1024, 600), (1366, 768), (1920, 1080), (3840, 2160)]
LONG_NAMES = [
    "Margrethe Wilhelmine Augusta",
    "Maximilian Mountbatten-Wyndham",
    "Magdalena " + "W" * 30,
    "Åse",
]
_SLACK = 1.5


@dataclass
class Writing:
    widget: QWidget
    text: str
    ink: QRectF  # in the widget's own coordinates, as is the room that it was given
    room: QRectF
    pixels: int


def faults(root):
    """What a reader would object to in `root` and all that shows inside it, as sentences."""
    flush()
    flush()
    widgets = [widget for widget in [root, *root.findChildren(QWidget)] if widget.isVisible()]
    widgets = [widget for widget in widgets if widget.window() is root.window()]
    writings = [writing for widget in widgets for writing in _writings(widget)]
    found = [fault for writing in writings for fault in _clipped(writing, root)]
    shown = [(writing, _in_sight(writing, root)) for writing in writings]
    for (one, first), (other, second) in combinations(shown, 2):
        common = first & second
        if min(common.width(), common.height()) > _SLACK:
            found.append(f"{one.text!r} is printed over {other.text!r}")
    return found


def faults_at_every_size(window, looked_at, sizes=SIZES):
    """The faults at each size. `looked_at` gives the widget to read, since a resize may make it anew."""
    found = []
    for width, height in sizes:
        window.resize(width, height)
        flush()
        found += [f"{width}×{height}: {fault}" for fault in faults(looked_at())]
    return found


def _writings(widget):
    found = []
    write = look._write

    def watched(painter, rect, flags, text, font, *inks):
        if text.strip():
            to_widget = painter.worldTransform().mapRect
            ink = _ink(font, rect, flags, text)
            found.append(Writing(widget, text, to_widget(ink), to_widget(rect), font.pixelSize()))
        write(painter, rect, flags, text, font, *inks)

    if not type(widget).__module__.startswith("PySide6"):
        if isinstance(widget, Panel):
            widget.refresh()
        with mock.patch.object(look, "_write", watched):
            widget.render(QPixmap(1, 1), QPoint(), QRegion(0, 0, 1, 1), QWidget.RenderFlag(0))
    if isinstance(widget, QLabel | QPushButton) and widget.text().strip() and not isinstance(widget, Name):
        room, is_label = QRectF(widget.contentsRect()), isinstance(widget, QLabel)
        flags = (widget.alignment() if is_label else Qt.AlignmentFlag.AlignCenter).value
        flags |= Qt.TextFlag.TextWordWrap.value if is_label and widget.wordWrap() else 0
        ink = _ink(widget.font(), room, flags, widget.text())
        found.append(Writing(widget, widget.text(), ink, room, widget.fontInfo().pixelSize()))
    return found


def _ink(font, rect, flags, text):
    """The lines' box, less the leading above and below that no letter reaches."""
    metrics = QFontMetricsF(font)
    spare = metrics.height() * 0.12
    return metrics.boundingRect(rect, flags, text).adjusted(0, spare, 0, -spare)


def _clipped(writing, root):
    if writing.pixels < look.SMALLEST_TEXT:
        yield f"{writing.text!r} is only {writing.pixels} pixels high"
    if not _holds(writing.room, writing.ink):
        yield f"{writing.text!r} needs more room than it has"
        return
    ink, widget = QRectF(writing.ink), writing.widget
    while _holds(QRectF(widget.rect()), ink):
        if widget.isWindow():
            return
        ink.translate(widget.pos())
        widget = widget.parentWidget()
        if isinstance(widget.parentWidget(), QAbstractScrollArea):  # it can be scrolled to, up and down
            ink.setRect(ink.x(), 0, ink.width(), 1)
    yield f"{writing.text!r} is clipped by {widget.objectName() or type(widget).__name__}"


def _holds(outer, inner):
    return outer.adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK).contains(inner)


def _in_sight(writing, root):
    ink, widget = QRectF(writing.ink), writing.widget
    while widget is not root:
        ink = (ink & QRectF(widget.rect())).translated(widget.pos())
        widget = widget.parentWidget()
    return ink


def use_large_text(player):
    """The `launch` fixture puts the font back."""
    player.set(large_text=True, large_index=True)
    QApplication.processEvents()
