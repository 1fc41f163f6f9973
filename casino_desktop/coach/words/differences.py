"""Words the difference between two moves in two sentences: after the worse move, and after the better."""

from casino_desktop.coach.differences import Difference, DifferenceKind, Role
from casino_desktop.coach.odds import table_after
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import POINT_CARDS, ScoreItem
from casino_desktop.coach.words.chances import how_often, how_often_each
from casino_desktop.coach.words.phrases import ReasonContext, placeholders
from casino_desktop.text.catalogue import translate

_LIKELY = 0.64
_NEARLY_SURE = 0.87


def is_of_hidden_cards(comparison: MoveComparison) -> bool:
    """Whether the difference is about cards that the player cannot know. In a solved deal none is."""
    found = comparison.difference
    return bool(found and found.is_of_unseen_cards and not comparison.exact)


def is_named(comparison: MoveComparison, item: ScoreItem) -> bool:
    """Whether the sentences on the difference already name a score item."""
    assert comparison.difference is not None
    subject = comparison.difference.subject
    if subject is DifferenceKind.LAST_CAPTURE:
        return item is ScoreItem.LAST_CAPTURE
    names_item = subject is not DifferenceKind.CARDS or item in POINT_CARDS or is_of_hidden_cards(comparison)
    return names_item and item is comparison.score_items[0]


def difference_sentences(context: ReasonContext, difference: Difference) -> list[str]:
    if difference.subject is DifferenceKind.SWEEP:
        texts, chances = _of_sweep(context, difference)
    elif is_of_hidden_cards(context.comparison):
        texts, chances = _of_hidden(context, difference)
    elif difference.after_worse.cards != difference.after_better.cards:
        texts, chances = _of_like_for_like(context, difference)
    elif difference.cards & context.secret:
        texts, chances = _of_secret(context, difference)
    elif context.view.rules.core.fewest:
        texts, chances = _of_unwanted(context, difference)
    else:
        texts, chances = _of_wanted(context, difference)
    names = placeholders(context, difference)
    # What is certain has no odds, and so no space before them.
    odds = ("", "") if context.comparison.exact else chances
    sentences = (text.format(often=often, **names) for text, often in zip(texts, odds, strict=True) if text)
    return [sentence.replace(" .", ".").replace(" ,", ",") for sentence in sentences]


_Wording = tuple[tuple[str, str], tuple[str, str]]  # two texts, and the odds for each


def _of_wanted(context: ReasonContext, difference: Difference) -> _Wording:
    worse, better = difference.after_worse, difference.after_better
    loss = translate("Reasons", "{then} {rival} gets {things} {often}.")
    gain = translate("Reasons", "{now} you get {them} {often}.")
    chances = how_often(worse.lost), how_often(better.won)
    is_last_capture = difference.subject is DifferenceKind.LAST_CAPTURE
    turns_round = min(worse.lost, better.won) >= _LIKELY or better.won >= _NEARLY_SURE
    if difference.bait:
        loss = translate("Reasons", "{then} {rival} can take {bait} with {things}.")
    elif not worse.lost and not worse.won:
        loss = translate("Reasons", "{then} nobody gets {things}.")
    elif is_last_capture:
        loss = translate("Reasons", "{then} {rival} gets {things} {often}, and what is left with it.")
    if better.role is Role.TAKEN:
        gain = translate("Reasons", "{now} you are sure of {them}.")
    elif not better.won and not better.lost:
        gain = translate("Reasons", "{now} nobody does.")
    elif not context.comparison.exact and not turns_round:
        # Unless the outcome turns right round, the same measure twice is easier to follow.
        if worse.lost >= 1 / 2 or worse.role is Role.LAID or is_last_capture:
            gain = _change(worse.lost, better.lost)
            chances = how_often_each(worse.lost, better.lost)
        else:
            loss = translate("Reasons", "{then} you get {things} {often}.")
            chances = how_often_each(worse.won, better.won)
    return (loss, gain), chances


def _change(before: float, after: float) -> str:
    if after > before:
        return translate("Reasons", "{now} that rises to {often}.")
    if how_often(after) == how_often(0) != how_often(before):
        return translate("Reasons", "{now} that hardly ever happens.")
    return translate("Reasons", "{now} that drops to {often}.")


def _of_hidden(context: ReasonContext, difference: Difference) -> _Wording:
    """Words a difference in cards still to come. They seldom change hands, so only the change is told."""
    view, comparison = context.view, context.comparison
    assert comparison.worse is not None
    after_worse = table_after(view, comparison.worse).cards
    after_better = table_after(view, comparison.better).cards
    worse_leaves, better_leaves = after_worse - after_better, after_better - after_worse
    cause, cost = "", translate("Reasons", "That costs you {hidden} {often}.")
    if view.rules.core.fewest:
        cost = translate("Reasons", "{then} it later lands you with {hidden} {often}.")
    elif difference.bait:
        cause = translate("Reasons", "{then} {rival} may take {bait} with {hidden}.")
    elif better_leaves and not worse_leaves and len(view.hand) == 1:
        cause = translate("Reasons", "{then} your next cards have less to work with.")
    elif worse_leaves and not better_leaves:
        cause = translate("Reasons", "{then} {rival} has more on the table to work with.")
    else:
        cost = translate("Reasons", "{then} it later costs you {hidden} {often}.")
    return (cause, cost), ("", how_often(difference.size * len(difference.cards)))


