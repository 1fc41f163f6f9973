"""Lists every legal move, once. It is lazy, since a full table has more moves than anyone could wait for."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product

from casino_desktop.engine import sums
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.legality import refusal
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.state import State
from casino_desktop.engine.ways import Way, cleared_by, hand_values, picture_matches, ways


def legal_moves(state: State) -> Iterator[Move]:
    rules = state.rules
    if state.awaits_call():
        yield from (call for call in (PASS, SHIYA) if refusal(state, call) is None)
        return
    for card in Cards(state.hand(state.turn)):
        if refusal(state, Move(card)) is None:
            yield Move(card)
        yield from picture_captures(state, card)
        moves = chain.from_iterable(_moves(state, way) for way in ways(state, card))
        if table := cleared_by(state, card):
            moves = chain([Move(card, Cards(table))], moves)
        # Two ways can hold one move: a royal ace takes the same aces as 1 and as 14.
        may_repeat = table or rules.gather_sums or len(hand_values(rules, card)) > 1
        yield from _once(moves) if may_repeat else moves


def picture_captures(state: State, card: Card) -> Iterator[Move]:
    for taken in _subsets([1 << match for match in Cards(picture_matches(state, card))]):
        if state.rules.picture_takes >> taken.bit_count() & 1:
            yield Move(card, Cards(taken))


def _subsets(masks: list[int]) -> Iterator[int]:
    """Yields the union of each subset of the masks, the largest subsets first."""
    return map(sum, chain.from_iterable(combinations(masks, size) for size in range(len(masks), -1, -1)))


def _once(moves: Iterable[Move]) -> Iterator[Move]:
    seen = set()
    for move in moves:
        if move not in seen:
            seen.add(move)
            yield move


def _moves(state: State, way: Way) -> Iterator[Move]:
    every_item = sum(map(sum, way.items.values()))
    for joined in _subsets(way.joinable):
        fixed = joined | way.fixed
        # If these cards alone do not keep the duty, a sum that uses up the mover's own build still may.
        dutiful = state.keeps_duty(way.card, fixed, way.value)
        if not dutiful and not state.keeps_duty(way.card, fixed | every_item, way.value):
            continue
        for bag in _bags(way, leaves_none=state.rules.take_all and not way.value):
            picks = [combinations(way.items[value], n) for value, n in sums.contents(bag)]
            for chosen in product(*picks):
                used = fixed | sum(chain.from_iterable(chosen))
                if used and (dutiful or state.keeps_duty(way.card, used, way.value)):
                    yield Move(way.card, Cards(used), way.value)


def _bags(way: Way, leaves_none: bool) -> Iterator[int]:
    """Yields each bag of values that a move of this way can take, leaving no group if so asked."""
    for union in sums.unions(way.bag, way.groups, way.starts()):
        if leaves_none and any(sums.fits(union + group, way.bag) for group in way.groups):
            continue
        if sums.fits(way.needed, union):
            yield union - way.needed
