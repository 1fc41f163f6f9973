"""Each option in a player's words. House rules and the rules page both say it this way."""

from collections.abc import Callable
from dataclasses import dataclass

from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange
from casino_desktop.engine.rules import POINTS
from casino_desktop.text.catalogue import translate
from casino_desktop.text.rule_changes import rule_sentence
from casino_desktop.text.words import item_name


@dataclass(frozen=True)
class Option:
    """The words for a rule option: its title, and for each value a short name and a meaning."""

    title: str
    values: dict[str, tuple[str, str]]


def options() -> dict[str, Option]:
    found = {option: Option(title, {}) for option, title in _titles().items()}
    names = _value_names()
    for setting, meaning in _meanings().items():
        option, value = setting.split(":")
        found[option].values[value] = names.get(setting) or names[value], meaning
    return found


def _titles() -> dict[str, str]:
    return {
        "values": translate("Options", "What the cards count"),
        "draw": translate("Options", "Draw after every turn"),
        "table-points": translate("Options", "Point cards dealt to the table"),
        "teams": translate("Options", "Partners"),
        "trail": translate("Options", "Laying down a card"),
        "picture-take": translate("Options", "How many a picture card takes"),
        "equal-cards": translate("Options", "A matching card"),
        "spade-five": translate("Options", "The five of spades"),
        "builds": translate("Options", "Building"),
        "raise-own": translate("Options", "Raising your own build"),
        "build-sums": translate("Options", "A build counts in a sum"),
        "owner-trail": translate("Options", "Laying down while you have a build"),
        "build-limit": translate("Options", "How many builds you may have"),
        "partner-builds": translate("Options", "Building for your partner"),
        "sweeps": translate("Options", "Sweeps score"),
        "late-sweeps": translate("Options", "Late sweeps count"),
        "ties": translate("Options", "Ties"),
        "finish": translate("Options", "What decides a close finish"),
        "goal": translate("Options", "Who wins"),
    }


def _value_names() -> dict[str, str]:
    """The short name of each `option:value`. Most switches share the first two."""
    return {
        "on": translate("Options", "Yes"),
        "off": translate("Options", "No"),
        "values:plain": translate("Options", "Plain"),
        "values:royal": translate("Options", "Royal"),
        "values:nordic": translate("Options", "Nordic"),
        "values:either": translate("Options", "High or low"),
        "table-points:keep": translate("Options", "They stay"),
        "table-points:replace": translate("Options", "They are replaced"),
        "trail:free": translate("Options", "Any time"),
        "trail:must-capture": translate("Options", "If it cannot take"),
        "trail:last-resort": translate("Options", "As a last resort"),
        "picture-take:one": translate("Options", "One"),
        "picture-take:any": translate("Options", "Any number"),
        "picture-take:one-or-three": translate("Options", "One or three"),
        "equal-cards:free": translate("Options", "You may leave it"),
        "equal-cards:must": translate("Options", "You must take it"),
        "spade-five:plain": translate("Options", "An ordinary 5"),
        "spade-five:clears": translate("Options", "It clears the table"),
        "build-sums:on": translate("Options", "When you take"),
        "build-sums:all": translate("Options", "When you take or build"),
        "build-limit:none": translate("Options", "Any number"),
        "build-limit:one": translate("Options", "One at a time"),
        "sweeps:cancel": translate("Options", "Yes, but they cancel"),
        "ties:nobody": translate("Options", "Nobody scores"),
        "ties:carry": translate("Options", "Points carry over"),
        "ties:split": translate("Options", "Points are shared"),
        "finish:highest": translate("Options", "The totals"),
        "finish:spades": translate("Options", "Most spades"),
        "finish:count-out": translate("Options", "Counting out"),
        "goal:most": translate("Options", "Most points"),
        "goal:fewest": translate("Options", "Fewest points"),
    }


