"""A guest who has never played: the introduction, How to play, the score, the sheets and the sounds."""

from pathlib import Path

import pytest

from tests.features.together.phone.phones import TABLET, held

PAIR = "hands=9H 2C/3C 4D; table=4C 5D KS"
LAISTO = "rules=laisto teams:on; hands=9H 2C/3C 4D/6S 7S/8C 8D; table=4C 5D KS"
FAMILY = "Bestemor Ingrid", "Bestefar Olav", "Christopher"
FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8").strip().removesuffix(";")
SCREENS = [(size, text) for size in ((320, 568), (360, 640), (568, 320), TABLET) for text in (16, 22)]
COVERED_TOTAL = """[...document.querySelectorAll("#count .total b")].filter((figure) => {
    const { x, y, width, height } = figure.getBoundingClientRect();
    return [y + 3, y + height - 3].some((at) => document.elementFromPoint(x + width / 2, at) !== figure);
}).map((figure) => `the total ${figure.textContent} is covered`)"""
# Notes each sound that starts, by the length of its recording.
LISTEN = """
    window.heard = [];
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.speakers = this;
        }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...all) {
        heard.push(this.buffer.duration);
        start.apply(this, all);
    };
"""
AWAKE = "window.speakers?.state === 'running'"


def is_open(phone, sheet):
    return phone.page.evaluate("(id) => document.getElementById(id).open", sheet)


def open_help(phone):
    phone.tap('#play [data-opens="menu"]')
    phone.tap('#menu [data-opens="help"]')


def test_three_cards_greet_a_newcomer_once_and_outlast_the_deal(wired):
    wiring = wired(LAISTO, newcomer=True)
    phone = wiring.join()
    phone.sees("#introduction h3", "Fewest points win")
    phone.sees("#introduction .points", "Big casino 2 points")
    for name in FAMILY:
        wiring.room.guest(name)
    phone.sees("#introduction-turn", "Your turn!")
    phone.sees("#introduction .seat", "Bestefar OlavYour partner")
    phone.tap("#introduction-next")
    phone.sees("#introduction h3", "Take cards")
    phone.tap("#introduction-next")
    phone.sees("#introduction", "You may not lay down a card that could take something.")
    phone.sees("#introduction-step", "3 of 3")
    phone.tap("#introduction-next")
    phone.until("localStorage.casino.includes('laying-down')")
    phone.page.reload()
    phone.play("9Hx4C,5D")
    assert not is_open(phone, "introduction")


def test_the_cards_can_be_skipped_and_other_rules_show_only_what_is_new(wired):
    wiring = wired("rules=finnish; " + PAIR, newcomer=True)
    phone = wiring.seat_all()
    phone.tap("#introduction .close")
    phone.play("9Hx4C,5D")
    phone.page.evaluate(
        """import("./memory.js").then(({ memory, remember }) => {
            remember({ introduced: memory.introduced.replace("most", "fewest") });
        })"""
    )
    wiring.others[0].command("move", move="3C")
    phone.sees("#introduction h3", "Most points win")
    assert (phone.text("#introduction-step"), phone.text("#introduction-next")) == ("", "Got it")


def test_how_to_play_is_asked_for_when_wanted_and_again_in_another_language(wired):
    wiring = wired("rules=danish; " + PAIR)
    phone = wiring.seat_all()
    assert not wiring.of_type("help")
    open_help(phone)
    phone.sees("#help .mat", "10/16")
    phone.sees("#help .points", "Last capture 1 point")
    phone.tap("#help .close")
    phone.tap('#play [data-opens="menu"]')
    phone.tap('#menu [lang="nb"]')
    phone.sees("#menu h2", "Meny")
    phone.tap('#menu [data-opens="help"]')
    phone.sees("#help h3", "Tell poengene")


def test_help_that_is_lost_on_the_way_is_asked_for_again(wired):
    wiring = wired(PAIR + "; turn=1")
    phone = wiring.seat_all()
    wiring.up = 0
    open_help(phone)
    phone.sees("#help", "Asking the table")
    wiring.until(lambda: wiring.of_type("help"))
    wiring.up = 1
    wiring.others[0].command("move", move="3C")
    phone.sees("#help h3", "Take a pair")


