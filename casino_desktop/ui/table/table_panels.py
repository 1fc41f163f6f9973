"""Everything on the cloth that is not a card, kept in step with the frame."""

from PySide6.QtWidgets import QWidget

from casino_desktop.control.frame import Frame
from casino_desktop.engine.explain import pile_sizes
from casino_desktop.engine.table import Build
from casino_desktop.text import words
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.table.calls import mood_of
from casino_desktop.ui.table.last_move import LastMove
from casino_desktop.ui.table.layout import Layout
from casino_desktop.ui.table.round_panels import Race, Stock
from casino_desktop.ui.table.seat_panels import PartnerNote, Pile, SeatPlate
from casino_desktop.ui.table.signs import BuildTag, Call, Prompt

_MOST_SEATS = 4


class TablePanels:
    def __init__(self, look: Look, cloth: QWidget) -> None:
        self._cloth = cloth
        self.plates = [SeatPlate(look, cloth) for _ in range(_MOST_SEATS)]
        self.piles = [Pile(look, cloth) for _ in range(_MOST_SEATS)]
        self.partners = [PartnerNote(look, cloth) for _ in range(_MOST_SEATS)]
        self.calls = [Call(look, cloth) for _ in range(_MOST_SEATS)]
        self.stock = Stock(look, cloth)
        self.last_move = LastMove(look, cloth)
        self.race = Race(look, cloth)
        self.prompt = Prompt(look, cloth)
        self.tags: dict[Build, BuildTag] = {}

    def place(self, layout: Layout, look: Look) -> None:
        numbered = (self.plates, layout.plates), (self.piles, layout.piles), (self.partners, layout.partners)
        for panels, rects in numbered:
            for number, panel in enumerate(panels):
                panel.setVisible(number in rects)
                if number in rects:
                    panel.place(rects[number], look)
        self.stock.place(layout.stock, look)
        self.last_move.place(layout.last_move, look)
        self.race.place(layout.race, look)
        self.prompt.place(layout.prompt, look)
        for build in list(self.tags):
            if build.cards in layout.units:
                self.tags[build].hang_on(layout.units[build.cards], layout.card_width, look)
                self.tags[build].raise_()
            else:
                self._remove_tag(build)
        for call in self.calls:
            call.raise_()

    def show_turn(self, frame: Frame, active: int | None) -> None:
        """The part that changes as soon as a move is made. The `active` seat has the ring."""
        for seat in range(len(frame.seats)):
            self.plates[seat].show_seat(frame, seat, mood_of(frame, seat, seat == active), seat == active)
            self.partners[seat].show_seat(frame, seat)
        self.last_move.show_frame(frame)

    def show_outcome(self, frame: Frame, layout: Layout, look: Look) -> None:
        """The part that waits until the cards have arrived."""
        view, names = frame.view, words.seat_names(frame.seats)
        self.show_turn(frame, None if view.is_over else view.turn)
        for side, name in enumerate(words.side_names(frame.seats, view.rules)):
            self.piles[side].show_side(name, pile_sizes(view)[side], view.sweeps[side])
        self.stock.show_frame(frame)
        self.race.show_frame(frame)
        for build in list(self.tags):
            self._remove_tag(build)
        for build in view.table.builds:
            tag = BuildTag(build, names[build.owner], build.owner == view.seat, look, self._cloth)
            tag.hang_on(layout.units[build.cards], layout.card_width, look)
            tag.show()
            self.tags[build] = tag

    def hush(self) -> None:
        for call in self.calls:
            call.hide()

    def _remove_tag(self, build: Build) -> None:
        tag = self.tags.pop(build)
        tag.hide()
        tag.deleteLater()
