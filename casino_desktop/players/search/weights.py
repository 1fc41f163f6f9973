"""The fitted weights, one set for each style of game. `scripts/fit_weights.py` makes them."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from casino_desktop.assets import asset
from casino_desktop.engine.state import State
from casino_desktop.players.search.classic_policy import ClassicPolicy
from casino_desktop.players.search.net import Layers
from casino_desktop.players.search.pile_policy import PilePolicy
from casino_desktop.players.search.policy import Policy

_LONG_HAND = 12  # up to this many cards, the weights for four do as well as any


@dataclass(frozen=True)
class Weights:
    policy: Layers
    value_net: Layers
    spreads: list[float]

    @staticmethod
    def of(parts: dict[str, Any]) -> "Weights":
        return Weights(Layers(*parts["policy"]), Layers(*parts["value_net"]), parts["spreads"])

    def policy_for(self, root: State, pack: int) -> Policy:
        """Sets a policy up for one search. `pack` is the cards in play."""
        return (PilePolicy if root.rules.open_piles else ClassicPolicy)(self.policy, root, pack)


def style_of(state: State) -> str:
    """The style whose weights suit these rules best. Point values need no style: the features carry them."""
    rules = state.rules
    if rules.open_piles:
        return "khasino-partners" if rules.teams else "khasino-crowd" if state.seats > 2 else "khasino"
    if rules.fewest:
        return "misere"
    if rules.hand_size(state.seats) > _LONG_HAND:
        return "long-hands"
    if rules.teams:
        return "partners"
    if state.seats > 2:
        return "crowd"
    if rules.draw:
        return "draw"
    if not rules.builds:
        return "no-builds"
    return "sweeps" if rules.sweeps else "duel"


@cache
def fitted(style: str) -> Weights:
    return Weights.of(json.loads(asset("opponents", f"{style}.json").read_text(encoding="utf-8")))
