"""How to play: the rules in force with pictures, and the controls."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from casino_desktop.engine.rules import Rules
from casino_desktop.features.setup.pages.option_rows import point_tile, point_tiles
from casino_desktop.features.setup.pages.tabbed_page import Bookmark, TabbedPage
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Part, Plate, row, stack
from casino_desktop.kit.choice import paint_focus_ring
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, INK, Look, Type, smooth, system_font_scale
from casino_desktop.kit.pictures import Picture
from casino_desktop.kit.sections import columns, heading
from casino_desktop.text.how_to_play import RuleSteps, Section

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
        look = self.look
        opening, *steps, score, ending = RuleSteps(self._rules, self._players).sections(
            look.settings.house_rules
        )
        return stack(
            self._passage(opening, Name(opening.title, look, Type.HEADING, GOLD)),
            Flow(map(self._passage, steps), look.px(10), look.px(330 * system_font_scale())),
            self._passage(score),
            self._passage(ending),
            None,
            gap=look.px(10),
        )

    def _passage(self, section: Section, title: Text | None = None) -> Passage:
        look = self.look
        parts: list[Part] = [Picture(look, spreads, _PICTURE * look.unit) for spreads in section.pictures]
        parts.append(Text(" ".join(section.sentences), look))
        if tiles := [
            point_tile(title, cards, Text(worth, look, colour=GOLD), look)
            for title, worth, cards in section.points
        ]:
            parts.append(point_tiles(tiles, look))
        if section.warning:
            parts.append(Text(section.warning, look, colour=ALERT, bold=True))
        return Passage(title or heading(section.title, look), look, *parts)

    def _pointer(self) -> Passage:
        look = self.look
        drag = self.tr("Drag a card onto what it takes or builds on, or onto the cloth to lay it down.")
        steal = self.tr("Drag your card onto the top card of an opponent’s pile, or choose that card first.")
        gestures = (
            (self.tr("Drag"), drag),
            (self.tr("Click"), self.tr("Or click your card, and then click where it should go.")),
            (self.tr("Choose"), self.tr("Click cards on the table first, and your card uses exactly those.")),
            *([(self.tr("Steal"), steal)] if self._rules.family.open_piles else []),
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
            *([(("S",), self.tr("Call shiya."))] if self._rules.has_calls else []),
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
