"""Acts out a drag for a learner: the card is picked up, carried to its target, and put back unplayed."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QObject, QTimer

from casino_desktop.engine.cards import Card
from casino_desktop.engine.moves import Move
from casino_desktop.table.felt.card_layer import GLIDE
from casino_desktop.table.felt.card_widget import Leg
from casino_desktop.table.felt.layout import Pose
from casino_desktop.table.felt.pointer import Pointer
from casino_desktop.table.felt.scene import Scene

_PICK, _CARRY, _LOOK = 500, 900, 1100  # milliseconds at the normal speed
_Type = QEvent.Type
_INTERRUPTIONS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.KeyPress, _Type.Resize, _Type.Hide)


class Demonstration(QObject):
    """Runs one demonstration at a time. A press or a key skips to its end, and then acts as usual."""

    def __init__(self, scene: Scene, pointer: Pointer) -> None:
        super().__init__(scene)
        self._scene, self._table, self._pointer = scene, scene.table, pointer
        self._steps: Iterator[int] | None = None
        self._then: Callable[[], object] = lambda: None
        self._is_acting = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        scene.table.changed.connect(self._on_changed)

    def play(self, move: Move, text: str, then: Callable[[], object], selects: bool = False) -> None:
        """Shows a move, and calls `then` once the card is back, which is at once with animations off.

        With `selects`, the table's cards are clicked first.
        """
        if move.is_call or not self._scene.look.settings.tempo:
            then()
            return
        self._steps, self._then = self._act_out(move, text, selects), then
        for widget in self._watched():
            widget.installEventFilter(self)
        self._step()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_card_moving = watched is not self._scene.cloth and event.type() in (_Type.Resize, _Type.Hide)
        if event.type() in _INTERRUPTIONS and not is_card_moving:
            self._finish()
        return event.type() == _Type.MouseMove  # or the learner's pointer would aim the held card

    def _act_out(self, move: Move, text: str, selects: bool) -> Iterator[int]:
        """Yields how long to wait after each step."""
        scene, table, widget = self._scene, self._table, self._scene.cards.widgets[move.card]
        assert table.frame is not None
        view = table.frame.view
        widget.setFocus()
        # A steal is picked from the top down, as each card comes into sight.
        stolen = [card for pile in view.open_piles for card in reversed(pile) if card in move.used]
        for card in [*move.used & view.table.cards, *stolen] if selects else ():
            if card not in table.selection:
                table.toggle(card)
                yield _PICK
        table.pick_up(move.card)
        scene.panels.prompt.say(text, "advice")
        yield _PICK
        on_table = move.used & view.table.cards
        target = max(on_table, key=lambda card: len(scene.plan.unit_of(card)), default=None)  # a build first
        over = self._pose_over(target)
        widget.raise_()
        widget.fly(Leg(0, _CARRY * scene.look.settings.tempo, over))
        yield _CARRY
        table.aim_at(target)
        self._pointer.carried.emit(over.rect.center() if target is None else None)
        widget.jump(over)  # aiming sends every card that no pointer holds back to the hand
        yield _LOOK
        table.put_back()
        yield GLIDE

    def _pose_over(self, target: Card | None) -> Pose:
        """Returns where the card is held: a little off its target, so that both can be read."""
        plan, carried = self._scene.plan, self._pointer.carried_pose()
        if target is None:
            middle = plan.cell_pose(plan.free_cell_near(plan.table.center())).rect.center()
            return carried._replace(x=middle.x(), y=middle.y())
        middle = plan.units[plan.unit_of(target)].center()
        return carried._replace(x=middle.x() + carried.width * 0.3, y=middle.y() + carried.width * 0.4)

    def _step(self) -> None:
        self._is_acting = True
        wait = next(self._steps, None) if self._steps else None
        self._is_acting = False
        if wait is None:
            self._finish()
        else:
            self._timer.start(round(wait * self._scene.look.settings.tempo))

    def _finish(self) -> None:
        if self._steps:
            self._stop()
            self._table.put_back()
            self._table.cancel()
            self._then()

    def _stop(self) -> None:
        self._timer.stop()
        self._steps = None
        for widget in self._watched():
            widget.removeEventFilter(self)

    def _on_changed(self) -> None:
        if self._steps and not self._is_acting:  # a new frame, or someone else has taken over
            self._stop()

    def _watched(self) -> list[QObject]:
        return [self._scene.cloth, self._scene.spot, *self._scene.cards.widgets.values()]
