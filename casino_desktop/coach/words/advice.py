"""The coach's reasons in a player's words: what follows the worse move, and what follows the better."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casino_desktop.coach.differences import Difference, DifferenceKind, Role
from casino_desktop.coach.odds import table_after
from casino_desktop.coach.reasons import CLOSE, MoveComparison
from casino_desktop.coach.score_items import COUNTED_CARDS, POINT_CARDS, ScoreItem
from casino_desktop.coach.words.chances import how_often, how_often_each
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_LIKELY = 0.64
_NEARLY_SURE = 0.87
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


def advice_sentence(view: View, comparison: MoveComparison, names: Sequence[str]) -> str:
    """Names the better move, and gives the reason for it."""
    move = move_with_card(view.rules, view.table, comparison.better)
    return f"{move}. {reason_sentence(view, comparison, names)}"


def reason_sentence(view: View, comparison: MoveComparison, names: Sequence[str]) -> str:
    """Says what the worse move leads to, and then the better one, which it calls "this way"."""
    if comparison.worse is None:
        return translate("Reasons", "It is your only move.")
    then = _if_you(view, comparison.worse, comparison.better)
    return _reason(ReasonContext(view, comparison, then, names_better=True))


def warning_sentence(view: View, comparison: MoveComparison, names: Sequence[str]) -> str:
    """Says what the worse move, just named, leads to. It does not give the better one away."""
    #: Begins a sentence: "Then an opponent gets…"
    return _reason(ReasonContext(view, comparison, translate("Reasons", "Then"), names_better=False))


def played_sentence(view: View, comparison: MoveComparison, played: Move, names: Sequence[str]) -> str:
    """Names one of the two moves, which has been played, and says what speaks for it or against it."""
    if played == comparison.better:
        return advice_sentence(view, comparison, names)
    return f"{move_with_card(view.rules, view.table, played)}. {warning_sentence(view, comparison, names)}"


def whole_points(cost: float) -> int:
    return max(1, round(cost))


def move_with_card(rules: Rules, table: Table, move: Move) -> str:
    label = words.move_label(rules, table, move)
    if move.is_trail:
        return label
    #: A move and the card to play it with: "Take 4+5 with 9♥"
    return translate("Reasons", "{move} with {card}").format(move=label, card=words.card_sign(move.card))


def _reason(context: ReasonContext) -> str:
    comparison = context.comparison
    if comparison.difference:
        return " ".join([*_difference_sentences(context, comparison.difference), *_item_sentences(context)])
    if not comparison.is_close:
        text = translate("Reasons", "{then} you do worse by the end of the round.")
    elif comparison.gap < -CLOSE:
        text = translate("Reasons", "{then} you do at least as well.")
    elif comparison.exact:
        text = translate("Reasons", "{then} you do just as well.")
    else:
        text = translate("Reasons", "{then} you do about as well.")
    return text.format(then=context.then)


def _item_sentences(context: ReasonContext) -> Iterator[str]:
    """Yields a sentence for the score items that those on the difference have not named."""
    comparison = context.comparison
    helps = context.names_better and not (context.view.rules.core.fewest or _is_of_hidden_cards(comparison))
    # "Big casino" is as much a card's name as a score item's.
    sayable = [item for item in comparison.score_items if POINT_CARDS.get(item) != context.secret]
    unnamed = [item for item in sayable if not _is_named(comparison, item)]
    main, (worse, better) = comparison.score_items[0], comparison.counts or (0, 0)
    if worse != better and main in sayable:
        if _is_named(comparison, main):
            text = translate("Reasons", "You end with {better}, not {worse}.")
        else:
            text = translate("Reasons", "That changes who gets {stake}: you end with {better}, not {worse}.")
        yield text.format(stake=item_phrase(main), worse=worse, better=better)
        unnamed = [item for item in unnamed if item is not main]
    elif main in unnamed:
        # Two races can share a sentence, since the same cards count in both.
        told = list(unnamed) if set(unnamed) <= COUNTED_CARDS.keys() else unnamed[:1]
        if context.view.rules.core.fewest:
            text = translate("Reasons", "That helps you to avoid {stakes}.")
        elif main in COUNTED_CARDS:
            text = translate("Reasons", "That counts towards {stakes}.")
        else:
            text = translate("Reasons", "That decides who gets {stakes}.")
        yield text.format(stakes=words.joined(map(item_phrase, told)))
        unnamed = unnamed[len(told) :]
    for item in unnamed:
        if helps:
            yield translate("Reasons", "It also helps with {stake}.").format(stake=item_phrase(item))
        else:
            yield translate("Reasons", "It also matters for {stake}.").format(stake=item_phrase(item))


def _if_you(view: View, move: Move, instead_of: Move) -> str:
    """Begins a sentence with "If you…", naming as much of a move as tells it from the other."""
    same_card, cards = move.card == instead_of.card, move.used
    if move.is_trail:
        text = translate("Reasons", "If you lay down {card},")
    elif move.is_build and same_card and move.value == instead_of.value:
        text = translate("Reasons", "If you build on {cards},")
    elif move.is_build:
        text = translate("Reasons", "If you build {value} with {card},")
    elif same_card and instead_of.is_capture and instead_of.used <= move.used:
        text, cards = translate("Reasons", "If you take {cards} as well,"), move.used - instead_of.used
    elif same_card and instead_of.is_capture and move.used <= instead_of.used:
        text, cards = translate("Reasons", "If you leave {cards},"), instead_of.used - move.used
    else:
        text = translate("Reasons", "If you take {cards} with {card},")
    card = cards_name(view, Cards.of([move.card]))
    return text.format(card=card, cards=cards_name(view, cards), value=move.value)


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


def _placeholders(context: ReasonContext, difference: Difference) -> dict[str, str]:
    """The value of each placeholder in the sentences on a difference."""
    is_duel = len(context.view.hand_sizes) == 2
    return {
        "then": context.then,
        "now": _now(context, difference),
        "things": _things(context, difference),
        "them": _them(context.view, difference),
        "other": cards_name(context.view, difference.after_better.cards),
        "bait": cards_name(context.view, difference.bait),
        "hidden": _one_of(context.comparison.score_items[0]),
        "rival": translate("Reasons", "your opponent") if is_duel else translate("Reasons", "an opponent"),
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


def _is_of_hidden_cards(comparison: MoveComparison) -> bool:
    """Whether the difference is about cards that the player cannot know. In a solved deal none is."""
    found = comparison.difference
    return bool(found and found.is_of_unseen_cards and not comparison.exact)


def _is_named(comparison: MoveComparison, item: ScoreItem) -> bool:
    """Whether the sentences on the difference already name a score item."""
    assert comparison.difference is not None
    subject = comparison.difference.subject
    if subject is DifferenceKind.LAST_CAPTURE:
        return item is ScoreItem.LAST_CAPTURE
    names_item = subject is not DifferenceKind.CARDS or item in POINT_CARDS or _is_of_hidden_cards(comparison)
    return names_item and item is comparison.score_items[0]


def _difference_sentences(context: ReasonContext, difference: Difference) -> list[str]:
    if difference.subject is DifferenceKind.SWEEP:
        texts, chances = _of_sweep(context, difference)
    elif _is_of_hidden_cards(context.comparison):
        texts, chances = _of_hidden(context, difference)
    elif difference.after_worse.cards != difference.after_better.cards:
        texts, chances = _of_like_for_like(context, difference)
    elif difference.cards & context.secret:
        texts, chances = _of_secret(context, difference)
    elif context.view.rules.core.fewest:
        texts, chances = _of_unwanted(context, difference)
    else:
        texts, chances = _of_wanted(context, difference)
    names = _placeholders(context, difference)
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
