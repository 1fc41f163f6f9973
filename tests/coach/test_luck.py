import random
import re
from dataclasses import replace
from itertools import combinations

import pytest

from benchmarks.rounds import played_round
from casino_desktop.coach import luck
from casino_desktop.coach.luck import measure_luck
from casino_desktop.coach.luck_figures import Luck
from casino_desktop.coach.words.luck import lifetime_sentence, luck_sentence
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.players.analysis import solve

LEAST = 1e-9  # of effort


def test_the_luck_of_a_last_deal_is_its_solved_worth_less_that_of_all_deals(monkeypatch):
    monkeypatch.setattr(luck, "_DEALS", 200)
    stock, worths, deal_luck = Cards.parse("TD TS 5C QH"), [], []
    for hand in map(Cards.of, combinations(stock, 2)):
        before = replace(
            Position.parse("hands=/KD; table=4C 6H; turn=1; last=1"), stock=(*hand, *(stock - hand))
        )
        after = before.play(Move.parse("KD"))
        worths.append(max(solve(after).values()))
        deal_luck.append(measure_luck([before, after]))
    usual = sum(worths) / len(worths)
    variance = sum((worth - usual) ** 2 for worth in worths) / len(worths)
    assert variance > 4
    error = (variance / 200) ** 0.5
    for worth, deal in zip(worths, deal_luck, strict=True):
        assert [side.points for side in deal] == pytest.approx(
            [worth - usual, usual - worth], abs=3.5 * error
        )
        assert deal[0].variance == pytest.approx(variance, rel=0.4)


@pytest.mark.parametrize(
    ("rules", "seats", "indexes"),
    [
        ("classic", 2, range(0, 48, 8)),
        ("laisto", 3, range(0, 48, 12)),
        ("danish teams:on", 4, range(0, 48, 16)),
        ("draw", 2, range(41)),
    ],
)
def test_every_deal_and_draw_has_its_luck_and_one_sides_gain_is_the_others_loss(rules, seats, indexes):
    positions = played_round(rules, ["beginner"] * seats, 1)[: 3 if rules == "draw" else 17]
    by_side = measure_luck(positions, LEAST)
    assert [at for at, *_ in luck._chances(positions)] == [at for at in indexes if at < len(positions)]
    assert sum(side.points for side in by_side) == pytest.approx(0, abs=0.15)
    assert abs(by_side[0].points) > 0.1


def test_a_deals_luck_does_not_depend_on_how_it_was_then_played():
    one, other = (played_round("classic", [level] * 2, 4)[:8] for level in ("beginner", "casual"))
    assert one[-1] != other[-1]
    assert measure_luck(one, LEAST) == measure_luck(other, LEAST)


def test_a_set_position_has_no_luck():
    assert measure_luck([Position.parse("hands=TD KC/TS QH; table=4C 6H")]) == (Luck(), Luck())


def test_point_cards_that_were_put_under_the_stock_are_in_no_other_deal_either():
    seed = next(seed for seed in range(99) if Cards.parse("TD") <= Game.new(seed=seed).position.table.cards)
    game = Game.new("table-points:replace", seed=seed)
    while game.move_count < 8:
        game.play(next(game.position.legal_moves()))
    *_, (_, _, other) = luck._chances(game.timeline[0])
    states = [other(random.Random(number)) for number in range(60)]
    dealt = Cards.of(card for state in states for card in Cards(state.hand0 | state.hand1))
    assert len(dealt) > 30 and not Cards.parse("TD") & dealt


@pytest.mark.parametrize(("points", "lean"), [(2.9, 0), (-2.9, 0), (3.1, 1), (-400, -1)])
def test_luck_is_one_sentence_without_a_figure(qapp, points, lean):
    assert Luck(points, 16).lean == lean
    for sentence in (luck_sentence(lean), luck_sentence(lean, "Ola"), lifetime_sentence(lean)):
        assert re.fullmatch(r"[^.\d]+\.", sentence)
    assert ("against" in luck_sentence(lean), "even" in luck_sentence(lean)) == (lean < 0, lean == 0)
