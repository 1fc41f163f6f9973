"""What the table says and plays: the prompt, the calls, announcements and the cues for sounds."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from casino_desktop.control.frame import Arrival, Frame
from casino_desktop.engine.explain import sum_of
from casino_desktop.engine.reasons import Reason
from casino_desktop.text import words
from casino_desktop.text.refusals import refusal_sentence
from casino_desktop.ui.kit.sparkle import Sparkle
from casino_desktop.ui.table import calls
from casino_desktop.ui.table.card_layer import Beats

if TYPE_CHECKING:
    from casino_desktop.ui.table.felt import Felt

_LINGER_MS = 300


class Commentary(QObject):
    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt, self._table = felt, felt.table
        self._status = ""
        self._narration = ""  # what a computer is doing, for as long as its cards move
        self._message: tuple[str, str] | None = None
        self._timers: list[QTimer] = []
        felt.table.refused.connect(self._on_refused)

    def set_status(self, text: str) -> None:
        """What the prompt says while the player holds and selects nothing."""
        self._status = text
        self._show_prompt()

    def say(self, text: str, tone: str = "advice") -> None:
        """A message that stays until the next gesture."""
        self._message = text, tone
        self._show_prompt()
        self.announce(text)

    def announce(self, text: str) -> None:
        self._felt.announced.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._felt, text))

    def after(self, delay: float, action: Callable[[], None]) -> None:
        """Runs something in time with the cards, unless another frame comes first."""
        if delay < 1:
            action()
            return
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(action)
        timer.start(round(delay))
        self._timers.append(timer)

    def drop_pending(self) -> None:
        while self._timers:
            timer = self._timers.pop()
            timer.stop()
            timer.deleteLater()

    def on_gesture(self) -> None:
        self._message = None
        self._show_prompt()

    def on_frame(self, before: Frame | None, frame: Frame, arrival: Arrival, beats: Beats) -> None:
        view, felt = frame.view, self._felt
        self._narration = ""
        if arrival is not Arrival.MOVE:
            felt.furniture.hush()
        elif before:
            step = view.steps[-1]
            name = words.seat_names(frame.seats)[step.seat]
            self.announce(words.move_sentence(step, name, spoken=True))
            if not before.can_move:
                self._narration = words.move_sentence(step, name)
                self.after(beats.settled + _LINGER_MS * felt.look.settings.tempo, self._end_narration)
            self.after(beats.landing, lambda: self._land(frame))
            if before.view.stock_size and not view.stock_size:
                self.announce(self.tr("Last deal."))
                self.after(beats.settled, lambda: self._call(frame, frame.dealer, calls.last_deal_call()))
        if beats.dealing is not None:
            self.after(beats.dealing, lambda: felt.sounded.emit("deal"))

    def _end_narration(self) -> None:
        self._narration = ""
        self._show_prompt()

    def _land(self, frame: Frame) -> None:
        felt, step = self._felt, frame.view.steps[-1]
        cheer = step.swept and not frame.view.rules.core.fewest
        felt.sounded.emit("sweep" if cheer else "capture" if step.move.is_capture else "place")
        self._call(frame, step.seat, calls.call_for(frame, step))
        if cheer and felt.look.settings.tempo:
            Sparkle(felt.plan.table, self.tr("Sweep!"), felt.look, felt)

    def _call(self, frame: Frame, seat: int, text: str) -> None:
        felt = self._felt
        if text:
            felt.furniture.calls[seat].show_by(
                felt.plan.plates[seat], text, felt.look, seat == frame.view.seat
            )

    def _on_refused(self, reason: Reason) -> None:
        self.say(refusal_sentence(reason), "alert")

    def _show_prompt(self) -> None:
        table, prompt = self._table, self._felt.furniture.prompt
        if self._message:
            prompt.say(*self._message)
        elif table.frame and table.selection:
            view = table.frame.view
            total = sum_of(view.rules, view.table, table.selection)
            text = (
                self.tr("{cards} selected, adding up to {total}. Now play a card from your hand.")
                if total
                else self.tr("{cards} selected. Now play a card from your hand.")
            )
            prompt.say(text.format(cards=words.card_signs(table.selection), total=total), "advice")
        elif table.aimed_moves():
            prompt.hide()  # the label says it
        elif table.held is not None:
            prompt.say(self._advice_for_held().format(card=words.card_sign(table.held)))
        else:
            prompt.say("" if table.question else self._narration or self._status)

    def _advice_for_held(self) -> str:
        table = self._table
        may_trail = not isinstance(table.meant(None), Reason)
        if table.preferences.now.lights != "full":
            return self.tr("Put {card} on a card to take it or build on it, or on the cloth to lay it down.")
        if table.best_target() is None:
            if may_trail:
                return self.tr("{card} takes nothing. Put it on the cloth to lay it down.")
            return self.tr("{card} cannot be played now. Try another card.")
        if may_trail:
            return self.tr("Put {card} on a lit card, or on the cloth to lay it down.")
        return self.tr("Put {card} on a lit card.")
