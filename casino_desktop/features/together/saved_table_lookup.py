"""Finds out whether a game had guests, without loading any of the network."""

import contextlib

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.features.together.server.saved_tables import SavedTable, SavedTables
from casino_desktop.household.services import Services


def find_saved_table(game: Game, services: Services) -> SavedTable | None:
    """Of a game that is still to be won. The next game of a series has that of the one before."""
    saved_tables, autosave = SavedTables(services.store), services.autosave
    saved_table = saved_tables.of(game.record.id) if game.winner is None else None
    if saved_table is None and game is autosave.resumable and game.series.winners and not game.move_count:
        with contextlib.suppress(OSError, BadFile):
            saved_table = saved_tables.of(savefile.read(autosave.path).id)
    if saved_table is None or not {guest_seat.seat for guest_seat in saved_table.guest_seats} <= set(
        people_among(game.record.seats)
    ):
        return None
    # `--serve` offers the seats of the house too. One that no guest took is played here again.
    saved_table.guest_seats = [
        guest_seat
        for guest_seat in saved_table.guest_seats
        if guest_seat.token or not game.record.seats[guest_seat.seat].person
    ]
    return saved_table if saved_table.guest_seats else None
