"""Solves a two-player last deal, in which no card is hidden, by alpha-beta over every move. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import count
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import lead
from casino_desktop.players.search.aims import Aim
from casino_desktop.players.search.transpositions import Entry, Transpositions

_BEYOND: Final = 1_000_000_000
_STEPS_IN_A_POINT: Final = 1000
GROUPS_FOR_A_CARD: Final = 400
_FIRST: Final = 1e9
# With hands of up to this size, and near the end, a table of positions costs more than it saves.
_SHORT_HAND: Final = 4
_FEW_CARDS: Final = 3


class Solver:
    """Finds margins with best play. They are true only while `exact`, which ends when the work runs out."""

    def __init__(self, root: State, work: i64) -> None:
        self.exact = True
        self._root = root
        self._work = work
        self._states: list[State] = []
        self._lists: list[Candidates] = []
        self._seen = Transpositions() if root.rules.hand_size(2) > _SHORT_HAND else None

    def margin(self, move: Candidate) -> i64:
        """The final margin for the seat that makes this move at the root, negated in misère."""
        return self._after(self._root, move, 0, -_BEYOND, _BEYOND)

    def best_margin(self) -> i64:
        """The margin of the best move, which takes less work than that of every move."""
        return self._best(self._root, Candidates(self._root), 0, -_BEYOND, _BEYOND)

    def end_after(self, move: Candidate) -> State:
        """The finished round after this move and best play. Of equal moves, the greediest is made."""
        state = self._root.copy()
        found = Candidates(state)
        margin = self.margin(move)
        while self.exact:
            mover = state.turn
            state.play(move.card, move.used, move.value)
            if state.is_over():
                break
            margin = margin if state.turn == mover else -margin
            self._list(state, found, None)
            move = found.take_top()
            while found.size and self._after(state, move, 0, margin - 1, margin) < margin:
                move = found.take_top()
        return state

    def _result(self, finished: State, seat: i64) -> i64:
        return lead(finished, seat)

    def _after(self, before: State, move: Candidate, depth: i64, low: i64, high: i64) -> i64:
        if depth == len(self._states):
            self._states.append(before.copy())
            self._lists.append(Candidates(before))
        state = self._states[depth]
        state.assign(before)
        state.play(move.card, move.used, move.value)
        if state.is_over():
            return self._result(state, before.turn)
        if state.turn == before.turn:
            return self._best(state, self._lists[depth], depth + 1, low, high)
        return -self._best(state, self._lists[depth], depth + 1, -high, -low)

    def _best(self, state: State, found: Candidates, depth: i64, low: i64, high: i64) -> i64:
        entry: Entry | None = None
        if self._seen is not None and count(state.hand0 | state.hand1) > _FEW_CARDS:
            entry = self._seen.entry(state)
            if entry.settles(0, low, high):
                return entry.margin
        self._list(state, found, entry)
        best: i64 = -_BEYOND
        while found.size and best < high and self.exact:
            move = found.take_top()
            margin = self._after(state, move, depth, max(low, best), high)
            if entry is not None and margin > max(low, best):
                entry.prefer(move)
            best = max(best, margin)
        if entry is not None:
            entry.store(0, best, low, high)
        return best

    def _list(self, state: State, found: Candidates, entry: Entry | None) -> None:
        """Lists every move, scored so that an earlier best is tried first, and then the greediest."""
        found.fill_every(state, GROUPS_FOR_A_CARD)
        self._work -= 2 + found.size + (found.size * found.size >> 6)
        if self._work < 0 or not found.complete:
            self.exact = False
        index: i64 = 0
        while index < found.size:
            move = found.moves[index]
            size = count(move.used) + state.rules.card_points(move.used) * 3
            move.score = float(-size if state.rules.fewest else size if move.value else size * 2)
            if entry is not None and entry.prefers(move):
                move.score = _FIRST
            index += 1


class AimedSolver(Solver):
    """A solver that plays for an `Aim`. Its margins are the aim's values, in thousandths."""

    def __init__(self, root: State, work: i64, aim: Aim) -> None:
        super().__init__(root, work)
        self._aim = aim

    def _result(self, finished: State, seat: i64) -> i64:
        steps: i64 = int(self._aim.value(finished) * _STEPS_IN_A_POINT)
        return steps if seat == self._aim.side else -steps
