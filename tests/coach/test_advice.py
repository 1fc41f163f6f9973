import random

from casino_desktop.coach.advice import clear_cost, glance
from casino_desktop.coach.reasons import reason_for
from casino_desktop.engine import Move, Position
from casino_desktop.players.analysis import Estimate
from tests.coach.positions import played_positions, reshuffled, short_positions

BEST, OTHER = Move.parse("KH"), Move.parse("5H")


def cost_of(loss, error, rules="classic"):
    view = Position.parse(f"rules={rules}; hands=5H KH/9C 9D; table=4C").view(0)
    return clear_cost(view, [Estimate(BEST, 1, 0), Estimate(OTHER, 1 - loss, error)], OTHER)


def test_a_cost_is_clear_only_when_it_is_large_and_far_beyond_the_noise():
    assert cost_of(2, error=0.1) == 2
    assert cost_of(2, error=0.5) == 0
    assert cost_of(0.5, error=0) == 0


def test_leaving_a_sweep_counts_from_a_smaller_cost_but_never_within_the_noise():
    assert cost_of(0.5, error=0, rules="classic sweeps:on") == 0.5
    assert cost_of(0.5, error=0.2, rules="classic sweeps:on") == 0


def test_a_move_that_was_not_estimated_has_no_cost():
    view = Position.parse("hands=5H KH/9C").view(0)
    assert clear_cost(view, [Estimate(BEST, 1, 0)], OTHER) is None


def test_advice_is_the_same_wherever_the_unseen_cards_lie():
    def advice(position):
        view = position.view(position.turn)
        estimates = glance(view)
        return estimates, reason_for(view, estimates[0].move)

    chance, compared = random.Random(1), 0
    for position in short_positions()[:14] + played_positions()[35::150]:
        if (other := reshuffled(position, chance)) and other != position:
            assert advice(other) == advice(position)
            compared += 1
    assert compared >= 8
