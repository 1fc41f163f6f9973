"""Shows the gesture in progress: the lights, the lifted card, the label, the spot and the chooser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.control.frame import Frame
from casino_desktop.engine.moves import Move
from casino_desktop.text import words
from casino_desktop.ui.table import card_highlights
from casino_desktop.ui.table.card_layer import GLIDE
from casino_desktop.ui.table.card_widget import Leg
from casino_desktop.ui.table.chooser import Chooser
from casino_desktop.ui.table.glow import NO_GLOW, Glow

if TYPE_CHECKING:
    from casino_desktop.ui.table.felt import Felt

_LIFT = 0.12
_MOST_PREPARED = 6


class Feedback(QObject):
    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt, self._table = felt, felt.table

    def refresh(self, frame: Frame) -> None:
        felt = self._felt
        card_highlights.light(felt.cards.widgets, frame, self._table.marks())
        self._seat_hand()
        if felt.pointer.dragged is None:
            self.show_spot(felt.plan.table.center())
        self._show_question(frame)
        self._show_label(frame)

    def prepare(self, frame: Frame) -> None:
        """Makes all that a drag will need, while the player is still looking."""
        felt = self._felt
        for card in felt.hand[:_MOST_PREPARED] if frame.can_move else ():
            felt.cards.widgets[card].picture(felt.pointer.carried_pose())
            card_highlights.prepare(felt.cards.widgets, frame, self._table.study(frame, card)[1])

    def show_spot(self, near: QPointF | None) -> None:
        """Outlines where the held card would be laid down, if it may be."""
        felt, held = self._felt, self._table.held
        if near is None or held is None or self._table.meant(None) != [Move(held)]:
            if felt.spot.hasFocus():
                felt.keyboard.focus_hand()
            felt.spot.hide()
            return
        margin = 4 * felt.look.unit
        rect = felt.plan.cell_pose(felt.plan.free_cell_near(near)).rect
        rect.adjust(-margin, -margin, margin, margin)
        if felt.spot.isHidden() or rect.toRect() != felt.spot.geometry():
            felt.spot.place(rect, felt.look)
            felt.spot.show()

    def place_chooser(self) -> None:
        felt = self._felt
        if felt.chooser:
            felt.chooser.open_by(felt.cards.widgets[felt.chooser.question.card].rest.rect, felt.look)

    def raise_foreground(self) -> None:
        felt, dragged = self._felt, self._felt.pointer.dragged
        for widget in (None if dragged is None else felt.cards.widgets[dragged], felt.label, felt.chooser):
            if widget:
                widget.raise_()

    def _seat_hand(self) -> None:
        """Each hand card glides home, or stays lifted while it is held, asked about or pointed out."""
        felt, table = self._felt, self._table
        active = table.question.card if table.question else table.shown.card if table.shown else table.held
        for card in felt.hand:
            widget, home = felt.cards.widgets[card], felt.plan.cards[card]
            waits_on_table = table.question and card == active and widget.pose.y < felt.plan.hand.top()
            if card == felt.pointer.dragged or waits_on_table:
                continue
            pose = home._replace(y=home.y - home.width * _LIFT) if card == active else home
            widget.set_glow(Glow("set") if card == active else NO_GLOW)
            if widget.rest != pose:
                widget.fly(Leg(0, GLIDE * felt.look.settings.tempo, pose))
                for other in felt.hand[felt.hand.index(card) :]:
                    felt.cards.widgets[other].raise_()
                self.raise_foreground()

    def _show_label(self, frame: Frame) -> None:
        felt, table, view = self._felt, self._table, frame.view
        moves = table.aimed_moves() or ([table.shown] if table.shown and not table.question else [])
        if not moves or moves[0].is_trail:
            felt.label.hide()
            return
        text = words.move_label(view.rules, view.table, moves[0])
        if len(moves) > 1:
            text = self.tr("{move}, or…").format(move=text)
        if felt.keyboard.in_use and (felt.label.isHidden() or text != felt.label.accessibleName()):
            felt.commentary.announce(text)
        target = next(iter(moves[0].used)) if table.aim is None else table.aim
        felt.label.show_above(felt.plan.units[view.table.unit(target)], text, felt.look)

    def _show_question(self, frame: Frame) -> None:
        felt, question = self._felt, self._table.question
        if felt.chooser and felt.chooser.question is not question:
            chooser, felt.chooser = felt.chooser, None
            if chooser.isAncestorOf(felt.window().focusWidget() or felt):
                card = chooser.question.card
                (felt.cards.widgets[card] if card in felt.hand else felt).setFocus()
            chooser.hide()
            chooser.deleteLater()
        if question and not felt.chooser:
            felt.chooser = Chooser(self._table, question, frame.view, felt.look, felt)
            for button in felt.chooser.findChildren(QAbstractButton):
                button.installEventFilter(felt.pointer.echo)
            self.place_chooser()
            felt.commentary.announce(felt.chooser.accessibleName())
            felt.chooser.focus_first()
