"""Hands of up to 24 cards can be read, picked and sorted, at any seat and in any window."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, QSizeF

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.deck import DeckStyle, index_width
from casino_desktop.kit.look import Look
from casino_desktop.table.felt.layout import Layout
from casino_desktop.table.frame import Frame
from casino_desktop.table.places import Places
from tests.support.driver import Key
from tests.table.test_layout import SIZES, check

pytestmark = pytest.mark.usefixtures("qapp")

GAMES = [
    ("khasino", 2),
    ("khasino", 3),
    ("khasino", 4),
    ("khasino teams:on", 4),
    ("khasino hand:2", 4),
    ("khasino hand:20", 2),
    ("diloti", 2),
    ("diloti teams:on", 4),
    ("classic hand:24", 2),
    ("classic hand:16", 3),
    ("classic hand:12", 4),
]
SMALLEST = (640, 455)


def laid_out(rules, seats, size, viewer=0, shared=False, large_text=False):
    position = Game.new(rules, seats, 1).position
    frame = Frame.of(position, (Seat(),) * seats, viewer, 0, open_hands=True)
    frame = replace(frame, sharing=tuple(range(seats)) if shared else ())
    places = Places().arranged(position.table, position.rules, 0.27)
    look = Look.for_size(Settings(large_text=large_text), *size)
    return position, Layout(frame, places, {}, QSizeF(*size), look)


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(("rules", "seats"), GAMES)
def test_every_index_of_every_hand_shows(rules, seats, shared):
    for size in SIZES:
        position, layout = laid_out(rules, seats, size, shared=shared, large_text=size == SMALLEST)
        check(layout, size)
        for seat, hand in enumerate(position.hands if layout.regions.has_large_hands else ()):
            poses = [pose for card, pose in layout.cards.items() if card in hand]
            assert all(
                layout.seats[seat].hand.adjusted(-2, -2, 2, 2 + pose.width * 0.05).contains(pose.rect)
                for pose in poses
            )
            for under, over in combinations(poses, 2):
                index = QSizeF(index_width(DeckStyle(True, False, False)) - 0.02, 0.87) * under.width
                assert not over.rect.intersects(QRectF(under.rect.topLeft(), index)), size


@pytest.mark.parametrize(("rules", "seats"), GAMES)
def test_the_smallest_window_leaves_enough_of_each_card_to_pick(rules, seats):
    position, layout = laid_out(rules, seats, SMALLEST)
    for row in layout.hand_rows:
        strip = layout.cards[row[1]].x - layout.cards[row[0]].x
        assert strip >= (24 if len(position.hands[0]) <= 13 else 20)
    if position.open_piles:
        assert min(layout.pile_pose(seat).width for seat in range(seats)) >= 42


@pytest.mark.parametrize(("rules", "seats"), GAMES)
def test_in_any_rectangle_every_card_has_a_size(rules, seats):
    for size in (0, 0), (-50, 300), (900, 1), (120, 90):
        for shared in False, True:
            layout = laid_out(rules, seats, size, shared=shared)[1]
            assert all(pose.width >= 1 for pose in layout.cards.values())
            assert all(rect.isValid() for room in layout.seats.values() for rect in room[:3])


@pytest.mark.parametrize("seats", [3, 4])
def test_khasino_goes_to_the_right(seats):
    layout = laid_out("khasino", seats, SMALLEST, viewer=1)[1]
    assert (
        layout.seats[0].plate.right()
        < layout.table.left()
        < layout.table.right()
        < layout.seats[2].plate.left()
    )


@pytest.mark.parametrize(
    ("rules", "has_stock"), [("khasino", False), ("draw", True), ("draw hand:12", False), ("diloti", True)]
)
def test_the_stock_shows_unless_all_is_dealt_at_once(rules, has_stock):
    assert (laid_out(rules, 4, SMALLEST)[1].stock is not None) == has_stock


def deal(player, rules, seats):
    player.window.resize(640, 480)
    player.sit(Game.new(rules, seats, 1).position)
    return list(player.scene.hand)


@pytest.mark.parametrize(("rules", "seats"), [("khasino", 3), ("khasino", 4), ("classic hand:24", 2)])
def test_a_click_on_its_index_picks_each_card(player, rules, seats):
    for card in deal(player, rules, seats):
        rect = player.card(card).pose.rect
        player.click(rect.topLeft().toPoint() + QPoint(round(rect.width() * 0.2), round(rect.width() * 0.3)))
        assert player.page.table.held == card


def test_a_hand_in_two_rows_is_sorted_by_dragging_and_by_keys(player):
    first, *others = deal(player, "khasino", 3)
    back, _ = player.scene.plan.hand_rows
    player.drag(first, player.point(others[-1]) + QPoint(12, 0))
    assert (player.scene.hand, player.moves) == ([*others, first], [])
    player.check_at_rest()
    player.card(first).setFocus()
    player.key(Key.Key_Up)
    assert player.window.focusWidget().card == others[len(back) - 1]
    player.key(Key.Key_Right)
    assert player.window.focusWidget().card == others[len(back)]
