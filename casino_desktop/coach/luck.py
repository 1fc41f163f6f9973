"""The luck of a finished round: how much better each deal was than the others that could have come.

The real deal and the others are valued in the same way, so luck averages zero however well anyone plays,
and however rough the values are.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile
from statistics import covariance, fmean, variance

from casino_desktop.coach.luck_figures import Luck
from casino_desktop.engine.dealing import dealer_of, first_deal, replaced_cards, shuffled
from casino_desktop.engine.position import Position
from casino_desktop.engine.state import State
from casino_desktop.players.compiled import is_compiled
from casino_desktop.players.search.open_deals import Onlooker

# How many other deals the real one is set against, and how many other cards a drawn one.
_DEALS, _DRAWS = (300, 100) if is_compiled() else (24, 8)

Margins = list[float]  # by side
Dealer = Callable[[random.Random], State]


def measure_luck(positions: Sequence[Position], effort: float = 1.0) -> tuple[Luck, ...]:
    """Measures each side's luck in the deals and draws of a round. A set position's first cards have none."""
    start = positions[0]
    chance = random.Random(str(start))
    by_side = [Luck()] * len(start.piles)
    for index, real, other in _chances(positions):
        count = max(2, round(effort * (_DRAWS if index and start.rules.core.draw else _DEALS)))
        dealt = _deal_luck(Onlooker(positions[index]), real, other, count, chance)
        by_side = [before + luck for before, luck in zip(by_side, dealt, strict=True)]
    return tuple(by_side)


def _chances(positions: Sequence[Position]) -> Iterator[tuple[int, Dealer, Dealer]]:
    """Yields for each deal or draw its index, a dealer of the real cards, and one of any possible cards."""
    start, settled = positions[0], 0
    if _is_fresh(start):
        yield 0, partial(_as_dealt, start), partial(_first_deal, start)
        settled = _settled(start)
    for index, (before, after) in enumerate(pairwise(positions), 1):
        if len(after.stock) < len(before.stock):
            yield index, partial(_as_dealt, after), partial(_next_deal, before, after, settled)


def _deal_luck(
    onlooker: Onlooker, real: Dealer, other: Dealer, count: int, chance: random.Random
) -> list[Luck]:
    def twice(deal: Dealer, seed: int) -> tuple[Margins, Margins]:
        """Plays one deal twice, which tells the spread due to the cards from that due to the play."""
        state = deal(random.Random(seed))
        if solved := onlooker.solved(state):
            return solved, solved
        return onlooker.played_out(state, 2 * seed + 1), onlooker.played_out(state, 2 * seed + 2)

    seeds = [chance.getrandbits(29) for _ in range(count)]
    solved = onlooker.solved(real(chance))
    reals = [(solved, solved) if solved else twice(real, seed) for seed in seeds]
    others = [twice(other, seed) for seed in seeds]
    by_side = []
    for side in range(len(reals[0][0])):
        real_means = [(first[side] + second[side]) / 2 for first, second in reals]
        firsts, seconds = [first[side] for first, _ in others], [second[side] for _, second in others]
        gaps = [mean - (a + b) / 2 for mean, a, b in zip(real_means, firsts, seconds, strict=True)]
        # The estimate's own noise counts too, or a rough one would make luck look rarer than it is.
        by_side.append(Luck(fmean(gaps), max(covariance(firsts, seconds), 0.0) + variance(gaps) / count))
    return by_side


def _as_dealt(position: Position, dice: random.Random) -> State:
    state = position.state()
    state.stock = bytes(dice.sample(position.stock, len(position.stock)))
    return state


def _first_deal(start: Position, dice: random.Random) -> State:
    seats = len(start.hands)
    deck = shuffled(start.rules, seats, dice.getrandbits(64), 0)
    return _as_dealt(first_deal(start.rules, seats, dealer_of(start), deck, start.score, start.carry), dice)


def _next_deal(before: Position, after: Position, settled: int, dice: random.Random) -> State:
    """Deals other cards than the real ones. The rest of the stock lies as `_as_dealt` would have it."""
    dealt, free = len(before.stock) - len(after.stock), before.stock[: max(len(before.stock) - settled, 0)]
    stock = [*before.stock[:dealt], *_as_dealt(after, dice).stock]
    for place, card in enumerate(dice.sample(free, min(dealt, len(free)))):
        stock[stock.index(card)], stock[place] = stock[place], card
    state, move = before.state(), after.steps[-1].move
    state.stock = bytes(stock)
    state.play(move.card, move.used.mask, move.value)
    return state


def _is_fresh(start: Position) -> bool:
    rules, seats = start.rules, len(start.hands)
    dealt = [len(cards) for cards in (start.table.loose, *start.hands)]
    usual = [rules.table_size(seats), *[rules.hand_size(seats)] * seats]
    return dealt == usual and len(start.stock) == len(rules.family.pack) - sum(dealt)


def _settled(start: Position) -> int:
    """How many cards at the bottom of the stock must stay in place in every other deal.

    Point cards that may not begin on the table go under the stock. With that run and the card above it left
    in place, all orders of the rest are equally likely.
    """
    if not (replaced := replaced_cards(start.rules)):
        return 0
    run = takewhile(lambda card: card in replaced, reversed(start.stock))
    return len(list(run)) + 1
