"""A round that is played beside the game in progress, under a strip that leads back."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import GameClient
from casino_desktop.features.play.pages.game_page import GamePage
from casino_desktop.features.play.pages.side_parts import short_name
from casino_desktop.features.play.steps import move_number
from casino_desktop.kit.look import Look
from casino_desktop.kit.strip import Strip
from casino_desktop.text import words

translate = QCoreApplication.translate


class SideGamePage(GamePage):
    def __init__(self, client: GameClient, title: str, note: str, restarts: bool = True) -> None:
        super().__init__(client, deal=not client.snapshot.has_moves)
        self.strip = Strip(self.felt.look, self)
        self.strip.set_words(title, note)
        if restarts:
            self.strip.add_button(translate("SideGamePage", "Start over"), client.start_over)
        self.strip.add_button(translate("SideGamePage", "Back"), self.closed.emit)


def retry_page(client: GameClient, seats: tuple[Seat, ...], end: Position, index: int | None) -> SideGamePage:
    """Makes the page of another try from move `index`, or of a replay. `end` is how `seats` played it."""
    title = translate("SideGamePage", "The same deal from another seat")
    if index is not None:
        title = translate("SideGamePage", "Another try from move {number}").format(
            number=move_number(end.steps, index)
        )
    return SideGamePage(client, title, _note(client, seats, end))


def _note(client: GameClient, seats: tuple[Seat, ...], end: Position) -> str:
    if not end.is_over:
        return translate("SideGamePage", "The cards that are still hidden have been shuffled.")
    look = Look(client.table.preferences.now)
    shortened = [replace(seat, name=short_name(seat.name, look)) for seat in seats]
    names = words.side_names(shortened, end.rules)
    return words.figures(translate("SideGamePage", "The first time"), names, end.points())
