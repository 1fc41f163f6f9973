"""Compares moves by playing each of them out in the same imagined worlds. Compiled.

Every other seat plays by the policy and sees only its own hand. The searching seat learns its later moves
for each line of play that it could tell apart, never for one world, so it does not act on hidden cards.
"""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import count, pips
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import PASS_CARD, State
from casino_desktop.players.search.aims import Aim
from casino_desktop.players.search.chance import Chance, gumbel, mix
from casino_desktop.players.search.exposure import cards_held, passes_after
from casino_desktop.players.search.policy import Policy
from casino_desktop.players.search.survey import LONGEST_PLAYED_OUT
from casino_desktop.players.search.worlds import Worlds

# The race. A trial is dropped when even this many standard errors would not put it ahead by `_SLIGHT`.
_DOUBT: Final = 2.5
_DOUBT_IF_PATIENT: Final = 8.0
_SLIGHT: Final = 0.01
_FEWEST_WORLDS: Final = 4
_WORK_FOR_A_FIRST_WORLD: Final = 50_000
# How many worlds the policy's opinion counts as: at the root, and for our later moves.
_OPINION: Final = 25.0
_LATER_OPINION: Final = 4.0
# Our later moves: how many of our turns try others than the favourite, how many, and how far behind it.
_TURNS_TRIED: Final = 3
_OTHERS_TRIED: Final = 2
_WINDOW: Final = 0.3
# In points, the scale of the noise in the other seats' choices.
_WHIM: Final = 0.07
# A pair is played in batches of worlds, until its gap is this many standard errors or an error is this small.
_BATCH: Final = 400
_PLAIN_GAP: Final = 17.0
_SMALL_ERROR: Final = 0.01
_TO_THE_END: Final = 52
_WORK_FOR_TWO_TURNS: Final = 200_000


def horizon(root: State, work: i64) -> i64:
    """After how many cards a line of play stops, if the deal lasts that long."""
    rules = root.rules
    seats = root.seats
    if rules.draw and root.stock_size() > seats * 3:
        return seats * 3
    if not rules.open_piles and count(root.hand(root.turn)) <= LONGEST_PLAYED_OUT:
        return _TO_THE_END
    plies = seats * 2 if not rules.open_piles or (seats == 2 and work >= _WORK_FOR_TWO_TURNS) else seats
    return plies if cards_held(root) > plies + seats else _TO_THE_END


class Trial:
    """A move at the root, with its margin in each world so far. A `patient` one is followed for longer."""

    def __init__(self, move: Candidate, patient: bool) -> None:
        self.move = move
        self.margins: list[float] = []
        self.ends: list[State] = []  # where each world's play stopped, if the search keeps that
        self.patient = patient
        self.shortfall = 0.0
        self.error = 0.0

    def mean(self) -> float:
        total = 0.0
        for margin in self.margins:
            total += margin
        return total / float(len(self.margins))

    def compare(self, best: Trial) -> None:
        """Sets the mean and the standard error of how far it falls behind, over the worlds that both met."""
        worlds: i64 = min(len(self.margins), len(best.margins))
        total = 0.0
        squares = 0.0
        index: i64 = 0
        while index < worlds:
            gap = best.margins[index] - self.margins[index]
            total += gap
            squares += gap * gap
            index += 1
        self.shortfall = total / float(worlds)
        # One more world with a gap of a point stands for the rare hands that were never dealt.
        spread = squares - total * self.shortfall + 1.0
        self.error = 0.0 if self is best else math.sqrt(spread / float(worlds * (worlds - 1)))


class Finding:
    """How much better than the policy's favourite a later move of ours has turned out."""

    def __init__(self, gain: float) -> None:
        self.gain = gain


