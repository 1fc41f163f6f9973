"""The column beside the review's table: the place in the game, what the coach says, and the figures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.coach.words.lines import why_label
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.buttons import AccuracyButton, ArrowButton, ColumnButton
from casino_desktop.features.review.pages.colours import GOOD, MISTAKE
from casino_desktop.features.review.pages.failure import JudgingFailure
from casino_desktop.features.review.pages.graph import Graph
from casino_desktop.features.review.pages.note import MoveNote
from casino_desktop.kit.boxes import Grow, as_widget, row, stack
from casino_desktop.kit.container import ScrollArea
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, NIGHT, Look, Type
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words


class ReviewColumn(QWidget):
    """Shows the review's controls, built for one look. Those that step stay in sight as the rest scroll."""

    another_try_wanted = Signal()
    back_wanted = Signal()

    def __init__(self, review: Review, look: Look) -> None:
        super().__init__()
        self._review, self._look = review, look
        self.keys: dict[str, ArrowButton] = {}
        rounds = self._rounds()
        self.graph = Graph(look)
        self.graph.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.graph.valueChanged.connect(review.go_to)
        steps = self._stepping()
        self.note, self._failure = MoveNote(review, look), JudgingFailure(review, look)
        self._scroller = ScrollArea(stack(self._failure, Grow(self.note), self._figures(), gap=look.px(4)))
        self._scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = stack(rounds, self.graph, steps, Grow(self._scroller), self._actions())
        layout.setContentsMargins(*[look.px(5)] * 4)
        self.setLayout(layout)
        self._chance_part.setVisible(review.is_of_a_game)

    def refresh(self) -> None:
        review, index = self._review, self._review.index
        title = self.tr("Round {number} of {all}")
        self._title.setText(title.format(number=review.round_index + 1, all=review.round_count))
        reachable = {
            "Ctrl+Left": review.round_index > 0,
            "Ctrl+Right": review.round_index + 1 < review.round_count,
            "Left": index > 0,
            "Right": index < len(review.moves),
        }
        for key, button in self.keys.items():
            button.setEnabled(reachable[key])
        with QSignalBlocker(self.graph):
            self.graph.setMaximum(len(review.moves))
            self.graph.setValue(index)
        self.graph.plot(review.round.expected_margins(review.seat), review.mistakes)
        self.note.refresh()
        self._failure.setVisible(review.has_failed)
        self._refresh_figures()
        self._refresh_actions()

    def show_note(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            painter.fillRect(QRectF(0, 0, self._look.unit, self.height()), GOLD)

    def _rounds(self) -> QLayout:
        turn = self._review.turn_round
        self._title = Text("", self._look, Type.HEADING, GOLD, bold=True, align=CENTRE)
        if self._review.round_count == 1:
            return row(self._title)
        return row(
            self._arrow(self.tr("Previous round"), -1, "Ctrl+Left", lambda: turn(-1)),
            Grow(self._title),
            self._arrow(self.tr("Next round"), 1, "Ctrl+Right", lambda: turn(1)),
        )

    def _stepping(self) -> QLayout:
        review = self._review
        return row(
            self._arrow(self.tr("Previous move"), -1, "Left", lambda: review.go_to(review.index - 1)),
            self._arrow(self.tr("Next move"), 1, "Right", lambda: review.go_to(review.index + 1)),
        )

    def _figures(self) -> QLayout:
        review, look = self._review, self._look
        self.chance, self._chance_bar = Text("", look, Type.SMALL, MUTED), ProgressBar(0, look, height=4)
        self._chance_part = as_widget(stack(self.chance, self._chance_bar, gap=look.px(2)))
        self._chance_part.setToolTip(
            self.tr("From the score and the cards, if everyone plays well from here.")
        )
        title, self.hints = (
            Text(self.tr("Accuracy in this round"), look, Type.SMALL, MUTED),
            Text("", look, Type.SMALL, MUTED),
        )
        self._accuracies = [
            AccuracyButton(f"accuracy-{seat}", face, look, partial(review.look_at, seat))
            for seat, face in enumerate(characters_at(review.seats))
        ]
        across = 3 if len(self._accuracies) == 3 else 2
        rows = [
            row(*self._accuracies[first : first + across]) for first in range(0, len(review.seats), across)
        ]
        layout = stack(self._chance_part, stack(title, *rows, self.hints), gap=look.px(6))
        layout.setContentsMargins(look.px(6), 0, look.px(6), look.px(4))
        return layout

    def _refresh_figures(self) -> None:
        review = self._review
        best, played = review.chances or (0.0, 0.0)
        self.chance.setText(review_words.chance(review))
        self._chance_bar.set_parts([(played, GOOD), (best - played, MISTAKE)])
        for seat, name in enumerate(words.seat_names(review.seats)):
            self._accuracies[seat].show_accuracy(name, review.accuracy_of(seat))
            self._accuracies[seat].setChecked(seat == review.seat)
        self.hints.setText(review_words.hints_left_out(review.round.hinted_count(review.seat)))
        self.hints.setVisible(bool(self.hints.text()))

    def _actions(self) -> QLayout:
        review, look = self._review, self._look
        self._why = ColumnButton("why", why_label(), look, review.ask_why, primary=True)
        self._try = ColumnButton("try", self.tr("Try again"), look, self.another_try_wanted.emit)
        self._try.setAccessibleName(self.tr("Try again from here"))
        self._try.setToolTip(self._try.accessibleName())
        hands = ColumnButton("hands", self.tr("All hands"), look, review.toggle_hands)
        hands.setCheckable(True)
        hands.setChecked(review.open_hands)
        hands.setToolTip(self.tr("Turn the other players' cards face up"))
        back = ColumnButton("back", self.tr("Back"), look, self.back_wanted.emit)
        return stack(row(self._why, self._try), row(hands, back))

    def _refresh_actions(self) -> None:
        review, tip = self._review, ""
        if review.why_is_a_hint:
            tip = self.tr("You still hold some of these cards, so it counts as a hint.")
        elif review.comparison and not review.may_ask_why:
            tip = self.tr("Not before the round is over, since it would give the last cards away")
        self._why.setEnabled(review.may_ask_why)
        self._why.setToolTip(tip)
        self._why.setAccessibleDescription(tip)
        self._try.setEnabled(not review.positions[review.index].is_over)

    def _arrow(self, text: str, step: int, key: str, pressed: Callable[[], object]) -> ArrowButton:
        self.keys[key] = button = ArrowButton(f"step-{key}", text, step, self._look, pressed)
        button.setToolTip(f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})")
        return button
