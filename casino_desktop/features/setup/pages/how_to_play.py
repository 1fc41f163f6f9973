"""How to play: the rules in force with pictures, and the controls."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from casino_desktop.engine.rules import POINTS, Length, Rules
from casino_desktop.features.setup.pages import examples
from casino_desktop.features.setup.pages.examples import Example, value_spreads
from casino_desktop.features.setup.pages.option_rows import point_tile, point_tiles
from casino_desktop.features.setup.pages.tabbed_page import Bookmark, TabbedPage
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Part, Plate, row, stack
from casino_desktop.kit.choice import paint_focus_ring
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, INK, Look, Type, smooth, system_font_scale
from casino_desktop.kit.pictures import Picture, Spread
from casino_desktop.kit.sections import columns, heading
from casino_desktop.text.options import number_sentence, options
from casino_desktop.text.rules import endless_sentence, rules_title


class RuleStep(NamedTuple):
    title: str
    sentences: list[str]
    example: Example


class RuleSteps(QObject):
    """Words one set of rules for a newcomer."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules, self._core = rules, rules.core

    def meaning(self, option: str) -> str:
        """The sentence that says what an option's present value means."""
        return options()[option].values[self._rules[option]][1]

    def opening(self) -> list[str]:
        aim = self.tr("Take cards from the table to score points.")
        if self._core.fewest:
            aim = self.tr("Cards that you take score points, and you want as few points as you can.")
        turn = self.tr("Everyone gets four cards, and on your turn you play one.")
        sentences = [aim, turn, self.meaning("draw")]
        if self._rules["table-points"] == "replace":
            sentences.append(self.meaning("table-points"))
        if self._core.teams:
            sentences.append(self.meaning("teams"))
        return sentences

    def steps(self) -> Iterator[RuleStep]:
        yield from self._taking()
        yield from self._picture_cards()
        for option, example in ("equal-cards", examples.TAKE_EQUAL), ("spade-five", examples.SPADE_FIVE):
            if option in self._rules.differences("classic"):
                yield self._house_step(option, example)
        if self._core.builds:
            yield from self._building()
        yield self._trailing()
        if self._core.sweeps:
            yield self._sweeping()

    def ending(self) -> list[str]:
        if self._rules.length is Length.ROUND:
            tie = self.tr("After a tie, you play another round.")
            return [self.tr("This game is one round long."), self.meaning("goal"), tie]
        goal = [] if self._rules["finish"] == "count-out" else [self.meaning("goal")]
        return [number_sentence("target", self._rules.target), *goal, self.meaning("finish")]

    def _taking(self) -> Iterator[RuleStep]:
        text = self.tr("A 7 takes a 7. Both cards go to your pile.")
        yield RuleStep(self.tr("Take a pair"), [text], examples.PAIR)
        text = self.tr("A card also takes cards that add up to it: 4 and 5 make 9.")
        yield RuleStep(self.tr("Take a sum"), [text], examples.SUM)
        text = self.tr("One 9 can take 3 and 6, 4 and 5, and a 9, all in the same turn.")
        yield RuleStep(self.tr("Take a lot at once"), [text], examples.SEVERAL)

    def _picture_cards(self) -> Iterator[RuleStep]:
        title = self.tr("Picture cards")
        if self._rules["values"] == "plain":
            shown = {"one": examples.ONE_PICTURE, "any": examples.TWO_PICTURES}
            example = shown.get(self._rules["picture-take"], examples.THREE_PICTURES)
            yield RuleStep(title, [self.meaning("picture-take")], example)
            return
        text = self.tr("Picture cards take sums too: 6 and 7 make a king.")
        yield RuleStep(title, [text], examples.KING_SUM)
        text = self.tr("An ace takes cards that add up to 14, such as 6 and 8.")
        yield RuleStep(self.tr("A high ace"), [text], examples.HIGH_ACE)
        if self._rules["values"] == "either":
            text = self.tr(
                "The ten of diamonds takes 4 and 6 as a 10, or 7 and 9 as a 16, but not both in one turn."
            )
            yield RuleStep(self.tr("High or low"), [text], examples.LOW_CASINO)

    def _house_step(self, option: str, example: Example) -> RuleStep:
        return RuleStep(options()[option].title, [self.meaning(option)], example)

    def _building(self) -> Iterator[RuleStep]:
        sentences = [self.meaning("builds"), self.tr("Watch out: anyone with a 9 can take it first!")]
        if self._core.one_build:
            sentences.append(self.meaning("build-limit"))
        if not self._core.build_sums:
            sentences.append(self.meaning("build-sums"))
        yield RuleStep(self.tr("Build"), sentences, examples.BUILD)
        text = self.tr("Put a 2 on someone’s build of 8 and keep a 10: now it is your build of 10.")
        yield RuleStep(self.tr("Raise a build"), [text, self.meaning("raise-own")], examples.RAISE)
        text = self.tr("Put a 4 on a 4, keep a third 4 and say “fours”. Nobody can raise a multiple build.")
        yield RuleStep(self.tr("Make a multiple build"), [text], examples.MULTIPLE_BUILD)
        if self._core.build_sums:
            sums = options()["build-sums"]
            yield RuleStep(sums.title, [sums.values["on"][1]], examples.BUILD_IN_SUM)
        if self._core.gather_sums:
            title = self.tr("Raise with loose cards")
            yield RuleStep(title, [self.meaning("build-sums")], examples.RAISE_WITH_LOOSE)
        if self._core.partner_builds:
            yield self._house_step("partner-builds", examples.PARTNER_BUILD)

    def _trailing(self) -> RuleStep:
        core, trail = self._core, self.meaning("trail")
        if core.must_take_equals and self._rules["trail"] == "free":
            trail = self.tr("You may lay down a card that could take a sum, but not beside its match.")
        sentences = [self.tr("Nothing to take? Lay a card on the table."), trail]
        if core.builds:
            sentences.append(self.meaning("owner-trail"))
        owner_may = core.builds and core.owner_trail and not core.last_resort  # an owner can always capture
        example = examples.OWNER_TRAIL if owner_may else examples.TRAIL
        return RuleStep(self.tr("Lay down a card"), sentences, example)

    def _sweeping(self) -> RuleStep:
        sentences = [self.meaning("sweeps")]
        if not self._core.late_sweeps:
            sentences.append(self.meaning("late-sweeps"))
        # A shorter game may be over before anyone could begin a round at the limit.
        limit, rules = self._core.sweep_limit, self._rules
        if limit and (rules.length is Length.FULL or limit in rules.head_starts):
            sentences.append(number_sentence("sweep-limit", limit))
        return RuleStep(self.tr("Sweep the table"), sentences, examples.SWEEP)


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
        self._rules, self._players, self._guide = rules, players, RuleSteps(rules)

    def body(self) -> QLayout:
        if self.tab == "controls":
            return stack(columns(self._pointer(), self._keyboard(), self.look, self.is_wide), None)
        look, rules, guide = self.look, self._rules, self._guide
        title = Name(rules_title(rules, look.settings.house_rules), look, Type.HEADING, GOLD)
        steps = [self._step(self.tr("What the cards count"), [guide.meaning("values")], value_spreads(rules))]
        steps += [
            self._step(step.title, step.sentences, step.example.spreads(rules)) for step in guide.steps()
        ]
        return stack(
            Passage(title, look, self._text(guide.opening())),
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
            said.append(self._guide.meaning("ties"))
        tiles = [
            point_tile(item, Text(self.tr("%n point(s)", None, points), look, colour=GOLD), look)
            for item in POINTS
            if (points := int(rules[item]))
        ]
        return Passage(
            heading(self.tr("Count the points"), look), look, self._text(said), point_tiles(tiles, look)
        )

    def _ending(self) -> Passage:
        look, parts = self.look, [self._text(self._guide.ending())]
        if warning := endless_sentence(self._rules, self._players, with_remedy=False):
            parts.append(Text(warning, look, colour=ALERT, bold=True))
        return Passage(heading(self.tr("Win the game"), look), look, *parts)

    def _pointer(self) -> Passage:
        look = self.look
        drag = self.tr("Drag a card onto what it takes or builds on, or onto the cloth to lay it down.")
        gestures = (
            (self.tr("Drag"), drag),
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
