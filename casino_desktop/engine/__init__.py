"""The rules of Casino. The names exported here are public; the modules behind them are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from casino_desktop.engine.game import Game
    from casino_desktop.engine.moves import Move
    from casino_desktop.engine.position import Position
    from casino_desktop.engine.reasons import IllegalMove
else:
    # Loaded when first asked for: the window reads its settings, and shows, before it needs a game.
    def __getattr__(name: str) -> type:
        homes = {"Game": "game", "IllegalMove": "reasons", "Move": "moves", "Position": "position"}
        if name not in homes:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{homes[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]


__all__ = ["Game", "IllegalMove", "Move", "Position"]