def _meanings() -> dict[str, str]:
    """What each `option:value` means. An option's values are offered in this order."""
    return {
        "values:plain": translate(
            "Options", "An ace is 1, a 2 is 2, and so on to 10. Picture cards have no value."
        ),
        "values:royal": translate(
            "Options", "A jack is 11, a queen 12 and a king 13. An ace is 1 or 14, as you like."
        ),
        "values:nordic": translate(
            "Options",
            "A jack is 11, a queen 12 and a king 13. From your hand an ace takes as 14, the two of "
            "spades as 15 and the ten of diamonds as 16. "
            "On the table they are 1, 2 and 10.",
        ),
        "values:either": translate(
            "Options",
            "A jack is 11, a queen 12 and a king 13. From your hand an ace takes as 1 or 14, the two of "
            "spades as 2 or 15 and the ten of diamonds as 10 or 16, as you like. "
            "On the table they are 1, 2 and 10.",
        ),
        "draw:on": translate("Options", "After each turn you draw a new card, as long as the pack lasts."),
        "draw:off": translate("Options", "When all hands are empty, everyone gets four new cards."),
        "table-points:keep": translate(
            "Options", "An ace or a casino that is dealt to the table stays there."
        ),
        "table-points:replace": translate(
            "Options", "An ace or a casino that is dealt to the table is swapped for a new card."
        ),
        "teams:on": translate(
            "Options", "Four play, and you share a pile and a score with the player opposite you."
        ),
        "teams:off": translate("Options", "Everyone has their own pile and their own score."),
        "trail:free": translate("Options", "You may lay down a card even if it could take something."),
        "trail:must-capture": translate("Options", "You may not lay down a card that could take something."),
        "trail:last-resort": translate(
            "Options", "You may lay down a card only when your hand has no other move."
        ),
        "picture-take:one": translate("Options", "A jack, queen or king takes just one card like itself."),
        "picture-take:any": translate(
            "Options", "A jack, queen or king takes as many cards like itself as you wish."
        ),
        "picture-take:one-or-three": translate(
            "Options", "A jack, queen or king takes one card like itself, or three, but never two."
        ),
        "equal-cards:free": translate("Options", "Your 7 may leave a 7 lying on the table."),
        "equal-cards:must": translate(
            "Options",
            "You may not lay a card down beside its match, and a 7 that takes must take every loose 7. "
            "You may still build with it.",
        ),
        "spade-five:plain": translate("Options", "The five of spades takes like any other 5."),
        "spade-five:clears": translate(
            "Options", "The five of spades may take everything on the table, builds too."
        ),
        "builds:on": translate(
            "Options", "Put a 5 on a 4 and say “nine”. You must keep a 9 to take it with later."
        ),
        "builds:off": translate("Options", "There is no building. You take, or you lay down a card."),
        "raise-own:on": translate("Options", "You may raise your own build too."),
        "raise-own:off": translate("Options", "You may not raise your own build."),
        "build-sums:off": translate("Options", "A build never counts in a sum: only a 6 takes a build of 6."),
        "build-sums:on": translate(
            "Options", "A single build counts like one card: a 9 takes a build of 6 and a 3."
        ),
        "build-sums:all": translate(
            "Options",
            "A single build counts like one card, so loose cards can help to raise it: "
            "your 2, a loose 3 and a build of 5 make 10.",
        ),
        "owner-trail:on": translate(
            "Options",
            "You may lay a card down while a build of yours is on the table, "
            "but you must keep a card to take it with.",
        ),
        "owner-trail:off": translate(
            "Options", "While a build of yours is on the table, you must take or build."
        ),
        "build-limit:none": translate("Options", "You may have several builds on the table at once."),
        "build-limit:one": translate("Options", "You may have only one build on the table at a time."),
        "partner-builds:on": translate(
            "Options", "You may add a 9 to your partner’s build of 9 without keeping another 9."
        ),
        "partner-builds:off": translate(
            "Options", "To add to your partner’s build of 9, you must keep a 9 yourself."
        ),
        "sweeps:off": translate("Options", "Clearing the table scores nothing extra."),
        "sweeps:on": translate("Options", "Taking every card on the table is a sweep, and scores 1 point."),
        "sweeps:cancel": translate(
            "Options",
            "Taking every card on the table is a sweep, and scores 1 point. "
            "Whenever all sides have a sweep, each loses one.",
        ),
        "late-sweeps:on": translate("Options", "A sweep counts right up to the last card."),
        "late-sweeps:off": translate("Options", "A sweep does not count once the pack is used up."),
        "ties:nobody": translate(
            "Options", "In a tie for most cards or most spades, nobody gets those points."
        ),
        "ties:carry": translate(
            "Options", "In a tie for most cards or most spades, those points wait for the next winner."
        ),
        "ties:split": translate(
            "Options",
            "In a tie for most cards or most spades, those points are shared equally, "
            "and any point left over is lost.",
        ),
        "finish:highest": translate("Options", "If the best total is shared, you play another round."),
        "finish:spades": translate(
            "Options", "If the best total is shared, most spades in the last round decides."
        ),
        "finish:count-out": translate(
            "Options",
            "The last round is counted in order: cards, spades, big casino, little casino, aces, "
            "the rest. The first to get there wins.",
        ),
        "goal:most": translate("Options", "The highest total wins."),
        "goal:fewest": translate("Options", "The lowest total wins, so leave the points to the others!"),
    }


