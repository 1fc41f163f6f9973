"""Searches a last deal for two that is too long to solve, by iterative deepening. Compiled.

It is alpha-beta with a table of positions. The policy orders the moves, unlikely ones get less depth,
and the value net judges where a line stops. Margins are in thousandths of a point, for the seat to move.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.players.greedy import greed
from casino_desktop.players.search.exposure import cards_held
from casino_desktop.players.search.playouts import Trial
from casino_desktop.players.search.policy import Policy
from casino_desktop.players.search.transpositions import Entry, Transpositions
from casino_desktop.players.search.value_net import ValueNet

_BEYOND: Final = 1_000_000_000
_STEPS_IN_A_POINT: Final = 1000
_FIRST: Final = 1e9
_FULLY_SEARCHED: Final = 3  # moves of a position, before the rest get less depth
_LEAST_ERROR: Final = 0.25  # points


class Deepening:
    def __init__(self, root: State, policy: Policy, value_net: ValueNet) -> None:
        self._root = root
        self._policy = policy
        self._value_net = value_net
        self._seen = Transpositions()
        self._states: list[State] = []
        self._lists: list[Candidates] = []
        self._limit: i64 = 0
        self._moved: dict[Trial, float] = {}

    def run(self, trials: list[Trial], work: i64, only_best: bool) -> Trial:
        """Gives each trial its margin at the greatest depth that the work affords, and returns the best.

        With `only_best` it gets deeper, and the other margins are only what those moves cannot exceed.
        """
        limit = self._policy.work + work
        self._limit = _BEYOND  # the first depth is always finished
        order = list(trials)
        depth: i64 = 1
        while depth <= cards_held(self._root) and self._deepen(order, depth, only_best):
            self._limit = limit
            depth += 1
        best = order[0]
        for trial in trials:
            trial.shortfall = best.margins[0] - trial.margins[0]
            # How far the gap moved with the last depth tells how far it may still be out.
            moved = self._moved[trial] - self._moved[best]
            trial.error = 0.0 if trial is best else _LEAST_ERROR + abs(moved) * 0.5
        return best

    def _deepen(self, order: list[Trial], depth: i64, only_best: bool) -> bool:
        """Searches every trial to a depth and puts the best first, if the work suffices."""
        margins: list[float] = []
        most: i64 = -_BEYOND
        best = order[0]
        for trial in order:
            if only_best and margins:
                margin = self._after(self._root, trial.move, 0, depth, most, most + 1)
                if margin > most:
                    margin = self._after(self._root, trial.move, 0, depth, most, _BEYOND)
            else:
                margin = self._after(self._root, trial.move, 0, depth, -_BEYOND, _BEYOND)
            if self._is_spent():
                break
            margins.append(float(margin) / _STEPS_IN_A_POINT)
            if margin > most:
                most = margin
                best = trial
        is_whole = len(margins) == len(order)
        if is_whole:
            for index, trial in enumerate(order):
                self._moved[trial] = margins[index] - trial.margins[0] if trial.margins else 0.0
                trial.margins = [margins[index]]
        # A move that beat the first before the work ran out has beaten it at the greater depth.
        if is_whole or only_best:
            order.remove(best)
            order.insert(0, best)
        return is_whole

    def _is_spent(self) -> bool:
        return self._policy.work > self._limit

    def _after(self, before: State, move: Candidate, level: i64, depth: i64, low: i64, high: i64) -> i64:
        if level == len(self._states):
            self._states.append(before.copy())
            self._lists.append(Candidates(before))
        state = self._states[level]
        state.assign(before)
        state.place(move.card, move.used, move.value)
        self._policy.work += 3
        if depth <= 1 or state.is_over():
            self._policy.work += 6 if state.is_over() else 24
            return int(self._value_net.margin(state, before.turn) * _STEPS_IN_A_POINT)
        state.pass_turn()
        if state.turn == before.turn:
            return self._best(state, level, depth - 1, low, high)
        return -self._best(state, level, depth - 1, -high, -low)

    def _best(self, state: State, level: i64, depth: i64, low: i64, high: i64) -> i64:
        entry = self._seen.entry(state)
        if entry.settles(depth, low, high):
            return entry.margin
        found = self._lists[level]
        self._list(state, found, entry, depth)
        may_skimp = 2 < depth < cards_held(state)
        best: i64 = -_BEYOND
        tried: i64 = 0
        while found.size and best < high and not self._is_spent():
            move = found.take_top()
            floor = max(low, best)
            margin = floor + 1
            if may_skimp and tried >= _FULLY_SEARCHED:
                margin = self._after(state, move, level + 1, depth - 2, floor, floor + 1)
            if margin > floor:
                margin = self._after(state, move, level + 1, depth, floor, high)
            if margin > best:
                best = margin
                if margin > low:
                    entry.prefer(move)
            tried += 1
        entry.store(depth, best, low, high)
        return best

    def _list(self, state: State, found: Candidates, entry: Entry, depth: i64) -> None:
        """Lists the sensible moves, scored so that the best of an earlier search is tried first."""
        found.fill_sensible(state)
        self._policy.work += 12 + found.size * 2
        by_policy = depth > 2 and found.size > 2
        if by_policy:
            self._policy.score_all(state, found, 0)
        index: i64 = 0
        while index < found.size:
            move = found.moves[index]
            if entry.prefers(move):
                move.score = _FIRST
            elif not by_policy:
                move.score = float(greed(state.rules, move))
            index += 1
