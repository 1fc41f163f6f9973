"""The summary's part on what made the result, which answers "is it rigged?" """

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from casino_desktop.coach.words.luck import rarity_sentence
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages.colours import AHEAD, BEHIND
from casino_desktop.features.review.pages.note import NotePaper
from casino_desktop.features.review.pages.review_words import signed
from casino_desktop.features.review.summary import Split
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, LEFT, MUTED, RIGHT, Look, Type, draw_text, smooth
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate

_SHORTEST_REACH = 5  # points, so that a small figure makes a short bar


def luck_part(review: Review, split: Split, look: Look) -> QLayout:
    answer = NotePaper(look)
    answer.setObjectName("rigged")
    answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll to it, and have it read out
    answer.face.set_mood("pleased")
    fair = translate(
        "Summary",
        "The pack is shuffled before each round, and no computer ever sees your cards. "
        "In the long run, luck evens out.",
    )
    answer.say(translate("Summary", "Is it rigged? No."), f"{rarity_sentence(split.luck)} {fair}")
    answer.setAccessibleDescription(headline := _headline(review, split))
    return stack(Text(headline, look), Grow(_bars(review, split, look)), answer, gap=look.px(8))


def _headline(review: Review, split: Split) -> str:
    end, (luck, skill, _, result) = review.summary.rounds[-1].positions[-1], split.whole_points()
    name, points = words.side_names(review.seats, end.rules)[end.side(review.seat)], abs(result)
    if not result:
        outcome = translate("Summary", "{name} came out even.")
    elif len(end.piles) > 2 and result > 0:
        outcome = translate(
            "Summary", "{name} did about %n point(s) better than the others' average.", None, points
        )
    elif len(end.piles) > 2:
        outcome = translate(
            "Summary", "{name} did about %n point(s) worse than the others' average.", None, points
        )
    elif result > 0:
        outcome = translate("Summary", "{name} came out %n point(s) ahead.", None, points)
    else:
        outcome = translate("Summary", "{name} came out %n point(s) behind.", None, points)
    if abs(luck) == abs(skill):
        cause = translate("Summary", "Luck and skill mattered about as much.")
    elif abs(luck) > abs(skill):
        cause = translate("Summary", "Luck mattered more than skill.")
    else:
        cause = translate("Summary", "Skill mattered more than luck.")
    return f"{outcome.format(name=words.isolated(name))} {cause}"


def _ends(review: Review, look: Look) -> QLayout:
    """Lays out the faces that the bars reach towards, as in a tug of war."""
    side, faces = review.positions[0].side, characters_at(review.seats)
    ends: tuple[list[Portrait], list[Portrait]] = [], []
    for seat, face in enumerate(faces):
        ends[side(seat) == side(review.seat)].append(Portrait(face, look.px(26 if len(faces) > 2 else 34)))
    return row(Grow(row(None, *ends[0], None)), Grow(row(None, *ends[1], None)))


def _bars(review: Review, split: Split, look: Look) -> QLayout:
    rows = [
        (translate("Summary", "Luck"), translate("Summary", "Who got the better cards")),
        (translate("Summary", "Skill"), translate("Summary", "Who made the better moves")),
        (translate("Summary", "The rest"), translate("Summary", "Guesses, and what the coach cannot tell")),
        (translate("Summary", "Result"), translate("Summary", "The three together")),
    ]
    grid, figures = QGridLayout(), split.whole_points()
    grid.setSpacing(0)
    grid.addLayout(_ends(review, look), 0, 1)
    reach = max(_SHORTEST_REACH, *map(abs, figures))
    for place, ((title, about), points) in enumerate(zip(rows, figures, strict=True), 1):
        is_sum = place == len(rows)
        name = Text(title, look, colour=GOLD if is_sum else CREAM, bold=True)
        label = stack(None, name, Text(about, look, Type.SMALL, MUTED), None)
        label.setContentsMargins(0, look.px(3), look.px(6), look.px(3))
        grid.addLayout(label, place, 0)
        grid.addWidget(LeadBar(title, points, reach, look, is_sum), place, 1)
        grid.setRowStretch(place, 1)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid


class LeadBar(QWidget):
    """A bar of points for a side, right of the middle, or against it, to the left. `reach` fills a half."""

    def __init__(self, title: str, points: int, reach: int, look: Look, is_sum: bool) -> None:
        super().__init__()
        self._points, self._reach, self._look, self._is_sum = points, reach, look, is_sum
        self.setAccessibleName(f"{title}: {signed(points)}")
        self.setMinimumSize(look.px(150), look.px(34))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit, points, whole = self._look, self._look.unit, self._points, QRectF(self.rect())
        font, middle, colour = look.font(Type.HEADING, True), whole.center(), AHEAD if points > 0 else BEHIND
        half = (13 if self._is_sum else 10) * unit
        length = (whole.width() / 2 - 2 * unit) * points / self._reach
        bar = QRectF(middle - QPointF(0, half), middle + QPointF(length, half)).normalized()
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour if self._is_sum else colour.darker(112))
            painter.drawRoundedRect(bar, 4 * unit, 4 * unit)
            painter.setPen(QPen(QColor(255, 255, 255, 110), unit))
            painter.drawLine(QLineF(middle.x(), whole.top(), middle.x(), whole.bottom()))
            # The figure takes the half that the bar leaves empty.
            room = QRectF(0, 0, whole.width() / 2 - 8 * unit, whole.height())
            room.moveLeft(0 if points > 0 else middle.x() + 8 * unit)
            align = RIGHT if points > 0 else LEFT
            draw_text(painter, room, signed(points), font, colour if points else MUTED, align)
