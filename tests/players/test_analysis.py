from dataclasses import replace
from itertools import chain, islice

import pytest

from casino_desktop.engine import Game, IllegalMove, Move, Position
from casino_desktop.engine.cards import DECK, Card, Cards
from casino_desktop.players.analysis import contrast, estimate, solve, winning_chance
from casino_desktop.players.search.open_deals import Onlooker
from tests.players.tables import NEWER_TABLES, choice, played, random_table
from tests.support.tiers import tiered


def minimax(position, seat):
    if position.is_over:
        margin = position.points()[seat] - position.points()[1 - seat]
        return -margin if position.rules["goal"] == "fewest" else margin
    pick = max if position.turn == seat else min
    return pick(minimax(position.play(move), seat) for move in position.legal_moves())


@pytest.mark.parametrize("seed", tiered(range(0, 36, 3), [0, 3, 6]))
def test_a_last_deal_is_solved_as_plain_minimax_solves_it(seed):
    position = list(played(random_table(seed)))[-5]
    few = Cards.of(islice(position.table.loose, 4))
    position = replace(position, table=replace(position.table, loose=few))
    exact = {move: minimax(position.play(move), position.turn) for move in position.legal_moves()}
    assert solve(position) == exact
    estimates = estimate(position.view(position.turn), seed=1, include=exact)
    assert {each.move: (each.value, each.error) for each in estimates} == {
        move: (margin, 0) for move, margin in exact.items()
    }
    assert exact[choice("expert", position)] == estimates[0].value == max(exact.values())


@pytest.mark.parametrize("rules", ["khasino", "south-african", "diloti"])
@pytest.mark.parametrize("seed", tiered(range(5), [0]))
def test_a_table_of_positions_changes_no_solution(rules, seed):
    position = list(played(Game.new(rules, 2, seed).position, "beginner"))[-6]
    few = Cards.of(islice(position.table.loose, 3))
    position = replace(position, table=replace(position.table, loose=few))
    assert solve(position) == {
        move: minimax(position.play(move), position.turn) for move in position.legal_moves()
    }


@pytest.mark.parametrize(("rules", "seats"), tiered(NEWER_TABLES, [NEWER_TABLES[0], NEWER_TABLES[2]]))
def test_every_analysis_works_with_other_hands_and_piles(rules, seats):
    positions = list(played(Game.new(rules, seats, seed=4).position, "beginner"))
    for position in positions[5::17] + [each for each in positions if each.call][:1]:
        view = position.view(position.turn)
        estimates = estimate(view, seed=1, effort=0.001)
        best, worst = estimates[0].move, estimates[-1].move
        assert all(position.is_legal(each.move) for each in estimates)
        assert 0 <= winning_chance(view, best, seed=1, effort=0.001) <= 1
        ledger = contrast(view, best, worst, seed=1, effort=0.001).first
        for card in view.hand | view.table.cards | Cards.of(chain(*view.open_piles)):
            account = ledger.cards[card]
            assert account.won + account.lost == pytest.approx(1)
        assert sum(Onlooker(position).played_out(position.state())) == pytest.approx(0, abs=1e-6)


def test_the_ledger_tells_of_a_stolen_card_and_of_the_blank():
    position = Position.parse("rules=khasino; hands=TH 2C/3D 4D; table=TC; piles=AC/5C 6C 7C 8C 9C TD")
    found = contrast(position.view(0), Move.parse("THxTC,TD"), Move.parse("THxTC"), seed=1)
    stealing, leaving, mummy = found.first, found.second, Card.parse("TD")
    assert found.exact
    assert (stealing.cards[mummy].won, leaving.cards[mummy].won) == (1, 0)
    assert (stealing.blank.won, leaving.blank.won) == (1, 0)
    # Without the blank it would be five to none: an ace, the mummy and most cards.
    assert (stealing.blank_lead, leaving.blank_lead) == (11 - 5, 0)


def test_only_a_last_deal_for_two_that_fits_the_work_is_solved():
    assert solve(Game.new(seed=1).position) is None
    assert solve(Position.parse("hands=2C/3C/4C")) is None
    table = Cards.of(DECK) - Cards.parse("9C TD 8D 7C")
    assert solve(Position.parse(f"hands=9C TD/8D 7C; table={table}")) is None


def test_estimates_come_best_first_with_errors_and_repeat():
    for position in islice(played(Game.new(seed=2).position), 0, 36, 9):
        view = position.view(position.turn)
        best, *others = estimates = estimate(view, seed=4, effort=0.02)
        assert estimates == estimate(view, seed=4, effort=0.02)
        assert [each.value for each in estimates] == sorted((each.value for each in estimates), reverse=True)
        assert best.error == 0
        assert all(each.error > 0 and position.is_legal(each.move) for each in others)


@pytest.mark.parametrize(("rules", "sign"), [("classic", 1), ("classic goal:fewest", -1)])
def test_giving_away_big_casino_is_far_outside_the_noise_and_good_in_misere(rules, sign):
    stock = Cards.of(DECK) - Cards.parse("TD 3H 4S 6D TC QC")
    position = Position.parse(f"rules={rules}; hands=TD 3H/4S 6D; table=TC QC; stock={stock}")
    found = {str(each.move): each for each in estimate(position.view(0), seed=1, effort=0.05)}
    taking, trailing = found["TDxTC"], found["TD"]
    assert sign * (taking.value - trailing.value) > 1 + 2 * max(taking.error, trailing.error)


def test_an_included_move_is_valued_though_it_has_a_twin():
    view = Position.parse("hands=9C 9H/3C 3D; table=4C; stock=2C 2D 5S 6S 7S 8S JC QC").view(0)
    twin = Move.parse("9H")
    assert twin not in [each.move for each in estimate(view, seed=1, effort=0.01)]
    assert [each.move for each in estimate(view, seed=1, include=[twin, twin], effort=0.01)].count(twin) == 1


def test_bad_requests_are_refused():
    view = Game.new(seed=1).position.view(0)
    with pytest.raises(IllegalMove):
        estimate(view, seed=1, include=[Move(next(iter(view.unseen)))])
    with pytest.raises(ValueError, match="effort"):
        estimate(view, seed=1, effort=0)
