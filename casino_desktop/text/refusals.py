"""The engine's refusals, each as one sentence for a player."""

from casino_desktop.engine.refusals import Reason, RefusalCode
from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import card_sign, card_signs, joined


def refusal_sentence(reason: Reason) -> str:
    lone = len(reason.cards) == 1
    text = {
        RefusalCode.GAME_OVER: translate("Refusals", "The game is over."),
        RefusalCode.ROUND_OVER: translate("Refusals", "The round is over."),
        RefusalCode.NOT_IN_HAND: translate("Refusals", "{card} is not in your hand."),
        RefusalCode.NOT_ON_TABLE: translate("Refusals", "You can only use cards that are on the table."),
        RefusalCode.SPLITS_BUILD: translate("Refusals", "The cards of a build stay together."),
        RefusalCode.OWNER_TRAILS: translate(
            "Refusals",
            "You own a build, so you cannot lay a card down. Take your build, or take or build elsewhere.",
        ),
        RefusalCode.MUST_CAPTURE: translate(
            "Refusals", "{card} can capture, so these rules do not let you lay it down."
        ),
        RefusalCode.LAST_RESORT: translate(
            "Refusals", "You may not lay a card down while {card} can capture or build."
        ),
        RefusalCode.TRAILS_BESIDE_EQUAL: translate(
            "Refusals", "{card} matches {listed} on the table, so these rules do not let you lay it down."
        ),
        RefusalCode.LEAVES_EQUALS: translate("Refusals", "In these rules {card} must take {listed} too."),
        RefusalCode.PICTURE_RANK: translate(
            "Refusals", "A picture card takes only a picture of its own kind."
        ),
        RefusalCode.PICTURE_COUNT: translate(
            "Refusals", "A picture card cannot take {value} pictures at once."
        ),
        RefusalCode.PICTURE_VALUE: translate(
            "Refusals", "{card} is a picture card: only its own kind can take it."
        ),
        RefusalCode.BUILD_VALUE: translate(
            "Refusals", "Only a card worth {value} can take a build of {value}."
        ),
        RefusalCode.NO_SUM: translate(
            "Refusals", "{card} cannot take {cards}: it takes cards that add up to {value}."
        )
        if lone
        else translate("Refusals", "{cards} do not add up to {value}, or to several sets of {value}."),
        RefusalCode.NO_SUM_EITHER: translate(
            "Refusals", "{card} cannot take {cards}: it takes sets of {low} or sets of {value}, never both."
        )
        if not lone
        else translate(
            "Refusals", "{card} cannot take {cards}: it takes cards that add up to {low} or {value}."
        ),
        RefusalCode.CLEARS_ALL: translate(
            "Refusals", "{card} takes cards that add up to {value}, or everything on the table at once."
        ),
        RefusalCode.NO_BUILDS: translate("Refusals", "These rules have no builds."),
        RefusalCode.TOO_HIGH: translate("Refusals", "A build goes no higher than {value}."),
        RefusalCode.RAISES_MULTIPLE: translate(
            "Refusals", "A multiple build cannot be raised: it stays at {value}."
        ),
        RefusalCode.RAISES_OWN: translate("Refusals", "These rules do not let you raise your own build."),
        RefusalCode.RAISES_SEVERAL: translate("Refusals", "You can raise only one build at a time."),
        RefusalCode.RAISE_SUM: translate(
            "Refusals", "Only the card you play raises a build, and that makes {value}."
        ),
        RefusalCode.NO_CARD_FOR_BUILD: translate(
            "Refusals", "To build {value} you need another card worth {value} in your hand."
        ),
        RefusalCode.ABANDONS_BUILD: translate(
            "Refusals", "You must keep {card} to take your build of {value}."
        ),
        RefusalCode.SECOND_BUILD: translate(
            "Refusals", "These rules allow one build at a time, and you already own a build of {value}."
        ),
    }[reason.why]
    card = "" if reason.card is None else card_sign(reason.card)
    return text.format(
        card=card,
        cards=card_signs(reason.cards),
        listed=joined(map(card_sign, reason.cards)),
        value=reason.value,
        low=reason.low_value,
    )
