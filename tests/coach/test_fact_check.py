import pytest

from benchmarks.cold_reading import written
from benchmarks.fact_check import falsehoods
from benchmarks.reasons import read
from benchmarks.table_facts import Scene
from casino_desktop.engine import Move
from tests.coach.positions import compared_pairs, dealt

NAMES = ["Otter", "You"]
VIEW = dealt("3H 6D 7H TS", "2S 8S 9H [5@0 AH 4C]", "5C KD QS", "7C 9C", size=32).view(1)
SCENE = Scene(VIEW, Move.parse("TSx2S,8S"), Move.parse("7H"), NAMES)


@pytest.mark.parametrize(
    ("truth", "lie"),
    [
        ("That is little casino, and three spades.", "That is big casino, and three spades."),
        ("That is little casino, and three spades.", "That is little casino, and two spades."),
        ("That makes sure of little casino.", "That makes sure of an ace."),
        ("Otter's build shows a five.", "Otter's build shows a nine."),
        ("Otter holds a five.", "Otter holds 5♣."),
        ("Then Otter could take it with a seven.", "Then Otter can take it with a seven."),
        ("Then Otter could take it with a seven.", "Then Fox could take it with a seven."),
        (
            "If you lay down 7♥, Otter could take it with a seven.",
            "If you lay down 6♦, Otter could take it with a seven.",
        ),
        (
            "7♥ would make 9 with little casino, and Otter could take them.",
            "7♥ would make 10 with little casino, and Otter could take them.",
        ),
        ("That leaves no sweep.", "That takes every card on the table: a sweep."),
        ("It is safer to take it now.", "A picture makes no sum."),
        ("That is three cards.", "This sentence is new to the check."),
    ],
)
def test_the_check_tells_a_lie_from_the_truth(truth, lie):
    assert (falsehoods(SCENE, truth), falsehoods(SCENE, lie)) == ([], [lie])


@pytest.mark.parametrize(
    ("truth", "lie"),
    [
        ("With luck, you can take little casino and 8♠ later.", "Little casino and 8♠ can wait."),
        ("Save your ten, since spades count.", "Save your six, since spades count."),
        ("Keep your ten for a capture.", "That way you keep your ten safe."),
        ("Your three and your six would make sums more easily.", "Your ten would make sums more easily."),
    ],
)
def test_the_check_reads_what_is_said_of_the_cards_that_are_kept(truth, lie):
    scene = Scene(VIEW, SCENE.worse, Move.parse("6D"), NAMES)
    assert (falsehoods(scene, truth), falsehoods(scene, lie)) == ([], [lie])


@pytest.mark.parametrize(
    ("table", "promise"),
    [
        ("[13@0 2C JD]", "That leaves the build of 13 for your king to take next."),
        ("[13@0 2C JD]", "The build of 13 can wait."),
        ("KC [13@0 2C JD]", "You can probably still take K♣ next turn."),
        ("9C [13@0 2C JD]", "Next turn, your king can take it and 9♣."),
    ],
)
def test_the_check_catches_a_promise_of_what_another_player_takes_first(table, promise):
    view = dealt("AD 4H KH", table, "KD 5S", rules="values:royal").view(1)
    assert falsehoods(Scene(view, Move.parse("4H"), Move.parse("AD"), NAMES), promise) == [promise]


@pytest.mark.parametrize(
    ("hand", "table", "others", "move", "promise"),
    [
        ("9S TC", "AH", "TS/6H", "9S+AH=10", "Your ten can then take that build, and bring the ace home."),
        ("9S TC", "AH", "TS/6H", "9S+AH=10", "That saves your ten for the last capture."),
        ("2C 4H 6S", "KC", "4S 9H/8C 9D", "4H", "Next turn, you can build 6 on it with your two."),
        ("JC", "AD JH", "AS", "JCxJH", "That may be the last capture, which takes what is left."),
    ],
)
def test_the_check_knows_that_with_no_stock_somebody_holds_each_unseen_card(
    hand, table, others, move, promise
):
    view, played = dealt(hand, table, others, size=0).view(others.count("/") + 1), Move.parse(move)
    assert falsehoods(Scene(view, played, played, ["Otter", "Fox", "You"]), promise) == [promise]


def test_a_promise_holds_while_a_partner_may_have_the_card_that_spoils_it():
    view, move = dealt("9S TC", "AH", "TS/6H/7H", rules="teams:on", size=0).view(3), Move.parse("9S+AH=10")
    promise = "Your ten can then take that build, and bring the ace home."
    assert falsehoods(Scene(view, move, move, ["Otter", "Fox", "Owl", "You"]), promise) == []


def test_the_check_catches_a_warning_that_names_a_kept_card_and_a_reason_that_names_a_hidden_one():
    kept, hidden = "Next turn, your ten can take little casino and 8♠.", "Then Otter could take it with 7♣."
    assert falsehoods(SCENE, kept, is_warning=True) == [kept]
    assert falsehoods(SCENE, hidden) == [hidden]


def test_the_check_catches_most_changes_to_the_coachs_own_sentences():
    counts = [read(view, comparison, is_warning=False).counts for view, comparison in compared_pairs(3)]
    lies, caught = (sum(each[name] for each in counts) for name in ("lies", "caught"))
    assert caught > 0.8 * lies > 8


def test_a_position_for_a_cold_reading_has_what_the_player_sees():
    text = written("1. CLEAR", VIEW, NAMES, "Take it.")
    assert "After you come: Otter (opponent, 3 in hand)." in text
    assert text.endswith(
        "Your hand: 3♥ 6♦ 7♥ 10♠\n"
        "Table: loose 2♠ 8♠ 9♥; single build of 5 (A♥ 4♣), owned by Otter\n"
        "HINT: Take it.\n"
    )
