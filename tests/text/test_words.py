import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.text import words
from casino_desktop.text.catalogue import speaking

DANA, NOAM = "דנה", "נועם"


def label(position, move):
    position, move = Position.parse(position), Move.parse(move)
    assert position.is_legal(move)
    return words.move_label(position.rules, position.table, move)


@pytest.mark.parametrize(
    ("table", "move", "english", "norwegian"),
    [
        ("6D [10@0 7C 3C]", "4H+6D,7C,3C=10", "Add 4+6 to the build", "Legg 4+6 på bygget"),
        ("6D [10@0 7C 3C]", "4H+6D=10", "Start a new build of 10", "Lag et nytt bygg på 10"),
        ("6D 7C 3C", "4H+6D,7C,3C=10", "Build two tens", "Bygg to tiere"),
        ("6D 7C 3C", "4H+6D=10", "Build 10", "Bygg 10"),
        ("[6@1 5C AC]", "4H+5C,AC=10", "Raise to 10", "Bygg opp til 10"),
        (
            "6D 8C 2C TC [10@0 7C 3C]",
            "4H+6D,8C,2C,TC,7C,3C=10",
            "Add 3 sets to the build",
            "Legg 3 grupper på bygget",
        ),
    ],
)
def test_the_ways_to_build_one_value_are_worded_apart(table, move, english, norwegian):
    position = f"hands=4H TS/6S KD; table={table}"
    assert label(position, move) == english
    with speaking("nb"):
        assert label(position, move) == norwegian


def test_a_doubling_is_told_as_one():
    position = Position.parse("hands=2D 8S/KC KD; table=6C [8@0 5C 3C]")
    step = position.play(Move.parse("2D+6C,5C,3C=8")).steps[0]
    assert words.move_sentence(step, "Ann", position.rules).startswith("Ann built eights with 2♦")
    with speaking("nb"):
        assert words.move_sentence(step, "Ann", position.rules).startswith("Ann doblet åttere med 2♦")


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Take 4♣ with 4♥.", "Take 4 of clubs with 4 of hearts."),
        ("A♠ 10♥ K♦ selected", "ace of spades, 10 of hearts, king of diamonds selected"),
        ("Each ♠, 21♣ and {card}", "Each ♠, 21♣ and {card}"),
    ],
)
def test_card_signs_are_spoken_as_names(text, spoken):
    assert words.spoken(text) == spoken


def test_only_names_that_read_from_the_right_are_isolated():
    assert words.figures("Points", ["Åse", "Bo"], [3, 8]) == "Points: Åse 3, Bo 8."
    sentence = words.figures("Points", [DANA, NOAM], [3, 8])
    assert sentence == f"Points: \u2068{DANA}\u2069 3, \u2068{NOAM}\u2069 8."
    assert words.spoken(sentence) == f"Points: {DANA} 3, {NOAM} 8."


def test_partners_are_isolated_from_each_other():
    seats = [Seat(name=name) for name in (DANA, "Bo", NOAM, "Åse")]
    rules = Position.parse("rules=teams:on; hands=2C/3C/4C/5C").rules
    assert words.side_names(seats, rules) == [f"\u2068{DANA}\u2069 and \u2068{NOAM}\u2069", "Bo and Åse"]


def test_a_name_that_ends_in_a_digit_does_not_run_into_its_score():
    assert words.figures("Round 1", ["Emma", "Player 2"], [7, 0]) == "Round 1: Emma 7, Player 2: 0."


@pytest.mark.parametrize(
    ("rules", "move", "ending"),
    [
        ("laisto", "2Sx3D,QH", "with 2♠ as 15."),
        ("laisto", "QCxQH", "with Q♣."),
        ("danish", "TDx4C,6C", "with 10♦."),
        ("danish", "TDx4C,QH", "with 10♦ as 16."),
        ("royal", "AHxAC", "with A♥."),
        ("royal", "AHxAC,6C,8C", "with A♥ as 14."),
    ],
)
def test_a_card_that_takes_above_its_pips_is_told_with_its_value(rules, move, ending):
    position = Position.parse(f"rules={rules}; hands=2S QC TD AH/KC; table=3D QH 4C 6C 8C AC")
    assert words.move_sentence(position.play(Move.parse(move)).steps[0], "Ann", position.rules).endswith(
        ending
    )
