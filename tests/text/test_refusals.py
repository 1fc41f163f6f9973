import pytest

from casino_desktop.engine.allowing import change_allowing
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.options import OPTIONS
from casino_desktop.engine.position import Position
from casino_desktop.engine.refusals import Reason, RefusalCode
from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange, changes_between, with_changes
from casino_desktop.engine.rules import Rules
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.refusals import refusal_sentence, way_out
from casino_desktop.text.rule_changes import rule_sentence

PARTNERS = "teams:on; hands=2H 9H/7S/8S 9S/TS"


def test_every_refusal_has_a_sentence_of_its_own_in_each_language():
    reasons = [Reason(code, Card.parse("9H"), Cards.parse("4C"), 9, 1) for code in RefusalCode]
    english = set(map(refusal_sentence, reasons))
    with speaking("nb"):
        assert len(english | set(map(refusal_sentence, reasons))) == 2 * len(reasons)


@pytest.mark.parametrize(
    ("position", "move", "sentence"),
    [
        ("; hands=9H/2C; piles=/9D", "9Hx9D", "To steal 9♦, you must first make the same number"),
        ("; hands=9H/2C; table=9C; piles=/9D 3S", "9Hx9C,9D", "so 3♠ must go first"),
        ("; hands=9H/2C; table=9C 5D; piles=/4S", "9Hx4S,5D,9C", "steal only a card worth 9"),
        ("; hands=2H 9H/9S; table=7C [9@1 5D 4C]", "2H+7C=9", "An opponent has a build of 9"),
        ("hand:2; hands=2H 9H/9S; table=[9@0 5D 4C]; stock=AC AD", "2H", "In the last deal you may"),
        (f"{PARTNERS}; table=9C; piles=//9D/", "9Hx9C,9D", "only from an opponent’s pile"),
        ("teams:on; hands=2H/7S/8S/TS; call=2 5S 3C 8H", "shiya", "you need a card worth 8"),
    ],
)
def test_a_refusal_in_khasino_names_its_cause(position, move, sentence):
    assert sentence in refusal_sentence(Position.parse(f"rules=khasino {position}").refusal(Move.parse(move)))


def test_the_way_out_of_a_refusal_names_no_card_that_lies_buried_in_a_pile():
    view = Position.parse("rules=south-african; hands=7H/2C; table=4C 7S 9C; piles=/3C 7D").view(0)
    assert way_out(view, view.refusal(Move.parse("7Hx9C"))) == "7♥ can take 7♠."


def test_every_value_of_a_rule_of_play_can_be_offered_in_words():
    for option, values in OF_PLAY.items():
        assert sorted(values) == sorted(OPTIONS[option].values)
        assert len({rule_sentence(RuleChange(option, value)) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("position", "card", "selection", "change"),
    [
        ("khasino; hands=9H/2C; table=9C 5D; piles=/4S", "9H", "4S 5D 9C", "steal-sums:any"),
        ("khasino; hands=2H 9H/9S; table=[9@0 5D 4C]; stock=AC AD", "2H", "", "owner-trail:on"),
        ("south-african; hands=2H 9H/9S/3C; table=[9@0 5D 4C]", "2H", "", "owner-trail:late"),
        ("khasino take:all; hands=9H/2C; table=9C 9D", "9H", "9C", "take:free"),
        ("khasino trail:must-capture; hands=9H/2C; table=4C 5D", "9H", "", "trail:no-match"),
        (f"khasino proven-builds:off {PARTNERS}; table=6C; known=//8/", "2H", "6C", "proven-builds:on"),
        ("diloti; hands=QH/2C; table=QS", "QH", "", "equal-cards:free"),
        # Classic's family has a rule for each of these, which Khasino does not take.
        ("khasino; hands=9H/6C; table=3S [6@1 4D 2C]", "9H", "2C 3S 4D", None),
        ("khasino; hands=5S/6C; table=3S 9D", "5S", "3S 9D", None),
        ("classic; hands=2H 9H/9S; table=[9@0 5D 4C]", "2H", "", "owner-trail:on"),
    ],
)
def test_only_a_rule_that_the_game_takes_is_offered(position, card, selection, change):
    view = Position.parse(f"rules={position}").view(0)
    found = change_allowing(view, Card.parse(card), None, Cards.parse(selection))
    assert (found and ":".join(found)) == change


def test_a_wished_rule_of_another_family_is_left_out():
    wished = [RuleChange("values", "royal"), RuleChange("steal-sums", "any")]
    for preset, taken in ("classic", wished[0]), ("khasino", wished[1]):
        rules = Rules.parse(preset)
        assert changes_between(rules, with_changes(rules, wished)) == [taken]
