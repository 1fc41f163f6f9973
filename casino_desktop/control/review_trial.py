"""The side game behind a review's "try again from here"."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from casino_desktop.engine import Game, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.seats import Seat, people_among


def trial_game(positions: Sequence[Position], index: int, seats: Sequence[Seat], seat: int) -> Game:
    """A person plays `seat` on from one of a round's positions. A computer there changes places with them."""
    people = people_among(seats)
    now = positions[-1]
    hidden = Cards()
    if people:
        hidden = now.view(people[0]).unseen | (now.hands[people[0]] if len(people) > 1 else Cards())
    seated = list(seats)
    if not people:
        seated[seat] = Seat()
    elif seat not in people:
        seated[seat], seated[people[0]] = seats[people[0]], seats[seat]
    return Game.from_position(_reshuffled(positions[index], hidden), seated)


def _reshuffled(position: Position, hidden: Cards) -> Position:
    """Deals the hidden cards anew, so that trying a round that is still being played tells nothing of it."""
    while True:
        swap = dict(zip(hidden, random.sample(list(hidden), len(hidden)), strict=True))
        hands = tuple(Cards.of(swap.get(card, card) for card in hand) for hand in position.hands)
        stock = tuple(swap.get(card, card) for card in position.stock)
        with suppress(ValueError):  # a build's owner was left without a card for it
            return Position.parse(str(replace(position, hands=hands, stock=stock)))
