"""The board that names the rules, and shows the score and what each side has won in this round."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import Line, only_item, points_won, score_lines, scoring_cards
from casino_desktop.engine.view import View
from casino_desktop.kit.art.deck import CARD_ASPECT, paint_suit
from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import (
    CREAM,
    GOLD,
    INK,
    MUTED,
    RIGHT,
    Look,
    Type,
    draw_rounded,
    draw_text,
    smooth,
    text_width,
)
from casino_desktop.kit.sheet import PanelSheet
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.players.characters import characters_at
from casino_desktop.table.frame import Frame
from casino_desktop.text import words
from casino_desktop.text.rules import rules_title
from casino_desktop.text.story import only_item_sentence

_SPADES = 3


class RaceBoard(PanelSheet):
    """Shows a block for each side, in the same order whoever is looking."""

    padding = 7
    frame: Frame

    def show_frame(self, frame: Frame) -> None:
        self.frame = frame
        view, rules = frame.view, frame.view.rules
        names, lines = words.side_names(frame.seats, rules), _lines(view)
        rows = [(self.tr("Score"), view.score)]
        rows += [(words.item_name(line.item, rules), line.counts) for line in lines if any(line.counts)]
        figures = [words.figures(title, names, figures) for title, figures in rows]
        items = ((name, only_item(view, side)) for side, name in enumerate(names))
        limits = [only_item_sentence(name, item, rules) for name, item in items if item]
        self.setAccessibleName(" ".join([f"{self._rules}, {self._goal}.", *figures, *limits]))

    def contents(self, look: Look, width: int) -> QLayout:
        view = self.frame.view
        has_own_name = self._rules in dict(look.settings.house_rules)
        title = (
            Name(self._rules, look, colour=GOLD)
            if has_own_name
            else Text(self._rules, look, colour=GOLD, bold=True)
        )
        heading = stack(title, Text(self._goal, look, Type.SMALL, MUTED))
        heading.setContentsMargins(look.px(3), 0, 0, 0)
        lines = _lines(view)
        return stack(
            heading, *(self._side(side, lines, look) for side in range(len(view.piles))), gap=look.px(5)
        )

    @property
    def _rules(self) -> str:
        return rules_title(self.frame.view.rules, self.look.settings.house_rules)

    @property
    def _goal(self) -> str:
        """The line under the title. A lesson, a puzzle or a review plays to no target."""
        frame = self.frame
        if frame.earlier is None:
            return (
                self.tr("In the piles now") if frame.view.rules.family.open_piles else self.tr("Won so far")
            )
        return self.tr("One round") if frame.one_round else words.goal(frame.view.rules, len(frame.earlier))

    def _side(self, side: int, lines: list[Line], look: Look) -> QWidget:
        frame, view = self.frame, self.frame.view
        seats = [seat for seat in range(len(frame.seats)) if view.side(seat) == side]
        faces, names = characters_at(frame.seats), words.seat_names(frame.seats)
        crowded = len(frame.seats) > 2
        people = [
            row(
                Portrait(faces[seat], look.px(22 if crowded else 30)),
                Name(names[seat], look, Type.SMALL if crowded else Type.BODY),
                None,
                gap=look.px(4),
            )
            for seat in seats
        ]
        head = row(Grow(stack(*people, gap=look.px(2))), gap=look.px(3))
        points = points_won(view)[side]
        if any(view.score) or (view.rules.target and not (frame.one_round or frame.earlier is None)):
            head.addWidget(
                Text(str(view.score[side]), look, Type.HEADING, bold=True, align=RIGHT, wrap=False)
            )
        if points and not view.is_over:  # the count is about to tell
            gain = Text(f"+{points}", look, Type.SMALL, GOLD, bold=True, wrap=False)
            gain.setToolTip(self.tr("Won so far"))
            head.addWidget(gain)
        layout, point_cards = stack(head, gap=look.px(3)), scoring_cards(view.rules)
        if item := only_item(view, side):
            lines = [line for line in lines if line.item == item]
            point_cards &= lines[0].cards if lines[0].kind is ItemKind.EACH else NO_CARDS
            text = self.tr("Needs {item}").format(item=words.item_name(item, view.rules).lower())
            layout.addWidget(Text(text, look, Type.SMALL, GOLD))
        if tallies := [TallyRow(line, side, view.rules, look) for line in _tallied(lines, side, point_cards)]:
            layout.addLayout(row(*tallies, None, gap=look.px(3)))
        leftovers = view.table.cards if view.is_over and view.takes_leftovers in seats else NO_CARDS
        if won := list(point_cards & (view.piles[side] | leftovers)):
            layout.addWidget(Trophies(won, view.rules, look, look.px(33 if crowded else 42)))
        return _SideBlock(side, layout, look)


def _lines(view: View) -> list[Line]:
    """Returns the lines of the score so far. A blank is left for the count to tell."""
    return [line for line in score_lines(view) if line.kind is not ItemKind.BLANK]


def _tallied(lines: list[Line], side: int, point_cards: Cards) -> list[Line]:
    """Returns the lines that a side gets a tally of: every race, and what else it has that no card shows."""
    raced = [line.cards for line in lines if line.kind.is_race]

    def is_shown_otherwise(line: Line) -> bool:
        return line.kind is ItemKind.EACH and (line.cards <= point_cards or line.cards in raced)

    return [
        line for line in lines if line.kind.is_race or (line.counts[side] and not is_shown_otherwise(line))
    ]


class _SideBlock(QWidget):
    def __init__(self, side: int, layout: QLayout, look: Look) -> None:
        super().__init__()
        self._colour, self._look = SIDE_COLOURS[side], look
        layout.setContentsMargins(look.px(8), look.px(4), look.px(5), look.px(4))
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, rect = self._look.unit, QRectF(self.rect())
        with QPainter(self) as painter:
            draw_rounded(smooth(painter), rect, 5 * unit, QColor(255, 255, 255, 14))
            painter.setBrush(self._colour)
            painter.drawRoundedRect(QRectF(0, 0, 3.5 * unit, rect.height()), 1.7 * unit, 1.7 * unit)


class TallyRow(QWidget):
    """Shows a sign and a count, in gold for the side that would score by it."""

    def __init__(self, line: Line, side: int, rules: Rules, look: Look) -> None:
        super().__init__()
        self.item, self.count, self.scores = line.item, line.counts[side], line.points[side] > 0
        self._look, self._font = look, look.font(Type.SMALL, bold=True)
        self._kind, self._is_any_card = line.kind, rules.family.pack <= line.cards
        self._text = "" if line.kind is ItemKind.LAST_CAPTURE else str(self.count)
        self.setToolTip(words.item_name(line.item, rules))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        height = self._look.line_height(Type.SMALL) + 2 * self._look.unit
        return QSize(
            round(height * (1.3 if self._text else 1.1) + text_width(self._font, self._text)), round(height)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, height = QRectF(self.rect()), self.height()
        ink = INK if self.scores else CREAM
        with QPainter(self) as painter:
            draw_rounded(smooth(painter), rect, height / 2, GOLD if self.scores else QColor(0, 0, 0, 70))
            self._paint_sign(painter, QRectF(height * 0.24, height * 0.19, height * 0.62, height * 0.62), ink)
            draw_text(painter, rect.adjusted(height * 0.9, 0, -height * 0.2, 0), self._text, self._font, ink)

    def _paint_sign(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        size = rect.height()

        def at(x: float, y: float) -> QPointF:
            return rect.topLeft() + QPointF(x, y) * size

        painter.setBrush(ink)
        if self._kind is ItemKind.SWEEP:
            painter.drawPolygon(polygon(rect.center(), size * 0.62, 10, inner=0.5))
        elif self._kind is ItemKind.LAST_CAPTURE:  # a finishing flag
            painter.drawRect(QRectF(at(0.1, 0), at(0.23, 1)))
            painter.drawPolygon([at(0.2, 0), at(1, 0.3), at(0.2, 0.6)])
        elif self._is_any_card:
            painter.drawRoundedRect(QRectF(at(0.3, 0.15), at(0.92, 1.03)), size * 0.1, size * 0.1)
            painter.setPen(QPen(ink, size * 0.1))
            painter.drawPolyline([at(0.1, 0.8), at(0.1, 0), at(0.68, 0)])
        else:
            paint_suit(painter, rect, _SPADES, ink)


class Trophies(QWidget):
    """Shows the point cards in a pile."""

    def __init__(self, cards: list[Card], rules: Rules, look: Look, height: int) -> None:
        super().__init__()
        self.cards, self._look = cards, look
        self.setFixedHeight(height)
        self.setToolTip(words.joined(words.card_name(card, rules) for card in cards))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.height() - 2) / CARD_ASPECT
        step = min(width * 1.1, (self.width() - 2 - width) / max(1, len(self.cards) - 1))
        with QPainter(self) as painter:
            for index, card in enumerate(self.cards):
                paint_card(
                    smooth(painter), QRectF(1 + index * step, 0, width, width * CARD_ASPECT), card, self._look
                )
