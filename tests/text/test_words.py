import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Card
from casino_desktop.engine.game import Game
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import speaking

NAMES = ["Ann", "Bo", "Cy", "You"]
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
    assert words.move_sentence(step, NAMES, position.rules).startswith("Ann built eights with 2♦")
    with speaking("nb"):
        assert words.move_sentence(step, NAMES, position.rules).startswith("Ann doblet åttere med 2♦")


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
    assert words.move_sentence(position.play(Move.parse(move)).steps[0], NAMES, position.rules).endswith(
        ending
    )


@pytest.mark.parametrize(
    ("rules", "items", "ten", "two"),
    [
        ("classic", "Big casino/Little casino/Sweeps", "10 of diamonds (big casino)", "little casino"),
        ("south-african", "Mummy/Spy two/Sweeps", "10 of diamonds (mummy)", "spy two"),
        ("diloti target:31", "10 of diamonds/2 of spades/Xeri", "10 of diamonds", "2♠"),
    ],
)
def test_each_game_has_its_own_names(rules, items, ten, two):
    rules = Rules.parse(rules)
    assert (
        "/".join(words.item_name(item, rules) for item in ("big-casino", "little-casino", "sweeps")) == items
    )
    assert words.spoken("10♦", rules) == ten
    assert words.card_in_sentence(Card.parse("2S"), rules) == two


def test_a_chosen_point_card_goes_by_its_own_name():
    rules = Rules.parse("point-cards:KH=2 spade-jack:1")
    assert [words.item_name(item.name, rules) for item in rules.items(2)[-2:]] == [
        "Jack of spades",
        "King of hearts",
    ]
    with speaking("nb"):
        assert words.item_name("KH", rules) == "Hjerter konge"


@pytest.mark.parametrize(
    ("table", "move", "offer", "told"),
    [
        ("9C", "9Hx9C,9D", "Take 9♣, and steal 9♦", "Ann took 9♣ with 9♥, and stole 9♦ from Bo."),
        (
            "5D [9@0 6C 3C]",
            "9Hx3C,4S,5D,6C,9D",
            "Take 4+5 and the build of 9, and steal 4♠ and 9♦",
            "Ann took 3♣, 5♦ and 6♣ with 9♥, and stole 9♦ from Bo and 4♠ from you.",
        ),
        ("7C", "2H+7C,9D=9", "Build 9, and steal 9♦", "Ann built nines with 2♥ on 7♣, and stole 9♦ from Bo."),
        (
            "[7@1 6C AC]",
            "2H+AC,6C,9D=9",
            "Raise to 9, and steal 9♦",
            "Ann built nines with 2♥ on A♣ and 6♣, and stole 9♦ from Bo.",
        ),
    ],
)
def test_a_steal_says_what_is_stolen_and_from_whom(table, move, offer, told):
    text = f"rules=khasino; hands=2H 9H/7S/8S/TS; table={table}; piles=/AH 9D//4S"
    position = Position.parse(text)
    assert label(text, move) == offer
    assert words.move_sentence(position.play(Move.parse(move)).steps[0], NAMES, position.rules) == told


def test_calls_are_told_without_naming_a_card():
    position = Position.parse("rules=khasino teams:on; hands=8H/2C/8D/3D; table=5S 3C")
    waiting, rules = position.play(Move.parse("8Hx3C,5S")), position.rules
    assert [words.move_sentence(waiting.play(call).steps[-1], NAMES, rules) for call in (SHIYA, PASS)] == [
        "Cy called shiya, and kept the cards as a build of eights.",
        "Cy did not call shiya.",
    ]
    assert [words.move_label(rules, waiting.table, call) for call in (SHIYA, PASS)] == ["Shiya!", "Pass"]
    assert prompts.call_prompt(waiting.view(2)).endswith("your build of 8.")


def test_a_sweep_in_diloti_is_a_xeri():
    position = Position.parse("rules=diloti; hands=8H/2C; table=5S 3C")
    assert "made a xeri" in words.move_sentence(
        position.play(Move.parse("8Hx3C,5S")).steps[0], NAMES, position.rules
    )


@pytest.mark.parametrize(
    ("table", "move", "sums"),
    [
        ("6D [10@0 7C 3C]", "4H+6D,7C,3C=10", {"4+6", "build of 10"}),
        ("[6@1 5C AC]", "4H+5C,AC=10", {"[6]+4"}),
    ],
)
def test_a_build_is_named_in_words_unless_it_is_part_of_a_sum(table, move, sums):
    position = Position.parse(f"hands=4H TS/2C 6H; table={table}")
    groups = groups_of(position.rules.core, position.table, Move.parse(move))
    assert {words.group_sum(position.table, group) for group in groups} == sums


@pytest.mark.parametrize(
    ("rules", "players", "text"),
    [
        ("draw", 2, "40 cards left"),
        ("diloti", 2, "3 deals left"),
        ("khasino", 2, "1 deal left"),
        ("khasino", 3, ""),
        ("draw hand:12", 4, ""),
    ],
)
def test_the_stock_is_told_in_what_the_game_deals(rules, players, text):
    assert prompts.stock_text(Game.new(rules, players, seed=1).position.view(0)) == text
