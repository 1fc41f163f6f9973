"""Turns the mouse, or a finger, into gestures: click, double click and drag."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import (
    QCoreApplication,
    QDeadlineTimer,
    QElapsedTimer,
    QEvent,
    QObject,
    QPointF,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.gestures import Gestures
from casino_desktop.table.felt.layout import Pose
from casino_desktop.table.felt.scene import Scene

_Type = QEvent.Type
_INTERRUPTIONS = (_Type.WindowDeactivate, _Type.WindowBlocked, _Type.Hide, _Type.TouchCancel)
# The share of a card that must be covered. A near miss lands on a card that can be used, but grazing
# one that cannot still counts as the cloth.
_NEAR_MISS, _SQUARELY = 0.1, 0.4
_CARRIED_TILT = -4.0
_SLIP = 0.3  # in card widths: how far an unsteady click may travel, and still be a click
_LEAST_SLIP = 22  # pixels


@dataclass
class _Press:
    card: Card | None
    at: QPointF
    grip: QPointF  # from the card's centre to the pointer, in card widths
    is_repeat: bool  # the second half of a double click, which may drag but does not click
    was_held: bool = False
    dragging: bool = False
    went_far: bool = False  # too far for an unsteady click


class Pointer(QObject):
    """An event filter for the felt and its cards."""

    carried = Signal(object)  # the middle of a card that is dragged over open cloth, or else None

    def __init__(self, scene: Scene, gestures: Gestures) -> None:
        super().__init__(scene)
        self._gestures = gestures
        self._scene, self._table = scene, scene.table
        self._press: _Press | None = None
        self._mover = TableCardMover(scene)
        self.is_blocked = False
        self._was_answer = False  # the last press came with cards selected, or with a question asked
        self._last_pressed: Card | None = None
        self._last_click = QDeadlineTimer(0)  # expires when a click can no longer be the first of two
        self.repeat_clicks = RepeatClickFilter(self)

    @property
    def dragged(self) -> Card | None:
        return self._press.card if self._press and self._press.dragging else None

    def cancel(self) -> None:
        dragged, self._press = self.dragged, None
        self._mover.cancel()
        if dragged is not None:
            self._table.put_back()

    def note_click(self, card: Card | None) -> None:
        """Remembers what was pressed, to tell a double click. None is the cloth, or what has gone since."""
        self._last_pressed = card
        self._last_click.setRemainingTime(QApplication.doubleClickInterval())

    def carry_over(self, hand: Cards) -> None:
        """Ends a press at a new frame, unless its card is in this hand. The controller is not told."""
        if self._press and self._press.card not in list(hand):
            self._press = None
        self._mover.forget()

    def carried_pose(self) -> Pose:
        """Returns a card's size and tilt over the table, where it shrinks so as not to hide the others."""
        return Pose(0, 0, round(self._scene.plan.card_width * 1.06), _CARRIED_TILT)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INTERRUPTIONS and watched is self._scene.cloth:
            self.cancel()
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWidget) or not self._table.frame:
            return False
        if self.is_blocked:
            return True
        at = watched.mapTo(self._scene.cloth, event.position())
        if kind == _Type.MouseMove:
            self._move(watched, at, bool(event.buttons() & Qt.MouseButton.LeftButton))
        elif event.button() != Qt.MouseButton.LeftButton:
            if kind == _Type.MouseButtonPress:
                self.cancel()
                self._table.cancel()
        elif kind == _Type.MouseButtonRelease:
            self._release(at)
        else:
            self.repeat_clicks.note(event)
            self._begin(watched, at, double=kind == _Type.MouseButtonDblClick)
        return True

    def _card_at(self, watched: QWidget, at: QPointF) -> Card | None:
        """Returns the card under a point. A widget's margin belongs to whatever lies below it."""
        if isinstance(watched, CardWidget) and watched.pose.rect.contains(at):
            return watched.card
        widgets = [self._scene.cards.widgets[key] for key in reversed(self._scene.plan.cards)]
        return next((widget.card for widget in widgets if widget.pose.rect.contains(at)), None)

    def _begin(self, watched: QWidget, at: QPointF, double: bool) -> None:
        self.cancel()
        self._scene.show_focus(False)
        card = self._card_at(watched, at)
        is_same = card == self._last_pressed
        may_play = double and not self._was_answer and (is_same or self._last_click.hasExpired())
        is_repeat = double and (is_same or self._table.question is not None)
        self.note_click(card)
        if may_play and card is not None and card in self._scene.hand and self._table.question is None:
            self._table.play_at_once(card)
            return
        if not is_repeat:
            self._was_answer = bool(self._table.selection or self._table.question)
        if card is None or card not in self._scene.cards.widgets:
            self._press = _Press(None, at, QPointF(), is_repeat)
            return
        pose = self._scene.cards.widgets[card].pose
        grip = (at - QPointF(pose.x, pose.y)) / pose.width
        self._press = _Press(card, at, grip, is_repeat, was_held=card == self._table.held)

    def _move(self, watched: QWidget, at: QPointF, pressed: bool) -> None:
        press = self._press
        if not pressed:
            self.cancel()  # the release was lost to another window
            if self._table.held is not None:
                card = self._card_at(watched, at)
                self._table.aim_at(card if self._scene.is_target(card) else None)
        elif press and press.card is not None and press.card in self._scene.hand:
            if not press.dragging and (at - press.at).manhattanLength() >= QApplication.startDragDistance():
                press.dragging = True
                self._scene.cards.widgets[press.card].raise_()
                self._table.pick_up(press.card)
            if press.dragging:
                press.went_far |= _is_far(at - press.at, self._scene)
                self._carry(press.card, press.grip, at)
        elif press and press.card is not None and press.card in self._scene.table_cards:
            self._mover.carry(press.card, at - press.at)

    def _carry(self, card: Card, grip: QPointF, at: QPointF) -> None:
        scene, widget = self._scene, self._scene.cards.widgets[card]
        home = scene.plan.cards[card]
        in_hand = scene.plan.is_in_hand(at - grip * home.width)
        shape = home if in_hand else self.carried_pose()
        middle = at - grip * shape.width
        widget.jump(shape._replace(x=middle.x(), y=middle.y()))
        target = None if in_hand else self._target_under(widget.pose.rect)
        self._table.aim_at(target)
        on_cloth = not in_hand and target is None
        self.carried.emit(middle if on_cloth else None)

    def _target_under(self, rect: QRectF) -> Card | None:
        area = self._scene.plan.card_width**2 * 1.4
        overlaps = [(other & rect, cards) for cards, other in self._scene.plan.targets.items()]
        share, cards = max(
            ((common.width() * common.height() / area, cards) for common, cards in overlaps),
            key=lambda found: found[0],
            default=(0, None),
        )
        if cards is None or share < _NEAR_MISS:
            return None
        card = next(iter(cards))
        is_pile = card in self._scene.plan.pile_cards  # and nobody means to lay a card down there
        return card if share >= _SQUARELY or is_pile or self._table.reaches(card) else None

    def _release(self, at: QPointF) -> None:
        press, scene = self._press, self._scene
        if press is None:
            return
        if self._mover.let_go():
            self._press = None
            return
        if press.card is None or not press.dragging:
            self._press = None
            if not press.is_repeat:
                self._gestures.activate(press.card, at)
            return
        if not press.went_far:
            self._press = None
            self._end_slip(press.card, press)
            return
        self._carry(press.card, press.grip, at)
        self._press = None
        middle = scene.cards.widgets[press.card].pose.rect.center()
        aim = self._table.aim
        if not scene.cloth.rect().contains(at.toPoint()):
            self._table.put_back()
        elif scene.plan.is_in_hand(middle):
            scene.reorder(press.card, scene.plan.index_in_hand(press.card, middle))
            self._table.put_back()
        elif self._table.held is None:
            self._table.put_back()
        else:
            self._gestures.drop(aim, middle)

    def _end_slip(self, card: Card, press: _Press) -> None:
        """Makes a click of a drag that got nowhere. Its start has already picked the card up."""
        if press.was_held or press.is_repeat or self._table.held is None:
            self._table.put_back()
        elif self._table.selection:
            self._gestures.drop(None)
        else:
            self._table.pick_up(card)


