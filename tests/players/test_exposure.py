import random
from math import comb

import pytest

from casino_desktop.engine import Position
from casino_desktop.engine.bits import subset_sums
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.players.search.exposure import Odds, passed_by, passes_after, values_reaching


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


def test_an_owner_who_trails_is_not_thought_to_lack_the_card_for_the_build():
    state = Position.parse("rules=owner-trail:on; hands=7H KH/9H; table=[7@0 3C 4C] [9@1 4D 5D]").state()
    assert Cards(passed_by(passes_after(state, 0, 0), 0)) == Cards.parse("9C 9D 9H 9S")
