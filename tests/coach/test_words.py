import re

import pytest

from benchmarks.reasons import NAMES, read
from casino_desktop.coach.advice import hint
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.reasons import compare
from casino_desktop.coach.words.advice import (
    advice_sentence,
    reason_sentence,
    warning_sentence,
)
from casino_desktop.coach.words.cards import CardWords
from casino_desktop.coach.words.reasons import REASONS
from casino_desktop.engine import Move, Position
from casino_desktop.text.catalogue import speaking
from tests.coach.positions import NO_IDEA, compared_pairs, dealt
from tests.support.tiers import sizes

OTTER_FIRST = ["Otter", "Fox", "Owl", "You"]
KEEP_THE_ACE = dealt("AH 4D KD", "5C", "6D 9S 3H", "6H 6S 6C 9C 9D QC QD QH", size=8)


def compared(position, better, worse):
    view = position.view(position.turn)
    return view, compare(view, Move.parse(better), Move.parse(worse), effort=0.3)


@pytest.mark.parametrize(
    ("position", "better", "worse", "said"),
    [
        (
            dealt("AH 4H 6C 9H", "3H 5D 9S", "KC QD 7S", size=32),
            "AH+3H,5D,9S=9",
            "9Hx9S",
            "Build two nines with A♥. Your nine can then take them all, and bring the ace home.",
        ),
        (
            dealt("3H 6D 7H TS", "2S 8S 9H [5@0 AH 4C]", "5C KD QS", size=32),
            "TSx2S,8S",
            "7H",
            "Take 2+8 with 10♠. That is little casino, and three spades.",
        ),
        (
            dealt("TH JD QC", "2H TS JH", "KD 7C", "TD 3C 3D 4C 4D 5C 5D 6C", size=8),
            "THxTS",
            "JDxJH",
            "Take 10♠ first. Big casino is still out, and could take it.",
        ),
        (
            dealt("AD 4D", "3D 4C 9D [10@0 5C 5D TS]", "TC"),
            "AD+3D=4",
            "4Dx4C",
            "Build 4 with A♦. Otter's last card has to take the tens, so your build is safe.",
        ),
        (
            dealt("2C 2D 4C JD", "6H QD [3@0 AS 2S 3C]", "3D KC 8H", "JC", size=32),
            "JD",
            "4C",
            "Lay down J♦. A picture makes no sum.",
        ),
    ],
)
def test_the_coach_talks_like_a_player(position, better, worse, said):
    assert advice_sentence(*compared(position, better, worse), OTTER_FIRST) == said


@pytest.mark.parametrize(
    ("position", "better", "worse", "reason", "warning"),
    [
        (
            "rules=sweeps:on; hands=5H KH/9C 9D; table=4C; piles=2C 3C 6C 7C 8C/",
            "KH",
            "5H",
            "That leaves no sweep. If you lay down 5♥, Fox could sweep the table with 9♣.",
            "Then Fox could sweep the table with 9♣.",
        ),
        (
            "hands=8C 3D/JS; table=8D KH QH JH 9C; rules=most-spades:0",
            "3D",
            "8Cx8D",
            "No opponent can take it. That saves your eight for the last capture.",
            "That puts the last capture at risk, and what is left with it.",
        ),
        (
            "hands=7C KD/7D KH; table=[7@1 AS 6H] KS",
            "7CxAS,6H",
            "KDxKS",
            "That steals Fox's build, with an ace in it.",
            "Then Fox can take the build of 7 with 7♦.",
        ),
        (
            "rules=goal:fewest; hands=AS 3C/KD; table=AC KH; last=1",
            "3C",
            "ASxAC",
            "It is your only card that takes nothing. If you take A♣, you are stuck with two aces.",
            "Then you are stuck with two aces.",
        ),
        (
            NO_IDEA,
            "QDxQC",
            "6S",
            "That puts two cards in your pile, and every card counts.",
            "Another move does better by the end of the round.",
        ),
    ],
)
def test_one_idea_is_both_the_reason_and_the_warning(position, better, worse, reason, warning):
    told = *compared(Position.parse(position), better, worse), OTTER_FIRST
    assert (reason_sentence(*told), warning_sentence(*told)) == (reason, warning)


def test_the_coach_speaks_norwegian():
    with speaking("nb"):
        said = warning_sentence(*compared(KEEP_THE_ACE, "KD", "AH"), ["Oteren", "Du"])
    assert said == "Da kan Oteren kanskje ta den og 5♣ med en sekser."


@pytest.mark.parametrize(
    ("name", "called"), [("ola {x}", "ola {x}"), ("You", "Player 1"), ("נועה", "\u2068נועה\u2069")]
)
def test_a_name_stays_as_it_is_unless_it_would_be_taken_for_the_reader(name, called):
    told = compared(dealt("AD 4D", "3D 4C 9D [10@0 5C 5D TS]", "TC"), "AD+3D=4", "4Dx4C")
    assert reason_sentence(*told, [name, "Kari"]).startswith(f"{called}'s last card")


def test_the_only_move_is_called_so():
    view = Position.parse("hands=3H/TC; table=KS").view(0)
    assert advice_sentence(view, hint(view), NAMES) == "Lay down 3♥. It is your only move."


def test_every_idea_has_its_words():
    assert REASONS.keys() == set(Idea)


@sizes("step", 3, 1)
def test_every_sentence_is_true_and_short_and_no_warning_gives_the_move_away(step):
    for view, comparison in compared_pairs(step):
        assert read(view, comparison, is_warning=False).faults == []
        assert read(view, comparison, is_warning=True).faults == []
        assert reason_sentence(view, comparison, NAMES).count(".") <= 2


@pytest.mark.parametrize("language", ["en", "nb"])
@sizes("step", 3, 1)
def test_every_reason_is_whole_sentences(language, step):
    with speaking(language):
        for view, comparison in compared_pairs(step):
            for said in advice_sentence(view, comparison, NAMES), warning_sentence(view, comparison, NAMES):
                assert said.endswith(".")
                assert not re.search(r"[{}]|  | [.,]|(^|\. )[a-zæøå]", said), said
                assert language == "en" or not re.search(r"\b(you|the|That)\b", said), said


def test_builds_that_would_sound_alike_are_called_several_cards():
    position = Position.parse("hands=5D/5C; table=[5@1 AD 4S] [5@1 2S 3S]")
    table, on_table = position.table, CardWords(position.rules).on_table
    assert on_table(table, table.builds[0].cards, 0) == "the build of 5"
    assert on_table(table, table.cards, 0) == "several cards"
