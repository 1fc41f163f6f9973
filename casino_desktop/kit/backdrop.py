"""A widget with the cloth behind it, which follows the settings."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.cloth import paint_cloth
from casino_desktop.kit.art.table_top import paint_table_top
from casino_desktop.kit.look import Look, blit, smooth


class Backdrop(QWidget):
    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.look = Look(preferences.now)
        self._inlay = (0, 0, 0, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        preferences.changed.connect(self._on_settings)

    def refresh_look(self) -> Look:
        self.look = Look.for_size(self.preferences.now, self.width(), self.height())
        return self.look

    def set_inlay(self, rect: QRectF) -> None:
        """Marks out the middle of the table on the cloth."""
        whole = rect.toRect()
        if self._inlay != (inlay := (whole.x(), whole.y(), whole.width(), whole.height())):
            self._inlay = inlay
            self.update()

    def restyle(self) -> None:
        """Called when a setting that shows has changed."""
        self.refresh_look()

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = _cloth(self.width(), self.height(), self.devicePixelRatioF(), self.look.cloth, self._inlay)
        with QPainter(self) as painter:
            blit(painter, event.region(), cloth)

    def _on_settings(self, before: Settings, after: Settings) -> None:
        if _what_shows(before) != _what_shows(after):
            self.restyle()
            self.update()


@lru_cache(maxsize=1)
def _cloth(width: int, height: int, ratio: float, name: str, inlay: tuple[int, int, int, int]) -> QPixmap:
    """The cloth as a picture. Only one is cached: one backdrop shows at a time, and at 4K it is 33 MB."""
    pixmap = QPixmap(QSize(width, height) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    with QPainter(pixmap) as painter:
        paint_cloth(painter, QRectF(0, 0, width + 1, height + 1), name)
        if rect := QRectF(*inlay):
            paint_table_top(smooth(painter), rect, name)
    return pixmap


def _what_shows(settings: Settings) -> tuple[object, ...]:
    return Look(settings).deck, settings.cloth, settings.back, settings.speed, settings.large_text
