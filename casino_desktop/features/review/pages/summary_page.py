"""How a round or a game went: each player's accuracy, and the result split into luck and skill."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from casino_desktop.coach.review import Verdict, accuracy
from casino_desktop.coach.words.luck import rarity_sentence
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.buttons import ArrowButton, JudgingProgress, MistakeButton
from casino_desktop.features.review.pages.charts import LeadBar
from casino_desktop.features.review.pages.colours import GOOD, MISTAKE, SLIP, faded
from casino_desktop.features.review.pages.note import NotePaper
from casino_desktop.features.review.summary import Split
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, Look, Type, draw_name, draw_rounded, draw_text
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.kit.sections import columns
from casino_desktop.players.characters import COACH, characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate

_SHORTEST_REACH = 5  # points, so that a small figure makes a short bar
_LISTED = 3  # mistakes
_TRACK = QColor(255, 255, 255, 36)


class SummaryPage(ClothPage):
    """Shows the summary inside the review's page, in the table's place."""

    has_page_below = True

    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(review.table.preferences, "")
        self.setParent(parent)
        self._review = review
        self._progress: JudgingProgress | None = None
        self._shown: object = None

    def refresh(self) -> None:
        """Brings it up to date, with a rebuild only when more than the coach's progress has changed."""
        review, summary = self._review, self._review.summary
        judged = [summary.choices_of(seat) is not None for seat in range(len(review.seats))]
        before, self._shown = self._shown, (summary, review.whole_game, judged, summary.is_ready)
        if before is None:
            self.set_active(True)
        elif before != self._shown:
            self.rebuild_soon()
        elif self._progress:
            self._progress.refresh()

    def forget(self) -> None:
        self._shown = None

    def header(self) -> QLayout | None:
        review = self._review
        if not review.whole_game:
            self.title = self.tr("How round {number} went").format(number=review.round_index + 1)
        elif review.transcript.is_won:
            self.title = self.tr("How the game went")
        else:
            self.title = self.tr("The game so far")
        self.setAccessibleName(self.title)
        return super().header()

    def body(self) -> QLayout:
        review, look, split = self._review, self.look, self._review.summary.split
        played = self._plate(self.tr("Accuracy"), _accuracy_part(review, look))
        self._progress = None
        contents = _luck_part(review, split, look) if split else self._wait()
        luck = self._plate(self.tr("Luck and skill"), contents)
        if self._progress:
            self._progress.refresh()  # only now, or it would show as a window of its own
        return columns(played, luck, look, self.is_wide, (9, 11))

    def footer(self) -> QLayout:
        review, look = self._review, self.look
        finished = review.finished_count
        moves = FeltButton(self.tr("Go through the moves"), look, None, review.show_moves, True, "moves")
        if finished < 2:
            return row(None, moves, None)
        arrows = []
        for step, text in ((-1, self.tr("Previous round")), (1, self.tr("Next round"))):
            arrows.append(ArrowButton(f"round{step}", text, step, "", look, partial(review.turn_round, step)))
            arrows[-1].setToolTip(text)
            arrows[-1].setEnabled(not review.whole_game and review.round_index + step in range(finished))
        scopes = {
            "round": self.tr("Round {number}").format(number=review.round_index + 1),
            "game": self.tr("Whole game"),
        }
        name, scope = self.tr("Summary of"), "game" if review.whole_game else "round"
        choice = Choice(name, scopes, look, scope, lambda to: review.show_summary(to == "game"), "scope")
        return row(*arrows, Grow(choice), moves)

    def _wait(self) -> QLayout:
        look = self.look
        self._progress = JudgingProgress(self._review, look)
        about = Text(self.tr("The coach goes through every move, and every deal."), look, align=CENTRE)
        coach = row(None, Portrait(COACH, look.px(96), "thinking"), None)
        return stack(None, coach, about, self._progress, None, gap=look.px(10))

    def _plate(self, title: str, contents: QLayout) -> Plate:
        heading = Text(title, self.look, Type.HEADING, GOLD, bold=True)
        return Plate(stack(heading, Grow(contents), gap=self.look.px(6)), self.look)


def _accuracy_part(review: Review, look: Look) -> QLayout:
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


def _luck_part(review: Review, split: Split, look: Look) -> QLayout:
    """Lays out what made the result, which answers whether the game is rigged."""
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
