"""The face-up cards in the middle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from casino_desktop.engine.bits import pips
from casino_desktop.engine.cards import DECK, NO_CARDS, Card, Cards, text_of
from casino_desktop.engine.open_piles import Laid, listed
from casino_desktop.engine.state import Stack, State
from casino_desktop.engine.ways import stacks_of


def in_order(top: Laid | None) -> tuple[Card, ...]:
    """Lists cards that lie on each other, from the bottom up."""
    return tuple(DECK[card] for card in listed(top))


@dataclass(frozen=True, slots=True)
class Call:
    """A capture that waits for the partner to pass or call shiya. Its cards are in no pile yet."""

    seat: int  # that captured
    cards: tuple[Card, ...]  # as they would go to its pile

    def __str__(self) -> str:
        return f"{self.seat} {text_of(self.cards)}"


@dataclass(frozen=True, slots=True)
class Build:
    cards: Cards
    value: int
    owner: int
    order: tuple[Card, ...] = ()  # from the bottom up, where that matters

    @staticmethod
    def of(stack: Stack) -> Build:
        return Build(
            Cards(stack.cards), stack.value, stack.owner, in_order(stack.order) if stack.order else ()
        )

    @property
    def is_multiple(self) -> bool:
        return pips(self.cards.mask) != self.value

    def __str__(self) -> str:
        return f"[{self.value}@{self.owner} {text_of(self.order or self.cards)}]"


@dataclass(frozen=True, slots=True)
class Table:
    """Loose cards and builds. It iterates over every card, those inside builds too."""

    loose: Cards = NO_CARDS
    builds: tuple[Build, ...] = ()

    def __post_init__(self) -> None:
        in_order = sorted(self.builds, key=lambda build: (build.value, list(build.cards)))
        object.__setattr__(self, "builds", tuple(in_order))

    @staticmethod
    def of(state: State) -> Table:
        builds = (Build.of(stack) for stack in stacks_of(state))
        return Table(Cards(state.loose), tuple(builds))

    @property
    def cards(self) -> Cards:
        return Cards(self.loose.mask | sum(build.cards.mask for build in self.builds))

    def build_with(self, card: Card) -> Build | None:
        return next((build for build in self.builds if card in build.cards), None)

    def unit(self, card: Card) -> Cards:
        """The cards that move together with a table card: its whole build, or the card alone."""
        build = self.build_with(card)
        return build.cards if build else Cards.of([card])

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, [*self.loose, *self.builds]))
