"""A puzzle on the table, with the coach beside it."""

from PySide6.QtCore import Signal

from casino_desktop.features.practice.controllers.playback import Stage
from casino_desktop.features.practice.controllers.puzzles import Puzzles
from casino_desktop.features.practice.pages.column_page import ColumnPage
from casino_desktop.features.practice.pages.puzzle_column import PuzzleColumn
from casino_desktop.kit.look import Look


class PuzzlePage(ColumnPage[PuzzleColumn]):
    deal_wanted = Signal()
    grid_wanted = Signal()

    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__(puzzles.table, puzzles.playback)
        self.puzzles = puzzles
        self.setAccessibleName(self.tr("Puzzles"))
        puzzles.changed.connect(self.refresh)
        puzzles.playback.changed.connect(self._on_played)

    def make_column(self, look: Look) -> PuzzleColumn:
        return PuzzleColumn(self.puzzles, look, self.has_page_below)

    def on_pressed(self, name: str) -> None:
        puzzles = self.puzzles
        if name == "deal":
            self.deal_wanted.emit()
        elif name == "grid":
            self.grid_wanted.emit()
        elif name == "answer" and puzzles.playback.stage is Stage.ASKING:
            puzzles.reveal()
        else:
            puzzles.pose(puzzles.next_unsolved() if name == "next" else puzzles.index)
            self.felt.focus_hand()

    def _on_played(self) -> None:
        playback = self.puzzles.playback
        if self.puzzles.tried and len(playback.position.steps) == 1:
            self.sounded.emit("win")
            self.felt.celebrate()
        if self.column and playback.stage is Stage.OVER:
            self.column.next.setFocus()
