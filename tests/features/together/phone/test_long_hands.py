"""Hands of 1 to 24 cards and open piles, on every kind of screen."""

import random
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from casino_desktop.engine import Game, Position
from tests.features.together.phone.finger import Finger
from tests.features.together.phone.phones import UPRIGHT, held, lying
from tests.features.together.phone.test_layout import NAMES
from tests.features.together.phone.test_play_layout import EVERY_SCREEN, HARDEST, SMALLEST, faults_of
from tests.features.together.phone.wiring import Wiring
from tests.features.together.server.linked import Room

THIRTEEN = (
    "rules=khasino; hands=AH 2H 3H 4H 5H 6H 7H 8H 9H TH TS 9S 8S/AC 2C 3C/4C 5C 6C;"
    "table=7C 3D 4D 6D [9@0 5D 4S]; piles=AD TD/2D 8C 7S 7D/9C 9D"
)
PARTNERS = (
    "rules=khasino teams:on; hands=AH 2H 3H 4H 5H 6H 7H 8H 9H TH/AC 2C/4C 5C/TS 9S;"
    "table=7C 3D 4D 6D [9@0 5D 4S]; piles=AD TD/2D 8C 7S 7D/9C 9D/AS 3S"
)
SCREENS = pytest.mark.parametrize(
    "screens",
    [[(UPRIGHT, 16), *HARDEST], pytest.param(EVERY_SCREEN, marks=pytest.mark.slow)],
    ids=["hardest", "all"],
)


def dealt(rules, players):
    """A position from the second turn of a game, so that the table has cards."""
    position, chance = Game.new(rules, players, seed=1).position, random.Random(1)
    for _ in range(players):
        position = position.play(chance.choice(list(islice(position.legal_moves(), 20))))
    return str(position)


def test_each_of_thirteen_cards_is_whole_and_can_be_picked(wired):
    wiring = wired(THIRTEEN)
    phone, finger = wiring.seat_all("Ola", "Kari"), Finger(wiring)
    for card in map(str, finger.view.hand):
        box = phone.page.locator(held(card)).bounding_box()
        finger.tap(card)
        assert finger.look().raised == card and box["width"] >= 44
    assert phone.page.locator("#table .card").first.bounding_box()["width"] >= 44


@SCREENS
@pytest.mark.parametrize(("position", "others"), [(THIRTEEN, 2), (PARTNERS, 3)], ids=["three", "partners"])
def test_all_is_in_sight_and_legible_in_the_middle_of_a_steal(wired, position, others, screens):
    wiring = wired(position, locale="nb-NO", size=SMALLEST)
    phone, finger, faults = wiring.seat_all(*NAMES[:others]), Finger(wiring), []

    def look(scene, selector):
        phone.sees(selector)
        faults.extend(faults_of(phone, scene, screens))
        finger.cancel()

    finger.tap("7H")
    look("7H held", '.pile [data-light="set"]')
    for card in "7D", "7S":
        finger.tap(card)
    look("a selection", '.pile [data-card="8C"]')
    finger.drag("7H", "cloth")
    look("a question", "#chooser")
    assert not faults, "\n".join(faults)


def test_the_next_card_of_a_pile_keeps_room_for_a_finger(wired):
    wiring = wired(PARTNERS)
    phone, finger = wiring.seat_all(*NAMES), Finger(wiring)
    for picked, under in pairwise(["7D", "7S", "8C", "2D"]):
        box = phone.page.locator(lying(picked)).bounding_box()
        phone.pause(1000)
        finger.touch({"x": box["x"] + 24, "y": box["y"] + 20})
        left, right = (phone.page.locator(lying(card)).bounding_box()["x"] for card in (under, picked))
        assert right - left >= 28


@SCREENS
def test_open_hands_an_absent_player_and_a_very_long_build_are_in_sight(phone, page_server, screens):
    tens = "TC TD TH 9C AC 9D AD 9H AH 8C 2C 8D 2D 8H 2H 7C 3C 7D 3D 6C 4C 6D 4D"
    hands = "TS 9S 8S 7S/6S 5S 4S 3S/2S AS 7H 6H/5H 4H 3H"
    position = Position.parse(f"rules=khasino teams:on; hands={hands}; table=[10@0 {tens}]; piles=/5C/5D/")
    room = Room(Game(replace(Game.from_position(position, seed=1).record, open_hands=True)))
    wiring = Wiring(phone(SMALLEST, locale="nb-NO"), room, page_server.link)
    wiring.seat_all(*NAMES)
    wiring.others[0].leave()
    wiring.phone.sees("#seat-1", "borte")
    faults = faults_of(wiring.phone, "open hands", screens)
    assert not faults, "\n".join(faults)


@SCREENS
def test_the_shiya_button_is_legible(wired, screens):
    wiring = wired(f"{PARTNERS.replace('4C 5C', 'TC 5C')}; turn=2", locale="nb-NO", size=SMALLEST)
    phone = wiring.seat_all(*NAMES)
    wiring.others[1].command("move", move="TCx3D,4D,6D,7C")
    phone.sees("#call")
    faults = faults_of(phone, "a call", screens)
    assert not faults, "\n".join(faults)


@SCREENS
@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("danish hand:24", 2),
        *(
            pytest.param(*game, marks=pytest.mark.slow)
            for game in [("hand:1", 2), ("diloti", 4), ("hand:8", 3), ("hand:12", 4), ("hand:16", 3)]
        ),
    ],
)
def test_a_hand_of_any_size_is_in_sight(wired, rules, players, screens):
    wiring = wired(dealt(rules, players), locale="nb-NO", size=SMALLEST)
    phone = wiring.seat_all(*NAMES[: players - 1])
    phone.tap(".held")
    phone.sees('.held[aria-pressed="true"]')
    faults = faults_of(phone, rules, screens)
    assert not faults, "\n".join(faults)
