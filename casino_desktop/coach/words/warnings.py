"""Each idea as a warning against the worse move, which has just been named. None gives the better away."""

from collections.abc import Callable

from casino_desktop.coach.ideas.choosing import is_ruled_out
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.score_items import Race, point_cards
from casino_desktop.coach.words import piles, reasons
from casino_desktop.coach.words.telling import Telling
from casino_desktop.text.catalogue import translate

# These speak only of the worse move, so one sentence serves as reason and as warning.
_AS_THE_REASON: dict[Idea, Callable[[Telling], str]] = {
    Idea.LEAVE_NO_SWEEP: reasons.leave_no_sweep,
    Idea.BUILD_SHOWS: reasons.known_card,
    Idea.KNOWN_HAND: reasons.known_card,
    Idea.CAN_WAIT: reasons.can_wait,
    Idea.GUARD_TOP: piles.theft,
    Idea.AVOID_POINTS: reasons.stuck_with,
    Idea.AVOID_CARDS: reasons.stuck_with,
    Idea.AVOID_SWEEP: reasons.avoid_sweep,
    Idea.AVOID_LAST_CAPTURE: reasons.avoid_last_capture,
}


def warning(told: Telling) -> str:
    idea = told.explanation.idea
    if not told.comparison.is_clear:
        return translate("Reasons", "That is about as good.")
    if not told.comparison.is_explained or (not told.reply and is_ruled_out(told.after, told.explanation)):
        return translate("Reasons", "Another move does better by the end of the round.")
    if idea in _AS_THE_REASON:
        return _AS_THE_REASON[idea](told)
    if told.reply:
        return told.threat()
    missed = told.points(point_cards(told.view, told.cards - told.view.hand), definite=True)
    return told.say(_what_is_missed(told), points=missed)


def _what_is_missed(told: Telling) -> str:
    """The text for an idea that fears no reply."""
    of_spades = told.explanation.race is Race.SPADES
    match told.explanation.idea:
        case Idea.SWEEP:
            return translate("Reasons", "That passes up a {sweep}.")
        case Idea.TAKE_POINTS if told.view.open_piles:
            return translate("Reasons", "That misses a chance to take {points}.")
        case Idea.TAKE_POINTS:
            return translate("Reasons", "That does not make sure of {points}.")
        case Idea.BRING_HOME:
            return translate("Reasons", "That misses a chance to bring a point home.")
        case Idea.TAKE_MORE if of_spades:
            return translate("Reasons", "You can get more spades than that.")
        case Idea.TAKE_MORE:
            return translate("Reasons", "You can get more cards than that.")
        case Idea.STEAL:
            return translate("Reasons", "That misses a chance to spoil {name}'s plan.")
        case Idea.WIN_RACE if of_spades:
            return translate("Reasons", "That misses a chance to make sure of most spades.")
        case Idea.WIN_RACE:
            return translate("Reasons", "That misses a chance to make sure of most cards.")
        case Idea.KEEP_POINTS:
            return translate("Reasons", "That puts a point on the table, where it may be lost.")
        case Idea.KEEP_SPADE:
            return translate("Reasons", "That puts a spade on the table, and every spade counts.")
        case Idea.LEAVE_NO_BAIT:
            return translate("Reasons", "That leaves more cards on the table for {name} to use.")
        case Idea.PICTURE:
            return translate("Reasons", "That card can become part of a sum.")
        case Idea.HELP_PARTNER:
            return translate("Reasons", "That misses a chance to help {name}.")
        case Idea.SET_UP if told.explanation.out:
            return translate("Reasons", "That misses a chance to lay a trap for a point.")
        case Idea.KEEP_TAKER if told.explanation.out:
            return translate("Reasons", "That uses up a card that could still take its match.")
        case Idea.KEEP_TAKER:
            return translate("Reasons", "That spoils a capture that you could make next turn.")
        case Idea.KEEP_PAIR if told.explanation.plan:
            return translate("Reasons", "That parts with a card that could help to bring a point home.")
        case Idea.KEEP_PAIR:
            return translate("Reasons", "That breaks up a pair, where one card could take the other.")
        case Idea.KEEP_HIGH_CARD:
            return translate("Reasons", "That gives up a high card, which has more sums to take.")
        case Idea.LAST_CARDS if told.better.is_trail:
            return translate("Reasons", "Then your last card may have to go down just before a new deal.")
        case Idea.LAST_CAPTURE:
            return translate("Reasons", "That puts the last capture at risk, and what is left with it.")
        case Idea.STEAL_TOP:
            return translate("Reasons", "That misses a chance to steal from a pile.")
        case Idea.MAKE_BASE:
            return translate("Reasons", "That misses a chance to set up a steal.")
        case Idea.FEED_BUILD:
            return translate(
                "Reasons", "That closes your build, which you could still feed with stolen cards."
            )
        case Idea.SHIYA:
            return translate("Reasons", "That misses a chance to keep the cards as your build.")
        case Idea.BLANK if told.explanation.seat is not None:
            return translate("Reasons", "That misses a chance to leave {name} without a point card.")
        case Idea.BLANK:
            return translate("Reasons", "You still have no point card, and without one you score nothing.")
        case Idea.SHED:
            return translate("Reasons", "That keeps a card that may be hard to get rid of later.")
        case Idea.KEEP_WAY_OUT:
            return translate("Reasons", "Then another of your cards may have to capture.")
        case _:  # a build, or a card laid down for another to take
            return translate("Reasons", "You can set up something better for your next turn.")
