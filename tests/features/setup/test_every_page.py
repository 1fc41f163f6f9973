"""What holds for New game, the rules, Settings and How to play."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.kit.choice import Tabs
from tests.features.setup.test_new_game import NAME, new_game
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, SIZES, faults, faults_at_every_size, use_large_text

RULES = "danish build-sums:all owner-trail:on build-limit:one ties:split each-spade:1 target:121 goal:fewest"
RULES += " point-cards:2C=1,QD=20"
PAGES = {
    "new game": new_game,
    "games": lambda player: new_game(player, "other-rules"),
    "house rules": lambda player: new_game(player, "house-rules"),
    "point cards": lambda player: new_game(player, "house-rules", "tab-points", "add-card"),
    "khasino's rules": lambda player: new_game(player, "other-rules", "rules-khasino", "house-rules"),
    "uneven table": lambda player: new_game(player, "other-rules", "rules-diloti", "count-3"),
    "settings": lambda player: player.command("settings"),
    "how to play": lambda player: player.command("rules"),
}
each_page = pytest.mark.parametrize("show", PAGES.values(), ids=PAGES)


def fill_the_house(player, count=4, partners=True):
    people = [player.window.services.people.add(name) for name in (*LONG_NAMES[:3], NAME)]
    rules = f"{RULES} teams:on partner-builds:on" if partners else RULES
    player.set(
        seats=(people[0].seat, Seat(name="W" * 40), Seat.of("beginner"), people[3].seat)[:count],
        rules=rules,
        head_start=(100,) * (2 if partners else count),
        house_rules=(("W" * 40, rules), (NAME, "royal")),
    )


def each_tab(player):
    tabs = player.page.findChild(Tabs)
    for tab in list(tabs.chips) if tabs else [None]:
        if tab:
            player.press(f"tab-{tab}")
        yield tab


def check_tab_order(player):
    """Tab reaches every control, each has a name, and no label reads markup."""
    shown = [widget for widget in player.page.findChildren(QWidget) if widget.isVisible()]
    stops = {each for each in shown if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()}
    stops = {each for each in stops if each.isEnabled()}
    reached = set()
    for _ in range(len(stops) + 1):
        player.key(Key.Key_Tab)
        reached.add(player.window.focusWidget())
    assert reached == stops
    for widget in stops:
        assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget
    assert {each.textFormat() for each in shown if isinstance(each, QLabel)} == {Qt.TextFormat.PlainText}


@each_page
@pytest.mark.parametrize(
    ("language", "large", "size"),
    [("nb", True, (640, 480)), ("nb", False, (800, 600)), ("en", False, (1366, 768))],
)
def test_every_tab_can_be_read_and_reached_by_keys(launch, show, language, large, size):
    player = launch(language)
    fill_the_house(player)
    if large:
        use_large_text(player)
    player.window.resize(*size)
    show(player)
    for tab in each_tab(player):
        assert faults(player.page) == [], tab
        if size == (800, 600):
            check_tab_order(player)


@pytest.mark.slow
@each_page
def test_it_can_be_read_at_4k(player, show):
    fill_the_house(player)
    show(player)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[-1:]) == []


@pytest.mark.parametrize(("count", "language"), [(2, "nb"), (3, "en"), (4, "nb")])
def test_no_seat_lies_on_another(launch, count, language):
    player = launch(language)
    fill_the_house(player, count, partners=False)
    use_large_text(player)
    new_game(player)
    for size in SIZES[0], SIZES[2], SIZES[4]:
        assert faults_at_every_size(player.window, lambda: player.page, [size]) == []
        places = [card.geometry() for card in player.page.findChild(QWidget, "seat").cards]
        assert not any(one.intersects(other) for n, one in enumerate(places) for other in places[:n])


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_whole_table_shows_on_a_laptop_without_scrolling(launch, language):
    player = launch(language)
    player.window.resize(1366, 700)
    new_game(player, "count-4", together=True)
    flush()
    assert player.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_every_preset_shows_on_a_laptop_without_scrolling(player):
    player.window.resize(1366, 768)
    new_game(player, "other-rules")
    flush()
    assert player.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
