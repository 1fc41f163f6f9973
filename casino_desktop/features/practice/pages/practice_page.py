"""The practice page, with a tile each for the two courses, the puzzles and the player's own mistakes.

The second course is Khasino's for someone who plays that game. Everyone else has a button for it at the foot.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGridLayout, QLayout

from casino_desktop.features.practice.completion import Count, Practice
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import row
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.look import GOLD, Look
from casino_desktop.kit.routes import Destination
from casino_desktop.kit.tile import AMBER, NAVY, PLUM, TEAL, PicturePainter, Tile, TileShape
from casino_desktop.kit.tile_pictures import TileCanvas
from casino_desktop.players.characters import COACH

_STAGE = QSizeF(220, 100)  # of a picture
_LARGER = 1.2  # than the home's tiles, where there is room


class PracticePage(ClothPage):
    destination_chosen = Signal(Destination)

    widest = 900

    def __init__(self, preferences: Preferences, practice: Callable[[], Practice]) -> None:
        super().__init__(preferences, QCoreApplication.translate("PracticePage", "Learn and practise"))
        self._practice, self._now = practice, practice()
        self._tiles: dict[Destination, Tile] = {}

    def set_active(self, active: bool) -> None:
        if active:
            self._now = self._practice()
            super().set_active(active)
            self._tiles[self._next_step()].setFocus()

    def body(self) -> QLayout:
        self._tiles = {}
        now, passed, due = self._now, self.tr("{done} of {all} passed"), self._now.mistakes_due

        title, about = self.tr("First lessons"), self.tr("How to take, build and score, in five minutes")
        tile = self._add(Destination.LESSONS, title, about, _picture(_draw_first_pair, now.lessons), AMBER)
        _show_count(tile, passed, now.lessons)

        if now.plays_khasino:
            title, about = self.tr("Learn Khasino"), self.tr("Stealing top cards, the mummy and shiya")
            tile = self._add(Destination.KHASINO, title, about, _picture(_draw_steal, now.khasino), NAVY)
            _show_count(tile, passed, now.khasino)
            about = self.tr("Find the one best move in Khasino")
        else:
            title = self.tr("Play better")
            about = self.tr("What to lay down, safe builds, counting and the last capture")
            tile = self._add(Destination.STRATEGY, title, about, _picture(_draw_fox, now.strategy), NAVY)
            _show_count(tile, passed, now.strategy)
            about = self.tr("Find the one best move, by Classic or Norwegian rules")
        title = self.tr("Puzzles")
        tile = self._add(Destination.PUZZLES, title, about, _picture(_draw_question, now.puzzles), PLUM)
        _show_count(tile, self.tr("{done} of {all} solved"), now.puzzles)

        title, about = self.tr("Learn from your mistakes"), self.tr("Puzzles made from your own games")
        tile = self._add(Destination.MISTAKES, title, about, partial(_paint_mistakes, due), TEAL)
        tile.add_progress(self.tr("%n waiting", None, due) if due else self.tr("None waiting today"))

        grid = QGridLayout()
        grid.setSpacing(self.look.px(4))
        for index, tile in enumerate(self._tiles.values()):
            grid.addWidget(tile, *divmod(index, 2))
            grid.setRowStretch(index // 2, 1)
        return grid

    def footer(self) -> QLayout | None:
        if self._now.plays_khasino:
            return None
        label, course = self.tr("Learn Khasino, from South Africa"), Destination.KHASINO
        return row(
            None, self.page_button(label, lambda: self.destination_chosen.emit(course), course.value), None
        )

    def _add(
        self, destination: Destination, title: str, caption: str, picture: PicturePainter, colour: QColor
    ) -> Tile:
        look = replace(self.look, unit=self.look.unit * _LARGER) if self.is_wide else self.look
        tile = self._tiles[destination] = Tile(title, caption, picture, colour, TileShape.UPRIGHT, look)
        tile.setObjectName(destination.value)
        tile.clicked.connect(lambda: self.destination_chosen.emit(destination))
        return tile

    def _next_step(self) -> Destination:
        now = self._now
        if now.mistakes_due:
            return Destination.MISTAKES
        if now.lessons.share < 1 and not (now.strategy.done or now.khasino.done or now.puzzles.done):
            return Destination.LESSONS
        if now.plays_khasino:
            return Destination.KHASINO if now.khasino.share < 1 else Destination.PUZZLES
        return Destination.STRATEGY if now.strategy.share < 1 else Destination.PUZZLES


def _show_count(tile: Tile, words: str, count: Count) -> None:
    tile.add_progress(words.format(done=count.done, all=count.whole), count.share)


def _picture(draw: Callable[[TileCanvas], None], count: Count) -> PicturePainter:
    """Makes a tile's picture, with a seal once everything is done."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        draw(scene := TileCanvas(painter, rect, look, _STAGE))
        if count.share == 1:
            scene.seal(198, 80)

    return paint


def _draw_first_pair(scene: TileCanvas) -> None:
    scene.fan(("7C", "7H"), 154, 49, 56, 30)
    scene.face(COACH, 62, 50, 86, "pleased")


def _draw_fox(scene: TileCanvas) -> None:
    scene.fan(("AS", "2S", "TD"), 68, 48, 56, 22)
    scene.face("fox", 168, 50, 86)


def _draw_steal(scene: TileCanvas) -> None:
    scene.fan(("4S", "6H", "TD"), 68, 48, 56, 22)
    scene.face("rabbit", 168, 50, 86)


def _draw_question(scene: TileCanvas) -> None:
    scene.card("4C", 44, 51, 56, -6)
    scene.card("5D", 104, 48, 56)
    scene.card("", 174, 51, 56, 6)
    scene.badge("?", 174, 51)


def _paint_mistakes(due: int, painter: QPainter, rect: QRectF, look: Look) -> None:
    """Paints big casino, within an arrow that turns back."""
    scene = TileCanvas(painter, rect, look, _STAGE)
    painter.setPen(scene.pen(GOLD, 5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawArc(scene.box(110, 50, 86, 86), 195 * 16, 318 * 16)
    painter.drawPolyline([scene.at(69, 16), scene.at(71.5, 31), scene.at(86, 27)])
    scene.card("TD", 110, 50, 42, 6)
    if due:
        scene.badge(str(due), 152, 80)
