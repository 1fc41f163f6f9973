"""Finds the steals that can join a move, for `candidates.py`, in bounded work. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, lowest, pips, rank_mask, repeats
from casino_desktop.engine.state import State


class StealFinder:
    """Adds groups with stolen cards to a base, one at a time. `found` then has each move's `used` cards."""

    def __init__(self, state: State) -> None:
        self.found: list[int] = []
        self.work: i64 = 0  # what is left of it; below 0, some moves may have been missed
        self._state = state
        self._total: i64 = 0
        self._base: i64 = 0
        self._fitting: i64 = 0  # the cards that can be stolen for this total
        self._every = False

    def prepare(self, state: State, total: i64, every: bool) -> None:
        """Sets the value of the move. Without `every`, only moves that can steal no more are found."""
        self._state = state
        self._total = total
        self._every = every

    def find(self, base: i64, played: i64, sums: bool, work: i64) -> None:
        """Fills `found`. `played` is the played card's value if a stolen card must join it, or else 0."""
        self.found.clear()
        self.work = work
        self._base = base
        self._fitting = bit(self._total << 2) - 1 if sums else rank_mask(self._total - 1)
        self._between_groups(base, played)

    def _between_groups(self, used: i64, played: i64) -> bool:
        """Tries each next group, and returns whether any move was found from here."""
        if not played and used in self.found:
            return True
        self.work -= 1
        tops = self._state.tops(used) & self._fitting
        pool = self._state.loose & ~used
        went_on = False
        stolen = tops
        while stolen and self.work >= 0:
            need = self._total - pips(stolen)
            if played and need >= played:
                went_on = self._grow(used | stolen, 0, need - played, pool) or went_on
            if need >= 0:
                went_on = self._grow(used | stolen, played, need, pool) or went_on
            stolen = (stolen - 1) & tops
        if played or used == self._base:
            return went_on
        if self._every or not went_on:
            self.found.append(used)
        return True

    def _grow(self, used: i64, played: i64, need: i64, choices: i64) -> bool:
        """Adds each of the loose `choices` in turn to a group that lacks `need`."""
        if not need:
            return self._between_groups(used, played)
        went_on = False
        options = choices & bit(need << 2) - 1 & ~repeats(self._state.loose & ~used & self._state.rules.plain)
        while options and self.work >= 0:
            card = options & -options
            options ^= card
            value = (lowest(card) >> 2) + 1
            if value == need or value * 2 <= need:
                went_on = self._grow(used | card, played, need - value, choices & -(card << 1)) or went_on
        return went_on
