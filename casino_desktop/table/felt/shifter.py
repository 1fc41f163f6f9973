"""Moves the table's cards about, which changes nothing in the game."""

from PySide6.QtCore import QCoreApplication, QPointF

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.table.felt.scene import Scene

_SLIP = 0.3  # in card widths: how far an unsteady click may travel, and still select


class Shifter:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._unit: Cards | None = None
        self._travel = QPointF()

    def carry(self, card: Card, travel: QPointF) -> None:
        scene, plan = self._scene, self._scene.plan
        if self._unit is None:
            if (
                travel.manhattanLength() < _SLIP * plan.card_width
                or scene.table.held is not None
                or scene.sheet
            ):
                return
            self._unit = next(unit for unit in plan.units if card in unit)
            for sign in scene.panels.signs_on(self._unit):
                sign.hide()
            for each in sorted(self._unit, key=lambda each: plan.cards[each].x):
                scene.cards.widgets[each].raise_()
        self._travel = travel
        for each in self._unit:
            home = plan.cards[each]
            scene.cards.widgets[each].jump(home._replace(x=home.x + travel.x(), y=home.y + travel.y()))

    def let_go(self) -> bool:
        """Returns whether anything was being carried."""
        scene, unit, self._unit = self._scene, self._unit, None
        if unit is None:
            return False
        middle, places = scene.plan.units[unit].center() + self._travel, scene.table.places
        if not scene.plan.is_in_hand(middle):
            scene.move_about(places.moved(unit, scene.plan.cell_for(unit, middle)))
            return True
        scene.move_about(places)
        if scene.table.can_move:
            advice = QCoreApplication.translate("Shifter", "To take a card, put one from your hand on it.")
            scene.panels.prompt.say(advice, "advice")
        return True

    def cancel(self) -> None:
        if self._unit is not None:
            self._unit = None
            self._scene.move_about(self._scene.table.places)

    def forget(self) -> None:
        """At a new frame, which sends every card to its place anyway."""
        self._unit = None