def _is_far(travel: QPointF, scene: Scene) -> bool:
    return math.hypot(travel.x(), travel.y()) >= max(_LEAST_SLIP, _SLIP * scene.plan.card_width)


class TableCardMover:
    """Drags the table's cards to other places, which changes nothing in the game."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._unit: Cards | None = None
        self._travel = QPointF()

    def carry(self, card: Card, travel: QPointF) -> None:
        scene, plan = self._scene, self._scene.plan
        if self._unit is None:
            is_busy = scene.table.held is not None or scene.sheet
            if is_busy or not _is_far(travel, scene):
                return
            self._unit = plan.unit_of(card)
            for sign in scene.panels.signs_on(self._unit):
                sign.hide()
            for each in sorted(self._unit, key=lambda each: plan.cards[each].x):
                scene.cards.widgets[each].raise_()
        self._travel = travel
        for each in self._unit:
            home = plan.cards[each]
            scene.cards.widgets[each].jump(home._replace(x=home.x + travel.x(), y=home.y + travel.y()))

    def let_go(self) -> bool:
        """Puts down what is being carried. Returns whether there was anything."""
        scene, unit, self._unit = self._scene, self._unit, None
        if unit is None:
            return False
        middle, places = scene.plan.units[unit].center() + self._travel, scene.table.places
        if not scene.plan.is_in_hand(middle):
            scene.set_places(places.moved(unit, scene.plan.cell_for(unit, middle)))
            return True
        scene.set_places(places)
        if scene.table.can_move:
            advice = QCoreApplication.translate(
                "TableCardMover", "To take a card, put one from your hand on it."
            )
            scene.panels.prompt.say(advice, "advice")
        return True

    def cancel(self) -> None:
        if self._unit is not None:
            self._unit = None
            self._scene.set_places(self._scene.table.places)

    def forget(self) -> None:
        """Lets go without moving anything, since a new frame sends every card to its place."""
        self._unit = None


class RepeatClickFilter(QObject):
    """Keeps the rest of a double or triple click off a button that the first clicks brought up.

    Without it a triple click could uncover the next player's hand.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._at = QPointF()
        self._since = QElapsedTimer()

    def guard(self, buttons: Iterable[QObject]) -> None:
        for button in buttons:
            button.installEventFilter(self)

    def note(self, press: QMouseEvent) -> None:
        self._at = press.globalPosition()
        self._since.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        presses = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
        if event.type() not in presses or not isinstance(event, QMouseEvent) or not self._since.isValid():
            return False
        near = (event.globalPosition() - self._at).manhattanLength() < QApplication.startDragDistance()
        if not near or self._since.hasExpired(QApplication.doubleClickInterval()):
            return False
        self.note(event)
        return True
