"""Each option in a player's words. House rules and the rules page both say it this way."""

from collections.abc import Iterable
from dataclasses import dataclass

from casino_desktop.engine.families import AFRICAN, FAMILIES
from casino_desktop.engine.options import OPTIONS, ValueOf, point_cards
from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import score_items
from casino_desktop.text.catalogue import translate
from casino_desktop.text.rule_changes import rule_sentence
from casino_desktop.text.words import card_sign, item_name

_CLASSIC = Rules()


@dataclass(frozen=True)
class OptionWords:
    """The words for a rule option: its title, and for each value a short name and a meaning."""

    title: str
    values: dict[str, tuple[str, str]]


def options(value_of: ValueOf = _CLASSIC.__getitem__) -> dict[str, OptionWords]:
    """The words for each option whose values are words, in a game with these values."""
    found = {option: OptionWords(title, {}) for option, title in _titles().items()}
    names = _value_names()
    for setting, meaning in (_meanings(value_of) | _khasino_meanings(value_of)).items():
        option, value = setting.split(":")
        found[option].values[value] = names.get(setting) or names[value], meaning
    return found


def _titles() -> dict[str, str]:
    return {
        "values": translate("Options", "What the cards count"),
        "draw": translate("Options", "Draw after every turn"),
        "table-points": translate("Options", "Point cards dealt to the table"),
        "table-pictures": translate("Options", "Three equal pictures dealt to the table"),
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
        "first-sweep": translate("Options", "A sweep on the first turn counts"),
        "late-sweeps": translate("Options", "Late sweeps count"),
        "ties": translate("Options", "Ties"),
        "finish": translate("Options", "What decides a close finish"),
        "goal": translate("Options", "Who wins"),
        "steal-sums": translate("Options", "Stealing a top card for a sum"),
        "take": translate("Options", "How much you must take"),
        "pile-order": translate("Options", "What ends on top of your pile"),
        "shiya": translate("Options", "Calling shiya"),
        "take-partner": translate("Options", "Taking your partner’s build"),
        "proven-builds": translate("Options", "Starting a build for your partner"),
        "spades": translate("Options", "How spades score"),
        "majorities": translate("Options", "When cards and spades score"),
        "blank": translate("Options", "No point card, no points"),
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
        "table-pictures:keep": translate("Options", "They stay"),
        "table-pictures:redeal": translate("Options", "Deal again"),
        "trail:free": translate("Options", "Any time"),
        "trail:no-match": translate("Options", "Not beside its match"),
        "trail:must-capture": translate("Options", "If it cannot take"),
        "trail:last-resort": translate("Options", "As a last resort"),
        "picture-take:one": translate("Options", "One"),
        "picture-take:any": translate("Options", "Any number"),
        "picture-take:one-or-three": translate("Options", "One or three"),
        "equal-cards:free": translate("Options", "You may leave it"),
        "equal-cards:must": translate("Options", "You must take it"),
        "equal-cards:pictures": translate("Options", "Only a picture must"),
        "spade-five:plain": translate("Options", "An ordinary 5"),
        "spade-five:clears": translate("Options", "It clears the table"),
        "build-sums:on": translate("Options", "When you take"),
        "build-sums:all": translate("Options", "When you take or build"),
        "owner-trail:late": translate("Options", "In the last deal"),
        "owner-trail:second-deal": translate("Options", "In the last deal, for two"),
        "build-limit:none": translate("Options", "Any number"),
        "build-limit:one": translate("Options", "One at a time"),
        "sweeps:cancel": translate("Options", "Yes, but they cancel"),
        "ties:nobody": translate("Options", "Nobody scores"),
        "ties:carry": translate("Options", "Points carry over"),
        "ties:split": translate("Options", "Points are shared"),
        "finish:highest": translate("Options", "The totals"),
        "finish:spades": translate("Options", "Most spades"),
        "finish:count-out": translate("Options", "Counting out"),
        "finish:exact": translate("Options", "The exact points"),
        "goal:most": translate("Options", "Most points"),
        "goal:fewest": translate("Options", "Fewest points"),
        "steal-sums:own": translate("Options", "With your own build"),
        "steal-sums:any": translate("Options", "Whenever you take"),
        "take:free": translate("Options", "What you like"),
        "take:all": translate("Options", "All that you can"),
        "pile-order:played": translate("Options", "The card you played"),
        "pile-order:lowest": translate("Options", "The lowest card"),
        "spades:most": translate("Options", "Most spades"),
        "spades:five": translate("Options", "Five or more"),
        "majorities:two-sides": translate("Options", "With two sides"),
        "majorities:always": translate("Options", "Always"),
    }


def _races(value_of: ValueOf) -> str:
    """Names the majorities that score, or both if neither does."""
    scoring = {item.name for item in score_items({option: value_of(option) for option in OPTIONS})}
    has_cards, has_spades = "most-cards" in scoring, "most-spades" in scoring
    if has_cards == has_spades:
        return translate("Options", "most cards or most spades")
    return translate("Options", "most cards") if has_cards else translate("Options", "most spades")


