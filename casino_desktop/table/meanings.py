"""The sensible moves that a gesture can stand for. The engine says which are legal."""

from collections.abc import Iterator

from casino_desktop.engine import explain
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.grouping import groups_of, is_clearing
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.view import View
from casino_desktop.table import piles

MOST_CHOICES = 6
_MOST_ALTERNATIVES = 2


def meanings(view: View, reach: Reach, target: Card | None, selection: Cards) -> list[Move] | Reason:
    """Returns the moves that a drop could mean, likeliest first, or the refusal. None is the cloth."""
    card = reach.card
    if target is not None and (closed := piles.closed_refusal(view, target)):
        return closed
    unit = NO_CARDS if target is None else piles.unit_at(view, target)
    if selection:
        # A selection may be let go anywhere on the table, but nobody reaches for a pile by chance.
        selection |= unit - view.table.cards
        moves = explain.moves_using(view, card, selection) or explain.moves_using(
            view, card, selection | unit
        )
        # Or a capture that forgot an equal card would turn into a build, with no question asked.
        if moves and (capture := explain.with_equals(view, card, selection)):
            moves = list(dict.fromkeys([capture, *moves]))
        return moves[:MOST_CHOICES] or explain.nearest_refusal(view, card, selection)
    if not unit:
        return view.refusal(Move(card)) or [Move(card)]
    return _ranked(_captures(view, reach, unit), reach, [unit]) or explain.nearest_refusal(view, card, unit)


def all_meanings(view: View, reach: Reach) -> list[Move] | Reason:
    """Returns what a card can sensibly do anywhere on the table. It trails only as a last resort."""
    units = [view.table.unit(next(iter(cards & view.table.cards))) for cards in reach.builds.values()]
    moves = _ranked(_captures(view, reach, NO_CARDS), reach, list(dict.fromkeys(units)))
    return moves or meanings(view, reach, None, NO_CARDS)


def _ranked(captures: list[Move], reach: Reach, units: list[Cards]) -> list[Move]:
    builds = [meaning for unit in units for meaning in reach.builds_on(unit)]
    fullest = [meaning.fullest for meaning in builds]
    barest = [meaning.barest for meaning in builds]
    # When there are too many, one move of each kind comes before a second of any.
    kept = list(dict.fromkeys([*captures[:1], *fullest, *captures[1:], *barest]))[:MOST_CHOICES]
    return sorted(kept, key=lambda move: move.value)


def _captures(view: View, reach: Reach, unit: Cards) -> list[Move]:
    """Returns the sensible captures of a unit. Where fewest wins, one set alone comes before them all."""
    fullest = _fullest_captures(view, reach, unit)
    if not view.rules.core.fewest:
        return fullest
    alone = [move for capture in fullest for move in _single_sets(view, capture, unit)]
    return list(dict.fromkeys([*alone[: MOST_CHOICES - len(fullest)], *fullest]))


def _single_sets(view: View, capture: Move, unit: Cards) -> Iterator[Move]:
    """Yields the capture of each set that holds the unit, with no more than the rules add to it."""
    for group in groups_of(view.rules.core, view.table, capture, view.open_piles):
        used = Cards.of(card for part in group for card in part)
        move = explain.with_equals(view, capture.card, used) or Move(capture.card, used)
        if unit <= used and view.is_legal(move):
            yield move


def _fullest_captures(view: View, reach: Reach, unit: Cards) -> list[Move]:
    """Returns the best capture of a unit, that by the card's other value, and those of other ranks."""
    captures = reach.best_captures(unit)
    if not captures:
        return []
    best, *others = captures
    found = [best]
    if is_clearing(view.rules.core, view.table, best):
        found += others[:1]
    elif len(explain.values_of(view.rules, reach.card, in_hand=True)) > 1:
        found += [move for move in others if move.used - best.used][:1]
    ranks = {card.rank for move in found for card in move.used}
    for other in (reach.captures & (view.table.cards | piles.tops(view))) - best.used:
        if len(found) > _MOST_ALTERNATIVES:
            break
        if other.rank not in ranks:
            ranks.add(other.rank)
            if move := reach.best_capture(unit | view.table.unit(other)):
                found.append(move)
                ranks |= {card.rank for card in move.used}
    return found
