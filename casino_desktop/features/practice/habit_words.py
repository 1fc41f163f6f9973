"""What each habit is called, and what to do instead."""

from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice.mistakes import Habit
from casino_desktop.text.catalogue import translate


def habit_name(habit: Habit) -> str:
    return {
        Habit.EXPOSING_POINTS: translate("Habits", "Laying down aces and casinos"),
        Habit.STRANDING_POINTS: translate("Habits", "Getting stuck with aces and casinos"),
        Habit.LEAVING_POINTS: translate("Habits", "Leaving points on the table"),
        Habit.BUILDING_INTO_A_STEAL: translate("Habits", "Building into a steal"),
        Habit.BUILDING_TOO_READILY: translate("Habits", "Building when it does not pay"),
        Habit.MISSING_BUILDS: translate("Habits", "Overlooking a good build"),
        Habit.TAKING_TOO_SOON: translate("Habits", "Taking too soon"),
        Habit.TAKING_TOO_LITTLE: translate("Habits", "Missing the best capture"),
        Habit.CARELESS_TRAILS: translate("Habits", "Laying down the wrong card"),
        Habit.OPENING_SWEEPS: translate("Habits", "Opening the way for a sweep"),
        Habit.LOSING_THE_LAST_CAPTURE: translate("Habits", "Giving up the last capture"),
        Habit.NOT_COUNTING: translate("Habits", "Guessing in the last deal"),
        Habit.COLLECTING_POINTS: translate("Habits", "Ending up with aces and casinos"),
        Habit.COLLECTING_CARDS: translate("Habits", "Collecting too many cards or spades"),
        Habit.CAPTURING_LAST: translate("Habits", "Being left with the last capture"),
    }[habit]


def remedy(habit: Habit, rules: Rules) -> str:
    """Says what to do about a habit. It mentions building only under rules that have it."""
    return (None if rules.core.builds else _remedies_without_builds().get(habit)) or _remedies()[habit]


def _remedies() -> dict[Habit, str]:
    return {
        Habit.EXPOSING_POINTS: translate(
            "Habits",
            "On the table, an ace or a casino is anyone's. "
            "Lay down a plain card if you can, and wait for a chance to bring the other home.",
        ),
        Habit.STRANDING_POINTS: translate(
            "Habits",
            "Make a plan for an ace or a casino as soon as you hold it. "
            "Put it into a build, or build something for it to take, and keep the card that the plan needs.",
        ),
        Habit.LEAVING_POINTS: translate(
            "Habits",
            "Look for aces and casinos on the table before anything else. "
            "Try them in every sum, and if you cannot take one, see if you can build on it.",
        ),
        Habit.BUILDING_INTO_A_STEAL: translate(
            "Habits",
            "Before you build, think how many cards that could take it are still out. "
            "If there are several, keep your aces and casinos out of it.",
        ),
        Habit.BUILDING_TOO_READILY: translate(
            "Habits",
            "A build takes two turns, and ties up a card in your hand. "
            "Compare it with what you could simply take, or keep for later.",
        ),
        Habit.MISSING_BUILDS: translate(
            "Habits",
            "Try adding each of your cards to those on the table. "
            "If the sum is another card in your hand, you can build, and win more cards with it.",
        ),
        Habit.TAKING_TOO_SOON: translate(
            "Habits",
            "A capture can often wait a turn. "
            "See if you can build on it first, so that the same card brings home more.",
        ),
        Habit.TAKING_TOO_LITTLE: translate(
            "Habits",
            "Try every card in your hand before you choose. "
            "One card can take several sums at once, and spades are worth going for.",
        ),
        Habit.CARELESS_TRAILS: translate(
            "Habits",
            "Before you lay a card down, add it to those on the table. "
            "Choose the one that gives the others least to take, and that you will miss least.",
        ),
        Habit.OPENING_SWEEPS: translate(
            "Habits",
            "Look at what your move leaves behind. "
            "If one card could take it all, a smaller capture or another card is often safer.",
        ),
        Habit.LOSING_THE_LAST_CAPTURE: translate(
            "Habits",
            "Whoever captures last gets what is left on the table. "
            "In the last deal, try to save a sure capture for your last card.",
        ),
        Habit.NOT_COUNTING: translate(
            "Habits",
            "In the last deal, your opponent holds just the cards that you have not seen. "
            "Keep track of a few ranks, and plan the order of your cards before you play one.",
        ),
        Habit.COLLECTING_POINTS: translate(
            "Habits",
            "Here the fewest points win. Think a turn ahead: "
            "get rid of the cards that could force you to take an ace or a casino.",
        ),
        Habit.COLLECTING_CARDS: translate(
            "Habits",
            "Here the fewest points win, and most cards and most spades count against you. "
            "Take as little as you may, and leave the spades to the others.",
        ),
        Habit.CAPTURING_LAST: translate(
            "Habits",
            "Here the fewest points win, and whoever captures last gets what is left. "
            "In the last deal, do your taking early, and end with a card that takes nothing.",
        ),
    }


def _remedies_without_builds() -> dict[Habit, str]:
    return {
        Habit.STRANDING_POINTS: translate(
            "Habits",
            "Make a plan for an ace or a casino as soon as you hold it. "
            "Take with it when you can, or keep a card that can take it back from the table.",
        ),
        Habit.LEAVING_POINTS: translate(
            "Habits",
            "Look for aces and casinos on the table before anything else, and try them in every sum.",
        ),
        Habit.TAKING_TOO_SOON: translate(
            "Habits",
            "A capture can often wait a turn. "
            "See if you can lay down another card first, so that the same card brings home more.",
        ),
    }
