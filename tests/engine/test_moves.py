"""Capturing, building, trailing and the owner's duty in Classic."""

import pytest

from casino_desktop.engine import IllegalMove, Move, Position
from tests.engine.examples import after, moves_in, refused


def test_a_numeral_takes_any_of_its_groups():
    assert moves_in("hands=7D/KC; table=3C 4H 7S") == {"7D", "7Dx3C,4H", "7Dx7S", "7Dx3C,4H,7S"}


def test_a_card_counts_in_one_group_only():
    assert refused("hands=6D/KC; table=2C 4H 4S", "6Dx2C,4H,4S") == "NO_SUM"


def test_a_picture_takes_one_of_its_rank_and_has_no_value():
    assert moves_in("hands=KD/2C; table=3C TS KC KH") == {"KD", "KDxKC", "KDxKH"}
    assert refused("hands=AD QS/2C; table=JC", "AD+JC=12") == "PICTURE_VALUE"


def test_a_capture_goes_to_the_pile_with_its_card():
    assert after("hands=7D 8D/KC; table=3C 4H QS", "7Dx3C,4H") == Position.parse(
        "hands=8D/KC; table=QS; turn=1; piles=3C 4H 7D/; last=0"
    )


def test_a_build_needs_a_card_to_take_it():
    assert "2D+5C=7" in moves_in("hands=2D 7H/KC; table=5C")
    assert refused("hands=2D 8H/KC; table=5C", "2D+5C=7") == "NO_CARD_FOR_BUILD"


def test_a_four_on_a_four_can_take_build_fours_or_build_eight():
    assert {"4Cx4S", "4C+4S=4", "4C+4S=8"} <= moves_in("hands=4C 4D 8H/KC; table=4S")


def test_an_opponent_raises_a_single_build_and_then_owns_it():
    position = after("hands=2H TS/8C; table=[8@1 3D 5C]", "2H+3D,5C=10")
    assert str(position.table) == "[10@0 2H 3D 5C]"


def test_groups_and_builds_of_the_new_total_may_join_a_raise():
    position = after("hands=2H 9S/7C 9C; table=AS 8S [7@1 3D 4C] [9@1 3H 6H]", "2H+AS,3D,3H,4C,6H,8S=9")
    assert str(position.table) == "[9@0 AS 2H 3D 3H 4C 6H 8S]"


def test_only_the_played_card_raises_a_build():
    assert refused("hands=2H 9S/6C; table=AS [6@1 2D 4C]", "2H+AS,2D,4C=9") == "RAISE_SUM"


def test_a_multiple_build_cannot_be_raised():
    with pytest.raises(IllegalMove, match="multiple"):
        after("hands=AH 5S 9S/4H; table=[4@1 4C 4D]", "AH+4C,4D=5")


def test_a_build_is_taken_whole_and_never_in_a_sum():
    table = "table=3S [6@1 2D 4C]"
    assert refused(f"hands=4H/6C; {table}", "4Hx4C") == "SPLITS_BUILD"
    assert refused(f"hands=9H/6C; {table}", "9Hx2D,3S,4C") == "BUILD_VALUE"


def test_an_owner_may_not_trail_but_may_capture_or_build_elsewhere():
    assert moves_in("hands=3H 6S 8S/KC; table=3C 5C [6@0 2D 4C]") == {
        "3Hx3C",
        "3H+3C=6",
        "3H+2D,3C,4C=6",
        "3H+5C=8",
        "6Sx2D,4C",
        "8Sx3C,5C",
    }


def test_an_owner_keeps_a_card_for_the_build():
    assert refused("hands=6S KS/KC; table=6H [6@0 2D 4C]", "6Sx6H") == "ABANDONS_BUILD"


def test_a_stolen_build_frees_its_owner_to_trail():
    position = after("hands=6S KS/6C QC; table=[6@0 2D 4C]; turn=1", "6Cx2D,4C")
    assert position.is_legal(Move.parse("KS"))


def test_a_royal_ace_that_takes_a_build_of_ones_is_refused_as_a_one():
    position = Position.parse("rules=royal; hands=AC/AD; table=KC [1@1 AH AS]")
    assert str(position.refusal(Move.parse("ACxAH,AS,KC"))) == "KC cannot be split into groups of 1"


def test_nothing_is_played_in_a_finished_round():
    assert moves_in("hands=/") == set()
    assert refused("hands=/", "2C") == "ROUND_OVER"
