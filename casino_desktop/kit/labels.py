"""Words, names and faces on the cloth, for Qt's layouts to arrange."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.look import CREAM, LEFT, Look, Type, draw_name, smooth
from casino_desktop.kit.small_cards import draw_with_cards, has_cards
from casino_desktop.text import words

_SHORTEST_NAME = "Mmm…"


class Text(QLabel):
    """Plain text, never read as markup and never shortened. The cards in it look like cards."""

    def __init__(
        self,
        text: str,
        look: Look,
        size: Type = Type.BODY,
        colour: QColor = CREAM,
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        wrap: bool = True,
    ) -> None:
        super().__init__()
        self._deck = look.deck
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(look.font(size, bold))
        self.setAlignment(align)
        self.setWordWrap(wrap)
        self.set_colour(colour)

    def setText(self, text: str) -> None:
        """Sets the text, and gives a screen reader the cards' names in place of their signs."""
        super().setText(text)
        self.setAccessibleName(spoken if (spoken := words.spoken(text)) != text else "")

    def set_colour(self, colour: QColor) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        self.setPalette(palette)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not has_cards(self.text()):
            super().paintEvent(event)
            return
        flags = self.alignment().value | Qt.TextFlag.TextWordWrap.value * self.wordWrap()
        with QPainter(self) as painter:
            draw_with_cards(painter, QRectF(self.contentsRect()), flags, self.text(), self._deck)


class Name(Text):
    """A name on one line, shortened if it has too little room."""

    def __init__(
        self,
        name: str,
        look: Look,
        size: Type = Type.BODY,
        colour: QColor = CREAM,
        *,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__(name, look, size, colour, bold=True, align=align, wrap=False)

    def minimumSizeHint(self) -> QSize:
        whole = self.sizeHint()
        return QSize(min(whole.width(), self.fontMetrics().horizontalAdvance(_SHORTEST_NAME)), whole.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colour = QRectF(self.contentsRect()), self.palette().color(QPalette.ColorRole.WindowText)
        with QPainter(self) as painter:
            draw_name(painter, rect, self.text(), self.font(), colour, self.alignment())


class Portrait(QWidget):
    def __init__(self, character: str, side: int, mood: str = "calm") -> None:
        super().__init__()
        self.character, self.mood = character, mood
        self.setFixedSize(side, side)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_mood(self, mood: str) -> None:
        self.mood = mood
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_portrait(smooth(painter), QRectF(self.rect()), self.character, self.mood)
