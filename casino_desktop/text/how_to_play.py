"""How to play under one set of rules, in words and pictures. The window and the phones both show it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_desktop.engine.rules import POINTS, Length, Rules
from casino_desktop.text import examples
from casino_desktop.text.catalogue import translate
from casino_desktop.text.examples import Example, value_spreads
from casino_desktop.text.options import number_sentence, options
from casino_desktop.text.rules import HouseRules, endless_sentence, rules_title
from casino_desktop.text.spreads import Spread


class Section(NamedTuple):
    """A titled passage. `points` has the items of the score that it lists, each with its worth in words."""

    title: str
    sentences: Sequence[str]
    pictures: Sequence[Sequence[Spread]] = ()
    points: Sequence[tuple[str, str]] = ()
    warning: str = ""


class RuleStep(NamedTuple):
    title: str
    sentences: list[str]
    example: Example


def goal_title(rules: Rules) -> str:
    """Says in three words whether points are good."""
    if rules.core.fewest:
        return translate("RuleSteps", "Fewest points win")
    return translate("RuleSteps", "Most points win")


def points_text(points: int) -> str:
    return translate("RuleSteps", "%n point(s)", None, points)


class RuleSteps:
    """Words one set of rules for a newcomer."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._core = rules, rules.core

    def meaning(self, option: str) -> str:
        """The sentence that says what an option's present value means."""
        return options()[option].values[self._rules[option]][1]

    def sections(self, players: int, house_rules: HouseRules = ()) -> list[Section]:
        """Returns all of How to play: the opening, the pictured steps, the score and the ending."""
        rules = self._rules
        values = translate("RuleSteps", "What the cards count")
        warning = endless_sentence(rules, players, with_remedy=False)
        return [
            Section(rules_title(rules, house_rules), self._opening()),
            Section(values, [self.meaning("values")], [value_spreads(rules)]),
            *map(self._pictured, self.steps()),
            Section(translate("RuleSteps", "Count the points"), self._counting(), points=self._points()),
            Section(translate("RuleSteps", "Win the game"), self.ending(), warning=warning),
        ]

    def introduction(self) -> list[Section]:
        """Returns the least that a first game needs: the aim, taking, and building or else laying down."""
        rules, core = self._rules, self._core
        aim = [self._aim(), self.ending()[0]]
        if core.sweeps:
            aim.append(options()["sweeps"].values["on"][1])
        pair, total, _ = self._taking()
        values = translate("RuleSteps", "A small number on a card shows what it counts.")
        taking = [*pair.sentences, *total.sentences]
        taking.append(self.meaning("picture-take") if rules["values"] == "plain" else values)
        last = self._trailing()
        if core.builds:
            taking += last.sentences[: 1 if rules["trail"] == "free" and not core.must_take_equals else 2]
            last = next(self._building())
        pictures = [step.example.spreads(rules) for step in (pair, total)]
        return [
            Section(goal_title(rules), aim, points=self._points()),
            Section(translate("RuleSteps", "Take cards"), taking, pictures),
            self._pictured(last._replace(sentences=last.sentences[:2])),
        ]

    def _pictured(self, step: RuleStep) -> Section:
        return Section(step.title, step.sentences, [step.example.spreads(self._rules)])

    def _aim(self) -> str:
        if self._core.fewest:
            return translate(
                "RuleSteps", "Cards that you take score points, and you want as few points as you can."
            )
        return translate("RuleSteps", "Take cards from the table to score points.")

    def _points(self) -> list[tuple[str, str]]:
        worths = ((item, int(self._rules[item])) for item in POINTS)
        return [(item, points_text(worth)) for item, worth in worths if worth]

    def _counting(self) -> list[str]:
        rest = translate(
            "RuleSteps", "When every card has been played, the last player to take gets what is left."
        )
        return [rest, self.meaning("ties")] if self._core.most_cards or self._core.most_spades else [rest]

    def _opening(self) -> list[str]:
        turn = translate("RuleSteps", "Everyone gets four cards, and on your turn you play one.")
        sentences = [self._aim(), turn, self.meaning("draw")]
        if self._rules.preset == "laisto" and self._core.fewest:  # the one name that tells nothing
            sentences.insert(0, translate("RuleSteps", "Laisto is a Finnish kind of Casino."))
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
            tie = translate("RuleSteps", "After a tie, you play another round.")
            return [translate("RuleSteps", "This game is one round long."), self.meaning("goal"), tie]
        goal = [] if self._rules["finish"] == "count-out" else [self.meaning("goal")]
        return [number_sentence("target", self._rules.target), *goal, self.meaning("finish")]

    def _taking(self) -> Iterator[RuleStep]:
        text = translate("RuleSteps", "A 7 takes a 7. Both cards go to your pile.")
        yield RuleStep(translate("RuleSteps", "Take a pair"), [text], examples.PAIR)
        text = translate("RuleSteps", "A card also takes cards that add up to it: 4 and 5 make 9.")
        yield RuleStep(translate("RuleSteps", "Take a sum"), [text], examples.SUM)
        text = translate("RuleSteps", "One 9 can take 3 and 6, 4 and 5, and a 9, all in the same turn.")
        yield RuleStep(translate("RuleSteps", "Take a lot at once"), [text], examples.SEVERAL)

    def _picture_cards(self) -> Iterator[RuleStep]:
        title = translate("RuleSteps", "Picture cards")
        if self._rules["values"] == "plain":
            shown = {"one": examples.ONE_PICTURE, "any": examples.TWO_PICTURES}
            example = shown.get(self._rules["picture-take"], examples.THREE_PICTURES)
            yield RuleStep(title, [self.meaning("picture-take")], example)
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
        return RuleStep(options()[option].title, [self.meaning(option)], example)

    def _building(self) -> Iterator[RuleStep]:
        anyone = translate("RuleSteps", "Watch out: anyone with a 9 can take it first!")
        if self._core.fewest:  # where that is no threat
            anyone = translate("RuleSteps", "Anyone with a 9 can take it.")
        sentences = [self.meaning("builds"), anyone]
        if self._core.one_build:
            sentences.append(self.meaning("build-limit"))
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
            sums = options()["build-sums"]
            yield RuleStep(sums.title, [sums.values["on"][1]], examples.BUILD_IN_SUM)
        if self._core.gather_sums:
            title = translate("RuleSteps", "Raise with loose cards")
            yield RuleStep(title, [self.meaning("build-sums")], examples.RAISE_WITH_LOOSE)
        if self._core.partner_builds:
            yield self._house_step("partner-builds", examples.PARTNER_BUILD)

    def _trailing(self) -> RuleStep:
        core, trail = self._core, self.meaning("trail")
        if core.must_take_equals and self._rules["trail"] == "free":
            trail = translate(
                "RuleSteps", "You may lay down a card that could take a sum, but not beside its match."
            )
        sentences = [translate("RuleSteps", "Nothing to take? Lay a card on the table."), trail]
        if core.builds:
            sentences.append(self.meaning("owner-trail"))
        owner_may = core.builds and core.owner_trail and not core.last_resort  # an owner can always capture
        example = examples.OWNER_TRAIL if owner_may else examples.TRAIL
        return RuleStep(translate("RuleSteps", "Lay down a card"), sentences, example)

    def _sweeping(self) -> RuleStep:
        sentences = [self.meaning("sweeps")]
        if not self._core.late_sweeps:
            sentences.append(self.meaning("late-sweeps"))
        # A shorter game may be over before anyone could begin a round at the limit.
        limit, rules = self._core.sweep_limit, self._rules
        if limit and (rules.length is Length.FULL or limit in rules.head_starts):
            sentences.append(number_sentence("sweep-limit", limit))
        return RuleStep(translate("RuleSteps", "Sweep the table"), sentences, examples.SWEEP)
