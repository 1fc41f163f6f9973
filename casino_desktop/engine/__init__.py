"""The rules of Casino. The names exported here are public; the modules behind them are internal."""

from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.refusals import IllegalMove

__all__ = ["Game", "IllegalMove", "Move", "Position"]
