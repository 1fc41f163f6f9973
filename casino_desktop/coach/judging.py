"""Queues and caches the judging of rounds, so that the review and the statistics never do it twice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Signal

from casino_desktop.coach import luck, review
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.luck_figures import Luck
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import people_among
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript

_ROUNDS_REMEMBERED = 60


class Judging(QObject):
    """Judges rounds in the thinker, a move at a time, so it can change rounds without killing the process."""

    learned = Signal(JudgedRound)  # a verdict, or the luck
    judged = Signal(JudgedRound)  # one that was asked for is complete
    failed = Signal(JudgedRound)

    def __init__(self, thinker: Thinker) -> None:
        super().__init__()
        self._thinker = thinker
        self._rounds: dict[tuple[str, int, tuple[Move, ...]], JudgedRound] = {}  # the latest used last
        self._asked: list[JudgedRound] = []
        self._emitted: WeakValueDictionary[tuple[str, int], JudgedRound] = WeakValueDictionary()
        self._on_screen: Sequence[JudgedRound] = ()
        self._seats_on_screen: Sequence[int] = ()
        self._urgent_jobs: dict[object, Callable[[], object]] = {}  # by their work

    @property
    def is_busy(self) -> bool:
        return self._thinker.is_busy

    def round_of(self, transcript: Transcript, round_index: int) -> JudgedRound:
        """A round of a transcript, with the verdicts and luck that are known so far."""
        positions = transcript.rounds[round_index]  # most are made only once the round's turn has come
        key = transcript.game_id, round_index, tuple(step.move for step in positions[-1].steps)
        known = self._rounds.pop(key, None)
        if known is None:
            hidden = transcript.hidden_in(round_index)
            known = JudgedRound(transcript.game_id, round_index, transcript.seats, positions, hidden=hidden)
        known.hinted = frozenset(move for round_, move in transcript.hinted if round_ == round_index)
        self._rounds[key] = known
        if len(self._rounds) > _ROUNDS_REMEMBERED:
            del self._rounds[next(iter(self._rounds))]
        return known

    def ask(self, transcript: Transcript, round_index: int) -> JudgedRound:
        """Queues a finished round. `judged` or `failed` follows, unless `judged` was already emitted."""
        return self.ask_for(self.round_of(transcript, round_index))

    def ask_for(self, round_: JudgedRound) -> JudgedRound:
        if round_.is_complete:
            self._emit_judged(round_)
        elif round_.is_over and round_ not in self._asked:
            self._asked.append(round_)
            self._work()
        return round_

    def drop(self, round_: JudgedRound) -> None:
        if round_ in self._asked:
            self._asked.remove(round_)

    def prioritize(self, rounds: Sequence[JudgedRound], seats: Sequence[int] = ()) -> None:
        """Judges these rounds before all others, until the next call: seat by seat, and then their luck."""
        self._on_screen, self._seats_on_screen = rounds, seats
        self._work()

    def run_first(
        self,
        work: Callable[..., Any],
        *arguments: Any,
        done: Callable[[Any], None],
        failed: Callable[[], None],
    ) -> None:
        """Runs a job ahead of all judging. An unfinished job with the same `work` is never answered."""

        def finish(tell: Callable[..., None], *answer: Any) -> None:
            if self._urgent_jobs.get(work) is start:
                del self._urgent_jobs[work]
                tell(*answer)
            self._work()

        start = partial(
            self._thinker.ask, work, *arguments, done=partial(finish, done), failed=partial(finish, failed)
        )
        self._urgent_jobs[work] = start
        self._work()

    def cancel_job(self, work: Callable[..., Any]) -> None:
        self._urgent_jobs.pop(work, None)

    def close(self) -> None:
        self._asked, self._on_screen, self._urgent_jobs = [], (), {}
        self._thinker.close()

    def _work(self) -> None:
        if self.is_busy:
            return
        if self._urgent_jobs:
            next(iter(self._urgent_jobs.values()))()
            return
        shown = self._on_screen
        if any(self._judge_next(round_, [seat]) for seat in self._seats_on_screen for round_ in shown):
            return
        if any(map(self._measure_luck, shown)):
            return
        for round_ in self._asked:
            if self._judge_next(round_, people_among(round_.seats)) or self._measure_luck(round_):
                return

    def _judge_next(self, round_: JudgedRound, seats: Sequence[int]) -> bool:
        """Starts on the first of these seats' moves that has no verdict. Returns whether there was one."""
        if missing := round_.unjudged(seats):
            step = round_.positions[missing[0] + 1].steps[-1]
            view = round_.positions[missing[0]].view(step.seat)
            done, failed = partial(self._on_verdict, round_, missing[0]), partial(self._on_failed, round_)
            self._thinker.ask(review.judge, view, step.move, done=done, failed=failed)
        return bool(missing)

    def _measure_luck(self, round_: JudgedRound) -> bool:
        """Starts on a finished round's luck. Returns whether that was missing."""
        if is_missing := round_.is_over and round_.luck is None:
            done, failed = partial(self._on_luck, round_), partial(self._on_failed, round_)
            self._thinker.ask(luck.measure_luck, tuple(round_.positions), done=done, failed=failed)
        return is_missing

    def _on_verdict(self, round_: JudgedRound, index: int, verdict: review.Verdict) -> None:
        round_.verdicts[index] = verdict
        self._go_on(round_)

    def _on_luck(self, round_: JudgedRound, by_side: tuple[Luck, ...]) -> None:
        round_.luck = by_side
        self._go_on(round_)

    def _go_on(self, round_: JudgedRound) -> None:
        self._work()
        if round_ in self._asked and round_.is_complete:
            self.drop(round_)
            self._emit_judged(round_)
        self.learned.emit(round_)

    def _emit_judged(self, round_: JudgedRound) -> None:
        """Emits `judged` once for a round, or again if an undo has since given it another ending."""
        place = round_.game_id, round_.round_index
        if self._emitted.get(place) is not round_:
            self._emitted[place] = round_
            self.judged.emit(round_)

    def _on_failed(self, round_: JudgedRound) -> None:
        self.drop(round_)
        self._on_screen = [other for other in self._on_screen if other is not round_]
        self._work()
        self.failed.emit(round_)
