"""The table widget, and all that the rest of the app knows of the table. It draws and reports."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.moves import PASS, Move
from casino_desktop.host.snapshot import Arrival
from casino_desktop.kit.backdrop import Backdrop
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.table.controller import TableController
from casino_desktop.table.felt import card_highlights
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.commentary import Commentary
from casino_desktop.table.felt.demonstration import Demonstration
from casino_desktop.table.felt.feedback import Feedback
from casino_desktop.table.felt.gestures import Gestures
from casino_desktop.table.felt.keyboard import Keyboard
from casino_desktop.table.felt.pointer import Pointer, RepeatClickFilter
from casino_desktop.table.felt.scene import Scene
from casino_desktop.table.frame import Frame
from casino_desktop.table.pointing import NO_POINTING, Pointing

_SHARPEN_MS = 120


class _ClickNoter(QObject):
    def __init__(self, repeats: RepeatClickFilter) -> None:
        super().__init__(repeats)
        self._repeats = repeats

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            self._repeats.note(event)
        return False


class Felt(Backdrop):
    sounded = Signal(str)
    announced = Signal(str)
    nudged = Signal()  # a click or a key that asked for nothing else
    offer_taken = Signal()

    def __init__(self, table: TableController, parent: QWidget | None = None) -> None:
        super().__init__(table.preferences, parent)
        self._table = table
        self._frame: Frame | None = None
        self._corner_buttons: tuple[FeltButton, ...] = ()
        self._scene = scene = Scene(table, self.look, self)
        self._gestures = Gestures(scene)
        self._pointer = Pointer(scene, self._gestures)
        self._click_noter = _ClickNoter(self._pointer.repeat_clicks)
        self._keyboard = Keyboard(scene, self._gestures, self._pointer)
        self._commentary = Commentary(scene)
        self._feedback = Feedback(scene, self._pointer, self._commentary)
        self._demonstration = Demonstration(scene, self._pointer)
        self._sharpen = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpen.timeout.connect(self._sharpen_cards)
        self.setObjectName("felt")
        self.setAccessibleName(self.tr("Card table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._listen_to(self)
        scene.spot.installEventFilter(self._keyboard)
        scene.spot.clicked.connect(self._on_spot_pressed)
        scene.panels.offer.clicked.connect(self.offer_taken)
        scene.panels.shiya.clicked.connect(table.call_shiya)
        self.share_repeated_clicks([scene.panels.offer, scene.panels.shiya])
        scene.card_added.connect(self._adopt)
        self._gestures.nudged.connect(self.nudged)
        self._commentary.sounded.connect(self.sounded)
        self._commentary.announced.connect(self.announced)
        table.framed.connect(self._on_framed)
        table.relabelled.connect(self._on_relabelled)
        table.changed.connect(self._on_changed)
        if table.frame:
            self._on_framed(table.frame, Arrival.CUT)

    def set_corner_buttons(self, *buttons: FeltButton) -> None:
        """Takes buttons for the upper left and the two lower corners. Tab skips them: each has a key."""
        self._corner_buttons = buttons
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def showing_ms(self) -> int:
        """Returns how much longer the cards will be moving."""
        return self._scene.cards.remaining_ms

    def when_shown(self, action: Callable[[], None]) -> None:
        """Runs something once the cards have stopped, unless another frame comes first."""
        self._commentary.after(self.showing_ms(), action)

    def set_status(self, text: str) -> None:
        """Sets what the prompt says while the player holds and selects nothing."""
        self._commentary.set_status(text)

    def say(self, text: str, tone: str = "advice") -> None:
        """Shows a message until the next gesture. Its tone is "", "alert" or "advice"."""
        self.set_inline_notice(None)
        self._commentary.say(text, tone)

    def announce(self, text: str) -> None:
        """Tells a screen reader something that is not shown."""
        self._commentary.announce(text)

    def speak(self, seat: int, text: str) -> None:
        """Shows a speech bubble by a seat's portrait."""
        self._scene.speak(seat, text)

    def celebrate(self) -> None:
        self._commentary.celebrate("")

    def focus_hand(self) -> None:
        self._scene.focus_hand()

    def let_go(self) -> None:
        """Puts back whatever the player holds or has selected."""
        self._pointer.cancel()
        self._table.put_back()
        self._table.cancel()

    def demonstrate(self, move: Move, text: str, selects: bool = False, binds: bool = True) -> None:
        """Acts out a move's drag, and then points it out. With `selects`, it clicks table cards first."""
        self.let_go()
        self._demonstration.play(move, text, lambda: self.point_out(move, text, binds), selects)

    def point_out(self, move: Move, text: str = "", binds: bool = True) -> None:
        """Lights a move until the next gesture, and gives its card the focus, so that Enter picks it up."""
        self.let_go()
        self._table.show_move(move, binds)
        self.say(text, "advice" if text else "")
        if move.is_call:
            self._scene.focus_hand()
        else:
            self._scene.cards.widgets[move.card].setFocus()

    def point_at(self, pointing: Pointing) -> None:
        """Marks the cards that the coach speaks of, and ghosts the feared reply, until the next gesture."""
        if self._frame:
            self._feedback.pointing = pointing
            self._feedback.refresh(self._frame)

    def offer(self, label: str, primary: bool = False) -> None:
        """Puts a button beside what has just been said, until the next gesture. It signals `offer_taken`."""
        button = self._scene.panels.offer
        button.set_label(label)
        button.primary = primary
        button.show()
        button.raise_()
        self._scene.fit_prompt()

    @property
    def has_offer(self) -> bool:
        return not self._scene.panels.offer.isHidden()

    def ask(self, sheet: BandSheet | None, makes_room: bool = True) -> None:
        """Lays a question above the hand. Until None takes it away, the cards cannot be played.

        Without `makes_room` no card moves for it, which suits one that is asked in every turn.
        """
        self.set_inline_notice(None)
        self._pointer.is_blocked = sheet is not None
        self._scene.show_sheet(sheet, makes_room)

    def keep_sheet(self, sheet: BandSheet) -> None:
        """Lays a sheet in the prompt's place, where it stays from frame to frame and keeps the focus."""
        self._scene.keeps_sheet = True
        self._commentary.on_gesture()
        self._scene.show_sheet(sheet)

    @property
    def inline_notice(self) -> BandSheet | None:
        return self._scene.inline_notice

    def set_inline_notice(self, sheet: BandSheet | None) -> None:
        """Shows an inline notice in the prompt's place. Play goes on, and the next gesture deletes it."""
        if sheet or self.inline_notice:
            self._scene.replace_inline_notice(sheet)
            self.ignore_repeated_clicks(sheet.buttons if sheet else ())
            self._commentary.on_gesture()
            self._scene.show_sheet(sheet)

    def ignore_repeated_clicks(self, buttons: Iterable[QWidget]) -> None:
        """Guards buttons that appear under the pointer in the middle of a double or triple click."""
        self._pointer.repeat_clicks.guard(buttons)

    def share_repeated_clicks(self, buttons: Sequence[QWidget]) -> None:
        """Counts clicks on other buttons as its own: they are guarded, and they start a guard."""
        for button in buttons:
            button.installEventFilter(self._click_noter)
        self.ignore_repeated_clicks(buttons)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out(sharp=not self.isVisible())

    def showEvent(self, event: QShowEvent) -> None:
        self._sharpen.start(self.showing_ms() + _SHARPEN_MS)

    def restyle(self) -> None:
        self._lay_out(sharp=True)

    def _lay_out(self, sharp: bool) -> None:
        scene = self._scene
        scene.restyle(self.refresh_look())
        for button, (right, low) in zip(self._corner_buttons, ((0, 0), (0, 1), (1, 1)), strict=False):
            button.look = self.look
            button.resize(button.sizeHint())
            edge, room = self.look.px(4), self.size() - button.size()
            button.move(room.width() - edge if right else edge, room.height() - edge if low else edge)
        if self._frame is None:
            return
        self._pointer.cancel()
        scene.lay_out(self._frame)
        scene.cards.cut(scene.plan, sharp)
        scene.panels.place(scene.plan, self.look)
        scene.panels.hide_bubbles()
        self.set_inlay(scene.plan.regions.table)
        self._feedback.refresh(self._frame)
        self._sharpen.start()

    def _sharpen_cards(self) -> None:
        for widget in self._scene.cards.widgets.values():
            if not widget.remaining_ms:
                widget.jump(widget.rest)
                widget.update()
        if self._frame:
            self._feedback.prepare(self._frame)

    def _on_framed(self, frame: Frame, arrival: Arrival) -> None:
        self._scene.replace_inline_notice(None)
        self._feedback.pointing = NO_POINTING
        before, self._frame, scene = self._frame, frame, self._scene
        had_focus = not scene.keeps_sheet and self.isAncestorOf(self.window().focusWidget() or self)
        # A card that was picked up while a computer was moving stays in the player's fingers.
        self._pointer.carry_over(frame.hand if arrival is Arrival.MOVE else NO_CARDS)
        carried = self._pointer.dragged
        by_computer = arrival is Arrival.MOVE and before is not None and not before.can_move
        if before and arrival is not Arrival.CUT and not by_computer:
            self._pointer.note_click(None)  # so the second half of a double click plays nothing new
        self._commentary.drop_pending()
        if not scene.keeps_sheet:
            scene.sheet = None  # its question was about the frame before
        scene.restyle(self.refresh_look())
        timing = scene.animate(before, frame, arrival, carried)
        card_highlights.describe(scene.cards.widgets, frame)
        scene.panels.shiya.drain(frame.call_seconds if frame.offers_call else 0)
        scene.panels.place(scene.plan, self.look)
        scene.cards.raise_leaving()
        scene.hide_covered_bubbles()
        self.set_inlay(scene.plan.regions.table)
        # While a computer's move is being shown, it keeps the ring: the next seat has done nothing yet.
        shows_mover = by_computer and frame.view.steps[-1].move != PASS
        scene.panels.show_turn(frame, frame.view.steps[-1].seat if shows_mover else frame.view.active_seat)
        self._commentary.after(timing.settled, self._show_outcome)
        self._commentary.on_frame(before, frame, arrival, timing)
        self._feedback.show_shiya()
        self._sharpen.start(self.showing_ms() + _SHARPEN_MS)
        if carried is not None:
            self._table.pick_up(carried)
        elif had_focus and self.isVisible() and not (arrival is Arrival.MOVE and scene.hand_has_focus()):
            scene.focus_hand()

    def _on_relabelled(self, frame: Frame) -> None:
        before, self._frame = self._frame, frame
        if before and before.sharing != frame.sharing:
            self._lay_out(sharp=True)
        card_highlights.describe(self._scene.cards.widgets, frame)
        self.when_shown(self._show_outcome)

    def _show_outcome(self) -> None:
        assert self._frame is not None
        self._scene.panels.show_outcome(self._frame, self._scene.plan, self.look)
        self._scene.hide_covered_bubbles()
        self._feedback.raise_foreground()

    def _on_changed(self) -> None:
        if self._frame:
            self.set_inline_notice(None)
            self._feedback.pointing = NO_POINTING
            self._feedback.refresh(self._frame)
            self._commentary.on_gesture()

    def _adopt(self, widget: CardWidget) -> None:
        widget.clicked.connect(self._on_card_pressed)
        self._listen_to(widget)

    def _on_card_pressed(self) -> None:
        # Only a screen reader's "press" gets here: the filters take the mouse and the keys.
        if isinstance(widget := self.sender(), CardWidget):
            self._gestures.activate(widget.card)

    def _on_spot_pressed(self) -> None:
        self._gestures.drop(None, self._scene.spot.geometry().toRectF().center())

    def _listen_to(self, widget: QWidget) -> None:
        widget.setMouseTracking(True)
        widget.installEventFilter(self._pointer)
        widget.installEventFilter(self._keyboard)
