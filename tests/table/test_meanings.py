"""What a drop means, as the labels of its question or the sentence of its refusal."""

import pytest

from casino_desktop.engine import Position
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.table.lights import reach_lights
from casino_desktop.table.meanings import meanings
from casino_desktop.text import words
from casino_desktop.text.card_notes import card_note
from casino_desktop.text.refusals import refusal_sentence
from tests.engine.examples import after
from tests.engine.generate import cases, engine_move


def dropped(text, card, on=None, selected=""):
    view = Position.parse(text).view(0)
    meant = meanings(view, Reach(view, Card.parse(card)), on and Card.parse(on), Cards.parse(selected))
    if isinstance(meant, Reason):
        return refusal_sentence(meant)
    return [words.move_label(view.rules, view.table, move) for move in meant]


def test_a_drop_means_legal_moves_and_is_refused_only_when_it_has_none():
    for _, position, moves in cases()[:150]:
        view, legal = position.view(position.turn), set(map(engine_move, moves))
        for reach in (Reach(view, card) for card in view.hand):
            for target in view.table:
                fitting = {move for move in legal if move.card == reach.card and target in move.used}
                meant = meanings(view, reach, target, NO_CARDS)
                if isinstance(meant, Reason):
                    assert not fitting and "{" not in refusal_sentence(meant), (position, reach.card, target)
                else:
                    assert meant and set(meant) <= fitting, (position, reach.card, target)


@pytest.mark.parametrize(
    ("table", "on", "labels"),
    [
        ("2C 3C QD", "QD", ["Clear the table"]),
        ("2C 3C QD", "2C", ["Clear the table", "Take 2+3"]),
        ("2C 3C", "2C", ["Take 2+3"]),
        ("2D [3@1 AC 2C]", "2D", ["Clear the table"]),
        ("4C QD", "4C", ["Clear the table", "Build 9"]),
        ("4C QD", None, ["Lay down 5♠"]),
    ],
)
def test_the_five_of_spades_clears_from_any_card(table, on, labels):
    assert dropped(f"rules=danish; hands=5S 9H/3H; table={table}", "5S", on) == labels


def test_the_five_of_spades_says_what_it_can_do_and_lights_the_table_as_one():
    view, five = (
        Position.parse("rules=danish; hands=5S/3H; table=2C QD [3@1 AC 2D]").view(0),
        Card.parse("5S"),
    )
    lights = reach_lights(view, Reach(view, five)).values()
    assert {(light.highlight, light.style, light.group_number) for light in lights} == {("capture", "set", 0)}
    assert [card_note(view.rules, five, in_hand) for in_hand in (True, False)] == ["5/all", ""]


def test_a_clearing_that_scores_no_sweep_is_told_as_one():
    view = after("rules=spade-five:clears; hands=5S/3H; table=4C QD", "5Sx4C,QD")
    assert (
        words.move_sentence(view.steps[0], ["Åse", "Bo"], view.rules)
        == "Åse cleared the table: 5♠ took 4♣ and Q♦."
    )


def test_a_card_of_two_values_asks_which_unless_one_takes_all_that_the_other_does():
    text = "rules=danish; hands=TD/3H; table=6C TC {}"
    assert dropped(text.format("TH"), "TD", "TC") == ["Take 10 and 10", "Take 6+10"]
    assert dropped(text.format("KH"), "TD", "TC") == ["Take 6+10"]


def test_a_capture_brings_its_equals_and_never_becomes_a_build_unasked():
    text = "rules=equal-cards:must; hands=7H {}/3H; table=3C 4C 7C"
    assert dropped(text.format("KH"), "7H", "3C") == ["Take 3+4 and 7"]
    assert dropped(text.format("KH"), "7H", selected="3C 4C") == "In these rules 7♥ must take 7♣ too."
    assert dropped(text.format("7S"), "7H", selected="3C 4C") == ["Take 3+4 and 7", "Build two sevens"]


def test_a_raise_finds_the_loose_card_that_helps_it():
    text = "rules=build-sums:all; hands=AH 9H/6S; table=2D [6@1 2C 4C]"
    assert dropped(text, "AH", "2D") == dropped(text, "AH", "4C") == ["Raise to 9"]


@pytest.mark.parametrize(
    ("text", "card", "on", "sentence"),
    [
        ("danish; hands=TD/3H; table=9C", "TD", "9C", "it takes cards that add up to 10 or 16."),
        ("equal-cards:must; hands=QH/3H; table=QC QD", "QH", None, "Q♥ matches Q♣ and Q♦ on the table"),
        ("owner-trail:on; hands=7H/3H; table=[7@0 3C 4C]", "7H", None, "You must keep 7♥"),
        ("build-limit:one; hands=AH 6H 7H/3H; table=5D [7@0 3C 4C]", "AH", "5D", "own a build of 7."),
    ],
)
def test_a_refusal_tells_the_house_rule_at_work(text, card, on, sentence):
    assert sentence in dropped(f"rules={text}", card, on)