class Search:
    def __init__(
        self, root: State, passes: i64, policy: Policy, aim: Aim, worlds: Worlds, chance: Chance, work: i64
    ) -> None:
        self._work = work
        self._seat = root.turn
        self._passes = passes
        self._policy = policy
        self._aim = aim
        self._worlds = worlds
        self._chance = chance
        self._world = root.copy()
        self._luck: i64 = 0
        self._drawing = root.rules.draw and root.stock_size() > 0
        self._horizon = horizon(root, work)
        self._states: list[State] = []
        self._lists: list[Candidates] = []
        self._findings: dict[int, Finding] = {}
        self._keeps_ends = False
        self._end: State | None = None  # of the line whose margin was last returned

    def run(self, trials: list[Trial], leaning: bool) -> Trial:
        """Races the trials, dropping those that fall behind, until one is left or the work is spent.

        With `leaning`, the policy's opinion counts as some worlds of its own, which saves work on poor moves.
        """
        work = self._work
        limit = self._policy.work + work
        opinion = _OPINION if leaning else 0.0
        running = trials
        worlds: i64 = 0
        goal: i64 = max(12 if leaning else 64, work // _WORK_FOR_A_FIRST_WORLD)
        while True:
            self._worlds.weigh(self._policy, (goal - worlds) * 2 + 40, (limit - self._policy.work) >> 2)
            while worlds < goal and (self._policy.work < limit or worlds < _FEWEST_WORLDS):
                self._play_world(running)
                worlds += 1
            lean = opinion / float(worlds)
            best = _best(running, lean)
            left = float(limit - self._policy.work) / float(work)
            # As the work runs out, the race gets stricter.
            doubt = _DOUBT * (0.4 + 0.6 * left) * math.sqrt(1.0 + opinion / float(worlds))
            close: list[Trial] = []
            for trial in running:
                trial.compare(best)
                behind = trial.shortfall + lean * (best.move.score - trial.move.score)
                errors = _DOUBT_IF_PATIENT if trial.patient else doubt
                if trial is best or errors * trial.error - behind > _SLIGHT:
                    close.append(trial)
            running = close
            if len(running) == 1 or left <= 0.0:
                for trial in trials:
                    trial.compare(best)
                return best
            goal += goal >> 1

    def run_alone(self, trial: Trial) -> None:
        limit = self._policy.work + self._work
        self._worlds.weigh(self._policy, _BATCH * 2, self._work >> 2)
        while len(trial.margins) < _FEWEST_WORLDS or (
            len(trial.margins) < _BATCH and self._policy.work < limit
        ):
            self._play_world([trial])

    def run_pair(self, first: Trial, second: Trial, sureness: float) -> None:
        """Plays two moves in every world and keeps the ends, to tell afterwards where the points went.

        It stops early once the gap is plain or its error small, the later the greater the `sureness`.
        """
        self._keeps_ends = True
        limit = self._policy.work + self._work
        worlds: i64 = 0
        while True:
            goal = worlds * 2 + _BATCH
            self._worlds.weigh(self._policy, (goal - worlds) * 2, (limit - self._policy.work) >> 2)
            while worlds < goal and (self._policy.work < limit or worlds < _FEWEST_WORLDS):
                self._play_world([first, second])
                worlds += 1
            second.compare(first)
            doubt = second.error * sureness
            if (
                self._policy.work >= limit
                or doubt < _SMALL_ERROR
                or abs(second.shortfall) > _PLAIN_GAP * doubt
            ):
                return

    def _play_world(self, trials: list[Trial]) -> None:
        self._worlds.deal(self._world, self._drawing)
        self._luck = self._chance.below(1 << 30)
        for trial in trials:
            margin = self._margin_after(self._world, trial.move, 0, 0, self._passes, 0)
            if self._end is not None:
                trial.ends.append(self._end)
            trial.margins.append(margin)

    def _margin_after(
        self, before: State, move: Candidate, level: i64, plies: i64, passes: i64, line: i64
    ) -> float:
        """Plays our move on a copy, and on to the horizon. `line` is a hash of the moves so far."""
        if level == len(self._states):
            self._states.append(before.copy())
            self._lists.append(Candidates(before))
        state = self._states[level]
        found = self._lists[level]
        state.assign(before)
        while True:
            passes = passes_after(state, passes, move.card, move.used)
            line = mix(line, _likeness(move) if state.turn != self._seat else _identity(move))
            state.place(move.card, move.used, move.value)
            self._policy.work += 2
            plies += 1 if move.card < PASS_CARD else 0
            is_played_out = not state.hand0 | state.hand1 | state.hand2 | state.hand3
            if is_played_out or (plies == self._horizon and not state.awaits_call()):
                self._policy.work += (32 if state.rules.open_piles else 8) + count(state.loose)
                if self._keeps_ends:
                    self._end = state.copy()
                return self._aim.value(state)
            state.pass_turn()
            found.fill_sensible(state)
            move = found.moves[0]
            if found.size > 1:
                self._policy.score_all(state, found, passes)
                if state.turn != self._seat:
                    move = self._likely(found, mix(self._luck, plies))
                elif self._drawing or level == _TURNS_TRIED:
                    move = found.take_top()
                else:
                    return self._our_turn(state, found, level + 1, plies, passes, line)

    def _our_turn(
        self, state: State, found: Candidates, level: i64, plies: i64, passes: i64, line: i64
    ) -> float:
        """Tries our few likely moves, and returns the margin of the one that did best in earlier worlds."""
        move = found.take_top()
        favourite = move.score
        usual = self._margin_after(state, move, level, plies, passes, line)
        margin = usual
        end = self._end
        most = 0.0
        others: i64 = _OTHERS_TRIED
        while others and found.size:
            others -= 1
            move = found.take_top()
            if move.score < favourite - _WINDOW:
                break
            key = mix(line, _identity(move))
            finding = self._findings.get(key)
            if finding is None:
                finding = Finding((move.score - favourite) * _LATER_OPINION)
                self._findings[key] = finding
            tried = self._margin_after(state, move, level, plies, passes, line)
            if finding.gain > most:
                most = finding.gain
                margin = tried
                end = self._end
            finding.gain += tried - usual
        self._end = end
        return margin

    def _likely(self, found: Candidates, luck: i64) -> Candidate:
        """Draws a move from the policy. The noise goes with the card, so it is the same in every trial."""
        best = found.moves[0]
        highest = -1e9
        index: i64 = 0
        while index < found.size:
            move = found.moves[index]
            kind = move.value + 1 if move.used else 0
            score = move.score + _WHIM * gumbel(mix(luck, move.card << 5 | kind))
            if score > highest:
                highest = score
                best = move
            index += 1
        return best


def _likeness(move: Candidate) -> i64:
    """A key that is the same for moves that differ only in suits, so that they share findings."""
    return ((pips(move.used) << 5 | move.value) << 4 | move.card >> 2) + 1


def _identity(move: Candidate) -> i64:
    return _likeness(move) << 8 | count(move.used) << 2 | move.card & 3


def _best(trials: list[Trial], lean: float) -> Trial:
    best = trials[0]
    highest = -1e9
    for trial in trials:
        mean = trial.mean() + lean * trial.move.score
        if mean > highest:
            highest = mean
            best = trial
    return best
