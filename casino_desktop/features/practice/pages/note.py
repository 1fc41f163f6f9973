"""What the coach says, on paper."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import INK, PAPER, Look, smooth
from casino_desktop.text.words import spoken


class CoachNote(QScrollArea):
    """It scrolls only where the window is too low for it."""

    def __init__(self, character: str, look: Look, width: int) -> None:
        super().__init__()
        self._look, self._width, self._paper = look, width, _Paper(look)
        self._face = Portrait(character, look.px(40))
        self._heading, self._text = Text("", look, colour=INK, bold=True), Text("", look, colour=INK)
        self._layout = stack(row(self._face, self._heading, gap=look.px(8)), self._text, None, gap=look.px(6))
        self._layout.setContentsMargins(*[look.px(10)] * 4)
        self._paper.setLayout(self._layout)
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
        self.setAccessibleName(spoken(f"{heading}. {words}"))
        self._layout.activate()  # or the heading's row would keep the height of the heading before
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        """At least a usual note's, so that the buttons below seldom move."""
        return QSize(self._width, max(self._look.px(230), self._paper.heightForWidth(self._width)))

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
