"""Why the other cards stay in the hand, said after a reason."""

from casino_desktop.coach.ideas.idea import Idea, Kept, Motive
from casino_desktop.coach.words.cards import the_card, your_card, your_point
from casino_desktop.coach.words.telling import MOST_WORDS, Telling
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate


def with_kept_cards(told: Telling, reason: str) -> str:
    """Follows a reason with as much about the other cards as there is room for."""
    if not told.explanation.kept:
        return reason
    said = _shortened(told, reason)
    for kept in told.explanation.kept:
        longer = f"{said} {_sentence(told, kept)}".strip()
        said = longer if len(longer.split()) <= MOST_WORDS else said
    return said


def _shortened(told: Telling, reason: str) -> str:
    match told.explanation.idea:
        case Idea.SPARE_CARD if told.comparison.is_clear and told.cards == told.better.cards:
            return ""
        case Idea.KEEP_POINTS:
            return told.say(translate("Reasons", "That keeps {card} back."), card=your_point(told.card))
        case Idea.KEEP_SPADE:
            return told.say(
                translate("Reasons", "Save {cards}, since spades count."), cards=the_card(told.card)
            )
        case Idea.KEEP_HIGH_CARD:
            text = translate("Reasons", "That keeps {card} for the bigger sums.")
            return told.say(text, card=your_card(told.card))
        case Idea.LAST_CAPTURE if told.cards and told.cards <= told.view.hand - told.better.cards:
            text = translate("Reasons", "That saves {card} for the last capture.")
            return told.say(text, card=your_card(told.card))
        case Idea.SAFE_CARD if not told.explanation.out:
            return translate("Reasons", "No opponent can take it.")
        case _:
            return reason


def _sentence(told: Telling, kept: Kept) -> str:
    text = {
        Motive.CAPTURE: translate("Reasons", "{cards} can still capture next turn."),
        Motive.POINT: translate("Reasons", "Hold on to {cards}."),
        Motive.SPADE: translate("Reasons", "Save {cards}, since spades count."),
        Motive.EASIER: translate("Reasons", "{cards} would be easier to take."),
        Motive.SUMS: translate("Reasons", "{cards} could end up in a sum later."),
        Motive.LATER: translate("Reasons", "Keep {cards} for a capture."),
        Motive.AS_GOOD: translate("Reasons", "{cards} would do as well."),
        Motive.SAFE_LATER: translate("Reasons", "{cards} can go down later."),
        Motive.LOW: translate("Reasons", "{cards} would make sums more easily."),
    }[kept.motive]
    return told.say(text, cards=words.joined(dict.fromkeys(map(your_card, kept.cards))))
