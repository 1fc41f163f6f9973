"""Steps through a game's rounds on a table, while the coach judges their moves."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Clock
from casino_desktop.coach import reasons
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.judging import Judging
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.review import Verdict
from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import attended, people_among
from casino_desktop.engine.view import View
from casino_desktop.features.review import imagined
from casino_desktop.features.review.summary import Summary
from casino_desktop.host.snapshot import Arrival
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.preferences import Preferences
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame
from casino_desktop.table.playback import Playback

_PAUSE_SECONDS = 1.1  # between moves, whatever the speed of the animations


_Question = tuple[View, Move, Move]  # with a better and a worse move


class Review(QObject):
    """Steps through a game. The table shows the position before move number `index`, as `seat` saw it."""

    moved = Signal()  # to another position, round or seat, or to or from the summary
    learned = Signal()  # a verdict or a reason has come, or the judging has started or stopped
    hinted = Signal()  # by advice on cards that are still held in the real game

    def __init__(
        self,
        preferences: Preferences,
        judging: Judging,
        clock: Clock,
        transcript: Transcript,
        round_index: int,
        counts: bool,
    ) -> None:
        """Opens on one round. With `counts`, what the coach finds goes into the statistics."""
        super().__init__()
        self.table = TableController(preferences, self)
        self.imagining = Imagining(judging, preferences, clock, self._present)
        self.transcript, self.seats = transcript, transcript.seats
        # A long game's rounds are slow to make, so each waits until it is looked at.
        self._round_at = cache(partial(judging.round_of, transcript))
        self.round_count = len(transcript.rounds)
        self.finished_count = self.round_count - (not transcript.rounds[-1][-1].is_over)
        self.round_index = max(0, min(round_index, self.round_count - 1))
        self.people = people_among(self.seats)
        self.seat = attended(self.seats)[0]
        self.index = 0
        self.shows_summary = self.round.is_over
        self.whole_game = self.open_hands = self.has_failed = False
        self.is_of_a_game = counts  # there is none to win in a single round, such as the daily deal
        self._judging = judging
        self._wants_verdicts = self._is_cancelled = self._has_stepped = False  # the latter in this round
        self._picked: Move | None = None
        self._reasons = Reasons(judging, self.learned.emit)
        judging.learned.connect(self._on_learned)
        judging.failed.connect(self._on_failed)

    @property
    def round(self) -> JudgedRound:
        return self._round_at(self.round_index)

    @property
    def positions(self) -> Sequence[Position]:
        return self.round.positions

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.positions[-1].steps]

    @property
    def summary(self) -> Summary:
        """The summary of this round, or of all finished rounds while the whole game's is shown."""
        shown = range(self.finished_count) if self.shows_summary and self.whole_game else [self.round_index]
        return Summary([self._round_at(index) for index in shown], self.seat)

    @property
    def is_judging(self) -> bool:
        return self._wants_verdicts and not self.summary.is_ready

    @property
    def mistakes(self) -> dict[int, Verdict]:
        """The mistakes of `seat` that have been found in this round so far, by the move's index."""
        verdicts = self.round.verdicts_on(self.seat)
        return {index: verdict for index, verdict in verdicts.items() if verdict.is_mistake}

    @property
    def verdict(self) -> Verdict | None:
        """The coach's verdict on the move that is shown, whoever made it."""
        return self.round.verdicts.get(self.index)

    @property
    def mover_view(self) -> View:
        return self.positions[self.index].view(self.positions[self.index].turn)

    @property
    def chosen(self) -> Move | None:
        """The move to point out: the one picked, else the best after a mistake, else the one played."""
        better = self.verdict.best if self.verdict and self.verdict.is_mistake else None
        return self._picked or better or next(iter(self.moves[self.index :]), None)

    @property
    def comparison(self) -> MoveComparison | None:
        """The reason for or against the chosen move, or None until the coach has it."""
        verdict, move = self.verdict, self.chosen
        return self._reasons.of(self.mover_view, move, verdict) if verdict and move else None

    @property
    def may_imagine(self) -> bool:
        """Whether a line can be imagined without giving away the real hands of a round under way."""
        return self.verdict is not None and (self.round.is_over or not imagined.is_one_deal(self.mover_view))

    @property
    def imagining_is_a_hint(self) -> bool:
        """Whether an imagined line would play cards that the mover still holds in the real game."""
        now = self.positions[self.index]
        return self.verdict is not None and bool(now.hands[now.turn] & self.positions[-1].hands[now.turn])

    def enter(self) -> None:
        """Shows the table and starts judging. Call it when the page comes to the top."""
        if self.table.frame is None:
            self._present(Arrival.CUT)
        self.learned.emit()
        if not self._is_cancelled:
            self.start_judging()

    def leave(self) -> None:
        """Stops the coach's work for this review. What the statistics need is still judged."""
        if self.imagining.is_on:
            self.imagining.show_real_cards()
        self._wants_verdicts = False
        self._judging.prioritize([])
        self._reasons.stop()

    def step(self, step: int) -> None:
        """Goes to the next move, or with -1 the one before, in the imagined line if there is one."""
        if self.imagining.is_on:
            self.imagining.go_to(self.imagining.step + step)
        else:
            self.go_to(self.index + step)

    def go_to(self, index: int) -> None:
        index = max(0, min(index, len(self.moves)))
        if index != self.index or self.shows_summary or self.imagining.is_on:
            follows = index == self.index + 1 and not (self.shows_summary or self.imagining.is_on)
            self.index, self._has_stepped, self.shows_summary = index, True, False
            self._arrive(Arrival.MOVE if follows else Arrival.JUMP)

    def go_to_mistake(self, step: int) -> None:
        """Goes to the next mistake, or with -1 the one before."""
        ahead = [index for index in self.mistakes if (index - self.index) * step > 0]
        self.go_to(min(ahead, key=lambda index: index * step, default=self.index))

    def go_to_move(self, round_index: int, index: int) -> None:
        self.turn_round(round_index - self.round_index)
        self.go_to(index)

    def turn_round(self, step: int) -> None:
        if step and self.round_index + step in range(self.round_count):
            self.round_index, self.index = self.round_index + step, 0
            self._has_stepped = self.whole_game = False
            self.shows_summary &= self.round.is_over
            self._arrive(Arrival.CUT)

    def show_summary(self, whole_game: bool = False) -> None:
        """Shows the summary. A round under way has none, so the one before it takes its place."""
        self.turn_round(0 if self.round.is_over else -1)
        self.shows_summary, self.whole_game = True, whole_game
        self._arrive(Arrival.JUMP)

    def show_moves(self) -> None:
        self.shows_summary = False
        self._arrive(Arrival.JUMP)

    def look_at(self, seat: int) -> None:
        self.seat = seat
        self._arrive(Arrival.CUT)

    def next_seat(self) -> None:
        self.look_at((self.seat + 1) % len(self.seats))

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self._present(Arrival.JUMP)

    def pick(self, move: Move) -> None:
        """Points out one of the verdict's options. If a line is being imagined, that move's takes over."""
        self._picked, self._has_stepped = move, True
        if self.imagining.is_on:
            self.imagine()
        else:
            self._present(Arrival.JUMP)

    def imagine(self) -> None:
        if self.may_imagine and (verdict := self.verdict) and (move := self.chosen):
            self._has_stepped = True
            self.imagining.start(self.mover_view, move, rival_of(move, verdict) or move)
            self.learned.emit()
            if self.imagining_is_a_hint:
                self.hinted.emit()

    def start_judging(self) -> None:
        """Has the coach judge the moves that have no verdict yet."""
        self._wants_verdicts, self._is_cancelled, self.has_failed = True, False, False
        rounds = self.summary.rounds
        self._judging.prioritize(rounds, [self.seat, *self.people, *range(len(self.seats))])
        for round_ in rounds if self.is_of_a_game and self.people else ():
            self._judging.ask_for(round_)
        self._on_learned(self.round)

    def cancel_judging(self) -> None:
        """Stops judging until the player asks again. What the statistics need is still judged."""
        self._wants_verdicts, self._is_cancelled = False, True
        self._judging.prioritize([])
        self.learned.emit()

    def _on_learned(self, round_: JudgedRound) -> None:
        summary = self.summary
        if not (self._wants_verdicts and (round_ is self.round or round_ in summary.rounds)):
            return
        self.learned.emit()
        if not (self._has_stepped or self.shows_summary) and (biggest := summary.biggest_mistakes):
            self.go_to(biggest[0].at)

    def _on_failed(self, round_: JudgedRound) -> None:
        if self._wants_verdicts and round_ in self.summary.rounds:
            self.has_failed = True
            self.cancel_judging()

    def _arrive(self, arrival: Arrival) -> None:
        self.imagining.stop()
        self._picked = None
        self._present(arrival)
        if self._wants_verdicts:
            self.start_judging()

    def _present(self, arrival: Arrival) -> None:
        position = self.positions[self.index]
        if self.imagining.line:
            position = self.imagining.position
            face_up = position.hands
        else:
            own = [self.seat, position.turn] if self._picked else [self.seat]
            shown = range(len(self.seats)) if self.open_hands else own
            face_up = tuple(
                hand if seat in shown and self.round.may_show(self.index, seat) else NO_CARDS
                for seat, hand in enumerate(position.hands)
            )
        dealer = self.transcript.dealers[self.round_index]
        frame = Frame(position.view(self.seat), self.seats, dealer, face_up, can_move=False)
        self.table.present(frame, arrival, (self.transcript.game_id, self.round_index))
        self.moved.emit()


