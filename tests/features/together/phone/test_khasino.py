"""Khasino by touch: open piles, steals and shiya."""

from casino_desktop.coach.lines import play_out
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine import Move
from casino_desktop.features.together.phone.hints import why_message
from casino_desktop.features.together.protocol.messages import MAX_HOST_BYTES, decode, encode
from tests.features.together.phone.finger import Finger
from tests.features.together.phone.phones import lying
from tests.features.together.phone.test_help_and_score import game_of, phones_at
from tests.features.together.phone.test_newcomer import AWAKE, LISTEN

STEAL = "rules=khasino; hands=7H 2C 9S/3C 4D 5D; table=7C 4S; piles=TD 6H/AC 7S 7D"
FAMILY = "Ola", "Kari", "Per"


def partners(hand):
    """The third seat is about to take 3+5. The first, its partner, holds `hand`."""
    return f"rules=khasino teams:on; hands={hand}/4D 6D/8H 2H/9C TC; table=3C 5S 7D; turn=2"


def test_a_pile_is_uncovered_card_by_card_and_its_cards_are_stolen(wired):
    wiring = wired(STEAL)
    phone, finger = wiring.seat_all(), Finger(wiring)
    assert (phone.cards("#pile-1"), phone.cards("#own")) == ({"7D"}, {"6H"})
    top = phone.point(lying("7D"))
    finger.tap("7D")
    assert phone.cards("#pile-1") == {"7D", "7S"} and phone.point(lying("7D")) == top
    finger.tap("7S")
    assert phone.cards("#pile-1") == {"7D", "7S", "AC"}
    finger.tap("7D")
    assert phone.cards("#pile-1") == {"7D"} and not finger.outcome().selected
    for card in "7D", "7S", "7C", "7H":
        finger.tap(card)
    assert finger.outcome().played == "7Hx7C,7D,7S"
    phone.sees("#pile-1.robbed " + lying("AC"))
    phone.sees("#last-move", "stole 7♦ and 7♠ from Ola")
    assert phone.cards("#own") == {"7H"}


def test_a_held_card_lights_what_it_can_steal_and_can_be_dropped_there(wired):
    wiring = wired(STEAL)
    phone, finger = wiring.seat_all(), Finger(wiring)
    finger.carry("7H", "7D")
    phone.sees('#prompt[data-tone="label"]', "steal")
    assert phone.cards('[data-light="set"]') == {"7C", "7D", "7S"}
    assert "can be stolen" in phone.attributes(lying("7D"), "aria-label")[0]
    finger.lift()
    assert finger.outcome().played == "7Hx7C,7D,7S"


def test_a_steal_is_seen_to_fly_and_is_heard(wired):
    wiring = wired(f"{STEAL.replace('3C', '6C').replace('4S', '6S')}; turn=1", newcomer=True, motion=True)
    phone, fetched = wiring.phone, []
    phone.page.add_init_script(LISTEN)
    phone.page.on("request", lambda request: fetched.append(request.url.split("/")[-1]))
    wiring.join()
    phone.tap("#introduction .close")
    phone.until(AWAKE)
    other = wiring.room.guest("Ola")
    phone.sees("#own .card")
    phone.page.evaluate(
        """() => {
            window.flown = 0;
            new MutationObserver((changes) => changes.forEach(({addedNodes}) => (flown += addedNodes.length)))
                .observe(document.getElementById("air"), {childList: true});
        }"""
    )
    other.command("move", move="6Cx6H,6S")
    wiring.until(lambda: "steal.wav" in fetched)
    phone.sees("#own .robbed " + lying("TD"))
    assert phone.page.evaluate("flown") >= 3


def test_the_next_player_sits_to_the_right(wired):
    phone = wired(partners("8S 2C")).seat_all(*FAMILY)
    across = [phone.point(f"#seat-{seat}")["x"] for seat in (1, 2, 3)]
    assert across == sorted(across, reverse=True)


