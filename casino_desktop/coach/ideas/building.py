"""The ideas that speak for a build, or against one."""

from dataclasses import replace

from casino_desktop.coach.ideas import features
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.dilemma import Dilemma, taken
from casino_desktop.coach.ideas.idea import Explanation, Idea, Reply
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.reach import worth
from casino_desktop.engine.table import Build


def take_now(case: Dilemma) -> Explanation | None:
    """The other move makes a build, or leaves one standing, that an opponent could take or raise."""
    for build in case.after_worse.own_builds:
        if build in case.after_better.own_builds or (
            case.better.is_build and build != case.after_worse.build
        ):
            continue
        own = case.after_better.build
        if own and _danger(case.after_better, own) >= _danger(case.after_worse, build):
            continue
        if reply := _reply_to(case, build.cards, or_raise=not own or own.is_multiple):
            plan = case.after_worse.plan_for(build.cards)
            claim = case.claim_on(plan.cards if plan else build.cards)
            if case.evidence.swing(build.cards) > 0:
                return Explanation(Idea.TAKE_NOW, build.cards, reply, claim)
    return None


def forced_last_card(case: Dilemma) -> Explanation | None:
    is_ready_anyway = case.worse.is_build or case.after_worse.plan_for(case.better.cards)
    return None if is_ready_anyway else features.forced_last_card(case.after_better)


def safe_build(case: Dilemma) -> Explanation | None:
    """This build is safe, and the other is not."""
    found, other = features.safe_build(case.after_better), case.after_worse.build
    if found and other and (reply := _reply_to(case, other.cards)):
        return replace(found, reply=reply, claim=case.claim_on(found.claim.cards | other.cards))
    return None


def double_build(case: Dilemma) -> Explanation | None:
    found = features.double_build(case.after_better)
    for threat in case.after_worse.raises:
        if found and threat.used & found.cards and case.evidence.swing(threat.used) > 0:
            return replace(found, reply=threat.reply)
    return None


def gather(case: Dilemma) -> Explanation | None:
    """The build brings in cards that the other move does not."""
    found = features.gather(case.after_better)
    if not found:
        return None
    other, rules = features.gather(case.after_worse), case.view.rules.core
    if other and worth(rules, other.claim.cards.mask) >= worth(rules, found.claim.cards.mask):
        return None
    # A build is less sure than a capture, so it pays by what it adds: now, or with the next card.
    more = (each.cards for each in case.after_better.builds_on_own_card if each.value == case.better.value)
    gathered = found.claim.cards | next(more, NO_CARDS)
    if case.evidence.swing(gathered - taken(case.worse)) <= 0:
        return None
    reply = case.reply_against(case.better.cards - case.worse.used)
    found = replace(found, reply=reply, claim=case.claim_on(gathered | case.spared))
    if found.plan in case.after_worse.plans and not case.worse.is_build:
        # The same capture is ready either way, so all that the build does is to shield the cards.
        return replace(found, plan=None) if reply else None
    return found


def _danger(after: Aftermath, build: Build) -> float:
    return sum(each.chance for each in [*after.threats, *after.raises] if build.cards <= each.used)


def _reply_to(case: Dilemma, build: Cards, *, or_raise: bool = True) -> Reply | None:
    """A capture of a build after the worse move, or else a raise of it."""
    raises = (each.reply for each in case.after_worse.raises if or_raise and each.used == build)
    captures = (each.reply for each in case.after_worse.threats if build <= each.used)
    return case.reply_against(build) or next(captures, None) or next(raises, None)
