"""What lies on the cloth, and where. The table's other parts share it."""

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.host.snapshot import Arrival
from casino_desktop.kit.art.deck import index_width
from casino_desktop.kit.icon_button import IconButton
from casino_desktop.kit.look import Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.table.controller import TableController
from casino_desktop.table.felt import card_highlights
from casino_desktop.table.felt.card_layer import CardLayer, Timing, landing_pose
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.layout import Layout, Pose
from casino_desktop.table.felt.regions import Regions
from casino_desktop.table.felt.signs import TrailSpot
from casino_desktop.table.felt.table_panels import TablePanels
from casino_desktop.table.frame import Frame
from casino_desktop.table.lights import move_lights
from casino_desktop.table.places import Cell, Places, in_order

_MOST_OF_THE_TABLE = 0.55  # of its height, for a question


class Scene(QObject):
    card_added = Signal(CardWidget)
    rearranged = Signal()

    plan: Layout  # exists from the first frame on

    def __init__(self, table: TableController, look: Look, cloth: QWidget) -> None:
        super().__init__(cloth)
        self.table, self.look, self.cloth = table, look, cloth
        self.hand: list[Card] = []  # in the order that the player has put it
        self.table_cards: list[Card] = []
        self._uncovered = NO_CARDS  # of the piles
        self.panels = TablePanels(look, cloth)
        self.spot = TrailSpot(self.tr("Lay it down here"), look, cloth)
        self.cards = CardLayer(cloth, look, self._adopt)
        self.keys_in_use = False
        self._dropped: tuple[Cards, Cell] | None = None
        self.sheet: BandSheet | None = None
        self.inline_notice: BandSheet | None = (
            None  # the sheet, if it asks nothing and goes at the next gesture
        )
        self.keeps_sheet = False  # from frame to frame
        self._band = 0.0
        self._makes_room = True
        self.spot.hide()
        self.panels.prompt.said.connect(self.fit_prompt)

    def is_target(self, card: Card | None) -> bool:
        """Whether a card lies where another can be put on it: on the table, or in sight in a pile."""
        return card in self.table_cards or card in self.plan.pile_cards

    def restyle(self, look: Look) -> None:
        self.look = self.cards.look = look

    def lay_out(self, frame: Frame) -> None:
        table, view, size = self.table, frame.view, self.cloth.size().toSizeF()
        table.places = table.places.arranged(
            view.table, view.rules, index_width(self.look.deck), self._dropped, frame.waiting
        )
        self._band = self._band_needed(Regions(frame, size, self.look))
        self.plan = Layout(
            frame, table.places, table.hand_orders, size, self.look, self._band, self._uncovered
        )
        if self.sheet:
            self.sheet.move((self.plan.band.center() - QRectF(self.sheet.rect()).center()).toPoint())

    def show_sheet(self, sheet: BandSheet | None, makes_room: bool = True) -> None:
        """Shows a sheet in the band above the hand, or none. Either the cards make room, or it shrinks."""
        self.sheet, self._makes_room = sheet, makes_room
        self.rearrange()
        if sheet:
            self.panels.hide_bubbles()
            sheet.show()
            sheet.raise_()

    def replace_inline_notice(self, sheet: BandSheet | None) -> None:
        old, self.inline_notice = self.inline_notice, sheet
        if old:
            if holds_focus(old):
                self.focus_hand()
            old.hide()
            old.deleteLater()

    def rearrange(self, restack: bool = False) -> None:
        """Lays the same frame out again, and lets the table's cards glide to their places."""
        if self.table.frame:
            self.lay_out(self.table.frame)
            self.cards.glide(self.plan, (card for unit in self.plan.units for card in unit))
            if restack:
                self.cards.restack(self.plan)
            self.panels.place(self.plan, self.look)
            self.rearranged.emit()

    def uncover(self, frame: Frame, cards: Cards) -> None:
        """Brings these cards of the piles into sight, and puts any others back."""
        if cards == self._uncovered:
            return
        old, self._uncovered = self.plan, cards
        self.lay_out(frame)
        focus = self.cloth.window().focusWidget()
        for card in old.pile_cards.keys() - self.plan.pile_cards.keys():
            if self.cards.widgets[card] is focus:
                top = next(pile[-1] for pile in frame.view.open_piles if card in pile)
                self.cards.widgets[top].setFocus()
        self.cards.uncover(frame, old, self.plan)
        new = self.plan.pile_cards.keys() - old.pile_cards.keys()
        card_highlights.describe({card: self.cards.widgets[card] for card in new}, frame)
        self.hide_covered_bubbles()

    def occupied(self) -> list[QRectF]:
        """Returns the areas that a speech bubble must keep off."""
        faces = [pose.rect for key, pose in self.plan.cards.items() if isinstance(key, Card)]
        buttons = self.cloth.findChildren(IconButton)
        others = [
            QRectF(widget.geometry()) for widget in (self.sheet, *buttons) if widget and not widget.isHidden()
        ]
        return [*faces, self.plan.hand, *self.panels.occupied(), *others]

    def animate(self, before: Frame | None, frame: Frame, arrival: Arrival, carried: Card | None) -> Timing:
        """Sets the cards on their way to a new frame. The `carried` one stays under the pointer."""
        if arrival is not Arrival.MOVE:
            self._dropped = None
        orders, seat = self.table.hand_orders, frame.view.seat
        orders[seat] = in_order(frame.hand, orders.get(seat, ()))
        self.hand = [card for card in orders[seat] if card in frame.hand]
        self.table_cards = [] if frame.view.is_over else list(frame.view.table)
        old, self._uncovered = self.plan if before else None, NO_CARDS
        self.lay_out(frame)
        self._dropped = None
        if arrival is Arrival.DEAL:
            return self.cards.deal(frame, self.plan)
        if before is None or old is None or arrival is Arrival.CUT:
            return self.cards.cut(self.plan)
        if arrival is Arrival.JUMP:
            return self.cards.jump(before, old, frame, self.plan)
        step = frame.view.steps[-1]
        self.cards.unlight()
        taken = move_lights(before.view, step.move, {}) if step.move.is_capture else {}
        lit = {card: taken[card] for card in taken if card in step.move.used}
        card_highlights.show(self.cards.widgets, before, lit, {})
        pose = None if carried is None else self.cards.widgets[carried].pose
        timing = self.cards.move(before, old, frame, self.plan, step)
        if carried is not None and pose:
            self.cards.widgets[carried].jump(pose)
        return timing

    def landing(self, move: Move) -> Pose:
        """Returns where the viewer's card comes down, before there is a frame with this move in it."""
        if move.is_trail and self._dropped and move.card in self._dropped[0]:
            return self.plan.cell_pose(self._dropped[1])
        return landing_pose(self.cards.widgets[move.card], move, self.plan, None, own=True)

    def speak(self, seat: int, text: str) -> None:
        calls = self.panels.calls
        others = [
            QRectF(call.geometry()) for call in calls if call is not calls[seat] and not call.isHidden()
        ]
        hands = [room.hand for other, room in self.plan.seats.items() if other != seat]
        calls[seat].show_by(self.plan.seats[seat], text, self.look, [*self.occupied(), *others, *hands])

    def hide_covered_bubbles(self) -> None:
        """Takes away the bubbles that something has come to lie under."""
        shown = [call for call in self.panels.calls if not call.isHidden()]
        taken = self.occupied() if shown else []
        for call in shown:
            if any(map(QRectF(call.geometry()).adjusted(2, 2, -2, -2).intersects, taken)):
                call.hide()

    def note_drop(self, card: Card, target: Card | None, at: QPointF | None) -> None:
        """Remembers where a card was let go, so that what it becomes lands there."""
        cell = next((cell for unit, cell in self.table.places.cells.items() if target in list(unit)), None)
        if cell is None and not self.table.selection and target not in self.plan.pile_cards:
            cell = self.plan.free_cell_near(self.plan.table.center() if at is None else at)
        self._dropped = (Cards.of([card]), cell) if cell else None

    def reorder(self, card: Card, index: int) -> None:
        self.hand.remove(card)
        self.hand.insert(index, card)
        if frame := self.table.frame:
            order, held = self.table.hand_orders[frame.view.seat], iter(self.hand)
            order[:] = [next(held) if each in self.hand else each for each in order]
        self.rearrange()
        self.table.rearranged.emit()

    def set_places(self, places: Places) -> None:
        self.table.places = places
        self.rearrange(restack=True)
        self.hide_covered_bubbles()
        self.table.rearranged.emit()

    def show_focus(self, shown: bool) -> None:
        """Shows or hides the focus ring, which is only for a player who is using the keys."""
        self.keys_in_use = shown
        for widget in self.cards.widgets.values():
            if widget.shows_focus != shown:
                widget.shows_focus = shown
                widget.update()

    def focus_hand(self) -> None:
        """Focuses the hand's first card, or the Shiya button if there is all the time to press it."""
        frame = self.table.frame
        if frame and self.table.offers_call and not frame.call_seconds:
            self.panels.shiya.setFocus()
        else:
            (self.cards.widgets[self.hand[0]] if self.hand else self.cloth).setFocus()

    def hand_has_focus(self) -> bool:
        return any(self.cards.widgets[card] is self.cloth.window().focusWidget() for card in self.hand)

    def _band_needed(self, regions: Regions) -> float:
        """Returns the height that the sheet or the prompt needs, or 0 if the usual band will do."""
        tallest = regions.band.height() + regions.table.height() * _MOST_OF_THE_TABLE
        if self.sheet and not self._makes_room:
            self.sheet.fit(self.look, regions.band.width(), regions.band.height())
            return 0
        if self.sheet:
            self.sheet.fit(self.look, regions.table.width(), tallest)
            return max(self.sheet.height(), regions.band.height() + 1)
        if not (prompt := self.panels.prompt).tone:
            return 0
        # It is written a little smaller before any card has to move.
        usual, grown = (
            self.panels.room_for_prompt(rect.width(), self.look) for rect in (regions.band, regions.table)
        )
        squeezed = prompt.size_within(usual * 1.15, self.look).height() * 0.87
        if squeezed <= regions.band.height():
            return 0
        return min(tallest, prompt.size_within(grown, self.look).height())

    def fit_prompt(self) -> None:
        if not self.table.frame:
            return
        if not self.sheet and self._band != self._band_needed(self.plan.regions):
            self.rearrange()
        self.panels.place_prompt(self.plan, self.look)
        self.hide_covered_bubbles()

    def _adopt(self, widget: CardWidget) -> None:
        widget.shows_focus = self.keys_in_use
        self.card_added.emit(widget)


def holds_focus(widget: QWidget) -> bool:
    """Whether the window's focus is on a widget or inside it."""
    focus = widget.window().focusWidget()
    return focus is not None and widget.isAncestorOf(focus)
