"""The end of a game: who won and how, the series, and the evening so far."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from casino_desktop.engine.scoring import totals
from casino_desktop.engine.seats import people_among
from casino_desktop.features.play.evening import Evening
from casino_desktop.features.play.pages.podium import REACTS_AT, Bubble, Confetti, Medallion, SeriesMarks
from casino_desktop.features.play.pages.side_parts import SideMark, Sides, short_name
from casino_desktop.features.play.pages.timed_sheet import TimedSheet
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, Look, Type
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.table.banter import parting_words
from casino_desktop.text import prompts, words
from casino_desktop.text.story import story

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

    def offer_opponent(self, level: str, play: Callable[[], object]) -> None:
        text = self.tr("Try {name} ({level})")
        self.add_button(text.format(name=words.opponent_name(level), level=words.level_name(level)), play)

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
        if self._evening.tally:
            layout.addLayout(row(None, self._tally(), None))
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
        figure = Text(
            points, look, Type.TITLE, GOLD if side == self._winner else CREAM, bold=True, wrap=False
        )
        layout = stack(row(None, SideMark(side, look.px(18)), figure, None, gap=look.px(6)))
        if 1 < (needed := self._series.best_of // 2 + 1) <= _MOST_MARKS:
            layout.addLayout(
                row(None, SeriesMarks(side, self._series.winners.count(side), needed, look), None)
            )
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
        sentences += [
            f"{name}: {said}"
            for name, said in zip(self._sides.seat_names, self._partings, strict=True)
            if said
        ]
        if self._series.best_of > 1:
            best_of = self.tr("Games won, best of {games}").format(games=self._series.best_of)
            sentences.append(words.figures(best_of, names, self._series.wins(len(names))))
        if tally:
            players, games = [wins.name for wins in tally], [wins.games for wins in tally]
            sentences.append(words.figures(self._tally_title(), players, games))
        return " ".join(filter(None, [*sentences, self._note]))
