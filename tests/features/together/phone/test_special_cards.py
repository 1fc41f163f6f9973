import pytest

from casino_desktop.engine import Position
from casino_desktop.engine.cards import Card
from casino_desktop.features.together.phone.special_cards import about_card


@pytest.mark.parametrize(
    ("rules", "card", "in_hand", "told"),
    [
        ("classic", "7H", True, ""),
        ("classic", "KH", True, ""),
        ("classic", "2S", True, "2♠ scores 1 point."),
        ("royal", "QH", False, "Q♥ counts as 12."),
        ("norwegian", "TD", True, "10♦ counts as 16. 10♦ scores 2 points."),
        ("norwegian", "TD", False, "10♦ scores 2 points."),
        ("danish", "5S", True, "The five of spades may take everything on the table, builds too."),
        ("finnish ace:0", "AH", False, "A♥ counts as 1."),
        ("classic ace:0", "AH", False, ""),
        ("danish", "5S", False, ""),
        ("laisto", "TD", False, "10♦ is 2 points against whoever wins it."),
        ("khasino", "TD", True, "10♦ is the mummy. 10♦ scores 2 points."),
        ("diloti", "2C", True, "2♣ scores 1 point."),
        ("diloti", "2S", True, ""),
        ("point-cards:KH=3", "KH", False, "K♥ scores 3 points."),
        ("dominican; score=19/0", "TD", False, "10♦ scores 2 points."),
        ("dominican; score=19/0", "2S", False, ""),
    ],
)
def test_a_card_says_what_it_counts_as_and_what_it_scores(rules, card, in_hand, told):
    position = Position.parse(f"rules={rules}; hands=3C/4C")
    assert about_card(position.view(0), Card.parse(card), in_hand) == told
