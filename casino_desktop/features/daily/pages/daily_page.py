"""A day's deal: one round, and then the player's result beside the expert's."""

from datetime import date

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.clock import Clock
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.scoring import scoring_cards
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.tally import final_pile
from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.controllers.daily_deal import DailyDeal
from casino_desktop.features.daily.diary import DealResult, Points, lead_over
from casino_desktop.features.daily.pages import marks
from casino_desktop.features.daily.pages.day_words import DayWords, long_date, score
from casino_desktop.features.play.pages.side_game_page import SideGamePage
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.full_sheet import FullSheet
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, Look, Type
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate


class DailyPage(SideGamePage):
    master_review_wanted = Signal()
    puzzle_wanted = Signal()

    has_result = True

    def __init__(self, deal: DailyDeal, clock: Clock) -> None:
        master = words.seat_names(deal.master.record.seats)[daily.PLAYER]
        title = translate("DailyPage", "The deal for {date}").format(date=long_date(deal.day))
        note = translate("DailyPage", "One round, under Classic rules. Can you match {name}?")
        if deal.star_needs_no_help:
            note = translate("DailyPage", "One Classic round. Match {name} without hints or undo for a star.")
        super().__init__(deal.client, title, note.format(name=master), restarts=False)
        self.deal, self._clock, self._master = deal, clock, master
        deal.master_changed.connect(self._on_master_changed)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self.deal.set_active(active)

    def _show_result(self) -> None:
        sheet = DailyResult(self.deal, self._clock.now().date(), self.felt.look, self)
        sheet.add_button(translate("DailyPage", "Count the points"), self._show_the_count)
        sheet.add_button(translate("DailyPage", "Review my round"), lambda: self.review_wanted.emit(0))
        if self.deal.master_end:
            text = translate("DailyPage", "See how {name} played").format(name=self._master)
            sheet.add_button(text, self.master_review_wanted.emit)
        if not self.deal.puzzle_done:
            sheet.add_button(translate("DailyPage", "Solve the puzzle"), self.puzzle_wanted.emit)
        sheet.add_button(translate("DailyPage", "Done"), self.closed.emit, primary=True)
        self._lay_over(sheet)

    def _show_the_count(self) -> None:
        self._lay_over(self._closing_pad())

    def _on_master_changed(self) -> None:
        if not isinstance(self.overlay, DailyResult):
            return
        if self.deal.master_points or self.deal.has_failed:
            self._show_result()
        else:
            self.overlay.show_masters_progress()


class DailyResult(FullSheet):
    """Shows the player's result beside the expert's, whose round may still be under way."""

    def __init__(self, deal: DailyDeal, today: date, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        own, master = deal.client.snapshot, deal.master_points
        end = own.rounds[0].end
        self._result = deal.result or DealResult(end.points(), bool(own.aids))
        points = self._result.points
        self._is_repeat = points != end.points()
        self._deal, self._today, self._streak = deal, today, deal.streak_on(today)
        self._columns = (own.seats, points), (deal.master.record.seats, master)
        self._ends = None if self._is_repeat else end, deal.master_end
        self._rules = end.rules
        self._lead = lead_over(points, master) if master else None
        self._progress: Text | None = None
        known = [(words.seat_names(seats), result) for seats, result in self._columns if result]
        results = [words.figures(self.tr("Points"), names, result) for names, result in known]
        streak = [DayWords().streak(self._streak) + "."] if self._streak else []
        self.setAccessibleName(" ".join([self._heading(), *results, *streak, self._footnote()]))

    def header(self) -> QLayout:
        return stack(Text(self._heading(), self.look, Type.TITLE, GOLD, bold=True, align=CENTRE))

    def body(self) -> QLayout:
        look, lead = self.look, self._lead
        plates = row(None, gap=look.px(16))
        for sign, (seats, points), end in zip((1, -1), self._columns, self._ends, strict=True):
            ahead = lead is not None and sign * lead >= 0
            plates.addWidget(Plate(self._column(seats, points, end, ahead), look, lit=ahead), 4)
        plates.addStretch(1)
        footnote = Text(self._footnote(), look, colour=MUTED, align=CENTRE)
        return stack(None, plates, self._earned(), footnote, None, gap=look.px(10))

    def show_masters_progress(self) -> None:
        if self._progress:
            self._progress.setText(self.tr("Move {number}").format(number=self._deal.master.move_count + 1))

    def _column(
        self, seats: tuple[Seat, ...], points: Points | None, end: Position | None, ahead: bool
    ) -> QLayout:
        look, (name, opponent) = self.look, words.seat_names(seats)
        face = Portrait(characters_at(seats)[daily.PLAYER], look.px(132), "pleased" if ahead else "calm")
        figures = score(points) if points else "…"
        figure = Text(figures, look, Type.DISPLAY, GOLD if ahead else CREAM, wrap=False)
        under = Text(self.tr("against {name}").format(name=opponent), look, colour=MUTED)
        if not points:
            self._progress = under
            self.show_masters_progress()
        beside = stack(None, Name(name, look, Type.HEADING), figure, under, None)
        result = row(None, face, beside, None, gap=look.px(14))
        pile = Cards(final_pile(end.state(), daily.PLAYER)) if end else NO_CARDS
        won = pile & scoring_cards(self._rules)
        return stack(result, CardFan([[card] for card in won], look, 88), gap=look.px(12))

    def _earned(self) -> QLayout:
        look, earned = self.look, []
        if self._deal.has_star:
            earned.append((marks.star, GOLD, self.tr("A star in the calendar")))
        if self._streak:
            earned.append((marks.flame, marks.FLAME, DayWords().streak(self._streak)))
        layout = row(None, gap=look.px(6))
        for shape, colour, text in earned:
            layout.addWidget(marks.DayMark(shape, colour, look.px(24)))
            layout.addWidget(Text(text, look, bold=True, wrap=False))
            layout.addStretch(1)
        return layout

    def _heading(self) -> str:
        if self._deal.has_failed:
            text = self.tr("{name} could not finish the deal")
        elif self._lead is None:
            text = self.tr("{name} is still playing your cards…")
        elif self._lead > 0:
            text = self.tr("You did better than {name}!")
        elif self._lead < 0:
            text = self.tr("{name} did better this time")
        else:
            text = self.tr("You did as well as {name}!")
        return text.format(name=words.seat_names(self._deal.master.record.seats)[daily.PLAYER])

    def _footnote(self) -> str:
        sentences = [self.tr("The same cards, the same seat and the same opponent.")]
        if self._is_repeat:
            sentences = [self.tr("You had already finished this deal, and the first result stands.")]
        if self._result.aided and self._deal.star_needs_no_help and (self._lead or 0) >= 0:
            sentences.append(self.tr("You used hints or undo, so there is no star this time."))
        elif self._result.aided:
            sentences.append(self.tr("You used hints or undo."))
        if self._deal.day == self._today:
            sentences.append(self.tr("There is a new deal tomorrow."))
        return " ".join(sentences)
