"""Shuffling, and a round's first deal."""

import random
from collections.abc import Sequence

from casino_desktop.engine.bits import POINT_CARDS
from casino_desktop.engine.cards import DECK, NO_CARDS, Card, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table


def shuffled(seed: int, round_index: int) -> tuple[Card, ...]:
    # Python promises the same numbers in every version only for random(), not for shuffle().
    chance = random.Random(f"{seed}/{round_index}")
    return tuple(sorted(DECK, key=lambda _: chance.random()))


def first_deal(
    rules: Rules,
    seats: int,
    dealer: int,
    deck: Sequence[Card],
    score: tuple[int, ...] | None = None,
    carry: tuple[int, int] = (0, 0),
) -> Position:
    sides = rules.sides(seats)
    stock = list(deck)
    hands: list[list[Card]] = [[] for _ in range(seats)]
    table: list[Card] = []
    others = [hands[(dealer + step) % seats] for step in range(1, seats)]
    for receiver in [*others, table, hands[dealer]] * 2:
        receiver += stock[:2]
        del stock[:2]
    if rules["table-points"] == "replace":
        for place in range(len(table)):
            while table[place] in Cards(POINT_CARDS):
                stock.append(table[place])
                table[place] = stock.pop(0)
    return Position(
        rules=rules,
        table=Table(Cards.of(table)),
        turn=(dealer + 1) % seats,
        piles=(NO_CARDS,) * sides,
        last=None,
        sweeps=(0,) * sides,
        score=score or (0,) * sides,
        carry=carry,
        hands=tuple(map(Cards.of, hands)),
        stock=tuple(stock),
    )


def dealer_of(position: Position) -> int:
    """The seat that plays the last of the cards now held, as a dealer does."""
    seats = len(position.hands)
    in_turn = [(position.turn + step) % seats for step in range(seats)]
    return max(reversed(in_turn), key=lambda seat: len(position.hands[seat]))
