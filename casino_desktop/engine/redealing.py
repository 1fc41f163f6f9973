"""Moves hidden cards about in a position."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.position import Position


def swapped(position: Position, swap: Mapping[Card, Card]) -> Position:
    """Exchanges cards in the hands and the stock. It may leave a build's owner without a card for it."""
    hands = tuple(Cards.of(swap.get(card, card) for card in hand) for hand in position.hands)
    return replace(position, hands=hands, stock=tuple(swap.get(card, card) for card in position.stock))


def redealt(position: Position, hidden: Cards, chance: random.Random) -> Position:
    """Deals the hidden cards anew, first giving each seat a card for each value that it must hold."""
    known = {(seat, value) for seat, values in enumerate(position.known) for value in values}
    needs = sorted({(build.owner, build.value) for build in position.table.builds} | known)
    shuffled = chance.sample(list(hidden), len(hidden))
    owed = _owed(position, hidden, shuffled, needs, {})
    if owed is None:
        raise ValueError("no deal gives every build's owner a card for it")
    swap: dict[Card, Card] = {}
    for seat, hand in enumerate(position.hands):
        due = [card for card, holder in owed.items() if holder == seat and card in hidden]
        swap |= zip(hand & hidden, due, strict=False)
    rest = [card for card in shuffled if card not in owed]
    return swapped(position, swap | dict(zip(hidden - Cards.of(swap), rest, strict=True)))


def _owed(
    position: Position,
    hidden: Cards,
    shuffled: Sequence[Card],
    needs: Sequence[tuple[int, int]],
    chosen: dict[Card, int],
) -> dict[Card, int] | None:
    """Picks a different card for each seat and value in `needs`, mapped to the seat that is to hold it."""
    if not needs:
        return chosen
    (seat, value), hand = needs[0], position.hands[needs[0][0]]
    room = len(hand & hidden) - sum(card in hidden and holder == seat for card, holder in chosen.items())
    holders = Cards(position.rules.core.holders(value)) - Cards.of(chosen)
    for card in [*(hand - hidden), *(shuffled if room else ())]:
        if card in holders and (found := _owed(position, hidden, shuffled, needs[1:], chosen | {card: seat})):
            return found
    return None
