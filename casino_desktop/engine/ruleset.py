"""The rules in force as plain fields, and what they make each card worth. Compiled."""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import (
    ACE_TO_TEN,
    ACES,
    ALL,
    BIG_CASINO,
    LITTLE_CASINO,
    PLAIN,
    POINT_CARDS,
    SPADE_FIVE,
    bit,
    lowest,
    of_ranks,
    rank_mask,
    ranks_of,
)
from casino_desktop.engine.families import Family
from casino_desktop.engine.score_items import ItemKind, ScoreItem

HIGH_ACE: Final = 14
_COUNTED_OUT: Final = ("big-casino", "little-casino", "ace")


class Ruleset:
    """The rules in the form that the engine reads. `Rules.core` makes it from each option's text."""

    def __init__(self, options: dict[str, str], family: Family, items: tuple[ScoreItem, ...]) -> None:
        self.pack: i64 = family.pack.mask
        self.dealt: i64 = len(family.pack) - family.table_cards  # the cards to share among the hands
        self.parcel: i64 = family.parcel
        self.hand: i64 = int(options["hand"])
        self.royal = options["values"] == "royal"
        self.nordic = options["values"] in ("nordic", "either")
        # The cards that capture as 14, 15 or 16, and those of them that cannot capture as their pips.
        self.high_cards: i64 = POINT_CARDS if self.nordic else ACES if self.royal else 0
        self.only_high: i64 = POINT_CARDS if options["values"] == "nordic" else 0
        self.numerals: i64 = ALL if self.royal or self.nordic else ACE_TO_TEN
        self.highest: i64 = 16 if self.nordic else HIGH_ACE if self.royal else 10
        self.draw = options["draw"] == "on"
        self.teams = options["teams"] == "on"
        self.must_capture = options["trail"] == "must-capture"
        self.no_match = options["trail"] == "no-match"
        self.last_resort = options["trail"] == "last-resort"
        # Bit n is set if a picture may take n of its rank.
        self.picture_takes: i64 = {"one": 2, "any": 14, "one-or-three": 10}[options["picture-take"]]
        self.builds = options["builds"] == "on"
        self.raise_own = options["raise-own"] == "on"
        self.build_sums = options["build-sums"] != "off"
        self.gather_sums = options["build-sums"] == "all"
        self.owner_trail = options["owner-trail"] == "on"
        # At a table of up to this many seats, an owner may trail once the stock is empty.
        self.late_trail_seats: i64 = {"late": 4, "second-deal": 2}.get(options["owner-trail"], 0)
        self.one_build = options["build-limit"] == "one"
        # The cards that must take their equals.
        bound = {"free": 0, "must": ALL & ~self.only_high, "pictures": ALL & ~self.numerals}
        self.bound_to_equals: i64 = bound[options["equal-cards"]]
        # The card that may take everything on the table, if there is one.
        self.clearer: i64 = SPADE_FIVE if options["spade-five"] == "clears" else 0
        self.partner_builds = options["partner-builds"] == "on"
        self.sweeps = options["sweeps"] != "off"
        self.sweeps_cancel = options["sweeps"] == "cancel"
        self.late_sweeps = options["late-sweeps"] == "on"
        self.first_sweep = options["first-sweep"] == "on"
        self.sweep_limit = int(options["sweep-limit"])
        self.split_ties = options["ties"] == "split"
        self.target: i64 = int(options["target"])
        self.count_out = options["finish"] == "count-out"
        self.spades_break_ties = options["finish"] == "spades"
        self.exact = options["finish"] == "exact"
        self.tie_card: i64 = family.tie_card.mask
        self.fewest = options["goal"] == "fewest"
        self.open_piles = family.open_piles
        self.steal_any_sums = options["steal-sums"] == "any"
        self.lowest_on_top = options["pile-order"] == "lowest"
        self.take_all = options["take"] == "all"
        self.take_partner = options["take-partner"] == "on"
        self.shiya = self.teams and options["shiya"] == "on"
        self.proven_builds = self.teams and options["proven-builds"] == "on"
        self.races_for_two = options["majorities"] == "two-sides"
        self.blank = options["blank"] == "on"

        self.items = items
        worths = {item.name: item.worth for item in items}
        self.most_cards: i64 = worths.get("most-cards", 0)
        self.most_spades: i64 = worths.get("most-spades", 0)
        self.five_spades: i64 = worths.get("five-spades", 0)
        self.last_capture: i64 = worths.get("last-capture", 0)
        self.sweep_points: i64 = worths.get("sweeps", 0)
        self.round_points: i64 = sum([item.most for item in items])  # for two sides
        each = [item for item in items if item.kind is ItemKind.EACH]
        self._card_worths = bytes(
            [sum([item.worth for item in each if card in item.cards]) for card in range(52)]
        )
        self.point_cards: i64 = _union([item.cards.mask for item in each])
        # The point cards, but for those that score only as one of a whole suit.
        self.prize_cards: i64 = _union([item.cards.mask for item in each if item.name != "each-spade"])
        # The cards and the worth of each item that a count-out takes by itself, after the majorities.
        self.counted_out = [(item.cards.mask, item.worth) for item in each if item.name in _COUNTED_OUT]
        # Within a rank, no rule tells these cards apart.
        self.plain: i64 = PLAIN & ~_union([item.cards.mask for item in each if len(item.cards) == 1])

    def hand_size(self, seats: i64) -> i64:
        return self.dealt // seats if self.dealt % seats else self.hand

    def has_races(self, sides: i64) -> bool:
        """Whether cards and spades score among so many sides."""
        return sides == 2 or not self.races_for_two

    def side(self, seat: i64) -> i64:
        return seat & 1 if self.teams else seat

    def hand_value(self, card: i64) -> i64:
        """What a card captures as: 0 for a picture, and the lower if it has two values."""
        if not bit(card) & self.numerals:
            return 0
        return self.high_value(card) if bit(card) & self.only_high else (card >> 2) + 1

    def high_value(self, card: i64) -> i64:
        """What a card captures as above a king, or 0."""
        if not bit(card) & self.high_cards:
            return 0
        return HIGH_ACE if card < 4 else 15 if bit(card) == LITTLE_CASINO else 16

    def holders(self, value: i64) -> i64:
        """The cards that capture as `value`."""
        if value < 1 or value > self.highest:
            return 0
        if value == HIGH_ACE:
            return ACES
        if value == 15:
            return LITTLE_CASINO
        if value == 16:
            return BIG_CASINO
        return rank_mask(value - 1) & ~self.only_high

    def hand_values(self, cards: i64) -> i64:
        """A bit for each value that one of the cards captures as."""
        values = ranks_of(cards & self.numerals & ~self.only_high) << 1
        high = cards & self.high_cards
        while high:
            values |= bit(self.high_value(lowest(high)))
            high &= high - 1
        return values

    def all_holders(self, values: i64) -> i64:
        """The cards that capture as any value whose bit is set."""
        cards = of_ranks(values >> 1) & self.numerals & ~self.only_high
        if self.high_cards:
            high = (values >> 15 & 1) * LITTLE_CASINO | (values >> 16 & 1) * BIG_CASINO
            cards |= (high | (values >> HIGH_ACE & 1) * ACES) & self.high_cards
        return cards

    def covers(self, hand: i64, values: i64) -> bool:
        """Whether a hand has a different card for each value whose bit is set."""
        while values >> HIGH_ACE:
            high = HIGH_ACE + lowest(values >> HIGH_ACE)
            holders = hand & self.holders(high)
            if not holders:
                return False
            hand ^= holders & -holders
            values ^= bit(high)
        return not values & ~self.hand_values(hand)

    def owed_equals(self, card: i64, loose: i64) -> i64:
        """The loose cards of this card's rank that it must take under `equal-cards`, or 0."""
        return loose & rank_mask(card >> 2) if bit(card) & self.bound_to_equals else 0

    def card_points(self, cards: i64) -> i64:
        """The points that these cards bring by themselves, majorities aside."""
        points: i64 = 0
        cards &= self.point_cards
        while cards:
            points += self._card_worths[lowest(cards)]
            cards &= cards - 1
        return points


def _union(masks: list[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union
