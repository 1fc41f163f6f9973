"""What Khasino changes in a round: open piles, steals, builds that merge, and calls. Compiled."""

from __future__ import annotations

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, count
from casino_desktop.engine.open_piles import Laid, OpenPiles, laid_as_run, laid_on, mask_of, uncovered
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.state import PASS_CARD, Stack, State, new_stack, without


def new_state(rules: Ruleset, seats: i64, stock: bytes) -> State:
    """Makes an empty state of the rules' family."""
    if not rules.open_piles:
        return State(rules, seats, stock)
    state = AfricanState(rules, seats, stock)
    state.open_piles = OpenPiles()
    return state


class AfricanState(State):
    def copy(self) -> State:
        twin = AfricanState(self.rules, self.seats, self.stock)
        twin.assign(self)
        return twin

    def stealable(self) -> i64:
        return (self.pile0 | self.pile1 | self.pile2 | self.pile3) & ~self.pile(self.rules.side(self.turn))

    def tops(self, taken: i64 = 0) -> i64:
        tops: i64 = 0
        seat: i64 = 0
        while seat < self.seats:
            if not self._is_ours(seat):
                top = uncovered(self._piles().pile(seat), taken)
                if top is not None:
                    tops |= bit(top.card)
            seat += 1
        return tops

    def buildable_values(self, card: i64) -> i64:
        values = self.rules.hand_values(self.hand(self.turn) & ~bit(card)) | self._proven_values()
        stack = self.stacks
        while stack is not None:
            values = values | bit(stack.value) if self._is_ours(stack.owner) else values & ~bit(stack.value)
            stack = stack.next
        return values

    def may_raise(self, stack: Stack) -> bool:
        return self.rules.raise_own if stack.owner == self.turn else not self._is_ours(stack.owner)

    def may_take(self, stack: Stack) -> bool:
        return self.rules.take_partner or stack.owner == self.turn or not self._is_ours(stack.owner)

    def new_owner(self, card: i64, used: i64, value: i64) -> i64:
        joined = self._build_of(value)
        if joined is not None:
            return joined.owner
        if self._proven_values() & bit(value):
            is_full = self.rules.one_build and self.owned_values(self.turn, used) != 0
            if is_full or not self.hand(self.turn) & ~bit(card) & self.rules.holders(value):
                return self.turn ^ 2
        return self.turn

    def keeps_duty(self, card: i64, used: i64, value: i64) -> bool:
        # After shiya a seat can own two builds, so the limit binds captures and trails too.
        values = self.owned_values(self.turn, used)
        if self.rules.one_build and values & (values - 1):
            return False
        return super().keeps_duty(card, used, value)

    def awaits_call(self) -> bool:
        return self._piles().call is not None

    def called_value(self) -> i64:
        """The value of the capture that awaits a call, which is that of its highest card."""
        highest: i64 = 0
        laid = self._piles().call
        while laid is not None:
            highest = max(highest, (laid.card >> 2) + 1)
            laid = laid.below
        return highest

    def may_call(self) -> bool:
        value = self.called_value()
        if self.rules.one_build and count(self.owned_values(self.turn, 0)) > 1:
            return False
        return self.hand(self.turn) & self.rules.holders(value) != 0 and self._build_of(value) is None

    def place(self, card: i64, used: i64, value: i64) -> None:
        if card >= PASS_CARD:
            self._answer_call(card != PASS_CARD)
            return
        if self.rules.teams:
            self._note_known(card, used, value)
        if not used:
            super().place(card, used, value)
            return
        owner = self.new_owner(card, used, value)
        joined = self._build_of(value or (card >> 2) + 1)
        order: Laid | None = None
        others = used
        if joined is not None and joined.cards & used and (value or not self.rules.lowest_on_top):
            order = joined.order
            others ^= joined.cards
        self._lift(card, used)
        if value:
            self._add_build(laid_as_run(others | bit(card), order), value, owner)
            return
        if self.rules.lowest_on_top:
            order = laid_as_run(others | bit(card), order)
        else:
            order = Laid(card, laid_as_run(others, order))
        if self.rules.shiya and self.hand(self.turn ^ 2):
            self._new_piles().call = order
        else:
            self._capture(order)

    def pass_turn(self) -> None:
        if self.awaits_call():
            self.turn ^= 2
        else:
            super().pass_turn()

    def _answer_call(self, is_shiya: bool) -> None:
        """Ends the wait for a call, and gives the turn back to the mover, from whom play goes on."""
        order, value, caller = self._piles().call, self.called_value(), self.turn
        self._new_piles().call = None
        self.turn ^= 2
        if is_shiya:
            self._add_build(order, value, caller)
        else:
            self._capture(order)

    def _lift(self, card: i64, used: i64) -> None:
        """Takes a move's cards from the hand, the table and the opponents' piles."""
        self.set_hand(self.turn, self.hand(self.turn) & ~bit(card))
        self.stacks = without(self.stacks, used)
        self.loose &= ~used
        if used & self.stealable():
            piles = self._new_piles()
            seat: i64 = 0
            while seat < self.seats:
                piles.set_pile(seat, uncovered(piles.pile(seat), used))
                seat += 1
            self.pile0 &= ~used
            self.pile1 &= ~used
            self.pile2 &= ~used
            self.pile3 &= ~used

    def _add_build(self, order: Laid | None, value: i64, owner: i64) -> None:
        stack = new_stack(mask_of(order), value, owner, self.stacks)
        stack.order = order
        self.stacks = stack

    def _capture(self, order: Laid | None) -> None:
        piles = self._new_piles()
        piles.set_pile(self.turn, laid_on(order, piles.pile(self.turn)))
        self.add_to_pile(self.rules.side(self.turn), mask_of(order))
        self.last = self.turn

    def _note_known(self, card: i64, used: i64, value: i64) -> None:
        """A seat that loses its build is known to hold that value, until it plays a card of it."""
        piles = self._new_piles()
        piles.set_known(self.turn, (card >> 2) + 1, False)
        stack = self.stacks
        while stack is not None:
            if stack.cards & used and stack.owner != self.turn and stack.value != value:
                piles.set_known(stack.owner, stack.value, True)
            stack = stack.next

    def _proven_values(self) -> i64:
        """A bit for each value that may be built for the partner, who is known to hold it."""
        if not self.rules.proven_builds or self.owned_values(self.turn ^ 2, 0):
            return 0
        return self._piles().known(self.turn ^ 2)

    def _build_of(self, value: i64) -> Stack | None:
        stack = self.stacks
        while stack is not None and stack.value != value:
            stack = stack.next
        return stack

    def _is_ours(self, seat: i64) -> bool:
        return self.rules.side(seat) == self.rules.side(self.turn)

    def _piles(self) -> OpenPiles:
        piles = self.open_piles
        assert piles is not None
        return piles

    def _new_piles(self) -> OpenPiles:
        piles = self._piles().copy()
        self.open_piles = piles
        return piles
