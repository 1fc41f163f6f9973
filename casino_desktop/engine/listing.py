"""Every legal move, once and lazily: a full table has more than anyone could wait for."""

from collections.abc import Iterator
from itertools import chain, combinations, product

from casino_desktop.engine import sums
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.legality import refusal
from casino_desktop.engine.moves import Move
from casino_desktop.engine.state import State
from casino_desktop.engine.ways import Way, picture_matches, ways


def legal_moves(state: State) -> Iterator[Move]:
    for card in Cards(state.hand(state.turn)):
        if refusal(state, Move(card)) is None:
            yield Move(card)
        yield from picture_captures(state, card)
        # A royal ace can take the same aces as 1 and as 14.
        of_aces: set[Move] = set()
        for way in ways(state, card):
            for move in _moves(state, way):
                if move not in of_aces:
                    yield move
                if way.total == 1:
                    of_aces.add(move)


def picture_captures(state: State, card: Card) -> Iterator[Move]:
    for taken in _subsets([1 << match for match in Cards(picture_matches(state, card))]):
        if state.rules.picture_takes >> taken.bit_count() & 1:
            yield Move(card, Cards(taken))


def _subsets(masks: list[int]) -> Iterator[int]:
    """Largest first."""
    return map(sum, chain.from_iterable(combinations(masks, size) for size in range(len(masks), -1, -1)))


def _moves(state: State, way: Way) -> Iterator[Move]:
    for joined in _subsets(way.joinable):
        builds = joined | way.raised
        if not state.keeps_duty(way.card, builds, way.value):
            continue
        for bag in _bags(way):
            picks = [combinations(way.items[value], n) for value, n in sums.contents(bag)]
            for chosen in product(*picks):
                if used := builds | sum(chain.from_iterable(chosen)):
                    yield Move(way.card, Cards(used), way.value)


def _bags(way: Way) -> Iterator[int]:
    """What a move of this way can take from its items."""
    for union in sums.unions(way.bag, way.groups):
        if sums.fits(way.played, union):
            yield union - way.played
