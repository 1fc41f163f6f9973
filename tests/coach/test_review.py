from dataclasses import replace

import pytest

from benchmarks import referee
from benchmarks.rounds import played_round
from casino_desktop import players
from casino_desktop.coach.review import Verdict, accuracy, judge
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.presets import PRESETS
from casino_desktop.players.analysis import solve
from tests.support.tiers import tiered

TRAIL, TAKE = Move.parse("TD"), Move.parse("TDx4C,6H")
LAST_DEAL = "hands=TD KC/TS QH; table=4C 6H"


def judged(position, move):
    return judge(position.view(position.turn), move)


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


def test_the_experts_moves_are_not_blamed():
    positions = played_round("classic", ["casual"] * 2, 3)[35:46:3]
    expert = players.create("expert", seed=9)
    assert not any(judged(each, expert.choose(each.view(each.turn))).is_mistake for each in positions)


def test_a_verdict_does_not_depend_on_where_the_unseen_cards_are():
    position = played_round("classic", ["casual"] * 2, 1)[36]
    swapped = replace(
        position,
        hands=(position.hands[0], Cards.of(position.stock[:2])),
        stock=(*position.stock[2:], *position.hands[1]),
    )
    move = next(position.legal_moves())
    assert judged(position, move) == judged(swapped, move)


@pytest.mark.parametrize(
    ("rules", "seats"),
    tiered(
        [
            *((preset, 2) for preset in PRESETS),
            ("classic", 3),
            ("laisto", 4),
            ("classic teams:on", 4),
            ("khasino", 3),
            ("khasino teams:on", 4),
        ],
        [("classic", 2), ("laisto", 2), ("draw", 2), ("classic", 3), ("khasino teams:on", 4)],
    ),
)
def test_every_kind_of_game_is_judged_on_the_scale_of_its_result(rules, seats):
    positions = played_round(rules, ["casual"] * seats, 5)
    moves = [step.move for step in positions[-1].steps]
    verdicts = {index: judged(positions[index], moves[index]) for index in (len(moves) - 12, len(moves) - 1)}
    for index, verdict in verdicts.items():
        assert (verdict.seat, verdict.played) == (positions[index].turn, moves[index])
        assert positions[index].is_legal(verdict.best)
    last = verdicts[len(moves) - 1]
    assert last.expected - last.shortfall == pytest.approx(positions[-1].margin(last.seat))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (LAST_DEAL, "TD"),
        ("hands=TD KC/3H 3D; table=4C 6H; stock=TS TH TC 2C 2D 3C 3S QH", "TD"),
    ],
)
def test_the_benchmarks_referee_agrees_on_a_plain_blunder(monkeypatch, text, move):
    monkeypatch.setattr(referee, "_FIRST_DEALS", 4)
    monkeypatch.setattr(referee, "_BATCH", 30)
    monkeypatch.setattr(referee, "_MOST_DEALS", 30)
    position, move = Position.parse(text), Move.parse(move)
    verdict = judged(position, move)
    assert verdict.is_mistake
    assert referee.loss(position, move, [], {}, 1) > 1 > referee.loss(position, verdict.best, [], {}, 1)


def test_only_a_mistake_carries_a_reason():
    position = Position.parse(LAST_DEAL)
    mistake = judged(position, TRAIL)
    assert (mistake.comparison.better, mistake.comparison.worse, mistake.comparison.gap) == (
        mistake.best,
        TRAIL,
        mistake.cost,
    )
    assert judged(position, mistake.best).comparison is None


def test_a_good_move_is_set_against_the_tempting_one_and_a_mistake_against_the_best():
    position = Position.parse(LAST_DEAL)
    good, margins = judged(position, TAKE), solve(position)
    assert good.gain == margins[TAKE] - margins[good.tempting] > 0
    assert (good.compared, judged(position, TRAIL).compared) == ((TAKE, good.tempting), (TAKE, TRAIL))
    assert judged(Position.parse("hands=KC KD/2C 3C; table=9H"), Move.parse("KC")).compared is None


def test_accuracy_gives_full_marks_for_the_best_and_none_for_a_mistake():
    verdicts = [Verdict(0, TRAIL, TAKE, 0, shortfall, 0) for shortfall in (0, 0.25, 0.5, 9)]
    assert [accuracy([verdict]) for verdict in verdicts] == [100, 50, 0, 0]
    assert (accuracy(verdicts), accuracy([])) == (37.5, None)


def test_a_mistake_that_loses_the_game_takes_the_whole_chance():
    position = Position.parse(f"{LAST_DEAL}; score=19/19")
    assert judged(position, TRAIL).chances == (1, 0)
    assert judged(position, TAKE).chances == (1, 1)
