"""A table with the coach's column beside it, for a lesson in strategy or a puzzle."""

from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.playback import Playback, Stage
from casino_desktop.features.practice.pages.column import CoachColumn
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.look import Look
from casino_desktop.kit.page import Page
from casino_desktop.table.controller import TableController
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import words

_SMALLEST_UNIT = 0.85
_STEPS = 16  # for each unit, so that a resize seldom makes the column anew

AColumn = TypeVar("AColumn", bound=CoachColumn)


class ColumnPage(Page, Generic[AColumn]):
    def __init__(self, table: TableController, playback: Playback | None = None) -> None:
        super().__init__()
        self.table, self.playback = table, playback
        self.felt = Felt(table, self)
        self.column: AColumn | None = None
        self.stage = stack(self.felt)  # a page may add a band above the felt
        self._row = row(self.stage)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self.setFocusProxy(self.felt)
        self.felt.sounded.connect(self.sounded)
        table.preferences.changed.connect(self._refit)
        if playback:
            playback.showing_ms = self.felt.showing_ms
            self.felt.nudged.connect(playback.play_on)

    def make_column(self, look: Look) -> AColumn:
        raise NotImplementedError

    def on_pressed(self, name: str) -> None:
        """Of the column's buttons, other than Home and Back."""
        raise NotImplementedError

    def refresh(self) -> None:
        if self.playback:
            self.felt.set_status(self._status(self.playback))
        if self.column:
            said = self.column.note.accessibleName()
            self.column.refresh()
            self.column.update()
            if said != self.column.note.accessibleName():
                self.felt.announce(self.column.note.accessibleName())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the column follows the window's size, and must not hold it there

    def set_active(self, active: bool) -> None:
        if active:
            self.felt.announce(self._renew_column().note.accessibleName())
            self.refresh()
            self.felt.focus_hand()
        if self.playback:
            self.playback.set_paused(not active)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def _status(self, playback: Playback) -> str:
        frame = self.table.frame
        if playback.stage is Stage.ASKING or frame is None:
            return QCoreApplication.translate(
                "ColumnPage", "Your turn. To use only some of the table's cards, click them first."
            )
        if playback.waits_for_click:
            return QCoreApplication.translate(
                "ColumnPage", "Click the table, or press Enter, for the next move."
            )
        step = frame.view.steps[-1]
        is_own = step.seat == frame.view.seat  # the coach speaks to the player, so does not use their name
        return words.move_sentence(
            step, words.seat_names([Seat()])[0] if is_own else words.seat_names(frame.seats)[step.seat]
        )

    def _look(self) -> Look:
        look = Look.for_size(self.table.preferences.now, self.width(), self.height())
        return Look(look.settings, max(_SMALLEST_UNIT, int(look.unit * _STEPS) / _STEPS))

    def _refit(self) -> None:
        if self.column and self.column.look != self._look():
            self._renew_column()

    def _renew_column(self) -> AColumn:
        old, focus = self.column, self.focusWidget()
        focused = focus.objectName() if old and focus and old.isAncestorOf(focus) else None
        if old:  # It goes first: two columns side by side would leave the table no room.
            if focus and focused is not None:
                focus.clearFocus()  # or Qt would pass the focus on to a card
            old.hide()
            old.deleteLater()
        self.column = column = self.make_column(self._look())
        column.pressed.connect(self._on_pressed)
        self._row.addWidget(column)
        column.refresh()
        column.show()
        if focused is not None:
            (column.findChild(QWidget, focused) or column.note).setFocus()
        self._row.activate()
        return column

    def _on_pressed(self, name: str) -> None:
        if name == "home":
            self.home_wanted.emit()
        elif name == "back":
            self.closed.emit()
        else:
            self.on_pressed(name)
