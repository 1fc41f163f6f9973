"""Shows hints and the tutor's second thoughts on a game's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject

from casino_desktop.control.adviser import Adviser
from casino_desktop.engine.moves import Move
from casino_desktop.text.advice import advice_sentence
from casino_desktop.ui.game.second_thought import SecondThought
from casino_desktop.ui.table.advice_pointer import let_go, point_out

if TYPE_CHECKING:
    from casino_desktop.ui.game.game_page import GamePage


class Advice(QObject):
    """Attaches itself to the page, and works only while that is shown."""

    def __init__(self, page: GamePage) -> None:
        super().__init__(page)
        self.adviser = Adviser(page.match, page.services.coach, self)
        self.sheet: SecondThought | None = None
        self._felt = page.felt
        self.adviser.hint_delayed.connect(self._on_hint_delayed)
        self.adviser.hint_found.connect(self._show_hint)
        self.adviser.hint_failed.connect(self._on_hint_failed)
        self.adviser.move_delayed.connect(self._on_move_delayed)
        self.adviser.doubt_changed.connect(self._show_doubt)
        self.adviser.can_hint_changed.connect(page.changed)
        self.adviser.set_active(page.felt.isVisible())
        page.felt.installEventFilter(self)

    @property
    def can_hint(self) -> bool:
        return self.adviser.can_hint

    def hint(self) -> None:
        self.adviser.hint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window that is minimised hides its widgets too, but the player has not left the page.
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide) and not event.spontaneous():
            self.adviser.set_active(event.type() == QEvent.Type.Show)
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and self.sheet:
            self.sheet.cover(self._felt, self._felt.refresh_look())
        return False

    def _on_move_delayed(self, move: Move) -> None:
        point_out(self._felt, move)

    def _on_hint_delayed(self) -> None:
        let_go(self._felt)
        self._felt.commentary.say(self.tr("Let me think…"), "")

    def _on_hint_failed(self) -> None:
        self._felt.commentary.say(self.tr("The coach could not work out a hint. Please try again."), "alert")

    def _show_hint(self, move: Move) -> None:
        if view := self.adviser.view:
            point_out(self._felt, move, advice_sentence(view, move))

    def _show_doubt(self) -> None:
        felt, view, doubt = self._felt, self.adviser.view, self.adviser.doubt
        if old := self.sheet:
            self.sheet = None
            felt.table.put_back()
            if felt.isVisible():
                felt.keyboard.focus_hand()
            old.hide()
            old.deleteLater()
        if view and doubt and (page := felt.parentWidget()):
            point_out(felt, doubt.move)
            self.sheet = SecondThought(self.adviser, view, doubt, felt.look, page)
            self.sheet.cover(felt, felt.look)
            self.sheet.show()
            self.sheet.setFocus()
            felt.commentary.announce(self.sheet.accessibleName())
