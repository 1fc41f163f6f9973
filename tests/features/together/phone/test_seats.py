"""Getting a seat, giving it up and getting it back, and what the page says when it cannot."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from websockets.http11 import Headers, Request

from casino_desktop.engine.seats import MAX_NAME_LENGTH
from casino_desktop.features.together.network import web_requests
from casino_desktop.features.together.server.absences import LOBBY_AWAY_SECONDS
from casino_desktop.features.together.server.phrases import PHRASE_SECONDS
from tests.features.together.phone.phones import page_address
from tests.features.together.phone.wiring import Wiring

TABLE = "hands=9H KH 2S/3C JD QD; table=4C 5D 7S"
FOUR = "hands=9H KH/3C JD/2S QD/6H 8H; table=4C 5D 7S"
FAULTS = (Path(__file__).parent / "faults.js").read_text()
FAMILY = "👨‍👩‍👧"  # five code points
LARGE_TEXT = "if (location.host) localStorage.casino ??= JSON.stringify({largeText: true})"
NO_SOCKET = "window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} }"
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock = {request: async () => (locks++, {release: () => locks--})};"""


@pytest.fixture
def visit(page_server):
    """Opens the page without joining."""

    def open_page(wiring, key=None):
        key = wiring.room.game_server.saved_table.key if key is None else key
        wiring.phone.page.goto("about:blank")
        wiring.phone.page.goto(page_address(page_server.link, key))
        return wiring.phone

    return open_page


def presence(wiring):
    return [each.value for each in wiring.room.game_server.lobby_state.presence]


def answer_knock(wiring, yes):
    wiring.phone.sees("#notice-title", "You have knocked")
    admission = wiring.room.game_server.admission
    admission.answer(admission.knocks[0], yes)
    wiring.room.settle()


def leave(phone):
    phone.tap('[data-opens="menu"]')
    phone.tap('[data-opens="leaving"]')
    phone.tap("#leave")


def say(phone, number):
    phone.tap('[data-opens="say"]')
    phone.tap(f"#phrases button:nth-child({number})")


def test_two_tabs_that_were_both_opened_before_joining_are_one_guest(serve, phone):
    link = serve("--seats", "guest,guest").link
    first = phone()
    second = phone(context=first.context)
    for tab in first, second:
        tab.page.goto(page_address(link))
        tab.sees("#enter")
    first.page.fill("#name", "Åse")
    first.page.press("#name", "Enter")
    first.sees("#lobby")
    second.page.fill("#name", "Åse")
    second.page.press("#name", "Enter")
    second.sees("#lobby-seats", "Free seat")
    first.sees("#notice-button", "Play here instead")
    dialled = []
    first.page.on("websocket", dialled.append)
    first.page.evaluate("dispatchEvent(new Event('online')); dispatchEvent(new Event('pageshow'))")
    first.settle()
    assert not dialled
    first.tap("#notice-button")
    first.sees("#lobby-seats", "Free seat")
    second.sees("#notice-button", "Play here instead")


def test_a_knock_is_withdrawn_when_another_tab_gets_a_seat(wired, phone, page_server):
    wiring = wired(TABLE, takes_knocks=True, locale="en-GB")
    wiring.join(key="").sees("#notice-title", "You have knocked")
    Wiring(phone(context=wiring.phone.context), wiring.room, page_server.link).join().sees("#lobby")
    wiring.phone.sees("#notice-text", "You have a seat in another tab.")


def test_a_change_in_an_idle_tab_does_not_lose_the_seat(serve, phone):
    link = serve("--seats", "guest,guest").link
    idle = phone()
    idle.page.goto(page_address(link))
    idle.sees("#enter")
    seated = phone(context=idle.context).join(link)
    seated.sees("#lobby")
    idle.until("JSON.parse(localStorage.casino).token")
    idle.tap('#join label:has([value="nb"])')
    idle.sees("#join", "Navn")
    assert idle.page.evaluate("JSON.parse(localStorage.casino).token")


def test_a_full_table_with_no_host_promises_nothing_until_a_seat_is_free(wired, visit):
    wiring = wired(TABLE, clock=True)
    guests = [wiring.room.guest(name) for name in ("Kari", "Ola")]
    phone = visit(wiring)
    phone.sees("#join-text", "open the link in the browser that you played in")
    assert phone.page.locator("#join button:visible").count() == 0
    guests[0].send("leave")
    phone.page.clock.run_for(2000)
    phone.sees("#join-text", "There is a seat for you")
    phone.sees("#enter")


@pytest.mark.parametrize(("key", "cause"), [("", "its whole link"), ("0" * 32, "does not open the table")])
def test_no_knock_is_offered_where_nobody_can_answer(wired, visit, key, cause):
    phone = visit(wired(TABLE), key)
    phone.sees("#notice-text", cause)
    phone.sees("#notice-help", "Ask the host for the link")
    assert phone.page.locator("button:visible").count() == 0


