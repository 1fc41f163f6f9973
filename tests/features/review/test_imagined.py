from itertools import pairwise

import pytest

from benchmarks.rounds import played_round
from casino_desktop.engine import Move, Position
from casino_desktop.features.review import imagined
from casino_desktop.features.review.imagined import imagine, is_one_deal
from casino_desktop.players.analysis import solve


@pytest.fixture
def few_deals(monkeypatch):
    monkeypatch.setattr(imagined, "_DEALS", 3)
    monkeypatch.setattr(imagined, "_WORK_FOR_HANDS", 500)


@pytest.mark.parametrize(
    ("rules", "seats", "index", "moves"),
    [("classic", 2, 10, 6), ("draw", 2, 10, 9), ("laisto", 3, 11, 9), ("danish teams:on", 4, 42, 6)],
)
def test_a_line_is_legal_play_from_a_deal_that_fits_the_view(few_deals, rules, seats, index, moves):
    position, after = played_round(rules, ["beginner"] * seats, 2)[index : index + 2]
    view, move = position.view(position.turn), after.steps[-1].move
    line = imagine(view, move, move)
    assert (line[0].view(view.seat), line[1].steps[-1].move, len(line) - 1) == (view, move, moves)
    assert all(before.play(later.steps[-1].move) == later for before, later in pairwise(line))
    assert line[0] != position
    assert imagine(view, move, move, 1)[0] != line[0]


def test_two_moves_are_shown_in_one_deal_that_is_typical_of_their_difference():
    """Most unseen cards take big casino, so a deal in which it is safe would mislead."""
    position = Position.parse("hands=TD KC/3H 3D; table=4C 6H; stock=TS TH TC 2C 2D 3C 3S QH")
    view, take, trail = position.view(0), Move.parse("TDx4C,6H"), Move.parse("TD")
    taken, lost = imagine(view, take, trail), imagine(view, trail, take)
    assert taken[0] == lost[0]
    assert trail.card in lost[-1].piles[1]


def test_a_last_deal_for_two_is_played_perfectly_and_counts_as_the_real_one():
    position = Position.parse("hands=TD 9C 5C/TS 8H 2D; table=4C 6H 3D")
    for move, margin in list(solve(position).items())[:3]:
        assert imagine(position.view(0), move, move)[-1].margin(0) == margin
    assert is_one_deal(position.view(0))
    assert not is_one_deal(Position.parse("hands=TD/TS/8H; table=4C").view(0))
