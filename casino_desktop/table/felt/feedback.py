"""Shows the gesture in progress: the lights, the lifted card, the label, the spot and the chooser."""

from functools import lru_cache

from PySide6.QtCore import QObject, QPointF

from casino_desktop.engine.cards import Card
from casino_desktop.engine.moves import Move
from casino_desktop.table.felt import card_highlights
from casino_desktop.table.felt.card_layer import GLIDE
from casino_desktop.table.felt.card_widget import Leg
from casino_desktop.table.felt.chooser import Chooser
from casino_desktop.table.felt.commentary import Commentary
from casino_desktop.table.felt.ghost import Ghost
from casino_desktop.table.felt.glow import NO_GLOW, Glow
from casino_desktop.table.felt.pointer import Pointer
from casino_desktop.table.felt.regions import LIFT
from casino_desktop.table.felt.scene import Scene, holds_focus
from casino_desktop.table.felt.signs import DropLabel
from casino_desktop.table.frame import Frame
from casino_desktop.table.pointing import NO_POINTING
from casino_desktop.text import prompts, words

_MOST_PREPARED = 13  # cards of a hand. More would push the first ones out of the caches.


class Feedback(QObject):
    def __init__(self, scene: Scene, pointer: Pointer, commentary: Commentary) -> None:
        super().__init__(scene)
        self._pointer, self._commentary = pointer, commentary
        self.chooser: Chooser | None = None
        self.label = DropLabel(scene.look, scene.cloth)
        self.pointing = NO_POINTING
        self.ghost = Ghost(scene.look, scene.cloth)
        scene.rearranged.connect(self._show_ghost)
        self._move_label = lru_cache(maxsize=128)(words.move_label)
        pointer.carried.connect(self.show_spot)
        self._scene, self._table = scene, scene.table

    def refresh(self, frame: Frame) -> None:
        scene, marks = self._scene, self.pointing.marks(self._table.shown)
        scene.uncover(frame, self._table.uncovered())
        card_highlights.show(scene.cards.widgets, frame, self._table.lights(), marks)
        self.show_shiya()
        self._pose_hand(marks)
        self._show_ghost()
        if self._pointer.dragged is None:
            self.show_spot(scene.plan.table.center())
        self._show_question(frame)
        self._show_label(frame)

    def prepare(self, frame: Frame) -> None:
        """Renders all that a drag will need, while the player is still looking."""
        scene = self._scene
        if scene.spot.isHidden():
            scene.spot.place_on(scene.plan.cell_pose((0, 0)).rect, scene.look)
            scene.spot.picture()
        self._prepare_cards(frame, scene.hand[:_MOST_PREPARED] if frame.can_move else [])

    def _prepare_cards(self, frame: Frame, cards: list[Card]) -> None:
        """Prepares one card at a time, so that a pick-up need not wait for all of them."""
        if not cards:
            return
        scene, widgets = self._scene, self._scene.cards.widgets
        widgets[cards[0]].picture(self._pointer.carried_pose())
        for moves, lights in self._table.previews(cards[0]):
            for card, glow in card_highlights.glows(widgets, frame, lights).items():
                widgets[card].prepare(glow)
            if moves:
                self.label.rendered(self._label_text(frame, moves), scene.look, scene.plan.band.width())
        self._commentary.after(1, lambda: self._prepare_cards(frame, cards[1:]))

    def show_spot(self, near: QPointF | None) -> None:
        """Outlines where the held card would be laid down, if it may be."""
        scene, held = self._scene, self._table.held
        if near is None or held is None or self._table.meant(None) != [Move(held)]:
            if scene.spot.hasFocus():
                scene.focus_hand()
            scene.spot.hide()
            return
        scene.spot.place_on(scene.plan.cell_pose(scene.plan.free_cell_near(near)).rect, scene.look)
        scene.spot.show()

    def raise_foreground(self) -> None:
        scene, dragged = self._scene, self._pointer.dragged
        for widget in (None if dragged is None else scene.cards.widgets[dragged], self.label, scene.sheet):
            if widget:
                widget.raise_()

    def _pose_hand(self, marks: dict[Card, str]) -> None:
        """Sends each hand card home, or lifts it while it is held, asked about or pointed out."""
        scene, table = self._scene, self._table
        active = table.question.card if table.question else table.shown.card if table.shown else table.held
        for card in scene.hand:
            widget, home = scene.cards.widgets[card], scene.plan.cards[card]
            if card == self._pointer.dragged:
                widget.set_glow(NO_GLOW if widget.glow.mark else widget.glow)
                continue
            pose = home._replace(y=home.y - home.width * LIFT) if card == active else home
            if table.sent and card == table.sent.card:
                pose = scene.landing(table.sent)
            glow = Glow("set") if card == active else NO_GLOW
            widget.set_glow(card_highlights.marked(glow, marks.get(card, "")))
            if widget.rest != pose:
                widget.fly(Leg(0, GLIDE * scene.look.settings.tempo, pose))
                for other in scene.hand[scene.hand.index(card) :]:
                    scene.cards.widgets[other].raise_()
                self.raise_foreground()

    def show_shiya(self) -> None:
        scene, button, offered = self._scene, self._scene.panels.shiya, self._table.offers_call
        if button.isHidden() == offered:
            if holds_focus(button):
                scene.focus_hand()
            button.setVisible(offered)
            button.raise_()
            scene.fit_prompt()
            if offered:
                self._commentary.announce(button.accessibleDescription())

    def _show_ghost(self) -> None:
        """Ghosts the reply that is feared, unless its very card is in sight."""
        scene, frame, reply = self._scene, self._table.frame, self.pointing.reply
        if frame and reply and not reply.move.is_call and reply.move.card not in scene.plan.cards:
            name = words.seat_names(frame.seats)[reply.seat]
            self.ghost.show_for(reply, name, scene.plan, self._table.places, scene.look)
        else:
            self.ghost.hide()

    def _show_label(self, frame: Frame) -> None:
        scene, table = self._scene, self._table
        moves = table.aimed_moves()
        if not moves or moves[0].is_trail:
            self.label.hide()
            return
        text = self._label_text(frame, moves)
        if scene.keys_in_use and (self.label.isHidden() or text != self.label.text_shown):
            self._commentary.announce(text)
        target = next(iter(moves[0].used & frame.view.table.cards)) if table.aim is None else table.aim
        self.label.show_by(scene.plan.targets[scene.plan.unit_of(target)], text, scene.look, scene.plan)

    def _label_text(self, frame: Frame, moves: list[Move]) -> str:
        text = self._move_label(frame.view.rules, frame.view.table, moves[0])
        return prompts.one_of_several(text) if len(moves) > 1 else text

    def _show_question(self, frame: Frame) -> None:
        scene, question = self._scene, self._table.question
        if self.chooser and self.chooser.question is not question:
            chooser, self.chooser = self.chooser, None
            if holds_focus(chooser):
                card = chooser.question.card
                (scene.cards.widgets[card] if card in scene.hand else scene.cloth).setFocus()
            if scene.sheet is chooser:
                scene.show_sheet(None)
            chooser.hide()
            chooser.deleteLater()
        if question and not self.chooser:
            self.chooser = Chooser(self._table, question, frame.view, scene.look, scene.cloth)
            self._pointer.repeat_clicks.guard(self.chooser.buttons)
            scene.show_sheet(self.chooser)
            self._commentary.announce(self.chooser.accessibleName())
            self.chooser.focus_first()
