"""Highlights and drops, which never list moves, agree with the list."""

import random

import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.grouping import groups_of, is_clearing, layers_of
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.reach import Reach, worth
from casino_desktop.engine.rules import Rules
from tests.engine.generate import cases, engine_move
from tests.engine.reference import PACK
from tests.support.tiers import sizes


def held_cards(count):
    """Each card in the mover's hand in many positions, with its reach and the moves that use the table."""
    for plain, position, moves in cases(count):
        for card in position.hands[position.turn]:
            own = [engine_move(move) for move in moves if move[0] == str(card) and move[1]]
            yield plain, position, Reach(position.view(position.turn), card), own


def units(table):
    return [Cards.of([card]) for card in table.loose] + [build.cards for build in table.builds]


def used_by(moves):
    return Cards.of(card for move in moves for card in move.used)


def merit(plain, move):
    names = [str(card) for card in move.used]
    return plain.card_points(names), len(names), sum(name[1] == "S" for name in names)


def way(position, move):
    """A build's value, and the builds that it raises."""
    return move.value, [b for b in position.table.builds if b.cards <= move.used and b.value != move.value]


@sizes("count", 150, 500)
def test_a_card_lights_exactly_what_its_moves_use(count):
    for _, position, reach, moves in held_cards(count):
        by_value = {
            value: used_by(m for m in moves if m.value == value) for value in {m.value for m in moves}
        }
        assert reach.captures == by_value.pop(0, NO_CARDS), (position, reach.card)
        assert reach.builds == by_value, (position, reach.card)


@sizes("count", 150, 500)
def test_the_best_capture_has_most_points_then_cards_then_spades(count):
    chance = random.Random(1)
    for plain, position, reach, moves in held_cards(count):
        single = list(units(position.table))
        for including in [NO_CARDS, *single, *(unit | chance.choice(single) for unit in single)]:
            fitting = [m for m in moves if m.is_capture and including <= m.used]
            best = reach.best_capture(including)
            context = (position, reach.card, including)
            assert best in (fitting or [None]), context
            if best:
                assert merit(plain, best) == max(merit(plain, move) for move in fitting), context


@sizes("count", 150, 500)
def test_a_drop_offers_every_value_that_can_be_built_on_its_target(count):
    for plain, position, reach, moves in held_cards(count):
        for target in units(position.table):
            fitting = [move for move in moves if move.is_build and target <= move.used]
            meanings = reach.builds_on(target)
            context = (position, reach.card, target)
            assert {found.fullest.value for found in meanings} == {move.value for move in fitting}, context
            for found in meanings:
                assert found.fullest in fitting, context
                assert found.barest in fitting, context
                same_way = [move for move in fitting if way(position, move) == way(position, found.fullest)]
                assert merit(plain, found.fullest) == max(merit(plain, move) for move in same_way), context


@sizes("count", 150, 500)
def test_the_groups_of_a_move_use_each_card_once_and_each_make_its_value(count):
    for plain, position, reach, moves in held_cards(count):
        values = {build.cards: [build.value] for build in position.table.builds}
        values |= {
            Cards.of([card]): plain.table_values(str(card)) for card in [reach.card, *position.table.loose]
        }
        for move in moves[:6]:
            groups = groups_of(position.rules.core, position.table, move)
            parts = [part for group in groups for part in group]
            assert sorted(card for part in parts for card in part) == list(
                move.cards if move.value else move.used
            )
            if move.is_build:
                assert Cards.of([move.card]) in groups[0]
            if is_clearing(position.rules.core, position.table, move):
                assert move.used == position.table.cards
                assert plain.clears(str(move.card))
                assert {len(group) for group in groups} == {1}
            elif totals := [move.value] if move.value else plain.hand_values(str(move.card)):
                sums = [values[g[0]] if len(g) == 1 else [sum(values[part][0] for part in g)] for g in groups]
                assert any(all(total in found for found in sums) for total in totals), (position, move)


def test_a_build_shows_its_layers():
    position = Position.parse("hands=8C/KC; table=[8@0 2C 3D 5H 6S 8D]")
    layers = layers_of(position.rules.core, position.table.cards, 8)
    assert sorted(" ".join(map(str, layer)) for layer in layers) == ["2C 6S", "3D 5H", "8D"]


def test_the_best_capture_passes_over_the_obvious_pair_for_more_cards():
    position = Position.parse("hands=7C/KC; table=AC 2C 2D 3H 4H 5S")
    best = Reach(position.view(0), Card.parse("7C")).best_capture()
    assert best == Move.parse("7CxAC,2C,2D,4H,5S")


def test_the_best_capture_on_a_table_of_twelve_is_the_best_of_all_its_captures():
    chance = random.Random(2)
    for _ in range(25):
        card = chance.choice(["AS", "2S", "TD", "KH"])
        table = chance.sample([other for other in PACK[:36] if other != card], 12)
        position = Position.parse(f"rules=norwegian; hands={card}/; table={' '.join(table)}")
        best = Reach(position.view(0), Card.parse(card)).best_capture()
        worths = {move: worth(position.rules.core, move.used.mask) for move in position.legal_moves()}
        assert worths[best] == max(worths.values()), position


@pytest.mark.parametrize("preset", PRESETS)
def test_a_table_of_the_whole_pack_is_handled_without_listing_its_moves(preset):
    pack = [str(card) for card in Rules.parse(preset).family.pack]
    hand = ["AS", "3H", "TD", pack[-2]]
    table = " ".join(card for card in pack if card not in hand)
    position = Position.parse(f"rules={preset}; hands={' '.join(hand)}/; table={table}")
    for card in position.hands[0]:
        reach = Reach(position.view(0), card)
        best = reach.best_capture()
        assert position.is_legal(best)
        assert best.used <= reach.captures
        for meaning in reach.builds_on(Cards.parse("2C")):
            assert position.is_legal(meaning.fullest)
            assert position.is_legal(meaning.barest)
    assert position.is_legal(next(iter(position.legal_moves())))
