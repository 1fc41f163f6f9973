"""Shares a forecast out among the cards, where piles are open and any card may yet change sides. Compiled."""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, lowest
from casino_desktop.engine.state import State
from casino_desktop.players.search.exposure import cards_held, top_of

# The odds that a card stays with its side: in a hand, in a build, and on top of a pile.
_HELD: Final = 1.5
_BUILT: Final = 3.0
_ON_TOP: Final = 2.0
_FOR_A_CARD_ABOVE: Final = 1.3
_LONG_WAY: Final = 12.0  # with fewer cards than this still to be played, a pile grows safer
_HALVINGS: Final = 12


class PileShares:
    """One side's chance of ending with each card.

    Where a card lies gives its odds. One factor on all of them then makes the points come out as forecast.
    """

    def __init__(self, end: State, pack: i64, side: i64, points: float) -> None:
        self._rules = end.rules
        self._side = side
        self._others = float(end.sides - 1)
        self._prizes = pack & end.rules.point_cards
        self._odds = [1.0 / self._others] * 52
        self._factor = 1.0
        safety = max(_LONG_WAY / float(cards_held(end) + end.stock_size()), 1.0)
        seat: i64 = 0
        while seat < end.seats:
            self._favour(end.hand(seat), seat, _HELD)
            odds = _ON_TOP * safety
            laid = top_of(end, seat)
            while laid is not None:
                self._favour(bit(laid.card), seat, odds)
                odds *= _FOR_A_CARD_ABOVE * safety
                laid = laid.below
            seat += 1
        stack = end.stacks
        while stack is not None:
            self._favour(stack.cards, stack.owner, _BUILT)
            stack = stack.next
        self._fit(points)

    def chance(self, card: i64) -> float:
        odds = self._odds[card] * self._factor
        return odds / (1.0 + odds)

    def chance_of_all(self, ours: bool) -> float:
        """The chance that the side gets every point card or, if not `ours`, none."""
        chance = 1.0
        cards = self._prizes
        while cards:
            chance *= self.chance(lowest(cards)) if ours else 1.0 - self.chance(lowest(cards))
            cards &= cards - 1
        return chance

    def _favour(self, cards: i64, seat: i64, odds: float) -> None:
        is_ours = self._rules.side(seat) == self._side
        while cards:
            self._odds[lowest(cards)] = odds / self._others if is_ours else 1.0 / (odds + self._others - 1.0)
            cards &= cards - 1

    def _fit(self, points: float) -> None:
        step = 32.0
        for _ in range(_HALVINGS):
            expected = 0.0
            cards = self._prizes
            while cards:
                expected += float(self._rules.card_points(cards & -cards)) * self.chance(lowest(cards))
                cards &= cards - 1
            self._factor *= step if expected < points else 1.0 / step
            step = math.sqrt(step)
