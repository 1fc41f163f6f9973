"""How to play: the rules in force with pictures, and the controls."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from casino_desktop.engine.rules import POINTS, Rules
from casino_desktop.storage.settings import Settings
from casino_desktop.text.rules import rules_title
from casino_desktop.ui.help import rule_steps
from casino_desktop.ui.help.examples import value_spreads
from casino_desktop.ui.kit.dialog import GAP, MARGIN, Dialog, column, heading, label, line, note, scaled
from casino_desktop.ui.kit.flow import Flow
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.pictures import Picture, Spread
from casino_desktop.ui.kit.point_tile import point_tile

_PICTURE = QSize(340, 116)


class RulesDialog(Dialog):
    def __init__(self, rules: Rules, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("How to play"), parent, width=760, cards="4C 5D 9H")
        self._look = Look(settings)
        page = self.add_page(self.tr("Rules"), reading=True)
        page.addLayout(
            column(heading(rules_title(rules, settings.house_rules)), *map(label, rule_steps.opening(rules)))
        )
        values = [rule_steps.meaning(rules, "values")]
        self._add_step(page, self.tr("What the cards count"), values, value_spreads(rules))
        for step in rule_steps.steps(rules):
            self._add_step(page, step.title, step.sentences, step.example.spreads(rules))
        self._add_score(page, rules)
        self._add_controls(self.add_page(self.tr("Controls"), reading=True))
        self.add_main_button(self.tr("Close"))
        self.tabs.currentWidget().setFocus()

    def _add_step(
        self, page: QVBoxLayout, title: str, sentences: list[str], spreads: Sequence[Spread]
    ) -> None:
        words = column(heading(title), *map(label, sentences))
        words.insertStretch(0)
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(MARGIN)
        row.addWidget(Picture(self._look, spreads, _PICTURE))
        row.addLayout(words, 1)
        page.addWidget(line())
        page.addLayout(row)

    def _add_score(self, page: QVBoxLayout, rules: Rules) -> None:
        leftovers = self.tr("When every card has been played, the last player to take gets what is left.")
        tiles = Flow(gap=8, column_width=100 + scaled(115))
        for item in POINTS:
            if points := int(rules[item]):
                tiles.add(point_tile(item, label(self.tr("%n point(s)", None, points), "accent"), self._look))
        page.addWidget(line())
        page.addLayout(column(heading(self.tr("Count the points")), label(leftovers)))
        page.addWidget(tiles)
        if rules.core.most_cards or rules.core.most_spades:
            page.addWidget(note(rule_steps.meaning(rules, "ties")))
        page.addWidget(line())
        page.addLayout(column(heading(self.tr("Win the game")), *map(label, rule_steps.ending(rules))))
        page.addStretch()

    def _add_controls(self, page: QVBoxLayout) -> None:
        gestures = (
            (
                self.tr("Drag"),
                self.tr("Drag a card onto what it takes or builds on, or onto the cloth to lay it down."),
            ),
            (self.tr("Click"), self.tr("Or click your card, and then click where it should go.")),
            (self.tr("Choose"), self.tr("Click cards on the table first, and your card uses exactly those.")),
            (self.tr("Double-click"), self.tr("A double-click plays a card that has one sensible move.")),
        )
        keys = (
            (("←", "→", "↑", "↓"), self.tr("Move between the cards.")),
            ((self.tr("Enter"), self.tr("Space")), self.tr("Pick up, select and play.")),
            (("T",), self.tr("Lay the card down.")),
            ((self.tr("Esc"),), self.tr("Cancel.")),
            (("H",), self.tr("Get a hint.")),
        )
        pointer = column(heading(self.tr("Mouse or touch")), gap=GAP)
        for name, meaning in gestures:
            pointer.addLayout(column(label(name, "accent", bold=True), label(meaning), gap=2))
        grid = QGridLayout()
        grid.setSpacing(GAP)
        grid.setColumnStretch(1, 1)
        for row, (caps, meaning) in enumerate(keys):
            grid.addLayout(_key_caps(caps), row, 0)
            grid.addWidget(label(meaning), row, 1)
        halves = Flow(gap=MARGIN, column_width=scaled(320))
        for layout in (pointer, column(heading(self.tr("Keyboard")), grid, gap=GAP)):
            layout.addStretch()
            half = QWidget()
            half.setLayout(layout)
            halves.add(half)
        page.addWidget(halves)
        page.addStretch()


def _key_caps(names: Sequence[str]) -> QHBoxLayout:
    caps = QHBoxLayout()
    caps.setSpacing(4)
    for name in names:
        cap = label(name, "key")
        cap.setWordWrap(False)
        cap.setIndent(0)
        caps.addWidget(cap, 0, Qt.AlignmentFlag.AlignVCenter)
    caps.addStretch()
    return caps
