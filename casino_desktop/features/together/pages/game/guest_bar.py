"""The bar above a table with guests, and the ready phrases that drop down from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from casino_desktop.features.together.pages.game.guest_notices import Notice
from casino_desktop.features.together.words import PHRASES, phrase_text
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, RIGHT, Look, Type
from casino_desktop.kit.sheet import COARSE_SCALES, BandSheet
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.kit.strip import Strip
from casino_desktop.text import words

_URGENT = QColor("#4A2A16")
_HEADLINE_HEIGHT = 84
_MOST_OF_THE_PAGE = 0.62  # of its height, which keeps it off the hand


@dataclass(frozen=True)
class Headline:
    """Whose turn it is and the last move, large, for a screen that is read from across a room."""

    title: str
    last_move: str = ""
    face: str = ""
    side: int = 0


class GuestBar(Strip):
    """Shows a notice and its buttons. It keeps its height whatever it says, so that no card moves."""

    answered = Signal()

    scales, smallest_unit = COARSE_SCALES, 0

    def __init__(
        self, look: Look, parent: QWidget, say: Callable[[], object], show_guests: Callable[[], object]
    ) -> None:
        super().__init__(look, parent)
        self.notice = Notice()
        self.headline: Headline | None = None
        self._table_look = look
        self._answers = [self.add_button("", partial(self._answer, number)) for number in range(2)]
        self.say_button = self.add_button(self.tr("Say…"), say)
        self.guests_button = self.add_button(self.tr("Guests"), show_guests)
        self.setObjectName("guest-bar")
        for button in self._answers:
            button.hide()
            button.installEventFilter(self)

    @property
    def stops(self) -> list[FeltButton]:
        return [button for button in self.buttons if not button.isHidden()]

    def tell(self, notice: Notice, headline: Headline | None, can_say: bool) -> None:
        is_new = (notice, headline, can_say) != (self.notice, self.headline, not self.say_button.isHidden())
        self.notice, self.headline = notice, headline
        if not is_new:
            return
        going = [*self._answers[len(notice.answers) :], *[self.say_button] * (not can_say)]
        if self.window().focusWidget() in going:
            self.answered.emit()
        for number, button in enumerate(self._answers):
            button.setVisible(number < len(notice.answers))
        for button, (label, _) in zip(self._answers, notice.answers, strict=False):
            button.set_label(label)
            button.setAccessibleDescription(words.spoken(notice.text))
        self._answers[0].primary = notice.is_urgent
        self.say_button.setVisible(can_say)
        said = [f"{headline.title}.", headline.last_move] if headline else []
        self.setAccessibleName(words.spoken(" ".join(filter(None, [*said, notice.text]))))
        if self.is_built:
            self.place(self.width(), self._table_look)

    def place(self, width: int, look: Look) -> None:
        self._table_look = look
        height = round(max(look.line_height() + 29 * look.unit, 2 * look.line_height() + 6 * look.unit))
        self.setGeometry(0, 0, width, look.px(_HEADLINE_HEIGHT) if self.headline else height)
        self.fit_contents(self.contents, look, width, self.height())
        self.update()

    def contents(self) -> QLayout:
        look, notice = self.look, self.notice
        text = Text(notice.text, look, colour=GOLD if notice.is_urgent else CREAM, bold=notice.is_urgent)
        if self.headline is None:
            layout = row(text, self.button_row(), gap=look.px(8))
        else:
            text.setAlignment(RIGHT)
            right = stack(None, *[text] * bool(notice.text), row(None, self.button_row()), None)
            layout = row(self._headline(self.headline), right, gap=look.px(8))
        layout.setStretch(0, 1)
        layout.setContentsMargins(look.px(14), look.px(1), look.px(8), look.px(3))
        return layout

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The second half of a double click would answer the next question.
        return event.type() == QEvent.Type.MouseButtonDblClick

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.notice.is_urgent:
            with QPainter(self) as painter:
                painter.fillRect(QRectF(self.rect()).adjusted(0, 0, 0, -self.look.unit), _URGENT)

    def _headline(self, headline: Headline) -> QLayout:
        look = self.look
        colour = SIDE_COLOURS[headline.side] if headline.face else CREAM
        title, font = Text(headline.title, look, colour=colour, wrap=False), look.font(Type.TITLE, bold=True)
        font.setPixelSize(round(font.pixelSize() * 1.3))
        title.setFont(font)
        below = [Text(headline.last_move, look, Type.HEADING)] if headline.last_move else []
        face = [Portrait(headline.face, look.px(70))] if headline.face else []
        layout = row(*face, stack(None, title, *below, None), gap=look.px(14))
        layout.setStretch(len(face), 1)
        return layout

    def _answer(self, number: int) -> None:
        answer = self.notice.answers[number][1]
        self.answered.emit()
        answer()


class PhraseList(BandSheet):
    chosen = Signal(str)
    dismissed = Signal()

    def __init__(self, opener: QWidget, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._opener = opener
        for phrase in PHRASES:
            self.add_button(phrase_text(phrase), partial(self.chosen.emit, phrase))
        self.setObjectName("phrases")
        self.setAccessibleName(self.tr("Say something to the others"))
        self.setFocusProxy(self.buttons[0])
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus)

    def hang_from(self, bar: QWidget, page: QWidget, look: Look) -> None:
        for button in self.buttons:
            button.look = look
        width = max(button.sizeHint().width() for button in self.buttons) + 2 * look.px(self.padding)
        self.fit(look, width, page.height() * _MOST_OF_THE_PAGE)
        self.move(page.width() - self.width() - look.px(6), bar.height() + look.px(3))
        self.raise_()

    def contents(self, look: Look, width: int) -> QLayout:
        return stack(*self.buttons)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new is not self._opener and not self.isAncestorOf(new) and self.isVisible():
            self.dismissed.emit()
