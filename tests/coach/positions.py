"""Seeded positions under random rules, for the tests of reasons and chances."""

import random
from dataclasses import replace
from functools import cache
from itertools import chain, islice

from casino_desktop.coach.reasons import compare
from casino_desktop.engine import Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.players import is_compiled
from tests.engine.generate import khasino_round, random_game, random_move, random_round, world_round

_BRIEFLY = 0.01 if is_compiled() else 0.03
# The five could take 2+3 with the build, but does better to leave them for the next deal.
LEAVE_TWO_CARDS = (
    "hands=5S/8H; table=2H 3D 4H 7S JH [5@0 2D 3H]; stock=AS 4C TC 8S AC 7C 5D JS; last=1; piles="
    "AH 2C 2S 3C 3S 4D 4S 6C 6D 6H 6S 7D 7H 9C 9D 9H TD TH QC QD QH QS/AD 5C 5H 8C 8D 9S TS JC JD KC KD KH KS"
)
# The queen wins a tied race for most cards, by a line that no player has a word for.
NO_IDEA = (
    "hands=2D 4S 6S QD/8S 9H JC; table=8H 9S JH QC; last=1; piles="
    "AS 2C 3C 3S 4C 4D 5C 5D 5H 5S 6C 6D 7D 9C 9D TC TD JD JS QH QS KC KS/"
    "AC AD AH 2H 2S 3D 3H 4H 6H 7C 7H 7S 8C 8D TH TS KD KH"
)


def dealt(hand, table, others, stock="", rules="classic", size=16):
    """The last seat's turn. The stock is filled up to its size, and all other cards are in the piles."""
    start = f"rules={rules}; hands={others}/{hand}; turn={others.count('/') + 1}; table={table}"
    position = Position.parse(f"{start}; stock={stock}")
    placed = {*position.stock, *position.table, *chain(*position.hands)}
    rest = [card for card in DECK if card not in placed]
    random.Random(3).shuffle(rest)
    cut, sides = size - len(position.stock), len(position.piles)
    piles = tuple(Cards.of(rest[cut + side :: sides]) for side in range(sides))
    return replace(position, stock=(*position.stock, *rest[:cut]), piles=piles)


@cache
def short_positions(count=600):
    chance = random.Random(11)
    return [_as_played(Position.parse(str(random_round(chance, most_loose=4)))) for _ in range(count)]


def _as_played(position):
    """No game carries points over for a majority that scores none."""
    worths = (int(position.rules[race]) for race in ("most-cards", "most-spades"))
    return replace(
        position, carry=tuple(worth and n for worth, n in zip(worths, position.carry, strict=True))
    )


@cache
def played_positions(rounds=12):
    """Every position of some whole rounds."""
    chance, found = random.Random(12), []
    for _ in range(rounds):
        position = random_game(chance).position
        while not position.is_over:
            found.append(position)
            position = position.play(random_move(chance, position))
    return found


@cache
def _move_pairs():
    chance, found = random.Random(13), []
    for position in short_positions()[:130] + played_positions()[::7]:
        view = position.view(position.turn)
        if len(moves := list(islice(view.legal_moves(), 30))) > 1:
            found.append((view, *chance.sample(moves, 2)))
    return found


@cache
def _world_pairs():
    """The same for short positions of Khasino, and of games with other hands, point cards and endings."""
    chance, found = random.Random(14), []
    for make_round in [khasino_round, khasino_round, khasino_round, world_round] * 100:
        position = Position.parse(str(make_round(chance)))
        view = position.view(position.turn)
        if len(moves := list(islice(view.legal_moves(), 30))) > 1:
            found.append((view, *chance.sample(moves, 2)))
    return found


def compared_world_pairs(step):
    return [_compared(*pair) for pair in _world_pairs()[::step]]


@cache
def _compared(view, first, second):
    comparison = compare(view, first, second, effort=_BRIEFLY)
    return view, comparison if comparison.gap >= 0 else compare(view, second, first, effort=_BRIEFLY)


def compared_pairs(step):
    """Every so many of some views, each with a brief comparison of two of its moves, the better first."""
    return [_compared(*pair) for pair in _move_pairs()[::step]]


def reshuffled(position, chance):
    """The same view for the seat to move, with the unseen cards elsewhere. None if that breaks a duty."""
    unseen = list(position.view(position.turn).unseen)
    chance.shuffle(unseen)
    hands = tuple(
        hand if seat == position.turn else Cards.of(unseen.pop() for _ in hand)
        for seat, hand in enumerate(position.hands)
    )
    other = replace(position, hands=hands, stock=tuple(unseen))
    return other if is_possible(other) else None


def is_possible(position):
    state = position.state()
    shown = ((seat, value) for seat, values in enumerate(position.known) for value in values)
    if not all(state.hand(seat) & state.rules.holders(value) for seat, value in shown):
        return False
    return all(state.rules.covers(state.hand(s), state.owned_values(s, 0)) for s in range(state.seats))


def moves_with(position, *cards):
    """The legal moves on a position's table for a player who holds these cards and owns no build."""
    table = replace(position.table, builds=tuple(replace(b, owner=1) for b in position.table.builds))
    hands = (Cards.of(cards), *(Cards() for _ in position.hands[1:]))
    return list(replace(position, table=table, turn=0, hands=hands).legal_moves())


def can_take(position, card, target):
    return any(move.is_capture and target <= move.used for move in moves_with(position, card))
