"""One out of a few, on the cloth: words, pictures or tabs. Each is a radio button underneath."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from casino_desktop.kit.flow import Flow
from casino_desktop.kit.look import CREAM, GOLD, INK, MUTED, Look, draw_name, draw_text, smooth, text_width

RING = 4  # the room round a control for its focus ring, in the look's units
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def paint_focus_ring(painter: QPainter, widget: QWidget, around: QRectF, radius: float, look: Look) -> None:
    """Paints a ring round the widget if it has the focus, and the player moves the focus by keys."""
    if widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        gap = 2.9 * look.unit
        painter.setPen(QPen(GOLD, 2 * look.unit))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(around.adjusted(-gap, -gap, gap, gap), radius + gap, radius + gap)


def paint_tick(painter: QPainter, centre: QPointF, size: float, colour: QColor) -> None:
    painter.setPen(QPen(colour, size / 4.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    points = (QPointF(-0.45, 0.02), QPointF(-0.13, 0.34), QPointF(0.45, -0.3))
    painter.drawPolyline([centre + point * size for point in points])


def outline_colour(look: Look) -> QColor:
    return CREAM if look.settings.high_contrast else QColor(255, 255, 255, 110)


class Chip(QRadioButton):
    """Words on a pill. They are shortened to fit only if they are a name."""

    def __init__(self, words: str, look: Look, about: str = "", is_name: bool = False) -> None:
        super().__init__(words.replace("&", "&&"))
        self.words, self.look, self._is_name = words, look, is_name
        self.setAccessibleName(words)
        self.setAccessibleDescription(about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def sizeHint(self) -> QSize:
        font, px = self.look.font(bold=True), self.look.px
        words = QSizeF(text_width(font, self.words), QFontMetricsF(font).height()).toSize()
        return words + QSize(px(26 + 2 * RING), px(13 + 2 * RING))

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = RING * self.look.unit
        with QPainter(self) as painter:
            smooth(painter).setOpacity(1 if self.isEnabled() else 0.4)
            self.paint(painter, QRectF(self.rect()).adjusted(ring, ring, -ring, -ring))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, chosen, radius = self.look, self.isChecked(), rect.height() / 2
        idle = QColor(255, 255, 255, 36) if self.underMouse() and self.isEnabled() else QColor(0, 0, 0, 56)
        edge = QPen(CREAM if chosen else outline_colour(look), look.unit)
        self.paint_body(painter, rect, radius, CREAM if chosen else idle, edge)
        write = draw_name if self._is_name else draw_text
        inside = rect.adjusted(look.px(8), 0, -look.px(8), 0)
        write(painter, inside, self.words, look.font(bold=chosen), INK if chosen else CREAM)

    def paint_body(self, painter: QPainter, rect: QRectF, radius: float, fill: QColor, edge: QPen) -> None:
        """Paints the chip's rounded shape, and its focus ring."""
        painter.setPen(edge)
        painter.setBrush(fill)
        painter.drawRoundedRect(rect, radius, radius)
        paint_focus_ring(painter, self, rect, radius, self.look)


class Swatch(Chip):
    """A picture, with a tick when it is chosen. `size` and `radius` are in the look's units."""

    def __init__(
        self, words: str, look: Look, size: QSize, radius: float, picture: Callable[[QPainter, QRectF], None]
    ) -> None:
        super().__init__(words, look)
        self._size, self._radius, self._picture = size * look.unit, radius * look.unit, picture

    def sizeHint(self) -> QSize:
        return self._size + QSize(2, 2) * self.look.px(RING)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        painter.save()
        self._picture(painter, rect)
        painter.restore()
        lit = self.isChecked() or self.underMouse()
        edge = QPen(CREAM if lit else outline_colour(self.look), (1 + self.isChecked()) * unit)
        self.paint_body(painter, rect, self._radius, QColor(Qt.GlobalColor.transparent), edge)
        if self.isChecked():
            centre = rect.bottomRight() - QPointF(5, 5) * unit
            painter.setPen(QPen(INK, unit))
            painter.setBrush(CREAM)
            painter.drawEllipse(centre, 8 * unit, 8 * unit)
            paint_tick(painter, centre, 8 * unit, INK)


class _Tab(Chip):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, chosen = self.look, self.isChecked()
        paint_focus_ring(painter, self, rect, 6 * look.unit, look)
        colour = GOLD if chosen else CREAM if self.underMouse() else MUTED
        draw_text(painter, rect, self.words, look.font(bold=True), colour)
        if chosen or self.underMouse():
            painter.setPen(QPen(colour, (3 if chosen else 1) * look.unit, c=Qt.PenCapStyle.RoundCap))
            inset = QPointF(10 * look.unit, 0)
            painter.drawLine(rect.bottomLeft() + inset, rect.bottomRight() - inset)


class Choice(Flow):
    """A row of chips that wraps, and is one stop for the Tab key. `on_chosen` hears only the player.

    `key` is its object name, and each chip's is `key-value`, so a page that is made anew keeps the focus.
    """

    def __init__(
        self,
        name: str,
        options: Mapping[str, str | Chip],
        look: Look,
        value: str,
        on_chosen: Callable[[str], object],
        key: str,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setObjectName(key)
        self.chips = {each: Chip(it, look) if isinstance(it, str) else it for each, it in options.items()}
        self._group = QButtonGroup(self)
        for each, chip in self.chips.items():
            chip.setObjectName(f"{key}-{each}")
            chip.installEventFilter(self)
            self._group.addButton(chip)
            self.add(chip)
        self._on_chosen = on_chosen
        self._group.buttonToggled.connect(self._on_toggled)
        self._is_showing = False
        self.show_value(value)

    @property
    def value(self) -> str:
        """The chosen value, or "" while none is chosen."""
        return next((value for value, chip in self.chips.items() if chip.isChecked()), "")

    def show_value(self, value: str) -> None:
        self._is_showing = True
        if value in self.chips:
            self.chips[value].setChecked(True)
        self._is_showing = False
        self._keep_one_tab_stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt moves among radio buttons by where they lie, which skips some when the row wraps.
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        step = next((step for key, step in _STEPS.items() if key == event.key()), 0)
        chips = [chip for chip in self.chips.values() if chip.isEnabled()]
        if not step or not isinstance(watched, Chip) or watched not in chips:
            return False
        chip = chips[(chips.index(watched) + step) % len(chips)]
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        chip.setFocus(Qt.FocusReason.TabFocusReason)
        chip.click()
        return True

    def _on_toggled(self, chip: Chip, chosen: bool) -> None:
        # A screen reader's Toggle checks a chip without clicking it.
        if chosen and not self._is_showing:
            self._keep_one_tab_stop()
            self._on_chosen(self.value)

    def _keep_one_tab_stop(self) -> None:
        stop = self._group.checkedButton() or next(iter(self.chips.values()), None)
        for chip in self.chips.values():
            chip.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chip is stop else Qt.FocusPolicy.ClickFocus)


class Tabs(Choice):
    """A choice of what the page shows."""

    def __init__(
        self,
        name: str,
        titles: Mapping[str, str],
        look: Look,
        value: str,
        on_chosen: Callable[[str], object],
        key: str = "tab",
    ) -> None:
        tabs = {each: _Tab(title, look) for each, title in titles.items()}
        super().__init__(name, tabs, look, value, on_chosen, key)
