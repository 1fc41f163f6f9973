"""The review of a game: a summary, and its rounds move by move with the coach's verdicts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPen, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.colours import IMAGINED, faded
from casino_desktop.features.review.pages.column import ReviewColumn
from casino_desktop.features.review.pages.summary_page import SummaryPage
from casino_desktop.kit.boxes import row
from casino_desktop.kit.container import Container
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.look import Look, smooth, system_font_scale
from casino_desktop.kit.page import Page
from casino_desktop.table.felt.felt import Felt

_COLUMN = 262  # its width in the look's units, at the usual text size
_STEPS = 16  # for each unit of scale, so that a resize seldom makes the column anew


class ReviewPage(Page):
    another_try_wanted = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review, self.table = review, review.table
        self._board = QWidget(self)
        self.felt = Felt(self.table, self._board)
        self.felt.set_corner_buttons(home_button(self.felt.look, self.felt, self.home_wanted.emit))
        self.veil = Veil(self.felt)
        self._row = row(self.felt)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self._board.setLayout(self._row)
        self._look = self._fitting_look()
        self._container = Container(self._board)
        self.column = self._container.replace(self._new_column)
        self._row.addWidget(self.column)
        self.summary = SummaryPage(review, self)
        self.summary.closed.connect(self.closed)
        self.summary.home_wanted.connect(self.home_wanted)
        self._place: object = None  # in the game, when the note was last read out
        self._announced = ""
        for key in self.column.keys:
            self._key(key, partial(self._press, key))
        self._key("Home", lambda: review.go_to(0))
        self._key("End", lambda: review.go_to(len(review.moves)))
        self._key("Esc", self._on_escape)
        self.setAccessibleName(self.tr("Review"))
        self.felt.sounded.connect(self.sounded)
        self.felt.nudged.connect(self._on_nudged)
        self.table.preferences.changed.connect(self._fit_column)
        review.imagining.showing_ms = self.felt.showing_ms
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
        self.summary.setGeometry(self.rect())
        self._fit_column()
        self._row.activate()

    def _fitting_look(self) -> Look:
        # A little smaller than the table's, which leaves the coach room for a reason.
        exact = Look.for_size(self.table.preferences.now, self.width(), self.height() * 0.92)
        return Look(exact.settings, max(0.8, int(exact.unit * _STEPS) / _STEPS))

    def _new_column(self) -> ReviewColumn:
        column = ReviewColumn(self.review, self._look)
        column.another_try_wanted.connect(self.another_try_wanted)
        column.back_wanted.connect(self.closed)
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

    def _press(self, key: str) -> None:
        self.column.keys[key].click()

    def _on_escape(self) -> None:
        (self.review.imagining.show_real_cards if self.review.imagining.is_on else self.closed.emit)()

    def _on_nudged(self) -> None:
        """Steps on after a click on the table. After the last imagined card, the real ones come back."""
        if self.review.imagining.line and not self.column.keys["Right"].isEnabled():
            self.review.imagining.show_real_cards()
        else:
            self._press("Right")

    def _refresh(self) -> None:
        (self._show_summary if self.review.shows_summary else self._show_moves)()

    def _show_summary(self) -> None:
        if not self._board.isHidden():
            self.summary.show()
            self.summary.setFocus()
            self._board.hide()
            self.summary.forget()
        self.summary.refresh()

    def _show_moves(self) -> None:
        had_focus = self.focusWidget()
        self._board.show()
        self.summary.hide()
        self.column.refresh()
        if had_focus and not (had_focus.isEnabled() and had_focus.isVisibleTo(self)):
            self.column.graph.setFocus()
        self.veil.setVisible(self.review.imagining.is_on)
        self.felt.set_status(review_words.status(self.review))
        self.felt.when_shown(self._point_out)
        self._read_out()

    def _read_out(self) -> None:
        """Reads the note to a screen reader at each new move, and then whatever is added to it."""
        review, note = self.review, self.column.note
        place = review.round_index, review.index, review.verdict, review.imagining.is_on
        if place != self._place:
            self._place, self._announced = place, ""
            self.column.show_note()
            self.felt.announce(note.accessibleName())
        if (reason := note.reason.text()) not in ("", self._announced):
            self._announced = reason
            self.felt.announce(reason)

    def _point_out(self) -> None:
        frame, move = self.table.frame, None if self.review.imagining.step else self.review.chosen
        if frame and move and move != self.table.shown and (move.used or move.card in frame.hand):
            self.table.show_move(move)


class Veil(QWidget):
    """A violet haze that marks the cards as imagined. As the felt's sibling, it lies above every card."""

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt.parentWidget())
        self._felt = felt
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        felt.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._felt.geometry())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._felt.look.unit
        with QPainter(self) as painter:
            if not self._felt.look.settings.high_contrast:
                painter.fillRect(event.rect(), faded(IMAGINED.darker(130), 46))
            smooth(painter).setPen(QPen(IMAGINED, 3 * unit, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap))
            border = QRectF(self.rect()).adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit)
            painter.drawRoundedRect(border, 8 * unit, 8 * unit)
