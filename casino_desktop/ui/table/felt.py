"""The table widget. It draws the controller's frame and reports gestures; it decides nothing."""

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.control.frame import Arrival, Frame
from casino_desktop.control.marks import move_marks
from casino_desktop.control.places import Cell, Places
from casino_desktop.control.table import TableController
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.ui.art.deck import index_width
from casino_desktop.ui.kit.backdrop import Backdrop
from casino_desktop.ui.kit.buttons import TrailSpot
from casino_desktop.ui.table import card_highlights
from casino_desktop.ui.table.card_layer import Beats, CardLayer
from casino_desktop.ui.table.card_widget import CardWidget
from casino_desktop.ui.table.chooser import Chooser
from casino_desktop.ui.table.commentary import Commentary
from casino_desktop.ui.table.feedback import Feedback
from casino_desktop.ui.table.keyboard import Keyboard
from casino_desktop.ui.table.layout import Layout
from casino_desktop.ui.table.pointer import Pointer
from casino_desktop.ui.table.signs import Label
from casino_desktop.ui.table.table_panels import Furniture

_SHARPEN_MS = 120


class Felt(Backdrop):
    sounded = Signal(str)
    announced = Signal(str)
    nudged = Signal()  # a click or a key that asked for nothing else

    plan: Layout  # exists from the first frame on

    def __init__(self, table: TableController, parent: QWidget | None = None) -> None:
        super().__init__(table.preferences, parent)
        self.table = table
        self.hand: list[Card] = []  # in the order that the player has put it
        self.table_cards: list[Card] = []
        self.furniture = Furniture(self.look, self)
        self.spot = TrailSpot(self.tr("Lay it down here"), self.look, self)
        self.cards = CardLayer(self, self.look, self._adopt)
        self.pointer = Pointer(self)
        self.keyboard = Keyboard(self)
        self.commentary = Commentary(self)
        self.feedback = Feedback(self)
        self.chooser: Chooser | None = None
        self.label = Label(self.look, self)
        self._frame: Frame | None = None
        self._places = Places()
        self._hand_orders: dict[int, list[Card]] = {}  # by seat
        self._dropped: tuple[Cards, Cell] | None = None
        self._sharpen = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpen.timeout.connect(self._sharpen_cards)
        self.setObjectName("felt")
        self.setAccessibleName(self.tr("Card table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._listen_to(self)
        self.spot.hide()
        self.spot.installEventFilter(self.keyboard)
        self.spot.clicked.connect(lambda: self.drop(None, self.spot.geometry().toRectF().center()))
        table.framed.connect(self._on_framed)
        table.changed.connect(self._on_changed)

    def showing_ms(self) -> int:
        """How much longer the cards will be moving."""
        return self.cards.remaining_ms

    def activate(self, card: Card | None, at: QPointF | None = None) -> None:
        """A click on a card or on the cloth, or the key that stands for one."""
        table = self.table
        if not table.can_move:
            self.nudged.emit()
        elif table.question:
            table.cancel()
        elif card is not None and card in self.hand:
            if card == table.held:
                table.put_back()
            else:
                table.pick_up(card)
                if table.selection:
                    self.drop(None)
        elif card is not None and card in self.table_cards:
            if table.held is None:
                table.toggle(card)
            else:
                self.drop(card)
        elif at is None:
            self.keyboard.focus_hand()
        elif table.held is not None and not self.plan.is_in_hand(at):
            self.drop(None, at)
        else:
            table.cancel()

    def drop(self, target: Card | None, at: QPointF | None = None) -> None:
        if self.table.held is None:
            return
        cell = next((cell for unit, cell in self._places.cells.items() if target in list(unit)), None)
        if cell is None and not self.table.selection:
            cell = self.plan.free_cell_near(self.plan.table.center() if at is None else at)
        self._dropped = (Cards.of([self.table.held]), cell) if cell else None
        self.table.drop(target)

    def reorder(self, card: Card, x: float) -> None:
        self.hand.sort(key=lambda other: x if other == card else self.plan.cards[other].x)
        if self._frame:
            self.plan = self._laid_out(self._frame)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out(sharp=not self.isVisible())

    def restyle(self) -> None:
        self._lay_out(sharp=True)

    def _lay_out(self, sharp: bool) -> None:
        self.cards.look = self.refresh_look()
        if self._frame is None:
            return
        self.pointer.cancel()
        self.plan = self._laid_out(self._frame)
        self.cards.cut(self.plan, sharp)
        self.furniture.place(self.plan, self.look)
        self.furniture.hush()
        self.feedback.place_chooser()
        self.feedback.refresh(self._frame)
        self._sharpen.start()

    def _sharpen_cards(self) -> None:
        for widget in self.cards.widgets.values():
            if not widget.remaining_ms:
                widget.jump(widget.rest)
                widget.update()
        if self._frame:
            self.feedback.prepare(self._frame)

    def _laid_out(self, frame: Frame) -> Layout:
        self._places = self._places.arranged(frame.view.table, index_width(self.look.deck), self._dropped)
        return Layout(frame, self._places, self.hand, self.size().toSizeF(), self.look.unit)

    def _on_framed(self, frame: Frame, arrival: Arrival) -> None:
        before, self._frame = self._frame, frame
        had_focus = self.isAncestorOf(self.window().focusWidget() or self)
        # A card that was picked up while a computer was moving stays in the player's fingers.
        self.pointer.carry_over(frame.hand if arrival is Arrival.MOVE else NO_CARDS)
        kept = self.pointer.dragged
        by_computer = arrival is Arrival.MOVE and before is not None and not before.can_move
        if before and arrival is not Arrival.CUT and not by_computer:
            self.pointer.note_click(None)  # so the second half of a double click plays nothing new
        self.commentary.drop_pending()
        beats = self._animate(before, frame, arrival, kept)
        card_highlights.dress(self.cards.widgets, frame)
        self.furniture.place(self.plan, self.look)
        self.cards.raise_leavers()
        # While a computer's move is being shown, it keeps the ring: the next seat has done nothing yet.
        self.furniture.show_turn(frame, frame.view.steps[-1].seat if by_computer else frame.view.turn)
        self.commentary.after(beats.settled, lambda: self._show_outcome(frame))
        self.commentary.on_frame(before, frame, arrival, beats)
        self._sharpen.start(self.showing_ms() + _SHARPEN_MS)
        if kept is not None:
            self.table.pick_up(kept)
        elif had_focus and self.isVisible() and not (arrival is Arrival.MOVE and self._hand_has_focus()):
            self.keyboard.focus_hand()

    def _hand_has_focus(self) -> bool:
        return any(self.cards.widgets[card] is self.window().focusWidget() for card in self.hand)

    def _animate(self, before: Frame | None, frame: Frame, arrival: Arrival, kept: Card | None) -> Beats:
        if arrival in (Arrival.DEAL, Arrival.CUT):
            self._places, self._hand_orders = Places(), {}
        if arrival is not Arrival.MOVE:
            self._dropped = None
        self.hand = self._hand_in_order(frame)
        self.table_cards = [] if frame.view.is_over else list(frame.view.table)
        old = self.plan if before else None
        self.plan = self._laid_out(frame)
        self._dropped = None
        if arrival is Arrival.DEAL:
            return self.cards.deal(frame, self.plan)
        if before is None or old is None or arrival is Arrival.CUT:
            return self.cards.cut(self.plan)
        if arrival is Arrival.JUMP:
            return self.cards.jump(before, old, frame, self.plan)
        step = frame.view.steps[-1]
        self.cards.unlight()
        taken = move_marks(before.view, step.move, {}) if step.move.is_capture else {}
        card_highlights.light(
            self.cards.widgets, before, {card: taken[card] for card in taken if card in step.move.used}
        )
        carried = None if kept is None else self.cards.widgets[kept].pose
        beats = self.cards.move(before, old, frame, self.plan, step)
        if kept is not None and carried:
            self.cards.widgets[kept].jump(carried)
        return beats

    def _hand_in_order(self, frame: Frame) -> list[Card]:
        """The order that this seat's player has made, with any new cards sorted in."""
        hand = [card for card in self._hand_orders.get(frame.view.seat, ()) if card in frame.hand]
        for card in frame.hand - Cards.of(hand):
            hand.insert(next((at for at, other in enumerate(hand) if other > card), len(hand)), card)
        if hand:
            self._hand_orders[frame.view.seat] = hand
        return hand

    def _show_outcome(self, frame: Frame) -> None:
        self.furniture.show_outcome(frame, self.plan, self.look)
        self.feedback.raise_foreground()

    def _on_changed(self) -> None:
        if self._frame:
            self.feedback.refresh(self._frame)
            self.commentary.on_gesture()

    def _adopt(self, widget: CardWidget) -> None:
        widget.shows_focus = self.keyboard.in_use
        widget.clicked.connect(self._on_card_pressed)
        self._listen_to(widget)

    def _on_card_pressed(self) -> None:
        """Only a screen reader's "press" gets here: the filters take the mouse and the keys."""
        if isinstance(widget := self.sender(), CardWidget):
            self.activate(widget.card)

    def _listen_to(self, widget: QWidget) -> None:
        widget.setMouseTracking(True)
        widget.installEventFilter(self.pointer)
        widget.installEventFilter(self.keyboard)
