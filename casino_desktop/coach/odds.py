"""What the unseen cards could do, and the exact chance that a rival holds one of them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import comb

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View

# Some unseen cards: how many, and how many of them each other seat may hold.
_Lot = tuple[int, Sequence[range]]


def table_after(view: View, move: Move) -> Table:
    state = view.state()
    state.place(move.card, move.used.mask, move.value)
    return Table.of(state)


def takers(view: View, table: Table, target: Cards, among: Cards) -> Cards:
    """Those of some cards that could take any of the target, if no duty held their player back."""
    return Cards(sum(alike.mask for alike, reach in _reaches(view, table, among) if reach.captures & target))


def sweepers(view: View, table: Table) -> Cards:
    """The unseen cards that could take a whole table."""
    found = NO_CARDS
    for alike, reach in _reaches(view, table, view.unseen):
        if reach.captures == table.cards and (best := reach.best_capture()) and best.used == table.cards:
            found |= alike
    return found


def steal_chance(view: View, build: Build, table: Table | None = None) -> Fraction:
    """The chance that a rival of a build's owner holds a card to take it, on this table or a coming one."""
    rivals = [seat for seat in range(len(view.hand_sizes)) if view.side(seat) != view.side(build.owner)]
    cards = takers(view, view.table if table is None else table, build.cards, view.unseen | view.hand)
    if view.seat in rivals and cards & view.hand:
        return Fraction(1)
    return _chance_held(view, cards & view.unseen, rivals)


def _reaches(view: View, table: Table, among: Cards) -> Iterator[tuple[Cards, Reach]]:
    """What a lone card reaches, once for each set of cards that capture alike."""
    rules = view.rules.core
    dutiless = Table(table.loose, tuple(replace(build, owner=1) for build in table.builds))
    kinds: dict[tuple[int, int], Cards] = {}
    for card in among:
        kind = card.rank, rules.hand_value(card)
        kinds[kind] = kinds.get(kind, NO_CARDS) | Cards.of([card])
    for alike in kinds.values():
        card = next(iter(alike))
        yield alike, Reach(replace(view, table=dutiless, seat=0, turn=0, hand=Cards.of([card])), card)


def _promised(view: View) -> Counter[tuple[int, Cards]]:
    """How many of some cards a seat must hold: its builds proved it, and it has not played them since."""

    def duties(table: Table) -> Counter[tuple[int, Cards]]:
        owned = {(build.owner, build.value) for build in table.builds if build.owner != view.seat}
        return Counter((owner, Cards(view.rules.core.holders(value))) for owner, value in owned)

    promised: Counter[tuple[int, Cards]] = Counter()
    for step in view.steps:
        promised |= duties(step.table)
        promised -= Counter(key for key in promised if key[0] == step.seat and step.move.card in key[1])
    return promised | duties(view.table)


def _chance_held(view: View, cards: Cards, seats: Collection[int]) -> Fraction:
    """Every deal of the unseen cards that keeps the promises counts as equally likely."""
    promised = _promised(view)
    others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
    room = [view.hand_sizes[seat] for seat in others]
    proved = list({holders for _, holders in promised})
    rest = view.unseen - Cards(sum(holders.mask for holders in proved))

    def deals(denied: Cards) -> int:
        def allowed(seat: int, lot: Cards) -> range:
            return range(promised[seat, lot], 1 if seat in seats and lot & denied else len(lot) + 1)

        lots = [(len(lot & view.unseen), [allowed(seat, lot) for seat in others]) for lot in proved]
        lots.append((len(rest & denied), [allowed(seat, rest & denied) for seat in others]))
        return _deals(lots, len(rest - denied), room)

    return 1 - Fraction(deals(cards), deals(NO_CARDS))


def _deals(lots: Sequence[_Lot], spare: int, room: Sequence[int]) -> int:
    """The number of ways to fill the hands, first from the lots and then from the spare cards."""
    ways = Counter({tuple(room): 1})
    for size, allowed in lots:
        before, ways = ways, Counter()
        for left, count in before.items():
            fitting = (range(n.start, min(n.stop, free + 1)) for n, free in zip(allowed, left, strict=True))
            for shares in product(*fitting):
                if found := _shared_out(size, shares):
                    ways[tuple(free - n for free, n in zip(left, shares, strict=True))] += count * found
    return sum(count * _shared_out(spare, left) for left, count in ways.items())


def _shared_out(size: int, shares: Sequence[int]) -> int:
    ways = 1
    for share in shares:
        ways *= comb(max(size, 0), share)
        size -= share
    return ways
