"""The calendar: a month of deals and puzzles, the streak, and buttons for the chosen day."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta

from PySide6.QtCore import QCoreApplication, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QLayout, QSizePolicy, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.features.daily.controllers.calendar import Calendar, Day
from casino_desktop.features.daily.pages import marks
from casino_desktop.features.daily.pages.day_words import DayWords, capitalised, long_date, score
from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.deck import paint_suit
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import CONFIRM_KEYS, FeltButton
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import (
    ALERT,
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
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

_WEEK = 7
_DAY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_WEEK, Qt.Key.Key_Down: _WEEK}
_MONTH_STEPS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class CalendarPage(ClothPage):
    deal_wanted = Signal(date)
    puzzle_wanted = Signal(date)

    def __init__(self, calendar: Calendar) -> None:
        super().__init__(calendar.preferences, QCoreApplication.translate("CalendarPage", "Calendar"))
        self.calendar, self._words = calendar, DayWords(self)
        calendar.page_turned.connect(self.rebuild_soon)
        calendar.day_chosen.connect(self._show_chosen)
        calendar.day_chosen.connect(self._scroll_to_chosen)

    def set_active(self, active: bool) -> None:
        self.calendar.set_active(active)
        super().set_active(active)
        if active:
            self.grid.cells[self.calendar.chosen].setFocus()

    def body(self) -> QLayout:
        look = self.look
        self.grid = MonthGrid(self.calendar, look)
        self.grid.played.connect(self._play_what_is_left)
        month = stack(self._month_bar(), Grow(self.grid), gap=look.px(2))
        if self.calendar.clock_is_behind:
            text = self.tr("This computer's date seems to be wrong. All your days are kept.")
            month.insertWidget(0, Text(text, look, colour=ALERT, align=CENTRE))
        if not self.is_wide:
            return stack(Plate(month, look, margin=4))
        month.addSpacing(look.px(4))
        month.addLayout(self._legend())
        return row(Grow(Plate(month, look, margin=10), 7), Grow(self._column(), 3), gap=look.px(12))

    def header(self) -> QLayout | None:
        layout = super().header()
        if isinstance(layout, QBoxLayout) and not self.is_wide:
            layout.insertLayout(2, self._streak(Type.BODY, 26))
        return layout

    def footer(self) -> QLayout | None:
        if self.is_wide:
            return None
        self._make_chosen_day(Type.SMALL)
        self._date.setFont(self.look.font(bold=True))
        return row(Grow(stack(self._date, self._deal.words)), self._deal.button, self._puzzle.button)

    def _on_settings(self, before: Settings, after: Settings) -> None:
        super()._on_settings(before, after)
        if before.person != after.person and self.isVisible():
            self.rebuild_soon()

    def _month_bar(self) -> QLayout:
        calendar, look = self.calendar, self.look
        name = capitalised(QLocale().standaloneMonthName(calendar.chosen.month))
        self.month = Text(f"{name} {calendar.chosen.year}", look, Type.HEADING, GOLD, bold=True, align=CENTRE)
        earlier = _MonthButton(self.tr("Previous month"), -1, calendar, look)
        return row(earlier, Grow(self.month), _MonthButton(self.tr("Next month"), 1, calendar, look))

    def _legend(self) -> QLayout:
        look, layout = self.look, row(None, gap=self.look.px(5))
        for shape, colour, text in (
            (marks.star, GOLD, self._words.star()),
            (marks.piece, marks.PIECE_LIGHT, self.tr("Puzzle solved")),
        ):
            layout.addWidget(marks.DayMark(shape, colour, look.px(14)))
            layout.addWidget(Text(text, look, Type.SMALL, MUTED, wrap=False))
            layout.addSpacing(look.px(14))
        layout.addStretch(1)
        return layout

    def _streak(self, size: Type, side: int) -> QLayout:
        look, (days, best) = self.look, self.calendar.streaks()
        no_streak = self.tr("Welcome back") if best else self.tr("No streak yet")
        now = self._words.streak(days) if days else no_streak
        lines = stack(Text(now, look, size, GOLD, bold=True, wrap=self.is_wide))
        if best:
            record = self.tr("Best: %n day(s)", None, best)
            lines.addWidget(Text(record, look, Type.SMALL, MUTED, wrap=False))
        flame = marks.DayMark(marks.flame, marks.FLAME if days else MUTED, look.px(side))
        return row(flame, Grow(stack(None, lines, None)), gap=look.px(8))

    def _column(self) -> QLayout:
        look, seat, gap = self.look, self.preferences.now.person.seat, self.look.px(8)
        face = Portrait(characters_at([seat])[0], look.px(44))
        who = row(face, Name(words.seat_names([seat])[0], look, Type.HEADING), gap=gap)
        rule = self.tr("A day counts once you finish its deal or solve its puzzle, even if you do it later.")
        person = stack(who, self._streak(Type.HEADING, 44), Text(rule, look, Type.SMALL, MUTED), gap=gap)
        self._make_chosen_day(Type.BODY)
        day = stack(self._date, gap=look.px(4))
        for shape, colour, title, task in (
            (marks.cards, CREAM, self.tr("The deal"), self._deal),
            (marks.piece, marks.PIECE_LIGHT, self.tr("The puzzle"), self._puzzle),
        ):
            day.addStretch(1)
            name = row(marks.DayMark(shape, colour, look.px(20)), Text(title, look, bold=True), gap=gap)
            day.addLayout(row(stack(name, task.words, gap=look.px(3)), task.cards, gap=gap))
            day.addWidget(task.button)
        return stack(Plate(person, look), Grow(Plate(day, look)), gap=look.px(12))

    def _make_chosen_day(self, size: Type) -> None:
        look, calendar = self.look, self.calendar
        self._date = Text("", look, Type.HEADING, GOLD, bold=True)
        self._deal = _Task("deal", look, size, lambda: self.deal_wanted.emit(calendar.chosen))
        self._puzzle = _Task("puzzle", look, size, lambda: self.puzzle_wanted.emit(calendar.chosen))
        self._show_chosen()

    def _show_chosen(self) -> None:
        calendar, day = self.calendar, self.calendar.day(self.calendar.chosen)
        self.grid.show_chosen()
        self._date.setText(capitalised(long_date(day.date)))
        unfinished = self.tr("Play on") if day.is_begun else self.tr("Play the deal")
        label = self.tr("See the result") if day.result else unfinished
        self._deal.show(self._words.deal(day), calendar.deals_hand(), label, not day.result)
        label = self.tr("See the puzzle") if day.puzzle_done else self.tr("Solve the puzzle")
        is_next = bool(day.result and not day.puzzle_done)
        self._puzzle.show(self._words.puzzle(day), calendar.puzzles_hand(), label, is_next)

    def _scroll_to_chosen(self) -> None:
        cell, scroller = self.grid.cells.get(self.calendar.chosen), self.scroll_area
        if cell and scroller:
            scroller.ensureWidgetVisible(cell, 0, 0)

    def _play_what_is_left(self) -> None:
        (self._puzzle if self._puzzle.button.primary else self._deal).button.click()


class _Task:
    """The widgets for the chosen day's deal, or for its puzzle."""

    def __init__(self, name: str, look: Look, size: Type, play: Callable[[], object]) -> None:
        self.words, self.cards = Text("", look, size, MUTED), CardFan([], look, 60)
        self.cards.setFixedWidth(look.px(104))
        self.button = FeltButton("", look, None, play, name=name)

    def show(self, words: str, hand: Iterable[Card], label: str, is_next: bool) -> None:
        self.words.setText(words)
        self.cards.show_cards([list(hand)])
        self.button.set_label(label)
        self.button.primary = is_next
        self.button.update()


