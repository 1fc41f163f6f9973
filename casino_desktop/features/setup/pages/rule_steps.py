"""How to play by the rules in force, step by step."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.rules import Rules
from casino_desktop.features.setup.pages import examples
from casino_desktop.features.setup.pages.examples import Example
from casino_desktop.text.options import number_sentence, options

translate = QCoreApplication.translate


@dataclass(frozen=True)
class RuleStep:
    title: str
    sentences: list[str]
    example: Example


def meaning(rules: Rules, option: str) -> str:
    return options()[option].values[rules[option]][1]


def opening(rules: Rules) -> list[str]:
    aim = translate("RuleSteps", "Take cards from the table to score points.")
    if rules.core.fewest:
        aim = translate(
            "RuleSteps", "Cards that you take score points, and you want as few points as you can."
        )
    sentences = [aim, translate("RuleSteps", "Everyone gets four cards, and on your turn you play one.")]
    sentences.append(meaning(rules, "draw"))
    if rules["table-points"] == "replace":
        sentences.append(meaning(rules, "table-points"))
    if rules.core.teams:
        sentences.append(meaning(rules, "teams"))
    return sentences


def steps(rules: Rules) -> list[RuleStep]:
    return [
        *_taking(rules),
        *_taking_by_house_rules(rules),
        *_building(rules),
        _trailing(rules),
        *_sweeping(rules),
    ]


def ending(rules: Rules) -> list[str]:
    sentences = [number_sentence("target", rules.target)]
    if rules["finish"] != "count-out":
        sentences.append(meaning(rules, "goal"))
    return [*sentences, meaning(rules, "finish")]


def _taking(rules: Rules) -> list[RuleStep]:
    taking = [
        RuleStep(
            translate("RuleSteps", "Take a pair"),
            [translate("RuleSteps", "A 7 takes a 7. Both cards go to your pile.")],
            examples.PAIR,
        ),
        RuleStep(
            translate("RuleSteps", "Take a sum"),
            [translate("RuleSteps", "A card also takes cards that add up to it: 4 and 5 make 9.")],
            examples.SUM,
        ),
        RuleStep(
            translate("RuleSteps", "Take a lot at once"),
            [translate("RuleSteps", "One 9 can take 3 and 6, 4 and 5, and a 9, all in the same turn.")],
            examples.SEVERAL,
        ),
    ]
    pictures = translate("RuleSteps", "Picture cards")
    if rules["values"] == "plain":
        example = {"one": examples.ONE_PICTURE, "any": examples.TWO_PICTURES}.get(
            rules["picture-take"], examples.THREE_PICTURES
        )
        return [*taking, RuleStep(pictures, [meaning(rules, "picture-take")], example)]
    king = translate("RuleSteps", "Picture cards take sums too: 6 and 7 make a king.")
    ace = translate("RuleSteps", "An ace takes cards that add up to 14, such as 6 and 8.")
    return [
        *taking,
        RuleStep(pictures, [king], examples.KING_SUM),
        RuleStep(translate("RuleSteps", "A high ace"), [ace], examples.HIGH_ACE),
        *([_high_or_low()] if rules["values"] == "either" else []),
    ]


def _high_or_low() -> RuleStep:
    text = translate(
        "RuleSteps",
        "The ten of diamonds takes 4 and 6 as a 10, or 7 and 9 as a 16, but not both in one turn.",
    )
    return RuleStep(translate("RuleSteps", "High or low"), [text], examples.LOW_CASINO)


def _taking_by_house_rules(rules: Rules) -> list[RuleStep]:
    shown = (("equal-cards", examples.TAKE_EQUAL), ("spade-five", examples.SPADE_FIVE))
    return [_house_step(rules, option, example) for option, example in shown if _differs(rules, option)]


def _differs(rules: Rules, option: str) -> bool:
    return option in rules.differences("classic")


def _house_step(rules: Rules, option: str, example: Example) -> RuleStep:
    return RuleStep(options()[option].title, [meaning(rules, option)], example)


def _building(rules: Rules) -> list[RuleStep]:
    if not rules.core.builds:
        return []
    beware = translate("RuleSteps", "Watch out: anyone with a 9 can take it first!")
    raising = translate(
        "RuleSteps", "Put a 2 on someone’s build of 8 and keep a 10: now it is your build of 10."
    )
    multiple = translate(
        "RuleSteps", "Put a 4 on a 4, keep a third 4 and say “fours”. Nobody can raise a multiple build."
    )
    building = [
        RuleStep(translate("RuleSteps", "Build"), [meaning(rules, "builds"), beware], examples.BUILD),
        RuleStep(
            translate("RuleSteps", "Raise a build"), [raising, meaning(rules, "raise-own")], examples.RAISE
        ),
        RuleStep(translate("RuleSteps", "Make a multiple build"), [multiple], examples.MULTIPLE_BUILD),
    ]
    if rules.core.one_build:
        building[0].sentences.append(meaning(rules, "build-limit"))
    if rules.core.build_sums:
        sums = options()["build-sums"]
        building.append(RuleStep(sums.title, [sums.values["on"][1]], examples.BUILD_IN_SUM))
    else:
        building[0].sentences.append(meaning(rules, "build-sums"))
    if rules.core.gather_sums:
        title = translate("RuleSteps", "Raise with loose cards")
        building.append(RuleStep(title, [meaning(rules, "build-sums")], examples.RAISE_WITH_LOOSE))
    if rules.core.partner_builds:
        building.append(_house_step(rules, "partner-builds", examples.PARTNER_BUILD))
    return building


def _trailing(rules: Rules) -> RuleStep:
    core, trail = rules.core, meaning(rules, "trail")
    if core.must_take_equals and rules["trail"] == "free":
        trail = translate(
            "RuleSteps", "You may lay down a card that could take a sum, but not beside its match."
        )
    sentences = [translate("RuleSteps", "Nothing to take? Lay a card on the table."), trail]
    if core.builds:
        sentences.append(meaning(rules, "owner-trail"))
    owner_may = core.builds and core.owner_trail and not core.last_resort  # an owner can always capture
    example = examples.OWNER_TRAIL if owner_may else examples.TRAIL
    return RuleStep(translate("RuleSteps", "Lay down a card"), sentences, example)


def _sweeping(rules: Rules) -> list[RuleStep]:
    if not rules.core.sweeps:
        return []
    sentences = [meaning(rules, "sweeps")]
    if not rules.core.late_sweeps:
        sentences.append(meaning(rules, "late-sweeps"))
    if rules.core.sweep_limit:
        sentences.append(number_sentence("sweep-limit", rules.core.sweep_limit))
    return [RuleStep(translate("RuleSteps", "Sweep the table"), sentences, examples.SWEEP)]
