"""Shuffling, and a round's first deal."""

import random
from collections import Counter
from collections.abc import Sequence

from casino_desktop.engine.bits import POINT_CARDS
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.options import point_cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table


def shuffled(rules: Rules, seats: int, seed: int, round_index: int) -> tuple[Card, ...]:
    """A round's deck. Under `table-pictures:redeal`, it is the first that gives the table no three alike."""
    # Python promises the same numbers in every version only for random(), not for shuffle().
    chance = random.Random(f"{seed}/{round_index}")
    while True:
        deck = tuple(sorted(rules.family.pack, key=lambda _: chance.random()))
        if rules["table-pictures"] == "keep":
            return deck
        pictures = first_deal(rules, seats, 0, deck).table.loose - Cards(rules.core.numerals)
        if max(Counter(card.rank for card in pictures).values(), default=0) < 3:
            return deck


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
    family, hand_size = rules.family, rules.hand_size(seats)
    while len(hands[dealer]) < hand_size or len(table) < family.table_cards:
        for receiver in (*others, table, hands[dealer]):
            parcel = min(
                family.parcel, (family.table_cards if receiver is table else hand_size) - len(receiver)
            )
            receiver += stock[:parcel]
            del stock[:parcel]
    while len(table) < rules.table_size(seats):
        table.append(stock.pop(0))
    replaced = replaced_cards(rules)
    for place in range(len(table)):
        while table[place] in replaced and Cards.of(stock) - replaced:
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
        open_piles=((),) * seats if family.open_piles else (),
        known=(frozenset(),) * seats if family.open_piles and rules.core.teams else (),
    )


def replaced_cards(rules: Rules) -> Cards:
    """The cards that go under the stock if dealt to the table: aces, casinos and chosen point cards."""
    if rules["table-points"] == "keep":
        return NO_CARDS
    return Cards(POINT_CARDS) | Cards.of(point_cards(rules["point-cards"]))


def dealer_of(position: Position) -> int:
    """The seat that plays the last of the cards now held, as a dealer does."""
    seats = len(position.hands)
    turn = position.call.seat + 1 if position.call else position.turn
    in_turn = [(turn + step) % seats for step in range(seats)]
    return max(reversed(in_turn), key=lambda seat: len(position.hands[seat]))
