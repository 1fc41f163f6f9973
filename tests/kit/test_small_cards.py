import pytest
from PySide6.QtGui import QColor

from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.deck_inks import suit_ink
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import Look
from tests.support.driver import flush

LOOK = Look(Settings(), 2)
DIAMONDS, HEARTS = 1, 2


def inked(widget, suit, four_colour=False):
    """The places where a widget shows a suit's ink."""
    image, ink = widget.grab().toImage(), QColor(suit_ink(suit, four_colour=four_colour, high_contrast=False))
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return [place for place in places if image.pixelColor(*place) == ink]


@pytest.mark.parametrize("kind", [Text, FeltButton])
def test_a_heart_in_a_sentence_is_red_and_is_read_aloud_in_words(qapp, kind):
    widget = kind("Take 4♥", LOOK)
    assert inked(widget, HEARTS)
    assert widget.accessibleName() == "Take 4 of hearts"


def test_small_cards_follow_the_four_colour_deck(qapp):
    text = Text("Lay down 10♦.", Look(Settings(four_colour=True), 2))
    assert inked(text, DIAMONDS, four_colour=True)
    assert not inked(text, DIAMONDS)


@pytest.mark.parametrize(("kind", "written"), [(Name, "A♥"), (Text, "EMMA♥"), (Text, "I ♥ <b>cards</b>")])
def test_a_name_is_no_card(qapp, kind, written):
    assert not inked(kind(written, LOOK), HEARTS)


@pytest.mark.parametrize("before", ["🦊🦊🦊🦊 took", "\u2068שרה\u2069 took", "A first line\nand"])
def test_a_small_card_lies_where_its_sign_would(qapp, before):
    text = Text(f"{before} 4♥", LOOK, wrap=False)
    start = text.fontMetrics().horizontalAdvance(before.splitlines()[-1])
    places = inked(text, HEARTS)
    assert start < min(x for x, _ in places) < start + text.fontMetrics().horizontalAdvance(" 4")
    assert min(y for _, y in places) > before.count("\n") * text.fontMetrics().height()


def test_the_prompt_shows_small_cards(player):
    player.sit("hands=3H/TC; table=KS")
    player.felt.say("Lay down 3♥.")
    flush()
    assert inked(player.scene.panels.prompt, HEARTS)
