"""The calendar: a month of deals and puzzles, the streak, and buttons for the chosen day."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy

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
        return row(Grow(stack(self._date, self._deal_words)), self._deal, self._puzzle)

    def _on_settings(self, before: Settings, after: Settings) -> None:
        super()._on_settings(before, after)
        if before.person != after.person and self.isVisible():
            self.rebuild_soon()

    def _month_bar(self) -> QLayout:
        calendar, look = self.calendar, self.look
        name = capitalised(QLocale().standaloneMonthName(calendar.chosen.month))
        self.month = Text(f"{name} {calendar.chosen.year}", look, Type.HEADING, GOLD, bold=True, align=CENTRE)
        earlier, later = (
            _MonthButton(text, step, calendar, look)
            for text, step in ((self.tr("Previous month"), -1), (self.tr("Next month"), 1))
        )
        return row(earlier, Grow(self.month), later)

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
        look, days, best = self.look, self.calendar.streak, self.calendar.best_streak
        now = (
            self._words.streak(days)
            if days
            else self.tr("No streak yet")
            if not best
            else self.tr("Welcome back")
        )
        lines = stack(Text(now, look, size, GOLD, bold=True, wrap=self.is_wide))
        lines.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        if best:
            record = self.tr("Best: %n day(s)", None, best)
            lines.addWidget(Text(record, look, Type.SMALL, MUTED, wrap=False))
        return row(
            marks.DayMark(marks.flame, marks.FLAME if days else MUTED, look.px(side)),
            Grow(lines),
            gap=look.px(8),
        )

    def _column(self) -> QLayout:
        look, seat, gap = self.look, self.preferences.now.person.seat, self.look.px(8)
        who = row(
            Portrait(characters_at([seat])[0], look.px(44)),
            Name(words.seat_names([seat])[0], look, Type.HEADING),
            gap=gap,
        )
        rule = self.tr("A day counts once you finish its deal or solve its puzzle, even if you do it later.")
        person = stack(who, self._streak(Type.HEADING, 44), Text(rule, look, Type.SMALL, MUTED), gap=gap)
        self._make_chosen_day(Type.BODY)
        day = stack(self._date, gap=look.px(4))
        for shape, colour, title, about, fan, button in (
            (marks.cards, CREAM, self.tr("The deal"), self._deal_words, self._deal_cards, self._deal),
            (
                marks.piece,
                marks.PIECE_LIGHT,
                self.tr("The puzzle"),
                self._puzzle_words,
                self._puzzle_cards,
                self._puzzle,
            ),
        ):
            day.addStretch(1)
            name = row(marks.DayMark(shape, colour, look.px(20)), Text(title, look, bold=True), gap=gap)
            fan.setFixedWidth(look.px(104))
            day.addLayout(row(stack(name, about, gap=look.px(3)), fan, gap=gap))
            day.addWidget(button)
        return stack(Plate(person, look), Grow(Plate(day, look)), gap=look.px(12))

    def _make_chosen_day(self, size: Type) -> None:
        look = self.look
        self._date = Text("", look, Type.HEADING, GOLD, bold=True)
        self._deal_words, self._puzzle_words = Text("", look, size, MUTED), Text("", look, size, MUTED)
        self._deal = FeltButton("", look, None, lambda: self.deal_wanted.emit(self.calendar.chosen))
        self._puzzle = FeltButton("", look, None, lambda: self.puzzle_wanted.emit(self.calendar.chosen))
        self._deal_cards, self._puzzle_cards = (CardFan([], look, 60) for _ in range(2))
        self._deal.setObjectName("deal")
        self._puzzle.setObjectName("puzzle")
        self._show_chosen()

    def _show_chosen(self) -> None:
        day = self.calendar.day(self.calendar.chosen)
        self.grid.show_chosen()
        self._deal_cards.show_cards([list(self.calendar.deals_hand())])
        self._puzzle_cards.show_cards([list(self.calendar.puzzles_hand())])
        self._date.setText(capitalised(long_date(day.date)))
        self._deal_words.setText(self._words.deal(day))
        self._puzzle_words.setText(self._words.puzzle(day))
        unfinished = self.tr("Play on") if day.is_begun else self.tr("Play the deal")
        self._deal.set_label(self.tr("See the result") if day.result else unfinished)
        self._puzzle.set_label(self.tr("See the puzzle") if day.puzzle_done else self.tr("Solve the puzzle"))
        self._deal.primary, self._puzzle.primary = not day.result, bool(day.result and not day.puzzle_done)
        self._deal.update()
        self._puzzle.update()

    def _scroll_to_chosen(self) -> None:
        cell, scroller = self.grid.cells.get(self.calendar.chosen), self.scroll_area
        if cell and scroller:
            scroller.ensureWidgetVisible(cell, 0, 0)

    def _play_what_is_left(self) -> None:
        (self._puzzle if self._puzzle.primary else self._deal).click()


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
