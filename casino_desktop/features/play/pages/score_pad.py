"""Counts a round out with its cards. It also turns to the pad of all rounds, and to the hands."""

from bisect import bisect_right
from collections.abc import Callable
from enum import Enum, auto
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QLayout, QWidget

from casino_desktop.engine.scoring import totals
from casino_desktop.features.play.count import CountLine, count_lines
from casino_desktop.features.play.pages.count_board import CountBoard, tie_sentence
from casino_desktop.features.play.pages.count_cards import SCORED
from casino_desktop.features.play.pages.score_sheet import RoundsPaper, hands_dealt, round_rows
from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.features.play.pages.timed_sheet import TimedSheet
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, Look, Type
from casino_desktop.text import words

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
        self._has_goal = not snapshot.one_round
        self._count = count_lines(self._end)
        self._rows = round_rows(snapshot.rounds[: round_index + 1], bool(snapshot.head_start))
        self._lengths = [_LINE_MS + _CARD_MS * max(each.line.counts) for each in self._count] + [_TOTALS_MS]
        self._sentences = [*map(self._sentence, self._count), self._sum()]
        self._announced = len(self._sentences)
        self._page = PadPage.COUNT
        self._shown: QWidget | None = None
        self._page_buttons = {}
        if self._has_goal:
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
        """Shows a page of the pad, or the count if that page is already showing."""
        self._page = PadPage.COUNT if page is self._page else page
        self._describe()
        self.rebuild_soon()
        self.said.emit(self.accessibleName())

    def header(self) -> QLayout:
        look = self.look
        title = Text(self._title(), look, Type.TITLE, align=CENTRE, wrap=False)
        goal = [Text(words.goal(self._end.rules), look, colour=MUTED, wrap=False)] if self._has_goal else []
        return row(None, title, *goal, None, gap=look.px(14))

    def body(self) -> QLayout:
        look, self._shown = self.look, None
        if self._page is PadPage.HANDS:
            return hands_dealt(self._snapshot.rounds[self._round_index], self._sides, look)
        if self._page is PadPage.ROUNDS:
            self._shown = RoundsPaper(self._rows, self._sides, look)
            self._shown.setFixedWidth(min(self.room, look.px(240 + 120 * len(self._sides.names))))
            return stack(None, row(None, self._shown, None), None)
        self._shown = CountBoard(self._end, self._sides, self._has_goal, look)
        layout = stack(None, Grow(self._shown, 1000), None)
        if head_start := self._head_start(lambda side: self._sides.short_name(side, look)):
            layout.insertWidget(1, Text(head_start, look, colour=GOLD, align=CENTRE))
            layout.insertSpacing(2, look.px(4))
        return layout

    def show_progress(self) -> None:
        starts = [0, *accumulate(self._lengths)]
        time = self.share * starts[-1]
        number = min(bisect_right(starts, time), len(self._lengths)) - 1
        progress = number + (time - starts[number]) / self._lengths[number]
        if isinstance(self._shown, CountBoard):
            self._shown.show_progress(progress)
        if (announced := min(int(progress + 1 - SCORED), len(self._sentences))) > self._announced:
            news, self._announced = self._sentences[self._announced : announced], announced
            self._describe()
            self.said.emit(" ".join(news))
            if self.is_playing and announced <= len(self._count):
                self.sounded.emit("capture" if self._count[announced - 1].is_majority else "place")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLS and isinstance(self._shown, RoundsPaper) and self._shown.scroller:
            self._shown.scroller.verticalScrollBar().triggerAction(_SCROLLS[event.key()])
        else:
            super().keyPressEvent(event)

    def _title(self) -> str:
        if self._page is PadPage.ROUNDS:
            return self.tr("All rounds")
        if self._has_goal:
            return self.tr("Round {number}").format(number=self._round_index + 1)
        return self.tr("The round")

    def _sentence(self, counted: CountLine) -> str:
        line, names = counted.line, self._sides.names
        points = words.figures(words.item_name(line.item), names, line.points)
        if not counted.is_majority:
            return points
        held = words.figures(
            self.tr("Cards") if line.item == "most-cards" else self.tr("Spades"), names, line.counts
        )
        tie = tie_sentence(self._end, line) if counted.is_tie else ""
        return " ".join(filter(None, [held, tie, points if any(line.points) else ""]))

    def _head_start(self, name: Callable[[int], str]) -> str:
        """Words the head start for the first round's count, whose totals would not add up without it."""
        given = {side: points for side, points in enumerate(self._snapshot.head_start) if points}
        if self._round_index or not (given and self._has_goal):
            return ""
        return words.figures(self.tr("Head start"), list(map(name, given)), list(given.values()))

    def _sum(self) -> str:
        rows = [(self.tr("This round"), self._end.points())]
        rows += [(self.tr("Total"), totals(self._end))] * self._has_goal
        sentences = [words.figures(title, self._sides.names, points) for title, points in rows]
        return " ".join(filter(None, [self._head_start(self._sides.names.__getitem__), *sentences]))

    def _describe(self) -> None:
        labels = {PadPage.ROUNDS: self.tr("All rounds"), PadPage.HANDS: self.tr("Show the hands")}
        for page, button in self._page_buttons.items():
            button.set_label(self.tr("Show the count") if page is self._page else labels[page])
        if self._page is PadPage.HANDS:
            deals = self._snapshot.rounds[self._round_index].deals
            sentences = [
                f"{name}: {words.joined(words.card_name(card) for deal in deals for card in deal[seat])}."
                for seat, name in enumerate(self._sides.seat_names)
            ]
        elif self._page is PadPage.ROUNDS:
            sentences = [words.figures(title, self._sides.names, points) for title, points in self._rows]
        else:
            sentences = [f"{self._title()}.", *self._sentences[: self._announced]]
        self.setAccessibleName(" ".join(sentences))
