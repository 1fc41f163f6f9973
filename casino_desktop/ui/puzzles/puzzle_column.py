"""The column beside a puzzle: its name, what the coach says, and the buttons."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from casino_desktop.control.puzzles import Puzzles, Stage
from casino_desktop.players.characters import characters_at
from casino_desktop.ui.kit.boxes import row, stack
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.icon_button import home_button
from casino_desktop.ui.kit.labels import Portrait, Text
from casino_desktop.ui.kit.look import CENTRE, GOLD, INK, MUTED, NIGHT, PAPER, Look, Type, smooth
from casino_desktop.ui.puzzles.progress_bar import ProgressBar
from casino_desktop.ui.puzzles.puzzle_words import PuzzleWords

WIDTH, _MARGIN = 252, 8  # in the look's units


class PuzzleColumn(QWidget):
    """It is made anew for each look."""

    pressed = Signal(str)  # a button's object name

    def __init__(self, puzzles: Puzzles, look: Look, has_back: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.look, self._puzzles, self._words = look, puzzles, PuzzleWords(puzzles)
        self.title = Text("", look, Type.HEADING, GOLD, bold=True)
        self._grade = Text("", look, Type.SMALL, MUTED)
        self.note = Note(characters_at(puzzles.seats)[1 - puzzles.seat], look)
        self._answer, self.next = self._button("answer"), self._button("next", self.tr("Next puzzle"))
        self._deal = self._button("deal", self.tr("Play the deal"))
        self._solved, self._bar = Text("", look, Type.SMALL, MUTED, align=CENTRE), ProgressBar(0, look)
        home = home_button(look, None, lambda: self.pressed.emit("home"))
        head = row(home, stack(None, self.title, self._grade, None), gap=look.px(6))
        head.setStretch(1, 1)
        ways = [self._button("grid", self.tr("All puzzles"))]
        ways += [self._button("back", self.tr("Back"))] if has_back else []
        fit_in_a_row = sum(way.sizeHint().width() for way in ways) <= look.px(WIDTH - 2 * _MARGIN)
        foot = row(*ways) if fit_in_a_row else stack(*ways)
        progress = stack(self._solved, self._bar, gap=look.px(3))
        progress.setContentsMargins(look.px(12), 0, look.px(12), 0)
        layout = stack(
            head, self.note, stack(self._answer, self.next, self._deal), None, progress, foot, gap=look.px(4)
        )
        layout.setContentsMargins(*[look.px(_MARGIN)] * 4)
        self.setLayout(layout)
        for widget in (self._solved, self._bar):
            widget.setVisible(look.unit >= 1)  # in a low window the note needs the room
        self.refresh()

    def refresh(self) -> None:
        puzzles, said = self._puzzles, self._words
        is_asking, every = puzzles.stage is Stage.ASKING, range(len(puzzles.all))
        self.title.setText(said.title())
        self._grade.setText(said.grade(puzzles.puzzle.grade))
        self.note.say(*said.note(), pleased=bool(puzzles.tried) and not is_asking)
        self._answer.set_label(self.tr("Show the answer") if is_asking else self.tr("Start over"))
        self.next.primary = not is_asking
        self._deal.setVisible(not is_asking and puzzles.index == puzzles.days_index and not puzzles.deal_done)
        self._solved.setText(said.solved(every))
        self._bar.set_share(sum(map(puzzles.is_solved, every)) / len(every))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            painter.fillRect(0, 0, self.look.px(1), self.height(), GOLD)

    def _button(self, name: str, text: str = "") -> FeltButton:
        button = FeltButton(text, self.look, None, lambda: self.pressed.emit(name))
        button.setObjectName(name)
        return button


class Note(QScrollArea):
    """What the coach says, on paper. It scrolls only where the window is too low for it."""

    def __init__(self, character: str, look: Look) -> None:
        super().__init__()
        self._look, self._paper = look, _Paper(look)
        self._face = Portrait(character, look.px(40))
        self._heading, self._text = Text("", look, colour=INK, bold=True), Text("", look, colour=INK)
        layout = stack(row(self._face, self._heading, gap=look.px(8)), self._text, None, gap=look.px(6))
        layout.setContentsMargins(*[look.px(10)] * 4)
        self._paper.setLayout(layout)
        self.setWidget(self._paper)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self._paper.setAutoFillBackground(False)

    @property
    def words(self) -> str:
        return self._text.text()

    def say(self, heading: str, words: str, pleased: bool) -> None:
        self._heading.setText(heading)
        self._text.setText(words)
        self._face.set_mood("pleased" if pleased else "calm")
        self.setAccessibleName(f"{heading}. {words}")
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        """At least a usual note's, so that the buttons below seldom move."""
        width = self._look.px(WIDTH) - 2 * self._look.px(_MARGIN)
        return QSize(width, max(self._look.px(230), self._paper.heightForWidth(width)))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class _Paper(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._radius = 8 * look.unit

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            painter.setBrush(PAPER)
            painter.drawRoundedRect(QRectF(self.rect()), self._radius, self._radius)
