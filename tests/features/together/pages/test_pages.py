import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, faults_at_every_size, use_large_text

SMALL, LAPTOP, OTHER_SIZES = [(640, 480)], [(1366, 768)], [(1024, 600), (3840, 2160)]


def pages(player, room, served):
    """Leads the window through every page, and names each."""
    player.command("together")
    yield "together"
    link = room.host(player, "count-4")
    yield "empty lobby"
    room.guest(link, LONG_NAMES[2], portrait="girl-plaits")
    room.guest(link, LONG_NAMES[0], portrait="grandfather-cap")
    room.knock(link, LONG_NAMES[1])
    yield "lobby"
    player.press("change")
    yield "seats and rules"
    player.key(Key.Key_Escape)
    player.press("admit")
    room.at_the_cards(player)
    player.set(public_url="https://the-computer-in-the-kitchen.a-family-with-a-long-name.example")
    room.ask_for_seat(link, LONG_NAMES[2])
    player.command("invitation")
    yield "invitation"
    player.command("home")
    yield "home while hosting"
    player.press("close-table")
    room.accept(player)
    for name in ("together", "far", "web-address"):
        player.press(name)
    yield "HTTPS address"
    room.join(player, "")
    yield "join"
    room.join(player, served("--seats", "guest,guest,guest,expert").link, LONG_NAMES[2])
    room.sees(player, LONG_NAMES[2])
    yield "waiting"
    player.press("leave")
    player.command("home")
    yield "home with tables to go back to"


def check_tab_and_names(player, name):
    shown = [each for each in player.page.findChildren(QWidget) if each.isVisible() and each.isEnabled()]
    stops = {each for each in shown if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()}
    reached = set()
    for _ in range(len(stops) + 1):
        player.key(Key.Key_Tab)
        reached.add(player.window.focusWidget())
    assert stops <= reached and all(each.accessibleName() for each in stops), name


@pytest.mark.parametrize(
    ("language", "sizes"),
    [
        ("en", LAPTOP),
        ("nb", SMALL),
        pytest.param("en", SMALL + OTHER_SIZES, marks=pytest.mark.slow),
        pytest.param("nb", LAPTOP + OTHER_SIZES, marks=pytest.mark.slow),
    ],
)
def test_every_page_can_be_read_and_tab_reaches_every_control(launch, room, served, language, sizes):
    player, found = launch(language), []
    if language == "nb":
        use_large_text(player)
    for name in pages(player, room, served):
        found += [
            f"{name}: {each}" for each in faults_at_every_size(player.window, lambda: player.page, sizes)
        ]
        player.window.resize(*sizes[0])
        flush()
        check_tab_and_names(player, name)
    assert not found


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_lobby_shows_whole_on_a_laptop(launch, room, language):
    player = launch(language)
    player.window.resize(1366, 700)
    room.knock(room.host(player, "count-4"), "Åse")
    assert player.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
