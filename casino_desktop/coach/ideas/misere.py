"""The ideas for games in which the fewest points win."""

from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.dilemma import Dilemma, taken
from casino_desktop.coach.ideas.idea import Claim, Explanation, Idea
from casino_desktop.coach.score_items import SPADES, Race, point_cards, spades_count
from casino_desktop.engine.cards import Cards


def describe(after: Aftermath) -> Explanation:
    """What a move does, with no other to compare it with."""
    move = after.move
    if move.is_capture:
        return Explanation(
            Idea.AVOID_CARDS if point_cards(after.view, move.cards) else Idea.AVOID_POINTS, move.cards
        )
    return Explanation(Idea.SHED, move.cards)


def avoid_sweep(case: Dilemma) -> Explanation | None:
    is_spared = case.view.is_sweep(case.worse) and not case.view.is_sweep(case.better)
    if is_spared and case.matters(case.evidence.shares["sweeps"]):
        return Explanation(Idea.AVOID_SWEEP, case.worse.used, claim=Claim(case.worse.cards, sweeps=True))
    return None


def avoid_last_capture(case: Dilemma) -> Explanation | None:
    if case.turns_on_last_capture():
        return Explanation(Idea.AVOID_LAST_CAPTURE, claim=Claim(case.worse.cards, last_capture=True))
    return None


def avoid_points(case: Dilemma) -> Explanation | None:
    spared = taken(case.worse) - taken(case.better)
    scoring = case.decisive_points(spared)
    better, worse = (case.view.rules.core.card_points(taken(move).mask) for move in (case.better, case.worse))
    return (
        Explanation(Idea.AVOID_POINTS, scoring, claim=_left_behind(case, spared))
        if scoring and worse > better
        else None
    )


def avoid_cards(case: Dilemma) -> Explanation | None:
    better, worse = taken(case.better), taken(case.worse)
    claim = _left_behind(case, worse - better)
    if len(worse & SPADES) > len(better & SPADES) and spades_count(case.view):
        return Explanation(Idea.AVOID_CARDS, worse & SPADES, claim=claim, race=Race.SPADES)
    if len(worse) > len(better):
        return Explanation(Idea.AVOID_CARDS, worse, claim=claim, race=Race.CARDS)
    return None


def shed(case: Dilemma) -> Explanation | None:
    """The card goes down while it takes nothing. Kept, it might have to capture."""
    better, view = case.better, case.view
    if not better.is_trail or better.card not in case.after_worse.hand:
        return None
    plan = next((each for each in case.after_worse.plans if each.card == better.card), None)
    is_costly = case.decisive_points(better.cards) or (
        better.card in SPADES and case.worse.card not in SPADES
    )
    if is_costly or view.rules.core.hand_value(better.card) > view.rules.core.hand_value(case.worse.card):
        claim = Claim(better.cards | view.table.loose | case.after_worse.mates(better.card))
        return Explanation(Idea.SHED, better.cards, claim=claim, plan=plan)
    return None


def keep_way_out(case: Dilemma) -> Explanation | None:
    """After the other move, a card that is kept has something to take, and may have to."""
    for plan in case.after_worse.plans:
        same = next((each for each in case.after_better.plans if each.card == plan.card), None)
        is_new = same is None or len(same.used) < len(plan.used)
        if case.view.rules["trail"] != "free" and is_new and case.evidence.swing(plan.cards) > 0:
            claim = Claim(plan.cards | taken(case.worse) - taken(case.better))
            return Explanation(Idea.KEEP_WAY_OUT, plan.cards, claim=claim, plan=plan)
    return None


def _left_behind(case: Dilemma, spared: Cards) -> Claim:
    """The cards that are not taken, with the unseen aces and casinos that may have to take them in a sum."""
    left = spared & case.after_better.table.loose & Cards(case.view.rules.core.numerals)
    return Claim(spared | case.decisive_points(case.view.unseen) if left else spared)
