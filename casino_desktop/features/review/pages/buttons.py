"""The review's buttons, and the bar with one that shows how far the coach has come."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.coach.review import Verdict
from casino_desktop.coach.words.advice import whole_points
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.colours import MISTAKE
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import LEFT, MUTED, RIGHT, Look, Type, draw_name, draw_text, text_width
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.text import words


class ColumnButton(FeltButton):
    """A button that shares its column's width with others, however long its words are."""

    def __init__(
        self, key: str, text: str, look: Look, on_click: Callable[[], object], primary: bool = False
    ) -> None:
        super().__init__(text, look, None, on_click, primary, key)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() - QSize(self.look.px(14), self.look.px(5))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(0.75 * self.sizeHint().width()), self.sizeHint().height())


class ArrowButton(ColumnButton):
    """A button with a chevron, which points left for a step of -1, and perhaps a short word."""

    def __init__(
        self, key: str, text: str, step: int, word: str, look: Look, on_click: Callable[[], object]
    ) -> None:
        super().__init__(key, text, look, on_click)
        self._step, self._word = step, word

    def sizeHint(self) -> QSize:
        word = text_width(self.look.font(Type.SMALL, bold=True), self._word)
        return QSize(round(word) + self.look.px(36), super().sizeHint().height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, middle = self.look.unit, rect.center()
        ink = self.paint_body(painter, rect)
        if self._word:
            middle += QPointF(self._step * (rect.width() / 2 - 10 * unit), 0)
            room = rect.adjusted(11 * unit, 0, -11 * unit, 0).translated(-5 * unit * self._step, 0)
            draw_text(painter, room, self._word, self.look.font(Type.SMALL, bold=True), ink)
        painter.setPen(QPen(ink, 2 * unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        reach = 2.5 * unit * self._step
        corners = ((-reach, -5 * unit), (reach, 0), (-reach, 5 * unit))
        painter.drawPolyline([middle + QPointF(*corner) for corner in corners])


class SeatButton(ColumnButton):
    """A button with the face and the name of the player whose moves are looked at."""

    _face = _name = ""

    def stand_for(self, face: str, name: str, spoken: str) -> None:
        self._face, self._name = face, name
        self.set_label(spoken)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(104), super().sizeHint().height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, side = self.paint_body(painter, rect), rect.height()
        if self._face:
            paint_portrait(painter, QRectF(rect.x(), rect.y(), side, side), self._face)
        room = rect.adjusted(side + self.look.px(4), 0, -self.look.px(8), 0)
        draw_name(painter, room, self._name, self.look.font(bold=True), ink)


class MistakeButton(ColumnButton):
    """A button that leads to a mistake, and shows its card, its words and its cost."""

    def __init__(
        self, key: str, text: str, verdict: Verdict, look: Look, on_click: Callable[[], object]
    ) -> None:
        super().__init__(key, text, look, on_click)
        points = whole_points(verdict.cost)
        self._cost, self._card = f"−{points}", verdict.played.card
        spoken = self.tr("{move}, cost about %n point(s)", None, points)
        self.setAccessibleName(spoken.format(move=words.spoken(text)))
        self.setToolTip(spoken.format(move=text))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        room = self._words_room(QRectF(0, 0, width - self.look.px(8), 0))
        lines = QFontMetricsF(self.look.font()).boundingRect(room, Qt.TextFlag.TextWordWrap, self.label)
        return max(round(lines.height()) + self.look.px(17), self.look.px(52))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, look = self.paint_body(painter, rect), self.look
        card = QRectF(rect.x() + look.px(16), rect.center().y() - look.px(18), look.px(26), look.px(36))
        paint_groups(painter, card, [[self._card]], look)
        draw_text(painter, self._words_room(rect), self.label, look.font(), ink, LEFT, wrap=True)
        inside = rect.adjusted(0, 0, -look.px(11), 0)
        draw_text(painter, inside, self._cost, look.font(bold=True), MISTAKE, RIGHT)

    def _words_room(self, rect: QRectF) -> QRectF:
        cost = text_width(self.look.font(bold=True), self._cost)
        return rect.adjusted(self.look.px(52), 0, -cost - self.look.px(17), 0)


class JudgingProgress(QWidget):
    """Shows the progress of the judging, and hides itself once all is judged."""

    def __init__(self, review: Review, look: Look) -> None:
        super().__init__()
        self._review = review
        self.words, self._bar = Text("", look, Type.SMALL, MUTED), ProgressBar(0, look, height=4)
        self._button = ColumnButton("judging", "", look, self._toggle)
        progress = stack(None, self.words, self._bar, None, gap=look.px(3))
        layout = row(Grow(progress), self._button, gap=look.px(4))
        layout.setContentsMargins(look.px(6), 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        review, (done, wanted) = self._review, self._review.summary.progress
        self.words.setText(review_words.progress(review))
        self._bar.set_share(done / max(1, wanted))
        self._button.set_label(self.tr("Cancel") if review.is_judging else self.tr("Go on"))
        self._button.setVisible(wanted > 0)
        self.setHidden(not self.words.text())

    def _toggle(self) -> None:
        (self._review.cancel_judging if self._review.is_judging else self._review.start_judging)()
