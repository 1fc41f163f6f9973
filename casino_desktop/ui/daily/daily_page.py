"""Today's deal: one round, and then the player's result beside the expert's."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from casino_desktop.coach import daily
from casino_desktop.control.services import Services
from casino_desktop.engine import Game, Move
from casino_desktop.text import words
from casino_desktop.ui.daily.daily_result import DailyResult
from casino_desktop.ui.game.game_page import GamePage
from casino_desktop.ui.game.score_pad import ScorePad
from casino_desktop.ui.review.review_page import ReviewPage

translate = QCoreApplication.translate


class DailyPage(GamePage):
    def __init__(self, services: Services, today: date | None = None) -> None:
        self._day = day = today or date.today()
        written = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)
        title = translate("DailyPage", "Today's deal: {date}").format(date=written)
        note = translate("DailyPage", "Everyone gets these cards, under Classic rules. Can you match {name}?")
        name = words.opponent_name(daily.MASTER)
        super().__init__(services, daily.deal(day), title, note.format(name=name))
        self.master_game = daily.deal(day, daily.MASTER)
        self.match.phase_changed.connect(self._think_if_idle)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self._think_if_idle()
        else:
            self.services.coach.cancel()

    def _pad(self, round_index: int) -> ScorePad:
        pad = super()._pad(round_index)
        pad.add_button(translate("DailyPage", "Back to the result"), self._count_round, primary=True)
        return pad

    def _count_round(self) -> None:
        sheet = DailyResult(self.match.game, self.master_game, self.felt.look, self)
        sheet.add_button(translate("DailyPage", "Count the points"), lambda: self._lay_over(self._pad(0)))
        sheet.add_button(translate("DailyPage", "Review my round"), lambda: self._review(self.match.game))
        if self.master_game.rounds:
            text = translate("DailyPage", "See how {name} played").format(
                name=words.opponent_name(daily.MASTER)
            )
            sheet.add_button(text, lambda: self._review(self.master_game))
        sheet.add_button(translate("DailyPage", "Done"), self.closed.emit, primary=True)
        self._lay_over(sheet)
        self._think_if_idle()

    def _review(self, game: Game) -> None:
        self.opened.emit(ReviewPage(self.services, game, 0))

    def _think_if_idle(self) -> None:
        """Hints share the coach and come first, so the expert's round goes on from where it was cut short."""
        if not (self.master_game.rounds or self.services.coach.is_busy):
            job = daily.play_on, self._day, daily.MASTER, list(self.master_game.record.moves[0])
            self.services.coach.ask(*job, progress=self._on_move, done=lambda _: None, failed=self._on_failed)

    def _on_move(self, move: Move) -> None:
        self.master_game.play(move)
        if isinstance(self.overlay, DailyResult):
            self._count_round() if self.master_game.rounds else self.overlay.update()

    def _on_failed(self) -> None:
        if isinstance(self.overlay, DailyResult):
            self.overlay.give_up()
