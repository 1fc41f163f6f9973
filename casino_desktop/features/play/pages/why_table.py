"""Shows Why? on a second felt, which lies over the real one for as long as it is open."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.coach.words.lines import failure_sentence, other_cards_label, why_label
from casino_desktop.engine.rules import Rules
from casino_desktop.features.play.controllers.why import Why
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.container import discard
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look, Type, draw_text
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import prompts, words

_STEP_KEYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_PADDING = 12, 8  # in the look's units
_LEAST_CAPTION = 170  # its width beside the buttons, in the look's units


class LineButton(FeltButton):
    """A move, over what it is worth. It is checked while its line is on the table."""

    def __init__(self, texts: list[tuple[str, str]], rules: Rules, look: Look, parent: QWidget) -> None:
        """Shows the first of some titles and verdicts, and keeps room for any of them."""
        super().__init__("", look, parent)
        self.room, self._texts, self._rules = 0, texts, rules
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.show_text(0)

    def show_text(self, index: int) -> None:
        title, self.verdict = self._texts[index]
        self.set_label(title)
        self.setAccessibleDescription(words.spoken(self.verdict, self._rules))
        self.update()

    def nextCheckState(self) -> None:
        """Leaves it to the sheet, which knows what is on the table."""

    def sizeHint(self) -> QSize:
        height = max(sum(self._heights(*texts)) for texts in self._texts)
        return QSize(self.room, round(height) + 2 * self.look.px(_PADDING[1]))

    def radius(self, rect: QRectF) -> float:
        return 9 * self.look.unit

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, look, across = self.paint_body(painter, rect), self.look, self.look.px(_PADDING[0])
        above, below = self._heights(self.label, self.verdict)
        title = QRectF(across, (self.height() - above - below) / 2, self.width() - 2 * across, above)
        verdict = QRectF(title.left(), title.bottom(), title.width(), below)
        draw_text(painter, title, self.label, look.font(bold=True), ink, wrap=True, deck=look.deck)
        draw_text(painter, verdict, self.verdict, look.font(), ink, wrap=True, deck=look.deck)

    def _heights(self, title: str, verdict: str) -> tuple[float, float]:
        width, look = self.room - 2 * self.look.px(_PADDING[0]) - 1, self.look
        return _height(title, look, width, bold=True), _height(verdict, look, width) if verdict else 0


class WhySheet(BandSheet):
    """The two moves with their odds, over a line on the cards that are shown."""

    padding = 4

    def __init__(self, why: Why, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._why, self.dismiss = why, why.close
        self._caption: Text | None = None
        self.setObjectName("why-sheet")
        self.lines = {move: self._line_button(move) for move in (why.order if why.played else ())}
        self.buttons += self.lines.values()
        self._next = None
        if why.played and look.settings.wait_for_click:
            self._next = self.add_button(self.tr("Next"), why.play_on)
        if why.played and len(why.played.deals) > 1:
            self.add_button(other_cards_label(), why.deal_again)
        self.setFocusProxy(self.add_button(self.tr("Back"), why.close))
        if self._next:
            self.setFocusProxy(self._next)
        for button in self.buttons:
            button.installEventFilter(self)
        self.refresh()

    @property
    def caption(self) -> str:
        why = self._why
        if why.played:
            return why.words.caption(why.deal, why.move, why.playback.step)
        return failure_sentence() if why.has_failed else prompts.thinking()

    def refresh(self) -> None:
        for move, button in self.lines.items():
            button.setChecked(move == self._why.move)
            button.show_text(0 if move or self._why.hides_better else -1)
        if self._caption:
            self._caption.setText(self.caption)
        self.setAccessibleName(words.spoken(self.caption, self._why.rules))

    def contents(self, look: Look, width: int) -> QLayout:
        others = self.buttons[len(self.lines) :]
        room = width - sum(button.sizeHint().width() for button in others)
        is_beside, margin = room >= look.px(_LEAST_CAPTION), look.px(8)
        self._caption = Text(self.caption, look)
        self._caption.setContentsMargins(margin, 0, margin, 0)
        room = (room if is_beside else width) - 2 * margin
        # As high as the longest needs, so that no card moves for it.
        self._caption.setFixedHeight(round(max(_height(text, look, room) for text in self._captions())) + 1)
        for button in self.lines.values():
            button.room = width // len(self.lines)
        below = row(Grow(self._caption), *others) if is_beside else stack(self._caption, row(*others))
        return stack(row(*map(Grow, self.lines.values())), below)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in _STEP_KEYS
        ):
            self._why.step(_STEP_KEYS[event.key()])
            return True
        return False

    def _captions(self) -> list[str]:
        why = self._why
        deals = why.played.deals if why.played else ()
        ends = ((deal, move, len(line) - 1) for deal in deals for move, line in enumerate(deal.lines))
        return [
            self.caption,
            *(why.words.caption(deal, move, at) for deal, move, end in ends for at in (0, end)),
        ]

    def _line_button(self, move: int) -> LineButton:
        why = self._why
        veil = [(self.tr("Show me better"), "")] if why.hides_better and move == 0 else []
        button = LineButton(
            [*veil, (why.words.title(move), why.words.verdict(move))], why.rules, self.look, self
        )
        button.setObjectName("line-worse" if move else "line-better")
        button.clicked.connect(partial(why.choose, move))
        return button


class WhyTable(QObject):
    """Lays a felt over `real` while Why? is open. The real one takes no clicks or keys meanwhile."""

    def __init__(self, why: Why, real: Felt) -> None:
        super().__init__(real)
        self.felt: Felt | None = None
        self.sheet: WhySheet | None = None
        self._why, self._real = why, real
        self._had_focus: QWidget | None = None
        why.close()
        why.opened.connect(self._open)
        why.answered.connect(self._lay_sheet)
        why.stepped.connect(self._on_stepped)
        why.closed.connect(self._close)
        real.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.felt and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self.felt.setGeometry(self._real.geometry())
        elif self.felt and event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._why.close()
        return False

    def _open(self) -> None:
        why, real = self._why, self._real
        self._had_focus = real.window().focusWidget()
        self.felt = felt = Felt(why.table, real.parentWidget())
        felt.setObjectName("why-felt")
        felt.setAccessibleName(why_label())
        felt.setGeometry(real.geometry())
        felt.stackUnder(real)
        real.stackUnder(felt)
        felt.sounded.connect(real.sounded)
        felt.announced.connect(real.announced)
        felt.nudged.connect(self._on_nudge)
        why.table.changed.connect(self._focus_sheet)
        why.playback.showing_ms = felt.showing_ms
        felt.show()
        self._lay_sheet()
        real.setEnabled(False)

    def _lay_sheet(self) -> None:
        if (felt := self.felt) is None:
            return
        old, self.sheet = self.sheet, WhySheet(self._why, felt.look, felt)
        felt.keep_sheet(self.sheet)
        # These buttons come up under the pointer, and so do the real table's when they go.
        self._real.share_repeated_clicks(self.sheet.buttons)
        self.sheet.setFocus()
        if old:
            discard(old)
        if not self._why.played:
            felt.announce(self.sheet.caption)

    def _on_stepped(self) -> None:
        if not (self.felt and self.sheet):
            return
        self.sheet.refresh()
        playback, line = self._why.playback, self.sheet.lines[self._why.move]
        if playback.step == 0:
            self.felt.announce(f"{line.label}. {line.verdict} {self.sheet.caption}")
        elif not playback.has_next:
            self.felt.announce(self.sheet.caption)

    def _on_nudge(self) -> None:
        self._why.play_on()
        self._focus_sheet()

    def _focus_sheet(self) -> None:
        focus = self._real.window().focusWidget()
        if (
            self.felt
            and self.sheet
            and focus
            and self.felt.isAncestorOf(focus)
            and focus not in self.sheet.buttons
        ):
            self.sheet.setFocus()

    def _close(self) -> None:
        felt, self.felt, self.sheet = self.felt, None, None
        if felt is None:
            return
        real, focus = self._real, self._real.window().focusWidget()
        real.setEnabled(True)
        if real.isVisible() and focus and felt.isAncestorOf(focus):
            there = self._had_focus in real.window().findChildren(QWidget)
            self._had_focus.setFocus() if self._had_focus and there else real.focus_hand()
        real.ignore_repeated_clicks([real, *real.findChildren(QWidget)])
        discard(felt)


def _height(text: str, look: Look, width: float, bold: bool = False) -> float:
    metrics = QFontMetricsF(look.font(Type.BODY, bold))
    return metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap.value, text).height()
