"""What a search plays for. Each aim values the state where a line of play stops, for one side. Compiled."""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.state import State
from casino_desktop.players.search.prospects import Prospects
from casino_desktop.players.search.value_net import ValueNet

# The chance that a point is worth besides, so that play stays sensible in a game that is as good as decided.
_PRIDE: Final = 0.005


class Aim:
    """Plays for the round's margin, in points."""

    def __init__(self, root: State, value_net: ValueNet) -> None:
        self.side = root.rules.side(root.turn)
        self._value_net = value_net

    def value(self, end: State) -> float:
        return self._value_net.margin(end, self.side)


class ChanceAim(Aim):
    """Plays for the chance of winning the game."""

    def __init__(self, root: State, value_net: ValueNet, prospects: Prospects) -> None:
        super().__init__(root, value_net)
        self._prospects = prospects

    def value(self, end: State) -> float:
        if not end.is_over():
            self._value_net.forecast(end)
        return self._chance(end)

    def _chance(self, end: State) -> float:
        if end.is_over():
            return self._prospects.after(end, self.side)
        return self._prospects.during(end, self._value_net, self.side)


class GameAim(ChanceAim):
    """Plays for the chance of winning the game, scaled to points, since a search's limits are in points."""

    def __init__(self, root: State, value_net: ValueNet, prospects: Prospects) -> None:
        super().__init__(root, value_net, prospects)
        value_net.forecast(root)
        side: i64 = self.side
        rise = prospects.during(root, value_net, side, 1.0) - prospects.during(root, value_net, side, -1.0)
        self._point = abs(rise) * 0.5 + _PRIDE

    def value(self, end: State) -> float:
        margin = self._value_net.margin(end, self.side)
        return (self._chance(end) + _PRIDE * margin) / self._point
