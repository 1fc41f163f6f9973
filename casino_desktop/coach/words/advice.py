"""Hints and warnings in a player's words. `names` is always each seat's name."""

from collections.abc import Sequence

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import point_cards
from casino_desktop.coach.words.kept import with_kept_cards
from casino_desktop.coach.words.reasons import REASONS
from casino_desktop.coach.words.telling import Telling
from casino_desktop.coach.words.warnings import warning
from casino_desktop.coach.words.weighty import with_what_weighs_most
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import SHIYA, Move
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate


def advice_sentence(view: View, comparison: MoveComparison, names: Sequence[str]) -> str:
    """Names the better move, and gives the reason for it."""
    move = comparison.better
    named = move_with_card(view.rules, view.table, move)
    if comparison.reason.idea is Idea.TAKE_FIRST and move.used <= view.table.cards:
        can_take = [card for card in view.hand if view.is_legal(Move(card, move.used))]
        is_obvious = len(can_take) == 1 and not point_cards(view, Cards.of([move.card]))
        label = words.move_label(view.rules, view.table, move) if is_obvious else named
        #: The first of two captures: "Take 10♠ first"
        named = translate("Reasons", "{move} first").format(move=label)
    return f"{named}. {reason_sentence(view, comparison, names)}"


def reason_sentence(view: View, comparison: MoveComparison, names: Sequence[str]) -> str:
    """Says what speaks for the better move, which has just been named."""
    told = Telling(view, comparison, names, warns=False)
    reason = REASONS[comparison.reason.idea](told)
    return with_what_weighs_most(told, reason) or with_kept_cards(told, reason)


def warning_sentence(view: View, comparison: MoveComparison, names: Sequence[str]) -> str:
    """Says what speaks against the worse move, just named. It does not give the better one away."""
    return warning(Telling(view, comparison, names, warns=True))


def whole_points(cost: float) -> int:
    return max(1, round(cost))


def move_with_card(rules: Rules, table: Table, move: Move) -> str:
    if move == SHIYA:
        return translate("Reasons", "Call shiya")
    label = words.table_label(rules, table, move)
    if move.is_trail or move.is_call:
        return label
    #: A move and the card to play it with: "Take 4+5 with 9♥"
    named = translate("Reasons", "{move} with {card}").format(move=label, card=words.card_sign(move.card))
    return words.with_steals(named, table, move)
