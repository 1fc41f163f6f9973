import random
import subprocess
import sys
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.household.settings import Settings
from casino_desktop.kit.look import Look
from casino_desktop.table.felt.layout import Layout
from casino_desktop.table.frame import Frame
from casino_desktop.table.places import Places
from tests.engine.generate import random_move
from tests.support.paths import ROOT

pytestmark = pytest.mark.usefixtures("qapp")

SIZES = [(640, 330), (640, 455), (800, 575), (1280, 835), (700, 1200), (3440, 1400), (3840, 2135)]


def laid_out(position, places, size):
    frame = Frame.of(position, (Seat(),) * len(position.hands), 0, 0)
    return Layout(frame, places, {}, QSizeF(*size), Look.for_size(Settings(), *size))


def check(layout, size):
    window = QRectF(0, 0, *size)
    seats = [rect for seat in layout.seats.values() for rect in (seat.plate, seat.hand, seat.pile)]
    things = [
        *layout.units.values(),
        *seats,
        *filter(None, [layout.stock]),
        layout.regions.sidebar,
        layout.band,
    ]
    assert all(window.contains(rect) for rect in things + [pose.rect for pose in layout.cards.values()])
    for one, other in combinations(things, 2):
        assert not one.adjusted(0.5, 0.5, -0.5, -0.5).intersects(other)


@pytest.mark.parametrize("size", SIZES)
def test_the_whole_pack_fits_and_reads(whole_pack, size):
    position = Position.parse(whole_pack)
    layout = laid_out(position, Places().arranged(position.table, position.rules, 0.27), size)
    check(layout, size)
    assert layout.card_width >= min(size[0] / 800, size[1] / 575) * 32


@pytest.mark.parametrize("fan", [0.27, 0.42])
@pytest.mark.parametrize("seed", range(6))
def test_nothing_overlaps_and_loose_cards_keep_their_cells(seed, fan):
    chance, places = random.Random(seed), Places(fan)
    position = Game.new("classic teams:on" if seed == 5 else "royal", 2 + seed % 3, seed).position
    while not position.is_over:
        before, places = places, places.arranged(position.table, position.rules, fan)
        assert all(places.cells[unit] == cell for unit, cell in before.cells.items() if unit in places.cells)
        size = chance.choice(SIZES)
        check(laid_out(position, places, size), size)
        trail = Move(next(iter(position.hands[position.turn])))
        lazy = chance.random() < seed / 6 and position.is_legal(trail)
        position = position.play(trail if lazy else random_move(chance, position))


@pytest.mark.parametrize("seed", range(6))
def test_in_any_rectangle_everything_has_a_size_and_every_point_a_cell(seed):
    chance, places = random.Random(seed), Places()
    position = Game.new("royal", 2 + seed % 3, seed).position
    while not position.is_over:
        places = places.arranged(position.table, position.rules, 0.27)
        frame = Frame.of(position, (Seat(),) * len(position.hands), 0, 0)
        for _ in range(8):
            size = [chance.choice([-50, 0, 1, chance.randrange(400), chance.randrange(2000)]) for _ in "wh"]
            look = chance.choice([Look.for_size(Settings(), *size), Look(Settings(), chance.uniform(0.5, 3))])
            band = chance.choice([0, chance.randrange(2000)])
            layout = Layout(frame, places, {}, QSizeF(*size), look, band)
            layout.free_cell_near(QPointF(*size))
            poses = [*layout.cards.values(), layout.stock_pose, *map(layout.pile_pose, layout.piles)]
            assert min(layout.card_width, *(pose.width for pose in poses)) >= 1
            seats = [rect for seat in layout.seats.values() for rect in (seat.plate, seat.hand, seat.pile)]
            rooms = [*seats, layout.table, layout.stock, layout.band, layout.regions.sidebar]
            assert all(rect.isValid() for rect in rooms)
        position = position.play(random_move(chance, position))


@pytest.mark.parametrize("size", [(1366, 740), (1920, 1050), (3840, 2135)])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_on_a_wide_window_the_first_four_lie_in_a_row_as_large_as_the_hand(seats, size):
    position = Game.new("classic", seats, 1).position
    layout = laid_out(position, Places().arranged(position.table, position.rules, 0.27), size)
    poses = [layout.cards[card] for card in position.table]
    assert {pose.y for pose in poses} == {layout.table.center().y()}
    assert {pose.width for pose in poses} == {layout.cards[card].width for card in position.hands[0]}


@pytest.mark.parametrize("size", SIZES)
def test_play_goes_clockwise_round_the_table(size):
    def plates(seats):
        position = Game.new("classic", seats, 1).position
        layout = laid_out(position, Places().arranged(position.table, position.rules, 0.27), size)
        return layout.table, [layout.seats[seat].plate for seat in range(seats)]

    table, (own, left, across, right) = plates(4)
    assert left.right() < table.left() < table.right() < right.left()
    assert across.bottom() < table.top() < table.bottom() < own.top()
    table, (own, left, right) = plates(3)
    assert left.right() < table.left() < table.right() < right.left()


def test_a_multiple_build_shows_its_sets_apart():
    position = Position.parse("hands=9C/KC; table=[9@0 2S 3S 4S 4D 5D]")
    layout = laid_out(position, Places().arranged(position.table, position.rules, 0.27), (1366, 740))
    (sets,) = layout.sets.values()
    edges = {card: layout.cards[card].rect.left() + 1 for card in position.table}
    assert [
        sum(card.rank + 1 for card, x in edges.items() if rect.left() < x < rect.right()) for rect in sets
    ] == [9, 9]


def test_a_build_of_most_of_the_pack_shows_every_index():
    cards = " ".join(rank + suit for rank in "A23456789" for suit in "CDHS")
    position = Position.parse(f"hands=TC/KC; table=[10@0 {cards}]")
    layout = laid_out(position, Places().arranged(position.table, position.rules, 0.27), (800, 575))
    check(layout, (800, 575))
    poses = sorted((layout.cards[card] for card in position.table), key=lambda pose: pose.x)
    assert all(right.x - left.x >= 0.269 * left.width for left, right in pairwise(poses))


SCALED = """
from PySide6.QtWidgets import QApplication, QWidget
from casino_desktop.shell.command_line import game_from
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.household.services import Services
from casino_desktop.engine import Position
from casino_desktop.shell.window import Window
app = QApplication([])
window = Window(Services(QtClock()))
window.resize(800, 600)
window.show()
window.navigator.game.play(game_from(Position.parse("hands=9H/3C; table=4C")))
widget = window.findChild(QWidget, "card-4C")
print(widget.width(), widget.picture(widget.pose).width())
"""


@pytest.mark.parametrize("scales", [[1, 1.5], pytest.param([1, 1.25, 1.5, 2], marks=pytest.mark.slow)])
def test_cards_are_sharp_and_the_same_size_at_every_scale(monkeypatch, scales):
    widths = set()
    for scale in scales:
        monkeypatch.setenv("QT_SCALE_FACTOR", str(scale))
        done = subprocess.run([sys.executable, "-c", SCALED], capture_output=True, check=True, cwd=ROOT)
        width, pixels = map(int, done.stdout.split())
        assert pixels == pytest.approx(width * scale, abs=0.51)
        widths.add(width)
    assert len(widths) == 1
