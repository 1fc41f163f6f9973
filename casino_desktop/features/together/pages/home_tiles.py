"""The home's tiles for a table with guests."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.seats import Seat
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.routes import Destination, HomeTile
from casino_desktop.players.characters import characters_at

translate = QCoreApplication.translate


def hosted(seats: Sequence[Seat], is_waiting: bool, has_knock: bool, is_saved: bool) -> list[HomeTile]:
    if has_knock:
        caption = translate("HomePage", "Someone is knocking at your table.")
    elif is_waiting:
        caption = translate("HomePage", "Your table is open, and waits for guests.")
    else:
        caption = translate("HomePage", "Your table is open, and the game goes on for your guests.")
    saved = translate("HomePage", "The game is kept") if is_saved else ""
    close = HomeTile(Destination.CLOSE_TABLE, translate("HomePage", "Close the table"), saved, pictures.door)
    return [_back(seats, caption), close]


def joined(seats: Sequence[Seat]) -> HomeTile:
    return _back(seats, translate("HomePage", "You have a seat at someone else’s table."))


def continue_with_guests(tile: HomeTile, seats: Sequence[Seat], is_first: bool) -> list[HomeTile]:
    """Says on Continue that it opens the table again, and offers to play on without the guests."""
    again = translate("HomePage", "Opens the table for your guests again.")
    title, caption = translate("HomePage", "Continue here"), translate("HomePage", "All at this screen")
    alone = HomeTile(Destination.ALONE, title, caption, pictures.screen(characters_at(seats)[:2]))
    return [tile._replace(caption=f"{tile.caption}\n{again}"), *([alone] if is_first else [])]


def rejoin() -> HomeTile:
    title, caption = (
        translate("HomePage", "Rejoin the table"),
        translate("HomePage", "Your seat as a guest is kept"),
    )
    return HomeTile(Destination.REJOIN, title, caption, pictures.door)


def _back(seats: Sequence[Seat], caption: str) -> HomeTile:
    title = translate("HomePage", "Back to the table")
    return HomeTile(Destination.TABLE, title, caption, pictures.table(characters_at(seats)))
