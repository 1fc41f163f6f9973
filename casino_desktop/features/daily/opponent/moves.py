"""The moves that it looks at. Their order settles ties, so it is as fixed as the rest."""

from casino_desktop.engine.bits import ACE_TO_TEN, rank_mask, repeats, subset_sums
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View

# Groups tried for one card and one total.
_WORK_FOR_ALL = 24
_WORK_FOR_THE_FULLEST = 10


def moves_in(view: View) -> list[Move]:
    """One of each set that differs only in plain suits. On a crowded table, some and the fullest."""
    every = _Listing(view, fullest_only=False)
    fullest = {} if every.is_complete else _Listing(view, fullest_only=True).moves
    return list(every.moves | fullest)


def pips_of(card: int) -> int:
    return card // 4 + 1


def values_of(cards: int) -> int:
    """A bit for each value that one of the cards captures as."""
    return sum({1 << pips_of(card) for card in Cards(cards & ACE_TO_TEN)})


class _Listing:
    def __init__(self, view: View, fullest_only: bool) -> None:
        self.moves: dict[Move, None] = {}
        self.is_complete = True
        self._state, self._table, self._fullest_only = view.state(), view.table, fullest_only
        self._sums = subset_sums(view.table.loose.mask & ACE_TO_TEN)
        hand = view.hand.mask
        distinct = Cards(hand & ~repeats(hand))
        for card in distinct:
            if 1 << card & ACE_TO_TEN:
                self._list_numeral(card, values_of(hand & ~(1 << card)))
            else:
                matches = view.table.loose.mask & rank_mask(card // 4)
                for match in reversed(list(Cards(matches & ~repeats(matches)))):
                    self.moves[Move(card, Cards.of([match]))] = None
        self.moves |= dict.fromkeys(filter(view.is_legal, map(Move, distinct)))

    def _list_numeral(self, card: Card, held: int) -> None:
        pips, builds = pips_of(card), self._table.builds
        if self._sums >> pips & 1 or any(build.value == pips for build in builds):
            self._try(card, pips, value=0)
        for total in range(pips, 11):
            if held >> total & self._sums >> total - pips & 1:
                self._try(card, total, total, need=total - pips)
        for build in reversed(builds):
            total = build.value + pips
            if not build.is_multiple and held >> total & 1:
                self._try(card, total, total, raised=build.cards.mask)

    def _try(self, card: Card, total: int, value: int, raised: int = 0, need: int = 0) -> None:
        """`need` is what the played card's own group lacks."""
        self._card, self._total, self._value, self._found = card, total, value, False
        self._joinable = [build.cards.mask for build in self._table.builds if build.value == total]
        self._work = _WORK_FOR_THE_FULLEST if self._fullest_only else _WORK_FOR_ALL
        if not self._state.keeps_duty(card, raised | sum(self._joinable), value):
            return
        pool = self._table.loose.mask & (1 << total * 4) - 1
        taken = raised | (pool & rank_mask(total - 1) if self._fullest_only else 0)
        pool &= ~taken
        if need:
            self._grow(pool, taken, need, pool, pool)
        else:
            self._between_groups(pool, taken, pool)

    def _between_groups(self, pool: int, taken: int, later: int) -> None:
        self._work -= 1
        if not self._fullest_only:
            self._add_with_any(taken, self._joinable)
        elif not subset_sums(pool) >> self._total & 1:
            self._add(taken | sum(self._joinable))
            return
        self._grow(pool, taken, self._total, pool & later, 0)

    def _grow(self, pool: int, taken: int, need: int, choices: int, later: int) -> None:
        """Adds each of `choices` in turn to a group that lacks `need`."""
        for card in Cards(choices & ~repeats(pool)):
            pips, mask = pips_of(card), 1 << card
            if pips > need:
                return
            if self._work <= 0 and self._found:
                self.is_complete = False
                return
            above = choices & -(mask << 1)
            if need == self._total:
                later = above
            if pips * 2 <= need:
                self._grow(pool ^ mask, taken | mask, need - pips, above, later)
            if pips == need:
                self._between_groups(pool ^ mask, taken | mask, later)

    def _add_with_any(self, taken: int, builds: list[int]) -> None:
        if builds:
            self._add_with_any(taken | builds[0], builds[1:])
            self._add_with_any(taken, builds[1:])
        elif self._state.keeps_duty(self._card, taken, self._value):
            self._add(taken)

    def _add(self, used: int) -> None:
        if used:
            self._found = True
            self.moves[Move(self._card, Cards(used), self._value)] = None
