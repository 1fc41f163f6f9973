"""The engine's refusals, each as one sentence for a player."""

from casino_desktop.engine.reasons import Reason, Why
from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import card_sign, card_signs, joined


def refusal_sentence(reason: Reason) -> str:
    lone = len(reason.cards) == 1
    text = {
        Why.GAME_OVER: translate("Refusals", "The game is over."),
        Why.ROUND_OVER: translate("Refusals", "The round is over."),
        Why.NOT_IN_HAND: translate("Refusals", "{card} is not in your hand."),
        Why.NOT_ON_TABLE: translate("Refusals", "You can only use cards that are on the table."),
        Why.SPLITS_BUILD: translate("Refusals", "The cards of a build stay together."),
        Why.OWNER_TRAILS: translate(
            "Refusals",
            "You own a build, so you cannot lay a card down. Take your build, or take or build elsewhere.",
        ),
        Why.MUST_CAPTURE: translate(
            "Refusals", "{card} can capture, so these rules do not let you lay it down."
        ),
        Why.LAST_RESORT: translate(
            "Refusals", "You may not lay a card down while {card} can capture or build."
        ),
        Why.TRAILS_BESIDE_EQUAL: translate(
            "Refusals", "{card} matches {listed} on the table, so these rules do not let you lay it down."
        ),
        Why.LEAVES_EQUALS: translate("Refusals", "In these rules {card} must take {listed} too."),
        Why.PICTURE_RANK: translate("Refusals", "A picture card takes only a picture of its own kind."),
        Why.PICTURE_COUNT: translate("Refusals", "A picture card cannot take {value} pictures at once."),
        Why.PICTURE_VALUE: translate("Refusals", "{card} is a picture card: only its own kind can take it."),
        Why.BUILD_VALUE: translate("Refusals", "Only a card worth {value} can take a build of {value}."),
        Why.NO_SUM: translate(
            "Refusals", "{card} cannot take {cards}: it takes cards that add up to {value}."
        )
        if lone
        else translate("Refusals", "{cards} do not add up to {value}, or to several sets of {value}."),
        Why.NO_SUM_EITHER: translate(
            "Refusals", "{card} cannot take {cards}: it takes sets of {low} or sets of {value}, never both."
        )
        if not lone
        else translate(
            "Refusals", "{card} cannot take {cards}: it takes cards that add up to {low} or {value}."
        ),
        Why.CLEARS_ALL: translate(
            "Refusals", "{card} takes cards that add up to {value}, or everything on the table at once."
        ),
        Why.NO_BUILDS: translate("Refusals", "These rules have no builds."),
        Why.TOO_HIGH: translate("Refusals", "A build goes no higher than {value}."),
        Why.RAISES_MULTIPLE: translate("Refusals", "A multiple build cannot be raised: it stays at {value}."),
        Why.RAISES_OWN: translate("Refusals", "These rules do not let you raise your own build."),
        Why.RAISES_SEVERAL: translate("Refusals", "You can raise only one build at a time."),
        Why.RAISE_SUM: translate(
            "Refusals", "Only the card you play raises a build, and that makes {value}."
        ),
        Why.NO_CARD_FOR_BUILD: translate(
            "Refusals", "To build {value} you need another card worth {value} in your hand."
        ),
        Why.ABANDONS_BUILD: translate("Refusals", "You must keep {card} to take your build of {value}."),
        Why.SECOND_BUILD: translate(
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
