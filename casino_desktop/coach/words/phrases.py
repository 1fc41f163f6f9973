"""The phrases that a reason uses for the cards, the score items and the two moves."""

from collections import Counter
from dataclasses import dataclass

from casino_desktop.coach.differences import Difference, DifferenceKind, Role
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import POINT_CARDS, ScoreItem
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_MOST_NAMED = 4  # cards
_CASINOS = (ScoreItem.BIG_CASINO, ScoreItem.LITTLE_CASINO)


@dataclass(frozen=True)
class ReasonContext:
    """A comparison to be worded, and whether the words may give the better move away."""

    view: View
    comparison: MoveComparison
    then: str  # begins the sentence on the worse move: "If you lay down 5♣,"
    names_better: bool

    @property
    def secret(self) -> Cards:
        """The card that a warning must not name, if any: naming a trail's card gives the move away."""
        better, worse = self.comparison.better, self.comparison.worse
        if self.names_better or not better.is_trail or worse is None:
            return NO_CARDS
        return better.cards - worse.cards


def item_phrase(item: ScoreItem) -> str:
    return {
        ScoreItem.BIG_CASINO: translate("Reasons", "big casino"),
        ScoreItem.LITTLE_CASINO: translate("Reasons", "little casino"),
        ScoreItem.ACES: translate("Reasons", "the aces"),
        ScoreItem.SPADE_JACK: translate("Reasons", "the jack of spades"),
        ScoreItem.EACH_SPADE: translate("Reasons", "the points for each spade"),
        ScoreItem.MOST_CARDS: translate("Reasons", "most cards"),
        ScoreItem.MOST_SPADES: translate("Reasons", "most spades"),
        ScoreItem.SWEEPS: translate("Reasons", "sweeps"),
        ScoreItem.LAST_CAPTURE: translate("Reasons", "the last capture"),
    }[item]


def cards_name(view: View, cards: Cards) -> str:
    """Names some cards: a whole build by its value, a casino by its name, and many by their number."""
    names = []
    loose, values = cards, Counter[int]()
    for build in view.table.builds:
        if build.cards <= cards:
            values[build.value] += 1
            loose -= build.cards
    for value, count in values.items():
        if count == 1:
            names.append(translate("Words", "the build of {value}").format(value=value))
        else:
            names.append(translate("Reasons", "the builds of {value}").format(value=value))
    for card in loose:
        casinos = (item_phrase(casino) for casino in _CASINOS if card in POINT_CARDS[casino])
        names.append(next(casinos, words.card_sign(card)))
    if len(names) > _MOST_NAMED:
        return translate("Reasons", "%n card(s)", None, len(cards))
    return words.joined(names)


def placeholders(context: ReasonContext, difference: Difference) -> dict[str, str]:
    """The value of each placeholder in the sentences on a difference."""
    return {
        "then": context.then,
        "now": _now(context, difference),
        "things": _things(context, difference),
        "them": _them(context.view, difference),
        "other": cards_name(context.view, difference.after_better.cards),
        "bait": cards_name(context.view, difference.bait),
        "hidden": _one_of(context.comparison.score_items[0]),
        "rival": translate("Reasons", "your opponent")
        if len(context.view.hand_sizes) == 2
        else translate("Reasons", "an opponent"),
    }


def _now(context: ReasonContext, difference: Difference) -> str:
    """Begins the sentence on the better move, with what it does differently to the cards."""
    before, after = difference.after_worse.role, difference.after_better.role
    if after is Role.KEPT and before is not Role.KEPT:
        return translate("Reasons", "Keep {them}, and").format(them=_them(context.view, difference))
    if not context.names_better:
        return translate("Reasons", "With a better move")
    if after is Role.BUILT and before is not Role.BUILT:
        return translate("Reasons", "In the build")
    if after is Role.LAID:
        return translate("Reasons", "Lay {them} down now, and").format(them=_them(context.view, difference))
    return translate("Reasons", "This way")


def _things(context: ReasonContext, difference: Difference) -> str:
    if difference.subject is DifferenceKind.LAST_CAPTURE:
        return item_phrase(ScoreItem.LAST_CAPTURE)
    if difference.subject is not DifferenceKind.CARDS:
        return item_phrase(context.comparison.score_items[0])
    name = cards_name(context.view, difference.cards)
    just_named = context.then.endswith(f" {name},") and difference.after_worse.role in (Role.LAID, Role.LEFT)
    return _them(context.view, difference) if just_named else name


def _them(view: View, difference: Difference) -> str:
    one_build = any(build.cards == difference.cards for build in view.table.builds)
    several = difference.subject is DifferenceKind.MAJORITY or (len(difference.cards) > 1 and not one_build)
    #: The cards that were just named, as the object of a sentence
    return translate("Reasons", "them") if several else translate("Reasons", "it")


def _one_of(item: ScoreItem) -> str:
    if item is ScoreItem.ACES:
        return translate("Reasons", "an ace")
    return translate("Reasons", "a spade") if item is ScoreItem.EACH_SPADE else item_phrase(item)
