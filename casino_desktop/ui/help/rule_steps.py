"""How to play by the rules in force, step by step."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.rules import Rules
from casino_desktop.text.options import number_sentence, options
from casino_desktop.ui.help import examples
from casino_desktop.ui.help.examples import Example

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
    return [*_taking(rules), *_building(rules), _trailing(rules), *_sweeping(rules)]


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
    ]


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
    for option, example in (
        ("build-sums", examples.BUILD_IN_SUM),
        ("partner-builds", examples.PARTNER_BUILD),
    ):
        if rules[option] == "on":
            building.append(RuleStep(options()[option].title, [meaning(rules, option)], example))
        elif option == "build-sums":
            building[0].sentences.append(meaning(rules, option))
    return building


def _trailing(rules: Rules) -> RuleStep:
    sentences = [translate("RuleSteps", "Nothing to take? Lay a card on the table."), meaning(rules, "trail")]
    if rules.core.builds:
        sentences.append(
            translate("RuleSteps", "While a build of yours is on the table, you must take or build.")
        )
    return RuleStep(translate("RuleSteps", "Lay down a card"), sentences, examples.TRAIL)


def _sweeping(rules: Rules) -> list[RuleStep]:
    if not rules.core.sweeps:
        return []
    sentences = [meaning(rules, "sweeps")]
    if not rules.core.late_sweeps:
        sentences.append(meaning(rules, "late-sweeps"))
    if rules.core.sweep_limit:
        sentences.append(number_sentence("sweep-limit", rules.core.sweep_limit))
    return [RuleStep(translate("RuleSteps", "Sweep the table"), sentences, examples.SWEEP)]
