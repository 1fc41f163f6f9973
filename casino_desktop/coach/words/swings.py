"""Words the difference between two moves in two sentences: after the worse move, and after the better."""

from casino_desktop.coach.odds import table_after
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.stakes import POINT_CARDS, ScoreItem
from casino_desktop.coach.swings import Role, Swing, SwingSubject
from casino_desktop.coach.words.chances import how_often, how_often_each
from casino_desktop.coach.words.telling import Telling, placeholders
from casino_desktop.text.catalogue import translate

_LIKELY = 0.64
_NEARLY_SURE = 0.87


def is_of_hidden_cards(why: MoveComparison) -> bool:
    """Whether the difference is about cards that the player cannot know. In a solved deal none is."""
    return bool(why.swing and why.swing.cards and why.swing.after_worse.role is Role.HIDDEN and not why.exact)


def is_named(why: MoveComparison, stake: ScoreItem) -> bool:
    """Whether the sentences on the difference already name a score item."""
    assert why.swing is not None
    if why.swing.subject is SwingSubject.LAST_CAPTURE:
        return stake is ScoreItem.LAST_CAPTURE
    return stake is why.stakes[0] and (
        why.swing.subject is not SwingSubject.CARDS or stake in POINT_CARDS or is_of_hidden_cards(why)
    )


def swing_sentences(telling: Telling, swing: Swing) -> list[str]:
    if swing.subject is SwingSubject.SWEEP:
        texts, chances = _of_sweep(telling, swing)
    elif is_of_hidden_cards(telling.why):
        texts, chances = _of_hidden(telling, swing)
    elif swing.after_worse.cards != swing.after_better.cards:
        texts, chances = _of_like_for_like(telling, swing)
    elif swing.cards & telling.secret:
        texts, chances = _of_secret(telling, swing)
    elif telling.view.rules.core.fewest:
        texts, chances = _of_unwanted(telling, swing)
    else:
        texts, chances = _of_wanted(telling, swing)
    names = placeholders(telling, swing)
    return [
        # What is certain has no odds, and so no space before them.
        text.format(often="" if telling.why.exact else often, **names).replace(" .", ".").replace(" ,", ",")
        for text, often in zip(texts, chances, strict=True)
        if text
    ]


_Wording = tuple[tuple[str, str], tuple[str, str]]  # two texts, and the odds for each


def _of_wanted(telling: Telling, swing: Swing) -> _Wording:
    worse, better = swing.after_worse, swing.after_better
    loss = translate("Reasons", "{then} {rival} gets {things} {often}.")
    gain = translate("Reasons", "{now} you get {them} {often}.")
    chances = how_often(worse.lost), how_often(better.won)
    if swing.bait:
        loss = translate("Reasons", "{then} {rival} can take {bait} with {things}.")
    elif not worse.lost and not worse.won:
        loss = translate("Reasons", "{then} nobody gets {things}.")
    elif swing.subject is SwingSubject.LAST_CAPTURE:
        loss = translate("Reasons", "{then} {rival} gets {things} {often}, and what is left with it.")
    if better.role is Role.TAKEN:
        gain = translate("Reasons", "{now} you are sure of {them}.")
    elif not better.won and not better.lost:
        gain = translate("Reasons", "{now} nobody does.")
    elif not telling.why.exact and not (min(worse.lost, better.won) >= _LIKELY or better.won >= _NEARLY_SURE):
        # Unless the fate turns right round, the same measure twice is easier to follow.
        if worse.lost >= 1 / 2 or worse.role is Role.LAID or swing.subject is SwingSubject.LAST_CAPTURE:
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


def _of_hidden(telling: Telling, swing: Swing) -> _Wording:
    """Words a difference in cards still to come. They seldom change hands, so only the change is told."""
    view, why = telling.view, telling.why
    assert why.worse is not None
    after_worse, after_better = (table_after(view, move).cards for move in (why.worse, why.better))
    worse_leaves, better_leaves = after_worse - after_better, after_better - after_worse
    cause, cost = "", translate("Reasons", "That costs you {hidden} {often}.")
    if view.rules.core.fewest:
        cost = translate("Reasons", "{then} it later lands you with {hidden} {often}.")
    elif swing.bait:
        cause = translate("Reasons", "{then} {rival} may take {bait} with {hidden}.")
    elif better_leaves and not worse_leaves and len(view.hand) == 1:
        cause = translate("Reasons", "{then} your next cards have less to work with.")
    elif worse_leaves and not better_leaves:
        cause = translate("Reasons", "{then} {rival} has more on the table to work with.")
    else:
        cost = translate("Reasons", "{then} it later costs you {hidden} {often}.")
    return (cause, cost), ("", how_often(swing.size * len(swing.cards)))


