"""Every set of rules, the presets and the house's own, to choose from with one click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.rules import PRESETS, Length, Rules, with_length
from casino_desktop.features.setup.pages.draft import OnRules, TableDraft
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, as_widget, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.choice import paint_tick
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import GOLD, INK, MUTED, Look, Type, system_font_scale
from casino_desktop.kit.sections import heading
from casino_desktop.text.rules import (
    at_table,
    first_presets,
    house_differences,
    preset_name,
    rules_sentence,
    rules_title,
)
from casino_desktop.text.words import goal

PRESET_CARDS = {
    "classic": "4C 5D 9H",
    "royal": "JC QD KS",
    "draw": "3H 6C 8D",
    "spade": "4S 7S JS",
    "norwegian": "AH 2S TD",
    "swedish": "6C 7D KH",
    "danish": "2S 5S TD",
    "finnish": "AC 2S TD",
    "laisto": "5H 4C 3D",
}
_FAN = 104


class RuleTile(FeltButton):
    """A button for one set of rules. The one in force has a gold edge and a tick, and gets the focus."""

    def __init__(
        self, title: str, rules: Rules, look: Look, on_click: Callable[[], object], in_force: bool
    ) -> None:
        super().__init__(title, look, None, on_click, primary=in_force)
        self._cards = [parse_cards(PRESET_CARDS[rules.preset])]
        sentence, chosen = rules_sentence(rules), self.tr("Chosen.")
        self.setAccessibleDescription(f"{chosen} {sentence}" if in_force else sentence)
        self.setBackgroundRole(QPalette.ColorRole.Window)  # or its labels would take a button's colours
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        name, target = Name(title, look, Type.HEADING), Text(goal(rules), look, Type.SMALL, GOLD, wrap=False)
        top = row(Grow(name), target, gap=look.px(8))
        self._words = stack(None, top, Text(sentence, look, colour=MUTED), None, gap=look.px(2))
        self._words.setContentsMargins(look.px(_FAN + 12), look.px(12), look.px(18), look.px(12))
        self.setLayout(self._words)

    def sizeHint(self) -> QSize:
        return self._words.totalSizeHint()

    def heightForWidth(self, width: int) -> int:
        return max(self.look.px(92), self._words.totalHeightForWidth(width))

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        gap = 2.8 * self.look.unit
        painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), 4.5 * gap, 4.5 * gap)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit = self.look, self.look.unit
        look.paint_panel(painter, rect, lit=self.primary)
        if self.underMouse():
            painter.setBrush(QColor(255, 255, 255, 22))
            painter.drawRoundedRect(rect, 10 * unit, 10 * unit)
        fan = QRectF(rect.left() + 10 * unit, rect.center().y() - 32 * unit, (_FAN - 14) * unit, 64 * unit)
        paint_groups(painter, fan, self._cards, look)
        if self.primary:
            painter.setPen(QPen(INK, unit))
            painter.setBrush(GOLD)
            painter.drawEllipse(fan.bottomRight(), 10 * unit, 10 * unit)
            paint_tick(painter, fan.bottomRight(), 10 * unit, INK)


class RuleSetsPage(ClothPage):
    def __init__(self, preferences: Preferences, draft: TableDraft, choose: OnRules, edit: OnRules) -> None:
        super().__init__(preferences, self.tr("Choose the rules"))
        self._draft, self._choose, self._edit = draft, choose, edit

    def body(self) -> QLayout:
        look, rules, chosen = self.look, self._draft.rules, self._draft.rules_name
        plain = "" if chosen or house_differences(rules) else rules.preset
        presets = [
            self._tile(preset, preset_name(preset), Rules.parse(preset), "", preset == plain)
            for preset in dict.fromkeys((*first_presets(), *PRESETS))
        ]
        own = [self._own(name, Rules.parse(text), name == chosen) for name, text in look.settings.house_rules]
        if not (plain or chosen):
            own.append(self._tile("unnamed", rules_title(rules, ()), rules, "", True))
        wide = look.px(120 + 250 * system_font_scale())
        layout = stack(Flow(presets, 0, wide), gap=look.px(6))
        if own:
            layout.addWidget(heading(self.tr("House rules"), look))
            layout.addLayout(stack(*own))  # each has a line to itself, to name its differences in
        layout.addStretch()
        return layout

    def footer(self) -> QLayout:
        wanted = partial(self._edit, self._draft.rules, self._draft.rules_name)
        return row(None, self.page_button(self.tr("House rules…"), wanted, "house-rules"), None)

    def _tile(self, key: str, title: str, rules: Rules, name: str, in_force: bool) -> QWidget:
        choose = partial(self._choose, at_table(rules, self._draft.rules), name)
        tile = RuleTile(title, with_length(rules, Length.FULL), self.look, choose, in_force)
        tile.setObjectName(f"rules-{key}")
        return tile

    def _own(self, name: str, rules: Rules, in_force: bool) -> QWidget:
        edit = partial(self._edit, at_table(rules, self._draft.rules), name)
        change = self.page_button(self.tr("Change…"), edit, f"change-{name}")
        change.setAccessibleName(self.tr("Change: {name}").format(name=name))
        return as_widget(row(Grow(self._tile(f"own-{name}", name, rules, name, in_force)), change))
