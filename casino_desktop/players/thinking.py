"""One decision: turns a view into the parts of a search, and runs them."""

import zlib
from collections.abc import Container, Iterable
from dataclasses import replace

from casino_desktop.engine import Move
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.state import State
from casino_desktop.engine.view import Step, View
from casino_desktop.players.chance import Chance
from casino_desktop.players.endgame import Solver
from casino_desktop.players.exposure import passes_after
from casino_desktop.players.outlook import Outlook
from casino_desktop.players.policy import Policy
from casino_desktop.players.search import Search, Trial, Tune
from casino_desktop.players.weights import Weights, fitted, style_of
from casino_desktop.players.worlds import Clue, Suspect, Worlds

_GROUPS_AT_THE_ROOT = 24
_MOVES_AT_THE_ROOT = 14
_TURNS_REMEMBERED_WHEN_DRAWING = 2


def as_move(candidate: Candidate) -> Move:
    return Move(DECK[candidate.card], Cards(candidate.used), candidate.value)


def as_candidate(move: Move) -> Candidate:
    candidate = Candidate()
    candidate.card, candidate.used, candidate.value = move.card, move.used.mask, move.value
    return candidate


def chance_for(view: View, seed: int) -> Chance:
    return Chance(zlib.crc32(f"{seed} {view.hand} {view.table} {view.stock_size}".encode()))


def state_to_move(view: View) -> State:
    """The view as a state, in which the other hands have their sizes and placeholders for cards."""
    if view.is_over or view.turn != view.seat:
        raise ValueError("the round is over" if view.is_over else f"it is not seat {view.seat}'s turn")
    state = view.state()
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.seat:
            state.set_hand(seat, (1 << size) - 1)
    return state


def sensible_moves(state: State) -> list[Candidate]:
    found = Candidates(state)
    found.fill_sensible(state)
    return found.moves[: found.size]


def last_deal_solver(state: State, work: int) -> Solver | None:
    """A solver, if two play and nothing is left to deal."""
    return Solver(state, work) if state.seats == 2 and not state.stock_size() else None


class Thought:
    def __init__(
        self, view: View, seed: int, weights: Weights | None = None, tune: Tune | None = None
    ) -> None:
        self.tune = tune or Tune()
        self._view = view
        self._root = state_to_move(view)
        self._chance = chance_for(view, seed)
        self._weights = weights or fitted(style_of(self._root))
        self._pack = sum(cards.mask for cards in (view.hand, view.unseen, view.table.cards, *view.piles))
        self._clues, self._passes = _clues(view)
        self.policy = Policy(self._weights.policy, self._root, self._pack)

    def moves(self) -> list[Candidate]:
        """The moves worth a search, scored by the policy, the likeliest first."""
        found = Candidates(self._root)
        found.fill_every(self._root, _GROUPS_AT_THE_ROOT)
        moves = found.moves[: found.size]
        if not found.complete:
            moves = list({as_move(move): move for move in moves + sensible_moves(self._root)}.values())
        for move in moves:
            move.score = self.score(move)
        return sorted(moves, key=lambda move: -move.score)[:_MOVES_AT_THE_ROOT]

    def score(self, move: Candidate) -> float:
        self.policy.face(self._root, self._passes)
        return self.policy.score(self._root, move)

    def search(
        self,
        moves: Iterable[Candidate],
        work: int,
        *,
        infer: bool = True,
        leaning: bool = True,
        patient: Container[Move] = (),
    ) -> list[Trial]:
        """The moves with their margins, the best first."""
        view = self._view
        suspects = [
            Suspect(seat, size, [clue for clue in self._clues if infer and clue.before.turn == seat])
            for seat, size in enumerate(view.hand_sizes)
            if size and seat != view.seat
        ]
        worlds = Worlds(self._root, view.unseen.mask, suspects, self._chance)
        outlook = Outlook(self._weights.outlook, self._pack)
        trials = [Trial(move, as_move(move) in patient) for move in moves]
        best = Search(self._root, self._passes, self.policy, outlook, worlds, self._chance, self.tune).run(
            trials, work, leaning
        )
        return sorted(trials, key=lambda trial: (trial is not best, trial.shortfall))

    def solve(self, moves: Iterable[Candidate], work: int) -> list[int] | None:
        """Each move's exact margin, if no card is hidden and the work is enough."""
        state = self._root.copy()
        state.set_hand(self._view.seat ^ 1, self._view.unseen.mask)
        solver = last_deal_solver(state, work)
        if solver is None:
            return None
        margins = [solver.margin(move) for move in moves]
        return margins if solver.exact else None


def _clues(view: View) -> tuple[list[Clue], int]:
    """The moves of this deal, the latest first, and the ranks that each seat has passed over in them."""
    sizes = list(view.hand_sizes)
    states = []
    for step in _recent(view):
        if not (view.rules.core.draw and step.stock_size):
            sizes[step.seat] += 1
        states.append((_before(view, step, sizes, [later for _, later in states]), step))
    clues, passes = [], 0
    for state, step in reversed(states):
        clues.append(Clue(state, as_candidate(step.move), passes))
        passes = passes_after(state, passes, step.move.used.mask)
    return clues[::-1], passes


def _recent(view: View) -> list[Step]:
    """The steps that the cards now held can have had a part in, the latest first."""
    steps = view.steps[::-1]
    if view.rules.core.draw:
        return list(steps[: _TURNS_REMEMBERED_WHEN_DRAWING * len(view.hand_sizes)])
    return [step for step in steps if step.stock_size == view.stock_size]


def _before(view: View, step: Step, sizes: list[int], later: list[Step]) -> State:
    uncaptured = Cards.of(card for each in (step, *later) for card in each.move.cards)
    piles = tuple(pile - uncaptured for pile in view.piles)
    state = replace(view, table=step.table, turn=step.seat, piles=piles, stock_size=step.stock_size).state()
    for seat, size in enumerate(sizes):
        state.set_hand(seat, (1 << size) - 1)
    return state
