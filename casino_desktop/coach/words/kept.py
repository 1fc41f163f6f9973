"""Why the other cards stay in the hand, said after a reason."""

from functools import partial

from casino_desktop.coach.ideas.idea import Idea, Kept, Motive
from casino_desktop.coach.ideas.other_cards import waiting
from casino_desktop.coach.words.reasons import hope_or
from casino_desktop.coach.words.telling import Telling, brief, is_brief
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate


def with_kept_cards(told: Telling, reason: str) -> str:
    """Follows a reason with one sentence on the other cards, if there is room for one."""
    for kept in told.explanation.kept:
        if kept.motive is not Motive.CAPTURE and any(told.the_card(card) in reason for card in kept.cards):
            continue  # the reason has saved it already
        if told.explanation.idea is Idea.KEEP_SPADE and kept.motive is Motive.SPADE:
            return brief(_sentence(told, Kept(kept.motive, kept.cards | told.cards)), reason)
        short = shortened(told, reason)
        longer = f"{short} {_sentence(told, kept, short)}"
        if is_brief(longer):
            return longer
    return reason


def shortened(told: Telling, reason: str) -> str:
    """A reason in its fewest words, to make room for another sentence."""
    match told.explanation.idea:
        case Idea.KEEP_POINTS:
            return told.say(translate("Reasons", "That keeps {card} back."), card=told.your_point(told.card))
        case Idea.KEEP_SPADE:
            return told.say(
                translate("Reasons", "Save {cards}, since spades count."), cards=told.the_card(told.card)
            )
        case Idea.KEEP_HIGH_CARD:
            text = translate("Reasons", "That keeps {card} for the bigger sums.")
            return told.say(text, card=told.your_card(told.card))
        case Idea.LAST_CAPTURE if told.cards and told.cards <= told.view.hand - told.better.cards:
            text = translate("Reasons", "That saves {card} for the last capture.")
            return told.say(text, card=told.your_card(told.card))
        case Idea.SAFE_CARD if not (told.explanation.out or told.explanation.passed):
            return translate("Reasons", "No opponent can take it.")
        case Idea.SAFE_CARD if len(told.explanation.out) > 2:
            return translate("Reasons", "It is the safest card.")
        case _:
            return reason


def _sentence(told: Telling, kept: Kept, said: str = "") -> str:
    if kept.motive is Motive.CAPTURE:
        plan = next(plan for plan in waiting(told.after) if plan.card in kept.cards)
        waits = partial(hope_or, translate("Reasons", "{cards} can wait."), told, plan.used)
        # Two sentences that both begin "With luck" sound like a machine.
        return waits(is_hopeful=waits().split()[:2] == said.split()[:2])
    text = {
        Motive.POINT: translate("Reasons", "That way you keep {cards} safe."),
        Motive.SPADE: translate("Reasons", "Save {cards}, since spades count."),
        Motive.EASIER: translate("Reasons", "{cards} would be easier to take."),
        Motive.SUMS: translate("Reasons", "{cards} could end up in a sum later."),
        Motive.LATER: translate("Reasons", "Keep {cards} for a capture."),
        Motive.AS_GOOD: translate("Reasons", "{cards} would do as well."),
        Motive.SAFE_LATER: translate("Reasons", "{cards} can go down later."),
        Motive.LOW: translate("Reasons", "{cards} would make sums more easily."),
    }[kept.motive]
    return told.say(text, cards=words.joined(dict.fromkeys(map(told.your_card, kept.cards))))
