"""What a hint says, where the idea that the search found does not single the move out."""

import pytest

from benchmarks.fact_check import falsehoods
from benchmarks.reasons import NAMES
from benchmarks.table_facts import Scene
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.choosing import what_to_say
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.ideas.idea import Explanation, Idea, Reply
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import reason_sentence, warning_sentence
from casino_desktop.engine import Move
from casino_desktop.engine.cards import Cards
from tests.coach.positions import dealt
from tests.coach.test_what_is_said import early


def said(position, better, worse, idea, sentence=reason_sentence):
    view, moves = position.view(position.turn), (Move.parse(better), Move.parse(worse))
    chosen = what_to_say(Aftermath(view, moves[0], OtherHands(view)), moves[1], idea, is_clear=True)
    comparison = MoveComparison(*moves, gap=1, explanation=idea, is_explained=True, said=chosen)
    text = sentence(view, comparison, NAMES)
    assert falsehoods(Scene(view, *moves, NAMES), text, is_warning=sentence is warning_sentence) == []
    return text


def keeping(idea, card, out=""):
    return Explanation(idea, Cards.parse(card), out=Cards.parse(out))


def fearing(reply):
    move = Move.parse(reply)
    return Explanation(Idea.LEAVE_LESS, move.used, Reply(0, move))


@pytest.mark.parametrize(
    ("others", "rules", "reason"),
    [
        ("TS/6H/7H", "classic", "An opponent has a card that can take it, but it is a try for the ace."),
        ("TS/6H/7H", "teams:on", "Your ten can then take that build, and bring the ace home."),
        ("TS/TH/7H", "teams:on", "An opponent has a card that can take it, but it is a try for the ace."),
    ],
)
def test_with_no_stock_no_build_is_promised_that_some_opponent_can_take(others, rules, reason):
    idea = Explanation(Idea.GATHER, Cards.parse("9S AH TC"), plan=Move.parse("TCx9S,AH"))
    assert said(dealt("9S TC", "AH", others, rules=rules, size=0), "9S+AH=10", "9S", idea) == reason


def test_a_warning_does_not_speak_of_a_plan_that_is_ruled_out():
    idea = Explanation(Idea.SET_UP, Cards.parse("4H 4C"), plan=Move.parse("4Cx4H"))
    position = dealt("4C 4H 9S", "KC", "4S 7H/8C 7D", size=0)
    assert "4♣" not in said(position, "4H", "9S", idea)
    assert said(position, "4H", "9S", idea, warning_sentence).startswith("Another move does better")


def test_no_last_capture_is_promised_where_another_must_follow():
    idea = Explanation(Idea.LAST_CAPTURE, Cards.parse("AD"))
    assert "last" not in said(dealt("JC", "AD JH", "AS", size=0), "JCxJH", "JC", idea)


@pytest.mark.parametrize(
    ("position", "better", "worse", "idea", "reason"),
    [
        (
            early("7C JS", "3C 4D", rules="sweeps:on"),
            "7Cx3C,4D",
            "JS",
            keeping(Idea.KEEP_SPADE, "JS"),
            "That takes every card on the table: a sweep.",
        ),
        (
            early("3H 9D", "4C 5C 6C KD"),
            "3H+4C,5C,6C=9",
            "9Dx4C,5C",
            fearing("6Dx6C"),
            "Your nine then gets you five cards, instead of three cards now.",
        ),
        (
            early("2S TD TH", "KD"),
            "TH",
            "TD",
            keeping(Idea.KEEP_POINTS, "TD"),
            "You can take it back next turn with big casino.",
        ),
        (
            early("AS 8S", "7H KD"),
            "AS+7H=8",
            "8S",
            Explanation(Idea.LEAVE_NO_BAIT, seat=0, out=Cards.parse("AC")),
            "Your eight can then take that build, and bring the ace home.",
        ),
    ],
)
def test_the_plain_big_fact_goes_before_a_side_issue(position, better, worse, idea, reason):
    assert said(position, better, worse, idea) == reason


@pytest.mark.parametrize("idea", [fearing("6Cx6H"), keeping(Idea.SET_UP, "8C", out="AC")])
def test_a_long_shot_or_a_threat_to_either_card_gives_way_to_the_real_difference(idea):
    assert (
        said(early("5S 6H 8C", "3D KC 2D"), "8C", "6H", idea)
        == "It is the safest card. With luck, you can take 2♦ and 3♦ later."
    )
    assert said(early("5S 6H 8C", "2D 2C KC"), "8C", "6H", idea) == (
        "It is the safest card, since your five and your six would be easier to take."
    )


def test_a_capture_that_is_passed_up_is_spoken_of():
    position = dealt("4S KD", "4H 6C 8D", "AC AD/5S KC", size=0)
    assert said(position, "4S", "KD", keeping(Idea.LAST_CAPTURE, "KD")) == (
        "There is no hurry to take 4♥, and no opponent can take this card yet."
    )


def test_where_the_fewest_points_win_the_reason_tells_the_idle_cards_apart():
    position = early("2H 3C 6C", "KC", rules="goal:fewest")
    view, move = position.view(1), Move.parse("3C")
    comparison = MoveComparison(move, Move.parse("2H"), gap=1, explanation=Explanation(Idea.SHED, move.cards))
    assert reason_sentence(view, comparison, NAMES) == (
        "It takes nothing, and keeps your two, which has fewer sums to take."
    )
