from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.review import planted, self_play
from casino_desktop import players
from casino_desktop.coach.review import Verdict, judge, judge_moves, round_costs
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.rules import PRESETS
from casino_desktop.players.analysis import solve

TRAIL, TAKE = Move.parse("TD"), Move.parse("TDx4C,6H")
LAST_DEAL = "hands=TD KC/TS QH; table=4C 6H"


def judged(position, move):
    return judge(position.view(position.turn), move)


def played_round(rules, seats):
    game, bot = Game.new(rules, seats, seed=5), players.create("casual")
    while not game.rounds:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def test_a_last_deal_mistake_costs_what_the_solver_says():
    position = Position.parse(LAST_DEAL)
    verdict, margins = judged(position, TRAIL), solve(position)
    assert verdict.is_mistake
    assert margins[verdict.best] == max(margins.values()) == verdict.expected
    assert verdict.cost == margins[verdict.best] - margins[TRAIL]


def test_in_misere_taking_the_points_is_the_mistake():
    position = Position.parse("rules=classic goal:fewest; hands=TD KC/TS KH; table=4C 6H KS")
    assert judged(position, TAKE).is_mistake
    assert not judged(position, TRAIL).is_mistake


@pytest.mark.parametrize(
    ("shortfall", "error", "cost", "mistake"),
    [(2, 0.1, 2, True), (2, 0.9, 0, False), (0.3, 0.01, 0.3, False), (1, 0, 1, True), (0, 0, 0, False)],
)
def test_neither_noise_nor_a_trifle_is_a_mistake(shortfall, error, cost, mistake):
    verdict = Verdict(0, TRAIL, TAKE, 0, shortfall, error)
    assert (verdict.cost, verdict.is_mistake) == (cost, mistake)


def test_planted_blunders_are_found():
    assert all(judged(position, move).is_mistake for position, move in islice(planted(1), 3))


def test_the_experts_moves_are_not_blamed():
    positions = self_play("casual", 3).timeline[0][35:46:3]
    expert = players.create("expert", seed=9)
    assert not any(judged(each, expert.choose(each.view(each.turn))).is_mistake for each in positions)


def test_a_verdict_does_not_depend_on_where_the_unseen_cards_are():
    position = self_play("casual", 2).timeline[0][36]
    swapped = replace(
        position,
        hands=(position.hands[0], Cards.of(position.stock[:2])),
        stock=(*position.stock[2:], *position.hands[1]),
    )
    move = next(position.legal_moves())
    assert list(judge_moves([position, position.play(move)], [0])) == list(
        judge_moves([swapped, swapped.play(move)], [0])
    )


@pytest.mark.parametrize(
    ("rules", "seats"),
    [*((preset, 2) for preset in PRESETS), ("classic", 3), ("laisto", 4), ("classic teams:on", 4)],
)
def test_every_kind_of_game_is_judged_on_the_scale_of_its_result(rules, seats):
    game = played_round(rules, seats)
    positions, moves = game.timeline[0], game.record.moves[0]
    verdicts = dict(judge_moves(positions, [36, 47]))
    for index, verdict in verdicts.items():
        assert (verdict.seat, verdict.played) == (positions[index].turn, moves[index])
        assert positions[index].is_legal(verdict.best)
    last = verdicts[47]
    assert last.expected - last.shortfall == pytest.approx(positions[-1].margin(last.seat))


def test_a_rounds_costs_count_only_moves_with_a_choice():
    game = Game.from_position(Position.parse(LAST_DEAL))
    for move in ("TD", "TSx4C,6H,TD", "KC", "QH"):
        game.play(Move.parse(move))
    cost = judged(game.timeline[0][0], TRAIL).cost
    assert round_costs(game.record, 0, [0]) == {0: (cost, 1)}
    assert round_costs(game.record, 0, [0, 1]) == {0: (cost, 1), 1: (0, 1)}
