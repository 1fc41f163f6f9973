"""Everything that the pointer does, by keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.ui.kit.buttons import CONFIRM_KEYS, TrailSpot
from casino_desktop.ui.table.card_widget import CardWidget

if TYPE_CHECKING:
    from casino_desktop.ui.table.felt import Felt

_Key = Qt.Key
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Keyboard(QObject):
    """An event filter for the felt, its cards and the spot to lay a card down."""

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt, self._table = felt, felt.table
        self.in_use = False

    def show_focus(self, shown: bool) -> None:
        """The focus ring shows only to a player who is using the keys."""
        self.in_use = shown
        for widget in self._felt.cards.widgets.values():
            if widget.shows_focus != shown:
                widget.shows_focus = shown
                widget.update()

    def focus_hand(self) -> None:
        hand = self._hand()
        (hand[0] if hand else self._felt).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _TAB_REASONS:
            # Tab comes in from outside. Qt would enter at whichever card is oldest.
            self.show_focus(True)
            if stops := self._stops():
                self._go(stops[0 if event.reason() == Qt.FocusReason.TabFocusReason else -1])
        if not isinstance(event, QKeyEvent) or not isinstance(watched, QWidget) or not self._table.frame:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            return event.key() in CONFIRM_KEYS
        chord = event.modifiers() & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier)
        return event.type() == QEvent.Type.KeyPress and not chord and self._press(watched, event)

    def _press(self, watched: QWidget, event: QKeyEvent) -> bool:
        key, felt, table = event.key(), self._felt, self._table
        card = watched.card if isinstance(watched, CardWidget) else None
        if key == _Key.Key_Escape:
            held, dragging = table.held, felt.pointer.dragged is not None
            felt.pointer.cancel()
            if not dragging:
                table.cancel()
            if held is not None:
                felt.cards.widgets[held].setFocus()
        elif felt.pointer.dragged is not None:
            return False
        elif key in (_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down):
            self.show_focus(True)
            self._go(self._neighbour(watched, key))
        elif key in (_Key.Key_Tab, _Key.Key_Backtab):
            return self._tab(watched, 1 if key == _Key.Key_Tab else -1)
        elif key not in (*CONFIRM_KEYS, _Key.Key_T):
            return False
        elif not event.isAutoRepeat():
            self.show_focus(True)
            if key == _Key.Key_T:
                if table.held is None and card is not None:
                    table.pick_up(card)
                felt.drop(None)
            elif watched is felt.spot:
                felt.spot.click()
            else:
                felt.activate(card)
                if card is not None and card == table.held:
                    self._go(self._first_target())
        return True

    def _go(self, widget: QWidget | None) -> None:
        if widget:
            widget.setFocus()
            card = widget.card if isinstance(widget, CardWidget) else None
            self._table.aim_at(card if card in self._felt.table_cards else None)

    def _first_target(self) -> QWidget | None:
        best, stops = self._table.best_target(), self._table_stops()
        if best is not None:
            return self._felt.cards.widgets[best]
        return self._felt.spot if self._felt.spot in stops else next(iter(stops), None)

    def _stops(self) -> list[QWidget]:
        return [*self._hand(), *self._table_stops()]

    def _hand(self) -> list[QWidget]:
        return [self._felt.cards.widgets[card] for card in self._felt.hand]

    def _table_stops(self) -> list[QWidget]:
        """The top card of each unit, and the spot, in reading order."""
        widgets = self._felt.cards.widgets
        tops = [
            max((widgets[card] for card in cards), key=lambda w: w.rest.x) for cards in self._felt.plan.units
        ]
        stops: list[QWidget] = [*tops, *([] if self._felt.spot.isHidden() else [self._felt.spot])]
        return sorted(stops, key=lambda stop: (self._row(stop), _middle(stop).x()))

    def _row(self, stop: QWidget) -> int:
        return round(self._felt.plan.cell_at(_middle(stop))[1])

    def _stop_for(self, watched: QWidget) -> QWidget:
        """Any card of a build stands for its top card."""
        if isinstance(watched, CardWidget) and watched.in_build and watched.card is not None:
            cards = next((cards for cards in self._felt.plan.units if watched.card in cards), ())
            return max(
                (self._felt.cards.widgets[card] for card in cards), key=lambda w: w.rest.x, default=watched
            )
        return watched

    def _tab(self, watched: QWidget, step: int) -> bool:
        """Moves through the hand and the table, and lets Qt take over at either end."""
        stops, here = self._stops(), self._stop_for(watched)
        index = stops.index(here) + step if here in stops else 0
        if not stops:
            return False
        self.show_focus(True)
        if index not in range(len(stops)) and (outside := _focusable_outside(self._felt, step)):
            outside.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._go(stops[index % len(stops)])
        return True

    def _neighbour(self, watched: QWidget, key: int) -> QWidget | None:
        hand, table, here = self._hand(), self._table_stops(), self._stop_for(watched)
        own = hand if here in hand else table
        if here not in own:
            return next(iter(hand + table), None)
        if key in (_Key.Key_Left, _Key.Key_Right):
            return own[(own.index(here) + (1 if key == _Key.Key_Right else -1)) % len(own)]
        rows = [
            [stop for stop in table if self._row(stop) == row] for row in sorted(set(map(self._row, table)))
        ]
        rows += [hand] if hand else []
        index = next(number for number, row in enumerate(rows) if here in row) + (
            1 if key == _Key.Key_Down else -1
        )
        if index not in range(len(rows)):
            return None
        return min(rows[index], key=lambda stop: abs(_middle(stop).x() - _middle(here).x()))


def _focusable_outside(felt: QWidget, step: int) -> QWidget | None:
    """The next control that Tab would reach, the cards aside."""
    advance = QWidget.nextInFocusChain if step > 0 else QWidget.previousInFocusChain
    widget = advance(felt)
    while widget and widget is not felt:
        tabbable = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and widget.isEnabled()
        if tabbable and widget.isVisible() and not isinstance(widget, CardWidget | TrailSpot):
            return widget
        widget = advance(widget)
    return None


def _middle(widget: QWidget) -> QPointF:
    return (
        QPointF(widget.rest.x, widget.rest.y)
        if isinstance(widget, CardWidget)
        else widget.geometry().toRectF().center()
    )
