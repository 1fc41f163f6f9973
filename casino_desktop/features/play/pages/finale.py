"""The end of a game: who won and how, the series, the evening so far, and how the people stand."""

import math
import random
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMoveEvent, QPainter, QPaintEvent, QPen, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from casino_desktop.engine.scoring import totals
from casino_desktop.engine.seats import people_among
from casino_desktop.features.play.evening import Evening
from casino_desktop.features.play.pages.side_parts import SideMark, Sides, short_name
from casino_desktop.features.play.pages.timed_sheet import TimedSheet
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, INK, MUTED, PAPER, Look, Type, draw_rounded, smooth
from casino_desktop.kit.sides import SIDE_COLOURS, paint_side_mark
from casino_desktop.table.banter import parting_words
from casino_desktop.text import prompts, words
from casino_desktop.text.story import story

REACTS_AT = 0.12  # a share of the finale's length
_CROWN = ((-1, 0), (-1.2, -1), (-0.55, -0.5), (0, -1.25), (0.55, -0.5), (1.2, -1), (1, 0))
_RAYS, _LEAVES = 14, 8
_DARK_GOLD = QColor("#A07C3A")


class Medallion(QWidget):
    """A portrait on the podium. A winner's is larger and crowned, and wreathed too after a series."""

    def __init__(self, face: str, side: int, mood: str, won: bool, wreathed: bool, look: Look) -> None:
        super().__init__()
        self.face, self.mood, self.won, self.wreathed = face, mood, won, wreathed
        self._side, self._share = side, 1.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(look.px(84), look.px(84))
        self.setMaximumHeight(look.px(290))
        self.bubble: Bubble | None = None  # it follows the face, wherever the layout leaves that

    def moveEvent(self, event: QMoveEvent) -> None:
        self._hang_bubble()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hang_bubble()

    def _hang_bubble(self) -> None:
        if bubble := self.bubble:
            top = self.geometry().bottom() - min(self.width(), self.height()) * (0.97 if self.won else 0.8)
            bubble.move(self.geometry().center().x() - bubble.width() // 2, round(top) - bubble.height())

    def show_progress(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, share = min(self.width(), self.height()), self._share
        radius = size * (0.34 if self.won else 0.29)
        with QPainter(self) as painter:
            smooth(painter).translate(self.width() / 2, self.height() - size * 0.47)
            if self.won:
                self._paint_rays(painter, size * 0.5, min(1.0, share * 4))
                hops = min(1.0, max(0.0, (share - REACTS_AT) * 2))
                painter.translate(0, -abs(math.sin(hops * 3 * math.pi)) * (1 - hops) * size * 0.07)
            if self.wreathed:
                self._paint_wreath(painter, radius * 1.14, min(1.0, share * 2))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(SIDE_COLOURS[self._side])
            painter.drawEllipse(QPointF(), radius * 1.05, radius * 1.05)
            disc = QRectF(-radius, -radius, 2 * radius, 2 * radius)
            paint_portrait(painter, disc, self.face, self.mood if share >= REACTS_AT else "calm")
            if self.won:
                self._paint_crown(painter, radius, min(1.0, share / REACTS_AT))

    def _paint_rays(self, painter: QPainter, reach: float, grown: float) -> None:
        glow = QRadialGradient(QPointF(), max(1.0, reach * grown))
        glow.setColorAt(0.6, QColor(255, 222, 140, 210))
        glow.setColorAt(1, QColor(255, 222, 140, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        turn = 50 * (1 - (1 - self._share) ** 2)
        for ray in range(_RAYS):
            start, span = (ray * 360 / _RAYS + turn) * 16, 180 / _RAYS * 16
            painter.drawPie(QRectF(-reach, -reach, 2 * reach, 2 * reach), round(start), round(span))

    def _paint_wreath(self, painter: QPainter, radius: float, grown: float) -> None:
        painter.setPen(QPen(_DARK_GOLD, radius * 0.015))
        painter.setBrush(GOLD)
        for hand in (1, -1):
            for leaf in reversed(range(round(_LEAVES * grown))):
                for tilt in (38, -12):
                    painter.save()
                    painter.scale(hand, 1)
                    painter.rotate(4 + leaf * 16)
                    painter.translate(0, radius * 0.96)
                    painter.rotate(-tilt)
                    painter.drawEllipse(QRectF(-radius * 0.32, -radius * 0.055, radius * 0.32, radius * 0.11))
                    painter.restore()

    def _paint_crown(self, painter: QPainter, radius: float, fallen: float) -> None:
        size = radius * 0.33
        painter.setOpacity(fallen)
        painter.translate(0, -radius * (0.94 + 0.2 * (1 - fallen)))
        painter.setPen(QPen(_DARK_GOLD, size * 0.07, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(GOLD)
        painter.drawPolygon([QPointF(x, y) * size for x, y in _CROWN])
        painter.setBrush(CREAM)
        for x, y in _CROWN[1::2]:
            painter.drawEllipse(QPointF(x, y) * size, size * 0.15, size * 0.15)


class Bubble(Text):
    """What a character says, over its head."""

    def __init__(self, text: str, look: Look) -> None:
        super().__init__(text, look, Type.BODY, INK, align=CENTRE)
        self._tail = look.px(7)
        self.setContentsMargins(look.px(9), look.px(5), look.px(9), look.px(5) + self._tail)

    def fit(self, widest: int) -> None:
        """Makes it as narrow as it can be without another line, so that its lines are about even."""
        height, width = self.heightForWidth(widest), widest
        while width > widest / 2 and self.heightForWidth(width - self._tail) == height:
            width -= self._tail
        self.setFixedSize(max(min(widest, width + self._tail), self.minimumSizeHint().width()), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        tail, body = self._tail, QRectF(self.rect()).adjusted(0, 0, 0, -self._tail)
        tip = QPointF(body.center().x(), self.height())
        with QPainter(self) as painter:
            draw_rounded(smooth(painter), body, tail * 1.5, PAPER)
            painter.drawPolygon([tip, tip - QPointF(tail, tail + 1), tip - QPointF(-tail, tail + 1)])
        super().paintEvent(event)


class SeriesMarks(QWidget):
    """A place for each game that a side needs, with its mark on those that it has won."""

    def __init__(self, side: int, won: int, needed: int, look: Look) -> None:
        super().__init__()
        self.won, self.needed, self._side, self._pitch = won, needed, side, look.px(26)
        self.setFixedSize(self._pitch * needed, self._pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = self._pitch
        with QPainter(self) as painter:
            for game in range(self.needed):
                place = QRectF((game + 0.08) * pitch, 0.08 * pitch, pitch * 0.84, pitch * 0.84)
                smooth(painter).setPen(QPen(MUTED, pitch * 0.04))
                painter.setBrush(SIDE_COLOURS[self._side] if game < self.won else QColor(0, 0, 0, 60))
                painter.drawEllipse(place)
                if game < self.won:
                    inset = pitch * 0.15
                    paint_side_mark(painter, place.adjusted(inset, inset, -inset, -inset), self._side, INK)


class Confetti(QWidget):
    """Falls over the finale, and is gone by its end."""

    def __init__(self, pieces: int, side: int, parent: QWidget) -> None:
        super().__init__(parent)
        chance, self._share = random.Random(0), 0.0
        colours = (GOLD, CREAM, SIDE_COLOURS[side], *SIDE_COLOURS)
        self._pieces = [
            (chance.random(), chance.uniform(0, 0.42), chance.uniform(0.42, 0.58), chance.choice(colours))
            for _ in range(pieces)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_progress(self, share: float) -> None:
        self._share = share
        self.setVisible(share < 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.height() / 70
        with QPainter(self) as painter:
            for across, start, length, colour in self._pieces:
                if 0 < (fallen := (self._share - start) / length) < 1:
                    flutter = across * 97 + fallen * 11
                    smooth(painter).resetTransform()
                    sway = math.sin(flutter) * 2 * size
                    painter.translate(across * self.width() + sway, fallen * self.height())
                    painter.rotate(flutter * 40)
                    painter.fillRect(QRectF(-size / 2, 0, size, size * 0.6 * math.cos(flutter * 1.7)), colour)


_LOSS_MS, _WIN_MS, _SERIES_MS = 1600, 2800, 4400
_MOST_MARKS = 4
_TALLY_ROW = 4


class Finale(TimedSheet):
    def __init__(
        self,
        snapshot: Snapshot,
        evening: Evening,
        look: Look,
        parent: QWidget,
        here: Sequence[int] | None = None,
        note: str = "",
    ) -> None:
        """It cheers a win by the seats `here`, which are all the people's unless given, or any win if empty.

        The `note` is about the next game.
        """
        super().__init__(look, parent)
        self._note = note
        assert snapshot.winner is not None
        self._snapshot, self._evening, self._winner = snapshot, evening, snapshot.winner
        self._sides, self._series = Sides(snapshot), snapshot.series
        self._ends = [finished.end for finished in snapshot.rounds]
        self._people = people_among(snapshot.seats)
        own, winners = self._people if here is None else list(here), self._sides.seats[self._winner]
        self._is_cheered = any(seat in own for seat in winners) or (here is not None and not here)
        self._won_alone = len(own) == 1 and own == winners
        self._ends_series = self._series.winner is not None and self._series.best_of > 1
        self._partings = [
            "" if seat.is_person or look.settings.hushed else parting_words(snapshot, number)
            for number, seat in enumerate(snapshot.seats)
        ]
        self._medallions: list[Medallion] = []
        self._bubbles: list[Bubble] = []
        pieces = (320 if self._ends_series else 110) * self._is_cheered
        self._confetti = Confetti(pieces, self._winner, self)
        self.setObjectName("finale")
        self.setAccessibleName(self._spoken())

    @property
    def is_mid_series(self) -> bool:
        return self._series.best_of > 0 and self._series.winner is None

    def celebrate(self) -> None:
        if not self._is_cheered:
            sound, length = "farewell", _LOSS_MS
        else:
            sound, length = ("series", _SERIES_MS) if self._ends_series else ("win", _WIN_MS)
        self.sounded.emit(sound)
        self.play(length)

    def header(self) -> QLayout:
        look, name = self.look, self._sides.short_name(self._winner, self.look)
        title = Text(self._title(name), look, Type.TITLE, GOLD if self._is_cheered else CREAM, align=CENTRE)
        font = look.font(Type.TITLE, bold=self._is_cheered)
        font.setPixelSize(round(font.pixelSize() * (1.3 if self._is_cheered else 1.1)))
        title.setFont(font)
        return stack(title)

    def body(self) -> QLayout:
        look, name = self.look, self._sides.short_name(self._winner, self.look)
        for bubble in self._bubbles:
            bubble.setParent(None)
            bubble.deleteLater()
        self._medallions, self._bubbles = [], []
        told = Text(" ".join(self._story(name)), look, Type.HEADING, align=CENTRE)
        layout = stack(told, None, Grow(self._podium(), 1000), gap=look.px(6))
        if series := self._series_score():
            layout.addWidget(Text(series, look, colour=MUTED, align=CENTRE))
        layout.addStretch(1)
        if self._evening.tally and len(self._evening.rivals) < 2:  # a longer line needs its room
            layout.addLayout(row(None, self._tally(), None))
        if self._evening.rivals:
            standings = self._standings(lambda name: short_name(name, look))
            layout.addWidget(Text(standings, look, colour=MUTED, align=CENTRE))
        if self._note:
            layout.addWidget(Text(self._note, look, colour=GOLD, align=CENTRE))
        return layout

    def arrange(self) -> None:
        super().arrange()
        self._confetti.setGeometry(self.rect())
        for widget in (*self._bubbles, self._confetti):
            widget.raise_()

    def show_progress(self) -> None:
        self._confetti.show_progress(self.share)
        for medallion in self._medallions:
            medallion.show_progress(self.share)
        for number, bubble in enumerate(self._bubbles):
            bubble.setVisible(self.share >= REACTS_AT + 0.15 * (number + 1))

    def _podium(self) -> QLayout:
        look, sides, grid, column = self.look, self._sides, QGridLayout(), 1
        grid.setHorizontalSpacing(look.px(8))
        grid.setVerticalSpacing(look.px(2))
        width = min(look.px(280), (self.room + look.px(8)) // len(sides.faces) - look.px(8) - look.px(4))
        for side, seats in enumerate(sides.seats):
            grid.addLayout(self._score(side), 3, column, 1, len(seats))
            for seat in seats:
                self._medallions.append(medallion := self._medallion(seat, side))
                if self._partings[seat]:
                    medallion.bubble = bubble = Bubble(self._partings[seat], look)
                    bubble.setParent(self)
                    bubble.fit(width)
                    self._bubbles.append(bubble)
                    grid.setRowMinimumHeight(0, max(each.height() for each in self._bubbles))
                name = Name(sides.seat_names[seat], look, Type.HEADING, SIDE_COLOURS[side], align=CENTRE)
                name.setFixedWidth(width)
                grid.addWidget(medallion, 1, column)
                grid.addWidget(name, 2, column)
                column += 1
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(column, 1)
        return grid

    def _medallion(self, seat: int, side: int) -> Medallion:
        won = side == self._winner
        mood = "pleased" if won else "calm" if seat in self._people else "sorry"  # no person is made to sulk
        return Medallion(self._sides.faces[seat], side, mood, won, won and self._ends_series, self.look)

    def _score(self, side: int) -> QLayout:
        look, points = self.look, str(totals(self._ends[-1])[side])
        colour = GOLD if side == self._winner else CREAM
        figure = Text(points, look, Type.TITLE, colour, bold=True, wrap=False)
        layout = stack(row(None, SideMark(side, look.px(18)), figure, None, gap=look.px(6)))
        if 1 < (needed := self._series.best_of // 2 + 1) <= _MOST_MARKS:
            marks = SeriesMarks(side, self._series.winners.count(side), needed, look)
            layout.addLayout(row(None, marks, None))
        return layout

    def _tally(self) -> Plate:
        look, tally, rows = self.look, self._evening.tally, stack(gap=self.look.px(2))
        for first in range(0, len(tally), _TALLY_ROW):
            players = [
                row(
                    Portrait(wins.character, look.px(26)),
                    Name(short_name(wins.name, look), look),
                    Text(str(wins.games), look, Type.HEADING, GOLD, bold=True, wrap=False),
                    gap=look.px(5),
                )
                for wins in tally[first : first + _TALLY_ROW]
            ]
            rows.addLayout(row(*players, None, gap=look.px(16)))
        title = Text(self._tally_title(), look, colour=MUTED, wrap=False)
        inside = row(title, rows, gap=look.px(16))
        plate = Plate(inside, look)
        inside.setContentsMargins(look.px(14), look.px(5), look.px(14), look.px(5))
        return plate

    def _standings(self, shown: Callable[[str], str]) -> str:
        pairs = (
            ", ".join(
                f"{words.before_number(shown(name))}\N{NBSP}{won}"
                for name, won in zip(pair.names, pair.wins, strict=True)
            )
            for pair in self._evening.rivals
        )
        return self.tr("All your games together: {standings}").format(standings=" · ".join(pairs))

    def _tally_title(self) -> str:
        if 5 <= self._evening.hour < 12:
            return self.tr("Won this morning")
        return self.tr("Won this afternoon") if 12 <= self._evening.hour < 17 else self.tr("Won this evening")

    def _title(self, name: str) -> str:
        if self._is_cheered:
            return prompts.result_title(None if self._won_alone else name, self._ends_series)
        text = self.tr("{name} won the series") if self._ends_series else self.tr("{name} won the game")
        return text.format(name=name)

    def _story(self, name: str) -> list[str]:
        thanks = [self.tr("Thank you for the game.")] if self._people and not self._is_cheered else []
        subject = self.tr("You") if self._won_alone else name
        return [*story(self._ends, self._winner, subject), *thanks]

    def _series_score(self) -> str:
        series = self._series
        if series.best_of < 2:
            return ""
        text = self.tr("Game {number}, best of {games}: {wins}")
        wins = "–".join(map(str, series.wins(len(self._sides.names))))
        return text.format(number=len(series.winners), games=series.best_of, wins=wins)

    def _spoken(self) -> str:
        names, tally = self._sides.names, self._evening.tally
        title = self._title(names[self._winner])
        sentences = [title if title.endswith("!") else f"{title}.", *self._story(names[self._winner])]
        sentences.append(words.figures(self.tr("Total"), names, totals(self._ends[-1])))
        partings = zip(self._sides.seat_names, self._partings, strict=True)
        sentences += [f"{name}: {said}" for name, said in partings if said]
        if self._series.best_of > 1:
            best_of = self.tr("Games won, best of {games}").format(games=self._series.best_of)
            sentences.append(words.figures(best_of, names, self._series.wins(len(names))))
        if tally:
            players, games = [wins.name for wins in tally], [wins.games for wins in tally]
            sentences.append(words.figures(self._tally_title(), players, games))
        if self._evening.rivals:
            sentences.append(f"{self._standings(words.isolated)}.")
        return " ".join(filter(None, [*sentences, self._note]))
