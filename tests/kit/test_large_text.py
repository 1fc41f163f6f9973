"""Easier to see, measured on a laptop's screen: all text is plainly larger."""

import pytest
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.choice import Tabs
from tests.support.driver import settle
from tests.support.legibility import _writings, faults, use_large_text

PLAINLY = 1.25


def text_sizes(page):
    """The least height in pixels at which each text is drawn. A figure may be part of a picture."""
    settle()
    sizes = {}
    for widget in (page, *page.findChildren(QWidget)):
        for writing in _writings(widget) if widget.isVisible() else ():
            if not writing.text.isdigit():
                sizes[writing.text] = min(writing.pixels, sizes.get(writing.text, writing.pixels))
    return sizes


def too_small(player):
    """The texts on the top page that large text does not make plainly larger."""
    player.set(large_text=False, large_index=False)
    usual = text_sizes(player.page)
    use_large_text(player)
    large = text_sizes(player.page)
    assert len(usual.keys() & large.keys()) > 3
    return {text: (was, large[text]) for text, was in usual.items() if large.get(text, 99) < was * PLAINLY}


@pytest.mark.parametrize(
    "command", ["home", "new", "together", "people", "settings", "rules", "statistics", "calendar", "puzzles"]
)
def test_all_text_on_a_page_grows(player, command):
    player.window.resize(1366, 768)
    if command != "home":
        player.command(command)
    tabs = player.page.findChild(Tabs)
    for tab in list(tabs.chips) if tabs else [None]:
        if tab:
            player.press(f"tab-{tab}")
        assert too_small(player) == {}, tab
        assert faults(player.page) == [], tab


def test_all_text_at_the_table_grows(player):
    player.window.resize(1366, 768)
    player.sit("hands=4C 4S 8H/9D JC KH; table=4D 5S 2C")
    assert too_small(player) == {}
