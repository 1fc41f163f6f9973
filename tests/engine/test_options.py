"""What each option changes in play. Those that change the score are in test_scoring.py."""

import pytest

from casino_desktop.engine import Position
from tests.engine.examples import after, moves_in, refused


def test_royal_pictures_are_numerals():
    assert moves_in("rules=royal; hands=QD/2C; table=5C 7H QS") == {"QD", "QDx5C,7H", "QDxQS", "QDx5C,7H,QS"}


def test_a_royal_ace_is_one_or_fourteen_but_not_both_at_once():
    assert moves_in("rules=royal; hands=AD/2C; table=AC 6H 8S") == {"AD", "ADxAC", "ADx6H,8S", "ADxAC,6H,8S"}
    assert refused("rules=royal; hands=AD/AC AS; table=[14@1 6H 8S] 2C", "ADx2C,6H,8S") == "NO_SUM"


def test_royal_builds_go_up_to_fourteen():
    assert "5D+9C=14" in moves_in("rules=royal; hands=AD 5D/2C; table=9C")
    assert refused("rules=royal; hands=AD 6D/2C; table=9C", "6D+9C=15") == "TOO_HIGH"


@pytest.mark.parametrize(
    ("card", "twin", "takes"), [("AH", "AC", "5C,9C"), ("2S", "2C", "6C,9C"), ("TD", "TC", "7C,9C")]
)
def test_nordic_aces_and_casinos_capture_only_as_their_hand_value(card, twin, takes):
    assert moves_in(f"rules=norwegian; hands={card}/3H; table={takes}") == {card, f"{card}x{takes}"}
    assert moves_in(f"rules=norwegian; hands={card}/3H; table={twin}") == {card}


def test_nordic_aces_and_casinos_count_their_pips_on_the_table_and_in_a_build():
    assert "KHxAC,2S,TD" in moves_in("rules=norwegian; hands=KH/3H; table=AC 2S TD")
    assert "TD+5C=15" in moves_in("rules=norwegian; hands=2S TD/3H; table=5C")


def test_with_draw_each_play_is_followed_by_a_card_from_the_stock():
    position = after("rules=draw; hands=2C/3C; stock=KS", "2C", "3C")
    assert position == Position.parse("rules=draw; hands=KS/; table=2C 3C")


def test_with_draw_the_duty_is_judged_before_the_draw():
    assert refused("rules=draw; hands=2C KC/3C; table=5D; stock=7S", "2C+5D=7") == "NO_CARD_FOR_BUILD"


def test_partners_share_a_pile_but_not_the_duty():
    text = "rules=classic teams:on; hands=6S/KC/4H QH/KD; table=4D [6@0 AC 5C]; turn=2"
    assert list(map(str, after(text, "4Hx4D").piles)) == ["4D 4H", ""]
    assert "QH" in moves_in(text)


def test_a_card_added_to_a_partners_build_needs_no_card_and_leaves_it_theirs():
    text = "hands=6S/KC/4H/KD; table=2D [6@0 AC 5C]; turn=2; rules=classic teams:on"
    assert refused(text, "4H+AC,2D,5C=6") == "NO_CARD_FOR_BUILD"
    assert str(after(text + " partner-builds:on", "4H+AC,2D,5C=6").table) == "[6@0 AC 2D 4H 5C]"


@pytest.mark.parametrize(
    ("trail", "table", "trails"),
    [
        ("free", "6D", {"2C", "6C"}),
        ("must-capture", "6D", {"2C"}),
        ("must-capture", "4D", {"2C", "6C"}),
        ("last-resort", "6D", set()),
        ("last-resort", "4D", set()),
        ("last-resort", "9D", {"2C", "6C"}),
    ],
)
def test_when_a_card_may_be_trailed(trail, table, trails):
    assert moves_in(f"rules=classic trail:{trail}; hands=2C 6C/KC; table={table}") & {"2C", "6C"} == trails


@pytest.mark.parametrize(("take", "counts"), [("one", {1}), ("any", {1, 2, 3}), ("one-or-three", {1, 3})])
def test_how_many_pictures_a_picture_takes(take, counts):
    position = Position.parse(f"rules=classic picture-take:{take}; hands=JC/2C; table=JD JH JS")
    assert {len(move.used) for move in position.legal_moves() if move.is_capture} == counts


def test_builds_can_be_turned_off():
    assert moves_in("rules=classic builds:off; hands=2D 7H/KC; table=5C") == {"2D", "7H"}


def test_raising_ones_own_build_can_be_forbidden():
    text = "hands=2H 6S 8S/6C; table=[6@{} AD 5C]; rules=classic raise-own:{}"
    assert "2H+AD,5C=8" in moves_in(text.format(0, "on")) & moves_in(text.format(1, "off"))
    assert refused(text.format(0, "off"), "2H+AD,5C=8") == "RAISES_OWN"


def test_with_build_sums_only_a_single_build_counts_in_a_sum():
    text = "rules=classic build-sums:on; hands=7H/4S; table=3S [4@1 {}]"
    assert "7HxAD,3C,3S" in moves_in(text.format("AD 3C"))
    assert moves_in(text.format("4C 4D")) == {"7H"}


@pytest.mark.parametrize(
    ("rules", "fields", "sweeps"),
    [
        ("sweeps:off", "", (0, 0)),
        ("sweeps:on", "sweeps=0/2", (1, 2)),
        ("sweeps:cancel", "sweeps=0/2", (0, 1)),
        ("sweeps:on late-sweeps:off", "", (0, 0)),
        ("sweeps:on late-sweeps:off", "stock=9S", (1, 0)),
        ("sweeps:on late-sweeps:off draw:on", "stock=9S", (1, 0)),
        ("sweeps:on sweep-limit:10", "score=9/9", (1, 0)),
        ("sweeps:on sweep-limit:10", "score=0/10", (0, 0)),
    ],
)
def test_when_emptying_the_table_is_a_sweep(rules, fields, sweeps):
    assert after(f"rules=classic {rules}; hands=5C/KC; table=5D; {fields}", "5Cx5D").sweeps == sweeps


def test_sweeps_cancel_only_when_every_side_has_one():
    text = "rules=classic sweeps:cancel; hands=5C/KC/KD; table=5D; sweeps=0/1/0"
    assert after(text, "5Cx5D").sweeps == (1, 1, 0)


def test_taking_the_leftovers_is_no_sweep():
    assert after("rules=classic sweeps:on; hands=5C/; table=5D KD", "5Cx5D").points() == (3, 0)
