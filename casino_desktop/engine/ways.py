"""The few ways in which a card can meet the table, each standing for any number of moves."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from casino_desktop.engine import sums
from casino_desktop.engine.bits import rank_mask
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.ruleset import HIGH_ACE, Ruleset
from casino_desktop.engine.state import Stack, State


def stacks_of(state: State) -> list[Stack]:
    stacks = []
    stack = state.stacks
    while stack is not None:
        stacks.append(stack)
        stack = stack.next
    return stacks


def table_value(card: Card) -> int:
    """What a numeral adds to a sum. A royal ace may also stand alone as `HIGH_ACE`."""
    return card.rank + 1


def hand_values(rules: Ruleset, card: Card) -> tuple[int, ...]:
    """What a card may capture as: nothing for a picture, and two values for a royal ace."""
    value = rules.hand_value(card)
    if rules.royal and value == 1:
        return 1, HIGH_ACE
    return (value,) if value else ()


def ace_is_group(rules: Ruleset, total: int) -> bool:
    return rules.royal and total == HIGH_ACE


def counts_in_sums(rules: Ruleset, stack: Stack, total: int) -> bool:
    """Whether a capture may use a build as if it were a loose card."""
    return rules.build_sums and stack.single and stack.value < total


def picture_matches(state: State, card: Card) -> int:
    return 0 if state.rules.hand_value(card) else state.loose & rank_mask(card.rank)


@dataclass(frozen=True)
class Way:
    """A capture, a gather or a raise, by one card for one total."""

    card: Card
    total: int
    value: int  # the move's: `total` for a build, 0 for a capture
    raised: int  # the cards of the build that a raise adds to
    played: int  # the played card as a bag, if it must be in a group
    joinable: list[int]  # the cards of each whole build of `total`
    items: dict[int, list[int]]  # by value, the cards of each thing that can go in a group
    high_ace: bool

    @cached_property
    def bag(self) -> int:
        return self.played + sum(sums.one(value) * len(items) for value, items in self.items.items())

    @cached_property
    def groups(self) -> list[int]:
        return sums.groups_in(self.bag, self.total, self.high_ace)

    @cached_property
    def openings(self) -> list[int]:
        """The groups that can hold the played card, or the empty group if none has to."""
        if not self.played:
            return [0]
        return [group for group in self.groups if sums.fits(self.played, group)]

    @cached_property
    def usable(self) -> int:
        """Every table card that some move of this way uses."""
        if not self.openings:
            return 0
        possible = reached = 0
        for group in self.groups:
            possible |= group
        wanted = [value for value in self.items if sums.held(possible, value)]
        for opening in self.openings:
            reached |= opening - self.played
            for group in self.groups:
                if sums.fits(group + opening, self.bag):
                    reached |= group
            if all(sums.held(reached, value) for value in wanted):
                break
        cards = sum(sum(self.items[value]) for value in wanted if sums.held(reached, value))
        return cards | self.raised | sum(self.joinable)


def ways(state: State, card: Card) -> Iterator[Way]:
    """The ways of a numeral in the mover's hand that hold at least one legal move."""
    for way in _tries(state, card):
        # Using every whole build of the total is never worse for the owner's duty.
        if state.keeps_duty(card, way.raised | sum(way.joinable), way.value) and way.usable:
            yield way


def can_capture(state: State, card: Card) -> bool:
    return bool(picture_matches(state, card)) or any(not way.value for way in ways(state, card))


def can_build(state: State, card: Card) -> bool:
    return any(way.value for way in ways(state, card))


def _tries(state: State, card: Card) -> Iterator[Way]:
    rules, stacks = state.rules, stacks_of(state)
    if not rules.hand_value(card):
        return
    loose: dict[int, list[int]] = {}
    for numeral in Cards(state.loose & rules.numerals):
        loose.setdefault(table_value(numeral), []).append(1 << numeral)

    def way(total: int, value: int, raised: int, played: int) -> Way:
        items = {part: cards for part, cards in loose.items() if part <= total}
        for stack in stacks:
            if not value and counts_in_sums(rules, stack, total):
                items[stack.value] = [*items.get(stack.value, ()), stack.cards]
        joinable = [stack.cards for stack in stacks if stack.value == total]
        return Way(card, total, value, raised, played, joinable, items, ace_is_group(rules, total))

    for total in hand_values(rules, card):
        yield way(total, 0, 0, 0)
    if not rules.builds:
        return
    for total in range(table_value(card), rules.highest + 1):
        yield way(total, total, 0, sums.one(table_value(card)))
        for stack in stacks:
            if stack.single and stack.value + table_value(card) == total and may_raise(state, stack):
                yield way(total, total, stack.cards, 0)


def may_raise(state: State, stack: Stack) -> bool:
    return state.rules.raise_own or stack.owner != state.turn
