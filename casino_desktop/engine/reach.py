"""What a card can do on a table, found without listing its moves."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, islice

from casino_desktop.engine import bits, sums
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.listing import picture_captures
from casino_desktop.engine.moves import Move
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.view import View
from casino_desktop.engine.ways import Way, cleared_by, picture_matches, ways

_MOST_STARTS = 100
_MOST_STEALS_WEIGHED = 8


def worth(rules: Ruleset, cards: int) -> int:
    """A sort key for sets of cards: by points, then by number, then by spades."""
    return rules.card_points(cards) << 12 | cards.bit_count() << 5 | (cards & bits.SPADES).bit_count()


@dataclass(frozen=True)
class Meaning:
    """Two moves that a drop may mean: the one of its way that uses most cards, and the one with fewest."""

    fullest: Move
    barest: Move


class Reach:
    """The captures and builds of one card in the hand of the seat to move."""

    def __init__(self, view: View, card: Card) -> None:
        self.card = card
        self._state = view.state()
        self._ways = list(ways(self._state, card, hurried=True))
        self.captures = Cards(picture_matches(self._state, card) | cleared_by(self._state, card))
        self.builds: dict[int, Cards] = {}  # by value
        for way in self._ways:
            if way.value:
                self.builds[way.value] = self.builds.get(way.value, NO_CARDS) | Cards(way.usable)
            else:
                self.captures |= Cards(way.usable)

    def best_capture(self, including: Cards = NO_CARDS) -> Move | None:
        """The capture worth most that uses these loose cards and builds."""
        return next(iter(self.best_captures(including)), None)

    def best_captures(self, including: Cards = NO_CARDS) -> list[Move]:
        """The best such capture for each way the card captures, such as its two values. Best first."""
        moves = list(picture_captures(self._state, self.card))
        if table := cleared_by(self._state, self.card):
            moves.append(Move(self.card, Cards(table)))
        captures = [way for way in self._ways if not way.value]
        moves += [meaning.fullest for meaning in self._meanings(captures, including.mask)]
        fitting = [move for move in moves if including <= move.used]
        return sorted(fitting, key=lambda move: -worth(self._state.rules, move.used.mask))

    def builds_on(self, target: Cards) -> list[Meaning]:
        """Each way to build on a loose card, a build, or a card that it steals."""
        return self._meanings([way for way in self._ways if way.value], target.mask)

    def _meanings(self, tried: list[Way], target: int) -> list[Meaning]:
        """The meaning of each way. Ways that differ only in what they steal have one between them."""
        if not self._state.rules.open_piles:
            return [found for way in tried if (found := self._meaning(way, target))]
        alike: dict[tuple[int, int], list[Way]] = {}
        for way in tried:
            alike.setdefault((way.total, way.raised), []).append(way)
        return [found for steals in alike.values() if (found := self._among_steals(steals, target))]

    def _among_steals(self, steals: list[Way], target: int) -> Meaning | None:
        rules = self._state.rules

        def first(most: int, key: Callable[[Way], int]) -> list[Meaning]:
            meanings = (self._meaning(way, target) for way in sorted(steals, key=key))
            return list(islice(filter(None, meanings), most))

        if not (richest := first(_MOST_STEALS_WEIGHED, lambda way: -worth(rules, way.usable))):
            return None
        poorest = first(2, lambda way: way.fixed.bit_count()) if len(steals) > _MOST_STEALS_WEIGHED else []
        return Meaning(
            max((each.fullest for each in richest), key=lambda move: worth(rules, move.used.mask)),
            min((each.barest for each in poorest + richest), key=lambda move: len(move.used)),
        )

    def _meaning(self, way: Way, target: int) -> Meaning | None:
        if target & ~way.usable:
            return None
        rules = self._state.rules
        # The target comes first and then the most valuable, so a bag's counts decide its cards.
        items = {
            value: sorted(listed, key=lambda item: (not item & target, -worth(rules, item), item))
            for value, listed in way.items.items()
        }
        needed = way.needed + sum(
            sums.one(value) for value in items for item in items[value] if item & target
        )
        starts = _starts(way.openings, way.groups, needed, way.bag)
        if not starts:
            return None
        losses = {
            value: list(accumulate((worth(rules, item) for item in reversed(listed)), initial=0))
            for value, listed in items.items()
        }

        def move(taken: int, builds: int) -> Move:
            used = sum(sum(items[value][:n]) for value, n in sums.contents(taken - way.needed))
            return Move(way.card, Cards(used | way.fixed | builds), way.value)

        packed = sums.pack(way.bag, starts, way.groups, lambda value, n: losses[value][n])
        fullest = move(packed, sum(way.joinable))
        if not fullest.used:
            return None
        fewest = min(starts, key=lambda start: sum(n for _, n in sums.contents(start)))
        barest = move(fewest, target & sum(way.joinable))
        keeps_duty = barest.used and self._state.keeps_duty(way.card, barest.used.mask, way.value)
        return Meaning(fullest, barest if keeps_duty else fullest)


def _starts(openings: list[int], groups: list[int], needed: int, bag: int) -> list[int]:
    """Finds small unions of groups that hold all of `needed`, for `sums.pack` to start from."""
    starts: list[int] = []
    partial = [opening for opening in openings if sums.fits(opening, bag)]
    while partial:
        grown: list[int] = []
        for union in partial:
            lacking = sums.lacking(needed, union)
            if not lacking:
                starts.append(union)
            elif len(grown) < _MOST_STARTS:
                larger = (union + group for group in groups if sums.held(group, lacking))
                grown += [both for both in larger if sums.fits(both, bag)]
        partial = list(dict.fromkeys(grown))
    return starts
