"""The phrases that a reason uses for the cards, the score items and the two moves."""

from collections import Counter
from dataclasses import dataclass

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.stakes import POINT_CARDS, ScoreItem
from casino_desktop.coach.swings import Role, Swing, SwingSubject
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_MOST_NAMED = 4  # cards


@dataclass(frozen=True)
class Telling:
    """A comparison to be worded, and whether the words may give the better move away."""

    view: View
    why: MoveComparison
    then: str  # begins the sentence on the worse move: "If you lay down 5♣,"
    names_better: bool

    @property
    def secret(self) -> Cards:
        """The card that a warning must not name, if any: naming a trail's card gives the move away."""
        better, worse = self.why.better, self.why.worse
        if self.names_better or not better.is_trail or worse is None:
            return NO_CARDS
        return better.cards - worse.cards


def stake_name(stake: ScoreItem) -> str:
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
    }[stake]


def cards_name(view: View, cards: Cards) -> str:
    """Names some cards: a whole build by its value, a casino by its name, and many by their number."""
    names = []
    loose, values = cards, Counter[int]()
    for build in view.table.builds:
        if build.cards <= cards:
            values[build.value] += 1
            loose -= build.cards
    for value, count in values.items():
        text = (
            translate("Words", "the build of {value}")
            if count == 1
            else translate("Reasons", "the builds of {value}")
        )
        names.append(text.format(value=value))
    for card in loose:
        casinos = (
            each for each in (ScoreItem.BIG_CASINO, ScoreItem.LITTLE_CASINO) if card in POINT_CARDS[each]
        )
        names.append(next(map(stake_name, casinos), words.card_sign(card)))
    if len(names) > _MOST_NAMED:
        return translate("Reasons", "%n card(s)", None, len(cards))
    return words.joined(names)


def placeholders(telling: Telling, swing: Swing) -> dict[str, str]:
    """The value of each placeholder in the sentences on a difference."""
    return {
        "then": telling.then,
        "now": _now(telling, swing),
        "things": _things(telling, swing),
        "them": _them(telling.view, swing),
        "other": cards_name(telling.view, swing.after_better.cards),
        "bait": cards_name(telling.view, swing.bait),
        "hidden": _one_of(telling.why.stakes[0]),
        "rival": translate("Reasons", "your opponent")
        if len(telling.view.hand_sizes) == 2
        else translate("Reasons", "an opponent"),
    }


def _now(telling: Telling, swing: Swing) -> str:
    """Begins the sentence on the better move, with what it does differently to the cards."""
    before, after = swing.after_worse.role, swing.after_better.role
    if after is Role.KEPT and before is not Role.KEPT:
        return translate("Reasons", "Keep {them}, and").format(them=_them(telling.view, swing))
    if not telling.names_better:
        return translate("Reasons", "With a better move")
    if after is Role.BUILT and before is not Role.BUILT:
        return translate("Reasons", "In the build")
    if after is Role.LAID:
        return translate("Reasons", "Lay {them} down now, and").format(them=_them(telling.view, swing))
    return translate("Reasons", "This way")


def _things(telling: Telling, swing: Swing) -> str:
    if swing.subject is SwingSubject.LAST_CAPTURE:
        return stake_name(ScoreItem.LAST_CAPTURE)
    if swing.subject is not SwingSubject.CARDS:
        return stake_name(telling.why.stakes[0])
    name = cards_name(telling.view, swing.cards)
    just_named = telling.then.endswith(f" {name},") and swing.after_worse.role in (Role.LAID, Role.LEFT)
    return _them(telling.view, swing) if just_named else name


def _them(view: View, swing: Swing) -> str:
    one_build = any(build.cards == swing.cards for build in view.table.builds)
    several = swing.subject is SwingSubject.MAJORITY or (len(swing.cards) > 1 and not one_build)
    #: The cards that were just named, as the object of a sentence
    return translate("Reasons", "them") if several else translate("Reasons", "it")


def _one_of(stake: ScoreItem) -> str:
    kinds = {
        ScoreItem.ACES: translate("Reasons", "an ace"),
        ScoreItem.EACH_SPADE: translate("Reasons", "a spade"),
    }
    return kinds.get(stake, stake_name(stake))