def test_an_old_link_leads_to_a_knock_which_can_be_declined_and_then_accepted(wired, visit):
    wiring = wired(TABLE, takes_knocks=True)
    phone = visit(wiring, "0" * 32)
    phone.sees("#join-text", "This link does not open the table. Knock")
    phone.page.fill("#name", "Åse")
    phone.tap("#enter")
    answer_knock(wiring, False)
    phone.sees("#notice-text", "Nobody let you in.")
    phone.tap("#notice-button")
    phone.tap("#enter")
    answer_knock(wiring, True)
    phone.sees("#lobby-seats", "Åse")


def test_a_guest_in_another_browser_asks_for_their_seat_and_gets_their_cards(wired, visit):
    wiring = wired(TABLE, takes_knocks=True)
    wiring.room.guest("Kari")
    wiring.room.guest("Åse", portrait="woman-bob").leave()
    phone = visit(wiring)
    phone.sees("#join-text", "tap your name")
    assert not phone.page.is_visible("#enter")
    phone.sees("#held button:last-child", "I am Åse")
    phone.tap("#held button:last-child")
    phone.sees("#notice-text", "your seat back")
    answer_knock(wiring, True)
    phone.sees("#play")
    assert phone.cards("#hand") == {"3C", "JD", "QD"}
    assert wiring.room.game_server.snapshot(1).seats[1].portrait == "woman-bob"


def test_a_guest_who_is_removed_is_told_what_to_do(wired):
    wiring = wired(TABLE, takes_knocks=True)
    phone = wiring.seat_all()
    wiring.room.game_server.remove(0)
    wiring.room.settle()
    phone.sees("#notice-text", "taken you off the table")
    phone.sees("#notice-help", "ask the host")
    phone.tap("#notice-button")
    phone.sees("#enter", "Knock")


def test_a_lobby_seat_that_has_lapsed_leads_to_the_join_form_with_the_name_kept(wired):
    wiring = wired(TABLE)
    phone = wiring.join()
    phone.sees("#lobby")
    wiring.room.lines[-1].cut()
    wiring.room.wait(LOBBY_AWAY_SECONDS)
    wiring.sockets[-1].close()
    phone.sees("#join-text", "The seat that you had is gone. There is a seat for you")
    assert phone.page.input_value("#name") == "Åse"
    phone.tap("#enter")
    phone.sees("#lobby")


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_guest_leaves_from_the_menu_and_may_come_back(wired, is_dealt):
    wiring = wired(TABLE, takes_knocks=True)
    phone = wiring.seat_all() if is_dealt else wiring.join()
    leave(phone)
    phone.sees("#notice-title", "You have left the table")
    assert presence(wiring)[0] == "free" and phone.page.locator("dialog[open]").count() == 0
    phone.page.reload()
    phone.sees("#enter")
    assert presence(wiring)[0] == "free"
    phone.tap("#enter")
    phone.sees("#play" if is_dealt else "#lobby")


def test_with_no_contact_a_phrase_and_leaving_say_so(wired):
    wiring = wired(TABLE, clock=True, gives_up=True)
    phone = wiring.seat_all()
    wiring.up = wiring.down = 0
    say(phone, 1)  # before the page knows
    phone.page.clock.run_for(6500)
    phone.sees("#prompt", "may not have reached the table")
    leave(phone)
    phone.sees("#notice-text", "There was no contact")
    wiring.up = wiring.down = 1
    phone.tap("#notice-button")
    phone.sees(".my-turn")


def test_an_undo_says_when_it_was_not_sent_and_when_it_is_allowed(wired):
    wiring = wired(TABLE, clock=True, gives_up=True)
    phone = wiring.seat_all()
    phone.play("9Hx4C,5D")
    phone.sees('#undo[aria-disabled="false"]')
    wiring.up = wiring.down = 0
    phone.page.clock.run_for(6500)
    phone.sees("#contact", "No contact")
    phone.tap("#undo")
    phone.sees("#prompt", "may not have reached the table")
    wiring.up = wiring.down = 1
    phone.page.clock.run_for(6500)
    phone.until("!document.getElementById('contact').textContent")
    phone.tap("#undo")
    wiring.until(lambda: wiring.room.game_server.lobby_state.undo_asker == 0)
    wiring.others[0].command("undo-answer", yes=True)
    phone.sees("#announcer", "Your move is taken back.")


def test_a_second_phrase_follows_the_first_and_a_third_is_refused_in_words(wired):
    wiring = wired(TABLE)
    phone = wiring.seat_all()
    for number in 1, 2, 3:
        say(phone, number)
    phone.sees("#announcer", "Wait a moment before you say more.")
    wiring.room.wait(PHRASE_SECONDS)
    phone.sees("#announcer", "Well played!")


@pytest.mark.parametrize("is_away", [True, False])
def test_a_result_that_was_missed_is_shown_over_the_rematch_and_no_other(wired, is_away):
    wiring = wired("hands=AC/2D; table=AD; score=20/0")
    phone = wiring.seat_all()
    phone.play("ACxAD")
    phone.sees("#prompt", "Ola is playing")
    wiring.down = int(not is_away)
    wiring.others[0].command("move", move="2D")
    if not is_away:
        wiring.until(lambda: wiring.of_type("seen"))
    wiring.room.game_server.go_on()
    wiring.room.settle()
    if is_away:
        phone.page.reload()
        wiring.down = 1
        phone.sees("#result", "You won the game!")
        assert f"You won the game! {phone.text('#result-text > p')} Total" in phone.text("#announcer")
        wiring.until(lambda: wiring.of_type("seen"))
    wiring.heard.clear()
    phone.page.reload()
    phone.sees("#play")
    assert "result" not in [message["type"] for message in wiring.heard]


