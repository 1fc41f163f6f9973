"""A day's deal: one round, and then the player's result beside the expert's."""

from PySide6.QtCore import QCoreApplication, Signal

from casino_desktop.clock import Clock
from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.controllers.daily_deal import DailyDeal
from casino_desktop.features.daily.pages.daily_result import DailyResult
from casino_desktop.features.daily.pages.day_words import long_date
from casino_desktop.features.play.pages.side_game_page import SideGamePage
from casino_desktop.text import words

translate = QCoreApplication.translate


class DailyPage(SideGamePage):
    master_review_wanted = Signal()
    puzzle_wanted = Signal()

    has_result = True

    def __init__(self, deal: DailyDeal, clock: Clock) -> None:
        master = words.seat_names(deal.master_seats)[daily.PLAYER]
        title = translate("DailyPage", "The deal for {date}").format(date=long_date(deal.day))
        note = translate("DailyPage", "One round, under Classic rules. Can you match {name}?")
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
