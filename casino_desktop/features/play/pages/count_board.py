"""A round's count: the races above, and below them each side with its cards and its total."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.engine.position import Position
from casino_desktop.engine.scoring import totals
from casino_desktop.features.play.count import CountLine, count_lines, final_piles, tie_sentence
from casino_desktop.features.play.pages.count_cards import SCORED, Flights, RaceLanes, Shelf, Tray
from casino_desktop.features.play.pages.side_parts import SideMark, Sides
from casino_desktop.features.play.pages.timed_sheet import retain_size
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import ALERT, CENTRE, GOLD, INK, MUTED, RIGHT, Look, Type, draw_rounded, smooth
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.text import words

_TALLEST = 520


class CountBoard(QWidget):
    """Shows a count. Its progress is 1 for each line counted, and 1 more while the totals rise."""

    def __init__(self, end: Position, sides: Sides, has_totals: bool, look: Look) -> None:
        super().__init__()
        self._end, self._sides, self._has_totals, self._look = end, sides, has_totals, look
        self._count, self._bad = count_lines(end), end.rules.core.fewest
        self._points, self._best = end.points(), _best_sides(end)
        self._races: list[Shelf] = []
        self._ties: list[tuple[int, Text]] = []
        self._gains: list[Text] = []
        self._totals: list[Text] = []
        self._bars: list[ProgressBar] = []
        self._faces: list[tuple[int, Portrait]] = []
        piles = [len(pile) for pile in final_piles(end)]
        self._trays = [Tray(side, self._count, piles, end.rules, look) for side in range(len(piles))]
        races = [
            self._race(number, each) for number, each in enumerate(self._count) if each.line.kind.is_race
        ]
        layout = stack(gap=look.px(8))
        for plates, stretch in (races, 3 + len(piles)), ([*map(self._side, range(len(piles)))], 8):
            if plates:
                layout.addLayout(self._equal(plates), stretch)
        self.setLayout(layout)
        self.setMaximumHeight(max(look.px(_TALLEST), layout.minimumSize().height()))
        self._flights = Flights(look, self)

    def show_progress(self, progress: float) -> None:
        shelves = [*self._races, *self._trays]
        for shelf in shelves:
            shelf.show_progress(progress)
        self._flights.show_progress(progress, shelves, [tray.pile for tray in self._trays])
        for number, note in self._ties:
            note.setVisible(progress >= number + SCORED)
        scored = [each.line for number, each in enumerate(self._count) if progress >= number + SCORED]
        risen = min(1.0, max(0.0, progress - len(self._count)))
        for side, before in enumerate(self._end.score):
            gain = sum(line.points[side] for line in scored)
            if self._has_totals:
                self._gains[side].setText(f"+{gain}" if gain else "")
                self._totals[side].setText(str(before + round(gain * risen)))
            else:
                self._totals[side].setText(str(gain))
            if self._bars:
                self._bars[side].set_share((before + gain * risen) / self._end.rules.target)
        for side, face in self._faces:
            mood = "pleased" if risen > 0 and side in self._best else "calm"
            if mood != face.mood:
                face.set_mood(mood)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flights.setGeometry(self.rect())

    def _equal(self, plates: list[Plate]) -> QLayout:
        least = max(plate.minimumSizeHint().width() for plate in plates)
        for plate in plates:
            plate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            plate.setMinimumWidth(least)
        return row(*map(Grow, plates), gap=self._look.px(8))

    def _race(self, number: int, counted: CountLine) -> Plate:
        look, line = self._look, counted.line
        self._races.append(race := RaceLanes(number, counted, self._sides, look, self._bad))
        title = Text(words.item_name(line.item, self._end.rules), look, bold=True, wrap=False)
        worth = self.tr("%n point(s)", None, line.worth)
        if counted.carried:
            worth = self.tr("{points}, with %n carried over", None, counted.carried).format(points=worth)
        top = row(title, Grow(Text(worth, look, Type.SMALL, MUTED, align=RIGHT)), gap=look.px(8))
        layout = stack(top, Grow(race), gap=look.px(4))
        if counted.is_tie:
            note = Text(tie_sentence(self._end, line), look, Type.SMALL, GOLD)
            retain_size(note)
            self._ties.append((number, note))
            layout.addWidget(note)
        layout.addStretch(0)
        return Plate(layout, look, margin=8)

    def _side(self, side: int) -> Plate:
        look, sides, gap = self._look, self._sides, self._look.px(5)
        is_roomy = len(sides.names) == 2
        faces = [Portrait(sides.faces[seat], look.px(46 if is_roomy else 34)) for seat in sides.seats[side]]
        self._faces += [(side, face) for face in faces]
        size = Type.HEADING if len(sides.seat_names) == 2 else Type.BODY
        names = [Name(sides.seat_names[seat], look, size, SIDE_COLOURS[side]) for seat in sides.seats[side]]
        who = row(SideMark(side, look.px(16)), Grow(stack(*names)), gap=gap)
        gain = _Gain(f"+{max(self._points)}", ALERT if self._bad else GOLD, look)
        total = Text("", look, Type.TITLE, bold=True, align=RIGHT, wrap=False)
        _make_room(total, str(max(totals(self._end))), look.px(8))
        self._gains.append(gain)
        self._totals.append(total)
        figures: list[QWidget] = [gain, total] if self._has_totals else [total]
        if is_roomy and self._has_totals:
            figures.insert(1, caption := Text(self.tr("Total"), look, Type.SMALL, MUTED, wrap=False))
            caption.setIndent(look.px(10))
        if is_roomy:
            layout = stack(row(*faces, Grow(who), *figures, gap=gap), gap=gap)
        else:
            layout = stack(who, row(*faces, None, *figures, gap=gap), gap=look.px(2))
        if self._has_totals and self._end.rules.target:
            self._bars.append(bar := ProgressBar(0, look, SIDE_COLOURS[side]))
            layout.addWidget(bar)
        layout.addWidget(self._trays[side], 1)
        return Plate(layout, look, margin=8)


def _best_sides(end: Position) -> list[int]:
    points = end.points()
    best = min(points) if end.rules.core.fewest else max(points)
    return [side for side, scored in enumerate(points) if scored == best]


def _make_room(label: Text, widest: str, spare: int) -> None:
    """Fixes a label's size to fit the widest figure that it will show."""
    metrics = label.fontMetrics()
    label.setFixedSize(metrics.horizontalAdvance(re.sub(r"\d", "0", widest)) + spare, metrics.height())


class _Gain(Text):
    """The round's points so far, on a chip."""

    def __init__(self, widest: str, colour: QColor, look: Look) -> None:
        super().__init__("", look, Type.HEADING, INK, bold=True, align=CENTRE, wrap=False)
        self._colour = colour
        _make_room(self, widest, look.px(10))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text():
            with QPainter(self) as painter:
                draw_rounded(smooth(painter), QRectF(self.rect()), self.height() / 2, self._colour)
        super().paintEvent(event)
