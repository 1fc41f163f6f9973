"""The calendar: a month of deals and puzzles, the streak, and buttons for the chosen day."""

from collections.abc import Callable, Iterable
from datetime import date

from PySide6.QtCore import QCoreApplication, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy

from casino_desktop.engine.cards import Card
from casino_desktop.features.daily.controllers.calendar import Calendar
from casino_desktop.features.daily.pages import marks
from casino_desktop.features.daily.pages.day_words import DayWords, capitalised, long_date
from casino_desktop.features.daily.pages.month_grid import MonthGrid
from casino_desktop.household.settings import Settings
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, MUTED, Look, Type
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words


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
        lines.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        if best:
            record = self.tr("Best: %n day(s)", None, best)
            lines.addWidget(Text(record, look, Type.SMALL, MUTED, wrap=False))
        flame = marks.DayMark(marks.flame, marks.FLAME if days else MUTED, look.px(side))
        return row(flame, Grow(lines), gap=look.px(8))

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
