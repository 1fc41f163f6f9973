"""The text of moves and positions, and sending the engine's values to another process."""

import pickle

import pytest

from casino_desktop.engine import IllegalMove, Move, Position
from casino_desktop.engine.files import BadFile, Fault
from casino_desktop.engine.options import Clash, RulesClash
from tests.engine.examples import after
from tests.engine.generate import cases
from tests.support.tiers import sizes


@sizes("count", 150, 200)
def test_positions_and_moves_print_and_parse_back(count):
    for _, position, _ in cases(count):
        assert Position.parse(str(position)) == position
        assert all(Move.parse(str(move)) == move for move in position.legal_moves())


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (" 10d ", "TD"),
        ("8♥ X 6s, 2♣", "8Hx2C,6S"),
        ("8♥\ufe0f×6S 2C", "8Hx2C,6S"),
        ("ad + 10h,9c = 10", "AD+9C,TH=10"),
    ],
)
def test_a_move_may_be_typed_loosely(typed, text):
    assert str(Move.parse(typed)) == text


def test_a_position_may_be_typed_loosely():
    typed = " Table = [ 7 @ 1 4d,3c ], [6@0 2h 4h] ;\nHANDS = 10♦ 6s / 7h ; "
    assert str(Position.parse(typed)) == "hands=6S TD/7H; table=[6@0 2H 4H] [7@1 3C 4D]; turn=0"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not one card"),
        ("1H", "'1H' is not a card"),
        ("8H 2C", "not one card"),
        ("8Hx", "no table card"),
        ("8Hx8H", "8H is named twice"),
        ("8Hx4C,4C", "4C is named twice"),
        ("2H+4C", "ends with its value"),
        ("2H+4C=0", "no build has the value 0"),
        ("2H+4C=six", "whole number"),
    ],
)
def test_a_malformed_move_is_refused_with_the_cause_and_is_not_an_illegal_one(text, cause):
    with pytest.raises(ValueError, match=cause) as error:
        Move.parse(text)
    assert not isinstance(error.value, IllegalMove)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("table=2C", "needs its hands"),
        ("hands=2C", "2, 3 or 4 players"),
        ("hands=2C/3C; stock=2C", "2C is named twice"),
        ("hands=/3C", "seat 0 is to move but holds no card"),
        ("hands=/; stock=3C", "holds no card"),
        ("hands=2C/3C; turn=2", "seats run from 0 to 1"),
        ("hands=2C/3C; trump=S", "not a field"),
        ("hands=2C/3C; turn=0; turn=1", "given twice"),
        ("hands=2C/3C; score=1/2/3", "score needs 2 parts"),
        ("hands=2C/3C; sweeps=1/0", "sweeps:off"),
        ("hands=7C/3C; table=[7@0 2C 4C]", "does not add up to 7"),
        ("hands=7C/3C; table=[7@1 2C 5C]", "holds no card to take it"),
        ("hands=7C/3C; table=[7@0 7D]", "at least two cards"),
        ("hands=7C/3C; table=[7 2C 5C]", "is written as"),
        ("hands=7C/3C; table=[[7@0 2C 5C]]", "not a card"),
        ("hands=JC/3C; table=[11@0 5C 6C]", "from 1 to 10"),
        ("rules=finnish; hands=7C/3C; table=[7@0 2C 5C]", "builds:off"),
        ("rules=royal; hands=AC/3C; table=[1@0 AD AH] [14@0 6C 8C]", "a different card for each value"),
        pytest.param("hands=2C/3C" + " " * 4000, "at most 4000 characters", id="too long"),
    ],
)
def test_a_bad_position_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text)


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def test_positions_views_and_moves_survive_pickling():
    position = after("rules=norwegian; hands=2C 9H/3C KD; table=7S; stock=QS AD", "2C+7S=9")
    for value in (position, position.view(1), Move.parse("2C+7S=9")):
        assert (pickled(value), repr(pickled(value))) == (value, repr(value))
    assert pickled(position).view(1) == position.view(1)
    assert list(pickled(position.view(1)).legal_moves()) == list(position.legal_moves())


@pytest.mark.parametrize(
    "error",
    [
        IllegalMove(Position.parse("hands=2C/3C; table=5D").refusal(Move.parse("2Cx5D"))),
        BadFile(Fault.DAMAGED, "line 3"),
        RulesClash(Clash.TEAM_SIZE),
    ],
)
def test_errors_survive_pickling_with_their_data(error):
    twin = pickled(error)
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