def worded_example(option: str, value: str) -> str:
    """An example for an option that cards alone cannot show. Empty for the others."""
    return {
        "draw:on": translate("Options", "Play one of your four cards, and you have four again."),
        "draw:off": translate("Options", "You hold four cards, then three, two and one."),
        "teams:on": translate(
            "Options", "You take two aces and your partner one: that is three for you both."
        ),
        "late-sweeps:on": translate("Options", "Clear the table in the last deal, and you get the point."),
        "late-sweeps:off": translate(
            "Options", "Clear the table in the last deal, and you get only the cards."
        ),
        "ties:nobody": translate("Options", "With 26 cards each, the points for most cards are lost."),
        "ties:carry": translate("Options", "With 26 cards each, most cards is worth double next round."),
        "ties:split": translate("Options", "With 26 cards each, 3 points for most cards give you 1 each."),
        "finish:highest": translate("Options", "In a game to 21, 22 against 22 plays on."),
        "finish:spades": translate("Options", "At 22 against 22, seven spades beat six."),
        "finish:count-out": translate("Options", "In a game to 21 with both on 20, most cards wins it."),
        "goal:most": translate("Options", "In a game to 21, 23 beats 15."),
        "goal:fewest": translate("Options", "In a game to 21, 15 beats 23."),
    }.get(f"{option}:{value}", "")


def number_title(option: str) -> str:
    return {
        "target": translate("Options", "Points to end the game"),
        "sweep-limit": translate("Options", "Sweeps stop at this score"),
        "ace": translate("Options", "Each ace"),
    }.get(option) or item_name(option)


def number_sentence(option: str, number: int) -> str:
    """Explains the value of `target` or `sweep-limit`."""
    if option == "target":
        return translate(
            "Options", "The game ends after a round in which someone reaches %n point(s).", None, number
        )
    if number:
        return translate(
            "Options", "No sweep counts in a round that anyone began with %n point(s) or more.", None, number
        )
    return translate("Options", "With 0, sweeps count whatever the score is.")


def applies(option: str, value_of: Callable[[str], str]) -> bool:
    """Whether an option has any meaning, given the values of the others."""
    builds, sweeps = value_of("builds") == "on", value_of("sweeps") != "off"
    return {
        "picture-take": value_of("values") == "plain",
        "equal-cards": value_of("values") != "either",
        "raise-own": builds,
        "build-sums": builds,
        "owner-trail": builds,
        "build-limit": builds,
        "partner-builds": builds and value_of("teams") == "on",
        "late-sweeps": sweeps,
        "sweep-limit": sweeps,
        "finish": value_of("goal") == "most",
        "ties": (value_of("most-cards"), value_of("most-spades")) != ("0", "0"),
    }.get(option, True)


def value_name(option: str, value: str) -> str:
    """A choice's short name, or a number as it is."""
    words = options().get(option)
    return words.values[value][0] if words else value


def setting_sentence(option: str, value: str) -> str:
    """States any option's value in a sentence that needs no title over it."""
    if option in OF_PLAY and option != "trail":  # whose sentences there say only what becomes allowed
        return rule_sentence(RuleChange(option, value))
    if words := options().get(option):
        return words.values[value][1]
    if option in POINTS:
        return translate("Options", "{item}: %n point(s).", None, int(value)).format(
            item=number_title(option)
        )
    if (option, value) == ("sweep-limit", "0"):
        return translate("Options", "Sweeps count whatever the score is.")
    return number_sentence(option, int(value))
