"""A single house rule in a player's words, where a refusal offers it and where it is new."""

from collections.abc import Iterable

from casino_desktop.engine.allowing import change_allowing
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.rule_changes import RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import View
from casino_desktop.text.catalogue import translate


def rule_sentence(change: RuleChange) -> str:
    """States a house rule in a sentence that needs no title over it."""
    return {
        "owner-trail:on": translate("RuleChanges", "A build’s owner may lay a card down."),
        "owner-trail:off": translate("RuleChanges", "A build’s owner must take or build."),
        "owner-trail:late": translate(
            "RuleChanges", "A build’s owner may lay a card down once all cards are dealt."
        ),
        "owner-trail:second-deal": translate(
            "RuleChanges", "A build’s owner may lay a card down only in the last deal of a game for two."
        ),
        "raise-own:on": translate("RuleChanges", "You may raise your own build."),
        "raise-own:off": translate("RuleChanges", "You may not raise your own build."),
        "build-limit:none": translate("RuleChanges", "You may have several builds at once."),
        "build-limit:one": translate("RuleChanges", "You may have only one build at a time."),
        "trail:free": translate("RuleChanges", "You may lay down a card that could take."),
        "trail:must-capture": translate("RuleChanges", "You may lay down any card that cannot take."),
        "trail:no-match": translate(
            "RuleChanges", "You may lay down any card that has no match on the table."
        ),
        "trail:last-resort": translate("RuleChanges", "You may lay a card down only as a last resort."),
        "equal-cards:free": translate("RuleChanges", "You may leave a matching card on the table."),
        "equal-cards:pictures": translate("RuleChanges", "Only a picture card has to take its match."),
        "equal-cards:must": translate("RuleChanges", "You have to take a matching card."),
        "picture-take:one": translate("RuleChanges", "A picture card takes just one like itself."),
        "picture-take:one-or-three": translate("RuleChanges", "A picture card may take three like itself."),
        "picture-take:any": translate("RuleChanges", "A picture card may take several like itself."),
        "take:free": translate("RuleChanges", "You may leave cards that you could take."),
        "take:all": translate("RuleChanges", "A card that takes must take all that it can from the table."),
        "steal-sums:any": translate("RuleChanges", "A stolen card may always be part of a sum."),
        "steal-sums:own": translate(
            "RuleChanges", "You may steal for a sum only when you build, or take your own build."
        ),
        "take-partner:on": translate("RuleChanges", "You may take your partner’s build."),
        "take-partner:off": translate("RuleChanges", "You may not take your partner’s build."),
        "proven-builds:on": translate(
            "RuleChanges", "You may build a number that your partner is known to hold."
        ),
        "proven-builds:off": translate("RuleChanges", "You may start a build only for yourself."),
        "partner-builds:on": translate("RuleChanges", "You may build for your partner."),
        "partner-builds:off": translate("RuleChanges", "You build only for yourself."),
        "build-sums:off": translate("RuleChanges", "A build never counts in a sum."),
        "build-sums:on": translate("RuleChanges", "A build can be taken as part of a sum."),
        "build-sums:all": translate("RuleChanges", "Loose cards can help to raise a build."),
        "builds:on": translate("RuleChanges", "You may build."),
        "builds:off": translate("RuleChanges", "There is no building."),
        "spade-five:clears": translate("RuleChanges", "The five of spades clears the table."),
        "spade-five:plain": translate("RuleChanges", "The five of spades is an ordinary 5."),
        "values:plain": translate("RuleChanges", "An ace is 1, and picture cards have no value."),
        "values:royal": translate("RuleChanges", "Picture cards count 11, 12 and 13, and an ace 1 or 14."),
        "values:nordic": translate(
            "RuleChanges", "Picture cards count 11 to 13, and aces and the casinos take as 14, 15 and 16."
        ),
        "values:either": translate(
            "RuleChanges", "An ace is 1 or 14, little casino 2 or 15 and big casino 10 or 16."
        ),
    }[f"{change.option}:{change.value}"]


def would_allow(change: RuleChange) -> str:
    text = translate("RuleChanges", "A house rule would allow it: “{rule}”")
    return text.format(rule=rule_sentence(change))


def for_a_guest(view: View, card: Card, target: Card | None, selection: Cards) -> str:
    """Tells a guest which house rule would allow a refused drop. Empty if none is worth naming."""
    change = change_allowing(view, card, target, selection)
    return (
        f"{would_allow(change)} {host_decides()}" if change and concerns_a_guest(view.rules, change) else ""
    )


def concerns_a_guest(rules: Rules, change: RuleChange) -> bool:
    """Whether a house rule is worth naming to someone who cannot choose it: not if it makes another game."""
    return change.option != "builds" and not (rules.core.fewest and change.option == "trail")


def host_decides() -> str:
    return translate("RuleChanges", "The host chooses the rules.")


def new_in_this_game(changes: Iterable[RuleChange]) -> str:
    return translate("RuleChanges", "New in this game: {rules}").format(rules=_sentences(changes))


def new_in_next_game(changes: Iterable[RuleChange]) -> str:
    return translate("RuleChanges", "New in the next game: {rules}").format(rules=_sentences(changes))


def _sentences(changes: Iterable[RuleChange]) -> str:
    return " ".join(map(rule_sentence, changes))
