"""Sums up a card's legal moves as a few `Way`s, so that a huge table needs no list of its moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import combinations
from typing import Any

from casino_desktop.engine import steals, sums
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
    """What a card may capture as: nothing for a picture, and for a few cards two values, the lower first."""
    value, high = rules.hand_value(card), rules.high_value(card)
    if high > value:
        return value, high
    return (value,) if value else ()


def ace_is_group(rules: Ruleset, total: int) -> bool:
    return rules.royal and total == HIGH_ACE


def counts_in_sums(rules: Ruleset, stack: Stack, total: int) -> bool:
    """Whether a capture may use a build as if it were a loose card."""
    return rules.build_sums and stack.single and stack.value < total


def picture_matches(state: State, card: Card) -> int:
    return 0 if state.rules.hand_value(card) else state.loose & rank_mask(card.rank)


def cleared_by(state: State, card: Card) -> int:
    """The whole table, for a card that may clear it."""
    return state.table() if state.rules.clearer >> card & 1 else 0


@dataclass(frozen=True)
class Way:
    """All the moves of one kind that one card makes for one total.

    The kind is a capture, a gather (a build whose sums include the played card), or a raise of a build.
    """

    card: Card
    total: int
    value: int  # the move's: `total` for a build, 0 for a capture
    fixed: int  # the table cards that every move of this way uses, such as a build that is raised
    played: int  # the played card as a bag, if it must be in a group
    needed: int  # as a bag, all that must be in a group: the played card, and what is fixed but not raised
    joinable: list[int]  # the cards of each whole build of `total`
    items: dict[int, list[int]]  # by value, the cards of each further thing that can go in a group
    high_ace: bool
    raised: int = 0  # the build that it raises, which is among the fixed cards

    def requiring(self, cards: int) -> Way:
        """Narrows this way to the moves that use all of its items among these cards."""
        taken = [(value, item) for value, items in self.items.items() for item in items if item & cards]
        left = {value: [item for item in items if not item & cards] for value, items in self.items.items()}
        needed = self.needed + sum(sums.one(value) for value, _ in taken)
        return replace(self, fixed=self.fixed | sum(item for _, item in taken), needed=needed, items=left)

    @cached_property
    def bag(self) -> int:
        return self.needed + sum(sums.one(value) * len(items) for value, items in self.items.items())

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
        if not self.openings or (self.needed != self.played and self._holding(self.needed) is None):
            return 0
        possible = reached = 0
        for group in self.groups:
            possible |= group
        cards = self.fixed | sum(self.joinable)
        for value, items in self.items.items():
            if self.needed and sums.held(possible, value) and not sums.held(reached, value):
                reached |= (self._holding(self.needed + sums.one(value)) or self.needed) - self.needed
            if sums.held(reached if self.needed else possible, value):
                cards |= sum(items)
        return cards

    def starts(self) -> Iterable[int]:
        """The bags that its moves are made from, by adding whole groups."""
        return sums.holding(self.needed - self.played, self.bag, self.groups)

    def _holding(self, needed: int) -> int | None:
        if not sums.fits(needed, self.bag):
            return None
        return next(sums.holding(needed, self.bag, self.groups), None)


@dataclass(frozen=True)
class StealingWay(Way):
    """A way whose moves all steal the same cards, which are among the fixed ones."""

    chains: tuple[int, ...] = ()  # each bag that can complete the stolen cards' groups
    needs_base: bool = False

    @cached_property
    def openings(self) -> list[int]:
        """The least that a move can take: a chain, with a base and with the played card."""
        alone = self.played if self.played == sums.one(self.total) else 0
        starts = [chain + alone for chain in self.chains]
        if self.needs_base:
            starts = self._grown(starts, self.groups)
        lacking = [start for start in starts if not sums.fits(self.played, start)]
        holders = [group for group in self.groups if sums.fits(self.played, group)]
        return [start for start in starts if sums.fits(self.played, start)] + self._grown(lacking, holders)

    @cached_property
    def usable(self) -> int:
        reached, possible = 0, 0
        for opening in self.openings:
            reached |= opening - self.played
        for group in self.groups:
            if sums.values_in(group) & ~sums.values_in(reached | possible) and any(
                sums.fits(opening + group, self.bag) for opening in self.openings
            ):
                possible |= group
        cards = sum(sum(items) for value, items in self.items.items() if sums.held(reached | possible, value))
        return self.fixed | cards if self.openings else 0

    def starts(self) -> Iterable[int]:
        return self.openings

    def _grown(self, starts: list[int], groups: list[int]) -> list[int]:
        unions = dict.fromkeys(start + group for start in starts for group in groups)
        return [union for union in unions if sums.fits(union, self.bag)]


def ways(state: State, card: Card, *, hurried: bool = False) -> Iterator[Way]:
    """Yields each way of a numeral in the mover's hand that holds at least one legal move.

    If `hurried`, a very crowded table may have steals that no way holds.
    """
    for way in _tries(state, card):
        if _is_dutiful(state, way):
            if way.usable:
                yield way
            if state.stealable():
                yield from (stealing for stealing in _stealing(state, way, hurried) if stealing.usable)
        elif state.rules.build_sums:
            yield from (narrower for narrower in _using_own_builds(state, way) if narrower.usable)


def can_capture(state: State, card: Card) -> bool:
    if picture_matches(state, card) or cleared_by(state, card):
        return True
    return any(not way.value for way in ways(state, card, hurried=True))


def can_build(state: State, card: Card) -> bool:
    return any(way.value for way in ways(state, card))


def _is_dutiful(state: State, way: Way) -> bool:
    # Using every whole build of the total is never worse for the owner's duty.
    return state.keeps_duty(way.card, way.fixed | sum(way.joinable), way.value)


def _stealing(state: State, way: Way, hurried: bool) -> Iterator[Way]:
    """Widens a way by each choice of cards that it can steal, with the build of its total and without."""
    piles = steals.opponents_piles(state)
    bag = way.bag - (way.played if way.played == sums.one(way.total) else 0)
    for builds in (way.fixed, *way.joinable):
        if not (builds or way.groups) or not state.keeps_duty(way.card, builds, way.value):
            continue
        in_sums = bool(way.value) or steals.may_steal_sums(state, way.total, takes_build=bool(builds))
        by_stolen: dict[int, list[int]] = {}
        for chain in steals.chains(piles, way.total, bag, in_sums=in_sums, hurried=hurried):
            by_stolen.setdefault(chain.stolen, []).append(chain.bag)
        parts: dict[str, Any] = {part.name: getattr(way, part.name) for part in fields(way)}
        for stolen, bags in by_stolen.items():
            parts.update(fixed=builds | stolen, joinable=[], chains=tuple(bags), needs_base=not builds)
            yield StealingWay(**parts)


def _using_own_builds(state: State, way: Way) -> Iterator[Way]:
    """Narrows a way to the moves that are legal because their sums use up some of the mover's builds."""
    owned: dict[int, int] = {}
    for stack in stacks_of(state):
        if stack.owner == state.turn and stack.cards in way.items.get(stack.value, ()):
            owned[stack.value] = owned.get(stack.value, 0) | stack.cards
    enough: list[int] = []
    # A move leaves at most two values short of a card: one by the card played, and one by the build made.
    for cards in [*owned.values(), *map(sum, combinations(owned.values(), 2))]:
        if not any(cards & less for less in enough) and _is_dutiful(state, narrower := way.requiring(cards)):
            if cards in owned.values():
                enough.append(cards)
            yield narrower


