"""Everything on the cloth that is not a card, kept in step with the frame."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import Cards
from casino_desktop.engine.explain import pile_sizes
from casino_desktop.engine.table import Build
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import Look
from casino_desktop.table.felt.build_signs import BuildTag, SetBrackets
from casino_desktop.table.felt.calls import mood_of
from casino_desktop.table.felt.layout import Layout
from casino_desktop.table.felt.seat_panels import PartnerNote, Pile, SeatPlate, Stock
from casino_desktop.table.felt.sidebar import Sidebar
from casino_desktop.table.felt.signs import Prompt, Sign, SpeechBubble
from casino_desktop.table.frame import Frame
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
        self.stock.place(layout.stock, look)
        self.sidebar.place(layout.regions.sidebar, look)
        self.place_prompt(layout, look)
        self._place_build_signs(layout, look)
        for call in self.calls:
            call.raise_()

    def place_prompt(self, layout: Layout, look: Look) -> None:
        beside = self.room_for_offer(look)
        band = layout.band.adjusted(0, 0, -beside, 0)
        rect = QRectF(band.topLeft(), self.prompt.size_within(band.width(), look).boundedTo(band.size()))
        rect.moveCenter(band.center())
        self.prompt.place(rect, look)
        height = min(self.offer.sizeHint().height(), band.height() + 8 * look.unit)
        self.offer.place(QRectF(rect.right(), band.center().y() - height / 2, beside, height), look)

    def room_for_offer(self, look: Look) -> float:
        self.offer.look = look
        return 0 if self.offer.isHidden() else self.offer.sizeHint().width()

    def show_turn(self, frame: Frame, active: int | None) -> None:
        """Updates the portraits, as soon as a move is made. The `active` seat has the ring."""
        for seat in range(len(frame.seats)):
            self.plates[seat].show_seat(frame, seat, mood_of(frame, seat, seat == active), seat == active)

    def show_outcome(self, frame: Frame, layout: Layout, look: Look) -> None:
        """Updates the piles, the stock, the sidebar and the builds' signs, once the cards have arrived."""
        view = frame.view
        self.show_turn(frame, None if view.is_over else view.turn)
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
        self._place_build_signs(layout, look)

    def signs_on(self, unit: Cards) -> list[Sign]:
        signs: list[tuple[Build, Sign]] = [*self.tags.items(), *self.brackets.items()]
        return [sign for build, sign in signs if build.cards == unit]

    def occupied(self) -> list[QRectF]:
        """Returns the areas where something is written that nothing may cover."""
        fixed = [*self.plates, *self.piles, self.partner, self.stock, self.prompt, self.offer]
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

    def _remove_signs(self, build: Build) -> None:
        for sign in filter(None, [self.tags.pop(build), self.brackets.pop(build, None)]):
            sign.hide()
            sign.deleteLater()
