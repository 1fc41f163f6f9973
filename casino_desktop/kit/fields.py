"""A switch, a stepper, a slider and a name field on the cloth. Each is a standard control underneath.

`key` is a control's object name, by which a page that is made anew keeps the focus.
"""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QSlider, QSpinBox, QWidget

from casino_desktop.engine.seats import MAX_NAME_LENGTH
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import CONFIRM_KEYS, FeltButton
from casino_desktop.kit.choice import RING, outline_colour, paint_focus_ring, paint_tick
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, INK, MUTED, NIGHT, Look, Type, smooth

_TRACK = QSize(42, 23)
_EDGE = "#7F9188"


class Switch(QCheckBox):
    """On or off, with its name and what it does beside it. A click anywhere on it counts."""

    def __init__(
        self, name: str, look: Look, on: bool, on_toggled: Callable[[bool], object], key: str, about: str = ""
    ) -> None:
        super().__init__()
        self._look = look
        self.setBackgroundRole(QPalette.ColorRole.Window)  # or its labels would take a button's colours
        self.setObjectName(key)
        self.setAccessibleName(name)
        self.setAccessibleDescription(about)
        self.setChecked(on)
        self.toggled.connect(on_toggled)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._words = stack(Text(name, look, bold=True))
        if about:
            self._words.addWidget(Text(about, look, Type.SMALL, MUTED))
        self._words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._words.setContentsMargins(look.px(_TRACK.width() + RING + 11), look.px(RING), 0, look.px(RING))
        self.setLayout(self._words)
        self.setMinimumHeight(look.px(_TRACK.height() + 2 * RING))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def sizeHint(self) -> QSize:
        return self._words.totalSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._words.totalMinimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, on, size = self._look, self.isChecked(), _TRACK.toSizeF() * self._look.unit
        track = QRectF(QPointF(RING * look.unit, (self.height() - size.height()) / 2), size)
        radius = track.height() / 2
        centre = QPointF(track.right() - radius if on else track.left() + radius, track.center().y())
        with QPainter(self) as painter:
            smooth(painter).setOpacity(1 if self.isEnabled() else 0.4)
            painter.setPen(QPen(GOLD if on else outline_colour(look), look.unit))
            painter.setBrush(GOLD if on else QColor(0, 0, 0, 70))
            painter.drawRoundedRect(track, radius, radius)
            paint_focus_ring(painter, self, track, radius, look)
            knob = radius * (0.75 if on else 0.58)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(NIGHT if on else MUTED)
            painter.drawEllipse(centre, knob, knob)
            if on:
                paint_tick(painter, centre, knob, GOLD)


class Stepper(QWidget):
    """A number to type or to step with the arrow keys, between buttons large enough for a finger."""

    def __init__(
        self, name: str, look: Look, allowed: range, value: int, on_changed: Callable[[int], object], key: str
    ) -> None:
        super().__init__()
        self.field = field = _Number()
        field.setObjectName(key)
        field.setRange(allowed[0], allowed[-1])
        field.setValue(value)
        field.valueChanged.connect(on_changed)
        field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        field.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.setAlignment(CENTRE)
        _dress(field, "QSpinBox", look, 0)
        metrics = QFontMetrics(look.font(bold=True))
        field.setFixedSize(metrics.horizontalAdvance("000") + look.px(14), metrics.height() + look.px(13))
        self._less, self._more = _StepButton(look, -1, field), _StepButton(look, 1, field)
        self.setLayout(row(self._less, field, self._more))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_name(name)

    def set_name(self, name: str) -> None:
        self.field.setAccessibleName(name)
        self._less.set_label(self.tr("Less: {name}").format(name=name))
        self._more.set_label(self.tr("More: {name}").format(name=name))


class Slider(QSlider):
    """A slider that reports once, when the handle is let go."""

    def __init__(
        self, name: str, look: Look, allowed: range, value: int, on_changed: Callable[[int], object], key: str
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName(key)
        self.setAccessibleName(name)
        self.setRange(allowed[0], allowed[-1])
        self.setSingleStep(allowed.step)
        self.setValue(value)
        self.setTracking(False)
        self.valueChanged.connect(on_changed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(look.px(100), look.px(32))
        bar, knob, edge = look.px(2), look.px(11), look.px(3)
        self.setStyleSheet(f"""
            QSlider::groove {{ height: {2 * bar}px; border-radius: {bar}px; background: {_EDGE}; }}
            QSlider::sub-page {{ border-radius: {bar}px; background: {GOLD.name()}; }}
            QSlider::handle {{ width: {2 * (knob - edge)}px; margin: {bar - knob}px 0;
                border-radius: {knob}px; background: {CREAM.name()}; border: {edge}px solid {CREAM.name()}; }}
            QSlider::handle:focus {{ background: {NIGHT.name()}; border-color: {GOLD.name()}; }}
        """)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page past it must not change it


class NameField(QLineEdit):
    """A field for a name. `on_edited` hears each keystroke, and must use `clean_name` before storing it."""

    def __init__(
        self, name: str, look: Look, text: str, on_edited: Callable[[str], object], key: str, hint: str = ""
    ) -> None:
        super().__init__(text, maxLength=MAX_NAME_LENGTH, placeholderText=hint)
        self.setObjectName(key)
        self.setAccessibleName(name)
        self.textEdited.connect(on_edited)
        self.setMinimumWidth(look.px(90))
        self.setFixedHeight(QFontMetrics(look.font()).height() + look.px(16))
        _dress(self, "QLineEdit", look, look.px(8))


class _Number(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page past it must not change it


class _StepButton(FeltButton):
    def __init__(self, look: Look, step: int, field: QSpinBox) -> None:
        super().__init__("", look, None, field.stepUp if step > 0 else field.stepDown)
        self._step = step
        self.setFixedSize(QSize(1, 1) * (field.height() + look.px(2 * RING)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pressed.connect(field.setFocus)
        self.setAutoRepeat(True)

    def sizeHint(self) -> QSize:
        return self.size()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, arm = self.paint_body(painter, rect), rect.width() * 0.19
        painter.setPen(QPen(ink, 1.8 * self.look.unit, c=Qt.PenCapStyle.RoundCap))
        for reach in (QPointF(arm, 0), QPointF(0, arm))[: 2 if self._step > 0 else 1]:
            painter.drawLine(rect.center() - reach, rect.center() + reach)


def _dress(field: QWidget, kind: str, look: Look, padding: int) -> None:
    edge = CREAM.name() if look.settings.high_contrast else _EDGE
    field.setFont(look.font(bold=kind == "QSpinBox"))
    field.setStyleSheet(f"""
        {kind} {{ background: {NIGHT.name()}; color: {CREAM.name()}; padding: 0 {padding}px;
            border: {look.px(1)}px solid {edge}; border-radius: {look.px(8)}px;
            placeholder-text-color: #A9B2A6; selection-background-color: {GOLD.name()};
            selection-color: {INK.name()}; }}
        {kind}:focus {{ border: {look.px(2)}px solid {GOLD.name()}; }}
    """)
