"""Finds out whether a game had guests, without loading any of the network."""

import contextlib

from casino_desktop.control.services import Services
from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.storage.sittings import Sitting, Sittings


def kept_sitting(game: Game, services: Services) -> Sitting | None:
    """Of a game that is still to be won. The next game of a series has that of the one before."""
    sittings, autosave = Sittings(services.store), services.autosave
    sitting = sittings.of(game.record.id) if game.winner is None else None
    if sitting is None and game is autosave.resumable and game.series.winners and not game.move_count:
        with contextlib.suppress(OSError, BadFile):
            sitting = sittings.of(savefile.read(autosave.path).id)
    seats = [chair.seat for chair in sitting.chairs] if sitting else []
    return sitting if seats and set(seats) <= set(people_among(game.record.seats)) else None
