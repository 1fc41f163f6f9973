"""Each option in a player's words. House rules and the rules page both say it this way."""

from dataclasses import dataclass

from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import item_name


@dataclass(frozen=True)
class Option:
    """The words for a rule option: its title, and for each value a short name and a meaning."""

    title: str
    values: dict[str, tuple[str, str]]


def yes_or_no(title: str, on: str, off: str) -> Option:
    return Option(title, {"on": (translate("Options", "Yes"), on), "off": (translate("Options", "No"), off)})


def options() -> dict[str, Option]:
    return _card_options() | _taking_options() | _build_options() | _score_options()


def _card_options() -> dict[str, Option]:
    values = {
        "plain": (
            translate("Options", "Plain"),
            translate("Options", "An ace is 1, a 2 is 2, and so on to 10. Picture cards have no value."),
        ),
        "royal": (
            translate("Options", "Royal"),
            translate("Options", "A jack is 11, a queen 12 and a king 13. An ace is 1 or 14, as you like."),
        ),
        "nordic": (
            translate("Options", "Nordic"),
            translate(
                "Options",
                "A jack is 11, a queen 12 and a king 13. From your hand an ace takes as 14, the two of "
                "spades as 15 and the ten of diamonds as 16. "
                "On the table or in a build they are 1, 2 and 10.",
            ),
        ),
        "either": (
            translate("Options", "High or low"),
            translate(
                "Options",
                "A jack is 11, a queen 12 and a king 13. From your hand an ace takes as 1 or 14, the two of "
                "spades as 2 or 15 and the ten of diamonds as 10 or 16, as you like. "
                "On the table or in a build they are 1, 2 and 10.",
            ),
        ),
    }
    table_points = {
        "keep": (
            translate("Options", "They stay"),
            translate("Options", "An ace or a casino that is dealt to the table stays there."),
        ),
        "replace": (
            translate("Options", "They are replaced"),
            translate("Options", "An ace or a casino that is dealt to the table is swapped for a new card."),
        ),
    }
    return {
        "values": Option(translate("Options", "What the cards count"), values),
        "draw": yes_or_no(
            translate("Options", "Draw after every turn"),
            translate("Options", "After each turn you draw a new card, as long as the pack lasts."),
            translate("Options", "When all hands are empty, everyone gets four new cards."),
        ),
        "table-points": Option(translate("Options", "Point cards dealt to the table"), table_points),
        "teams": yes_or_no(
            translate("Options", "Partners"),
            translate("Options", "Four play, and you share a pile and a score with the player opposite you."),
            translate("Options", "Everyone has their own pile and their own score."),
        ),
    }


def _taking_options() -> dict[str, Option]:
    trail = {
        "free": (
            translate("Options", "Any time"),
            translate("Options", "You may lay down a card even if it could take something."),
        ),
        "must-capture": (
            translate("Options", "If it cannot take"),
            translate("Options", "You may not lay down a card that could take something."),
        ),
        "last-resort": (
            translate("Options", "As a last resort"),
            translate("Options", "You may lay down a card only when your hand has no other move."),
        ),
    }
    picture_take = {
        "one": (
            translate("Options", "One"),
            translate("Options", "A jack, queen or king takes just one card like itself."),
        ),
        "any": (
            translate("Options", "Any number"),
            translate("Options", "A jack, queen or king takes as many cards like itself as you wish."),
        ),
        "one-or-three": (
            translate("Options", "One or three"),
            translate(
                "Options", "A jack, queen or king takes one card like itself, or three, but never two."
            ),
        ),
    }
    equal_cards = {
        "free": (
            translate("Options", "You may leave it"),
            translate("Options", "Your 7 may leave a 7 lying on the table."),
        ),
        "must": (
            translate("Options", "You must take it"),
            translate(
                "Options",
                "You may not lay a card down beside its match, and a 7 that takes must take every loose 7. "
                "You may still build with it.",
            ),
        ),
    }
    spade_five = {
        "plain": (
            translate("Options", "An ordinary 5"),
            translate("Options", "The five of spades takes like any other 5."),
        ),
        "clears": (
            translate("Options", "It clears the table"),
            translate("Options", "The five of spades may take everything on the table, builds too."),
        ),
    }
    return {
        "trail": Option(translate("Options", "Laying down a card"), trail),
        "picture-take": Option(translate("Options", "How many a picture card takes"), picture_take),
        "equal-cards": Option(translate("Options", "A matching card"), equal_cards),
        "spade-five": Option(translate("Options", "The five of spades"), spade_five),
    }


