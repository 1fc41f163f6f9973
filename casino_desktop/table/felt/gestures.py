"""What a click and a drop do, whether they come from the pointer, the keys or a screen reader."""

from PySide6.QtCore import QObject, QPointF, Signal

from casino_desktop.engine.cards import Card
from casino_desktop.table.felt.scene import Scene


class Gestures(QObject):
    nudged = Signal()  # a click or a key that asked for nothing else

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scene, self._table = scene, scene.table

    def activate(self, card: Card | None, at: QPointF | None = None) -> None:
        """Handles a click on a card or on the cloth, or the key that stands for one."""
        table, scene = self._table, self._scene
        if not table.can_move:
            self.nudged.emit()
        elif table.question:
            table.cancel()
        elif card is not None and card in scene.hand:
            if card == table.held:
                table.put_back()
            else:
                table.pick_up(card)
                if table.selection:
                    self.drop(None)
        elif card is not None and scene.is_target(card):
            if table.held is None:
                table.toggle(card)
            else:
                self.drop(card)
        elif at is None:
            scene.focus_hand()
        elif table.held is not None and card is None and not scene.plan.is_in_hand(at):
            self.drop(None, at)
        else:
            table.cancel()

    def drop(self, target: Card | None, at: QPointF | None = None) -> None:
        if self._table.held is not None:
            self._scene.note_drop(self._table.held, target, at)
            self._table.drop(target)
