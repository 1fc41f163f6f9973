"""The column beside the review's table: the place in the game, what the coach says, and the buttons."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSignalBlocker, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.imagined import is_one_deal
from casino_desktop.features.review.pages.buttons import (
    ArrowButton,
    ColumnButton,
    JudgingProgress,
    SeatButton,
)
from casino_desktop.features.review.pages.charts import ChanceBar, Graph
from casino_desktop.features.review.pages.note import MoveNote
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.container import ScrollArea
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, NIGHT, Look, Type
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
        self.chance = ChanceBar(look)
        steps = self._stepping()
        self._scroller = ScrollArea(self._findings())
        self._scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = stack(rounds, self.graph, self.chance, steps, Grow(self._scroller), self._actions())
        layout.setContentsMargins(*[look.px(5)] * 4)
        self.setLayout(layout)
        self.chance.setVisible(review.is_of_a_game)

    def refresh(self) -> None:
        review, index, mistakes = self._review, self._review.index, self._review.mistakes
        imagining = review.imagining
        title = self.tr("Round {number} of {all}")
        self._title.setText(title.format(number=review.round_index + 1, all=review.round_count))
        name = words.seat_names(review.seats)[review.seat]
        whose = self.tr("Your moves") if review.people == [review.seat] else self.tr("{name}'s moves")
        self._seat.stand_for(characters_at(review.seats)[review.seat], name, whose.format(name=name))
        reachable = {
            "Ctrl+Left": review.round_index > 0,
            "Ctrl+Right": review.round_index + 1 < review.round_count,
            "PgUp": any(mistake < index for mistake in mistakes),
            "Left": (imagining.step if imagining.is_on else index) > 0,
            "Right": imagining.has_next if imagining.is_on else index < len(review.moves),
            "PgDown": any(mistake > index for mistake in mistakes),
        }
        for key, button in self.keys.items():
            button.setEnabled(reachable[key])
        with QSignalBlocker(self.graph):
            self.graph.setMaximum(len(review.moves))
            self.graph.setValue(index)
        self.graph.plot(review.round.expected_margins(review.seat), mistakes)
        self.chance.show_chances(review.round.chances_at(index, review.seat))
        self.note.refresh()
        self.progress.refresh()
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
        return row(
            self._arrow(self.tr("Previous round"), -1, "Ctrl+Left", lambda: turn(-1)),
            Grow(self._title),
            self._arrow(self.tr("Next round"), 1, "Ctrl+Right", lambda: turn(1)),
        )

    def _stepping(self) -> QLayout:
        review, word = self._review, self.tr("Mistake")
        return row(
            self._arrow(self.tr("Previous mistake"), -1, "PgUp", lambda: review.go_to_mistake(-1), word),
            self._arrow(self.tr("Previous move"), -1, "Left", lambda: review.step(-1)),
            self._arrow(self.tr("Next move"), 1, "Right", lambda: review.step(1)),
            self._arrow(self.tr("Next mistake"), 1, "PgDown", lambda: review.go_to_mistake(1), word),
        )

    def _findings(self) -> QWidget:
        review, look = self._review, self._look
        self.note, self.progress = MoveNote(review, look), JudgingProgress(review, look)
        self._seat = SeatButton("seat", "", look, review.next_seat)
        self._seat.setToolTip(self.tr("Look at the next player's moves"))
        self._hands = ColumnButton("hands", self.tr("All hands"), look, review.toggle_hands)
        self._hands.setCheckable(True)
        self._hands.setChecked(review.open_hands)
        self._hands.setToolTip(self.tr("Turn the other players' cards face up"))
        findings = QWidget()
        findings.setLayout(stack(Grow(self.note), self.progress, row(self._seat, self._hands)))
        return findings

    def _actions(self) -> QLayout:
        review, look = self._review, self._look
        self._show = ColumnButton("show", "", look, self._toggle_imagining, primary=True)
        self._deal = ColumnButton("deal", self.tr("Other cards"), look, review.imagining.deal_again)
        self._deal.setToolTip(self.tr("Imagine the hidden cards another way"))
        self._try = ColumnButton("try", self.tr("Try again"), look, self.another_try_wanted.emit)
        self._try.setAccessibleName(self.tr("Try again from here"))
        self._try.setToolTip(self._try.accessibleName())
        self._summary = ColumnButton("summary", self.tr("Summary"), look, review.show_summary)
        self._summary.setToolTip(self.tr("Accuracy, luck and skill"))
        back = ColumnButton("back", self.tr("Back"), look, self.back_wanted.emit)
        return stack(row(self._show, self._deal, self._try), row(self._summary, back))

    def _refresh_actions(self) -> None:
        review, is_imagined = self._review, self._review.imagining.is_on
        self._show.set_label(self.tr("Real cards") if is_imagined else self.tr("Show me"))
        self._show.setEnabled(review.may_imagine)
        if is_imagined:
            tip = self.tr("Go back to what really happened (Esc)")
        elif review.verdict and not review.may_imagine:
            tip = self.tr("Not before the round is over, since it would give the last cards away")
        elif review.imagining_is_a_hint:
            tip = self.tr(
                "Play the likely next few cards. You still hold some of them, so it counts as a hint."
            )
        else:
            tip = self.tr("Play the likely next few cards after this move")
        self._show.setToolTip(tip)
        self._show.setAccessibleDescription(tip)
        self._deal.setVisible(is_imagined)
        self._deal.setEnabled(is_imagined and not is_one_deal(review.mover_view))
        self._try.setVisible(not is_imagined)
        self._try.setEnabled(not review.positions[review.index].is_over)
        self._hands.setEnabled(not is_imagined)
        self._summary.setEnabled(review.finished_count > 0)

    def _toggle_imagining(self) -> None:
        imagining = self._review.imagining
        (imagining.show_real_cards if imagining.is_on else self._review.imagine)()

    def _arrow(
        self, text: str, step: int, key: str, pressed: Callable[[], object], word: str = ""
    ) -> ArrowButton:
        self.keys[key] = button = ArrowButton(f"step-{key}", text, step, word, self._look, pressed)
        button.setToolTip(f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})")
        return button
