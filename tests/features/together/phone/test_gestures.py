"""The page's questions, refusals and conveniences."""

import pytest

from casino_desktop.engine import Move
from tests.features.together.phone.finger import Finger
from tests.features.together.phone.phones import held, lying

BUSY = "hands=3C 6H 9H KH/2C 8D 4D JD; table=7S 2H 4C 5D 3D QS"


def moves(wiring):
    return [str(move) for move in wiring.room.game_server.snapshot(0).view.history]


def test_lights_labels_and_a_plain_move_need_no_round_trip(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    phone.carry("9H", lying("7S"))
    assert phone.page.evaluate("getComputedStyle(document.querySelector('.held')).outlineStyle") == "none"
    phone.sees('[data-tone="label"]', "Take")
    phone.touch("End")
    phone.sees("#prompt", "Ola is playing")
    assert (moves(wiring), wiring.of_type("meaning")) == (["9Hx2H,4C,5D,7S"], [])


def test_a_drop_with_several_meanings_asks_which(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    phone.drag("3C", lying("3D"))
    phone.sees("#prompt", "What shall 3♣ do?")
    assert {"3Cx3D", "3C+3D=6"} <= set(phone.attributes(".choice", "data-move"))
    phone.tap("#chooser .plain")
    phone.sees("#prompt", "Your turn")
    phone.tap(held("3C"))
    phone.tap(lying("3D"))
    phone.tap('[data-move="3C+3D=6"]')
    phone.sees(".tag", "6")
    assert moves(wiring) == ["3C+3D=6"]


def test_a_trail_that_could_capture_asks_until_told_not_to(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    phone.drag("9H", "#spot")
    phone.sees("#prompt", "9♥ can capture. Lay it down anyway?")
    assert phone.attributes(".choice", "data-move") == ["9Hx2H,4C,5D,7S", "9H"]
    phone.tap("#chooser .plain")
    phone.sees(lying("9H"))
    wiring.others[0].command("move", move="JD")
    phone.sees(".my-turn")
    phone.drag("3C", "#spot")
    phone.sees(lying("3C"))
    assert moves(wiring) == ["9H", "JD", "3C"]


def test_a_refused_card_goes_home_with_the_reason_and_a_selection_shows_its_sum(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    home = phone.point(held("KH"))
    phone.drag("KH", lying("QS"))
    phone.sees('[data-tone="alert"]', "A picture card takes only a picture of its own kind.")
    assert phone.point(held("KH")) == home
    phone.tap(lying("4C"))
    phone.tap(lying("5D"))
    phone.sees("#prompt", "4♣ 5♦ selected, adding up to 9.")
    phone.tap(held("9H"))
    phone.sees("#prompt", "Ola is playing")
    phone.tap(held("KH"))
    phone.sees('[data-tone="alert"]', "It is not your turn.")
    assert moves(wiring) == ["9Hx4C,5D"]


def test_the_tap_after_a_flick_is_not_lost(wired):
    phone = wired(BUSY).seat_all()
    four = phone.point(lying("4C"))
    phone.flick("KH", lying("QS"))
    phone.page.touchscreen.tap(**four)
    phone.sees("#prompt", "4♣ selected")


def test_a_doubled_tap_picks_a_card_up_or_opens_a_sheet_just_once(wired):
    wiring = wired(BUSY, clock=True)
    phone, finger = wiring.seat_all(), Finger(wiring)
    finger.double("9H")
    assert finger.look().raised == "9H"
    finger.tap("9H")
    assert finger.look().raised == ""
    finger.double("#score-summary")
    assert phone.attributes("dialog[open]", "id") == ["score"]


def test_a_question_is_not_answered_before_it_can_have_been_read(wired):
    wiring = wired(BUSY)
    phone, finger = wiring.seat_all(), Finger(wiring)
    finger.drag("3C", "3D")
    answer = phone.page.locator('[data-move="3Cx3D"]').bounding_box()
    middle = {"x": answer["x"] + answer["width"] / 2, "y": answer["y"] + answer["height"] / 2}
    phone.pause(300)
    finger.touch(middle)
    assert moves(wiring) == []
    phone.pause(600)
    finger.touch(middle)
    assert moves(wiring) == ["3Cx3D"]


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_phone_under_test_outwaits_a_busy_machine(wired, gives_up):
    wiring = wired(BUSY, clock=True, gives_up=gives_up)
    phone = wiring.seat_all()
    wiring.up = wiring.down = 0
    phone.page.clock.run_for(20_000)
    assert ("No contact" in phone.text("#contact")) == gives_up


def test_a_hint_that_comes_in_the_middle_of_a_move_leaves_it_alone(wired):
    wiring = wired(BUSY)
    phone, finger = wiring.seat_all(), Finger(wiring)
    wiring.room.game_server.allow_hints(True)
    wiring.room.settle()
    phone.tap("#hint")
    wiring.until(lambda: wiring.room.coach.asked)
    finger.tap("KH")
    wiring.room.coach.answer()
    wiring.others[0].send("say", phrase="hello")
    phone.sees("#remark")
    assert finger.look().raised == "KH" and not phone.cards(".hinted")


def test_a_card_that_is_in_the_air_when_the_turn_comes_names_its_move(wired):
    wiring = wired(BUSY + "; turn=1")
    phone, finger = wiring.seat_all(), Finger(wiring)
    finger.drag("9H", "7S")
    phone.sees('[data-tone="alert"]', "It is not your turn.")
    finger.carry("9H", "7S")
    wiring.others[0].command("move", move="JD")
    phone.sees('[data-tone="label"]', "Take 2+7 and 4+5")
    finger.lift()
    assert moves(wiring) == ["JD", "9Hx2H,4C,5D,7S"]


def test_a_special_card_explains_itself_while_it_is_held_or_selected(wired):
    phone = wired("rules=danish; hands=5S TD 7H/3C; table=4C KD").seat_all()
    phone.tap(held("TD"))
    phone.sees("#about-card", "10♦ counts as 10 or 16. 10♦ scores 2 points.")
    phone.sees("#announcer", "10 of diamonds (big casino) counts as 10 or 16.")
    phone.tap(held("7H"))
    phone.until("!document.getElementById('about-card').textContent")
    phone.tap(held("7H"))
    phone.tap(lying("KD"))
    phone.sees("#about-card", "K♦ counts as 13.")


def test_cards_stay_put_and_the_hand_can_be_rearranged(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    first = phone.point(held("3C"))
    phone.drag("KH", held("3C"))
    phone.until("!document.querySelector('.carried')")
    assert phone.point(held("KH")) == first
    staying = [lying("QS"), lying("3D"), held("KH"), held("6H")]
    before = [phone.point(card) for card in staying]
    phone.play("9Hx4C,5D")
    wiring.others[0].command("move", move="JD")
    phone.sees(lying("JD"))
    assert [phone.point(card) for card in staying] == before


def test_the_turn_shows_in_the_title_and_buzzes_and_moves_fly(wired):
    wiring = wired(BUSY, motion=True)
    wiring.phone.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => window.buzzes++")
    phone = wiring.seat_all()
    phone.play("KH")
    phone.until("document.title === 'Casino' && !document.querySelector('#air *')")
    phone.page.evaluate("""window.buzzes = 0; window.flown = 0;
        new MutationObserver((all) => all.forEach((one) => window.flown += one.addedNodes.length))
            .observe(document.getElementById("air"), {childList: true})""")
    wiring.others[0].command("move", move="4Dx4C")
    phone.until("document.title.includes('Your turn')")
    assert phone.page.evaluate("[window.buzzes, window.flown]") == [1, 2]


def test_keys_and_a_screen_reader_play_and_keep_their_place(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    page, focused = phone.page, "document.activeElement.getAttribute('aria-label')"
    page.get_by_role("button", name="9 of hearts").press("Enter")
    page.get_by_role("button", name="7 of spades, can be taken").press("Enter")
    phone.sees("#announcer", "Åse took 2 of hearts, 4 of clubs, 5 of diamonds and 7 of spades")
    assert page.evaluate(focused) == "3 of clubs"
    page.get_by_role("button", name="queen of spades").focus()
    wiring.others[0].command("move", move="JD")
    phone.sees("#announcer", "Ola laid down jack of diamonds.Your turn!")
    assert page.evaluate(focused) == "queen of spades"
    assert page.evaluate("document.getAnimations().length") == 0


def test_undo_is_asked_for_and_answered(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    other = wiring.others[0]
    phone.play("KH")
    phone.tap('#undo[aria-disabled="false"]')
    phone.sees("#prompt", "You have asked")
    other.command("undo-answer", yes=True)
    phone.sees(held("KH"))
    phone.play("KH")
    other.command("move", move="JD")
    other.command("undo")
    phone.sees("#undo-question", "Ola asks to take a move back.")
    phone.tap("#allow")
    phone.sees("#prompt", "Ola is playing")
    other.command("move", move="8D")
    other.command("undo")
    phone.tap("#decline")
    phone.sees("#prompt", "Your turn")
    assert moves(wiring) == ["KH", "8D"]


def test_a_hint_points_out_a_move_if_the_table_allows(wired):
    wiring = wired("hands=9H/3C; table=4C 5D 7S")
    phone = wiring.seat_all()
    wiring.room.game_server.allow_hints(True)
    wiring.room.settle()
    phone.tap("#hint")
    wiring.until(lambda: wiring.of_type("hint"))
    wiring.room.coach.answer()
    wiring.room.settle()
    phone.sees('[data-tone="advice"]', "with 9♥")
    hinted = Move.parse(next(each["move"] for each in reversed(wiring.heard) if each["type"] == "hint"))
    assert phone.cards('[data-light="set"]') == set(map(str, hinted.used)) == {"4C", "5D"}
    wiring.room.game_server.allow_hints(False)
    wiring.room.settle()
    phone.until("document.getElementById('hint').hidden")


def test_the_menu_changes_the_portrait_and_the_language_and_a_phrase_is_said(wired):
    wiring = wired(BUSY)
    phone = wiring.seat_all()
    phone.tap('#play [data-opens="menu"]')
    phone.tap('#menu label:has([value="boy-cap"])')
    phone.tap('#menu label:has([value="nb"])')
    phone.sees("#prompt", "Din tur!")
    phone.tap("#menu .close")
    phone.tap('#play [data-opens="say"]')
    phone.tap("#phrases button")
    phone.sees("#remark")
    assert wiring.others[0].last("said")["text"] == "Hello!"
    assert wiring.others[0].state["seats"][0]["portrait"] == "boy-cap"


def test_the_end_of_the_game_leads_to_a_rematch(wired):
    wiring = wired("hands=9H/3C; table=4C 5D; score=20/3", motion=True)
    phone = wiring.seat_all()
    phone.play("9Hx4C,5D")
    wiring.others[0].command("move", move="3C")
    phone.sees("#ending-title", "You won the game!")
    phone.tap("#onward")
    phone.sees("#awaited", "Waiting for Ola")
    wiring.others[0].command("rematch")
    phone.sees("#play")
    assert phone.cards("#hand") == set(map(str, wiring.room.game_server.snapshot(0).view.hand)) != set()
