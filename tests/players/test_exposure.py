import random
from math import comb

import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.bits import subset_sums
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.players.search.exposure import (
    Odds,
    has_trailed_points,
    passed_by,
    passes_after,
    short_of,
    sweepers,
    values_reaching,
)


@pytest.mark.parametrize("values", ["plain", "royal", "nordic", "either"])
def test_the_cards_that_reach_a_loose_card_are_those_that_the_engine_lets_take_it(values):
    chance, rules = random.Random(values), Rules.parse(f"values:{values} builds:off")
    for _ in range(6):
        table = Cards.of(chance.sample(DECK[:40], 4))
        for card in Cards.of(DECK) - table:
            moves = Position.parse(f"rules={rules}; hands={card}/; table={table}").legal_moves()
            taken = {loose for move in moves for loose in move.used}
            for loose in table:
                reaching = values_reaching(rules.core, table.mask, subset_sums(table.mask), loose)
                assert (card in Cards(rules.core.all_holders(reaching))) == (loose in taken)


@pytest.mark.parametrize(("pool", "wanted", "draws"), [(40, 3, 4), (20, 8, 3), (12, 2, 1), (30, 0, 4)])
def test_the_odds_are_near_the_exact_count(pool, wanted, draws):
    odds = Odds()
    odds.set((1 << pool) - 1, draws)
    exact = 1 - comb(pool - wanted, draws) / comb(pool, draws)
    assert odds.of((1 << wanted) - 1) == pytest.approx(exact, abs=0.005)


def passes_by(text, move):
    move = Move.parse(move)
    return passes_after(Position.parse(text).state(), 0, move.card, move.used.mask)


def test_an_owner_who_trails_is_not_thought_to_lack_the_card_for_the_build():
    passes = passes_by("rules=owner-trail:on; hands=7H KH/9H; table=[7@0 3C 4C] [9@1 4D 5D]", "KH")
    assert Cards(passed_by(passes, 0)) == Cards.parse("9C 9D 9H 9S")


def test_a_capture_that_leaves_an_ace_lying_gives_away_what_would_have_taken_it():
    passes = passes_by("hands=KH 3H/9H; table=AC 5D KD", "KHxKD")
    assert Cards(passed_by(passes, 0)) == Cards.parse("AC AD AH AS 6C 6D 6H 6S")
    assert not passed_by(passes, 1)


def test_a_capture_of_points_gives_nothing_away():
    assert passes_by("hands=TH 3H/9H; table=AC TD", "THxTD") == 0


@pytest.mark.parametrize(("card", "points"), [("AH", True), ("2S", True), ("2H", False)])
def test_trailing_points_is_remembered_and_passes_over_no_rank(card, points):
    passes = passes_by(f"hands=9H/{card} 3H; turn=1", card)
    assert (has_trailed_points(passes, 1), has_trailed_points(passes, 0)) == (points, False)
    assert not passed_by(passes, 1)


def test_what_sums_are_short_of_is_every_positive_difference():
    chance = random.Random(1)
    for _ in range(50):
        values, sums = (set(chance.sample(range(17), 3)) for _ in range(2))
        differences = {value - each for value in values for each in sums if value > each}
        masks = [sum(1 << number for number in numbers) for numbers in (values, sums, differences)]
        assert short_of(masks[0], masks[1]) == masks[2]


@pytest.mark.parametrize(("rules", "cards"), [("diloti", "8C 8D 8H 8S"), ("sweeps:on", "")])
def test_where_a_sweep_is_dear_several_groups_are_seen_to_sweep(rules, cards):
    assert Cards(sweepers(Rules.parse(rules).core, Cards.parse("3C 5D 8H").mask)) == Cards.parse(cards)
