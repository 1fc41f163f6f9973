"""The review of a game: its rounds move by move, with the coach's verdicts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from casino_desktop.control.review import Review
from casino_desktop.engine import Move
from casino_desktop.ui.kit.boxes import row
from casino_desktop.ui.kit.icon_button import home_button
from casino_desktop.ui.kit.look import Look, system_font_scale
from casino_desktop.ui.kit.page import Page
from casino_desktop.ui.review.column import Actions, Column
from casino_desktop.ui.table.felt import Felt

_COLUMN = 246  # its width in the look's units, at the usual text size
_STEPS = 16  # for each unit of scale, so that a resize seldom makes the column anew


class ReviewPage(Page):
    another_try_wanted = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review, self.table = review, review.table
        self._shows_played = False  # in place of the better move
        self._resumes = True
        self.felt = Felt(self.table, self)
        self.felt.set_corner_buttons(home_button(self.felt.look, self.felt, self.home_wanted.emit))
        self._row = row(self.felt)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self._look = self._fitting_look()
        self.column = self._new_column()
        for key in self.column.keys:
            self._key(key, partial(self._press, key))
        self._key("Home", lambda: review.go_to(0))
        self._key("End", lambda: review.go_to(len(review.moves)))
        self._key("Esc", self.closed.emit)
        self.setAccessibleName(self.tr("Review"))
        self.felt.sounded.connect(self.sounded)
        self.felt.nudged.connect(partial(self._press, "Right"))
        self.table.preferences.changed.connect(self._fit_column)
        review.moved.connect(self._on_moved)
        review.learned.connect(self._on_learned)

    def set_active(self, active: bool) -> None:
        if not active:
            self.review.stop_judging()
            return
        self._fit_column()
        self._row.activate()
        if self.table.frame is None:
            self.review.begin()
        self._refresh()
        if self._resumes:
            self.review.start_judging()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_column()

    def _fitting_look(self) -> Look:
        exact = Look.for_size(self.table.preferences.now, self.width(), self.height())
        return Look(exact.settings, max(0.8, int(exact.unit * _STEPS) / _STEPS))

    def _new_column(self) -> Column:
        actions = Actions(
            self._swap_shown, self._toggle_judging, self.another_try_wanted.emit, self.closed.emit
        )
        column = Column(self.review, actions, self._look, self)
        column.setFixedWidth(self._look.px(_COLUMN * min(system_font_scale(), 1.6) ** 0.6))
        self._row.addWidget(column)
        self.setFocusProxy(column.graph)
        return column

    def _fit_column(self) -> None:
        if (look := self._fitting_look()) == self._look:
            return
        old, focus, self._look = self.column, self.focusWidget(), look
        self.column = self._new_column()
        self.column.refresh(self._shows_played)
        self.column.show()
        if focus and old.isAncestorOf(focus):
            (self.column.findChild(QWidget, focus.objectName()) or self.column.graph).setFocus()
        old.setParent(None)
        old.deleteLater()

    def _key(self, key: str, pressed: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(key in ("Left", "Right"))
        shortcut.activated.connect(pressed)

    def _press(self, key: str) -> None:
        self.column.keys[key].click()

    def _toggle_judging(self) -> None:
        self._resumes = not self.review.is_judging
        (self.review.start_judging if self._resumes else self.review.stop_judging)()

    def _swap_shown(self) -> None:
        self._shows_played = not self._shows_played
        self._refresh()
        self._point_out()

    def _on_moved(self) -> None:
        self._shows_played = False
        self._refresh()
        self.column.show_note()
        self.felt.announce(self.column.note.accessibleName())
        self.felt.when_shown(self._point_out)

    def _on_learned(self) -> None:
        self._refresh()
        self.felt.when_shown(self._point_out)
        if not self.review.is_judging:
            self.felt.announce(self.column.summary.text())

    def _point_out(self) -> None:
        review, frame = self.review, self.table.frame
        move: Move | None = next(iter(review.moves[review.index :]), None)
        if (mistake := review.mistakes.get(review.index)) and not self._shows_played:
            move = mistake.best
        if frame and move and move != self.table.shown and (move.used or move.card in frame.hand):
            self.table.show_move(move)

    def _refresh(self) -> None:
        had_focus = self.focusWidget()
        self.column.refresh(self._shows_played)
        if had_focus and not (had_focus.isEnabled() and had_focus.isVisibleTo(self)):
            self.column.graph.setFocus()
