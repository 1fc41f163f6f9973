"""The screen of play in the middle of a move, with four seats and 24 table cards, on every kind of screen."""

from pathlib import Path

import pytest

from tests.features.together.phone.finger import Finger
from tests.features.together.phone.phones import TABLET, UPRIGHT, held, lying
from tests.features.together.phone.test_layout import FAULTS, NAMES

PLAY_FAULTS = Path(__file__).with_name("play_faults.js").read_text("utf-8").strip().removesuffix(";")
SMALLEST = 320, 568
SHAPES = [SMALLEST, UPRIGHT, (390, 844), TABLET]
# The sizes of text are the usual one, the menu's large text and a browser's 200%.
HARDEST = [(SMALLEST, 22), (SMALLEST[::-1], 22)]
EVERY_SCREEN = [
    (size, text) for size in [*SHAPES, *(shape[::-1] for shape in SHAPES), (640, 300)] for text in (16, 32)
]
OTHERS = "6H JC QC KC/JH QH KH 8H/JS QS KS 3H"
TWENTY_FOUR = "AC AD 2H 2C 3C 3D 4C 4H 4S 5D 5H 6C 6S 7C 7D 8D 9D 9C TC QD KD [6@1 2D 4D]"


def crowd(rules, table=TWENTY_FOUR):
    """The last player has yet to lay down the 24th card, so that there is a last move to tell of."""
    return f"rules={rules}; hands=AH 9H 5S TD/{OTHERS}; table={table}; turn=3; score=12/14/13/19"


@pytest.fixture
def seated(wired):
    def sit(position, locale="nb-NO"):
        wiring = wired(position, locale=locale, size=SMALLEST)
        wiring.seat_all(*NAMES)
        wiring.room.game_server.allow_hints(True)
        wiring.others[-1].command("move", move="3H")
        wiring.phone.sees(".my-turn")
        return wiring

    return sit


def faults_of(phone, scene, screens):
    found = []
    for size, text in screens:
        phone.resize(size, text)
        faults = phone.page.evaluate(FAULTS, True) + phone.page.evaluate(PLAY_FAULTS)
        found += [f"{scene} at {size}, {text} px: {fault}" for fault in faults]
    phone.resize(SMALLEST)
    return found


@pytest.mark.parametrize(
    ("rules", "locale", "screens"),
    [
        pytest.param("danish", "nb-NO", HARDEST, id="hardest"),
        pytest.param("danish", "nb-NO", EVERY_SCREEN, id="danish", marks=pytest.mark.slow),
        pytest.param("norwegian", "en-GB", EVERY_SCREEN, id="norwegian", marks=pytest.mark.slow),
    ],
)
def test_all_is_in_sight_and_legible_in_the_middle_of_a_move(seated, rules, locale, screens):
    wiring = seated(crowd(rules), locale)
    phone, finger, faults = wiring.phone, Finger(wiring), []

    def look(scene, selector):
        phone.sees(selector)
        faults.extend(faults_of(phone, scene, screens))
        finger.cancel()

    assert len(finger.view.table) == 24
    for card in "9H", "5S", "AH":
        finger.tap(card)
        look(f"{card} held", "#spot")
    for card in "AC", "2H", "2D", "QD", "KD", "9C", "7D":
        finger.tap(card)
    look("a selection", '[data-light="selected"]')
    finger.tap("KD")
    finger.tap("9H")
    look("a refusal", '[data-tone="alert"]')
    phone.tap("#hint")
    wiring.until(lambda: wiring.room.coach.asked)
    wiring.room.coach.answer()
    wiring.room.settle()
    look("a hint", ".hinted")
    phone.drag("5S", lying("5D"))
    look("a question", "#chooser")
    wiring.others[-1].command("undo")
    look("asked to undo", "#undo-question")
    phone.tap("#decline")
    phone.until("document.getElementById('undo-question').hidden")
    wiring.deliver({"type": "closing"})
    look("no contact", "#contact")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "screens", [HARDEST, pytest.param(EVERY_SCREEN, marks=pytest.mark.slow)], ids=["hardest", "all"]
)
def test_six_choices_leave_the_hand_in_sight(seated, screens):
    phone = seated(crowd("danish", "AC 2H 3C 5D 7C 9D TC QD KD [6@1 2D 4D]").replace("9H", "2S")).phone
    phone.drag("5S", lying("5D"))
    phone.until("document.querySelectorAll('.choice').length === 6")
    faults = faults_of(phone, "six choices", screens)
    assert not faults, "\n".join(faults)


def test_turning_the_phone_during_a_question_leaves_the_table_as_it_would_be(seated):
    wiring = seated(crowd("danish"))
    phone = wiring.phone
    phone.resize(SMALLEST[::-1])
    phone.resize(SMALLEST)
    before = phone.point(lying("9C"))
    phone.resize(SMALLEST[::-1])
    phone.drag("5S", lying("5D"))
    phone.sees("#chooser")
    phone.resize(SMALLEST)
    phone.tap("#chooser .plain")
    phone.sees('#prompt[data-tone="turn"]')
    assert phone.point(lying("9C")) == before


def test_no_prompt_moves_the_table(seated):
    wiring = seated(crowd("danish"))
    phone, finger = wiring.phone, Finger(wiring)
    phone.resize(SMALLEST, 32)
    before = phone.point(lying("9C")), phone.point(held("AH"))
    for card in "5S", "5S", "KD", "9H":
        finger.tap(card)
        assert (phone.point(lying("9C")), phone.point(held("AH"))) == before
    assert finger.look().tone == "alert"


@pytest.mark.parametrize(
    ("spoiler", "fault"),
    [
        ("#prompt { height: 8px }", "prompt is cut off"),
        ("#hand { padding-top: 400px }", "is off the screen"),
        (".labels > * { grid-area: 1 / 1 }", "overprints"),
        (".labels { top: 0 }", "covers the index"),
        (".labels > * { width: 6px }", "is clipped"),
    ],
)
def test_a_fault_is_noticed(wired, spoiler, fault):
    phone = wired("hands=4H 4S 8D/3C 3D 3H; table=4C KD").seat_all()
    phone.tap(held("4H"))
    phone.page.evaluate(
        "(rule) => { (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(rule); }", spoiler
    )
    assert any(fault in found for found in phone.page.evaluate(PLAY_FAULTS))
