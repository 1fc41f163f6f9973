"""What the coach says of a move: its verdict, the best few moves with their costs, and a reason."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from casino_desktop.coach.review import LEAST_MISTAKE, MOVES_LISTED, Verdict
from casino_desktop.engine.moves import Move
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.colours import GREEN_INK, IMAGINED_PAPER
from casino_desktop.kit.boxes import Part, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import (
    FAINT_INK,
    GOLD,
    INK,
    LEFT,
    PAPER,
    RED_INK,
    RIGHT,
    Look,
    Type,
    draw_text,
    smooth,
    text_width,
)
from casino_desktop.kit.paper import Paper
from casino_desktop.players.analysis import Estimate
from casino_desktop.players.characters import COACH
from casino_desktop.text import words


class NotePaper(Paper):
    """Paper with the coach's face and a heading, over some words and whatever else is given."""

    edge = 4, 3

    def __init__(self, look: Look, *below: Part) -> None:
        heading, words = Text("", look, colour=INK, bold=True), Text("", look, colour=INK)
        face = Portrait(COACH, look.px(30))
        layout = stack(row(face, heading, gap=look.px(7)), words, *below, gap=look.px(4))
        super().__init__(layout, look, (13, 9))
        self.heading, self.words, self.face = heading, words, face

    def say(self, heading: str, sentences: str) -> None:
        self.heading.setText(heading)
        self.words.setText(sentences)
        self.setAccessibleName(f"{heading.removesuffix('.')}. {sentences}")


class OptionButton(FeltButton):
    """A button with a move and what it costs. It is checked while the table shows that move."""

    _move: Move

    def __init__(self, key: str, look: Look, pick: Callable[[Move], None]) -> None:
        super().__init__("", look, None, lambda: pick(self._move), name=key)
        self._cost, self._cost_ink, self._tag = "", INK, ""
        self.setCheckable(True)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def stand_for(self, option: Estimate, label: str, verdict: Verdict) -> None:
        cost, is_played = verdict.expected - option.value, option.move == verdict.played
        self._move, self._tag = option.move, self.tr("played") if is_played else ""
        if option.move == verdict.best:
            self._cost, self._cost_ink, spoken = self.tr("best"), GREEN_INK, self.tr("best")
        elif not round(cost, 1):
            self._cost, self._cost_ink, spoken = self.tr("as good"), GREEN_INK, self.tr("as good")
        else:
            self._cost = review_words.signed(-cost, 1)
            self._cost_ink = RED_INK if cost >= LEAST_MISTAKE else FAINT_INK
            spoken = self.tr("{points} points behind the best").format(points=self._cost[1:])
        self.set_label(label)
        self.setAccessibleName(", ".join(filter(None, [words.spoken(label), self._tag, spoken])))
        self.setToolTip(", ".join(filter(None, [label, self._tag, spoken])))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.look.px(200)))

    def heightForWidth(self, width: int) -> int:
        look, room = self.look, self._words_room(QRectF(0, 0, width, 0))
        lines = QFontMetricsF(look.font()).boundingRect(room, Qt.TextFlag.TextWordWrap, self.label)
        least = look.line_height(Type.SMALL) * (1.8 if self._tag else 1)
        return round(max(lines.height(), least)) + look.px(8)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, rect = self.look, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        by_keys = self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        edge = INK if by_keys else GOLD.darker(135) if self.isChecked() else QColor(0, 0, 0, 34)
        fill = GOLD.lighter(118) if self.isChecked() else QColor(0, 0, 0, 20 if self.underMouse() else 6)
        shift = 0.45 * look.line_height(Type.SMALL) if self._tag else 0
        cost, tag = (rect.adjusted(0, 0, -look.px(7), 0).translated(0, down) for down in (-shift, shift))
        with QPainter(self) as painter:
            smooth(painter).setPen(QPen(edge, (2 if by_keys else 1) * look.unit))
            painter.setBrush(fill)
            painter.drawRoundedRect(rect, 6 * look.unit, 6 * look.unit)
            draw_text(painter, self._words_room(rect), self.label, look.font(), INK, LEFT, wrap=True)
            draw_text(painter, cost, self._cost, look.font(Type.SMALL, True), self._cost_ink, RIGHT)
            draw_text(painter, tag, self._tag, look.font(Type.SMALL), FAINT_INK, RIGHT)

    def _words_room(self, rect: QRectF) -> QRectF:
        right = max(text_width(self.look.font(Type.SMALL, True), text) for text in (self._cost, self._tag))
        return rect.adjusted(self.look.px(7), 0, -right - self.look.px(12), 0)


class MoveNote(NotePaper):
    def __init__(self, review: Review, look: Look) -> None:
        options = [OptionButton(f"option-{n}", look, review.pick) for n in range(MOVES_LISTED + 1)]
        reason, cards = Text("", look, colour=INK), CardFan([], look, 58)
        listed = stack(*options, gap=look.px(2))
        listed.setContentsMargins(0, look.px(2), 0, look.px(3))
        super().__init__(look, listed, reason, None, cards, None)
        self._review, self.options, self.reason, self._cards = review, options, reason, cards

    def refresh(self) -> None:
        review, verdict, chosen = self._review, self._review.verdict, self._review.chosen
        is_mistake, is_imagined = bool(verdict and verdict.is_mistake), review.imagining.is_on
        self.say(*review_words.note(review))
        self.tint = IMAGINED_PAPER if is_imagined else PAPER
        self.heading.set_colour(RED_INK if is_mistake and not is_imagined else INK)
        self.face.set_mood("thinking" if is_mistake or is_imagined else "pleased" if verdict else "calm")
        options = verdict.options if verdict and not verdict.forced else ()
        labels = review_words.labels(review.positions[review.index], [option.move for option in options])
        for place, button in enumerate(self.options):
            button.setVisible(place < len(options))
            if verdict and place < len(options):
                button.stand_for(options[place], labels[place], verdict)
                button.setChecked(options[place].move == chosen)
        self.reason.setText(review_words.reason(review))
        self.reason.setVisible(bool(options))
        self._cards.setVisible(not options)
        self._cards.groups = list(filter(None, [[chosen.card], list(chosen.used)])) if chosen else []
        self.update()
