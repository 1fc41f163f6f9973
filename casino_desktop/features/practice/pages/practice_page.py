"""The ways to get better: two courses, the puzzles and the player's own mistakes."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QLayout

from casino_desktop.features.practice.completion import Count, Practice
from casino_desktop.features.practice.pages import practice_pictures as pictures
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.routes import Destination
from casino_desktop.kit.tile import AMBER, NAVY, PLUM, TEAL, Picture, Shape, Tile
from casino_desktop.players.characters import COACH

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
        now, passed = self._now, self.tr("{done} of {all} passed")
        self._add(
            Destination.LESSONS,
            self.tr("First lessons"),
            self.tr("How to take, build and score, in five minutes"),
            pictures.first_lessons(COACH, now.lessons.share == 1),
            AMBER,
        ).add_progress(_said(passed, now.lessons), now.lessons.share)
        self._add(
            Destination.STRATEGY,
            self.tr("Play better"),
            self.tr("What to lay down, safe builds, counting and the last capture"),
            pictures.strategy(now.strategy.share == 1),
            NAVY,
        ).add_progress(_said(passed, now.strategy), now.strategy.share)
        self._add(
            Destination.PUZZLES,
            self.tr("Puzzles"),
            self.tr("Find the one best move, by Classic or Norwegian rules"),
            pictures.puzzles(now.puzzles.share == 1),
            PLUM,
        ).add_progress(_said(self.tr("{done} of {all} solved"), now.puzzles), now.puzzles.share)
        due = now.mistakes_due
        self._add(
            Destination.MISTAKES,
            self.tr("Learn from your mistakes"),
            self.tr("Puzzles made from your own games"),
            pictures.mistakes(due),
            TEAL,
        ).add_progress(self.tr("%n waiting", None, due) if due else self.tr("None waiting today"))
        grid = QGridLayout()
        grid.setSpacing(self.look.px(4))
        for index, tile in enumerate(self._tiles.values()):
            grid.addWidget(tile, *divmod(index, 2))
            grid.setRowStretch(index // 2, 1)
        return grid

    def _add(self, way: Destination, title: str, caption: str, picture: Picture, colour: QColor) -> Tile:
        look = replace(self.look, unit=self.look.unit * _LARGER) if self.is_wide else self.look
        tile = self._tiles[way] = Tile(title, caption, picture, colour, Shape.UPRIGHT, look)
        tile.setObjectName(way.value)
        tile.clicked.connect(lambda: self.destination_chosen.emit(way))
        return tile

    def _next_step(self) -> Destination:
        now = self._now
        if now.mistakes_due:
            return Destination.MISTAKES
        if now.lessons.share < 1 and not (now.strategy.done or now.puzzles.done):
            return Destination.LESSONS
        return Destination.STRATEGY if now.strategy.share < 1 else Destination.PUZZLES


def _said(words: str, count: Count) -> str:
    return words.format(done=count.done, all=count.whole)
