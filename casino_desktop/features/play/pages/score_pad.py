"""Counts a round out with its cards. It also turns to the pad of all rounds, and to the hands."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QLayout, QSizePolicy, QWidget

from casino_desktop.engine.scoring import is_tied, totals
from casino_desktop.features.play.count import CountLine, count_lines, count_notes, tie_sentence
from casino_desktop.features.play.pages.count_board import CountBoard
from casino_desktop.features.play.pages.count_cards import SCORED
from casino_desktop.features.play.pages.side_parts import SideMark, Sides
from casino_desktop.features.play.pages.timed_sheet import TimedSheet, retain_size
from casino_desktop.host.snapshot import FinishedRound, Snapshot
from casino_desktop.kit.boxes import Grow, Plate, as_widget, row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.container import ScrollArea
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, GOLD, INK, MUTED, Look, Type
from casino_desktop.kit.paper import Paper
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.text import prompts, words

translate = QCoreApplication.translate

_RULING = QColor("#D8CFB8")
_ROWS_IN_SIGHT = 7


def round_rows(rounds: Sequence[FinishedRound], has_head_start: bool) -> list[tuple[str, Sequence[int]]]:
    """Returns a title and the points for any opening score, for each round, and for the total."""
    rows: list[tuple[str, Sequence[int]]] = []
    if any(opening := rounds[0].end.score):
        start = translate("ScorePad", "Head start")
        rows.append((start if has_head_start else translate("ScorePad", "From before"), opening))
    title = translate("ScorePad", "Round {number}")
    rows += [(title.format(number=number), each.end.points()) for number, each in enumerate(rounds, 1)]
    return [*rows, (translate("ScorePad", "Total"), totals(rounds[-1].end))]


class RoundsPaper(Paper):
    def __init__(self, rows: Sequence[tuple[str, Sequence[int]]], sides: Sides, look: Look) -> None:
        *rounds, (total, score) = rows
        label_width = max(Text(title, look, bold=True, wrap=False).sizeHint().width() for title, _ in rows)

        def ruled(title: str, cells: Sequence[QWidget], ink: QColor = _RULING, bold: bool = False) -> QWidget:
            label = Text(title, look, colour=INK, bold=bold, wrap=False)
            label.setFixedWidth(label_width + look.px(6))
            return _Ruled(label, cells, INK if look.settings.high_contrast else ink, look)

        def figures(numbers: Sequence[object], size: Type) -> list[QWidget]:
            return [Text(str(n), look, size, INK, bold=True, align=CENTRE, wrap=False) for n in numbers]

        head = ruled("", [_heading(sides, side, look) for side in range(len(score))], INK)
        lines = [ruled(title, figures(points, Type.HEADING)) for title, points in rounds]
        lines += [ruled("", figures([""], Type.HEADING)) for _ in range(_ROWS_IN_SIGHT - len(lines))]
        foot = ruled(total, figures(score, Type.TITLE), QColor(Qt.GlobalColor.transparent), bold=True)
        self.scroller = _scrolling(lines) if len(lines) > _ROWS_IN_SIGHT else None
        if self.scroller:
            for widget in head, foot:
                widget.setContentsMargins(0, 0, self.scroller.verticalScrollBar().sizeHint().width(), 0)
        middle = [self.scroller] if self.scroller else lines
        super().__init__(stack(head, *middle, foot), look, (22, 14), is_pad=True)


def hands_dealt(finished: FinishedRound, sides: Sides, look: Look) -> QLayout:
    """Makes a row for each seat, with its deals from left to right."""
    layout = stack(gap=look.px(6))
    for seat, name in enumerate(sides.seat_names):
        side = finished.end.side(seat)
        face = Portrait(sides.faces[seat], look.px(150 / len(sides.faces)))
        label = row(None, SideMark(side, look.px(14)), Name(name, look, colour=SIDE_COLOURS[side]), None)
        who = as_widget(stack(None, row(None, face, None), label, None))
        who.setFixedWidth(look.px(130))
        fans = CardFan([list(hands[seat]) for hands in finished.deals], look, margin=3)
        layout.addWidget(Plate(row(who, fans, gap=look.px(8)), look, margin=8), 1)
    return layout


def _heading(sides: Sides, side: int, look: Look) -> QWidget:
    faces = [Portrait(sides.faces[seat], look.px(34)) for seat in sides.seats[side]]
    names = [Name(sides.seat_names[seat], look, colour=INK, align=CENTRE) for seat in sides.seats[side]]
    return as_widget(stack(row(None, *faces, SideMark(side, look.px(16)), None, gap=look.px(3)), *names))


def _scrolling(lines: Sequence[QWidget]) -> ScrollArea:
    area = ScrollArea(stack(*lines))
    area.setFixedHeight(lines[0].sizeHint().height() * _ROWS_IN_SIGHT)
    bar = area.verticalScrollBar()
    bar.rangeChanged.connect(lambda _, latest: bar.setValue(latest))
    return area


class _Ruled(QWidget):
    """A label, and a column of equal width for each side."""

    def __init__(self, label: QWidget, cells: Sequence[QWidget], ink: QColor, look: Look) -> None:
        super().__init__()
        self._ink, self._thickness = ink, max(1, look.px(1))
        layout = row(label, *map(Grow, cells), gap=look.px(6))
        for cell in cells:
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout.setContentsMargins(0, look.px(4), 0, look.px(5))
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - self._thickness, self.width(), self._thickness, self._ink)


_LINE_MS, _CARD_MS, _TOTALS_MS = 600, 40, 900
_BEFORE_RESULT_MS = 1300
_SCROLLS = {
    Qt.Key.Key_PageUp.value: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown.value: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


class PadPage(Enum):
    COUNT = auto()
    ROUNDS = auto()
    HANDS = auto()


class ScorePad(TimedSheet):
    """The sheet at a round's end. It never says who has won the game: the finale does."""

    def __init__(self, snapshot: Snapshot, round_index: int, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._snapshot, self._round_index = snapshot, round_index
        self._end, self._sides = snapshot.rounds[round_index].end, Sides(snapshot)
        # A game of one round needs totals only after a head start or a tie.
        is_whole_score = not (self._end.rules.target or round_index or any(self._end.score))
        self._has_totals = not (snapshot.one_round or is_whole_score)
        self._tied = prompts.tied_sentence() if is_tied(self._end) and not snapshot.one_round else ""
        self._note: Text | None = None
        self._count = count_lines(self._end)
        # A tie would give the count away, but the reason why a side's cards do not score is wanted during it.
        self._note_due = len(self._count) + SCORED if self._tied else 0
        self._rows = round_rows(snapshot.rounds[: round_index + 1], bool(snapshot.head_start))
        self._lengths = [_LINE_MS + _CARD_MS * max(each.line.counts) for each in self._count] + [_TOTALS_MS]
        self._sentences = [*map(self._sentence, self._count), self._sum()]
        self._announced = len(self._sentences)
        self._page = PadPage.COUNT
        self._shown: QWidget | None = None
        self._page_buttons = {}
        if self._has_totals:
            self._page_buttons[PadPage.ROUNDS] = self.add_button("", lambda: self.turn_to(PadPage.ROUNDS))
        self._page_buttons[PadPage.HANDS] = self.add_button("", lambda: self.turn_to(PadPage.HANDS))
        self.setObjectName("score-pad")
        self._describe()

    def count_out(self, lingers: bool = False) -> None:
        """Plays the count line by line. It `lingers` on the totals if another sheet is to follow."""
        self._lengths += [_BEFORE_RESULT_MS] * lingers
        self._announced = 0 if self.look.settings.tempo else self._announced
        self.play(sum(self._lengths))
        self._describe()

    def turn_to(self, page: PadPage) -> None:
        """Shows a page of the pad, or the count if that page is already showing or is not in this pad."""
        self._page = page if page in self._page_buttons and page is not self._page else PadPage.COUNT
        self._describe()
        self.rebuild_soon()
        self.said.emit(self.accessibleName())

    def header(self) -> QLayout:
        look = self.look
        title = Text(self._title(), look, Type.TITLE, align=CENTRE, wrap=False)
        goal = words.goal(self._end.rules, self._round_index)
        has_goal = self._has_totals and (self._end.rules.target or self._round_index)
        beside = [Text(goal, look, colour=MUTED, wrap=False)] if has_goal else []
        return row(None, title, *beside, None, gap=look.px(14))

    def body(self) -> QLayout:
        look, self._shown = self.look, None
        if self._page is PadPage.HANDS:
            return hands_dealt(self._snapshot.rounds[self._round_index], self._sides, look)
        if self._page is PadPage.ROUNDS:
            self._shown = RoundsPaper(self._rows, self._sides, look)
            self._shown.setFixedWidth(min(self.room, look.px(240 + 120 * len(self._sides.names))))
            return stack(None, row(None, self._shown, None), None)
        self._shown = CountBoard(self._end, self._sides, self._has_totals, look)
        layout = stack(None, Grow(self._shown, 1000), None)
        if head_start := self._head_start(lambda side: self._sides.short_name(side, look)):
            layout.insertWidget(1, Text(head_start, look, colour=GOLD, align=CENTRE))
            layout.insertSpacing(2, look.px(4))
        if note := self._closing_note(lambda side: self._sides.short_name(side, look)):
            self._note = Text(note, look, colour=GOLD, bold=True, align=CENTRE)
            retain_size(self._note)
            layout.insertSpacing(layout.count() - 1, look.px(4))
            layout.insertWidget(layout.count() - 1, self._note)
        return layout

    def show_progress(self) -> None:
        starts = [0, *accumulate(self._lengths)]
        time = self.share * starts[-1]
        number = min(bisect_right(starts, time), len(self._lengths)) - 1
        progress = number + (time - starts[number]) / self._lengths[number]
        if isinstance(self._shown, CountBoard):
            self._shown.show_progress(progress)
            if self._note:
                self._note.setVisible(progress >= self._note_due)
        if (announced := min(int(progress + 1 - SCORED), len(self._sentences))) > self._announced:
            news, self._announced = self._sentences[self._announced : announced], announced
            self._describe()
            self.said.emit(" ".join(news))
            if self.is_playing and announced <= len(self._count):
                self.sounded.emit("capture" if self._count[announced - 1].line.kind.is_race else "place")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLS and isinstance(self._shown, RoundsPaper) and self._shown.scroller:
            self._shown.scroller.verticalScrollBar().triggerAction(_SCROLLS[event.key()])
        else:
            super().keyPressEvent(event)

    def _title(self) -> str:
        if self._page is PadPage.ROUNDS:
            return self.tr("All rounds")
        if self._has_totals:
            return self.tr("Round {number}").format(number=self._round_index + 1)
        return self.tr("The round")

    def _sentence(self, counted: CountLine) -> str:
        line, names = counted.line, self._sides.names
        points = words.figures(words.item_name(line.item, self._end.rules), names, line.points)
        if not line.kind.is_race:
            return points
        title = self.tr("Cards") if counted.shows_backs else self.tr("Spades")
        held = words.figures(title, names, line.counts)
        tie = tie_sentence(self._end, line) if counted.is_tie else ""
        return " ".join(filter(None, [held, tie, points if any(line.points) else ""]))

    def _head_start(self, name: Callable[[int], str]) -> str:
        """Words the head start for the first round's count, whose totals would not add up without it."""
        given = {side: points for side, points in enumerate(self._snapshot.head_start) if points}
        if self._round_index or not (given and self._has_totals):
            return ""
        return words.figures(self.tr("Head start"), list(map(name, given)), list(given.values()))

    def _closing_note(self, name: Callable[[int], str]) -> str:
        names = [name(side) for side in range(len(self._sides.names))]
        return " ".join(filter(None, [*count_notes(self._end, names), self._tied]))

    def _sum(self) -> str:
        rows = [(self.tr("This round"), self._end.points())]
        rows += [(self.tr("Total"), totals(self._end))] * self._has_totals
        sentences = [words.figures(title, self._sides.names, points) for title, points in rows]
        name = self._sides.names.__getitem__
        return " ".join(filter(None, [self._head_start(name), *sentences, self._closing_note(name)]))

    def _describe(self) -> None:
        labels = {PadPage.ROUNDS: self.tr("All rounds"), PadPage.HANDS: self.tr("Show the hands")}
        for page, button in self._page_buttons.items():
            button.set_label(self.tr("Show the count") if page is self._page else labels[page])
        if self._page is PadPage.HANDS:
            deals = self._snapshot.rounds[self._round_index].deals
            named = partial(words.card_name, rules=self._end.rules)
            sentences = [
                f"{name}: {words.joined(named(card) for deal in deals for card in deal[seat])}."
                for seat, name in enumerate(self._sides.seat_names)
            ]
        elif self._page is PadPage.ROUNDS:
            sentences = [words.figures(title, self._sides.names, points) for title, points in self._rows]
        else:
            sentences = [f"{self._title()}.", *self._sentences[: self._announced]]
        self.setAccessibleName(" ".join(sentences))
