"""The expert gives up points of the round's margin where that makes it likelier to win the game."""

import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.players.analysis import estimate
from tests.players.tables import choice

NO_RACES = "most-cards:0 most-spades:0"
# Whichever build is left goes to its owner.
CASINO_OR_TWO_ACES = "hands=6H 7H/6D 7D; table=[6@1 2S 4C] [7@1 AC AH 5D]"
ONE_ACE_OR_TWO = "hands=9H 7H/9D KC/7D QC; table=[9@1 AS 8C] [7@2 AC AH 5D]"
TWO_ACES = Move.parse("7HxAC,AH,5D")


@pytest.mark.parametrize(("score", "move"), [("0/0", TWO_ACES), ("20/20", Move.parse("6Hx2S,4C"))])
def test_in_a_count_out_it_takes_the_point_that_is_counted_first(score, move):
    position = Position.parse(f"rules=finish:count-out {NO_RACES}; {CASINO_OR_TWO_ACES}; score={score}")
    assert choice("expert", position) == move


@pytest.mark.parametrize(("score", "move"), [("5/5/5", TWO_ACES), ("15/20/5", Move.parse("9HxAS,8C"))])
def test_among_three_it_stops_the_leader(score, move):
    position = Position.parse(f"rules={NO_RACES}; {ONE_ACE_OR_TWO}; score={score}")
    assert choice("expert", position) == move


@pytest.mark.parametrize("score", ["20/0/0", "0/25/0"])
def test_in_a_game_as_good_as_decided_it_still_takes_the_points(score):
    position = Position.parse(f"rules={NO_RACES}; {ONE_ACE_OR_TWO}; score={score}")
    assert choice("expert", position) == TWO_ACES


def test_the_coach_values_a_move_by_the_round_alone():
    position = Position.parse(f"rules={NO_RACES}; {ONE_ACE_OR_TWO}; score=15/20/5")
    assert estimate(position.view(0), seed=1, effort=0.05)[0].move == TWO_ACES


@pytest.mark.parametrize(("length", "score"), [("round", "3/4/0"), ("eleven", "5/9/0")])
def test_it_stops_the_leader_sooner_in_a_shorter_game(length, score):
    cards = f"hands=9H 7H/9D KC/7D QC; table=[9@1 AS 2S 6C] [7@2 AC AH AD 4D]; score={score}"
    full, short = (Position.parse(f"rules={NO_RACES} length:{each}; {cards}") for each in ("full", length))
    assert choice("expert", full) == Move.parse("7HxAC,AD,AH,4D")
    assert choice("expert", short) == Move.parse("9HxAS,2S,6C")


@pytest.mark.parametrize(("score", "move"), [("5/5", "9HxAC,AD,AH,6C"), ("19/5", "THxTD")])
def test_in_the_dominican_ending_it_goes_for_the_one_item_that_wins(score, move):
    cards = "hands=9H TH/9D TC; table=TD [9@1 AC AD AH 6C]"
    assert choice("expert", Position.parse(f"rules=dominican; {cards}; score={score}")) == Move.parse(move)