def _of_unwanted(context: ReasonContext, difference: Difference) -> _Wording:
    worse, better = difference.after_worse, difference.after_better
    if worse.role is Role.TAKEN:
        loss = translate("Reasons", "{then} you are stuck with {things}.")
    elif not worse.won:
        loss = translate("Reasons", "{then} nobody gets {things}.")
    elif difference.subject is DifferenceKind.LAST_CAPTURE:
        loss = translate("Reasons", "{then} you are stuck with {things} {often}, and all that is left.")
    else:
        loss = translate("Reasons", "{then} you are stuck with {things} {often}.")
    if not context.comparison.exact and worse.role is Role.TAKEN:
        gain = translate("Reasons", "{now} you get {them} {often}.")
    elif not context.comparison.exact:
        gain = _change(worse.won, better.won)
    elif better.lost:
        gain = translate("Reasons", "{now} {rival} gets {them}.")
    else:
        gain = translate("Reasons", "{now} nobody gets {them}.")
    return (loss, gain), how_often_each(worse.won, better.won)


def _of_secret(context: ReasonContext, difference: Difference) -> _Wording:
    """Words a difference in the card that the better move lays down, without naming that card."""
    worse, better = difference.after_worse, difference.after_better
    before, after = worse.won, better.won
    if worse.lost > better.lost and not context.view.rules.core.fewest:
        loss = translate("Reasons", "{then} you keep a card that {rival} gets {often}.")
        before, after = worse.lost, better.lost
    elif worse.won or worse.lost:
        loss = translate("Reasons", "{then} you keep a card that ends up in your pile {often}.")
    else:
        return (translate("Reasons", "{then} you keep a card that nobody gets."), ""), ("", "")
    return (loss, "" if context.comparison.exact else _change(before, after)), how_often_each(before, after)


def _of_like_for_like(context: ReasonContext, difference: Difference) -> _Wording:
    """Words one card laid down against another, or one card kept against another."""
    worse, better = difference.after_worse, difference.after_better
    if worse.role is Role.LAID and not context.view.rules.core.fewest:
        loss = translate("Reasons", "{then} {rival} gets {things} {often}.")
        if context.names_better:
            gain = translate("Reasons", "{other} is safer: it is lost {often}.")
        else:
            gain = translate("Reasons", "Another card is safer: it is lost {often}.")
        return (loss, gain), how_often_each(worse.lost, better.lost)
    if worse.role is Role.LAID:
        loss = translate("Reasons", "{then} it comes back to you {often}.")
        if context.names_better:
            gain = translate("Reasons", "{other} comes back {often}.")
        else:
            gain = translate("Reasons", "Another card comes back {often}.")
    elif context.names_better:
        loss = translate("Reasons", "{then} you keep {things}, which ends up in your pile {often}.")
        gain = translate("Reasons", "{other} is better to keep: it ends up there {often}.")
    else:
        loss = translate("Reasons", "{then} you keep a card that ends up in your pile {often}.")
        gain = translate("Reasons", "{other} is better to keep: it ends up there {often}.")
    return (loss, gain), how_often_each(worse.won, better.won)


def _of_sweep(context: ReasonContext, difference: Difference) -> _Wording:
    worse, better, exact = difference.after_worse, difference.after_better, context.comparison.exact
    if better.role is Role.TAKEN:
        loss = translate("Reasons", "{then} you pass up a sweep.")
        return (loss, translate("Reasons", "{now} you take every card on the table.")), ("", "")
    if worse.role is Role.TAKEN:
        return (translate("Reasons", "{then} you make a sweep, which counts against you."), ""), ("", "")
    assert context.comparison.worse is not None
    sweeps_at_once = context.view.is_sweep(context.comparison.worse)
    theirs = abs(worse.lost - better.lost) > abs(worse.won - better.won)
    before, after = (worse.lost, better.lost) if theirs else (worse.won, better.won)
    if exact and not before and sweeps_at_once:
        loss = translate("Reasons", "{then} no other sweep follows.")
    elif exact and not before:
        loss = translate("Reasons", "{then} there is no sweep to gain.")
    elif theirs:
        loss = translate("Reasons", "{then} {rival} gains a sweep {often}.")
    elif sweeps_at_once:
        loss = translate("Reasons", "{then} you gain a second sweep {often}.")
    else:
        loss = translate("Reasons", "{then} you gain a sweep {often}.")
    if not exact:
        gain = _change(before, after)
    elif not after:
        gain = translate("Reasons", "{now} that does not happen.")
    elif theirs:
        gain = translate("Reasons", "{now} {rival} gains one.")
    else:
        gain = translate("Reasons", "{now} you gain one.")
    return (loss, gain), how_often_each(before, after)