def _of_unwanted(telling: Telling, swing: Swing) -> _Wording:
    worse, better = swing.after_worse, swing.after_better
    if worse.role is Role.TAKEN:
        loss = translate("Reasons", "{then} you are stuck with {things}.")
    elif not worse.won:
        loss = translate("Reasons", "{then} nobody gets {things}.")
    elif swing.subject is SwingSubject.LAST_CAPTURE:
        loss = translate("Reasons", "{then} you are stuck with {things} {often}, and all that is left.")
    else:
        loss = translate("Reasons", "{then} you are stuck with {things} {often}.")
    if not telling.why.exact and worse.role is Role.TAKEN:
        gain = translate("Reasons", "{now} you get {them} {often}.")
    elif not telling.why.exact:
        gain = _change(worse.won, better.won)
    elif better.lost:
        gain = translate("Reasons", "{now} {rival} gets {them}.")
    else:
        gain = translate("Reasons", "{now} nobody gets {them}.")
    return (loss, gain), how_often_each(worse.won, better.won)


def _of_secret(telling: Telling, swing: Swing) -> _Wording:
    """Words a difference in the card that the better move lays down, without naming that card."""
    worse, better = swing.after_worse, swing.after_better
    before, after = worse.won, better.won
    if worse.lost > better.lost and not telling.view.rules.core.fewest:
        loss = translate("Reasons", "{then} you keep a card that {rival} gets {often}.")
        before, after = worse.lost, better.lost
    elif worse.won or worse.lost:
        loss = translate("Reasons", "{then} you keep a card that ends up in your pile {often}.")
    else:
        return (translate("Reasons", "{then} you keep a card that nobody gets."), ""), ("", "")
    return (loss, "" if telling.why.exact else _change(before, after)), how_often_each(before, after)


def _of_like_for_like(telling: Telling, swing: Swing) -> _Wording:
    """Words one card laid down against another, or one card kept against another."""
    worse, better = swing.after_worse, swing.after_better
    if worse.role is Role.LAID and not telling.view.rules.core.fewest:
        loss = translate("Reasons", "{then} {rival} gets {things} {often}.")
        gain = (
            translate("Reasons", "{other} is safer: it is lost {often}.")
            if telling.names_better
            else translate("Reasons", "Another card is safer: it is lost {often}.")
        )
        return (loss, gain), how_often_each(worse.lost, better.lost)
    if worse.role is Role.LAID:
        loss = translate("Reasons", "{then} it comes back to you {often}.")
        gain = (
            translate("Reasons", "{other} comes back {often}.")
            if telling.names_better
            else translate("Reasons", "Another card comes back {often}.")
        )
    elif telling.names_better:
        loss = translate("Reasons", "{then} you keep {things}, which ends up in your pile {often}.")
        gain = translate("Reasons", "{other} is better to keep: it ends up there {often}.")
    else:
        loss = translate("Reasons", "{then} you keep a card that ends up in your pile {often}.")
        gain = translate("Reasons", "{other} is better to keep: it ends up there {often}.")
    return (loss, gain), how_often_each(worse.won, better.won)


def _of_sweep(telling: Telling, swing: Swing) -> _Wording:
    worse, better, exact = swing.after_worse, swing.after_better, telling.why.exact
    if better.role is Role.TAKEN:
        loss = translate("Reasons", "{then} you pass up a sweep.")
        return (loss, translate("Reasons", "{now} you take every card on the table.")), ("", "")
    if worse.role is Role.TAKEN:
        return (translate("Reasons", "{then} you make a sweep, which counts against you."), ""), ("", "")
    assert telling.why.worse is not None
    sweeps_at_once = telling.view.is_sweep(telling.why.worse)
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