def _tries(state: State, card: Card) -> Iterator[Way]:
    rules, stacks = state.rules, stacks_of(state)
    if not rules.hand_value(card):
        return
    loose: dict[int, list[int]] = {}
    for numeral in Cards(state.loose & rules.numerals):
        loose.setdefault(table_value(numeral), []).append(1 << numeral)

    def way(total: int, value: int, raised: int, played: int, summable: list[Stack]) -> Way:
        items = {part: cards for part, cards in loose.items() if part <= total}
        for stack in summable:
            if counts_in_sums(rules, stack, total):
                items[stack.value] = [*items.get(stack.value, ()), stack.cards]
        joinable = [
            stack.cards for stack in stacks if stack.value == total and (value or state.may_take(stack))
        ]
        fixed = raised
        if rules.open_piles and (value or rules.take_all):
            fixed, joinable = raised | sum(joinable), []
        return Way(
            card, total, value, fixed, played, played, joinable, items, ace_is_group(rules, total), raised
        )

    equals = rules.owed_equals(card, state.loose)
    for total in hand_values(rules, card):
        capture = way(total, 0, 0, 0, stacks)
        yield capture.requiring(equals) if equals else capture
    if not rules.builds:
        return
    pips = table_value(card)
    raisable = [stack for stack in stacks if stack.single and state.may_raise(stack)]
    # Where a build counts in a gather's sums, a raise is only one more gather.
    summable, raised = (raisable, []) if rules.gather_sums else ([], raisable)
    values = state.buildable_values(card)
    for total in (total for total in range(pips, rules.highest + 1) if values >> total & 1):
        yield way(total, total, 0, sums.one(pips), summable)
        for stack in raised:
            if stack.value + pips == total:
                yield way(total, total, stack.cards, 0, [])
