"""What a reason must not leave out, whatever its idea: a big gain, or a point that is put at risk."""

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.score_items import point_cards, winning_item
from casino_desktop.coach.words.cards import race_name, so_many_cards
from casino_desktop.coach.words.kept import shortened
from casino_desktop.coach.words.piles import theft
from casino_desktop.coach.words.reasons import leave_no_sweep, risks_to_save
from casino_desktop.coach.words.telling import Telling, is_brief
from casino_desktop.text.catalogue import translate

_MANY = 4  # cards
# These tell what the move wins, or else what becomes of the card that is played.
_SPEAK_OF_IT = frozenset(
    {
        Idea.SWEEP,
        Idea.TAKE_POINTS,
        Idea.BRING_HOME,
        Idea.TAKE_MORE,
        Idea.LAST_CARDS,
        Idea.HELP_PARTNER,
        Idea.SAFE_CARD,
        Idea.BLANK,
        Idea.SPARE_CARD,
        Idea.ONLY_MOVE,
    }
)
_THREATS = frozenset(
    {
        Idea.TAKE_NOW,
        Idea.GATHER,
        Idea.LEAVE_LESS,
        Idea.LEAVE_NO_SUM,
        Idea.LEAVE_NO_BAIT,
        Idea.LEAVE_NO_SWEEP,
        Idea.GUARD_TOP,
    }
)
_KEEPS = frozenset({Idea.KEEP_POINTS, Idea.KEEP_SPADE, Idea.KEEP_HIGH_CARD, Idea.LAST_CAPTURE})


def with_what_weighs_most(told: Telling, reason: str) -> str | None:
    """A reason with the biggest thing that the move does, if the idea leaves that out and there is room."""
    if item := winning_item(told.view, told.better):
        text = translate("Reasons", "That gives you {thing}, which is all that you need to win.")
        return told.say(text, thing=race_name(item) if item.is_race else told.points(item.cards))
    if told.view.rules.core.fewest or told.better.is_call or told.explanation.idea in _SPEAK_OF_IT:
        return None
    fuller = _of_a_trail(told, reason) if told.better.is_trail else _with_gain(told, reason)
    return next(filter(is_brief, fuller), None)


def _with_gain(told: Telling, reason: str) -> list[str]:
    idea, gain = told.explanation.idea, _gain(told)
    if not gain or _names_gain(told):
        return []
    if told.reply and idea in _THREATS:
        return [f"{gain} {_feared(told)}"]
    if idea is Idea.STEAL and told.better.is_build:
        stolen = told.say(translate("Reasons", "That takes the build from {name}."))
        return [f"{stolen} {gain}"]
    return [f"{gain} {reason}", f"{gain} {shortened(told, reason)}"]


def _feared(told: Telling) -> str:
    if told.explanation.idea is Idea.GUARD_TOP:
        return theft(told)
    return leave_no_sweep(told) if told.explanation.idea is Idea.LEAVE_NO_SWEEP else told.threat()


def _names_gain(told: Telling) -> bool:
    better = told.better
    match told.explanation.idea:
        case Idea.GATHER:
            return told.explanation.plan is not None
        case Idea.STEAL_TOP:
            return point_cards(told.view, better.cards) <= told.after.stolen
        case Idea.MAKE_BASE:
            return not point_cards(told.view, better.cards)
        case Idea.STEAL:
            return better.is_capture and bool(point_cards(told.view, told.cards))
        case Idea.LAST_CAPTURE:
            plan = told.after.plan_for(better.cards)
            return bool(
                told.cards & better.cards or (plan and point_cards(told.view, told.cards & plan.cards))
            )
        case Idea.LEAVE_LESS | Idea.LEAVE_NO_SUM | Idea.LEAVE_NO_BAIT:
            return better.is_capture and told.worse.is_trail and better.card == told.worse.card
        case _:
            return False


def _gain(told: Telling) -> str | None:
    """The points, or the many cards, that a capture takes or a build makes ready."""
    better = told.better
    capture = better if better.is_capture else told.after.plan_for(better.cards)
    if capture is None:
        return None
    if scoring := point_cards(told.view, capture.cards):
        things = told.points(scoring)
    elif len(capture.cards) >= _MANY:
        things = so_many_cards(capture.cards)
    else:
        return None
    if better.is_capture:
        return told.say(translate("Reasons", "You get {cards}."), cards=things)
    return told.say(translate("Reasons", "You can then get {cards}."), cards=things)


def _of_a_trail(told: Telling, reason: str) -> list[str]:
    idea, card, plan = told.explanation.idea, told.better.cards, told.explanation.plan
    is_scoring, short = bool(point_cards(told.view, card)), shortened(told, reason)
    if not told.hands.rivals or (idea in (Idea.SET_UP, Idea.MAKE_BASE) and plan and card <= plan.used):
        return []
    if not told.after.takers_of(card):
        is_news = (is_scoring or idea in _KEEPS) and not told.after.may_go_into_a_build(card)
        safe = translate("Reasons", "No opponent can take it.")
        return [f"{safe} {short}"] if is_news else []
    if not is_scoring:
        return []
    risked = told.points(card, definite=True)
    if idea in (Idea.KEEP_POINTS, Idea.KEEP_SPADE):
        return [risks_to_save(told)]
    if idea is Idea.KEEP_HIGH_CARD:
        text = translate("Reasons", "That risks {points}, but keeps {card} for a capture.")
        return [told.say(text, points=risked, card=told.your_card(told.card))]
    if told.reply and idea not in _KEEPS:
        risk = told.say(translate("Reasons", "That risks {points}."), points=risked)
        return [f"{risk} {_feared(told)}"]
    risk = told.say(translate("Reasons", "But it risks {points}."), points=risked)
    return [f"{short} {risk}"]
