"""What it notices about a move. The names are those of the rows in `resources/daily/opponent.json`."""

import math
from collections.abc import Callable, Iterator

from casino_desktop.engine.bits import (
    ACE_TO_TEN,
    ALL,
    SPADES,
    of_ranks,
    pips,
    rank_mask,
    subset_sums,
)
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.daily.opponent.moves import pips_of, values_of

Features = Iterator[tuple[str, float]]
Reach = dict[Card, tuple[int, int]]

# A card's share in the races for cards and spades. It forgets the piles, so the races stay level.
_CARD = 1.5 * (1.0 / math.sqrt(53))
_SPADE = 0.5 * (1.5 / math.sqrt(14))
_CROWDED = 10


def _count(cards: int) -> int:
    return cards.bit_count()


def _holders(values: int) -> int:
    return of_ranks(values >> 1) & ACE_TO_TEN


class Glance:
    def __init__(self, view: View) -> None:
        self._view = view
        self._points: Callable[[int], int] = view.rules.core.card_points
        self._unseen = ALL & ~(view.hand.mask | view.table.cards.mask)
        self._draws = view.hand_sizes[1 - view.seat] or (4 if view.stock_size else 0)
        self._share = 1.0 / max(_count(self._unseen) - (self._draws - 1) * 0.5, 1.0)

    def moment(self) -> Features:
        view = self._view
        ends_deal = view.hand_sizes[1 - view.seat] < len(view.hand)
        yield f"stage_{(len(view.hand) - 1) * 2 + ends_deal}", 1.0
        yield "last_deal", not view.stock_size
        yield "unseen", _count(self._unseen) * 0.025
        yield "card_stake", _CARD * 3.0

    def after(self, move: Move) -> Features:
        view, played = self._view, 1 << move.card
        kept, loose = view.hand.mask & ~played, view.table.loose.mask
        loose = loose & ~move.used.mask if move.used else loose | played
        yield from self._move(move, kept)
        ours = theirs = 0
        if move.value:
            ours = 1 << move.value
            yield from self._our_build(move.cards.mask, move.value)
        for build in reversed(view.table.builds):
            if build.cards.mask & move.used.mask:
                continue
            if build.owner == view.seat:
                ours |= 1 << build.value
                yield from self._our_build(build.cards.mask, build.value)
            else:
                theirs |= 1 << build.value
                in_reach = kept & _holders(1 << build.value)
                yield "their_builds_in_reach" if in_reach else "their_builds", self._worth(build.cards.mask)
        wanted = 0  # a bit for each sum on which a kept card could build
        for card in Cards(kept & ACE_TO_TEN):
            wanted |= values_of(kept) >> pips_of(card) & ~1
        reach = {card: self._reach(loose, card) for card in Cards(loose)}
        captors = 0
        for _, takers in reach.values():
            captors |= takers
        if loose:
            yield from self._table(reach, kept, wanted, theirs)
            yield "numerals_left", _count(loose & ACE_TO_TEN) * 0.3
            yield "any_capture_left", self._odds(captors) * 2.0
            yield "their_captors", _count(captors & self._unseen) * self._draws * self._share
            points = self._points(captors & self._unseen)
            yield "their_captors_points", points * self._draws * self._share * 2.0
        if kept:
            yield from self._hand(kept, captors | _holders(ours), subset_sums(loose & ACE_TO_TEN), wanted)

    def _worth(self, cards: int) -> float:
        return self._points(cards) + (_CARD * _count(cards) + _SPADE * _count(cards & SPADES))

    def _odds(self, cards: int) -> float:
        """That the other hand holds one of them. Only products, which every machine rounds alike."""
        miss = max(0.0, 1.0 - _count(cards & self._unseen) * self._share)
        twice = miss * miss
        return 1.0 - (1.0, miss, twice, miss * twice, twice * twice)[self._draws]

    def _reach(self, loose: int, card: int) -> tuple[int, int]:
        """The values and the cards that take a loose card."""
        numerals = loose & ACE_TO_TEN
        if not 1 << card & numerals:
            return 0, rank_mask(card // 4)
        others = numerals & ~(1 << card) if _count(numerals) < _CROWDED else numerals
        values = subset_sums(others) << pips_of(card)
        return values, _holders(values)

    def _move(self, move: Move, kept: int) -> Features:
        rank, worth = rank_mask(move.card // 4), self._worth(1 << move.card)
        if move.is_build:
            yield "build", 1.0
        elif move.is_capture:
            yield "capture", 1.0
            yield "captured_worth", self._worth(move.used.mask)
            yield "captor_worth", worth
        else:
            yield "trail", 1.0
            yield "trailed_worth", worth
            yield "trailed_rank_likely", self._odds(rank) * 2.0
        yield ("played_pips", pips_of(move.card) * 0.1) if rank & ACE_TO_TEN else ("plays_picture", 1.0)
        yield "played_has_twin", bool(kept & rank)

    def _our_build(self, cards: int, value: int) -> Features:
        worth, risk = self._worth(cards), self._odds(_holders(1 << value))
        yield "our_builds_risk", risk * 2.0
        yield "our_builds_safe", worth * (1.0 - risk)
        yield "our_builds_at_risk", worth * risk * 2.0
        if pips(cards) == value:
            yield "our_builds_raisable", worth * self._odds((1 << (10 - value) * 4) - 1)

    def _table(self, reach: Reach, kept: int, wanted: int, theirs: int) -> Features:
        left = exposed = most_exposed = to_build_on = 0.0
        for card, (values, takers) in reach.items():
            worth = self._worth(1 << card)
            at_risk = worth if values & theirs else worth * self._odds(takers)
            to_build_on += worth * (10 - pips_of(card)) if values else 0.0
            left += worth
            exposed += at_risk
            most_exposed = max(most_exposed, at_risk)
            if takers & kept:
                yield "ours_next" if values else "pictures_ours_next", worth - at_risk
                yield "ours_next_at_risk", at_risk
            elif values & wanted:
                yield "ours_to_build_on", worth - at_risk
        yield "left", left
        yield "exposed", exposed * 2.0
        yield "most_exposed", most_exposed * 2.0
        yield "theirs_to_build_on", to_build_on * 0.15

    def _hand(self, kept: int, captors: int, sums: int, wanted: int) -> Features:
        values, builders, ranks = values_of(kept), 0, 0
        for card in Cards(kept):
            if wanted and values >> pips_of(card) & sums & ~1:
                builders |= 1 << card
            yield "pair_kept", ranks >> pips_of(card) & 1
            ranks |= 1 << pips_of(card)
            yield "pictures_kept", 0.0 if 1 << card & ACE_TO_TEN else 0.5
        for name, cards in (("captors_kept", kept & captors), ("builders_kept", builders)):
            yield name, bool(cards)
            yield f"{name}_worth", self._worth(cards)
        yield "idle_kept_worth", self._worth(kept & ~(captors | builders))
        yield "sum_kept", bool(wanted & ranks)
        yield "highest_kept", values.bit_length() * 0.1
        yield "lowest_kept", min(Cards(kept)) // 4 * 0.1
        fewest_alike = min(_count(rank_mask(card // 4) & self._unseen) for card in Cards(kept))
        yield "safest_trail_kept", fewest_alike * 0.3
