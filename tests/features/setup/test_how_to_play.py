import random

import pytest
from PySide6.QtWidgets import QScrollArea

from casino_desktop.engine.moves import Move
from casino_desktop.engine.rules import CHOICES, POINTS, PRESETS, Rules, RulesClash
from casino_desktop.features.setup.pages.how_to_play import Passage
from casino_desktop.features.setup.pages.option_rows import option_example
from casino_desktop.kit.pictures import Picture
from casino_desktop.text import examples
from casino_desktop.text.how_to_play import RuleSteps
from casino_desktop.text.options import options
from tests.support.driver import Key, flush


def random_rules(count):
    chance = random.Random(7)
    while count:
        changes = {option: chance.choice(values) for option, values in CHOICES.items()}
        changes |= {option: str(chance.randrange(3)) for option in (*POINTS, "sweep-limit")}
        try:
            yield Rules().changed(changes)
        except RulesClash:
            continue
        count -= 1


@pytest.fixture
def page(player):
    def show(rules):
        player.start(*["person"] * 4, rules=rules)
        player.command("rules")
        return player.page

    return show


def test_keys_scroll_it_and_lead_back_to_the_game(page, player):
    bar = page("classic").findChild(QScrollArea).verticalScrollBar()
    player.key(Key.Key_PageDown)
    assert bar.value() == bar.pageStep()
    player.tab_to(["Win the game"])
    flush()
    assert not player.window.focusWidget().visibleRegion().isEmpty()
    player.key(Key.Key_Escape)
    assert player.client is not None


def test_a_screen_reader_hears_each_passage(page):
    pair = page("classic").findChild(Passage, "Take a pair")
    assert pair.accessibleDescription() == "A 7 takes a 7. Both cards go to your pile."


def test_every_example_is_legal_under_the_rules_that_show_it(qapp):
    for rules in [*map(Rules.parse, PRESETS), *random_rules(200)]:
        for step in RuleSteps(rules).steps():
            move = Move.parse(step.example.move)
            after = step.example.position(rules).play(move)
            drawn = {card for spread in step.example.spreads(rules) for fan in spread.fans for card in fan}
            assert drawn >= set(move.cards), (rules, step.title)
            if step.example == examples.SWEEP:
                assert after.steps[-1].swept, rules


def test_the_page_draws_each_step(page):
    rules = "norwegian build-sums:on"
    drawn = [picture.spreads for picture in page(rules).findChildren(Picture)]
    for step in RuleSteps(Rules.parse(rules)).steps():
        assert step.example.spreads(Rules.parse(rules)) in drawn


@pytest.mark.parametrize(
    ("values", "captions"),
    [
        ("plain", "AH=1 2C=2 TH=10 JS=– QD=– KC=–"),
        ("royal", "AH=1 or 14 2C=2 TH=10 JS=11 QD=12 KC=13"),
        ("nordic", "JH=11 QC=12 KD=13 AH=14 2S=15 TD=16"),
        ("either", "JH=11 QC=12 KD=13 AH=1/14 2S=2/15 TD=10/16"),
    ],
)
def test_cards_stand_over_their_values(qapp, values, captions):
    spreads = examples.value_spreads(Rules.parse(f"values:{values}"))
    assert " ".join(f"{spread.fans[0][0]}={spread.caption}" for spread in spreads) == captions


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ("classic", ["Raise a build", "21 point", "Big casino", "highest total"], ["sweep", "partner", "14"]),
        ("swedish", ["Sweep the table", "1 or 14", "16 point", "Last capture"], ["uild", "no value"]),
        ("spade", ["Each spade", "Jack of spades", "61 point"], ["Most spades"]),
        ("laisto", ["lowest total", "may not lay down", "10 point", "used up"], ["highest total"]),
        ("draw teams:on", ["draw a new card", "player opposite"], ["four new cards"]),
        ("danish", ["Danish", "five of spades may take everything", "10 or 16"], ["never end"]),
        (
            "owner-trail:on build-limit:one build-sums:all equal-cards:must ties:split",
            [
                "while a build of yours",
                "only one build",
                "loose cards can help",
                "every loose 7",
                "shared equally",
            ],
            ["you must take or build", "never counts in a sum", "even if it could take", "nobody gets"],
        ),
        ("goal:fewest", ["may never end"], []),
    ],
)
def test_the_page_follows_the_rules(page, text_of, rules, said, unsaid):
    text = text_of(page(rules))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_every_value_of_every_option_has_words(qapp):
    assert {option: set(words.values) for option, words in options().items()} == {
        option: set(values) for option, values in CHOICES.items()
    }


def test_a_house_rules_picture_is_crossed_out_exactly_where_the_rule_forbids_the_move(qapp):
    crossed = {
        f"{option}:{value}"
        for option, values in CHOICES.items()
        for value in values
        if (found := option_example(option, value))
        and any(spread.caption == "Not allowed" for spread in found[0].spreads(found[1]))
    }
    assert crossed == {
        "trail:must-capture",
        "trail:last-resort",
        "picture-take:one",
        "builds:off",
        "raise-own:off",
        "build-sums:off",
        "owner-trail:off",
        "build-limit:one",
        "equal-cards:must",
        "spade-five:plain",
        "partner-builds:off",
    }


def test_the_ending_is_that_of_the_length(qapp):
    def ending(rules):
        return " ".join(RuleSteps(Rules.parse(rules)).ending())

    assert "reaches 11 points" in ending("spade length:eleven")
    assert ending("finish:count-out length:round") == (
        "This game is one round long. The highest total wins. After a tie, you play another round."
    )
    assert "lowest total wins" in ending("laisto length:round")


@pytest.mark.parametrize(("length", "is_told"), [("full", True), ("eleven", True), ("round", False)])
def test_a_sweep_limit_is_told_only_if_the_game_can_reach_it(qapp, length, is_told):
    *_, sweeping = RuleSteps(Rules.parse(f"finnish length:{length}")).steps()
    assert ("10 points" in " ".join(sweeping.sentences)) == is_told


@pytest.mark.parametrize("rules", ["laisto", "finnish", "swedish", "danish builds:off spade-five:plain"])
def test_rules_without_building_speak_of_no_build(qapp, rules):
    sections = RuleSteps(Rules.parse(rules)).sections(2)
    assert [each for section in sections for each in section.sentences if "build" in each] == []
    assert ("Laisto is a Finnish kind of Casino." in sections[0].sentences) == (rules == "laisto")
