"""The column beside the review's table: where it stands, what the coach says, and the ways on."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from casino_desktop.control.review import Review
from casino_desktop.engine.moves import Move
from casino_desktop.players.characters import COACH, characters_at
from casino_desktop.text import words
from casino_desktop.ui.kit.boxes import row, stack
from casino_desktop.ui.kit.card_row import CardRow
from casino_desktop.ui.kit.labels import Portrait, Text
from casino_desktop.ui.kit.look import CENTRE, GOLD, INK, NIGHT, PAPER, RED_INK, Look, Type, smooth
from casino_desktop.ui.review import review_words
from casino_desktop.ui.review.buttons import ArrowButton, ColumnButton, MistakeButton, SeatButton
from casino_desktop.ui.review.graph import Graph

Action = Callable[[], object]


@dataclass(frozen=True)
class Actions:
    """What the buttons ask of the page."""

    swap_shown: Action
    toggle_judging: Action
    try_again: Action
    back: Action


class Note(QWidget):
    """What the coach says, on paper."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.heading, self.words = Text("", look, colour=INK, bold=True), Text("", look, colour=INK)
        self.face, self.cards = Portrait(COACH, look.px(34)), CardRow([], look, look.px(58))
        head = row(self.face, self.heading, gap=look.px(7))
        layout = stack(head, self.words, None, self.cards, None, gap=look.px(4))
        self.cards.setVisible(look.unit >= 1)  # in a low window the words need the room
        layout.setContentsMargins(look.px(14), look.px(10), look.px(14), look.px(10))
        self.setLayout(layout)

    def say(self, heading: str, sentences: str, ink: QColor) -> None:
        self.heading.setText(heading)
        self.heading.set_colour(ink)
        self.words.setText(sentences)
        self.words.setAccessibleName(words.spoken(sentences))
        self.setAccessibleName(f"{heading}. {sentences}")

    def show_move(self, move: Move | None, mood: str) -> None:
        self.face.set_mood(mood)
        self.cards.groups = [group for group in ([move.card], list(move.used)) if group] if move else []
        self.cards.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._look.unit
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            painter.setBrush(PAPER)
            sheet = QRectF(self.rect()).adjusted(4 * unit, 3 * unit, -4 * unit, -3 * unit)
            painter.drawRoundedRect(sheet, 8 * unit, 8 * unit)


