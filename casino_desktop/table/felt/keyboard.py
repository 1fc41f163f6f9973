"""Lets the keys do everything that the pointer does."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.kit.buttons import CONFIRM_KEYS
from casino_desktop.kit.keys import latin_key
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.gestures import Gestures
from casino_desktop.table.felt.pointer import Pointer
from casino_desktop.table.felt.scene import Scene
from casino_desktop.table.felt.shiya_button import CALL_KEY
from casino_desktop.table.felt.signs import TrailSpot
from casino_desktop.table.piles import stealable

_Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Keyboard(QObject):
    """An event filter for the felt, its cards and the spot to lay a card down."""

    def __init__(self, scene: Scene, gestures: Gestures, pointer: Pointer) -> None:
        super().__init__(scene)
        self._scene, self._table = scene, scene.table
        self._gestures, self._pointer = gestures, pointer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _TAB_REASONS:
            # Tab comes in from outside. Qt would enter at whichever card is oldest.
            self._scene.show_focus(True)
            if stops := self._stops():
                self._go(stops[0 if event.reason() == Qt.FocusReason.TabFocusReason else -1])
        if not isinstance(event, QKeyEvent) or not isinstance(watched, QWidget) or not self._table.frame:
            return False
        if self._pointer.is_blocked:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            return event.key() in CONFIRM_KEYS
        chord = event.modifiers() & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier)
        return event.type() == QEvent.Type.KeyPress and not chord and self._press(watched, event)

    def _press(self, watched: QWidget, event: QKeyEvent) -> bool:
        key, scene, table = latin_key(event), self._scene, self._table
        card = watched.card if isinstance(watched, CardWidget) else None
        if key == _Key.Key_Escape:
            held, dragging = table.held, self._pointer.dragged is not None
            self._pointer.cancel()
            if not dragging:
                table.cancel()
            if held is not None:
                scene.cards.widgets[held].setFocus()
        elif key == CALL_KEY and table.offers_call:
            if not event.isAutoRepeat():
                table.call_shiya()
        elif self._pointer.dragged is not None:
            return False
        elif key in _ARROWS and card is not None and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._scene.show_focus(True)
            self._shift(card, *_ARROWS[key])
        elif key in _ARROWS:
            self._scene.show_focus(True)
            self._go(self._neighbour(watched, *_ARROWS[key]))
        elif key in (_Key.Key_Tab, _Key.Key_Backtab):
            return self._tab(watched, 1 if key == _Key.Key_Tab else -1)
        elif key not in (*CONFIRM_KEYS, _Key.Key_T):
            return False
        elif not event.isAutoRepeat():
            self._scene.show_focus(True)
            if key == _Key.Key_T:
                if table.held is None and card is not None:
                    table.pick_up(card)
                self._gestures.drop(None)
            elif watched is scene.spot:
                scene.spot.click()
            else:
                self._gestures.activate(card)
                if card is not None and card == table.held:
                    self._go(self._first_target())
        return True

    def _shift(self, card: Card, across: int, down: int) -> None:
        scene, plan = self._scene, self._scene.plan
        self._table.put_back()
        if card in scene.table_cards:
            scene.set_places(self._table.places.stepped(plan.unit_of(card), across, down))
        elif card in scene.hand and (to := scene.hand.index(card) + across) in range(len(scene.hand)):
            scene.reorder(card, to)
            self._table.put_back()

    def _go(self, widget: QWidget | None) -> None:
        if widget:
            widget.setFocus()
            card = widget.card if isinstance(widget, CardWidget) else None
            self._table.aim_at(card if self._scene.is_target(card) else None)

    def _first_target(self) -> QWidget | None:
        best, stops = self._table.best_target(), self._table_stops()
        if best is not None:
            return self._scene.cards.widgets[best]
        return self._scene.spot if self._scene.spot in stops else next(iter(stops), None)

    def _stops(self) -> list[QWidget]:
        return [*self._hand(), *self._table_stops(), *self._pile_stops()]

    def _pile_stops(self) -> list[QWidget]:
        """Returns the cards in sight of the piles that can be stolen from, each pile from its top down."""
        scene, frame = self._scene, self._table.frame
        allowed = stealable(frame.view) if frame else NO_CARDS
        return [scene.cards.widgets[card] for card in scene.plan.pile_cards if card in allowed]

    def _hand(self) -> list[QWidget]:
        return [self._scene.cards.widgets[card] for card in self._scene.hand]

    def _table_stops(self) -> list[QWidget]:
        """Returns where the focus can stop on the table, in reading order: each top card, and the spot."""
        stops = [self._top_card(unit) for unit in self._scene.plan.units]
        stops += [] if self._scene.spot.isHidden() else [self._scene.spot]
        return sorted(stops, key=lambda stop: (self._row(stop), _middle(stop).x()))

    def _row(self, stop: QWidget) -> int:
        return round(self._scene.plan.cell_at(_middle(stop))[1])

    def _stop_for(self, watched: QWidget) -> QWidget:
        """Returns the focus stop of a widget, which for any card of a build is its top card."""
        card = watched.card if isinstance(watched, CardWidget) else None
        if card is None or not self._scene.is_target(card):
            return watched
        return self._top_card(self._scene.plan.unit_of(card))

    def _top_card(self, unit: Cards) -> QWidget:
        return max((self._scene.cards.widgets[card] for card in unit), key=lambda widget: widget.rest.x)

    def _tab(self, watched: QWidget, step: int) -> bool:
        """Moves through the hand and the table, and lets Qt take over at either end."""
        stops, here = self._stops(), self._stop_for(watched)
        index = stops.index(here) + step if here in stops else 0
        if not stops:
            return False
        self._scene.show_focus(True)
        if index not in range(len(stops)) and (outside := _focusable_outside(self._scene.cloth, step)):
            outside.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._go(stops[index % len(stops)])
        return True

    def _neighbour(self, watched: QWidget, across: int, down: int) -> QWidget | None:
        hand, table, here = self._hand(), self._table_stops(), self._stop_for(watched)
        piles = sorted(self._pile_stops(), key=lambda stop: (_middle(stop).x(), _middle(stop).y()))
        own = next((stops for stops in (hand, table, piles) if here in stops), None)
        if own is None:
            return next(iter(hand + table), None)
        if across:
            return own[(own.index(here) + across) % len(own)]
        plan, widgets = self._scene.plan, self._scene.cards.widgets
        hand_rows: list[list[QWidget]] = [[widgets[card] for card in row] for row in plan.hand_rows]
        rows = [
            [stop for stop in table if self._row(stop) == row] for row in sorted(set(map(self._row, table)))
        ]
        # The piles are a row of their own, on the far side of the table.
        rows = (
            [*hand_rows, *rows, piles]
            if plan.hand.bottom() < plan.table.top()
            else [piles, *rows, *hand_rows]
        )
        rows = [row for row in rows if row]
        index = next(number for number, row in enumerate(rows) if here in row) + down
        if index not in range(len(rows)):
            return None
        return min(rows[index], key=lambda stop: abs(_middle(stop).x() - _middle(here).x()))


def _focusable_outside(cloth: QWidget, step: int) -> QWidget | None:
    """Returns the next control that Tab would reach, other than the cards."""
    advance = QWidget.nextInFocusChain if step > 0 else QWidget.previousInFocusChain
    widget = advance(cloth)
    while widget and widget is not cloth:
        tabbable = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and widget.isEnabled()
        if tabbable and widget.isVisible() and not isinstance(widget, CardWidget | TrailSpot):
            return widget
        widget = advance(widget)
    return None


def _middle(widget: QWidget) -> QPointF:
    if isinstance(widget, CardWidget):
        return QPointF(widget.rest.x, widget.rest.y)
    return widget.geometry().toRectF().center()