def rival_of(move: Move, verdict: Verdict) -> Move | None:
    """Picks the move to compare one with: the best, or for the best the one played, or the next best."""
    rivals = verdict.best, verdict.played, *(option.move for option in verdict.options)
    return next((rival for rival in rivals if rival != move), None)


class Reasons:
    """Works out the reason for each of a review's alternatives, when it is first looked at."""

    def __init__(self, judging: Judging, learned: Callable[[], object]) -> None:
        self._judging, self._learned = judging, learned
        self._known: dict[_Question, MoveComparison | None] = {}  # None where the coach failed
        self._sought: _Question | None = None

    def of(self, view: View, move: Move, verdict: Verdict) -> MoveComparison | None:
        """Returns how a move compares with its rival, or asks the coach and later calls `learned`."""
        if (rival := rival_of(move, verdict)) is None:
            return None
        question = view, verdict.best, rival if move == verdict.best else move
        if verdict.comparison and question[2] == verdict.played:
            return verdict.comparison
        if question not in self._known and question != self._sought:
            self._sought, note = question, partial(self._on_answer, question)
            self._judging.run_first(reasons.compare, *question, done=note, failed=partial(note, None))
        return self._known.get(question)

    def stop(self) -> None:
        self._sought = None
        self._judging.cancel_job(reasons.compare)

    def _on_answer(self, question: _Question, comparison: MoveComparison | None) -> None:
        self._known[question] = comparison
        self._learned()


class Imagining(Playback):
    """Plays an imagined line. It `is_on` as soon as it is started, and its `line` comes a little later."""

    def __init__(
        self, judging: Judging, preferences: Preferences, clock: Clock, show: Callable[[Arrival], object]
    ) -> None:
        super().__init__(clock, preferences, _PAUSE_SECONDS, show)
        self._judging = judging
        self._asked: tuple[View, Move, Move, int] | None = None

    @property
    def is_on(self) -> bool:
        return self._asked is not None

    def start(self, view: View, move: Move, rival: Move, attempt: int = 0) -> None:
        self.set_paused(True)
        self._asked = view, move, rival, attempt
        self._judging.run_first(imagined.imagine, *self._asked, done=self.play, failed=self.show_real_cards)

    def deal_again(self) -> None:
        if self._asked:
            self.start(*self._asked[:3], self._asked[3] + 1)

    def stop(self) -> None:
        self.reset()
        self._judging.cancel_job(imagined.imagine)
        self._asked = None

    def show_real_cards(self) -> None:
        self.stop()
        self._show(Arrival.JUMP)
