"""The pages for far away, with the network's answers given by the test."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLineEdit, QScrollArea, QWidget

from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.relay.codes import with_check_digit
from casino_desktop.features.together.relay.pairings import Pairing
from casino_desktop.features.together.relay.servers import USUAL, Servers
from casino_desktop.kit.routes import Destination
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text

AASE = Pairing("aase", "ab" * 32, 0, "Åse", "girl-puffs", "Ola", date(2030, 5, 17), True)
CODE = with_check_digit("7104298")
PAIRED = {"id": "aase", "key": AASE.key, "end": 0, "name": "Åse", "portrait": "girl-puffs"}


@pytest.fixture(autouse=True)
def orders(monkeypatch):
    """All that is asked of the network, which never starts."""
    asked = []
    monkeypatch.setattr(NetworkProcess, "_order", lambda process, order: asked.append((process, order)))
    return asked


def started(orders):
    return [order["service"] for _, order in orders if order["order"] == "start"]


def answer(orders, status, **details):
    process, order = next(each for each in reversed(orders) if each[1]["order"] == "start")
    process.network.deliver(
        {"event": "status", "number": order["number"], "content": {"status": status, **details}}
    )
    flush()


@pytest.fixture
def ola(homes):
    home = homes("Ola")
    home.pairings.agree()
    home.go_far()
    return home


def knowing(home, *pairings):
    for pairing in pairings:
        home.pairings.add(pairing)
    home.go_far()


def test_the_first_use_says_whose_servers_they_are_and_asks_once(homes, orders, monkeypatch):
    monkeypatch.delenv("CASINO_DESKTOP_MAILBOX")
    monkeypatch.delenv("CASINO_DESKTOP_RELAY")
    ola = homes("Ola")
    ola.go_far()
    assert all(each in ola.words for each in ("belong to magic-wormhole", "internet addresses", *USUAL.hosts))
    ola.key(Key.Key_Escape)
    ola.go_far()
    ola.press("agree")
    assert ola.page_name == "FarPage"
    ola.go_far()
    assert (ola.page_name, orders) == ("FarPage", [])


def test_all_that_is_agreed_to_can_be_read_by_keyboard_on_a_small_screen(homes):
    ola = homes("Ola")
    ola.go_far()
    area = ola.page.findChild(QScrollArea)
    area.setFixedHeight(150)
    flush()
    bar = area.verticalScrollBar()
    ola.key(*[Key.Key_PageDown] * 4)
    assert bar.value() == bar.maximum() > 0


def test_a_code_needs_a_name_to_go_with_it(homes, orders):
    nobody = homes("")
    nobody.pairings.agree()
    nobody.go_far()
    nobody.press("offer")
    assert "Type your name first" in nobody.words and not orders
    nobody.type("name", " Ola ")
    nobody.press("offer")
    assert orders[0][1]["arguments"]["name"] == nobody.services.preferences.now.person.name == "Ola"


def test_a_code_is_shown_and_spoken_until_it_is_spoiled_and_another_is_one_click(ola, orders):
    ola.press("offer")
    answer(orders, "code", code=CODE)
    cards = ola.page.findChild(QWidget, "code")
    assert cards.accessibleName() == f"The code: 7 1, 0 4, 2 9, 8 {CODE[-1]}"
    answer(orders, "wrong-code")
    assert "used up" in ola.words and cards.accessibleName() == "No code"
    ola.press("again")
    assert started(orders) == ["offer-code"] * 2


def test_a_server_that_is_down_is_said_plainly(ola, orders):
    ola.press("offer")
    answer(orders, "unreachable", cause="no-answer")
    assert "The server does not answer." in ola.words


@pytest.mark.parametrize("page", ["offer", "type"])
def test_what_the_mailbox_announces_is_quoted_and_a_refusal_ends_the_trying(ola, orders, page):
    ola.press(page)
    if page == "type":
        ola.type("code", CODE)
        ola.key(Key.Key_Return)
    answer(orders, "notice", notice="We close in <b>May</b> {0}")
    answer(orders, "code" if page == "offer" else "found", code=CODE)
    assert "The server says: “We close in <b>May</b> {0}”" in ola.words
    answer(orders, "refused", notice="Closed.")
    assert "turning people away" in ola.words and "“Closed.”" in ola.words
    assert "keeps trying" not in ola.words and not ola.page.pairer.is_under_way


def test_a_typo_is_named_and_never_sent(ola, orders):
    ola.press("type")
    typos = {
        "71 04": "missing",
        "seven": "only digits",
        "17" + CODE[2:]: "changed places",
        CODE * 2: "too many",
    }
    for typed, words in typos.items():
        ola.type("code", typed)
        ola.key(Key.Key_Return)
        assert words in ola.words and not orders
    ola.type("code", " ".join(CODE))
    ola.key(Key.Key_Return, Key.Key_Return)
    assert [order["arguments"]["code"] for _, order in orders] == [CODE]


def test_a_pairing_made_under_another_page_is_kept_and_leads_on_afterwards(ola, orders):
    ola.press("offer")
    ola.window.navigator.follow(Destination.SETTINGS)
    answer(orders, "paired", **PAIRED)
    assert (ola.page_name, ola.pairings.known) == ("SettingsPage", (AASE,))
    ola.key(Key.Key_Escape)
    flush()
    assert (ola.page_name, started(orders)) == ("LobbyPage", ["offer-code", "meet"])


def test_leaving_the_page_ends_the_codes_process(ola, orders, monkeypatch):
    closed = []
    monkeypatch.setattr(NetworkProcess, "close", lambda process: closed.append(process))
    ola.press("offer")
    ola.key(Key.Key_Escape)
    assert closed == [orders[0][0]]


@pytest.mark.parametrize(("label", "hosting"), [("Invite Åse", True), ("Join Åse", False)])
def test_someone_known_is_one_press_away_and_nothing_listens(ola, orders, label, hosting):
    knowing(ola, AASE)
    ola.press(label)
    assert (started(orders), orders[0][1]["arguments"]["hosting"]) == (["meet"], hosting)


@pytest.mark.parametrize(("pressed", "swap"), [("Invite Åse", "Join Åse"), ("Join Åse", "Invite Åse")])
def test_when_both_press_the_same_one_more_press_puts_it_right(ola, orders, pressed, swap):
    hosted_last = swap.startswith("Invite")
    knowing(ola, replace(AASE, hosts=hosted_last))
    ola.press(pressed)
    answer(orders, "same-role")
    flush()
    ola.press(swap)
    roles = [order.get("arguments", {}).get("hosting", "stop") for _, order in orders]
    assert roles == [not hosted_last, "stop", hosted_last]


def test_removing_someone_ends_the_meeting_of_a_table_that_is_open(ola, orders):
    knowing(ola, AASE)
    ola.press("Invite Åse")
    ola.go_far()
    ola.press("Remove Åse")
    ola.window.findChild(QDialog).accept()
    assert [order["order"] for _, order in orders] == ["start", "stop"]


def test_someone_far_away_can_be_given_a_free_seat_at_an_open_table(ola):
    knowing(ola, AASE)
    chosen = []
    ola.window.navigator.home()
    ola.window.navigator.together.table_routes.far.choose_guest(chosen.append)
    keys = {button.objectName() for button in ola.page.findChildren(QAbstractButton)}
    assert not keys & {"join-aase", "remove-aase", "type"}
    ola.press("Invite Åse")
    assert (chosen, ola.page_name) == (["aase"], "HomePage")


def test_removing_asks_first_and_forgets_the_key(ola, tmp_path):
    knowing(ola, AASE)
    for decide, left in ((QDialog.reject, (AASE,)), (QDialog.accept, ())):
        ola.press("Remove Åse")
        decide(ola.window.findChild(QDialog))
        flush()
        assert ola.pairings.known == left
    assert "Åse" not in ola.words
    assert not any(AASE.key in path.read_text("utf-8") for path in tmp_path.rglob("*.json"))


def test_the_servers_are_checked_kept_and_can_be_put_back(ola):
    ola.press("servers")
    ola.type("mailbox", "wss://a.example/v1, ws://a.example:4000/v1")
    ola.type("relay", "a.example")
    ola.press("save")
    assert "up to four relays" in ola.words and ola.pairings.chosen_servers == USUAL
    assert ola.window.focusWidget() is ola.page.findChild(QLineEdit, "relay")
    ola.type("relay", " a.example:4001, wss://b.example ")
    ola.press("save")
    assert ola.pairings.chosen_servers == Servers(
        ("wss://a.example/v1", "ws://a.example:4000/v1"), ("a.example:4001", "wss://b.example")
    )
    for key in ("servers", "usual", "save"):
        ola.press(key)
    assert (ola.page_name, ola.pairings.chosen_servers) == ("FarPage", USUAL)


@pytest.mark.parametrize(
    ("language", "is_large", "sizes"),
    [("en", False, SIZES[:1]), ("nb", True, SIZES[:4:3])]
    + [
        pytest.param(*each, marks=pytest.mark.slow)
        for each in [("en", False, SIZES[5:]), ("nb", True, SIZES[1:3])]
    ],
)
def test_every_page_can_be_read(homes, orders, language, is_large, sizes):
    home, found = homes("", language), []
    if is_large:
        use_large_text(home)

    def read():
        found.extend(
            f"{home.page_name} {each}" for each in faults_at_every_size(home.window, lambda: home.page, sizes)
        )

    home.go_far()
    read()
    home.press("servers")
    read()
    home.key(Key.Key_Escape)
    home.press("agree")
    read()
    home.type("name", "Ola")
    knowing(home, *(replace(AASE, id=name, name=name) for name in [*LONG_NAMES, "<b>{x}&"]))
    read()
    home.press("offer")
    answer(orders, "code", code=with_check_digit("999999888888"))
    answer(orders, "unreachable", cause="certificate")
    read()
    answer(orders, "refused", notice="This server has closed. " * 12)
    read()
    home.key(Key.Key_Escape)
    home.press("type")
    home.type("code", "17" + CODE[2:])
    home.press("join")
    read()
    assert found == []
