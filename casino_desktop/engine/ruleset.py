"""The rules in force as plain fields, and what they make each card worth. Compiled."""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import (
    ACE_TO_TEN,
    ACES,
    ALL,
    BIG_CASINO,
    LITTLE_CASINO,
    POINT_CARDS,
    SPADE_FIVE,
    SPADE_JACK,
    SPADES,
    bit,
    count,
    lowest,
    of_ranks,
    rank_mask,
    ranks_of,
)

HIGH_ACE: Final = 14


class Ruleset:
    """The rules in the form that the engine reads. `Rules.core` makes it from each option's text."""

    def __init__(self, options: dict[str, str]) -> None:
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
        self.last_resort = options["trail"] == "last-resort"
        # Bit n is set if a picture may take n of its rank.
        self.picture_takes: i64 = {"one": 2, "any": 14, "one-or-three": 10}[options["picture-take"]]
        self.builds = options["builds"] == "on"
        self.raise_own = options["raise-own"] == "on"
        self.build_sums = options["build-sums"] != "off"
        self.gather_sums = options["build-sums"] == "all"
        self.owner_trail = options["owner-trail"] == "on"
        self.one_build = options["build-limit"] == "one"
        self.must_take_equals = options["equal-cards"] == "must"
        # The card that may take everything on the table, if there is one.
        self.clearer: i64 = SPADE_FIVE if options["spade-five"] == "clears" else 0
        self.partner_builds = options["partner-builds"] == "on"
        self.sweeps = options["sweeps"] != "off"
        self.sweeps_cancel = options["sweeps"] == "cancel"
        self.late_sweeps = options["late-sweeps"] == "on"
        self.sweep_limit = int(options["sweep-limit"])
        self.split_ties = options["ties"] == "split"
        self.target: i64 = int(options["target"])
        self.count_out = options["finish"] == "count-out"
        self.spades_break_ties = options["finish"] == "spades"
        self.fewest = options["goal"] == "fewest"
        self.most_cards: i64 = int(options["most-cards"])
        self.most_spades: i64 = int(options["most-spades"])
        self.ace: i64 = int(options["ace"])
        self.big_casino: i64 = int(options["big-casino"])
        self.little_casino: i64 = int(options["little-casino"])
        self.last_capture: i64 = int(options["last-capture"])
        self.each_spade: i64 = int(options["each-spade"])
        self.spade_jack: i64 = int(options["spade-jack"])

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
        """The loose cards of this card's rank that it must take under `equal-cards:must`, or 0."""
        if not self.must_take_equals or bit(card) & self.only_high:
            return 0
        return loose & rank_mask(card >> 2)

    def card_points(self, cards: i64) -> i64:
        """The points that these cards bring by themselves, majorities aside."""
        points = self.ace * count(cards & ACES)
        if self.each_spade:
            points += self.each_spade * count(cards & SPADES)
        if cards & BIG_CASINO:
            points += self.big_casino
        if cards & LITTLE_CASINO:
            points += self.little_casino
        if cards & SPADE_JACK:
            points += self.spade_jack
        return points
