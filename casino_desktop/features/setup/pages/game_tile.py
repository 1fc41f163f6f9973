"""A game as a button: its telling cards, its country's flag, and a line on how it differs."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import QSizePolicy

from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.rules import Rules
from casino_desktop.kit.art.flags import FLAG_ASPECT, paint_flag
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.choice import paint_tick
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import GOLD, INK, MUTED, Look, Type, draw_rounded
from casino_desktop.text.rules import country_name, rules_sentence

PRESET_CARDS = {
    "classic": "4C 5D 9H",
    "royal": "JC QD KS",
    "draw": "3H 6C 8D",
    "spade": "4S 7S JS",
    "norwegian": "AH 2S TD",
    "swedish": "6C 7D KH",
    "danish": "2S TD 5S",
    "finnish": "AC 2S TD",
    "laisto": "5H 4C 3D",
    "dominican": "AD QS KH",
    "diloti": "AH TD 2C",
    "khasino": "7H 3S TD",
    "south-african": "9S 7S 2S",
}
_FAN = 96
_FLAG = 33


class GameTile(FeltButton):
    """A button for one set of rules. The one in force has a gold edge and a tick, and gets the focus.

    `country` is an ISO code, or "" for a game with no flag. A `remark` stands over its name.
    """

    def __init__(
        self,
        title: str,
        rules: Rules,
        look: Look,
        on_click: Callable[[], object],
        in_force: bool,
        country: str = "",
        remark: str = "",
    ) -> None:
        super().__init__(title, look, None, on_click, primary=in_force)
        self._cards, self._country = [parse_cards(PRESET_CARDS[rules.preset])], country
        sentence, home = rules_sentence(rules), country_name(country) if country else ""
        facts = self.tr("Chosen.") if in_force else "", remark and f"{remark}.", home and f"{home}.", sentence
        self.setAccessibleDescription(" ".join(filter(None, facts)))
        self.setBackgroundRole(QPalette.ColorRole.Window)  # or its labels would take a button's colours
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        top = row(Grow(Name(title, look, Type.HEADING)), gap=look.px(6))
        if home:
            top.addWidget(Text(home, look, Type.SMALL, GOLD, wrap=False))
        over = [Text(remark, look, Type.SMALL, GOLD, bold=True)] if remark else []
        self._words = stack(None, *over, top, Text(sentence, look, Type.SMALL, MUTED), None)
        self._words.setContentsMargins(look.px(_FAN + 10), look.px(9), look.px(14), look.px(9))
        self.setLayout(self._words)
        self.setMinimumHeight(look.px(80))

    def sizeHint(self) -> QSize:
        return self._words.totalSizeHint()

    def heightForWidth(self, width: int) -> int:
        return max(self.minimumHeight(), self._words.totalHeightForWidth(width))

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        gap = 2.8 * self.look.unit
        painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), 4.5 * gap, 4.5 * gap)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit = self.look, self.look.unit
        look.paint_panel(painter, rect, lit=self.primary)
        if self.underMouse():
            painter.setBrush(QColor(255, 255, 255, 22))
            painter.drawRoundedRect(rect, 10 * unit, 10 * unit)
        fan = QRectF(rect.left() + 8 * unit, rect.center().y() - 28 * unit, (_FAN - 14) * unit, 56 * unit)
        paint_groups(painter, fan, self._cards, look)
        if self._country:
            flag = QRectF(0, 0, look.px(_FLAG), look.px(_FLAG * FLAG_ASPECT))
            flag.moveBottomLeft(QPointF((fan.bottomLeft() + QPointF(-3, 3) * unit).toPoint()))
            draw_rounded(painter, flag.adjusted(-1, -1, 1, 1), 1, INK)
            paint_flag(painter, flag, self._country)
        if self.primary:
            centre = fan.bottomRight() - QPointF(3, 6) * unit
            painter.setPen(QPen(INK, unit))
            painter.setBrush(GOLD)
            painter.drawEllipse(centre, 10 * unit, 10 * unit)
            paint_tick(painter, centre, 10 * unit, INK)
