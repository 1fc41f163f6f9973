"""Works out which cards can be stolen from open piles, one group at a time, over bags of values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from casino_desktop.engine import sums
from casino_desktop.engine.open_piles import listed
from casino_desktop.engine.state import State

Piles = Sequence[Sequence[int]]  # the cards of each, from the bottom up
_UNHURRIED_CHAINS = 400


class Chain(NamedTuple):
    """Groups that each have a stolen card, in an order that can be played."""

    stolen: int  # the cards of them all
    bag: int  # the other values in them
    before: Chain | None  # without the last group


def opponents_piles(state: State) -> Piles:
    if state.open_piles is None:
        return []
    opponents = (
        seat for seat in range(state.seats) if state.rules.side(seat) != state.rules.side(state.turn)
    )
    return [listed(state.open_piles.pile(seat)) for seat in opponents]


def may_steal_sums(state: State, total: int, takes_build: bool) -> bool:
    """Whether a capture may steal cards that are not themselves of its value."""
    side = (seat for seat in range(state.seats) if state.rules.side(seat) == state.rules.side(state.turn))
    owns = any(state.owned_values(seat, 0) >> total & 1 for seat in side)
    return state.rules.steal_any_sums or (takes_build and owns)


def chains(
    piles: Piles, total: int, bag: int, *, in_sums: bool = True, hurried: bool = False
) -> Iterator[Chain]:
    """Yields each chain of the piles and a bag of other values, once for each `stolen` and `bag`.

    A crowded table beside three deep piles has hundreds of thousands. If `hurried`, only a few of those come.
    """
    seen: set[tuple[int, int]] = set()
    found: Counter[int] = Counter()
    waiting = [Chain(0, 0, None)]
    fillings = cache(lambda need: sums.groups_in(bag, need, high_ace=False))

    @cache
    def next_steals(stolen: int) -> list[tuple[int, int]]:
        """Each choice of the cards then showing, with what it lacks to make a group."""
        left = ([card for card in pile if not stolen >> card & 1] for pile in piles)
        tops = [pile[-1] for pile in left if pile]
        choices = (
            some for size in range(1, len(tops) + 1 if in_sums else 2) for some in combinations(tops, size)
        )
        needs = ((_mask(some), total - sum((card >> 2) + 1 for card in some)) for some in choices)
        return [(cards, need) for cards, need in needs if need == 0 or (need > 0 and in_sums)]

    while waiting:
        chain = waiting.pop()
        for cards, need in next_steals(chain.stolen):
            for filling in fillings(need):
                if hurried and len(seen) > _UNHURRIED_CHAINS and found[chain.stolen | cards]:
                    break
                key = chain.stolen | cards, chain.bag + filling
                if key not in seen and sums.fits(key[1], bag):
                    seen.add(key)
                    found[key[0]] += 1
                    waiting.append(Chain(*key, chain))
                    yield waiting[-1]


def whole_chains(piles: Piles, stolen: int, total: int, bag: int) -> Iterator[Chain]:
    """Yields the chains that steal just these cards, and leave the rest of the bag in whole groups."""
    taken = [[card for card in pile if stolen >> card & 1] for pile in piles]
    for chain in chains(taken, total, bag):
        if chain.stolen == stolen and sums.split(bag - chain.bag, total, high_ace=False) is not None:
            yield chain


def skipped(piles: Piles, stolen: int) -> int:
    """The cards that lie above a stolen one, and are not stolen themselves."""
    above = (pile[at:] for pile in piles for at, card in enumerate(pile) if stolen >> card & 1)
    return _mask({card for cards in above for card in cards}) & ~stolen


def _mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)
