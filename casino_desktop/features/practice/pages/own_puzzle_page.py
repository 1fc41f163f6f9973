"""One of the player's own mistakes on the table, with the coach beside it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent

from casino_desktop.features.play.pages.card_memory import MemoryPanel
from casino_desktop.features.practice.controllers.own_puzzles import OwnPuzzles
from casino_desktop.features.practice.controllers.playback import Stage
from casino_desktop.features.practice.pages.column import CoachColumn
from casino_desktop.features.practice.pages.column_page import ColumnPage
from casino_desktop.features.practice.pages.own_puzzle_words import OwnPuzzleWords
from casino_desktop.features.practice.pages.study_parts import occasion
from casino_desktop.kit.look import Look


class OwnPuzzleColumn(CoachColumn):
    def __init__(self, puzzles: OwnPuzzles, look: Look, has_back: bool) -> None:
        super().__init__(look)
        self._puzzles, self._words = puzzles, OwnPuzzleWords(puzzles)
        self._answer, self.next = self.button("answer"), self.button("next")
        self.arrange([self._answer, self.next], [], has_back)

    def refresh(self) -> None:
        puzzles, count = self._puzzles, len(self._puzzles.all)
        self.title.setText(self.tr("From your game"))
        self.subtitle.setText(occasion(puzzles.moment, self.look))
        self.note.say(*self._words.note(), pleased=not (puzzles.is_asking or puzzles.is_revealed))
        self._answer.set_label(self.tr("Show the answer") if puzzles.is_asking else self.tr("Start over"))
        self.next.set_label(self.tr("Done") if puzzles.is_last else self.tr("Next puzzle"))
        self.next.primary = not puzzles.is_asking
        where = self.tr("Puzzle {number} of {all}").format(number=puzzles.index + 1, all=count)
        self.show_progress(where, (puzzles.index + (not puzzles.is_asking)) / count)


class OwnPuzzlePage(ColumnPage[OwnPuzzleColumn]):
    def __init__(self, puzzles: OwnPuzzles) -> None:
        super().__init__(puzzles.table, puzzles.playback)
        self.puzzles = puzzles
        self.setAccessibleName(self.tr("Learn from your mistakes"))
        self.memory = MemoryPanel(self.table, self.felt.look, self)
        self.table.preferences.changed.connect(self._fit_memory)
        puzzles.changed.connect(self._on_changed)
        puzzles.solved.connect(self._celebrate)

    def make_column(self, look: Look) -> OwnPuzzleColumn:
        return OwnPuzzleColumn(self.puzzles, look, self.has_page_below)

    def set_active(self, active: bool) -> None:
        if not active:
            self.puzzles.stop_marking()
        super().set_active(active)
        self._fit_memory()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_memory()

    def on_pressed(self, name: str) -> None:
        puzzles = self.puzzles
        if name == "answer" and puzzles.is_asking:
            puzzles.reveal()
        elif name == "next" and puzzles.is_last:
            self.closed.emit()
        else:
            puzzles.pose(puzzles.index + (name == "next"))
            self.felt.focus_hand()

    def _fit_memory(self) -> None:
        """Across the whole page, as in a game."""
        look = Look.for_size(self.table.preferences.now, self.width(), self.height())
        self.setContentsMargins(0, height := self.memory.wanted_height(look), 0, 0)
        self.memory.place(QRectF(0, 0, self.width(), height), look)

    def _on_changed(self) -> None:
        self.refresh()
        if self.column and self.puzzles.playback.stage is Stage.OVER:
            self.column.next.setFocus()

    def _celebrate(self) -> None:
        self.sounded.emit("win")
        self.felt.celebrate()