def test_the_partner_is_named_and_names_that_begin_alike_are_told_apart(wired):
    phone = wired(LAISTO).seat_all(*FAMILY)
    phone.resize((320, 568), 22)
    assert phone.page.locator("#others .seat:has(.partner) .name").all_text_contents() == ["Bestefar Olav"]
    whole = phone.page.evaluate(
        """[...document.querySelectorAll("#others .split > :last-child")]
            .filter((part) => part.scrollWidth <= part.clientWidth + 1).map((part) => part.textContent)"""
    )
    assert whole == ["Ingrid", "Olav"]
    phone.resize((360, 640))


def test_the_last_move_shows_beside_a_prompt_a_hint_and_a_remark(wired):
    wiring = wired(PAIR + "; turn=1")
    phone, other = wiring.seat_all(), wiring.others[0]
    other.command("move", move="3C")
    phone.sees(".my-turn")
    phone.tap(held("9H"))
    phone.sees("#prompt-text", "on a lit card")
    phone.sees("#last-move", "Ola laid down 3♣")
    phone.tap("#hint")
    wiring.until(lambda: wiring.room.coach.asked)
    wiring.room.coach.answer()
    other.send("say", phrase="hello")
    phone.sees('#prompt[data-tone="advice"]')
    phone.sees("#announcer", "Hello!")
    phone.sees("#last-move", "Ola laid down 3♣")


def test_in_laisto_points_look_bad_and_the_count_shows_its_cards(wired):
    wiring = wired("rules=laisto; hands=9H/3C; table=AC 8D; piles=TD 2S 4S/KS")
    phone = wiring.seat_all()
    phone.sees("#score-summary", "Fewest points win")
    assert phone.text("#score-summary .own") == "You0+5"  # both casinos, and most spades
    phone.play("9HxAC,8D")
    wiring.others[0].command("move", move="3C")
    phone.sees("#ending-title", "Ola in the lead")
    assert phone.text("#count .bad-points .goal") == "Fewest points win"
    assert phone.text("#count .total .leads") == "0"
    assert phone.attributes("#count .item td:nth-child(2) .counted[role]", "aria-label") == [
        "2 of spades (little casino), 4 of spades",
        "10 of diamonds (big casino)",
        "2 of spades (little casino)",
        "ace of clubs",
    ]
    phone.tap('#ending [data-opens="menu"]')
    phone.sees("#menu")


def test_the_browsers_back_closes_a_sheet_and_forgets_no_setting(wired):
    wiring = wired(PAIR, locale="en-GB")
    # Without storage, the settings are kept in the very history that Back goes through.
    wiring.phone.page.add_init_script("Storage.prototype.setItem = () => { throw Error('forbidden'); }")
    phone = wiring.seat_all()
    phone.tap("#score-summary")
    phone.tap("#score .close")
    phone.tap('#play [data-opens="menu"]')
    phone.tap('#menu [name="largeText"]')
    phone.sees(".large-text")
    phone.page.evaluate("history.back()")
    phone.until("!document.querySelector('dialog[open]')")
    phone.page.reload()
    phone.sees(".large-text .my-turn")


def test_with_no_sheet_open_one_back_leaves_the_page(wired, page_server):
    wiring = wired(PAIR, locale="en-GB")
    before = f"http://table.test:{page_server.link.port}/words-en.json"
    wiring.phone.page.goto(before)
    phone = wiring.seat_all()
    phone.tap("#score-summary")
    phone.tap("#score .close")
    phone.until("!document.querySelector('dialog[open]')")
    phone.page.evaluate("setTimeout(() => history.back())")
    phone.page.wait_for_url(before)
    phone.errors.clear()  # that page has no icon


