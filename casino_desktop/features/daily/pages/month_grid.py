"""A month of days, in the locale's week."""

from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from casino_desktop.features.daily.controllers.calendar import Calendar, Day
from casino_desktop.features.daily.pages import marks
from casino_desktop.features.daily.pages.day_words import DayWords, capitalised, score
from casino_desktop.kit.art.deck import paint_suit
from casino_desktop.kit.buttons import CONFIRM_KEYS
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import (
    CENTRE,
    CREAM,
    FAINT_INK,
    GOLD,
    INK,
    LEFT,
    MUTED,
    PAPER,
    Look,
    Type,
    draw_rounded,
    draw_text,
    smooth,
)

_WEEK = 7
_DAY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_WEEK, Qt.Key.Key_Down: _WEEK}
_MONTH_STEPS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class MonthGrid(QWidget):
    """Shows a month's days as one Tab stop. The arrows move among them, and Enter plays the chosen one."""

    played = Signal()

    def __init__(self, calendar: Calendar, look: Look) -> None:
        super().__init__()
        self._calendar = calendar
        locale, grid = QLocale(), QGridLayout(self)
        first = locale.firstDayOfWeek().value - 1
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for column in range(_WEEK):
            name = locale.standaloneDayName((first + column) % _WEEK + 1, QLocale.FormatType.ShortFormat)
            heading = Text(capitalised(name.rstrip(".")), look, Type.SMALL, MUTED, align=CENTRE, wrap=False)
            grid.addWidget(heading, 0, column)
            grid.setColumnStretch(column, 1)
        self.cells = {day.date: DayCell(day, look) for day in calendar.month()}
        for place, cell in enumerate(self.cells.values(), (min(self.cells).weekday() - first) % _WEEK):
            week, column = divmod(place, _WEEK)
            grid.addWidget(cell, week + 1, column)
            grid.setRowStretch(week + 1, 1)
            cell.chosen.connect(calendar.choose)
            cell.played.connect(self.played)
        self.show_chosen()

    def show_chosen(self) -> None:
        if self._calendar.chosen not in self.cells:
            return  # another month is on its way
        had_focus = any(cell.hasFocus() for cell in self.cells.values())
        for when, cell in self.cells.items():
            cell.set_chosen(when == self._calendar.chosen)
        if had_focus:
            self.cells[self._calendar.chosen].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        calendar, key = self._calendar, Qt.Key(event.key())
        if key in _DAY_STEPS:
            calendar.choose(calendar.chosen + timedelta(_DAY_STEPS[key]))
        elif key in _MONTH_STEPS:
            calendar.turn(_MONTH_STEPS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            calendar.choose(min(self.cells) if key == Qt.Key.Key_Home else calendar.today)
        elif key not in CONFIRM_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.played.emit()


class DayCell(QAbstractButton):
    """One day of the month. If it has been played, it is drawn as a card turned face up."""

    chosen = Signal(date)
    played = Signal()

    def __init__(self, day: Day, look: Look) -> None:
        super().__init__()
        self.day, self._look, self._is_chosen = day, look, False
        self._is_face_up = bool(day.result or day.puzzle_done)
        self.setAccessibleName(DayWords().whole(day))
        self.setEnabled(day.is_open)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: self.chosen.emit(day.date))

    def set_chosen(self, chosen: bool) -> None:
        self._is_chosen = chosen
        self.setObjectName("chosen-day" if chosen else "")  # so the focus follows it into another month
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)
        self.update()

    def sizeHint(self) -> QSize:
        height = 2 * QFontMetrics(self._look.font(Type.SMALL)).height() + self._look.px(11)
        return QSize(height, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the grid has the keys

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._is_chosen and event.button() == Qt.MouseButton.LeftButton:
            self.played.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = 3 * self._look.unit
        rect = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
        with QPainter(self) as painter:
            smooth(painter).setOpacity(1 if self.day.is_open else 0.5)
            self._paint_card(painter, rect)
            self._paint_contents(painter, rect.adjusted(1.6 * edge, 0, -1.6 * edge, 0))

    def _paint_card(self, painter: QPainter, rect: QRectF) -> None:
        unit, day, contrast = self._look.unit, self.day, self._look.settings.high_contrast
        hovered = self.underMouse() and day.is_open
        if self._is_face_up:
            fill = QColor(Qt.GlobalColor.white) if hovered or contrast else PAPER
        else:
            fill = QColor(255, 255, 255, 52 if hovered else 24 if day.is_open else 6)
        edge = CREAM if contrast else QColor(255, 255, 255, 28)
        draw_rounded(painter, rect, 6 * unit, fill, QPen(edge, unit))
        if self._is_chosen:
            ring = QPen(GOLD, (3.6 if self.hasFocus() else 2.2) * unit)
            around = rect.adjusted(-unit, -unit, unit, unit)
            draw_rounded(painter, around, 7 * unit, Qt.BrushStyle.NoBrush, ring)

    def _paint_contents(self, painter: QPainter, rect: QRectF) -> None:
        look, day, face_up = self._look, self.day, self._is_face_up
        is_roomy = rect.height() > 1.25 * self.sizeHint().height()
        font = look.font(Type.BODY if is_roomy else Type.SMALL, bold=day.is_today)
        metrics = QFontMetrics(font)
        top = QRectF(rect.x(), rect.y() + (4 if is_roomy else 2) * look.unit, rect.width(), metrics.height())
        number, ink = str(day.date.day), FAINT_INK if face_up else CREAM
        if day.is_today:
            wide = max(top.height(), metrics.horizontalAdvance(number) + 6 * look.unit)
            badge = QRectF(top.x() - 2 * look.unit, top.y(), wide, top.height())
            draw_rounded(painter, badge, top.height() / 2, GOLD)
            draw_text(painter, badge, number, font, INK)
        else:
            draw_text(painter, top, number, font, ink, LEFT)
        below = QRectF(top.bottomLeft(), rect.bottomRight() - QPointF(0, (4 if is_roomy else 1) * look.unit))
        self._paint_results(painter, top, below, is_roomy)

    def _paint_results(self, painter: QPainter, top: QRectF, below: QRectF, is_roomy: bool) -> None:
        day, side = self.day, min(top.height() * 0.9, top.width() / 4)
        earned = [(marks.piece, marks.PIECE_INK)] * day.puzzle_done
        earned += [(marks.star, marks.STAR_INK)] * day.has_star
        middle = below.adjusted(0, below.height() * 0.12, 0, -below.height() * 0.18)
        if day.result:
            font = self._look.font(Type.HEADING if is_roomy else Type.SMALL, bold=True)
            draw_text(painter, below, score(day.result.points), font, INK)
        elif earned:
            marks.paint_mark(painter, middle, *earned.pop())
        elif day.is_today or day.is_begun:
            marks.paint_mark(painter, middle, marks.cards, GOLD if day.is_today else MUTED)
        elif day.is_open:
            side = middle.height() * 0.7
            suit = QRectF(middle.center().x() - side / 2, middle.top(), side, side)
            painter.setOpacity(0.2)
            paint_suit(painter, suit, day.date.toordinal() % 4, CREAM)
        for place, (shape, colour) in enumerate(earned):
            corner = QRectF(top.right() - side * (1 + 1.1 * place), top.y(), side, top.height())
            marks.paint_mark(painter, corner, shape, colour)