class Column(QWidget):
    """Made for one look. What steps through the round stays in sight, and the rest scrolls if it must."""

    def __init__(self, review: Review, actions: Actions, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._review, self._look = review, look
        self.keys: dict[str, ArrowButton] = {}
        rounds, steps = self._rounds(), self._stepping()
        self.graph = Graph(look)
        self.graph.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.graph.valueChanged.connect(review.go_to)
        self._scroller = QScrollArea()
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._scroller.setWidgetResizable(True)
        self._scroller.setWidget(inside := self._findings(actions))
        self._scroller.viewport().setAutoFillBackground(False)
        inside.setAutoFillBackground(False)
        self._try = ColumnButton("try", self.tr("Try again from here"), look, actions.try_again, primary=True)
        ways_on = row(self._try, ColumnButton("back", self.tr("Back"), look, actions.back))
        layout = stack(rounds, self.graph, steps, self._scroller, ways_on)
        layout.setStretchFactor(self.graph, 1)
        layout.setStretchFactor(self._scroller, 2 if look.unit >= 1 else 9)
        layout.setContentsMargins(*[look.px(5)] * 4)
        self.setLayout(layout)

    def refresh(self, shows_played: bool) -> None:
        review, index, mistakes = self._review, self._review.index, self._review.mistakes
        title = self.tr("Round {number} of {all}")
        self._title.setText(title.format(number=review.round_index + 1, all=review.round_count))
        name = words.seat_names(review.seats)[review.seat]
        whose = self.tr("Your moves") if review.people == [review.seat] else self.tr("{name}'s moves")
        self._seat.stand_for(characters_at(review.seats)[review.seat], name, whose.format(name=name))
        reachable = {
            "Ctrl+Left": review.round_index > 0,
            "Ctrl+Right": review.round_index + 1 < review.round_count,
            "PgUp": any(at < index for at in mistakes),
            "Left": index > 0,
            "Right": index < len(review.moves),
            "PgDown": any(at > index for at in mistakes),
        }
        for key, button in self.keys.items():
            button.setEnabled(reachable[key])
        with QSignalBlocker(self.graph):
            self.graph.setMaximum(len(review.moves))
        self.graph.setValue(index)
        self.graph.plot(review.expected_margins, mistakes)
        self.note.say(*review_words.note(review), RED_INK if index in mistakes else INK)
        played = next(iter(review.moves[index:]), None)
        mood = "thinking" if index in mistakes else "pleased" if index in review.verdicts else "calm"
        self.note.show_move(mistakes[index].best if index in mistakes and not shows_played else played, mood)
        self._compare.setVisible(index in mistakes)
        self._compare.set_label(
            self.tr("Show the better move") if shows_played else self.tr("Show the move played")
        )
        self._try.setEnabled(not review.positions[index].is_over)
        self._refresh_summary()

    def show_note(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            painter.fillRect(QRectF(0, 0, self._look.unit, self.height()), GOLD)

    def _rounds(self) -> QLayout:
        turn = self._review.turn_round
        self._title = Text("", self._look, Type.HEADING, GOLD, bold=True, align=CENTRE)
        layout = row(
            self._arrow(self.tr("Previous round"), -1, "Ctrl+Left", lambda: turn(-1)),
            self._title,
            self._arrow(self.tr("Next round"), 1, "Ctrl+Right", lambda: turn(1)),
        )
        layout.setStretch(1, 1)
        return layout

    def _stepping(self) -> QLayout:
        review, word = self._review, self.tr("Mistake")
        return row(
            self._arrow(self.tr("Previous mistake"), -1, "PgUp", lambda: review.go_to_mistake(-1), word),
            self._arrow(self.tr("Previous move"), -1, "Left", lambda: review.go_to(review.index - 1)),
            self._arrow(self.tr("Next move"), 1, "Right", lambda: review.go_to(review.index + 1)),
            self._arrow(self.tr("Next mistake"), 1, "PgDown", lambda: review.go_to_mistake(1), word),
        )

    def _findings(self, actions: Actions) -> QWidget:
        review, look = self._review, self._look
        self.note = Note(look)
        self._compare = ColumnButton("compare", "", look, actions.swap_shown)
        self.summary = Text("", look, align=CENTRE)
        self.summary.setMargin(look.px(4))
        self._judging = ColumnButton("judging", "", look, actions.toggle_judging)
        self.costliest = [
            MistakeButton(f"mistake-{n}", look, review.go_to) for n in range(review_words.LISTED)
        ]
        self._seat = SeatButton("seat", "", look, review.next_seat)
        self._seat.setToolTip(self.tr("Look at the next player's moves"))
        hands = ColumnButton("hands", self.tr("All hands"), look, review.toggle_hands)
        hands.setCheckable(True)
        hands.setChecked(review.open_hands)
        hands.setToolTip(self.tr("Turn the other players' cards face up"))
        layout = stack(
            self.note, self._compare, self.summary, self._judging, *self.costliest, row(self._seat, hands)
        )
        layout.setStretch(0, 1)
        findings = QWidget()
        findings.setLayout(layout)
        return findings

    def _arrow(self, text: str, step: int, key: str, pressed: Action, word: str = "") -> ArrowButton:
        self.keys[key] = button = ArrowButton(f"step-{key}", text, step, word, self._look, pressed)
        button.setToolTip(f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})")
        return button

    def _refresh_summary(self) -> None:
        review, mistakes = self._review, self._review.mistakes
        done, wanted = review.progress
        self.summary.setText(review_words.summary(review))
        self._judging.setVisible(done < wanted)
        self._judging.set_label(self.tr("Cancel") if review.is_judging else self.tr("Go on"))
        worst = sorted(review.biggest_mistakes[: len(self.costliest)])
        for place, button in enumerate(self.costliest):
            button.setVisible(place < len(worst))
        for button, index in zip(self.costliest, worst, strict=False):
            move = review_words.label(review.positions[index], mistakes[index].played)
            button.stand_for(index, move, mistakes[index].cost, index == review.index)
