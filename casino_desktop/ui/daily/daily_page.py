"""Today's deal: one round, and then the player's result beside the expert's."""

from PySide6.QtCore import QCoreApplication, QDate, QLocale, Signal

from casino_desktop.coach import daily
from casino_desktop.control.daily_deal import DailyDeal
from casino_desktop.text import words
from casino_desktop.ui.daily.daily_result import DailyResult
from casino_desktop.ui.game.score_pad import ScorePad
from casino_desktop.ui.game.side_game_page import SideGamePage

translate = QCoreApplication.translate


class DailyPage(SideGamePage):
    master_review_wanted = Signal()

    def __init__(self, deal: DailyDeal) -> None:
        day, master = deal.day, words.opponent_name(daily.MASTER)
        written = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)
        title = translate("DailyPage", "Today's deal: {date}").format(date=written)
        note = translate("DailyPage", "Everyone gets these cards, under Classic rules. Can you match {name}?")
        super().__init__(deal.client, title, note.format(name=master), restarts=False)
        self.deal, self._master = deal, master
        deal.master_changed.connect(self._on_master_changed)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self.deal.set_active(active)

    def _pad(self, round_index: int) -> ScorePad:
        pad = super()._pad(round_index)
        pad.add_button(translate("DailyPage", "Back to the result"), self._count_round, primary=True)
        return pad

    def _count_round(self) -> None:
        sheet = DailyResult(self.deal, self.felt.look, self)
        sheet.add_button(translate("DailyPage", "Count the points"), lambda: self._lay_over(self._pad(0)))
        sheet.add_button(translate("DailyPage", "Review my round"), lambda: self.review_wanted.emit(0))
        if self.deal.master_end:
            text = translate("DailyPage", "See how {name} played").format(name=self._master)
            sheet.add_button(text, self.master_review_wanted.emit)
        sheet.add_button(translate("DailyPage", "Done"), self.closed.emit, primary=True)
        self._lay_over(sheet)

    def _on_master_changed(self) -> None:
        if isinstance(self.overlay, DailyResult):
            self._count_round() if self.deal.master_end or self.deal.has_failed else self.overlay.update()
