import subprocess
import sys

import pytest

from casino_desktop.engine.cards import Card
from casino_desktop.text import words
from casino_desktop.text.catalogue import speaking, translate
from tests.support.paths import ROOT

WITHOUT_QT = """
import sys
sys.modules["PySide6"] = None
from casino_desktop.engine import Move, Position
from casino_desktop.coach.words import advice
from casino_desktop.text import catalogue, options, refusals, rules, words
catalogue.set_language("nb")
position, move = Position.parse("hands=9H 5S/KC; table=4C 5D"), Move.parse("9Hx4C,5D")
assert words.card_name(move.card) == "hjerter 9"
assert words.move_label(position.rules, position.table, move) == "Ta inn 4+5"
assert refusals.refusal_sentence(position.refusal(Move.parse("KC"))) == "Du har ikke K♣ på hånden."
"""


def test_cards_moves_and_refusals_are_worded_without_qt():
    subprocess.run([sys.executable, "-X", "utf8", "-c", WITHOUT_QT], cwd=ROOT, check=True)


def test_one_reader_can_have_another_language_than_the_app():
    with speaking("nb"):
        assert words.card_name(Card.parse("AS")) == "spar ess"
    assert words.card_name(Card.parse("AS")) == "ace of spades"


@pytest.mark.parametrize(("count", "text"), [(0, "Take 0 cards"), (1, "Take 1 card"), (7, "Take 7 cards")])
def test_a_count_picks_its_form(count, text):
    assert translate("Words", "Take %n card(s)", None, count) == text


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, nb"), speaking("../de"):
        pass
