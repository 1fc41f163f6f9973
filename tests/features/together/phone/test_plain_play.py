"""The page accounts for what a newcomer sees during play: points, the dealer, refusals and undo."""

import random
from itertools import islice

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.scoring import latest_gains, points_won
from tests.features.together.phone.finger import Finger
from tests.features.together.phone.phones import held, lying
from tests.features.together.phone.test_help_and_score import game_of, phones_at
from tests.features.together.phone.test_play_layout import HARDEST, NAMES, SMALLEST, faults_of

PARTNERS = (
    "rules=laisto teams:on; hands=KH 5H 4S/3D 6D 4H/2S 7D 6H/8H 8D 7H; table=QH JC; "
    "stock=AC AD AH AS 2C 2D 2H 3C 3H 3S 4C 4D 5C 5D 5S 6C"
)


@pytest.mark.parametrize("rules", ["spade", "danish", "swedish"])
def test_the_gains_of_a_rounds_moves_add_up_to_its_points_so_far(rules):
    position, chance = Game.new(rules, seed=3).position, random.Random(3)
    while not position.is_over:
        view = position.view(0)
        gains = latest_gains(view, len(view.steps))
        for side, points in enumerate(points_won(view)):
            assert sum(gain.points for gain in gains if view.side(gain.step.seat) == side) == points
        moves = list(islice(position.legal_moves(), 50))
        position = position.play(chance.choice([move for move in moves if move.is_capture] or moves))
    assert gains


def test_points_won_since_my_turn_are_told_until_i_play(wired):
    wiring = wired(PARTNERS)
    wiring.seat_all("Ola", "Kari", "Per")
    phone = wiring.phone
    phone.sees("#about-card", "is the dealer (D).")
    phone.play("KH")
    for other, move in zip(wiring.others, ["3D", "2Sx3D,QH", "8H"], strict=True):
        other.command("move", move=move)
    phone.sees(".my-turn")
    phone.sees("#about-card", "Kari: +1 for 2♠.")
    phone.sees("#score-summary", "They")
    assert not phone.page.locator("#score-summary .faces").first.is_visible()
    phone.play("4S")
    phone.until("!document.getElementById('about-card').textContent")


def test_a_majority_is_told_when_it_is_settled():
    own, other = phones_at(
        "hands=9H 2C/3C 4C; table=9S KD; piles=3S 4S 5S 6S 7S 8S/; stock=AS 2S TS JS QS KS 3D 4D"
    )
    own.command("move", move="9Hx9S")
    assert game_of(other)["news"]["text"] == "Åse: +1 for most spades."


def test_the_dealer_is_told_so_and_the_last_deal_says_who_gets_the_leftovers():
    first, dealer = phones_at("hands=9H/3C; table=KD; stock=5H 6H 7H 8H 5C 6C 7C 8C")
    assert game_of(dealer)["news"]["text"] == "You are the dealer."
    first.command("move", move="9H")
    assert game_of(first)["news"]["text"] == ""
    dealer.command("move", move="3C")
    assert game_of(first)["news"]["text"] == "The last to take gets what is left."


def test_the_bar_adds_nothing_to_a_final_total(wired):
    phone = wired("hands=9H/; table=4C 5D; piles=AC TD/2S").seat_all()
    phone.sees("#score-summary", "+")
    phone.tap(held("9H"))
    phone.tap(lying("4C"))
    phone.sees("#ending-title")
    bar = phone.page.locator("#score-summary").text_content()
    assert "Round over" in bar and "+" not in bar


def test_a_refusal_in_laisto_says_what_the_card_can_do(wired):
    wiring = wired("rules=laisto; hands=5H 9S/3C 3D; table=4D 9C")
    wiring.seat_all()
    finger = Finger(wiring)
    finger.drag("5H", "4D")
    assert finger.look().prompt.endswith("add up to 5. Put 5♥ on the cloth to lay it down.")
    finger.drag("9S", "cloth")
    assert finger.look().prompt.endswith("lay it down. 9♠ can take 9♣.")
    finger.tap("9C")
    assert finger.look().prompt.endswith("is played at once.")


@pytest.mark.parametrize(("rules", "is_offered"), [("classic", True), ("laisto", False)])
def test_the_menu_offers_to_ask_only_where_a_capture_may_be_passed_up(wired, rules, is_offered):
    phone = wired(f"rules={rules}; hands=5H/3C; table=4D").seat_all()
    phone.tap('#tools [data-opens="menu"]')
    phone.sees("#menu")
    assert phone.page.locator("#ask-before-trail").is_visible() == is_offered


def test_undo_puts_every_card_back_where_it_lay(wired):
    table = "TS 2H 4D JC 9C QH QS 8H"
    wiring = wired(f"rules=finnish; hands=5H JH/3C 3D; table={table}")
    phone = wiring.seat_all()

    def cells():
        cell = "card => ['--x', '--y'].map(name => card.closest('.unit').style.getPropertyValue(name))"
        return [phone.page.locator(lying(card)).evaluate(cell) for card in table.split()]

    before = cells()
    phone.drag("JH", lying("JC"))
    phone.tap('#undo[aria-disabled="false"]')
    phone.sees("#prompt", "You have asked")
    wiring.others[0].command("undo-answer", yes=True)
    phone.sees(held("JH"))
    assert cells() == before


def test_the_most_news_fits_the_smallest_screen(wired):
    position = (
        "rules=laisto teams:on; hands=JH 9H/AH 3H/2S 4H/TD 6H; table=AC KD 2C KC 3C QD 4C QH; turn=0; "
        "stock=AD AS 2D 2H 3D 3S 4D 4S 5C 5D 5H 5S 6C 6D 6S 7C"
    )
    wiring = wired(position, locale="nb-NO", size=SMALLEST)
    phone = wiring.seat_all(*NAMES)
    phone.play("JH")
    for other, move in zip(wiring.others, ["AHxAC,KD", "2Sx2C,KC", "TDx4C,QH"], strict=True):
        other.command("move", move=move)
    phone.sees("#about-card", "+2 for 10♦")
    assert faults_of(phone, "three gains", HARDEST) == []
