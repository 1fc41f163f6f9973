"""A puzzle on the table, with the coach beside it."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.control.puzzles import Puzzles, Stage
from casino_desktop.ui.kit.boxes import row
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.page import Page
from casino_desktop.ui.puzzles.puzzle_column import WIDTH, PuzzleColumn
from casino_desktop.ui.puzzles.puzzle_words import PuzzleWords
from casino_desktop.ui.table.felt import Felt

_SMALLEST_UNIT = 0.85
_STEPS = 16  # for each unit, so that a resize seldom makes the column anew


class PuzzlePage(Page):
    deal_wanted = Signal()
    grid_wanted = Signal()

    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__()
        self.puzzles, self.table = puzzles, puzzles.table
        self.felt = Felt(self.table, self)
        self.column: PuzzleColumn | None = None
        self._row = row(self.felt)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self.setAccessibleName(self.tr("Puzzles"))
        self.setFocusProxy(self.felt)
        puzzles.showing_ms = self.felt.showing_ms
        puzzles.changed.connect(self._on_changed)
        self.felt.nudged.connect(puzzles.play_on)
        self.felt.sounded.connect(self.sounded)
        self.table.preferences.changed.connect(self._refit)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the column follows the window's size, and must not hold it there

    def set_active(self, active: bool) -> None:
        if active:
            self._make_column()
            self._refresh()
            self.felt.focus_hand()
        self.puzzles.set_paused(not active)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def _look(self) -> Look:
        look = Look.for_size(self.table.preferences.now, self.width(), self.height())
        return Look(look.settings, max(_SMALLEST_UNIT, int(look.unit * _STEPS) / _STEPS))

    def _refit(self) -> None:
        if self.column and self.column.look != self._look():
            self._make_column()

    def _make_column(self) -> None:
        old, look, focus = self.column, self._look(), self.focusWidget()
        self.column = column = PuzzleColumn(self.puzzles, look, self.has_page_below, self)
        column.setFixedWidth(look.px(WIDTH))
        column.pressed.connect(self._on_pressed)
        self._row.addWidget(column)
        column.show()
        if old:
            if focus and old.isAncestorOf(focus):
                (column.findChild(QWidget, focus.objectName()) or column.note).setFocus()
            old.hide()
            old.deleteLater()
        self._row.activate()

    def _on_pressed(self, name: str) -> None:
        puzzles = self.puzzles
        ways = {
            "home": self.home_wanted,
            "back": self.closed,
            "deal": self.deal_wanted,
            "grid": self.grid_wanted,
        }
        if name in ways:
            ways[name].emit()
        elif name == "answer" and puzzles.stage is Stage.ASKING:
            puzzles.reveal()
        else:
            puzzles.pose(puzzles.next_unsolved() if name == "next" else puzzles.index)
            self.felt.focus_hand()

    def _on_changed(self) -> None:
        self._refresh()
        if self.puzzles.tried and len(self.puzzles.position.steps) == 1:
            self.sounded.emit("win")
            self.felt.celebrate()
        if self.column and self.puzzles.stage is Stage.OVER:
            self.column.next.setFocus()

    def _refresh(self) -> None:
        self.felt.set_status(PuzzleWords(self.puzzles).status())
        if self.column:
            self.column.refresh()
            if len(self.puzzles.position.steps) <= 1 or self.puzzles.stage is Stage.OVER:
                self.felt.announce(self.column.note.accessibleName())