class _MonthButton(FeltButton):
    """A button with a chevron, which turns to another month."""

    def __init__(self, text: str, step: int, calendar: Calendar, look: Look) -> None:
        super().__init__(text, look, None, lambda: calendar.turn(step))
        self._step = step
        self.setEnabled(calendar.can_turn(step))
        if self.isEnabled():  # or else the focus has to move on
            self.setObjectName("later" if step > 0 else "earlier")
        self.setToolTip(text)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(56), self.look.px(38))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, ink = self.look.unit, self.paint_body(painter, rect)
        painter.setPen(QPen(ink, 2 * unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        corners = ((-3, -6), (3, 0), (-3, 6))
        painter.drawPolyline([rect.center() + QPointF(x * self._step, y) * unit for x, y in corners])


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
        self.cells = {day.date: DayCell(day, look, calendar.choose) for day in calendar.month()}
        for place, cell in enumerate(self.cells.values(), (min(self.cells).weekday() - first) % _WEEK):
            week, column = divmod(place, _WEEK)
            grid.addWidget(cell, week + 1, column)
            grid.setRowStretch(week + 1, 1)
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

    played = Signal()

    def __init__(self, day: Day, look: Look, choose: Callable[[date], object]) -> None:
        super().__init__()
        self.day, self._look, self._is_chosen = day, look, False
        self._is_face_up = bool(day.result or day.puzzle_done)
        self.setAccessibleName(DayWords().whole(day))
        self.setEnabled(day.is_open)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: choose(day.date))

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
