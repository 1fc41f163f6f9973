"""What a card is worth at this stage of a round, in points and towards the two majorities. Compiled."""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import SPADES, bit, count
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.state import State

_CLASSIC_GRAIN: Final = 19.0 / 11.0
_OPEN_PILES_SHARPNESS: Final = 0.6


def unit(rules: Ruleset) -> float:
    """How many points stand for one of Classic's eleven, so that fitted weights suit any point values."""
    total = (
        rules.card_points(rules.pack)
        + rules.most_cards
        + rules.most_spades
        + rules.five_spades
        + rules.last_capture
    )
    return float(max(total, 4)) / 11.0


def grain(rules: Ruleset) -> float:
    """How large the prizes are beside Classic's. The larger they are, the more a score swings."""
    prizes = [float(rules.card_points(bit(card))) for card in range(52) if bit(card) & rules.pack]
    prizes += [
        float(rules.most_cards),
        float(rules.most_spades + rules.five_spades),
        float(rules.last_capture),
    ]
    total = sum(prizes)
    return sum([prize * prize for prize in prizes]) / total / _CLASSIC_GRAIN if total else 1.0


def spades_prize(state: State) -> i64:
    """The points of the race for spades. Five of ten spades are as good as most of them."""
    return state.spades_worth() + (state.rules.five_spades if state.rules.has_races(state.sides) else 0)


class Stakes:
    """The worth of a point, a sweep, a card and a spade, over `unit`. `pack` is the cards in play."""

    def __init__(self, state: State, pack: i64) -> None:
        rules = state.rules
        self.point = 1.0 / unit(rules)
        self.card = self.point * _stake(state, pack, state.cards_worth(), 1.0)
        self.spade = self.point * _stake(state, pack & SPADES, spades_prize(state), 1.5)
        self.sweep = self.point * float(rules.sweep_points)
        self._rules = rules
        self._ordinary = ~(rules.point_cards | SPADES)

    def worth(self, cards: i64) -> float:
        """The cards' points, plus their share in the races for most cards and most spades."""
        if not cards & (cards - 1) and cards & self._ordinary:
            return self.card
        races = self.card * float(count(cards)) + self.spade * float(count(cards & SPADES))
        return self.point * float(self._rules.card_points(cards)) + races


def _stake(state: State, among: i64, points: i64, sharpness: float) -> float:
    """What one more of these cards adds to the expected points for having most of them."""
    if state.rules.open_piles:  # no lead is safe
        return float(points) * 0.5 * sharpness * _OPEN_PILES_SHARPNESS / math.sqrt(float(count(among) + 1))
    most: i64 = 0
    second: i64 = 0
    left = count(among)
    side: i64 = 0
    while side < state.sides:
        held = count(state.pile(side) & among)
        left -= held
        second = max(second, min(most, held))
        most = max(most, held)
        side += 1
    slope = sharpness / math.sqrt(float(left + 1))
    lead = slope * float(most - second)
    damping = 1.0 + lead * lead * 0.125
    return float(points) * 0.5 * slope / (damping * damping)
