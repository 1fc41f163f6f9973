"""Pages with less room than they were made for."""

import pytest
from PySide6.QtCore import QEvent, QObject

from casino_desktop.engine import Game
from tests.engine.generate import play_on
from tests.support.driver import Key, flush

TINY = [(0, 0), (1, 1), (0, 600), (800, 0), (40, 600), (800, 40), (130, 90), (300, 200)]


def open_puzzle(player):
    player.command("puzzle")


def open_review(player):
    player.review(play_on(Game.new(seed=4), 48))


def open_game(player):
    player.start("person", "casual", "casual", "casual")


def column_of(page):
    return getattr(page, "guide", page).column


class ColumnCounter(QObject):
    """Notes how many columns a page has in view whenever a widget is shown."""

    def __init__(self, page):
        super().__init__()
        self.page, self.counts = page, set()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.ShowToParent:
            self.counts.add(
                sum(not each.isHidden() for each in self.page.findChildren(type(column_of(self.page))))
            )
        return False


@pytest.mark.parametrize("open_page", [open_puzzle, open_review])
def test_a_new_column_never_shows_beside_the_old_one_and_takes_over_its_focus(player, qapp, open_page):
    player.window.resize(1920, 1040)
    open_page(player)
    flush()
    old, counter = column_of(player.page), ColumnCounter(player.page)
    player.tab_to({"back", "home"})
    focused = player.window.focusWidget().objectName()
    qapp.installEventFilter(counter)
    player.window.resize(960, 1040)
    flush()
    qapp.removeEventFilter(counter)
    assert column_of(player.page) is not old and max(counter.counts) == 1
    assert player.window.focusWidget().objectName() == focused


def test_a_puzzle_can_be_resized_with_a_card_picked_up(player):
    player.window.resize(1920, 1040)
    open_puzzle(player)
    player.key(Key.Key_Return)
    player.window.resize(960, 1040)
    flush()
    assert player.felt.width() + column_of(player.page).width() == 960


@pytest.mark.parametrize("open_page", [open_puzzle, open_review, open_game, lambda player: None])
def test_a_page_is_laid_out_and_drawn_at_any_size(player, open_page):
    open_page(player)
    player.key(Key.Key_Return)
    for size in TINY:
        player.page.setFixedSize(*size)
        flush()
        player.page.grab()
