"""What the coach says, on paper."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.container import ScrollArea
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import INK, Look
from casino_desktop.kit.paper import Paper
from casino_desktop.text.words import spoken


class CoachNote(ScrollArea):
    """It scrolls only where the window is too low for it."""

    def __init__(self, character: str, look: Look, width: int) -> None:
        face, heading = Portrait(character, look.px(40)), Text("", look, colour=INK, bold=True)
        text = Text("", look, colour=INK)
        layout = stack(row(face, heading, gap=look.px(8)), text, None, gap=look.px(6))
        paper = Paper(layout, look, (10, 10))
        super().__init__(paper)
        self._look, self._width, self._paper, self._layout = look, width, paper, layout
        self._face, self._heading, self._text = face, heading, text
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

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
