"""The home's tiles for games, once a guest may be involved."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.controllers.current_table import CurrentTable
from casino_desktop.household.next_game import refreshed_seats
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures
from casino_desktop.kit.routes import Destination, HomeTile
from casino_desktop.players.characters import characters_at

translate = QCoreApplication.translate


def game_tiles(
    table: CurrentTable, services: Services, solo_tiles: Callable[..., list[HomeTile]]
) -> list[HomeTile]:
    """Lists the tiles of the open table, and then Continue and Play, which `solo_tiles` makes."""
    first, game = _table_tiles(table), services.library.to_continue(services.preferences.now.person.id)
    is_hosted = game is not None and table.is_hosting(game.id)
    tiles = solo_tiles(is_first=not first, with_continue=not is_hosted)
    if game and not is_hosted and table.has_guests(game.id):
        again = translate("HomePage", "Opens the table for your guests again.")
        tiles[0] = tiles[0]._replace(caption=f"{tiles[0].caption}\n{again}")
        if not first:
            tiles.insert(1, _alone(refreshed_seats(game.seats, services.preferences.now)))
    if not first and table.rejoin_file.last:
        title = translate("HomePage", "Rejoin the table")
        caption = translate("HomePage", "Your seat as a guest is kept")
        tiles.insert(1, HomeTile(Destination.REJOIN, title, caption, tile_pictures.door))
    return first + tiles


def _table_tiles(table: CurrentTable) -> list[HomeTile]:
    if (joining := table.joining) and joining.table.seats and not joining.table.refusal:
        return [_back(joining.table.seats, translate("HomePage", "You have a seat at someone else’s table."))]
    if not (hosting := table.hosting):
        return []
    if hosting.game_server.admission.knocks:
        caption = translate("HomePage", "Someone is knocking at your table.")
    elif hosting.has_begun:
        caption = translate("HomePage", "Your table is open, and the game goes on for your guests.")
    else:
        caption = translate("HomePage", "Your table is open, and waits for guests.")
    title = translate("HomePage", "Close the table")
    saved = translate("HomePage", "The game is kept") if hosting.is_saved else ""
    close = HomeTile(Destination.CLOSE_TABLE, title, saved, tile_pictures.door)
    return [_back(hosting.seats, caption), close]


def _alone(seats: Sequence[Seat]) -> HomeTile:
    title, caption = translate("HomePage", "Continue here"), translate("HomePage", "All at this screen")
    return HomeTile(Destination.ALONE, title, caption, tile_pictures.screen(characters_at(seats)[:2]))


def _back(seats: Sequence[Seat], caption: str) -> HomeTile:
    title = translate("HomePage", "Back to the table")
    return HomeTile(Destination.TABLE, title, caption, tile_pictures.table(characters_at(seats)))
