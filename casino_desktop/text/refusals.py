"""The engine's refusals, each as one sentence for a player."""

from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.refusals import RefusalCode as Code
from casino_desktop.engine.view import View
from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import card_sign, card_signs, joined


def refusal_sentence(reason: Reason) -> str:
    if len(reason.cards) == 1:
        no_sum = translate("Refusals", "{card} cannot take {cards}: it takes cards that add up to {value}.")
        neither = translate(
            "Refusals", "{card} cannot take {cards}: it takes cards that add up to {low} or {value}."
        )
    else:
        no_sum = translate("Refusals", "{cards} do not add up to {value}, or to several sets of {value}.")
        neither = translate(
            "Refusals", "{card} cannot take {cards}: it takes sets of {low} or sets of {value}, never both."
        )
    text = {
        Code.GAME_OVER: translate("Refusals", "The game is over."),
        Code.ROUND_OVER: translate("Refusals", "The round is over."),
        Code.NOT_IN_HAND: translate("Refusals", "{card} is not in your hand."),
        Code.NOT_ON_TABLE: translate("Refusals", "You can only use cards that are on the table."),
        Code.SPLITS_BUILD: translate("Refusals", "The cards of a build stay together."),
        Code.OWNER_TRAILS: translate(
            "Refusals",
            "You own a build, so you cannot lay a card down. Take your build, or take or build elsewhere.",
        ),
        Code.MUST_CAPTURE: translate(
            "Refusals", "{card} can capture, so these rules do not let you lay it down."
        ),
        Code.LAST_RESORT: translate(
            "Refusals", "You may not lay a card down while {card} can capture or build."
        ),
        Code.TRAILS_BESIDE_EQUAL: translate(
            "Refusals", "{card} matches {listed} on the table, so these rules do not let you lay it down."
        ),
        Code.LEAVES_EQUALS: translate("Refusals", "In these rules {card} must take {listed} too."),
        Code.PICTURE_RANK: translate("Refusals", "A picture card takes only a picture of its own kind."),
        Code.PICTURE_COUNT: translate("Refusals", "A picture card cannot take {value} pictures at once."),
        Code.PICTURE_VALUE: translate("Refusals", "{card} is a picture card: only its own kind can take it."),
        Code.BUILD_VALUE: translate("Refusals", "Only a card worth {value} can take a build of {value}."),
        Code.NO_SUM: no_sum,
        Code.NO_SUM_EITHER: neither,
        Code.CLEARS_ALL: translate(
            "Refusals", "{card} takes cards that add up to {value}, or everything on the table at once."
        ),
        Code.NO_BUILDS: translate("Refusals", "These rules have no builds."),
        Code.TOO_HIGH: translate("Refusals", "A build goes no higher than {value}."),
        Code.RAISES_MULTIPLE: translate(
            "Refusals", "A multiple build cannot be raised: it stays at {value}."
        ),
        Code.RAISES_OWN: translate("Refusals", "These rules do not let you raise your own build."),
        Code.RAISES_SEVERAL: translate("Refusals", "You can raise only one build at a time."),
        Code.RAISE_SUM: translate(
            "Refusals", "Only the card you play raises a build, and that makes {value}."
        ),
        Code.NO_CARD_FOR_BUILD: translate(
            "Refusals", "To build {value} you need another card worth {value} in your hand."
        ),
        Code.ABANDONS_BUILD: translate("Refusals", "You must keep {card} to take your build of {value}."),
        Code.SECOND_BUILD: translate(
            "Refusals", "These rules allow one build at a time, and you already own a build of {value}."
        ),
    }[reason.why]
    card = "" if reason.card is None else card_sign(reason.card)
    cards, listed = card_signs(reason.cards), joined(map(card_sign, reason.cards))
    return text.format(card=card, cards=cards, listed=listed, value=reason.value, low=reason.low_value)


def way_out(view: View, reason: Reason) -> str:
    """Says what a card can do, after a refusal that says only what it cannot. Else empty."""
    card = reason.card
    if card is None or reason.why not in (Code.MUST_CAPTURE, Code.NO_SUM, Code.NO_SUM_EITHER):
        return ""
    if capture := Reach(view, card).best_capture():
        first = groups_of(view.rules.core, view.table, capture)[0]
        cards = joined(card_sign(each) for part in first for each in part)
        return translate("Refusals", "{card} can take {cards}.").format(card=card_sign(card), cards=cards)
    if view.is_legal(Move(card)):
        return translate("Refusals", "Put {card} on the cloth to lay it down.").format(card=card_sign(card))
    return ""
