"""The bar above a table with guests, its news, and the ready phrases that drop down from it."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from casino_desktop.engine.view import without_passes
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.features.together.controllers.guests import GuestUpdate
from casino_desktop.features.together.pages.game.guest_notices import GuestNotices, Notice
from casino_desktop.features.together.pages.parts import Action
from casino_desktop.features.together.words import PHRASES, denial_text, phrase_text
from casino_desktop.host.snapshot import Phase
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, RIGHT, Look, Type
from casino_desktop.kit.sheet import COARSE_SCALES, BandSheet
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.kit.strip import Strip
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import prompts, words

_URGENT = QColor("#4A2A16")
_HEADLINE_HEIGHT = 84
_MOST_OF_THE_PAGE = 0.62  # of its height, which keeps it off the hand
_NEWS_MS = 6000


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

    def __init__(self, look: Look, parent: QWidget, say: Action, show_guests: Action) -> None:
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
            layout = row(Grow(text), self.button_row(), gap=look.px(8))
        else:
            text.setAlignment(RIGHT)
            right = stack(None, *[text] * bool(notice.text), row(None, self.button_row()), None)
            layout = row(Grow(self._headline(self.headline)), right, gap=look.px(8))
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
        return row(*face, Grow(stack(None, title, *below, None)), gap=look.px(14))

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


class GuestNews(QObject):
    """Keeps the bar up to date, and tells a screen reader what it says."""

    asked = Signal()  # the bar has a question that others are waiting on

    def __init__(self, notices: GuestNotices, bar: GuestBar, felt: Felt) -> None:
        super().__init__(bar)
        client = notices.client
        self._client, self._notices, self._bar, self._felt = client, notices, bar, felt
        self._asks_in_band = self._hides_table = False
        self._lasting: Notice | None = None
        self._news = ""
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self._forget)
        client.guests.happened.connect(self._on_news)
        client.guests.said.connect(self._on_said)
        client.guests.refused.connect(self._on_refused)
        self._tell()

    def refresh(self, asks_in_band: bool, hides_table: bool) -> None:
        self._asks_in_band, self._hides_table = asks_in_band, hides_table
        self._tell()

    def _tell(self) -> None:
        client, before = self._client, self._lasting
        self._lasting = self._notices.lasting(self._asks_in_band, not self._hides_table)
        if self._lasting:
            notice = self._lasting
        elif self._hides_table and client.awaiting in (Awaiting.MOVE, Awaiting.UNCOVERING):
            notice = Notice(self.tr("It is your turn."), is_urgent=True)
        else:
            notice = Notice(self._news) if self._news else self._notices.overview()
        self._bar.tell(notice, self._headline() if client.looks_on else None, client.guests.can_say)
        if self._lasting and self._lasting != before:
            self._felt.announce(notice.text)
            if notice.is_urgent and notice.answers:
                self.asked.emit()

    def _headline(self) -> Headline:
        snapshot, view, name = self._client.snapshot, self._client.snapshot.view, self._notices.name
        names, steps = list(map(name, range(len(snapshot.seats)))), without_passes(view.steps)
        last = words.move_sentence(steps[-1], names, view.rules) if steps else ""
        if snapshot.phase is not Phase.PLAY:
            return Headline(self.tr("The round is over"), last)
        turn = view.active_seat
        title = self.tr("{name}'s turn").format(name=name(turn))
        return Headline(title, last, Sides(snapshot).faces[turn], view.side(turn))

    def _on_said(self, seat: int, phrase: str) -> None:
        # A bubble may find no room, or lie under the count, so the bar has the words too.
        if self._client.table.frame:
            self._felt.speak(seat, phrase_text(phrase))
        text = prompts.says_template()
        self._flash(text.format(name=self._notices.name(seat), words=phrase_text(phrase)))

    def _on_news(self, news: GuestUpdate) -> None:
        self._flash(self._notices.news(news))

    def _on_refused(self, reason: str) -> None:
        if reason != "undo-declined":  # which is news to the whole table
            self._flash(denial_text(reason))

    def _flash(self, text: str) -> None:
        self._news = text
        self._timer.start()
        self._felt.announce(text)
        self._tell()

    def _forget(self) -> None:
        self._news = ""
        self._tell()
