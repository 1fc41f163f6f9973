"""What moves are worth, for hints, reviews and puzzles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.refusals import IllegalMove
from casino_desktop.engine.tally import final_margin
from casino_desktop.engine.view import View
from casino_desktop.players.levels import expert_work
from casino_desktop.players.search.ledger import Ledger
from casino_desktop.players.search.prospects import Prospects
from casino_desktop.players.search.thought import Thought, as_candidate, as_move, joined, last_deal_solver
from casino_desktop.players.search.weights import fitted, style_of

_MOST_MOVES_SOLVED = 2000


@dataclass(frozen=True, slots=True)
class Estimate:
    """What a move is worth, and how sure that figure is.

    `value` is the expected margin in points for the whole round: the viewer's side less the mean of the
    others, negated in misère so that higher is always better. `error` is the standard error of the difference
    from the best move. It is 0 for the best move itself, and for every move of a solved last deal.
    """

    move: Move
    value: float
    error: float


@dataclass(frozen=True, slots=True)
class Contrast:
    """Where the points go after each of two moves. `gap` is how far the first is ahead."""

    first: Ledger
    second: Ledger
    gap: float
    error: float
    exact: bool

    def reversed(self) -> "Contrast":
        return Contrast(self.second, self.first, -self.gap, self.error, self.exact)


def estimate(
    view: View,
    *,
    seed: int,
    include: Iterable[Move] = (),
    effort: float = 1.0,
    open_hands: Sequence[Cards] = (),
) -> list[Estimate]:
    """Values the sensible moves and those in `include`, the best first. An `effort` of 1 is the expert's."""
    work, thought, included = _work(effort), Thought(view, seed, open_hands=open_hands), tuple(include)
    _require_legal(view, included)
    if margins := thought.solve(included):
        exact = [Estimate(as_move(move), float(margin), 0.0) for move, margin in margins.items()]
        return sorted(exact, key=lambda each: -each.value)
    trials = thought.search(joined(thought.moves(), included), work, leaning=False, patient=included)
    best = trials[0].mean()
    return [Estimate(as_move(trial.move), best - max(trial.shortfall, 0), trial.error) for trial in trials]


def contrast(
    view: View, first: Move, second: Move, *, seed: int, effort: float = 1.0, open_hands: Sequence[Cards] = ()
) -> Contrast:
    """Plays two moves out in the same imagined deals, or solves both."""
    work, thought = _work(effort), Thought(view, seed, open_hands=open_hands)
    _require_legal(view, (first, second))
    if (end := thought.solved_end(first)) and (other_end := thought.solved_end(second)):
        ledgers = thought.ledger(first, [end]), thought.ledger(second, [other_end])
        gap = final_margin(end, view.seat) - final_margin(other_end, view.seat)
        return Contrast(*ledgers, gap, 0.0, exact=True)
    one, other = thought.search_pair(first, second, work, sureness=effort**0.5)
    ledgers = thought.ledger(first, one.ends), thought.ledger(second, other.ends)
    return Contrast(*ledgers, other.shortfall, other.error, exact=False)


def winning_chance(view: View, move: Move, *, seed: int, effort: float = 1.0) -> float:
    """The viewer's chance of winning the game after a move, among equals. It is 0 or 1 only if solved."""
    _require_legal(view, (move,))
    return Thought(view, seed).chance_after(move, _work(effort))


def chance_between_rounds(finished: Position, seat: int) -> float:
    state = finished.state()
    prospects = Prospects(fitted(style_of(state)).spreads, state, list(finished.score))
    return prospects.after(state, finished.side(seat))


def solve(position: Position) -> dict[Move, int] | None:
    """The final margin of every legal move with best play, for the seat to move and negated in misère.

    None unless this is a last deal for two that fits the work limit.
    """
    solver = last_deal_solver(position.state())
    if solver is None:
        return None
    moves = list(islice(position.legal_moves(), _MOST_MOVES_SOLVED + 1))
    if len(moves) > _MOST_MOVES_SOLVED:
        return None
    margins = {move: solver.margin(as_candidate(move)) for move in moves}
    return margins if solver.exact else None


def _work(effort: float) -> int:
    if not effort > 0:
        raise ValueError(f"the effort must be above 0, not {effort}")
    return max(int(expert_work() * effort), 1)


def _require_legal(view: View, moves: Iterable[Move]) -> None:
    for move in moves:
        if reason := view.refusal(move):
            raise IllegalMove(reason)
