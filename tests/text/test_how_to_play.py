import contextlib
import random

import pytest

from casino_desktop.engine.moves import Move
from casino_desktop.engine.options import OPTIONS, RulesClash
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.refusals import RefusalCode
from casino_desktop.engine.rules import Rules
from casino_desktop.text import examples
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.how_to_play import RuleSteps


def random_rules(count):
    chance = random.Random(7)
    for _ in range(count):
        rules = Rules.parse(chance.choice(["classic", "classic", "diloti", "khasino"]))
        for option in chance.sample(list(OPTIONS.values()), 25):
            values = (option.offered(rules.__getitem__) or ["2C=1,9H=2"])[:17]
            if option.name != "family":
                with contextlib.suppress(RulesClash):
                    rules = rules.changed({option.name: str(chance.choice(values))})
        if rules.player_counts:
            yield rules


def said(rules, players=2):
    sections = RuleSteps(Rules.parse(rules), players).sections()
    return " ".join(text for section in sections for text in (section.title, *section.sentences))


def drawn(spreads):
    return [(each.caption, "/".join(" ".join(map(str, fan)) for fan in each.fans)) for each in spreads]


def test_every_example_is_judged_as_it_is_shown_and_has_only_cards_of_the_pack():
    for rules in [*map(Rules.parse, PRESETS), *random_rules(120)]:
        guide = RuleSteps(rules, rules.player_counts[-1])
        for step in guide.steps():
            move = Move.parse(step.example.move)
            after = step.example.position(rules).play(move)
            cards = {card for spread in step.example.spreads(rules) for fan in spread.fans for card in fan}
            assert cards >= set(move.cards), (rules, step.title)
            assert step.example != examples.SWEEP or after.steps[-1].swept, rules
            assert not (step.refused and step.refused.position(rules).is_legal(Move.parse(step.refused.move)))
        for section in [*guide.sections(), *guide.introduction()]:
            fans = [fan for picture in section.pictures for spread in picture for fan in spread.fans]
            fans += [tile.cards for tile in section.points]
            assert all(card in rules.family.pack for fan in fans for card in fan), (rules, section.title)


@pytest.mark.parametrize(
    ("rules", "example", "code"),
    [
        ("khasino", examples.STEAL_WITHOUT_BASE, RefusalCode.STEAL_NEEDS_BASE),
        ("south-african", examples.STEAL_TWO_AS_ONE, RefusalCode.STEAL_ORDER),
        ("khasino", examples.STEAL_SUM, RefusalCode.STEAL_SUM),
        ("diloti", examples.PICTURE_BESIDE_MATCH, RefusalCode.TRAILS_BESIDE_EQUAL),
    ],
)
def test_a_crossed_out_move_breaks_the_rule_that_it_illustrates(rules, example, code):
    assert example.position(Rules.parse(rules)).refusal(Move.parse(example.move)).why is code


@pytest.mark.parametrize(("rules", "pile"), [("khasino teams:on", "5D 4C 9H"), ("south-african", "9H 5D 4C")])
def test_the_pile_is_drawn_in_the_order_of_the_rules(rules, pile):
    assert drawn(examples.PILE.spreads(Rules.parse(rules)))[-1] == ("Your pile", pile)


def test_a_steal_and_a_call_are_drawn_with_the_pile_and_the_build():
    rules = Rules.parse("khasino teams:on")
    assert drawn(examples.STEAL_TWO.spreads(rules)) == [
        ("Play", "7H"),
        ("Take", "7C"),
        ("Steal the top 2", "2H 7S 7D"),
    ]
    assert drawn(examples.SHIYA_CALL.spreads(rules)) == [
        ("Partner takes", "9H/4C 5D"),
        ("Shiya!", "9S"),
        ("Your build", "5D 4C 9H"),
    ]


@pytest.mark.parametrize(
    ("rules", "players", "told", "untold"),
    [
        ("classic", 2, ["gets 4 cards", "4 new cards"], ["steal", "xeri", "right", "empty."]),
        ("hand:24", 2, ["gets 24 cards"], ["new cards"]),
        (
            "khasino",
            2,
            ["gets 10 cards", "10 new cards", "begins empty", "scores 0"],
            ["shiya", "mummy wins"],
        ),
        (
            "khasino",
            3,
            ["gets 13 cards", "score nothing", "mummy wins", "to the right"],
            ["empty", "scores 0", "a tie for"],
        ),
        ("khasino teams:on", 4, ["call shiya", "build 9 for them", "scores 0"], ["new cards", "mummy wins"]),
        ("khasino teams:on shiya:off proven-builds:off", 4, ["partner’s build"], ["shiya", "for them"]),
        (
            "south-african",
            3,
            ["five spades", "lowest of the cards"],
            ["score nothing", "only when you build"],
        ),
        (
            "diloti",
            2,
            ["scores 10 points", "xeri", "first card", "dealt again", "beside its match"],
            ["casino"],
        ),
        ("dominican", 2, ["3 points short", "every loose 7"], ["xeri"]),
    ],
)
def test_the_words_follow_the_game_and_the_number_of_players(rules, players, told, untold):
    text = said(rules, players)
    assert [each for each in told if each not in text] == []
    assert [each for each in untold if each in text] == []


