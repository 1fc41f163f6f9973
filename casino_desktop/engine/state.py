"""A round as mutable machine words, and what a legal move does to it. Compiled.

A move is three numbers: the played `card`, the mask of table cards `used`, and the build's `value`,
which is 0 for a capture or a trail. A call has a number of its own in place of a card, and uses none.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, pips, rank_mask
from casino_desktop.engine.open_piles import Laid, OpenPiles
from casino_desktop.engine.ruleset import Ruleset

PASS_CARD: Final = 52
SHIYA_CARD: Final = 53


class Stack:
    """A build, linked to the next one. It never changes, so copies of a state share it."""

    def __init__(self, cards: i64, value: i64, owner: i64, single: bool, next: Stack | None) -> None:
        self.cards = cards
        self.value = value
        self.owner = owner
        self.single = single
        self.next = next
        self.order: Laid | None = None  # set as it is made, where piles are open


def new_stack(cards: i64, value: i64, owner: i64, next: Stack | None) -> Stack:
    return Stack(cards, value, owner, pips(cards) == value, next)


def without(stack: Stack | None, used: i64) -> Stack | None:
    if stack is None:
        return None
    rest = without(stack.next, used)
    if stack.cards & used:
        return rest
    if rest is stack.next:
        return stack
    relinked = Stack(stack.cards, stack.value, stack.owner, stack.single, rest)
    relinked.order = stack.order
    return relinked


class State:
    """The cards of one round, as masks. `Position` is its immutable form, and checks that a move is legal."""

    def __init__(self, rules: Ruleset, seats: i64, stock: bytes) -> None:
        self.rules = rules
        self.seats = seats
        self.sides: i64 = 2 if rules.teams else seats
        self.stock = stock
        self.drawn: i64 = 0
        self.hand0: i64 = 0
        self.hand1: i64 = 0
        self.hand2: i64 = 0
        self.hand3: i64 = 0
        self.pile0: i64 = 0
        self.pile1: i64 = 0
        self.pile2: i64 = 0
        self.pile3: i64 = 0
        self.loose: i64 = 0
        self.stacks: Stack | None = None
        self.turn: i64 = 0
        self.last: i64 = -1
        self.sweep_bytes: i64 = 0
        self.sweeps_open = rules.sweeps
        self.cards_carry: i64 = 0
        self.spades_carry: i64 = 0
        self.is_opening = False  # the round's first card is yet to be played
        self.short_bytes: i64 = 0
        self.open_piles: OpenPiles | None = None

    def copy(self) -> State:
        twin = State(self.rules, self.seats, self.stock)
        twin.assign(self)
        return twin

    def assign(self, other: State) -> None:
        """Overwrites this state with a copy of another that has the same rules and seats."""
        self.stock = other.stock
        self.drawn = other.drawn
        self.hand0 = other.hand0
        self.hand1 = other.hand1
        self.hand2 = other.hand2
        self.hand3 = other.hand3
        self.pile0 = other.pile0
        self.pile1 = other.pile1
        self.pile2 = other.pile2
        self.pile3 = other.pile3
        self.loose = other.loose
        self.stacks = other.stacks
        self.turn = other.turn
        self.last = other.last
        self.sweep_bytes = other.sweep_bytes
        self.sweeps_open = other.sweeps_open
        self.cards_carry = other.cards_carry
        self.spades_carry = other.spades_carry
        self.is_opening = other.is_opening
        self.short_bytes = other.short_bytes
        self.open_piles = other.open_piles

    def hand(self, seat: i64) -> i64:
        if seat < 2:
            return self.hand1 if seat else self.hand0
        return self.hand2 if seat == 2 else self.hand3

    def set_hand(self, seat: i64, cards: i64) -> None:
        if seat == 0:
            self.hand0 = cards
        elif seat == 1:
            self.hand1 = cards
        elif seat == 2:
            self.hand2 = cards
        else:
            self.hand3 = cards

    def pile(self, side: i64) -> i64:
        if side < 2:
            return self.pile1 if side else self.pile0
        return self.pile2 if side == 2 else self.pile3

    def add_to_pile(self, side: i64, cards: i64) -> None:
        if side == 0:
            self.pile0 |= cards
        elif side == 1:
            self.pile1 |= cards
        elif side == 2:
            self.pile2 |= cards
        else:
            self.pile3 |= cards

    def sweeps(self, side: i64) -> i64:
        return self.sweep_bytes >> (side << 3) & 0xFF

    def add_sweep(self, side: i64) -> None:
        self.sweep_bytes += bit(side << 3)
        if self.rules.sweeps_cancel:
            one_each: i64 = 0
            other: i64 = 0
            while other < self.sides:
                if not self.sweeps(other):
                    return
                one_each |= bit(other << 3)
                other += 1
            self.sweep_bytes -= one_each

    def short_by(self, side: i64) -> i64:
        """Under `finish:exact`, the points that a side lacked as the round began, if 1, 2 or 3. Else 0."""
        return self.short_bytes >> (side << 3) & 0xFF

    def cards_worth(self) -> i64:
        """The points for most cards in this round."""
        return self.rules.most_cards + self.cards_carry if self.rules.has_races(self.sides) else 0

    def spades_worth(self) -> i64:
        return self.rules.most_spades + self.spades_carry if self.rules.has_races(self.sides) else 0

    def stock_size(self) -> i64:
        return len(self.stock) - self.drawn

    def table(self) -> i64:
        cards = self.loose
        stack = self.stacks
        while stack is not None:
            cards |= stack.cards
            stack = stack.next
        return cards

    def is_over(self) -> bool:
        return not (self.hand0 | self.hand1 | self.hand2 | self.hand3 or self.stock_size())

    def sweep_counts(self) -> bool:
        """Whether emptying the table with the next move would score."""
        if self.is_opening and not self.rules.first_sweep:
            return False
        return self.sweeps_open and (self.rules.late_sweeps or self.stock_size() > 0)

    def is_sweep(self, used: i64, value: i64) -> bool:
        """Whether a legal move would score a sweep."""
        return used != 0 and not value and used == self.table() and self.sweep_counts()

    def owned_values(self, seat: i64, used: i64) -> i64:
        """A bit for the value of each of the seat's builds, but for those that a move with `used` takes."""
        values: i64 = 0
        stack = self.stacks
        while stack is not None:
            if stack.owner == seat and not stack.cards & used:
                values |= bit(stack.value)
            stack = stack.next
        return values

    def buildable_values(self, card: i64) -> i64:
        """A bit for each value that the mover may build with this card, having another to take it."""
        values = self.rules.hand_values(self.hand(self.turn) & ~bit(card))
        return values | self.owned_values(self.turn ^ 2, 0) if self.rules.partner_builds else values

    def may_raise(self, stack: Stack) -> bool:
        return self.rules.raise_own or stack.owner != self.turn

    def may_take(self, stack: Stack) -> bool:
        return True

    def owner_may_trail(self) -> bool:
        return self.rules.owner_trail or (self.seats <= self.rules.late_trail_seats and not self.stock_size())

    def matches(self, card: i64) -> i64:
        """The loose cards and the builds that have a numeral's value."""
        cards = self.loose & rank_mask(card >> 2)
        stack = self.stacks
        while stack is not None:
            if stack.value == (card >> 2) + 1:
                cards |= stack.cards
            stack = stack.next
        return cards

    def stealable(self) -> i64:
        """Every card of the piles that the seat to move may steal from."""
        return 0

    def tops(self, taken: i64 = 0) -> i64:
        """The top cards of those piles, once the cards in `taken` have been stolen."""
        return 0

    def awaits_call(self) -> bool:
        """Whether the seat to move has to pass or call shiya."""
        return False

    def called_value(self) -> i64:
        """The value of the capture that awaits a call."""
        return 0

    def may_call(self) -> bool:
        return False

    def new_owner(self, card: i64, used: i64, value: i64) -> i64:
        """Who would own the build that the seat to move makes."""
        if self.rules.partner_builds:
            stack = self.stacks
            while stack is not None:
                if stack.cards & used and stack.value == value and stack.owner == self.turn ^ 2:
                    return stack.owner
                stack = stack.next
        return self.turn

    def keeps_duty(self, card: i64, used: i64, value: i64) -> bool:
        """Whether a move leaves the mover a card to take each of their builds, and not too many builds."""
        values = self.owned_values(self.turn, used)
        if value and self.new_owner(card, used, value) == self.turn:
            if values and self.rules.one_build:
                return False
            values |= bit(value)
        return not values or self.rules.covers(self.hand(self.turn) & ~bit(card), values)

    def play(self, card: i64, used: i64, value: i64) -> None:
        """Makes a legal move, then draws, deals and passes the turn."""
        self.place(card, used, value)
        self.pass_turn()

    def place(self, card: i64, used: i64, value: i64) -> None:
        """Moves the cards of a legal move, but does not draw, deal or pass the turn."""
        played = bit(card)
        self.set_hand(self.turn, self.hand(self.turn) & ~played)
        if not used:
            self.loose |= played
            return
        owner = self.new_owner(card, used, value)
        if used & ~self.loose:
            self.stacks = without(self.stacks, used)
        self.loose &= ~used
        if value:
            self.stacks = new_stack(used | played, value, owner, self.stacks)
            return
        side = self.rules.side(self.turn)
        self.add_to_pile(side, used | played)
        self.last = self.turn
        if not self.loose and self.stacks is None and self.sweep_counts():
            self.add_sweep(side)

    def pass_turn(self) -> None:
        self.is_opening = False
        if self.rules.draw:
            self._draw(self.turn)
        seat = self._left_of(self.turn)
        if self.hand0 | self.hand1 | self.hand2 | self.hand3:
            while not self.hand(seat):
                seat = self._left_of(seat)
        elif self.stock_size():
            self._deal(seat)
        self.turn = seat

    def _left_of(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.seats else seat + 1

    def _deal(self, seat: i64) -> None:
        left = self.rules.hand_size(self.seats)
        while left:
            parcel = min(left, self.rules.parcel)
            left -= parcel
            hands = self.seats
            while hands:
                self._draw(seat)
                if parcel == 2:
                    self._draw(seat)
                seat = self._left_of(seat)
                hands -= 1

    def _draw(self, seat: i64) -> None:
        if self.stock_size():
            self.set_hand(seat, self.hand(seat) | bit(self.stock[self.drawn]))
            self.drawn += 1
