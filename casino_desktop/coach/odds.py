"""What the unseen cards could do, and the exact chance that a rival holds one of them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, compress, product
from math import comb

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View, african_facts
from casino_desktop.engine.ways import hand_values


@dataclass(frozen=True)
class _Lot:
    """Some unseen cards, and how many of them each other seat holds at the least."""

    cards: Cards
    least: Sequence[int]


def in_sight(view: View) -> Cards:
    """The viewer's hand and the open cards that can still change sides."""
    called = view.call.cards if view.call else ()
    return view.hand | view.table.cards | Cards.of(chain(called, *view.open_piles))


def view_after(view: View, move: Move) -> View:
    """The viewer's hand, the table and the piles that a move leaves, before any deal and if nobody calls."""
    state = view.state()
    state.place(move.card, move.used.mask, move.value)  # the partner has no cards here, so no call is awaited
    open_piles, known, call = african_facts(state)
    hand = view.hand - move.cards
    return replace(
        view,
        table=Table.of(state),
        piles=tuple(Cards(state.pile(side)) for side in range(state.sides)),
        open_piles=open_piles,
        known=known,
        call=call,
        hand=hand,
        hand_sizes=tuple(
            len(hand) if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)
        ),
    )


def table_after(view: View, move: Move) -> Table:
    return view_after(view, move).table


def without_steals(view: View) -> View:
    """The view as if there were nothing in the open piles, and no call to answer."""
    return replace(view, open_piles=((),) * len(view.open_piles), call=None)


def takers(view: View, table: Table, target: Cards, among: Cards) -> Cards:
    """The cards in `among` that could take any of the target, if their player had no build to look after."""
    return Cards(sum(alike.mask for alike, reach in reaches(view, table, among) if reach.captures & target))


def steal_chance(view: View, build: Build, table: Table | None = None) -> Fraction:
    """The chance that a rival of a build's owner holds a card to take it, on this table or a coming one."""
    rivals = [seat for seat in range(len(view.hand_sizes)) if view.side(seat) != view.side(build.owner)]
    cards = takers(view, view.table if table is None else table, build.cards, view.unseen | view.hand)
    if view.seat in rivals and cards & view.hand:
        return Fraction(1)
    return _chance_held(view, cards & view.unseen, rivals)


def reaches(view: View, table: Table, among: Cards) -> Iterator[tuple[Cards, Reach]]:
    """Yields each set of cards in `among` that capture alike, with what one of them could take of a table."""
    dutiless = Table(table.loose, tuple(replace(build, owner=1) for build in table.builds))
    anyone = replace(without_steals(view), table=dutiless, seat=0, turn=0)
    for alike in kinds_among(view, among):
        card = next(iter(alike))
        yield alike, Reach(replace(anyone, hand=Cards.of([card])), card)


def kinds_among(view: View, cards: Cards) -> list[Cards]:
    """Sorts cards into those that capture alike."""
    rules = view.rules.core
    kinds: dict[tuple[int, tuple[int, ...], int], Cards] = {}
    for card in cards:
        kind = card.rank, hand_values(rules, card), rules.clearer & 1 << card
        kinds[kind] = kinds.get(kind, NO_CARDS) | Cards.of([card])
    return list(kinds.values())


def promised_cards(view: View) -> Counter[tuple[int, Cards]]:
    """Counts the cards of each kind that a seat must hold, having built for them and not played them."""
    rules = view.rules.core
    holders = {value: Cards(rules.holders(value)) for value in range(1, rules.highest + 1)}
    kinds = set(holders.values())

    def duties(table: Table) -> Counter[tuple[int, Cards]]:
        owned = {(build.owner, build.value) for build in table.builds if build.owner != view.seat}
        # Little casino, kept for a build of 15, is also one of the twos that its owner holds.
        return Counter((owner, kind) for owner, value in owned for kind in kinds if holders[value] <= kind)

    promised: Counter[tuple[int, Cards]] = Counter()
    for step in view.steps:
        promised |= duties(step.table)
        played = step.move.cards - step.move.used
        promised -= Counter(key for key in promised if key[0] == step.seat and played & key[1])
    known = ((seat, holders[value]) for seat, values in enumerate(view.known) for value in values)
    return promised | duties(view.table) | Counter(key for key in known if key[0] != view.seat)


def _lots(view: View, seats: Sequence[int]) -> list[_Lot]:
    """Divides the unseen cards into lots, by what the seats are known to hold of them."""
    promised = promised_cards(view)
    kinds = {kind for _, kind in promised}
    lots, rest = [], view.unseen
    for kind in sorted(kinds, key=len):
        within = [other for other in kinds if other != kind and other <= kind]
        least = [promised[seat, kind] - sum(promised[seat, other] for other in within) for seat in seats]
        lots.append(_Lot(kind & rest, [max(number, 0) for number in least]))
        rest -= kind
    return [*lots, _Lot(rest, [0] * len(seats))]


def _chance_held(view: View, cards: Cards, seats: Collection[int]) -> Fraction:
    """The chance that any of the seats holds any of the cards, over all deals that fit what is known."""
    others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
    lots, room = _lots(view, others), tuple(view.hand_sizes[seat] for seat in others)
    is_rival = [seat in seats for seat in others]
    return 1 - Fraction(_deals(lots, room, cards, is_rival), _deals(lots, room, NO_CARDS, is_rival))


def _deals(lots: Sequence[_Lot], room: tuple[int, ...], denied: Cards, is_rival: Sequence[bool]) -> int:
    """The number of ways to fill the hands from the lots, so that no rival gets a denied card."""

    def ways_to_share(cards: Cards, shares: Sequence[int]) -> int:
        theirs = list(compress(shares, is_rival))
        ours = [share for share, rival in zip(shares, is_rival, strict=True) if not rival]
        return _shared_out(len(cards - denied), theirs) * _shared_out(len(cards) - sum(theirs), ours)

    *proved, spare = lots
    ways = Counter({room: 1})
    for lot in proved:
        before, ways = ways, Counter()
        size = len(lot.cards)
        for left, count in before.items():
            fitting = (range(n, min(size, free) + 1) for n, free in zip(lot.least, left, strict=True))
            for shares in product(*fitting):
                if found := ways_to_share(lot.cards, shares):
                    ways[tuple(free - n for free, n in zip(left, shares, strict=True))] += count * found
    return sum(count * ways_to_share(spare.cards, left) for left, count in ways.items())


def _shared_out(size: int, shares: Sequence[int]) -> int:
    ways = 1
    for share in shares:
        ways *= comb(max(size, 0), share)
        size -= share
    return ways
