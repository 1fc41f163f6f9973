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
        Code.CALL_AWAITED: translate("Refusals", "Wait a moment: there is still time to call shiya."),
        Code.NO_CALL: translate(
            "Refusals", "You can call shiya only just after your partner has taken cards."
        ),
        Code.SHIYA_NO_CARD: translate(
            "Refusals", "To call shiya you need a card worth {value} in your hand."
        ),
        Code.SHIYA_BUILDS: translate("Refusals", "You cannot call shiya while you own two builds."),
        Code.SHIYA_BUILD_LEFT: translate(
            "Refusals", "You cannot call shiya: there is a build of {value} on the table already."
        ),
        Code.CLOSED_PILE: translate("Refusals", "You can steal only from an opponent’s pile."),
        Code.STEAL_SKIPS: translate(
            "Refusals", "You steal from the top of a pile, so {listed} must go first."
        ),
        Code.STEAL_NEEDS_BASE: translate(
            "Refusals", "To steal {listed}, you must first make the same number with cards on the table."
        ),
        Code.STEAL_ORDER: translate(
            "Refusals", "Cards leave a pile one at a time, so a sum can use only the card that is on top."
        ),
        Code.STEAL_SUM: translate(
            "Refusals",
            "Here you can steal only a card worth {value}. "
            "You may steal for a sum when you build, or take your own build.",
        ),
        Code.OPPONENT_BUILD: translate(
            "Refusals",
            "An opponent has a build of {value}. You may take it, but you cannot build {value} too.",
        ),
        Code.JOINS_BUILD: translate(
            "Refusals", "There can be only one build of {value}, so add your cards to the one on the table."
        ),
        Code.RAISES_PARTNER: translate("Refusals", "You may not raise your partner’s build."),
        Code.TAKES_PARTNER: translate(
            "Refusals", "The build of {value} is your partner’s, and these rules do not let you take it."
        ),
        Code.TWO_BUILDS: translate("Refusals", "You own two builds, so you must take one of them now."),
        Code.OWNER_TRAILS_EARLY: translate(
            "Refusals",
            "You own a build, so you must take or build. In the last deal you may lay a card down.",
        ),
        Code.TRAILS_BESIDE_MATCH: translate(
            "Refusals",
            "{card} matches a card or a build on the table, so these rules do not let you lay it down.",
        ),
        Code.LEAVES_GROUP: translate(
            "Refusals", "In these rules {card} must take everything on the table that makes {value}."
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
        first = groups_of(view.rules.core, view.table, capture, view.open_piles)[0]
        cards = joined(card_sign(each) for part in first for each in part)
        return translate("Refusals", "{card} can take {cards}.").format(card=card_sign(card), cards=cards)
    if view.is_legal(Move(card)):
        return translate("Refusals", "Put {card} on the cloth to lay it down.").format(card=card_sign(card))
    return ""
