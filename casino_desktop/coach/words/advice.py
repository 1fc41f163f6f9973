"""The coach's reasons, in a player's words."""

from collections.abc import Iterator

from casino_desktop.coach.reasons import CLOSE, MoveComparison
from casino_desktop.coach.score_items import COUNTED_CARDS, POINT_CARDS
from casino_desktop.coach.words.differences import difference_sentences, is_named, is_of_hidden_cards
from casino_desktop.coach.words.phrases import ReasonContext, cards_name, item_phrase
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate


def advice_sentence(view: View, comparison: MoveComparison) -> str:
    """Names the better move, and gives the reason for it."""
    return f"{move_with_card(view.rules, view.table, comparison.better)}. {reason_sentence(view, comparison)}"


def reason_sentence(view: View, comparison: MoveComparison) -> str:
    """Says what the worse move leads to, and then the better one, which it calls "this way"."""
    if comparison.worse is None:
        return translate("Reasons", "It is your only move.")
    then = _if_you(view, comparison.worse, comparison.better)
    return _reason(ReasonContext(view, comparison, then, names_better=True))


def warning_sentence(view: View, comparison: MoveComparison) -> str:
    """Says what the worse move, just named, leads to. It does not give the better one away."""
    #: Begins a sentence: "Then an opponent gets…"
    return _reason(ReasonContext(view, comparison, translate("Reasons", "Then"), names_better=False))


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
        return " ".join([*difference_sentences(context, comparison.difference), *_item_sentences(context)])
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
    helps = context.names_better and not (context.view.rules.core.fewest or is_of_hidden_cards(comparison))
    # "Big casino" is as much a card's name as a score item's.
    sayable = [item for item in comparison.score_items if POINT_CARDS.get(item) != context.secret]
    unnamed = [item for item in sayable if not is_named(comparison, item)]
    main, (worse, better) = comparison.score_items[0], comparison.counts or (0, 0)
    if worse != better and main in sayable:
        if is_named(comparison, main):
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
