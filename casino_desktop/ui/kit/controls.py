"""Choices, switches and number fields. Each is a standard control underneath, for keys and screen readers."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QHBoxLayout,
    QPushButton,
    QRadioButton,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from casino_desktop.ui.kit.dialog import scaled
from casino_desktop.ui.kit.flow import Flow
from casino_desktop.ui.kit.look import CENTRE, LEFT, smooth
from casino_desktop.ui.kit.theme import Colours, colours, themed_settings

# The room around a painted control for its focus ring.
RING = 4


def _plate(painter: QPainter, rect: QRectF, radius: float, fill: str, edge: str, width: float = 1) -> None:
    painter.setPen(QPen(QColor(edge), width))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)


def _focus_ring(painter: QPainter, widget: QWidget, around: QRectF, radius: float, shades: Colours) -> None:
    if widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        ring = around.adjusted(-RING, -RING, RING, RING)
        _plate(painter, ring, radius + RING - 1, "transparent", shades.accent, 2.5)


def _tick(painter: QPainter, centre: QPointF, size: float, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), size / 4.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    points = (QPointF(-0.45, 0.02), QPointF(-0.13, 0.34), QPointF(0.45, -0.3))
    painter.drawPolyline([centre + point * size for point in points])


class Chip(QRadioButton):
    """One of a `Choice`, as a word on a pill."""

    def __init__(self, words: str) -> None:
        super().__init__(words.replace("&", "&&"))
        self.words = words
        self.setAccessibleName(words)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.words) + 28 + 2 * RING, metrics.height() + 15 + 2 * RING)

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, chosen = colours(themed_settings()), self.isChecked()
        pill = QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)
        fill = shades.ink if chosen else shades.wash if self.underMouse() else shades.surface
        words = self.fontMetrics().elidedText(self.words, Qt.TextElideMode.ElideRight, int(pill.width()) - 16)
        with QPainter(self) as painter:
            _plate(smooth(painter), pill, pill.height() / 2, fill, shades.ink if chosen else shades.edge)
            _focus_ring(painter, self, pill, pill.height() / 2, shades)
            painter.setPen(QColor(shades.paper if chosen else shades.ink))
            painter.drawText(pill, CENTRE, words)


class Swatch(Chip):
    """One of a `Choice`, as a picture. The chosen one has a tick."""

    def __init__(
        self, words: str, size: QSize, radius: float, paint: Callable[[QPainter, QRectF], None]
    ) -> None:
        super().__init__(words)
        self.setToolTip(words)
        self._paint = paint
        self.reshape(size, radius)

    def reshape(self, size: QSize, radius: float) -> None:
        self._size, self._radius = size, radius
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return (self._size + QSize(2 * RING, 2 * RING)).expandedTo(self.minimumSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        shades = colours(themed_settings())
        frame = QRectF(QPointF(RING, (self.height() - self._size.height()) // 2), self._size)
        with QPainter(self) as painter:
            self._paint(smooth(painter), frame)
            _focus_ring(painter, self, frame, self._radius, shades)
            if self.isChecked() or self.underMouse():
                edge = frame.adjusted(-1, -1, 1, 1)
                _plate(painter, edge, self._radius, "transparent", shades.ink, 2 if self.isChecked() else 1)
            if self.isChecked():
                badge = QRectF(frame.right() - 12, frame.bottom() - 12, 16, 16)
                _plate(painter, badge, 8, shades.ink, shades.paper)
                _tick(painter, badge.center(), 7.5, shades.paper)


class Choice(Flow):
    """One value out of a few. `chosen` is only for what the player does."""

    chosen = Signal(str)

    def __init__(self, name: str, chips: Mapping[str, str | Chip]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._group = QButtonGroup(self)
        self._group.buttonClicked.connect(self._report)
        self._group.buttonToggled.connect(self._keep_one_tab_stop)
        self.chips: dict[str, Chip] = {}
        self.offer(chips)

    def offer(self, chips: Mapping[str, str | Chip]) -> None:
        """Replaces the values on offer."""
        for chip in self.chips.values():
            self._group.removeButton(chip)
            chip.hide()
            chip.deleteLater()
        self.chips = {value: Chip(chip) if isinstance(chip, str) else chip for value, chip in chips.items()}
        for chip in self.chips.values():
            self._group.addButton(chip)
            self.add(chip)
            chip.installEventFilter(self)

    @property
    def value(self) -> str:
        return next(value for value, chip in self.chips.items() if chip.isChecked())

    def show_value(self, value: str) -> None:
        self.chips[value].setChecked(True)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        # Qt moves among radio buttons by where they lie, which skips some when the row wraps.
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
        step = next((step for key, step in steps.items() if key == event.key()), 0)
        if not step or not isinstance(watched, Chip):
            return False
        chips = list(self.chips.values())
        chip = chips[(chips.index(watched) + step) % len(chips)]
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        chip.setFocus(Qt.FocusReason.TabFocusReason)
        chip.click()
        return True

    def _keep_one_tab_stop(self) -> None:
        for chip in self.chips.values():
            chip.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chip.isChecked() else Qt.FocusPolicy.ClickFocus)

    def _report(self) -> None:
        self.chosen.emit(self.value)


class Switch(QCheckBox):
    """On or off. Its name is shown only if it is `labelled`; otherwise a label stands beside it."""

    def __init__(self, name: str, labelled: bool = False) -> None:
        super().__init__(name if labelled else "")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._track = QSize(scaled(44), scaled(24))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def sizeHint(self) -> QSize:
        words = self.fontMetrics().horizontalAdvance(self.text()) + 10 if self.text() else 0
        return self._track + QSize(words + 2 * RING, 2 * RING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, on = colours(themed_settings()), self.isChecked()
        track = QRectF(QPointF(RING, (self.height() - self._track.height()) // 2), self._track)
        radius = track.height() / 2
        centre = QPointF(track.right() - radius if on else track.left() + radius, track.center().y())
        with QPainter(self) as painter:
            fill, edge = (shades.gold, shades.accent) if on else (shades.surface, shades.edge)
            _plate(smooth(painter), track, radius, fill, edge)
            _focus_ring(painter, self, track, radius, shades)
            knob = radius * (0.75 if on else 0.58)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shades.on_gold if on else shades.edge))
            painter.drawEllipse(centre, knob, knob)
            if on:
                _tick(painter, centre, knob, shades.gold)
            painter.setPen(QColor(shades.ink))
            painter.drawText(QRectF(self.rect()).adjusted(track.right() + 10, 0, RING, 0), LEFT, self.text())


class _Number(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page past a number must not change it


class Stepper(QWidget):
    """A number to type, between buttons that are large enough for a finger."""

    changed = Signal()

    def __init__(self, name: str, allowed: range, value: int) -> None:
        super().__init__()
        self.field = _Number()
        self.field.setProperty("kind", "step")
        self.field.setAccessibleName(name)
        self.field.setRange(allowed[0], allowed[-1])
        self.field.setValue(value)
        self.field.valueChanged.connect(self.changed)
        self.field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.field.setAlignment(CENTRE)
        self.field.setFixedSize(scaled(58), scaled(32))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self._button("−", self.tr("Less: {name}").format(name=name), self.field.stepDown))
        layout.addWidget(self.field)
        layout.addWidget(self._button("+", self.tr("More: {name}").format(name=name), self.field.stepUp))
        self.setFixedSize(layout.sizeHint())

    @property
    def value(self) -> str:
        return str(self.field.value())

    def _button(self, sign: str, name: str, step: Callable[[], None]) -> QPushButton:
        button = QPushButton(sign)
        button.setProperty("kind", "step")
        button.setAccessibleName(name)
        button.setFixedSize(scaled(32), scaled(32))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAutoDefault(False)
        button.setAutoRepeat(True)
        button.clicked.connect(step)
        return button