def test_a_phrase_is_seen_over_the_menu(wired):
    wiring = wired(PAIR)
    phone = wiring.seat_all()
    phone.tap('#play [data-opens="menu"]')
    phone.sees("#menu")
    phone.page.evaluate(  # it stays only for seconds, so the page itself looks, as soon as it shows
        """{
            const remark = document.getElementById("remark");
            remark.style.pointerEvents = "auto";
            new MutationObserver(() => {
                const { x, y, width, height } = remark.getBoundingClientRect();
                window.isOnTop ??= remark.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }).observe(remark, { attributeFilter: ["hidden"] });
        }"""
    )
    wiring.others[0].send("say", phrase="hello")
    phone.until("'isOnTop' in window")
    assert phone.page.evaluate("isOnTop") and "Hello!" in phone.text("#remark")


def test_sounds_come_late_chime_for_ones_turn_and_stay_muted(wired):
    wiring, fetched = wired("hands=9H 2C KH/3C 4D QD; table=4C 5D KS; turn=1", newcomer=True), []
    phone, page = wiring.phone, wiring.phone.page
    page.add_init_script(LISTEN + "performance.now = () => 0;")  # no sound is late, however busy the machine
    page.on("request", lambda request: ".wav" in request.url and fetched.append(request.url.split("/")[-1]))
    wiring.join()
    phone.tap("#introduction .close")
    phone.until(AWAKE)
    assert not fetched
    other = wiring.room.guest("Ola")
    phone.until("heard.length === 1")
    other.command("move", move="3C")
    phone.until("heard.length === 3")
    phone.play("9Hx4C,5D")
    phone.until("heard.length === 4")
    assert fetched == ["deal.wav", "place.wav", "turn.wav", "capture.wav"]
    phone.tap('#play [data-opens="menu"]')
    phone.tap('#menu [name="sound"]')
    phone.until("!JSON.parse(localStorage.casino).sound")
    page.reload()
    phone.tap("#score-summary")
    other.command("move", move="4D")
    phone.sees(".my-turn")
    phone.tap("#score .close")
    phone.tap('#play [data-opens="menu"]')
    assert phone.page.evaluate("!window.speakers && !heard.length") and len(fetched) == 4
    phone.tap('#menu [name="sound"]')
    phone.until(AWAKE)


@pytest.mark.parametrize(
    ("rules", "screens"),
    [
        pytest.param("danish", [((320, 568), 22)], id="small"),
        pytest.param("danish", SCREENS, id="four sides", marks=pytest.mark.slow),
        pytest.param("laisto teams:on", SCREENS, id="partners", marks=pytest.mark.slow),
    ],
)
def test_every_screen_reads_in_norwegian_with_large_text_and_long_names(wired, rules, screens):
    piles = "AC AH AD TD 3S 4S 5S 6S 8S/2S JS AS KC" + ("" if "teams" in rules else "/QS/QC")
    position = f"rules={rules}; hands=9H/3C/4H/6H; table=4C 5D 7S; piles={piles}"
    wiring, faults = wired(position, newcomer=True, locale="nb-NO"), []
    phone = wiring.join("Bestefar Ola Kristoffersen fra Trondheim")

    def look(selector, text="", check="[]"):
        phone.sees(selector, text)
        for size, letters in screens:
            phone.resize(size, letters)
            found = phone.page.evaluate(FAULTS, True) + phone.page.evaluate(check)
            faults.extend(f"{selector} {text} at {size}, {letters} px: {fault}" for fault in found)

    phone.sees("#introduction")
    others = [wiring.room.guest(name) for name in FAMILY]
    phone.sees(".my-turn")
    for step in "123":
        look("#introduction-step", f"{step} av 3")
        phone.tap("#introduction-next")
    open_help(phone)
    look("#help .mat")
    phone.tap("#help .close")
    phone.tap("#score-summary")
    look("#race .paper")
    phone.tap("#score .close")
    phone.play("9Hx4C,5D")
    wiring.until(lambda: others[0].state["turn"] == 1)
    for other in others:
        other.move()
    others[0].command("ready")
    look("#awaited", "er klar", COVERED_TOTAL)
    assert not faults, "\n".join(faults)
