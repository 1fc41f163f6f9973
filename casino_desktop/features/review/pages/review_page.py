"""The review of a game: its story, and its rounds move by move with the coach's verdicts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from casino_desktop.features.play.pages.why_table import WhyTable
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages.column import ReviewColumn
from casino_desktop.features.review.pages.story_page import StoryPage
from casino_desktop.kit.boxes import row
from casino_desktop.kit.container import Container
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.look import Look, system_font_scale
from casino_desktop.kit.page import Page
from casino_desktop.table.felt.felt import Felt
from casino_desktop.table.pointing import Pointing

_COLUMN = 262  # its width in the look's units, at the usual text size
_STEPS = 16  # for each unit of scale, so that a resize seldom makes the column anew


class ReviewPage(Page):
    another_try_wanted = Signal(int, int)  # a round's index, and a move's

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review, self.table = review, review.table
        self._board = QWidget(self)
        self.felt = Felt(self.table, self._board)
        self.felt.set_corner_buttons(home_button(self.felt.look, self.felt, self.home_wanted.emit))
        self.why_table = WhyTable(review.why, self.felt)
        self._row = row(self.felt)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self._board.setLayout(self._row)
        self._look = self._fitting_look()
        self._container = Container(self._board)
        self.column = self._container.replace(self._new_column)
        self._row.addWidget(self.column)
        self.story = StoryPage(review, self)
        self.story.another_try_wanted.connect(self.another_try_wanted)
        self.story.closed.connect(self.closed)
        self.story.home_wanted.connect(self.home_wanted)
        self._place: object = None  # in the game, when the note was last read out
        self._announced = ""
        for key in self.column.keys:
            self._key(key, partial(self._press, key))
        self._key("Home", lambda: review.go_to(0))
        self._key("End", lambda: review.go_to(len(review.moves)))
        self._key("PgUp", lambda: review.go_to_mistake(-1))
        self._key("PgDown", lambda: review.go_to_mistake(1))
        self._key("Esc", self._go_back)
        self.setAccessibleName(self.tr("Review"))
        self.felt.sounded.connect(self.sounded)
        self.felt.nudged.connect(partial(self._press, "Right"))
        self.table.preferences.changed.connect(self._fit_column)
        review.why.opened.connect(self._share_keys)
        review.why.closed.connect(self._share_keys)
        review.moved.connect(self._refresh)
        review.learned.connect(self._refresh)

    def set_active(self, active: bool) -> None:
        if active:
            self._arrange()
            self.review.enter()
        else:
            self.review.leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self._board.setGeometry(self.rect())
        self.story.setGeometry(self.rect())
        self._fit_column()
        self._row.activate()

    def _fitting_look(self) -> Look:
        # A little smaller than the table's, which leaves the coach room for a reason.
        exact = Look.for_size(self.table.preferences.now, self.width(), self.height() * 0.92)
        return Look(exact.settings, max(0.8, int(exact.unit * _STEPS) / _STEPS))

    def _new_column(self) -> ReviewColumn:
        column = ReviewColumn(self.review, self._look)
        column.another_try_wanted.connect(
            lambda: self.another_try_wanted.emit(self.review.round_index, self.review.index)
        )
        column.back_wanted.connect(self._go_back)
        column.setFixedWidth(self._look.px(min(_COLUMN * min(system_font_scale(), 1.6) ** 0.6, 312)))
        self.setFocusProxy(column.graph)
        return column

    def _fit_column(self) -> None:
        if (look := self._fitting_look()) != self._look:
            self._look = look
            self.column = self._container.replace(self._new_column, lambda column: column.graph)
            self._row.addWidget(self.column)
            self.column.refresh()

    def _key(self, key: str, pressed: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self._board)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(key in ("Left", "Right"))
        shortcut.activated.connect(pressed)

    def _share_keys(self) -> None:
        """Leaves the keys to Why? while that is open."""
        for shortcut in self._board.findChildren(
            QShortcut, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            shortcut.setEnabled(not self.review.why.is_open)

    def _press(self, key: str) -> None:
        self.column.keys[key].click()

    def _go_back(self) -> None:
        (self.review.show_story if self.review.has_story else self.closed.emit)()

    def _refresh(self) -> None:
        (self._show_story if self.review.shows_story else self._show_moves)()

    def _show_story(self) -> None:
        if not self._board.isHidden():
            self.story.show()
            self.story.setFocus()
            self._board.hide()
            self.story.forget()
        self.story.refresh()

    def _show_moves(self) -> None:
        had_focus = self.focusWidget()
        self._board.show()
        self.story.hide()
        self.column.refresh()
        if had_focus and not (had_focus.isEnabled() and had_focus.isVisibleTo(self)):
            self.column.graph.setFocus()
        self.felt.when_shown(self._point_out)
        self._read_out()

    def _read_out(self) -> None:
        """Reads the note to a screen reader at each new move, and then whatever is added to it."""
        review, note = self.review, self.column.note
        place = review.round_index, review.index, review.verdict
        if place != self._place:
            self._place, self._announced = place, ""
            self.column.show_note()
            self.felt.announce(note.accessibleName())
        if (reason := note.reason.text()) not in ("", self._announced):
            self._announced = reason
            self.felt.announce(reason)

    def _point_out(self) -> None:
        frame, move, comparison = self.table.frame, self.review.pointed_out, self.review.comparison
        if frame and move and move != self.table.shown and (move.used or move.cards & frame.hand):
            self.table.show_move(move)
        if comparison and self.review.speaks_to(self.review.mover_view.seat):
            self.felt.point_at(Pointing.for_advice(comparison))
