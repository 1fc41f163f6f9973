"""The idea behind calling shiya, or passing."""

from dataclasses import replace

from casino_desktop.coach.ideas import piles
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.dilemma import Dilemma
from casino_desktop.coach.ideas.idea import Explanation, Idea
from casino_desktop.coach.odds import in_sight
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import SHIYA


def describe(after: Aftermath) -> Explanation:
    """What a call makes ready, or who could take the build that a pass does not make."""
    view = after.view
    assert view.call is not None
    found = Explanation(Idea.SHIYA, Cards.of(view.call.cards))
    if after.move == SHIYA:
        return replace(found, plan=piles.steals_next(after) or after.plan_for(found.cards))
    threats = Aftermath(view, SHIYA, after.hands).threats
    # Only one opponent plays before the caller can take the build.
    first = (each for each in threats if each.reply.seat in after.hands.seats[:1])
    return replace(found, reply=next((each.reply for each in first if found.cards <= each.used), None))


def call_or_pass(case: Dilemma) -> Explanation | None:
    """A call guards a top card that a pass would show. Or else it is the cards in sight that gain."""
    if case.better == SHIYA and (guarded := piles.guard_point(case)):
        return guarded
    found = describe(case.after_better)
    if case.better == SHIYA or found.reply:
        return replace(found, claim=case.claim_on(in_sight(case.view)))
    return None