def test_taken_portraits_are_marked_and_whoever_is_too_late_is_told(wired, visit):
    wiring = wired(FOUR)
    wiring.room.guest("Kari", portrait="woman-bob")
    phone = visit(wiring)
    phone.tap('#join label:has([value="boy-cap"])')
    assert phone.attributes("#join :disabled", "value") == ["woman-bob"]
    assert phone.attributes("#join :disabled", "aria-label")[0].endswith(", taken")
    wiring.room.guest("Ola", portrait="boy-cap")
    phone.tap("#enter")
    phone.sees("#announcer", "Your portrait is taken.")
    phone.tap('[data-opens="menu"]')
    phone.sees("#menu .portrait-note", "Choose another.")
    assert phone.attributes("#menu :disabled", "value") == ["boy-cap", "woman-bob"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a" * 38 + "😀b", "a" * 38 + "😀b"),
        ("😀" * 41, "😀" * MAX_NAME_LENGTH),
        ("a" * 37 + FAMILY, "a" * 37),
    ],
    ids=["whole", "counted", "never-inside"],
)
def test_a_name_is_counted_as_the_host_counts_it(wired, typed, kept):
    wiring = wired(TABLE)
    wiring.join(typed).sees("#lobby")
    assert wiring.room.game_server.snapshot(0).seats[0].name == kept


@pytest.mark.parametrize(
    ("agent", "advice"), [("iPhone", "Private Relay"), ("Android", "Nearby devices"), ("Linux", "VPN")]
)
def test_the_help_fits_the_phone_when_only_the_socket_fails(phone, page_server, agent, advice):
    own = phone()
    own.page.add_init_script(f"Object.defineProperty(navigator, 'userAgent', {{value: '{agent}'}})")
    own.page.add_init_script(NO_SOCKET)
    own.page.goto(page_address(page_server.link))
    own.sees("#notice-help", advice)
    assert "Wi-Fi" not in own.text("#notice")


def test_over_https_the_help_does_not_speak_of_the_wi_fi(phone):
    # Not fetched from `page_server`: the page has more files than one address may ask for at once.
    def send_file(route):
        answer = web_requests.answer(
            Request(urlsplit(route.request.url).path, Headers()), "https://table.test"
        )
        route.fulfill(status=answer.status_code, headers=dict(answer.headers), body=answer.body)

    own = phone()
    own.page.route("https://table.test/**", send_file)
    own.page.add_init_script("window.WebSocket = class { constructor() { window.last = this; } close() {} };")
    own.page.goto("https://table.test/#key")
    own.until("window.last?.onclose && (last.onclose(), true)")
    own.until("/on the internet/.test(document.getElementById('announcer').textContent)")
    own.until("last.onclose?.(), /web address/.test(document.getElementById('notice-help').textContent)")
    assert "Wi-Fi" not in own.text("#announcer")
    own.page.unroute_all(behavior="ignoreErrors")  # a picture may still be on its way


def test_the_screen_is_kept_on_where_it_can_be_and_a_tip_is_given_where_not(wired):
    plain = wired(TABLE).join()
    plain.sees("#lobby .awake-tip", "screen timeout")
    assert plain.page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY") == "none"
    wiring = wired(TABLE, locale="en-GB")
    wiring.phone.page.add_init_script(WAKE_LOCK)
    phone = wiring.join()
    phone.until("locks === 1")
    assert phone.text("#lobby .awake-tip") == ""
    leave(phone)
    phone.until("locks === 0")


@pytest.mark.parametrize(
    "size", [(320, 568), *(pytest.param(each, marks=pytest.mark.slow) for each in [(568, 320), (820, 1180)])]
)
def test_the_ways_in_and_out_are_legible_in_norwegian_with_large_text(wired, visit, size):
    wiring = wired(FOUR, takes_knocks=True, locale="nb-NO", size=size)
    phone, room = wiring.phone, wiring.room
    phone.page.add_init_script(LARGE_TEXT)

    def check(selector):
        phone.sees(selector)
        phone.settle()
        assert phone.page.evaluate(FAULTS, False) == []

    room.guest("Bestemor Ingrid Kristiansen-Haugland", portrait="grandmother-bun").leave()
    visit(wiring)
    check("#held")
    for name in "Bestefar Olav", "Kari", "Ola":
        room.guest(name)
    visit(wiring)
    check("#held button:nth-child(4)")
    phone.tap("#held button")
    check("#notice-button")
    admission = room.game_server.admission
    admission.answer(admission.knocks[0], True)
    room.settle()
    phone.tap('[data-opens="menu"]')
    phone.tap('[data-opens="leaving"]')
    check("#leave")
    phone.tap("#leave")
    check("#notice-button")
