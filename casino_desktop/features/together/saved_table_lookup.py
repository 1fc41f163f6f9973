"""Finds out whether a game had guests, without loading any of the network."""

import contextlib

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.features.together.server.saved_tables import Sitting, Sittings
from casino_desktop.household.services import Services


def kept_sitting(game: Game, services: Services) -> Sitting | None:
    """Of a game that is still to be won. The next game of a series has that of the one before."""
    sittings, autosave = Sittings(services.store), services.autosave
    sitting = sittings.of(game.record.id) if game.winner is None else None
    if sitting is None and game is autosave.resumable and game.series.winners and not game.move_count:
        with contextlib.suppress(OSError, BadFile):
            sitting = sittings.of(savefile.read(autosave.path).id)
    if sitting is None or not {chair.seat for chair in sitting.chairs} <= set(
        people_among(game.record.seats)
    ):
        return None
    # `--serve` offers the seats of the house too. One that no guest took is played here again.
    sitting.chairs = [
        chair for chair in sitting.chairs if chair.token or not game.record.seats[chair.seat].person
    ]
    return sitting if sitting.chairs else None
