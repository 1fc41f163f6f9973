"""The review of a game: its rounds move by move, with the coach's verdicts."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from casino_desktop.control.review import Review
from casino_desktop.engine import Move
from casino_desktop.text import words
from casino_desktop.text.advice import whole_points
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.look import GOLD, INK, LEFT, RED_INK, RIGHT, Look, Type, draw_text
from casino_desktop.ui.review import review_words
from casino_desktop.ui.review.desk import ArrowButton, Caption, Desk, Note, Row
from casino_desktop.ui.review.graph import MISTAKE, Graph


class ReviewPage(Desk):
    another_try_wanted = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__(review.table)
        self.review = review
        self._shows_played = False  # in place of the better move
        self._resumes = True
        self._title = Caption(self.look, self, Type.HEADING, GOLD)
        self._earlier = self._arrow(self.tr("Previous round"), -1, "Ctrl+Left", lambda: review.turn_round(-1))
        self._later = self._arrow(self.tr("Next round"), 1, "Ctrl+Right", lambda: review.turn_round(1))
        self._seat = self.button("", review.next_seat)
        self._seat.setToolTip(self.tr("Look at the next player's moves"))
        self._hands = self.button(self.tr("All hands"), review.toggle_hands)
        self._hands.setCheckable(True)
        self._hands.setChecked(review.open_hands)
        self._hands.setToolTip(self.tr("Turn the other players' cards face up"))
        self.graph = Graph(self.look, self)
        self.graph.setToolTip(
            self.tr(
                "How many points ahead or behind the coach thinks this player will end the round.\n"
                "Red dots are mistakes. Click to go to a move."
            )
        )
        word = self.tr("Mistake")
        self._steps = [
            self._arrow(self.tr("Previous mistake"), -1, "PgUp", lambda: review.go_to_mistake(-1), word),
            self._arrow(self.tr("Previous move"), -1, "Left", lambda: review.go_to(review.index - 1)),
            self._arrow(self.tr("Next move"), 1, "Right", self._step_on),
            self._arrow(self.tr("Next mistake"), 1, "PgDown", lambda: review.go_to_mistake(1), word),
        ]
        self.note = Note(self.look, self)
        self._compare = self.button("", self._swap_shown)
        self.summary = Caption(self.look, self)
        self._judging = self.button("", self._toggle_judging)
        self.costliest = [MistakeButton(self.look, self, review.go_to) for _ in range(review_words.LISTED)]
        self._try = self.button(self.tr("Try again from here"), self.another_try_wanted.emit, primary=True)
        self._back = self.button(self.tr("Back"), self.closed.emit)
        self._key("Home", lambda: review.go_to(0))
        self._key("End", lambda: review.go_to(len(review.moves)))
        self._key("Esc", self.closed.emit)
        self.setAccessibleName(self.tr("Review"))
        self.setFocusProxy(self.graph)
        self.order_tabs()
        self.graph.valueChanged.connect(review.go_to)
        self.felt.nudged.connect(self._step_on)
        review.moved.connect(self._on_moved)
        review.learned.connect(self._on_learned)

    def rows(self) -> Sequence[Row]:
        done, wanted = self.review.progress
        return [
            (38, [(self._earlier, 1), (self._title, 4), (self._later, 1)]),
            (36, [(self._seat, 5), (self._hands, 4)]),
            (104, [(self.graph, 1)]),
            (38, list(zip(self._steps, (9, 4, 4, 9), strict=True))),
            (0, [(self.note, 1)]),
            (34, [(self._compare, 1)]),
            (34, [(self.summary, 3), *([(self._judging, 2)] if done < wanted else [])]),
            *((32, [(button, 1)]) for button in self.costliest),
            (42, [(self._try, 7), (self._back, 3)]),
        ]

    def set_active(self, active: bool) -> None:
        if not active:
            self.review.stop_judging()
            return
        self.arrange()
        if self.table.frame is None:
            self.review.begin()
        self._refresh()
        if self._resumes:
            self.review.start_judging()

    def _arrow(
        self, text: str, step: int, key: str, pressed: Callable[[], None], word: str = ""
    ) -> ArrowButton:
        button = ArrowButton(text, step, word, self.look, self, pressed)
        button.setToolTip(f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})")
        self._key(key, pressed)
        return button

    def _key(self, key: str, pressed: Callable[[], None]) -> None:
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(key in ("Left", "Right"))
        shortcut.activated.connect(pressed)

    def _step_on(self) -> None:
        self.review.go_to(self.review.index + 1)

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
        self.felt.announce(self.note.accessibleName())
        self.felt.when_shown(self._point_out)

    def _on_learned(self) -> None:
        self._refresh()
        self.felt.when_shown(self._point_out)
        if not self.review.is_judging:
            self.felt.announce(self.summary.accessibleName())

    def _point_out(self) -> None:
        review, frame = self.review, self.table.frame
        move: Move | None = next(iter(review.moves[review.index :]), None)
        if (mistake := review.mistakes.get(review.index)) and not self._shows_played:
            move = mistake.best
        if frame and move and move != self.table.shown and (move.used or move.card in frame.hand):
            self.table.show_move(move)

    def _refresh(self) -> None:
        review, index, mistakes = self.review, self.review.index, self.review.mistakes
        had_focus = self.focusWidget()
        title = self.tr("Round {number} of {all}")
        self._title.refresh(title.format(number=review.round_index + 1, all=review.round_count))
        name = words.seat_names(review.seats)[review.seat]
        whose = self.tr("Your moves") if review.people == [review.seat] else self.tr("{name}'s moves")
        self._seat.set_label(whose.format(name=name))
        self._earlier.setEnabled(review.round_index > 0)
        self._later.setEnabled(review.round_index + 1 < review.round_count)
        reachable = (
            any(at < index for at in mistakes),
            index > 0,
            index < len(review.moves),
            any(at > index for at in mistakes),
        )
        for button, enabled in zip(self._steps, reachable, strict=True):
            button.setEnabled(enabled)
        with QSignalBlocker(self.graph):
            self.graph.setMaximum(len(review.moves))
        self.graph.setValue(index)
        self.graph.plot(self.tr("Points ahead or behind"), review.expected_margins, mistakes)
        self.note.say(*review_words.note(review), RED_INK if index in mistakes else INK)
        self._compare.setVisible(index in mistakes)
        self._compare.set_label(
            self.tr("Show the better move") if self._shows_played else self.tr("Show the move played")
        )
        self._try.setEnabled(not review.positions[index].is_over)
        self._refresh_summary()
        self.arrange()
        if had_focus and not (had_focus.isEnabled() and had_focus.isVisibleTo(self)):
            self.graph.setFocus()

    def _refresh_summary(self) -> None:
        review, mistakes = self.review, self.review.mistakes
        done, wanted = review.progress
        self.summary.refresh(review_words.summary(review))
        self._judging.setVisible(done < wanted)
        self._judging.set_label(self.tr("Cancel") if review.is_judging else self.tr("Go on"))
        worst = sorted(review.biggest_mistakes[: len(self.costliest)])
        for place, button in enumerate(self.costliest):
            button.setVisible(place < len(worst))
            if place < len(worst):
                index, verdict = worst[place], mistakes[worst[place]]
                button.stand_for(
                    index, review_words.label(review.positions[index], verdict.played), verdict.cost
                )
                button.primary = index == review.index


class MistakeButton(FeltButton):
    """A move and its cost. It leads to that move."""

    def __init__(self, look: Look, parent: QWidget, go_to: Callable[[int], None]) -> None:
        super().__init__("", look, parent, lambda: go_to(self.index))
        self.index = 0
        self._cost = ""

    def stand_for(self, index: int, move: str, cost: float) -> None:
        points = whole_points(cost)
        self.index, self._cost = index, self.tr("−%n point(s)", None, points)
        self.set_label(f"{index + 1}. {move}")
        spoken = self.tr("Move {number}, {move}, cost about %n point(s)", None, points)
        self.setAccessibleName(spoken.format(number=index + 1, move=move))
        self.setToolTip(self.accessibleName())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, ink = self.look.unit, self.paint_body(painter, rect)
        inside = rect.adjusted(12 * unit, 0, -12 * unit, 0)
        draw_text(painter, inside.adjusted(0, 0, -66 * unit, 0), self.label, self.look.font(), ink, LEFT)
        colour = RED_INK if self.primary else MISTAKE
        draw_text(painter, inside, self._cost, self.look.font(Type.SMALL, bold=True), colour, RIGHT)
