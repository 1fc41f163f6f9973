"""The score pad's other two pages: the game's rounds, and the hands as they were dealt."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.engine.scoring import totals
from casino_desktop.features.play.pages.side_parts import SideMark, Sides
from casino_desktop.host.snapshot import FinishedRound
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.container import ScrollArea
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, INK, Look, Type
from casino_desktop.kit.paper import Paper
from casino_desktop.kit.sides import SIDE_COLOURS

translate = QCoreApplication.translate

_RULING = QColor("#D8CFB8")
_ROWS_IN_SIGHT = 7


def round_rows(rounds: Sequence[FinishedRound], has_head_start: bool) -> list[tuple[str, Sequence[int]]]:
    """Returns a title and the points for any opening score, for each round, and for the total."""
    rows: list[tuple[str, Sequence[int]]] = []
    if any(opening := rounds[0].end.score):
        start = (
            translate("ScorePad", "Head start") if has_head_start else translate("ScorePad", "From before")
        )
        rows.append((start, opening))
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
        super().__init__(
            stack(head, *([self.scroller] if self.scroller else lines), foot), look, (22, 14), is_pad=True
        )


def hands_dealt(finished: FinishedRound, sides: Sides, look: Look) -> QLayout:
    """Makes a row for each seat, with its deals from left to right."""
    layout = stack(gap=look.px(6))
    for seat, name in enumerate(sides.seat_names):
        side, who = finished.end.side(seat), QWidget()
        face = Portrait(sides.faces[seat], look.px(150 / len(sides.faces)))
        label = row(None, SideMark(side, look.px(14)), Name(name, look, colour=SIDE_COLOURS[side]), None)
        who.setLayout(stack(None, row(None, face, None), label, None))
        who.setFixedWidth(look.px(130))
        fans = CardFan([list(hands[seat]) for hands in finished.deals], look, margin=3)
        layout.addWidget(Plate(row(who, fans, gap=look.px(8)), look, margin=8), 1)
    return layout


def _heading(sides: Sides, side: int, look: Look) -> QWidget:
    faces = [Portrait(sides.faces[seat], look.px(34)) for seat in sides.seats[side]]
    names = [Name(sides.seat_names[seat], look, colour=INK, align=CENTRE) for seat in sides.seats[side]]
    heading = QWidget()
    heading.setLayout(stack(row(None, *faces, SideMark(side, look.px(16)), None, gap=look.px(3)), *names))
    return heading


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
        layout = row(label, gap=look.px(6))
        for cell in cells:
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            layout.addWidget(cell, 1)
        layout.setContentsMargins(0, look.px(4), 0, look.px(5))
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - self._thickness, self.width(), self._thickness, self._ink)
