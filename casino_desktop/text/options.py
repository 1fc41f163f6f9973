"""Each option in a player's words. House rules and the rules page both say it this way."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.move_options import build_options, taking_options
from casino_desktop.text.option_words import Option, yes_or_no
from casino_desktop.text.words import item_name


def options() -> dict[str, Option]:
    return _card_options() | taking_options() | build_options() | _score_options()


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
