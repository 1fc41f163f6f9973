"""How to play: the rules in force with pictures, and the controls."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from casino_desktop.engine.rules import POINTS, Rules
from casino_desktop.features.setup.pages import rule_steps
from casino_desktop.features.setup.pages.examples import value_spreads
from casino_desktop.features.setup.pages.point_tile import point_tile, point_tiles
from casino_desktop.features.setup.pages.tabbed_page import Bookmark, TabbedPage
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Part, Plate, row, stack
from casino_desktop.kit.choice import paint_focus_ring
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, INK, Look, Type, smooth, system_font_scale
from casino_desktop.kit.pictures import Picture, Spread
from casino_desktop.kit.sections import columns, heading
from casino_desktop.text.rules import endless_sentence, rules_title

_PICTURE = QSize(300, 116)


class Passage(Plate):
    """A stop for the Tab key, at which a screen reader reads all that it says."""

    def __init__(self, title: Text, look: Look, *parts: Part) -> None:
        layout = stack(title, *parts, gap=look.px(6))
        layout.addStretch()
        super().__init__(layout, look)
        self.setObjectName(title.text())
        self.setAccessibleName(title.text())
        said = (label.text() for label in self.findChildren(QLabel) if label is not title)
        self.setAccessibleDescription(" ".join(said))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inset = self._look.px(4)
        with QPainter(self) as painter:
            inside = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            paint_focus_ring(smooth(painter), self, inside, self._look.px(6), self._look)


class HowToPlayPage(TabbedPage):
    def __init__(self, preferences: Preferences, rules: Rules, players: int, bookmark: Bookmark) -> None:
        tabs = {"rules": self.tr("Rules"), "controls": self.tr("Controls")}
        super().__init__(preferences, self.tr("How to play"), tabs, bookmark)
        self._rules, self._players = rules, players

    def body(self) -> QLayout:
        if self.tab == "controls":
            return stack(columns(self._pointer(), self._keyboard(), self.look, self.is_wide), None)
        look, rules = self.look, self._rules
        title = Name(rules_title(rules, look.settings.house_rules), look, Type.HEADING, GOLD)
        values = [rule_steps.meaning(rules, "values")]
        steps = [self._step(self.tr("What the cards count"), values, value_spreads(rules))]
        steps += [
            self._step(step.title, step.sentences, step.example.spreads(rules))
            for step in rule_steps.steps(rules)
        ]
        return stack(
            Passage(title, look, self._text(rule_steps.opening(rules))),
            Flow(steps, look.px(10), look.px(330 * system_font_scale())),
            self._score(),
            self._ending(),
            None,
            gap=look.px(10),
        )

    def _text(self, sentences: Sequence[str]) -> Text:
        return Text(" ".join(sentences), self.look)

    def _step(self, title: str, sentences: list[str], spreads: Sequence[Spread]) -> Passage:
        look = self.look
        picture = Picture(look, spreads, _PICTURE * look.unit)
        return Passage(heading(title, look), look, picture, self._text(sentences))

    def _score(self) -> Passage:
        look, rules = self.look, self._rules
        said = [self.tr("When every card has been played, the last player to take gets what is left.")]
        if rules.core.most_cards or rules.core.most_spades:
            said.append(rule_steps.meaning(rules, "ties"))
        tiles = [
            point_tile(item, Text(self.tr("%n point(s)", None, points), look, colour=GOLD), look)
            for item in POINTS
            if (points := int(rules[item]))
        ]
        title = heading(self.tr("Count the points"), look)
        return Passage(title, look, self._text(said), point_tiles(tiles, look))

    def _ending(self) -> Passage:
        look, parts = self.look, [self._text(rule_steps.ending(self._rules))]
        if warning := endless_sentence(self._rules, self._players, with_remedy=False):
            parts.append(Text(warning, look, colour=ALERT, bold=True))
        return Passage(heading(self.tr("Win the game"), look), look, *parts)

    def _pointer(self) -> Passage:
        look = self.look
        gestures = (
            (
                self.tr("Drag"),
                self.tr("Drag a card onto what it takes or builds on, or onto the cloth to lay it down."),
            ),
            (self.tr("Click"), self.tr("Or click your card, and then click where it should go.")),
            (self.tr("Choose"), self.tr("Click cards on the table first, and your card uses exactly those.")),
            (self.tr("Double-click"), self.tr("A double-click plays a card that has one sensible move.")),
        )
        parts = (stack(Text(name, look, bold=True), Text(meaning, look)) for name, meaning in gestures)
        return Passage(heading(self.tr("Mouse or touch"), look), look, stack(*parts, gap=look.px(12)))

    def _keyboard(self) -> Passage:
        look, grid = self.look, QGridLayout()
        keys = (
            (("←", "→", "↑", "↓"), self.tr("Move between the cards.")),
            ((self.tr("Enter"), self.tr("Space")), self.tr("Pick up, select and play.")),
            (("T",), self.tr("Lay the card down.")),
            ((self.tr("Esc"),), self.tr("Cancel.")),
            (("H",), self.tr("Get a hint.")),
            (("R",), self.tr("Use the house rule on offer in the next game.")),
        )
        grid.setSpacing(look.px(12))
        grid.setColumnStretch(1, 1)
        for number, (caps, meaning) in enumerate(keys):
            grid.addLayout(row(*(_key_cap(cap, look) for cap in caps), None, gap=look.px(4)), number, 0)
            grid.addWidget(Text(meaning, look), number, 1)
        return Passage(heading(self.tr("Keyboard"), look), look, grid)


def _key_cap(name: str, look: Look) -> QWidget:
    cap = Text(name, look, colour=INK, bold=True, align=CENTRE, wrap=False)
    cap.setIndent(0)
    cap.setStyleSheet(
        f"color: {INK.name()}; background: {CREAM.name()}; padding: {look.px(4)}px {look.px(9)}px;"
        f"border-radius: {look.px(6)}px; border-bottom: {look.px(3)}px solid {CREAM.darker(150).name()};"
    )
    return cap
