"""The summary's part on how well everyone played."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy

from casino_desktop.coach.review import Verdict, accuracy
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.buttons import MistakeButton
from casino_desktop.features.review.pages.colours import GOOD, MISTAKE, SLIP, faded
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, Part, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, Look, Type, draw_name, draw_rounded, draw_text
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import COACH, characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate

_LISTED = 3  # mistakes
_TRACK = QColor(255, 255, 255, 36)


def accuracy_part(review: Review, look: Look) -> QLayout:
    meaning = translate("Summary", "100% is playing every card as well as the coach, whatever cards you get.")
    choices = review.summary.choices_of(review.seat)
    below: list[Part] = [_grades(choices, look), Grow(_mistakes(review, look))] if choices else [None]
    return stack(Text(meaning, look, Type.SMALL, MUTED), _rings(review, look), *below, gap=look.px(10))


def _rings(review: Review, look: Look) -> QLayout:
    rings, faces = [], characters_at(review.seats)
    for seat, name in enumerate(words.seat_names(review.seats)):
        figure = accuracy(review.summary.choices_of(seat) or [])
        ring = AccuracyRing(faces[seat], name, figure, look, partial(review.look_at, seat))
        ring.setObjectName(f"accuracy-{seat}")
        ring.setChecked(seat == review.seat)
        rings.append(ring)
    return row(*rings)


def _grades(choices: Sequence[Verdict], look: Look) -> QLayout:
    slips, mistakes = sum(each.is_slip for each in choices), sum(each.is_mistake for each in choices)
    good = len(choices) - slips - mistakes
    grades = [
        (good, GOOD, translate("Summary", "%n good move(s)", None, good)),
        (slips, SLIP, translate("Summary", "%n slip(s)", None, slips)),
        (mistakes, MISTAKE, translate("Summary", "%n mistake(s)", None, mistakes)),
    ]
    bar = ProgressBar(0, look, height=10)
    bar.set_parts([(count / len(choices), colour) for count, colour, _ in grades if count])
    good_key, slip_key, mistake_key = (
        Text(text, look, Type.SMALL, colour, bold=True, wrap=False) for _, colour, text in grades
    )
    return stack(bar, row(good_key, None, slip_key, None, mistake_key, gap=look.px(4)), gap=look.px(5))


def _mistakes(review: Review, look: Look) -> QLayout:
    """Lists the biggest few mistakes, in the order played."""
    biggest = review.summary.biggest_mistakes
    if not biggest:
        praise = translate("Summary", "No clear mistakes. Well played!")
        coach = row(None, Portrait(COACH, look.px(64), "pleased"), None)
        return stack(None, coach, Text(praise, look, Type.HEADING, align=CENTRE), None, gap=look.px(6))
    if len(biggest) > _LISTED:
        title = translate("Summary", "The {listed} biggest mistakes:").format(listed=_LISTED)
    else:
        title = translate("Summary", "To learn from:")
    layout = stack(Text(title, look, bold=True), gap=look.px(1))
    listed = sorted(biggest[:_LISTED], key=lambda mistake: (mistake.round.round_index, mistake.at))
    for place, (round_, index, verdict) in enumerate(listed):
        if review.whole_game:
            when = translate("Summary", "Round {round}, move {move}")
        else:
            when = translate("Summary", "Move {move}")
        when = when.format(round=round_.round_index + 1, move=index + 1)
        move = review_words.label(round_.positions[index], verdict.played)
        go = partial(review.go_to_move, round_.round_index, index)
        layout.addWidget(MistakeButton(f"mistake-{place}", f"{when}: {move}", verdict, look, go))
    layout.addStretch(1)
    layout.setContentsMargins(0, look.px(4), 0, 0)
    return layout


class AccuracyRing(FeltButton):
    """A button with a player's face, in a ring as full as their accuracy. It shows that player's figures."""

    def __init__(
        self, face: str, name: str, accuracy: float | None, look: Look, on_click: Callable[[], object]
    ) -> None:
        super().__init__(name, look, None, on_click)
        self._face, self._share = face, (accuracy or 0) / 100
        self._figure = "–" if accuracy is None else self.tr("{number}%").format(number=round(accuracy))
        if accuracy is not None:
            spoken = self.tr("{name}: accuracy {figure}")
            self.setAccessibleName(spoken.format(name=name, figure=self._figure))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        look = self.look
        return QSize(look.px(100), look.px(122) + round(look.line_height(Type.TITLE) + look.line_height()))

    def nextCheckState(self) -> None:
        """Leaves it as it is on a click, since the page decides which ring is checked."""

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawRoundedRect(rect.adjusted(-2, -2, 2, 2), 11 * self.look.unit, 11 * self.look.unit)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit, is_chosen = self.look, self.look.unit, self.isChecked()
        if is_chosen or self.underMouse():
            edge = QPen(faded(GOLD, 150), unit) if is_chosen else None
            draw_rounded(painter, rect, 10 * unit, QColor(255, 255, 255, 16), edge)
        side = min(92 * unit, rect.width() - 16 * unit)
        ring = QRectF(rect.center().x() - side / 2, rect.y() + 57 * unit - side / 2, side, side)
        paint_portrait(painter, ring.adjusted(8 * unit, 8 * unit, -8 * unit, -8 * unit), self._face)
        for colour, share in ((_TRACK, 1), (GOLD if is_chosen else MUTED, self._share)):
            painter.setPen(QPen(colour, 7 * unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -round(share * 360 * 16))
        figure = QRectF(rect.x(), rect.y() + 108 * unit, rect.width(), look.line_height(Type.TITLE))
        draw_text(painter, figure, self._figure, look.font(Type.TITLE, True), GOLD if is_chosen else CREAM)
        name = QRectF(rect.x() + 4 * unit, figure.bottom(), rect.width() - 8 * unit, look.line_height())
        draw_name(painter, name, self.label, look.font(bold=is_chosen))
