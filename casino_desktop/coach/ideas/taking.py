"""The ideas that speak for a capture."""

from dataclasses import replace

from casino_desktop.coach.ideas import features
from casino_desktop.coach.ideas.dilemma import Dilemma, taken
from casino_desktop.coach.ideas.idea import Explanation, Idea
from casino_desktop.coach.score_items import SPADES, Race, is_open, spades_count


def sweep(case: Dilemma) -> Explanation | None:
    if case.view.is_sweep(case.worse) or not case.matters(case.evidence.shares["sweeps"]):
        return None
    return features.sweep(case.after_better)


def steal(case: Dilemma) -> Explanation | None:
    found = features.steal(case.after_better)
    if not found or (found.cards <= case.worse.used and features.steal(case.after_worse)):
        return None
    threats = [each for each in case.threats_to(found.cards) if each.reply.seat == found.seat]
    reply = max(threats, key=lambda each: each.chance).reply if threats else None
    return replace(found, reply=reply, claim=case.claim(found.claim.cards, threats))


def take_first(case: Dilemma) -> Explanation | None:
    """Both captures can be made, and the other one is in less danger."""
    better, worse = case.better, case.worse
    if not (better.is_capture and worse.is_capture and case.after_better.plan_for(worse.used)):
        return None
    reply = case.reply_against(better.used)
    is_scoring = reply and case.decisive_points(reply.move.cards - reply.move.used)
    is_safer = len(case.after_better.takers_of(worse.used)) < len(case.after_worse.takers_of(better.used))
    if reply and better.used & reply.move.used and (is_safer or is_scoring):
        return Explanation(Idea.TAKE_FIRST, better.used, reply, case.left_open(case.claim_on(better.cards)))
    return None


def take_points(case: Dilemma) -> Explanation | None:
    scoring, found = case.decisive_points(case.gained), features.haul(case.after_better)
    if not (found and scoring):
        return None
    idea = Idea.TAKE_POINTS if scoring & case.better.used else Idea.BRING_HOME
    return Explanation(idea, scoring, case.reply_against(scoring), case.claim_on(case.gained))


def win_race(case: Dilemma) -> Explanation | None:
    found = features.win_race(case.after_better)
    if found and found.race and is_open(case.view, found.race, taken(case.worse)):
        return found if case.matters(case.evidence.races[found.race]) else None
    return None


def take_more(case: Dilemma) -> Explanation | None:
    """The capture takes more cards than the other move, or more spades, and that is what counts."""
    better, worse = taken(case.better), taken(case.worse)
    races = {}
    if len(better) > len(worse) and is_open(case.view, Race.CARDS):
        races[Race.CARDS] = case.evidence.races[Race.CARDS]
    if len(better & SPADES) > len(worse & SPADES) and spades_count(case.view):
        races[Race.SPADES] = case.evidence.by_spades
    if not case.matters(sum(races.values())) or case.evidence.swing(case.gained) <= 0:
        return None
    reply, race = case.reply_against(case.gained), max(races, key=lambda race: races[race])
    return Explanation(Idea.TAKE_MORE, better, reply, case.claim_on(case.gained | case.spared), race=race)
