"""Works out hints, and the tutor's objections to a move. It sees only what the player does."""

from collections.abc import Sequence

from casino_desktop.coach.reasons import MoveComparison, compare, weigh
from casino_desktop.coach.score_items import point_cards, winning_item
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Estimate, estimate
from casino_desktop.players.search.thought import Thought, as_move

_SEED = 0  # the game's own seed would give the deck away
_GLANCE = 0.15
_STUDY = 0.4
_COSTLY_POINTS = 1.0
_COSTLY_IF_PLAIN = 0.25  # a sweep left open, or a point given to a card in sight, is worth a word for less
_STANDARD_ERRORS = 3


def hint(view: View, open_hands: Sequence[Cards] = ()) -> MoveComparison:
    """Finds the best move, and compares it with the most tempting other one.

    `open_hands` has, by seat, each hand that the player can see, or else no cards.
    """
    estimates = estimate(view, seed=_SEED, effort=_STUDY, open_hands=open_hands)
    equals = [each.move for each in estimates if each.value == estimates[0].value]
    best = max(equals, key=lambda move: _haul(view, move))
    # The search counts only the round's points, but one item can win the Dominican game.
    winner = next((each.move for each in estimates if winning_item(view, each.move)), None)
    other = most_tempting(view, best := winner or best)
    if other is None:
        return MoveComparison(best)
    if winner:
        return compare(view, winner, other, open_hands)
    # Where it makes no difference, a friend would say to take the cards.
    first, second = sorted((best, other), key=lambda move: _haul(view, move), reverse=True)
    return weigh(view, first, second, open_hands)


def most_tempting(view: View, best: Move) -> Move | None:
    """The other move that a player is likeliest to make: a bigger capture, or else what looks best."""
    others = [move for move in map(as_move, Thought(view, _SEED).moves()) if move != best]
    if not view.rules.core.fewest:
        # Nobody is tempted to take only some of the same cards.
        others = [move for move in others if not _is_part_of(move, best)] or others
    greediest = max([best, *others], key=lambda move: _haul(view, move))
    if greediest != best:
        return greediest
    return others[0] if others else next((move for move in view.legal_moves() if move != best), None)


def glance(view: View, open_hands: Sequence[Cards] = ()) -> list[Estimate]:
    """Estimates the moves roughly and quickly, so that most of them can pass the tutor at once."""
    return estimate(view, seed=_SEED, effort=_GLANCE, open_hands=open_hands)


def is_harmless(view: View, estimates: Sequence[Estimate], move: Move) -> bool:
    """Whether the estimates show that a move needs no closer look."""
    least = _COSTLY_IF_PLAIN if view.rules.core.sweeps or _exposed_point(view, move) else _COSTLY_POINTS
    return any(each.move == move and estimates[0].value - each.value < least for each in estimates)


def objection(view: View, move: Move, open_hands: Sequence[Cards] = ()) -> MoveComparison | None:
    """What speaks against a move, if it loses far more than could be noise."""
    estimates = estimate(view, seed=_SEED, include=[move], effort=_GLANCE, open_hands=open_hands)
    if is_harmless(view, estimates, move) or winning_item(view, move):
        return None
    comparison = compare(view, estimates[0].move, move, open_hands)
    reply = comparison.explanation.reply
    is_given_away = reply and reply.is_known and reply.move.used & _exposed_point(view, move)
    is_of_sweeps = comparison.is_explained and comparison.explanation.claim.sweeps
    least = _COSTLY_IF_PLAIN if is_given_away or is_of_sweeps else _COSTLY_POINTS
    return comparison if comparison.gap - _STANDARD_ERRORS * comparison.error >= least else None


def _exposed_point(view: View, move: Move) -> Cards:
    """The card that a move puts on the table, or on an open pile, if it scores."""
    return NO_CARDS if move.is_capture and not view.open_piles else point_cards(view, move.cards - move.used)


def _is_part_of(move: Move, other: Move) -> bool:
    return other.is_capture and not move.is_build and move.card == other.card and move.used <= other.used


def _haul(view: View, move: Move) -> tuple[int, int]:
    """The points and cards that a move takes at once, or zeros in misère, where they tempt nobody."""
    if not move.is_capture or view.rules.core.fewest:
        return 0, 0
    return view.rules.core.card_points(move.cards.mask), len(move.cards)