def _meanings(value_of: ValueOf) -> dict[str, str]:
    """What each `option:value` means. An option's values are offered in this order."""
    hand, worth, races = int(value_of("hand")), int(value_of("sweep-points")), _races(value_of)
    sweep = translate(
        "Options", "Taking every card on the table is a sweep, and scores %n point(s).", None, worth
    )
    cancelling = translate("Options", "Whenever all sides have a sweep, each loses one.")
    swap = translate("Options", "An ace or a casino that is dealt to the table is swapped for a new card.")
    if point_cards(value_of("point-cards")):
        swap += " " + translate("Options", "So is an extra point card.")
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
        "draw:off": translate(
            "Options", "When all hands are empty, everyone gets %n new card(s).", None, hand
        ),
        "table-points:keep": translate(
            "Options", "An ace or a casino that is dealt to the table stays there."
        ),
        "table-points:replace": swap,
        "table-pictures:keep": translate("Options", "The first cards on the table stay, whatever they are."),
        "table-pictures:redeal": translate(
            "Options",
            "If three equal picture cards are dealt to the table, the pack is shuffled and dealt again.",
        ),
        "teams:on": translate(
            "Options", "Four play, and you share a pile and a score with the player opposite you."
        ),
        "teams:off": translate("Options", "Everyone has their own pile and their own score."),
        "trail:free": translate("Options", "You may lay down a card even if it could take something."),
        "trail:no-match": translate(
            "Options", "You may not lay down a 7 while a loose 7 or a build of 7 is on the table."
        ),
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
        "equal-cards:pictures": translate(
            "Options",
            "You may not lay a jack, queen or king down beside its match. Number cards have no such rule.",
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
        "owner-trail:late": translate(
            "Options",
            "While you have a build, you must take or build. "
            "Once the whole pack has been dealt, you may lay a card down too.",
        ),
        "owner-trail:second-deal": translate(
            "Options",
            "While you have a build, you must take or build. "
            "When two play, you may lay a card down too, once the whole pack has been dealt.",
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
        "sweeps:on": sweep,
        "sweeps:cancel": f"{sweep} {cancelling}",
        "first-sweep:on": translate("Options", "A sweep counts from the very first card."),
        "first-sweep:off": translate("Options", "A sweep with the first card of a round does not count."),
        "late-sweeps:on": translate("Options", "A sweep counts right up to the last card."),
        "late-sweeps:off": translate("Options", "A sweep does not count once the pack is used up."),
        "ties:nobody": translate("Options", "In a tie for {races}, nobody gets those points.").format(
            races=races
        ),
        "ties:carry": translate(
            "Options", "In a tie for {races}, those points wait for the next winner."
        ).format(races=races),
        "ties:split": translate(
            "Options",
            "In a tie for {races}, those points are shared equally, and any point left over is lost.",
        ).format(races=races),
        "finish:highest": translate("Options", "If the best total is shared, you play another round."),
        "finish:spades": translate(
            "Options", "If the best total is shared, most spades in the last round decides."
        ),
        "finish:count-out": translate(
            "Options",
            "The last round is counted in order: cards, spades, big casino, little casino, aces, "
            "the rest. The first to get there wins.",
        ),
        "finish:exact": translate(
            "Options",
            "If you begin a round 3 points short, only most cards counts for you; 2 short, only big casino; "
            "1 short, only most spades. Get it, and you win.",
        ),
        "goal:most": translate("Options", "The highest total wins."),
        "goal:fewest": translate("Options", "The lowest total wins, so leave the points to the others!"),
    }


def _khasino_meanings(value_of: ValueOf) -> dict[str, str]:
    """What Khasino's own options mean, and those that mean something else there."""
    meanings = {
        "steal-sums:own": translate(
            "Options",
            "When you take, a top card may be part of a sum only if you take your own side’s build. "
            "Otherwise it must match the card that you play.",
        ),
        "steal-sums:any": translate("Options", "Whenever you take, a top card may be part of a sum."),
        "take:free": translate("Options", "You may leave cards on the table that your card could take."),
        "take:all": translate("Options", "A 7 that takes must leave no 7, no sum of 7 and no build of 7."),
        "pile-order:played": translate("Options", "The card that you take with goes on top of your pile."),
        "pile-order:lowest": translate("Options", "The lowest of the cards that you take goes on top."),
        "shiya:on": translate(
            "Options",
            "When your partner takes with a 9 and you hold a 9, you may call shiya. "
            "The cards then stay on the table as your build.",
        ),
        "shiya:off": translate("Options", "Nobody calls shiya: what is taken goes to the pile."),
        "take-partner:on": translate("Options", "You may take a build that is your partner’s."),
        "take-partner:off": translate("Options", "You may not take a build that is your partner’s."),
        "proven-builds:on": translate(
            "Options", "If your partner has lost a build of 9, and so holds a 9, you may build 9 for them."
        ),
        "proven-builds:off": translate("Options", "You may start a build only for yourself."),
        "spades:most": translate("Options", "The side with the most spades scores for them."),
        "spades:five": translate("Options", "Each side with five spades or more scores 1 point."),
        "majorities:two-sides": translate(
            "Options", "When three or four play without partners, cards and spades score nothing."
        ),
        "majorities:always": translate("Options", "Cards and spades score however many play."),
        "blank:on": translate(
            "Options",
            "Of two sides, one that takes no point card scores 0, and the other gets all the points.",
        ),
        "blank:off": translate("Options", "A side with no point card still scores for cards and spades."),
    }
    if value_of("family") == AFRICAN.name:
        meanings["teams:on"] = translate(
            "Options", "Four play. You have your own pile, and share a score with the player opposite you."
        )
    return meanings


def worded_example(option: str, value: str, value_of: ValueOf) -> str:
    """An example for an option that cards alone cannot show. Empty for the others."""
    half = len(FAMILIES[value_of("family")].pack) // 2
    if option == "draw" and value_of("hand") != "4":
        return ""  # its examples count four cards
    return {
        "draw:on": translate("Options", "Play one of your four cards, and you have four again."),
        "draw:off": translate("Options", "You hold four cards, then three, two and one."),
        "teams:on": translate(
            "Options", "You take two aces and your partner one: that is three for you both."
        ),
        "late-sweeps:on": translate("Options", "Clear the table in the last deal, and the sweep scores."),
        "late-sweeps:off": translate(
            "Options", "Clear the table in the last deal, and you get only the cards."
        ),
        "ties:nobody": translate("Options", "With {half} cards each, the points for most cards are lost."),
        "ties:carry": translate("Options", "With {half} cards each, most cards is worth double next round."),
        "ties:split": translate(
            "Options", "With {half} cards each, 2 or 3 points for most cards give you 1 each."
        ),
        "finish:highest": translate("Options", "In a game to 21, 22 against 22 plays on."),
        "finish:spades": translate("Options", "At 22 against 22, seven spades beat six."),
        "finish:count-out": translate("Options", "In a game to 21 with both on 20, most cards wins it."),
        "goal:most": translate("Options", "In a game to 21, 23 beats 15."),
        "goal:fewest": translate("Options", "In a game to 21, 15 beats 23."),
    }.get(f"{option}:{value}", "").format(half=half)


def number_title(option: str, rules: Rules) -> str:
    """The title of an option whose value is a number, or of any item of the score."""
    return {
        "target": translate("Options", "Points to end the game"),
        "hand": translate("Options", "Cards in a hand"),
        "sweep-points": translate("Options", "Points for a sweep"),
        "sweep-limit": translate("Options", "Sweeps stop at this score"),
        "ace": translate("Options", "Each ace"),
    }.get(option) or item_name(option, rules)


def number_sentence(option: str, number: int) -> str:
    """Explains the value of `target`, `hand`, `sweep-points` or `sweep-limit`."""
    if (option, number) == ("sweep-limit", 0):
        return translate("Options", "With 0, sweeps count whatever the score is.")
    return {
        "target": translate(
            "Options", "The game ends after a round in which someone reaches %n point(s).", None, number
        ),
        "hand": translate("Options", "Everyone is dealt %n card(s) at a time.", None, number),
        "sweep-points": translate("Options", "A sweep scores %n point(s).", None, number),
        "sweep-limit": translate(
            "Options", "No sweep counts in a round that anyone began with %n point(s) or more.", None, number
        ),
    }[option]


def hand_words(sizes: Iterable[int]) -> OptionWords:
    """The words for a choice among some hand sizes."""
    values = {str(size): (str(size), number_sentence("hand", size)) for size in sizes}
    return OptionWords(number_title("hand", _CLASSIC), values)


def value_name(option: str, value: str) -> str:
    """A choice's short name, or a number as it is."""
    words = options().get(option)
    return words.values[value][0] if words else value


def setting_sentence(option: str, rules: Rules) -> str:
    """States the value that any option has in these rules, in a sentence that needs no title over it."""
    value = rules[option]
    if option == "point-cards":
        chosen = [_worth(card_sign(card), worth) for card, worth in point_cards(value).items()]
        return " ".join(chosen) or translate("Options", "There are no extra point cards.")
    if value in OF_PLAY.get(option, ()) and option != "trail":  # whose sentences say only what is allowed
        return rule_sentence(RuleChange(option, value))
    if words := options(rules.__getitem__).get(option):
        return words.values[value][1]
    if OPTIONS[option].is_points:
        return _worth(number_title(option, rules), int(value))
    if (option, value) == ("sweep-limit", "0"):
        return translate("Options", "Sweeps count whatever the score is.")
    return number_sentence(option, int(value))


def _worth(item: str, points: int) -> str:
    return translate("Options", "{item}: %n point(s).", None, points).format(item=item)
