"""The computer players. Each is given a seat's view and nothing else."""

from casino_desktop.engine.seats import LEVELS
from casino_desktop.players.bot import Bot, create
from casino_desktop.players.compiled import is_compiled

__all__ = ["LEVELS", "Bot", "create", "is_compiled"]