def _build_options() -> dict[str, Option]:
    build_sums = {
        "off": (
            translate("Options", "No"),
            translate("Options", "A build never counts in a sum: only a 6 takes a build of 6."),
        ),
        "on": (
            translate("Options", "When you take"),
            translate("Options", "A single build counts like one card: a 9 takes a build of 6 and a 3."),
        ),
        "all": (
            translate("Options", "When you take or build"),
            translate(
                "Options",
                "A single build counts like one card, so loose cards can help to raise it: "
                "your 2, a loose 3 and a build of 5 make 10.",
            ),
        ),
    }
    build_limit = {
        "none": (
            translate("Options", "Any number"),
            translate("Options", "You may have several builds on the table at once."),
        ),
        "one": (
            translate("Options", "One at a time"),
            translate("Options", "You may have only one build on the table at a time."),
        ),
    }
    return {
        "builds": yes_or_no(
            translate("Options", "Building"),
            translate("Options", "Put a 5 on a 4 and say “nine”. You must keep a 9 to take it with later."),
            translate("Options", "There is no building. You take, or you lay down a card."),
        ),
        "raise-own": yes_or_no(
            translate("Options", "Raising your own build"),
            translate("Options", "You may raise your own build too."),
            translate("Options", "You may not raise your own build."),
        ),
        "build-sums": Option(translate("Options", "A build counts in a sum"), build_sums),
        "owner-trail": yes_or_no(
            translate("Options", "Laying down while you have a build"),
            translate(
                "Options",
                "You may lay a card down while a build of yours is on the table, "
                "but you must keep a card to take it with.",
            ),
            translate("Options", "While a build of yours is on the table, you must take or build."),
        ),
        "build-limit": Option(translate("Options", "How many builds you may have"), build_limit),
        "partner-builds": yes_or_no(
            translate("Options", "Building for your partner"),
            translate("Options", "You may add a 9 to your partner’s build of 9 without keeping another 9."),
            translate("Options", "To add to your partner’s build of 9, you must keep a 9 yourself."),
        ),
    }


def _score_options() -> dict[str, Option]:
    sweeps = {
        "off": (translate("Options", "No"), translate("Options", "Clearing the table scores nothing extra.")),
        "on": (
            translate("Options", "Yes"),
            translate("Options", "Taking every card on the table is a sweep, and scores 1 point."),
        ),
        "cancel": (
            translate("Options", "Yes, but they cancel"),
            translate(
                "Options",
                "Taking every card on the table is a sweep, and scores 1 point. "
                "Whenever all sides have a sweep, each loses one.",
            ),
        ),
    }
    ties = {
        "nobody": (
            translate("Options", "Nobody scores"),
            translate("Options", "In a tie for most cards or most spades, nobody gets those points."),
        ),
        "carry": (
            translate("Options", "Points carry over"),
            translate(
                "Options", "In a tie for most cards or most spades, those points wait for the next winner."
            ),
        ),
        "split": (
            translate("Options", "Points are shared"),
            translate(
                "Options",
                "In a tie for most cards or most spades, those points are shared equally, "
                "and any point left over is lost.",
            ),
        ),
    }
    finish = {
        "highest": (
            translate("Options", "The totals"),
            translate("Options", "If the best total is shared, you play another round."),
        ),
        "spades": (
            translate("Options", "Most spades"),
            translate("Options", "If the best total is shared, most spades in the last round decides."),
        ),
        "count-out": (
            translate("Options", "Counting out"),
            translate(
                "Options",
                "The last round is counted in order: cards, spades, big casino, little casino, aces, "
                "the rest. The first to get there wins.",
            ),
        ),
    }
    goal = {
        "most": (translate("Options", "Most points"), translate("Options", "The highest total wins.")),
        "fewest": (
            translate("Options", "Fewest points"),
            translate("Options", "The lowest total wins, so leave the points to the others!"),
        ),
    }
    return {
        "sweeps": Option(translate("Options", "Sweeps score"), sweeps),
        "late-sweeps": yes_or_no(
            translate("Options", "Late sweeps count"),
            translate("Options", "A sweep counts right up to the last card."),
            translate("Options", "A sweep does not count once the pack is used up."),
        ),
        "ties": Option(translate("Options", "Ties"), ties),
        "finish": Option(translate("Options", "What decides a close finish"), finish),
        "goal": Option(translate("Options", "Who wins"), goal),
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
