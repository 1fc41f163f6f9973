"""Lists legal moves for search, in bounded work. Those that differ only in plain suits are one. Compiled."""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import ACES, bit, count, lowest, rank_mask, repeats, subset_sums
from casino_desktop.engine.ruleset import HIGH_ACE
from casino_desktop.engine.state import PASS_CARD, SHIYA_CARD, State
from casino_desktop.engine.steal_candidates import StealFinder

# Groups tried for one card and one total, when only the sensible moves are wanted.
_SENSIBLE_WORK: Final = 10
_LEAST_WORK_FOR_STEALS: Final = 8


class Candidate:
    """A move as `State.play` takes it, with a score that a computer player may set."""

    def __init__(self) -> None:
        self.card: i64 = 0
        self.used: i64 = 0
        self.value: i64 = 0
        self.score = 0.0


class Candidates:
    """A reusable list of moves: the first `size` of `moves` belong to the state that last filled it."""

    def __init__(self, state: State) -> None:
        self.moves: list[Candidate] = []
        self.size: i64 = 0
        self.complete = False
        self._state = state
        self._every = False
        self._allowance: i64 = 0
        self._card: i64 = 0
        self._card_start: i64 = 0
        # The way being tried: one card, for one total, as a capture, a gather or a raise.
        self._total: i64 = 0
        self._value: i64 = 0
        self._joinable: i64 = 0
        self._tokens: i64 = 0  # the lowest card of each build that counts in sums, standing for all of it
        self._high_aces: i64 = 0
        self._equals: i64 = 0  # what every capture has to include
        self._needs_token = False  # the duty is kept only if the sums use up a build of the mover's
        self._work: i64 = 0
        self._may_stop = False
        self._steals = StealFinder(state) if state.rules.open_piles else None
        self._with_stolen: i64 = 0  # the played card's value, if its group is to have a stolen card

    def fill_sensible(self, state: State) -> None:
        """Lists the trails, and a few captures and builds that use most cards (in misère, fewest)."""
        self._every = False
        self._allowance = _SENSIBLE_WORK
        self._fill(state)
        self.complete = False

    def fill_every(self, state: State, work: i64) -> None:
        """Lists every move, trying `work` groups per card and total. `complete` says if that sufficed."""
        self._every = True
        self._allowance = work
        self._fill(state)

    def take_top(self) -> Candidate:
        """Removes and returns the move with the highest score. The next fill overwrites that object."""
        top = self.moves[0]
        place: i64 = 0
        index: i64 = 1
        while index < self.size:
            move = self.moves[index]
            if move.score > top.score:
                top = move
                place = index
            index += 1
        self.size -= 1
        self.moves[place] = self.moves[self.size]
        self.moves[self.size] = top
        return top

    def _fill(self, state: State) -> None:
        self._state = state
        self.size = 0
        self.complete = True
        if state.rules.shiya and state.awaits_call():
            self._append(PASS_CARD, 0, 0)
            if state.may_call():
                self._append(SHIYA_CARD, 0, 0)
            return
        rules = state.rules
        hand = state.hand(state.turn)
        sums = subset_sums(state.loose & rules.numerals)
        if rules.royal and state.loose & ACES:
            sums |= bit(HIGH_ACE)
        stacked: i64 = 0
        gathered = sums
        stack = state.stacks
        while stack is not None:
            stacked |= -1 if rules.build_sums else bit(stack.value)
            if rules.gather_sums and stack.single:
                gathered |= gathered << stack.value & 0x1FFFF
            stack = stack.next
        trails = hand & ~repeats(hand & rules.plain)
        cards = trails
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self._card = card
            self._card_start = self.size
            self._captures(card, sums | stacked)
            if (rules.must_capture and self.size > self._card_start) or rules.owed_equals(card, state.loose):
                trails &= ~bit(card)
            if rules.no_match and state.matches(card):
                trails &= ~bit(card)
            if rules.builds and bit(card) & rules.numerals:
                totals = state.buildable_values(card)
                self._builds(card, gathered, totals)
                if rules.open_piles:
                    self._builds_with_stolen(card, totals & (sums | stacked))
        owns = state.owned_values(state.turn, 0) != 0
        if (rules.last_resort and self.size) or (owns and not state.owner_may_trail()):
            return
        while trails:
            if not owns or state.keeps_duty(lowest(trails), 0, 0):
                self._append(lowest(trails), 0, 0)
            trails &= trails - 1

    def _captures(self, card: i64, totals: i64) -> None:
        rules = self._state.rules
        total = rules.hand_value(card)
        if not total:
            matches = self._state.loose & rank_mask(card >> 2)
            taken = matches
            while taken:
                if rules.picture_takes >> count(taken) & 1 and _is_first_of_its_kind(
                    taken, matches & rules.plain
                ):
                    self._append(card, taken, 0)
                taken = (taken - 1) & matches
            return
        if totals >> total & 1:
            self._try(total, 0, 0, 0)
        if bit(card) & (rules.high_cards | rules.clearer):
            high = rules.high_value(card)
            if high > total and totals >> high & 1:
                self._try(high, 0, 0, 0)
            if bit(card) & rules.clearer and self._state.table():
                self._append_once(self._state.table(), 0)

    def _builds(self, card: i64, sums: i64, totals: i64) -> None:
        state = self._state
        rules = state.rules
        pips = (card >> 2) + 1
        gathers = totals & sums << pips
        while gathers:
            total = lowest(gathers)
            gathers &= gathers - 1
            self._try(total, total, 0, total - pips)
        if pips == 1 and rules.royal and totals >> HIGH_ACE & 1:
            self._try(HIGH_ACE, HIGH_ACE, 0, 0)
        # Where a build counts in a gather's sums, a raise is only one more gather.
        stack = None if rules.gather_sums else state.stacks
        while stack is not None:
            total = stack.value + pips
            if stack.single and totals >> total & 1 and state.may_raise(stack):
                self._try(total, total, stack.cards, 0)
            stack = stack.next

    def _builds_with_stolen(self, card: i64, totals: i64) -> None:
        """Lists the gathers whose played card is in a group with a stolen one. `totals` each have a base."""
        tops = self._state.tops()
        if not tops:
            return
        self._with_stolen = (card >> 2) + 1
        totals &= -bit(max(self._with_stolen + 1, (lowest(tops) >> 2) + 1))
        while totals:
            self._try(lowest(totals), lowest(totals), 0, 0)
            totals &= totals - 1
        self._with_stolen = 0

    def _try(self, total: i64, value: i64, raised: i64, need: i64) -> None:
        """Lists one way's moves. `need` is what the played card's own group lacks."""
        state = self._state
        rules = state.rules
        joinable: i64 = 0
        tokens: i64 = 0
        sums_count = rules.gather_sums if value else rules.build_sums
        stack = state.stacks
        while stack is not None:
            if stack.value == total:
                if value or state.may_take(stack):
                    joinable |= stack.cards
            elif (
                sums_count and stack.single and stack.value < total and (not value or state.may_raise(stack))
            ):
                tokens |= stack.cards & -stack.cards
            stack = stack.next
        self._needs_token = False
        if state.stacks is not None and not state.keeps_duty(self._card, raised | joinable, value):
            if not tokens or not state.keeps_duty(self._card, joinable | tokens, value):
                return
            self._needs_token = True
        if self._steals is not None:
            self._steals.prepare(state, total, self._every)
            if value or rules.take_all:
                raised |= joinable
                joinable = 0
        self._total = total
        self._value = value
        self._joinable = joinable
        self._tokens = tokens
        self._high_aces = state.loose & ACES if rules.royal and total == HIGH_ACE else 0
        self._work = self._allowance
        # The search goes on past its work until it has a move, unless there may be none to find.
        self._may_stop = self._needs_token or self._with_stolen != 0
        self._equals = 0 if value else rules.owed_equals(self._card, state.loose)
        pool = state.loose & rules.numerals | tokens
        taken = raised
        if total < HIGH_ACE:
            pool &= bit(total << 2) - 1
            if not (self._every or rules.fewest):
                taken |= pool & rank_mask(total - 1)
                pool &= ~taken
        if need:
            self._grow(pool, taken, need, pool, pool)
        else:
            self._between_groups(pool, taken, pool)

    def _between_groups(self, pool: i64, taken: i64, later: i64) -> None:
        """Lists the move so far, then starts another group from `later` cards, so that none repeats."""
        self._work -= 1
        total = self._total
        if self._every:
            self._emit_with_any(taken, self._joinable)
        elif self._state.rules.fewest and taken | self._joinable | self._equals:
            self._emit(taken | self._joinable)
            return
        elif not (subset_sums(pool & ~self._tokens) >> total & 1 or pool & self._high_aces):
            self._emit(taken | self._joinable)
            if not pool & self._tokens:
                return
        self._grow(pool, taken, total, pool & later, 0)

    def _grow(self, pool: i64, taken: i64, need: i64, choices: i64, later: i64) -> None:
        """Adds each of `choices` in turn to a group that lacks `need`."""
        starting = need == self._total
        options = choices & ~repeats(pool & ~self._tokens & self._state.rules.plain)
        while options:
            card = options & -options
            options ^= card
            value = (lowest(card) >> 2) + 1
            if value > need:
                return
            if self._work <= 0 and self._may_stop:
                self.complete = False
                return
            if card & self._tokens:
                value = self._stack_value(card)
            above = choices & -(card << 1)
            if starting:
                later = above
            if value < need and (value * 2 <= need or self._tokens):
                self._grow(pool ^ card, taken | card, need - value, above, later)
            if value == need or (starting and card & self._high_aces):
                self._between_groups(pool ^ card, taken | card, later)

    def _stack_value(self, token: i64) -> i64:
        stack = self._state.stacks
        while stack is not None and not stack.cards & token:
            stack = stack.next
        return 0 if stack is None else stack.value

    def _whole_stacks(self, cards: i64) -> i64:
        stack = self._state.stacks
        while stack is not None:
            if stack.cards & cards:
                cards |= stack.cards
            stack = stack.next
        return cards

    def _emit_with_any(self, taken: i64, joinable: i64) -> None:
        if joinable:
            build = self._whole_stacks(joinable & -joinable)
            self._emit_with_any(taken | build, joinable ^ build)
            self._emit_with_any(taken, joinable ^ build)
        elif self._state.keeps_duty(self._card, taken, self._value):
            self._emit(taken)

    def _emit(self, used: i64) -> None:
        used |= self._equals
        if not used or (self._needs_token and not self._state.keeps_duty(self._card, used, self._value)):
            return
        if self._steals is not None:
            self._emit_with_steals(self._steals, used)
            return
        self._may_stop = True
        self._append_once(self._whole_stacks(used) if used & self._tokens else used, self._value)

    def _emit_with_steals(self, steals: StealFinder, base: i64) -> None:
        state = self._state
        side_builds = state.owned_values(state.turn, 0)
        if state.rules.teams:
            side_builds |= state.owned_values(state.turn ^ 2, 0)
        takes_own = base & ~state.loose != 0 and side_builds >> self._total & 1 != 0
        sums = self._value != 0 or takes_own or state.rules.steal_any_sums
        work = max(self._work, _LEAST_WORK_FOR_STEALS)
        steals.find(base, self._with_stolen, sums, work)
        self._work -= work - 1 - steals.work
        self.complete = self.complete and steals.work >= 0
        # Stolen cards are a risk in a build, but a capture that could steal as good as always should.
        if not self._with_stolen and (self._every or self._value or not steals.found):
            self._emit_if_whole(base)
        for used in steals.found:
            self._emit_if_whole(used)

    def _emit_if_whole(self, used: i64) -> None:
        """Lists a move, unless `take:all` says that it leaves a group behind."""
        state = self._state
        if self._value or not (state.rules.take_all and subset_sums(state.loose & ~used) >> self._total & 1):
            self._may_stop = True
            self._append_once(used, self._value)

    def _append_once(self, used: i64, value: i64) -> None:
        index = self._card_start
        while index < self.size:
            move = self.moves[index]
            if move.used == used and move.value == value:
                return
            index += 1
        self._append(self._card, used, value)

    def _append(self, card: i64, used: i64, value: i64) -> None:
        if self.size == len(self.moves):
            self.moves.append(Candidate())
        move = self.moves[self.size]
        move.card = card
        move.used = used
        move.value = value
        self.size += 1


def _is_first_of_its_kind(taken: i64, plain: i64) -> bool:
    """Whether none of these plain cards is left behind that could stand in for a higher one that is taken."""
    left = plain & ~taken
    taken &= plain
    while taken:
        card = taken & -taken
        if repeats(left | card) & card:
            return False
        taken ^= card
    return True
