"""Shows hints and the tutor's second thoughts on a game's table."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.engine.moves import Move
from casino_desktop.features.play.controllers.adviser import Adviser
from casino_desktop.features.play.pages.second_thought import SecondThought
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import prompts


class Advice(QObject):
    def __init__(self, adviser: Adviser, felt: Felt, parent: QWidget) -> None:
        super().__init__(parent)
        self.sheet: SecondThought | None = None
        self._adviser, self._felt = adviser, felt
        adviser.hint_delayed.connect(self._on_hint_delayed)
        adviser.hint_found.connect(self._show_hint)
        adviser.hint_failed.connect(self._on_hint_failed)
        adviser.move_delayed.connect(self._on_move_delayed)
        adviser.doubt_changed.connect(self._show_doubt)

    def _on_move_delayed(self, move: Move) -> None:
        self._felt.point_out(move)

    def _on_hint_delayed(self) -> None:
        self._felt.let_go()
        self._felt.say(prompts.thinking(), "")

    def _on_hint_failed(self) -> None:
        self._felt.say(self.tr("The coach could not work out a hint. Please try again."), "alert")

    def _show_hint(self, why: MoveComparison) -> None:
        if view := self._adviser.view:
            self._felt.point_out(why.better, advice_sentence(view, why))

    def _show_doubt(self) -> None:
        felt, view, doubt = self._felt, self._adviser.view, self._adviser.doubt
        if old := self.sheet:
            self.sheet = None
            felt.ask(None)
            felt.let_go()
            if felt.isVisible():
                felt.focus_hand()
            old.hide()
            old.deleteLater()
        if view and doubt and doubt.worse:
            felt.point_out(doubt.worse)
            self.sheet = SecondThought(self._adviser, view, doubt, felt.look, felt)
            felt.ask(self.sheet)
            self.sheet.setFocus()
            felt.announce(self.sheet.accessibleName())
