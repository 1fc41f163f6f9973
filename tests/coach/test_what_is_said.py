"""What a reason must say, and must not, whichever move the search prefers."""

from dataclasses import replace

import pytest

from benchmarks.fact_check import falsehoods
from benchmarks.table_facts import Scene
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.choosing import what_to_say
from casino_desktop.coach.ideas.features import few_takers
from casino_desktop.coach.ideas.finding import description
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.ideas.idea import Explanation, Idea, Kept, Motive, Reply
from casino_desktop.coach.ideas.other_cards import grouped
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import Race
from casino_desktop.coach.words.advice import reason_sentence
from casino_desktop.engine import Move
from casino_desktop.engine.cards import Cards
from casino_desktop.text.words import move_label
from tests.coach.positions import dealt

NAMES = ["Otter", "You"]


def reason(position, better, worse, idea=None):
    """The words for an idea, or for a level move if none is given. They must pass the fact check."""
    view, moves = position.view(1), (Move.parse(better), Move.parse(worse))
    told = idea or description(Aftermath(view, moves[0], OtherHands(view)))
    comparison = MoveComparison(*moves, gap=int(bool(idea)), explanation=told, is_explained=bool(idea))
    said = reason_sentence(view, comparison, NAMES)
    assert falsehoods(Scene(view, *moves, NAMES), said) == []
    return said


def early(hand, table, others="5H 9C QS", rules="classic"):
    """A position in which so few cards have been taken that nothing can be counted out."""
    size = 52 - len(f"{hand} {table} {others}".split()) + table.count("[")
    return dealt(hand, table, others, rules=rules, size=size)


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (early("5D QH KH", "[13@0 2C JD]", "KD 5S", "values:royal"), "QH"),
        (early("4H 9H JH", "5C 9S [9@0 2C 7D]", "9D 5S"), "4H"),
        (dealt("3H 3C JH", "KS", "3D 8S", size=0), "3H"),
    ],
)
def test_nothing_is_planned_with_what_an_owner_or_a_known_card_takes_first(position, move):
    view = position.view(1)
    after = Aftermath(view, Move.parse(move), OtherHands(view))
    assert (after.plans, after.builds_on_own_card, description(after).plan) == ([], [], None)


def test_a_build_that_a_known_card_takes_is_called_a_risk():
    said = reason(dealt("2H 9H", "7C", "9D 8S", size=0), "2H+7C=9", "2H")
    assert said == "It is a real risk, since Otter has a card that can take it."


@pytest.mark.parametrize(
    ("hand", "table", "better", "worse", "said"),
    [
        ("4S 7C 8D", "", "4S", "7C", "You have nothing to take, so let your lowest card go."),
        ("AD 6D TH", "7C", "TH", "6D", "It makes no sum for Otter to take."),
        ("2S 6D TH", "KC", "TH", "6D", "You have nothing to take, and only a ten can take this one for now."),
        ("AD 6D 7H", "KC", "6D", "7H", "Next turn, you can build 7 on it with your ace."),
    ],
)
def test_a_level_reason_is_a_fact_about_the_card_that_is_laid_down(hand, table, better, worse, said):
    assert reason(early(hand, table), better, worse) == said


def test_a_point_that_is_laid_down_is_called_a_risk():
    assert reason(early("AH 7S", "KD"), "AH", "7S") == (
        "It is a risk, but your ace has nothing to take, and may have to go anyway."
    )
    spades = Explanation(Idea.KEEP_SPADE, Cards.parse("JS"), kept=(Kept(Motive.SPADE, Cards.parse("KS")),))
    assert reason(early("AC JS KS", "QD"), "AC", "JS", spades) == (
        "That risks the ace, but saves J♠ and K♠ for later."
    )


def test_a_capture_is_passed_up_for_the_sweep_that_it_would_leave():
    assert reason(early("6D", "AC 4D 6C", "9C", "sweeps:on"), "6D", "6Dx6C") == (
        "Taking 6♣ would give Otter the chance of a sweep."
    )


@pytest.mark.parametrize(
    ("hand", "table", "better", "worse", "idea", "reply", "first"),
    [
        ("2S QH", "2C 5C QD", "2Sx2C", "QHxQD", Idea.TAKE_FIRST, "7Hx2C,5C", "You get little casino."),
        ("8D TD", "2D KS", "8D+2D=10", "8D", Idea.LEAVE_NO_BAIT, "2Sx2D", "You can then get big casino."),
        ("6H TC", "4D TH", "6H+4D,TH=10", "TCxTH", Idea.LEAVE_LESS, "4Cx4D", "You can then get four cards."),
    ],
)
def test_the_biggest_gain_comes_first(hand, table, better, worse, idea, reply, first):
    feared = Move.parse(reply)
    said = reason(early(hand, table), better, worse, Explanation(idea, feared.used, Reply(0, feared)))
    assert said.startswith(f"{first} If you")


def test_cards_that_stay_for_the_same_motive_share_one_sentence():
    spades = Explanation(Idea.KEEP_SPADE, Cards.parse("JS"), kept=(Kept(Motive.SPADE, Cards.parse("KS")),))
    assert reason(early("4C JS KS", "QD"), "4C", "JS", spades) == (
        "Save your jack and your king, since spades count."
    )


CROWD = "2H 3H 8H 9H/2C 3D 8D 9D/JC JD QC QD"
LAST_CARD = dealt("QD", "2H 4H 9C QS KH", "KD", size=0)


