"""How to play under one set of rules, in words and pictures. The window and the phones both show it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_desktop.engine.cards import Card
from casino_desktop.engine.options import OPTIONS
from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.text import examples
from casino_desktop.text.catalogue import translate
from casino_desktop.text.examples import Example, value_spreads
from casino_desktop.text.options import number_sentence, number_title, options
from casino_desktop.text.rules import HouseRules, endless_sentence, rules_title
from casino_desktop.text.spreads import Spread
from casino_desktop.text.words import has_xeri


class PointTile(NamedTuple):
    """An item of the score as it is shown."""

    title: str
    worth: str
    cards: tuple[Card, ...]


class Section(NamedTuple):
    """A titled passage. `points` has the items of the score that it lists."""

    title: str
    sentences: Sequence[str]
    pictures: Sequence[Sequence[Spread]] = ()
    points: Sequence[PointTile] = ()
    warning: str = ""


class RuleStep(NamedTuple):
    title: str
    sentences: list[str]
    example: Example
    refused: Example | None = None  # a move that looks much the same, but is not allowed


def goal_title(rules: Rules) -> str:
    """Says in three words whether points are good."""
    if rules.core.fewest:
        return translate("RuleSteps", "Fewest points win")
    return translate("RuleSteps", "Most points win")


def points_text(points: int) -> str:
    return translate("RuleSteps", "%n point(s)", None, points)


def _worth_text(item: ScoreItem) -> str:
    if item.kind is ItemKind.SWEEP:
        return translate("RuleSteps", "%n point(s) each", None, item.worth)
    return points_text(item.worth)


class RuleSteps:
    """Words one set of rules for a newcomer at a table of so many players."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules, self._core, self._players = rules, rules.core, players
        self._has_steals = rules.family.open_piles
        self._words = options(rules.__getitem__)

    def meaning(self, option: str) -> str:
        """The sentence that says what an option's present value means."""
        return self._words[option].values[self._rules[option]][1]

    def sections(self, house_rules: HouseRules = ()) -> list[Section]:
        """Returns all of How to play: the opening, the pictured steps, the score and the ending."""
        rules = self._rules
        warning = endless_sentence(rules, self._players, with_remedy=False)
        values = translate("RuleSteps", "What the cards count")
        exact = examples.exact_finish_spreads(rules)
        return [
            Section(rules_title(rules, house_rules), self._opening()),
            *(
                []
                if self._has_steals
                else [Section(values, [self.meaning("values")], [value_spreads(rules)])]
            ),
            *map(self._pictured, self.steps()),
            Section(translate("RuleSteps", "Count the points"), self._counting(), points=self._points()),
            Section(
                translate("RuleSteps", "Win the game"),
                self.ending(),
                [exact] if exact else [],
                warning=warning,
            ),
        ]

    def introduction(self) -> list[Section]:
        """Returns the least that a first game needs: the aim, taking, building or laying down, and steals."""
        rules, core = self._rules, self._core
        aim = [self._aim(), self.ending()[0]]
        if core.sweeps:
            aim.append(self._words["sweeps"].values["on"][1])
        pair, total, _ = self._taking()
        taking = [*pair.sentences, *total.sentences]
        if rules["values"] != "plain":
            taking.append(translate("RuleSteps", "A small number on a card shows what it counts."))
        elif not self._has_steals:
            taking.append(self.meaning("picture-take"))
        last = self._trailing()
        if core.builds:
            taking += last.sentences[: 1 if rules["trail"] == rules["equal-cards"] == "free" else 2]
            last = next(self._building())
        pictures = [step.example.spreads(rules) for step in (pair, total)]
        return [
            Section(goal_title(rules), aim, points=self._points()),
            Section(translate("RuleSteps", "Take cards"), taking, pictures),
            self._pictured(last._replace(sentences=last.sentences[:2])),
            *([self._pictured(_stealing_a_top())] if self._has_steals else []),
        ]

    def _pictured(self, step: RuleStep) -> Section:
        shown = filter(None, [step.example, step.refused])
        return Section(step.title, step.sentences, [example.spreads(self._rules) for example in shown])

    def _aim(self) -> str:
        if self._core.fewest:
            return translate(
                "RuleSteps", "Cards that you take score points, and you want as few points as you can."
            )
        if self._has_steals:
            return translate(
                "RuleSteps", "Take cards from the table, and steal them from your opponents, to score points."
            )
        return translate("RuleSteps", "Take cards from the table to score points.")

    def _points(self) -> list[PointTile]:
        return [
            PointTile(number_title(item.name, self._rules), _worth_text(item), examples.item_cards(item.name))
            for item in self._rules.items(self._players)
        ]

    @property
    def _has_two_sides(self) -> bool:
        return self._core.teams or self._players == 2

    def _counting(self) -> list[str]:
        rules = self._rules
        kinds = {item.kind for item in rules.items(self._players)}
        sentences = [
            translate(
                "RuleSteps", "When every card has been played, the last player to take gets what is left."
            )
        ]
        if ItemKind.MAJORITY in kinds:
            sentences.append(self.meaning("ties"))
        if ItemKind.THRESHOLD in kinds:
            sentences.append(self.meaning("spades"))
        if rules["majorities"] == "two-sides" and not self._has_two_sides:
            sentences.append(self.meaning("majorities"))
        if rules["blank"] == "on" and self._has_two_sides:
            sentences.append(self.meaning("blank"))
        return sentences

    def _opening(self) -> list[str]:
        rules, players = self._rules, self._players
        hand = rules.hand_size(players)
        sentences = [
            self._aim(),
            translate("RuleSteps", "Everyone gets %n card(s), and on your turn you play one.", None, hand),
        ]
        if self._has_steals:
            pack = len(rules.family.pack)
            sentences.insert(
                1,
                translate(
                    "RuleSteps", "The pack has %n card(s): from the ace, which is 1, to the 10.", None, pack
                ),
            )
        if rules.has_stock(players):
            sentences.append(self.meaning("draw"))
        if not rules.table_size(players):
            sentences.append(translate("RuleSteps", "The table begins empty."))
        if rules.family.to_the_right and players > 2:
            sentences.append(translate("RuleSteps", "Play goes to the right."))
        if rules.preset == "laisto" and self._core.fewest:  # the one name that tells nothing
            sentences.insert(0, translate("RuleSteps", "Laisto is a Finnish kind of Casino."))
        return sentences + self._changed("table-points", "table-pictures", "teams")

    def _changed(self, *names: str) -> list[str]:
        """The meanings of those of these options that apply, and are not as in Classic."""
        rules = self._rules
        changed = (name for name in names if rules[name] != OPTIONS[name].default)
        return [self.meaning(name) for name in changed if OPTIONS[name].applies(rules.__getitem__)]

    def steps(self) -> Iterator[RuleStep]:
        yield from self._taking()
        yield from self._stealing() if self._has_steals else self._picture_cards()
        if self._rules["equal-cards"] == "must":
            yield self._house_step("equal-cards", examples.TAKE_EQUAL)
        if self._rules["spade-five"] == "clears":
            yield self._house_step("spade-five", examples.SPADE_FIVE)
        if self._core.builds:
            yield from self._building()
        if self._has_steals:
            yield from self._stealing_with_builds()
        if self._has_steals and self._core.teams:
            yield from self._with_a_partner()
        yield self._trailing()
        if self._core.sweeps:
            yield self._sweeping()

    def ending(self) -> list[str]:
        rules = self._rules
        if rules.target:
            goal = [] if rules["finish"] == "count-out" else [self.meaning("goal")]
            return [number_sentence("target", rules.target), *goal, self.meaning("finish")]
        tie = translate("RuleSteps", "After a tie, you play another round.")
        if rules.family.tie_card and not self._has_two_sides:
            tie = translate(
                "RuleSteps",
                "If the best score is shared, whoever of them has the mummy wins. "
                "If none has, you play another round.",
            )
        return [translate("RuleSteps", "This game is one round long."), self.meaning("goal"), tie]

    def _taking(self) -> Iterator[RuleStep]:
        text = translate("RuleSteps", "A 7 takes a 7. Both cards go to your pile.")
        yield RuleStep(translate("RuleSteps", "Take a pair"), [text], examples.PAIR)
        text = translate("RuleSteps", "A card also takes cards that add up to it: 4 and 5 make 9.")
        yield RuleStep(translate("RuleSteps", "Take a sum"), [text], examples.SUM)
        text = translate("RuleSteps", "One 9 can take 3 and 6, 4 and 5, and a 9, all in the same turn.")
        yield RuleStep(
            translate("RuleSteps", "Take a lot at once"), [text, *self._changed("take")], examples.SEVERAL
        )

    def _stealing(self) -> Iterator[RuleStep]:
        text = translate("RuleSteps", "Every pile lies face up, and its top card can be stolen.")
        title = translate("RuleSteps", "Your pile")
        yield RuleStep(title, [text, self.meaning("pile-order")], examples.PILE)
        yield _stealing_a_top()
        text = translate(
            "RuleSteps",
            "When the top card has gone, you may steal the next one too. "
            "But two cards from one pile never make a sum.",
        )
        title = translate("RuleSteps", "One at a time")
        yield RuleStep(title, [text], examples.STEAL_TWO, examples.STEAL_TWO_AS_ONE)

    def _stealing_with_builds(self) -> Iterator[RuleStep]:
        text = translate(
            "RuleSteps",
            "Put a 3 on a 7 to build 10, and you may add a 10 from the top of an opponent’s pile.",
        )
        yield RuleStep(translate("RuleSteps", "Steal into a build"), [text], examples.STEAL_INTO_BUILD)
        if self._rules["steal-sums"] == "any":
            text = translate(
                "RuleSteps", "Your 9 takes a 9, and with it a 5 from the table and a 4 from a pile."
            )
            example = examples.STEAL_SUM
        else:
            text = translate(
                "RuleSteps",
                "Your 9 takes your build of 9, and with it a 5 from the table and a 4 from a pile. "
                "You may steal for a sum only when you build, or take a build of your own side.",
            )
            example = examples.STEAL_SUM_WITH_BUILD
        yield RuleStep(translate("RuleSteps", "Steal for a sum"), [text], example)

    def _with_a_partner(self) -> Iterator[RuleStep]:
        text = translate(
            "RuleSteps",
            "You may add to your partner’s build of 9 without keeping a 9. "
            "You may not raise it, or steal from your partner.",
        )
        title = translate("RuleSteps", "Your partner’s build")
        yield RuleStep(title, [text, self.meaning("take-partner")], examples.PARTNER_BUILD)
        if self._rules["proven-builds"] == "on":
            yield self._house_step("proven-builds", examples.FOR_PARTNER)
        if self._rules.has_calls:
            yield self._house_step("shiya", examples.SHIYA_CALL)

    def _picture_cards(self) -> Iterator[RuleStep]:
        title = translate("RuleSteps", "Picture cards")
        if self._rules["values"] == "plain":
            shown = {"one": examples.ONE_PICTURE, "any": examples.TWO_PICTURES}
            example = shown.get(self._rules["picture-take"], examples.THREE_PICTURES)
            sentences = [self.meaning("picture-take")]
            if self._rules["equal-cards"] == "pictures":
                sentences.append(self.meaning("equal-cards"))
            yield RuleStep(title, sentences, example)
            return
        text = translate("RuleSteps", "Picture cards take sums too: 6 and 7 make a king.")
        yield RuleStep(title, [text], examples.KING_SUM)
        text = translate("RuleSteps", "An ace takes cards that add up to 14, such as 6 and 8.")
        yield RuleStep(translate("RuleSteps", "A high ace"), [text], examples.HIGH_ACE)
        if self._rules["values"] == "either":
            text = translate(
                "RuleSteps",
                "The ten of diamonds takes 4 and 6 as a 10, or 7 and 9 as a 16, but not both in one turn.",
            )
            yield RuleStep(translate("RuleSteps", "High or low"), [text], examples.LOW_CASINO)

    def _house_step(self, option: str, example: Example) -> RuleStep:
        return RuleStep(self._words[option].title, [self.meaning(option)], example)

    def _building(self) -> Iterator[RuleStep]:
        anyone = translate("RuleSteps", "Watch out: anyone with a 9 can take it first!")
        if self._core.fewest:  # where that is no threat
            anyone = translate("RuleSteps", "Anyone with a 9 can take it.")
        sentences = [self.meaning("builds"), anyone]
        if self._core.one_build:
            sentences.append(self.meaning("build-limit"))
        if self._has_steals:
            sentences.append(translate("RuleSteps", "There can be only one build of each number."))
        if not self._core.build_sums:
            sentences.append(self.meaning("build-sums"))
        yield RuleStep(translate("RuleSteps", "Build"), sentences, examples.BUILD)
        text = translate(
            "RuleSteps", "Put a 2 on someone’s build of 8 and keep a 10: now it is your build of 10."
        )
        yield RuleStep(
            translate("RuleSteps", "Raise a build"), [text, self.meaning("raise-own")], examples.RAISE
        )
        text = translate(
            "RuleSteps", "Put a 4 on a 4, keep a third 4 and say “fours”. Nobody can raise a multiple build."
        )
        yield RuleStep(translate("RuleSteps", "Make a multiple build"), [text], examples.MULTIPLE_BUILD)
        if self._core.build_sums:
            sums = self._words["build-sums"]
            yield RuleStep(sums.title, [sums.values["on"][1]], examples.BUILD_IN_SUM)
        if self._core.gather_sums:
            title = translate("RuleSteps", "Raise with loose cards")
            yield RuleStep(title, [self.meaning("build-sums")], examples.RAISE_WITH_LOOSE)
        if self._core.partner_builds:
            yield self._house_step("partner-builds", examples.PARTNER_BUILD)

    def _trailing(self) -> RuleStep:
        core, trail = self._core, self.meaning("trail")
        if self._rules["equal-cards"] == "must" and self._rules["trail"] == "free":
            trail = translate(
                "RuleSteps", "You may lay down a card that could take a sum, but not beside its match."
            )
        elif self._rules["equal-cards"] == "pictures" and self._rules["trail"] == "free":
            trail = translate("RuleSteps", "You may lay down a number card even if it could take something.")
        sentences = [translate("RuleSteps", "Nothing to take? Lay a card on the table."), trail]
        if core.builds:
            sentences.append(self._owner_trailing())
        owner_may = core.builds and core.owner_trail and not core.last_resort  # an owner can always capture
        example = examples.OWNER_TRAIL if owner_may else examples.TRAIL
        if self._has_steals:
            example = examples.TRAIL_BESIDE_NUMERALS
        return RuleStep(translate("RuleSteps", "Lay down a card"), sentences, example)

    def _owner_trailing(self) -> str:
        """Whether a build's owner may lay a card down, without the cases that this table never meets."""
        value = self._rules["owner-trail"]
        if value == "second-deal" and self._players > 2:
            value = "off"
        elif value in ("late", "second-deal") and not self._rules.has_stock(self._players):
            value = "on"
        return self._words["owner-trail"].values[value][1]

    def _sweeping(self) -> RuleStep:
        sentences = [self.meaning("sweeps")]
        if has_xeri(self._rules):
            sentences.append(translate("RuleSteps", "In Diloti it is called a xeri."))
        sentences += self._changed("first-sweep", "late-sweeps")
        # A shorter game may be over before anyone could begin a round at the limit.
        limit, rules = self._core.sweep_limit, self._rules
        if limit and (rules.length is Length.FULL or limit in rules.head_starts):
            sentences.append(number_sentence("sweep-limit", limit))
        return RuleStep(translate("RuleSteps", "Sweep the table"), sentences, examples.SWEEP)


def _stealing_a_top() -> RuleStep:
    text = translate(
        "RuleSteps",
        "When your 7 takes a 7 from the table, it may also steal a 7 from the top of an opponent’s pile. "
        "The 7 on the table is your base: without one, you cannot steal.",
    )
    return RuleStep(
        translate("RuleSteps", "Steal a top card"), [text], examples.STEAL, examples.STEAL_WITHOUT_BASE
    )
