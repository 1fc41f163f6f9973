"""Everything on the cloth that is not a card, kept in step with the frame."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.explain import pile_sizes
from casino_desktop.engine.table import Build
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import Look
from casino_desktop.table.felt.build_signs import BuildTag, SetBrackets, WaitingTag
from casino_desktop.table.felt.calls import mood_of
from casino_desktop.table.felt.layout import Layout
from casino_desktop.table.felt.seat_panels import PartnerNote, Pile, SeatPlate, Stock
from casino_desktop.table.felt.shiya_button import ShiyaButton
from casino_desktop.table.felt.sidebar import Sidebar
from casino_desktop.table.felt.signs import Prompt, Sign, SpeechBubble
from casino_desktop.table.frame import Frame
from casino_desktop.table.piles import shown_piles
from casino_desktop.text import words

_MOST_SEATS = 4


class TablePanels:
    def __init__(self, look: Look, cloth: QWidget) -> None:
        self._cloth = cloth
        self.plates = [SeatPlate(look, cloth) for _ in range(_MOST_SEATS)]
        self.piles = [Pile(look, cloth) for _ in range(_MOST_SEATS)]
        self.partner = PartnerNote(look, cloth)
        self.calls = [SpeechBubble(look, cloth) for _ in range(_MOST_SEATS)]
        self.stock = Stock(look, cloth)
        self.sidebar = Sidebar(look, cloth)
        self.last_move = self.sidebar.last_move
        self.prompt = Prompt(look, cloth)
        self.offer = FeltButton("", look, cloth, name="offer")  # beside the prompt
        self.offer.hide()
        self.shiya = ShiyaButton(look, cloth)
        self.waiting_tag: WaitingTag | None = None  # on the captured cards that wait for a call
        self._waiting = NO_CARDS
        self.tags: dict[Build, BuildTag] = {}
        self.brackets: dict[Build, SetBrackets] = {}

    def place(self, layout: Layout, look: Look) -> None:
        plates = {seat: room.plate for seat, room in layout.seats.items()}
        partner = {0: layout.partner} if layout.partner else {}
        for panels, rects in (self.plates, plates), (self.piles, layout.piles), ([self.partner], partner):
            for number, panel in enumerate(panels):
                panel.setVisible(number in rects)
                if number in rects:
                    panel.place(rects[number], look)
        self.stock.setVisible(layout.stock is not None)
        if layout.stock is not None:
            self.stock.place(layout.stock, look)
        self.sidebar.place(layout.regions.sidebar, look)
        self.place_prompt(layout, look)
        self._place_build_signs(layout, look)
        for call in self.calls:
            call.raise_()

    def place_prompt(self, layout: Layout, look: Look) -> None:
        """Places the prompt in the band, with the offer and the Shiya button to its right."""
        band = QRectF(layout.band)
        band.setWidth(self.room_for_prompt(band.width(), look))
        rect = QRectF(band.topLeft(), self.prompt.size_within(band.width(), look).boundedTo(band.size()))
        rect.moveCenter(band.center())
        if not self.shiya.isHidden():  # it shows for a moment only, so it keeps its place whatever is said
            rect.moveRight(band.right())
        self.prompt.place(rect, look)
        left = rect.right()
        for button in (button for button in (self.offer, self.shiya) if not button.isHidden()):
            width, height = (
                button.sizeHint().width(),
                min(button.sizeHint().height(), band.height() + 8 * look.unit),
            )
            button.place(QRectF(left, band.center().y() - height / 2, width, height), look)
            left += width

    def room_for_prompt(self, band: float, look: Look) -> float:
        """Returns how much of a band's width the buttons leave."""
        self.offer.look = self.shiya.look = look
        if not self.shiya.isHidden():
            width = self.shiya.sizeHint().width()
            band = min(band - width, band / 2 + width * 0.8)
        return band - (0 if self.offer.isHidden() else self.offer.sizeHint().width())

    def show_turn(self, frame: Frame, active: int | None) -> None:
        """Updates the portraits, as soon as a move is made. The `active` seat has the ring."""
        for seat in range(len(frame.seats)):
            self.plates[seat].show_seat(frame, seat, mood_of(frame, seat, seat == active), seat == active)

    def show_outcome(self, frame: Frame, layout: Layout, look: Look) -> None:
        """Updates the piles, the stock, the sidebar and the builds' signs, once the cards have arrived."""
        view = frame.view
        self.show_turn(frame, None if view.is_over else view.active_seat)
        if view.open_piles:
            for panel, name, pile in zip(
                self.piles, words.seat_names(frame.seats), shown_piles(view), strict=False
            ):
                panel.show_open(name, pile, view.rules)
        else:
            for side, name in enumerate(words.side_names(frame.seats, view.rules)):
                self.piles[side].show_side(name, pile_sizes(view)[side], view.sweeps[side])
        self.stock.show_frame(frame)
        self.sidebar.show_frame(frame)
        for build in list(self.tags):
            self._remove_signs(build)
        for build in (build for build in view.table.builds if build.cards in layout.units):
            self.tags[build] = BuildTag(build, frame, look, self._cloth)
            if build.cards in layout.sets:
                self.brackets[build] = SetBrackets(build, look, self._cloth)
        self._remove_waiting_tag()
        if frame.waiting:
            self.waiting_tag, self._waiting = WaitingTag(frame, look, self._cloth), Cards.of(frame.waiting)
        self._place_build_signs(layout, look)

    def signs_on(self, unit: Cards) -> list[Sign]:
        signs: list[tuple[Build, Sign]] = [*self.tags.items(), *self.brackets.items()]
        return [sign for build, sign in signs if build.cards == unit]

    def occupied(self) -> list[QRectF]:
        """Returns the areas where something is written that nothing may cover."""
        fixed: list[QWidget] = [
            *self.plates,
            *self.piles,
            self.partner,
            self.stock,
            self.prompt,
            self.offer,
            self.shiya,
        ]
        fixed += filter(None, [self.waiting_tag])
        panels = [*fixed, *self.tags.values(), *self.brackets.values(), self.sidebar.race, self.last_move]
        return [QRectF(panel.geometry()) for panel in panels if not panel.isHidden()]

    def hide_bubbles(self) -> None:
        for call in self.calls:
            call.hide()

    def _place_build_signs(self, layout: Layout, look: Look) -> None:
        for build in list(self.tags):
            if build.cards not in layout.units:
                self._remove_signs(build)
                continue
            self.tags[build].place_on(layout.units[build.cards], layout.card_width, look)
            if build in self.brackets:
                self.brackets[build].place_on(layout.sets[build.cards], layout.card_width, look)
            for sign in self.signs_on(build.cards):
                sign.show()
                sign.raise_()
        if self.waiting_tag and self._waiting in layout.units:
            self.waiting_tag.place_on(layout.units[self._waiting], layout.card_width, look)
            self.waiting_tag.show()
            self.waiting_tag.raise_()
        else:
            self._remove_waiting_tag()

    def _remove_waiting_tag(self) -> None:
        if self.waiting_tag:
            self.waiting_tag.hide()
            self.waiting_tag.deleteLater()
        self.waiting_tag = None

    def _remove_signs(self, build: Build) -> None:
        for sign in filter(None, [self.tags.pop(build), self.brackets.pop(build, None)]):
            sign.hide()
            sign.deleteLater()