@pytest.mark.parametrize(
    ("hand", "table", "move", "idea", "comfort"),
    [
        ("6D 6S", "4C", "6D", Idea.SET_UP, "You can take it back next turn with 6♠."),
        ("3C KD", "3S 4C", "KD", Idea.KEEP_TAKER, "That leaves 3♠ for your three to take next."),
        ("3C KD", "3S 4C", "KD", Idea.CAN_WAIT, "You can probably still take 3♠ next turn."),
        ("3C KD", "3S 4C", "KD", Idea.PICTURE, "3♠ can wait."),
    ],
)
def test_no_comfort_is_given_when_an_opponent_probably_holds_the_card(hand, table, move, idea, comfort):
    view = early(hand, table, CROWD).view(3)
    played, names = Move.parse(move), ["Otter", "Fox", "Owl", "You"]
    plan = Aftermath(view, played, OtherHands(view)).plans[0]
    kept = (Kept(Motive.CAPTURE, Cards.of([plan.card])),) if idea is Idea.PICTURE else ()
    told = Explanation(idea, plan.used, plan=plan, kept=kept)
    said = reason_sentence(view, MoveComparison(played, played, explanation=told), names)
    scene = Scene(view, played, played, names)
    assert "With luck" in said
    assert (falsehoods(scene, said), falsehoods(scene, comfort)) == ([], [comfort])


@pytest.mark.parametrize(
    ("position", "move", "said", "misleading"),
    [
        (
            early("7S 9S", "2S 9D 9H JD", "5H"),
            "7S",
            "Next turn, your nine can take several cards.",
            "Next turn, your nine can take four cards.",
        ),
        (
            early("2D 8H KD", "6D KH"),
            "2D+6D=8",
            "Your eight can then take that build: three cards for your pile.",
            "Your eight then gets you three cards, instead of two cards now.",
        ),
        (
            early("KD", ""),
            "KD",
            "You have nothing to take, and only a king can take this one for now.",
            "A picture makes no sum.",
        ),
        (
            dealt("7S 9D", "", "5H 6H", size=0),
            "7S",
            "Nobody else has a seven to take it with.",
            "Nobody else has a six to take it with.",
        ),
        (
            early("6S", "6D KH"),
            "6S",
            "That passes up 6♦, hoping for a bigger capture later.",
            "That passes up K♥, hoping for a bigger capture later.",
        ),
    ],
)
def test_a_reason_leaves_nothing_to_guess(position, move, said, misleading):
    played = Move.parse(move)
    assert reason(position, move, move) == said
    assert falsehoods(Scene(position.view(1), played, played, NAMES), misleading) == [misleading]


def test_with_the_last_card_no_race_is_said_to_count():
    view = LAST_CARD.view(1)
    cards = list(view.piles[0] | view.piles[1])
    view = replace(view, piles=(Cards.of(cards[::2]), Cards.of(cards[1::2])))
    move, race = Move.parse("QDxQS"), "That puts two cards in your pile, and every card counts."
    told = MoveComparison(move, move, explanation=Explanation(Idea.TAKE_MORE, move.cards))
    assert reason_sentence(view, told, NAMES) == "That is two cards for you."
    assert falsehoods(Scene(view, move, move, NAMES), race) == [race]


def test_a_capture_is_not_compared_with_a_part_of_itself():
    more = Explanation(Idea.TAKE_MORE, race=Race.CARDS)
    assert "only" not in reason(early("9D", "4C 5D 9H"), "9Dx4C,5D,9H", "9Dx4C,5D", more)


def test_a_build_is_for_the_card_of_its_value_though_another_could_clear_the_table():
    position = early("2D 5S 7H", "5D QH", rules="danish")
    assert reason(position, "2D+5D=7", "2D").startswith("Your seven can then take that build")


def test_a_second_build_is_not_explained_by_the_first_one_waiting():
    view, move = early("3C 9H 9S", "6D [9@1 4C 5S]").view(1), Move.parse("3C+6D=9")
    waits, after = Explanation(Idea.CAN_WAIT, Cards.parse("4C 5S")), Aftermath(view, move, OtherHands(view))
    assert what_to_say(after, Move.parse("9Hx4C,5S"), waits, is_clear=True).idea is Idea.GATHER


def test_builds_of_one_value_are_named_once():
    view = early("9H", "2D 7D [9@1 4C 5S] [9@1 3C 6D]").view(1)
    label = move_label(view.rules, view.table, Move.parse("9Hx2D,7D,4C,5S,3C,6D"))
    assert (label.count("build"), "the builds of 9" in label) == (1, True)


def test_few_takers_are_no_reason_when_another_card_has_fewer():
    view = replace(early("7H 9H", "KD").view(1), unseen=Cards.parse("7C 7D 9C 2C 3C 4C 5C 6C"))
    seven, nine = (Aftermath(view, Move.parse(card), OtherHands(view)) for card in ("7H", "9H"))
    assert (few_takers(seven), few_takers(nine).out) == (None, Cards.parse("9C"))


def test_being_just_as_safe_is_no_reason_to_keep_a_card():
    view = replace(early("2D 4H", "KD").view(1), unseen=Cards.parse("7C 7D 9C 5C 6C"))
    after, two = Aftermath(view, Move.parse("4H"), OtherHands(view)), Cards.parse("2D")
    assert list(grouped(after, two)) == [Kept(Motive.LOW, two)]


def test_a_hint_says_with_luck_only_once():
    view, move = early("3C 6D 6S", "3S 4C", CROWD).view(3), Move.parse("6D")
    plan, kept = Move.parse("6Sx6D"), (Kept(Motive.CAPTURE, Cards.parse("3C")),)
    told = MoveComparison(move, move, explanation=Explanation(Idea.SET_UP, plan.cards, plan=plan, kept=kept))
    said = reason_sentence(view, told, ["Otter", "Fox", "Owl", "You"])
    assert said == "With luck, 6♠ can take it next turn. Or try for 3♠ later."
