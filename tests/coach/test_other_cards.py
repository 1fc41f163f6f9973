import pytest

from benchmarks.fact_check import falsehoods
from benchmarks.table_facts import Scene
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.choosing import what_to_say
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import reason_sentence
from casino_desktop.engine import Move, Position

NAMES = ["Fox", "Otter"]


def described(hand, table, better, worse, gap):
    """The reason for a move that no idea separates from another, early in a round."""
    stock = "AC AD 2C 2H 3H 3S 4H 4S 5H 5S 6D 6S 7C 7H 8H 8S 9D 9H TH TS JC QH KH KS"
    view = Position.parse(f"hands={hand}/8C 9C QS; table={table}; stock={stock}").view(0)
    moves = Move.parse(better), Move.parse(worse)
    told = what_to_say(Aftermath(view, moves[0], OtherHands(view)), moves[1], None, is_clear=gap > 0)
    said = reason_sentence(view, MoveComparison(*moves, gap, explanation=told), NAMES)
    assert falsehoods(Scene(view, *moves, NAMES), said) == []
    return said


@pytest.mark.parametrize(
    ("hand", "table", "better", "worse", "said"),
    [
        (
            "2D TC",
            "6H 7D",
            "2D",
            "TC",
            "You have nothing to take, so let your lowest card go. Keep your ten for a capture.",
        ),
        ("7S KD", "4D 6H", "KD", "7S", "A picture makes no sum. Save your seven, since spades count."),
        ("2D KD", "4D 6H", "KD", "2D", "A picture makes no sum."),
        (
            "AH 6C 7D",
            "2D",
            "7D",
            "AH",
            "You have nothing to take, so a card has to go. That way you keep your ace safe.",
        ),
        (
            "3C 5C",
            "3D KD",
            "5C",
            "3Cx3D",
            "This card takes nothing, so it goes first. That leaves 3♦ for your three to take next.",
        ),
    ],
)
def test_a_clear_reason_fits_no_other_card_in_the_hand(hand, table, better, worse, said):
    assert described(hand, table, better, worse, gap=1) == said


def test_a_level_reason_compares_no_cards():
    assert described("7S KD", "4D 6H", "KD", "7S", gap=0) == "A picture makes no sum."


def test_even_a_level_reason_speaks_of_a_capture_that_is_passed_up():
    assert described("3C 5C 5D", "3D KD", "5C", "3Cx3D", gap=0) == (
        "You can take it back next turn with 5♦. 3♦ can wait."
    )