@pytest.mark.parametrize(
    ("rules", "players", "tiles"),
    [
        ("khasino", 3, "Mummy: 2 points, Spy two: 1 point, Each ace: 1 point"),
        (
            "diloti",
            2,
            "Most cards: 4 points, 10 of diamonds: 2 points, Each ace: 1 point, "
            "2 of clubs: 1 point, Xeri: 10 points each",
        ),
    ],
)
def test_the_score_lists_what_counts_at_this_table(rules, players, tiles):
    points = RuleSteps(Rules.parse(rules), players).sections()[-2].points
    assert ", ".join(f"{tile.title}: {tile.worth}" for tile in points) == tiles


def test_the_dominican_ending_is_pictured_by_the_target():
    (picture,) = RuleSteps(Rules.parse("dominican length:eleven"), 2).sections()[-1].pictures
    assert drawn(picture) == [("At 8", "3D 8C 6H"), ("At 9", "TD"), ("At 10", "4S 7S 9S")]
    assert not RuleSteps(Rules.parse("dominican length:round"), 2).sections()[-1].pictures


@pytest.mark.parametrize("rules", ["khasino teams:on", "south-african", "diloti", "dominican"])
def test_every_sentence_is_translated(rules):
    def sentences():
        return {each for section in RuleSteps(Rules.parse(rules), 4).sections() for each in section.sentences}

    with speaking("nb"):
        norwegian = sentences()
    assert not norwegian & sentences()


@pytest.mark.parametrize(
    ("values", "captions"),
    [
        ("plain", "AH=1 2C=2 TH=10 JS=– QD=– KC=–"),
        ("royal", "AH=1 or 14 2C=2 TH=10 JS=11 QD=12 KC=13"),
        ("nordic", "JH=11 QC=12 KD=13 AH=14 2S=15 TD=16"),
        ("either", "JH=11 QC=12 KD=13 AH=1/14 2S=2/15 TD=10/16"),
    ],
)
def test_cards_stand_over_their_values(values, captions):
    spreads = examples.value_spreads(Rules.parse(f"values:{values}"))
    assert " ".join(f"{spread.fans[0][0]}={spread.caption}" for spread in spreads) == captions


def test_the_ending_is_that_of_the_length():
    def ending(rules):
        return " ".join(RuleSteps(Rules.parse(rules), 2).ending())

    assert "reaches 11 points" in ending("spade length:eleven")
    assert ending("finish:count-out length:round") == (
        "This game is one round long. The highest total wins. After a tie, you play another round."
    )
    assert "lowest total wins" in ending("laisto length:round")


@pytest.mark.parametrize(("length", "is_told"), [("full", True), ("eleven", True), ("round", False)])
def test_a_sweep_limit_is_told_only_if_the_game_can_reach_it(length, is_told):
    *_, sweeping = RuleSteps(Rules.parse(f"finnish length:{length}"), 2).steps()
    assert ("10 points" in " ".join(sweeping.sentences)) == is_told


@pytest.mark.parametrize("rules", ["laisto", "finnish", "swedish", "danish builds:off spade-five:plain"])
def test_rules_without_building_speak_of_no_build(rules):
    sections = RuleSteps(Rules.parse(rules), 2).sections()
    assert [each for section in sections for each in section.sentences if "build" in each] == []
    assert ("Laisto is a Finnish kind of Casino." in sections[0].sentences) == (rules == "laisto")


@pytest.mark.parametrize(
    ("rules", "races"),
    [
        ("classic", "most cards or most spades"),
        ("most-cards:0", "most spades"),
        *((rules, "most cards") for rules in ("diloti", "spade", "south-african")),
    ],
)
def test_a_tie_is_explained_only_for_the_races_that_score(rules, races):
    assert f"In a tie for {races}, " in said(rules)


@pytest.mark.parametrize(
    ("rules", "players", "must", "may"),
    [
        ("khasino", 2, True, True),
        ("khasino", 4, False, True),
        ("south-african", 2, True, True),
        ("south-african", 3, True, False),
    ],
)
def test_whether_an_owner_may_lay_down_is_told_for_this_table(rules, players, must, may):
    told = " ".join(list(RuleSteps(Rules.parse(rules), players).steps())[-1].sentences[2:])
    assert ("must take or build" in told, "may lay a card down" in told) == (must, may)