def test_shiya_is_one_button_and_makes_the_capture_a_build(wired):
    wiring = wired(partners("8S 2C"))
    phone = wiring.seat_all(*FAMILY)
    phone.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++; }")
    wiring.others[1].command("move", move="8Hx3C,5S")
    phone.sees("#call", "Shiya!")
    assert phone.cards("#table") == {"3C", "5S", "7D", "8H"} and not phone.cards("#pile-2")
    assert not phone.page.evaluate(
        "buzzes || document.title.includes('turn') || document.querySelector('.my-turn')"
    )
    waiting = phone.point(lying("8H"))
    phone.tap("#call")
    phone.sees(lying("8H"), "8s")
    phone.sees("#last-move", "called shiya")
    assert phone.point(lying("8H")) == waiting and phone.page.is_hidden("#call")
    assert str(Finger(wiring).view.table.builds[0]) == "[8@0 5S 3C 8H]"
    wiring.others[2].command("move", move="9C")
    phone.sees(".my-turn")
    phone.tap(lying("8H"))
    assert "5♠ 3♣ 8♥ selected" in Finger(wiring).look().prompt


def test_a_capture_that_nobody_calls_goes_to_its_pile(wired):
    wiring = wired(partners("8S 2C"))
    phone = wiring.seat_all(*FAMILY)
    wiring.others[1].command("move", move="8Hx3C,5S")
    phone.sees("#call")
    wiring.room.wait(wiring.room.game_server.snapshot(0).call_seconds)
    phone.sees("#pile-2 " + lying("8H"))
    assert phone.cards("#table") == {"7D"} and phone.page.is_hidden("#call")
    assert phone.text("#last-move").startswith("Kari took") and not wiring.of_type("move")
    phone.tap('[data-opens="moves"]')
    phone.sees("#move-list", "Kari took")
    assert phone.page.locator("#move-list li").count() == 1


def test_nobody_else_can_tell_whether_the_partner_could_call():
    able, unable = (phones_at(partners(hand), ("Åse", *FAMILY)) for hand in ("8S 2C", "9S 2C"))
    for guests in able, unable:
        guests[2].command("move", move="8Hx3C,5S")
    assert [guest.state for guest in able[1:]] == [guest.state for guest in unable[1:]]
    assert [bool(game_of(guests[0])["call"]) for guests in (able, unable)] == [True, False]
    assert {(game_of(guest)["to_play"], game_of(guest)["can_move"]) for guest in able} == {(2, False)}


def test_a_closed_pile_is_sent_with_only_its_top_card_and_says_why():
    own, _ = phones_at(STEAL)
    mine, theirs = game_of(own)["piles"]
    assert [unit["name"] for unit in mine["units"]] == ["6H"] and "pile" in mine["refusal"]["text"]
    assert [unit["name"] for unit in theirs["units"]] == ["7D", "7S", "AC"] and theirs["refusal"] is None


def test_a_build_is_sent_with_its_top_card_last():
    own, _ = phones_at("rules=khasino; hands=8S 2C/3D 4D; table=[8@0 5S 3C 8H 6D 2H]")
    assert game_of(own)["units"][0]["sets"] == [["5S", "3C", "8H", "6D", "2H"]]


def test_why_shows_the_cards_that_a_line_steals_and_leaves_out_its_passes():
    position = "rules=khasino teams:on; hands=7H 2C/3C 4D/9S 5D/TC 6D; table=7C; piles=/AC 7S 7D//"
    snapshot = phones_at(position, ("Åse", *FAMILY))[0].room.game_server.snapshot(0)
    played = play_out(snapshot.view, MoveComparison(Move.parse("7Hx7C,7D,7S")))
    line = decode(encode(why_message(snapshot, played)), MAX_HOST_BYTES)["lines"][0]
    before, after, *_ = (moment["piles"] for moment in line["moments"])
    assert (before, after) == (["", "7S 7D", "", ""], ["7H", "AC", "", ""])
    assert len(line["moments"]) == len(line["steps"]) + 1
    assert [step["seat"] for step in line["steps"][:2]] == [0, 1]
