"""Splits values into groups with a given sum, without caring which card is which.

A *bag* is a multiset of values packed into one int, a byte for each value. Reasoning over bags keeps a
table of fifty cards as cheap as a table of ten.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

_TOP_BITS = int.from_bytes(b"\x80" * 17)
# Bags that `pack` may weigh in full. Ordinary tables need a few dozen; beyond it, packing turns greedy.
_PACK_WORK = 600


def one(value: int) -> int:
    """A bag that holds this value once."""
    return 1 << 8 * value


def held(bag: int, value: int) -> int:
    """How many times a bag holds a value."""
    return bag >> 8 * value & 0xFF


def top(bag: int) -> int:
    """The highest value in a bag."""
    return (bag.bit_length() - 1) >> 3


def contents(bag: int) -> list[tuple[int, int]]:
    """Each value in the bag with its count, highest first."""
    return [(value, held(bag, value)) for value in range(top(bag), 0, -1) if held(bag, value)]


def values_in(bag: int) -> int:
    """A mask with one bit for each value that a bag holds."""
    return (bag + _TOP_BITS - (_TOP_BITS >> 7)) & _TOP_BITS


def fits(part: int, bag: int) -> bool:
    """Whether the bag holds all of `part`."""
    return ((bag | _TOP_BITS) - part) & _TOP_BITS == _TOP_BITS


@cache
def _partitions(total: int, largest: int) -> tuple[int, ...]:
    if total == 0:
        return (0,)
    return tuple(
        one(value) + rest
        for value in range(min(total, largest), 0, -1)
        for rest in _partitions(total - value, value)
    )


def groups_in(bag: int, total: int, high_ace: bool) -> list[int]:
    """Each group with this total that the bag can give, high values first. A high ace is one by itself."""
    groups = _partitions(total, total) + ((one(1),) if high_ace else ())
    guarded = bag | _TOP_BITS
    return [group for group in groups if (guarded - group) & _TOP_BITS == _TOP_BITS]


def split(bag: int, total: int, high_ace: bool) -> list[int] | None:
    """Splits the whole bag into groups with this total, or returns None if that cannot be done."""
    if top(bag) > total or (not high_ace and sum(value * n for value, n in contents(bag)) % total):
        return None
    # Two values that make the total can always be put together: swapping them into one group harms no split.
    pairs = []
    for value in range(1, total // 2 + 1):
        pair = one(value) + one(total - value)
        while fits(pair, bag):
            pairs.append(pair)
            bag -= pair
    led_by = _by_top(groups_in(bag, total, high_ace))
    hopeless: set[int] = set()

    def search(rest: int) -> list[int] | None:
        if not rest:
            return []
        if rest not in hopeless:
            for group in led_by.get(top(rest), ()):
                if fits(group, rest) and (others := search(rest - group)) is not None:
                    return [group, *others]
            hopeless.add(rest)
        return None

    found = search(bag)
    return None if found is None else pairs + found


def lacking(needed: int, bag: int) -> int:
    """The highest value of which the bag has fewer than are needed, or 0."""
    short = ~((bag | _TOP_BITS) - needed) & _TOP_BITS
    return short and top(short)


def holding(needed: int, bag: int, groups: list[int]) -> Iterator[int]:
    """Yields each union of groups in the bag that holds all of `needed`, with no group to spare."""
    seen = set()
    waiting = [0]
    while waiting:
        union = waiting.pop()
        if not (value := lacking(needed, union)):
            yield union
            continue
        for group in groups:
            if group >> 8 * value & 0xFF and (larger := union + group) not in seen and fits(larger, bag):
                seen.add(larger)
                waiting.append(larger)


def unions(bag: int, groups: list[int], starts: Iterable[int]) -> Iterator[int]:
    """Yields, once each, every part of the bag that is one of `starts` plus whole groups."""
    seen = set()
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        waiting = [start]
        yield start
        while waiting:
            union = waiting.pop()
            for group in groups:
                larger = union + group
                if larger not in seen and fits(larger, bag):
                    seen.add(larger)
                    waiting.append(larger)
                    yield larger


def pack(bag: int, starts: list[int], groups: list[int], loss: Callable[[int, int], int]) -> int:
    """The best part of the bag that is one of `starts` plus whole groups.

    `loss(value, n)` is the cost of leaving n of a value behind. No further group ever fits the answer.
    """
    led_by = _by_top(groups)
    known: dict[int, tuple[int, int]] = {0: (0, 0)}
    work = _PACK_WORK

    def least_left(rest: int) -> tuple[int, int]:
        nonlocal work
        if rest in known:
            return known[rest]
        work -= 1
        value = top(rest)
        guarded = rest | _TOP_BITS
        best = None
        for group in led_by.get(value, ()):
            if (guarded - group) & _TOP_BITS == _TOP_BITS:
                outcome = least_left(rest - group)
                if best is None or outcome < best:
                    best = outcome
                if work < 0 or not best[0]:
                    break
        count = rest >> 8 * value
        cost = loss(value, count)
        if best is None or (work >= 0 and cost < best[0]):
            lower_cost, left = least_left(rest - count * one(value))
            if best is None or cost + lower_cost < best[0]:
                best = cost + lower_cost, left + count * one(value)
        known[rest] = best
        return best

    outcomes = []
    for start in starts:
        outcomes.append(least_left(bag - start))
        if work < 0:
            break
    left = min(outcomes)[1]
    for group in groups:
        while fits(group, left):
            left -= group
    return bag - left


def _by_top(groups: list[int]) -> dict[int, list[int]]:
    led_by: dict[int, list[int]] = {}
    for group in groups:
        led_by.setdefault(top(group), []).append(group)
    return led_by
