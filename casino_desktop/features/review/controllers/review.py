"""Tells a game's story, and steps through its rounds on a table, while the coach judges their moves."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Clock
from casino_desktop.coach import lines, reasons
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.judging import Judging
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.review import Chances, Verdict, accuracy
from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.moves import PASS, Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import people_among
from casino_desktop.engine.view import View
from casino_desktop.features.play.controllers.why import Why
from casino_desktop.features.review.story import Moment, Story
from casino_desktop.host.snapshot import Arrival
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.preferences import Preferences
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame

MOST_ROUNDS_TOLD = 10  # a longer game is decided by its end, and would take minutes to judge

_Question = tuple[View, Move, Move]  # with a better and a worse move


class Review(QObject):
    """Shows the story, or else the table before move number `index`, as `seat` saw it.

    The story is of the whole game once that is won, and otherwise of the round that the review was opened on.
    A round under way has none.
    """

    moved = Signal()  # to another position, round or seat, or to or from the story
    learned = Signal()  # a verdict or a reason has come, or the judging has failed or started again
    hinted = Signal()  # by advice on cards that are still held in the real game

    def __init__(
        self,
        preferences: Preferences,
        judging: Judging,
        clock: Clock,
        transcript: Transcript,
        round_index: int,
        seat: int,
        counts: bool,
    ) -> None:
        """Opens for one seat. With `counts`, what the coach finds goes into the statistics."""
        super().__init__()
        self.table = TableController(preferences, self)
        self.why = Why(self.table, judging.run_first, clock)
        self.transcript, self.seats = transcript, transcript.seats
        # A long game's rounds are slow to make, so each waits until it is looked at.
        self._round_at = cache(partial(judging.round_of, transcript))
        self.round_count = len(transcript.rounds)
        self.round_index = max(0, min(round_index, self.round_count - 1))
        self.people = people_among(self.seats)
        self.seat = seat
        told = range(self.round_count)[-MOST_ROUNDS_TOLD:] if transcript.is_won else [self.round_index]
        self.story = Story([self._round_at(index) for index in told], seat)
        self.has_story = self.shows_story = self.round.is_over
        self.index = 0 if self.has_story else max(self.round.to_judge([seat]), default=0)
        self.open_hands = self.has_failed = False
        self.is_of_a_game = counts  # there is none to win in a single round, such as the daily deal
        self._judging = judging
        self._is_entered = False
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
    def story_seats(self) -> Sequence[int]:
        """The seats whose story can be chosen: the people's, or all where only computers played."""
        return self.people or range(len(self.seats))

    @property
    def moments(self) -> list[tuple[Moment, MoveComparison | None]] | None:
        """The story's moments with their reasons, or None until the coach is done with them all."""
        if (moments := self.story.moments) is None:
            return None
        if not all(self._reasons.seek(each.view, each.verdict) for each in moments):
            return None
        return [(each, self._reasons.of(each.view, each.verdict)) for each in moments]

    @property
    def mistakes(self) -> dict[int, Verdict]:
        """The unaided mistakes of `seat` that have been found in this round so far, by the move's index."""
        return {index: each for index, each in self.round.unaided(self.seat).items() if each.is_mistake}

    @property
    def verdict(self) -> Verdict | None:
        """The coach's verdict on the move that is shown, whoever made it."""
        return self.round.verdicts.get(self.index)

    @property
    def chances(self) -> Chances | None:
        return self.round.chances_at(self.index, self.seat)

    @property
    def mover_view(self) -> View:
        return self.positions[self.index].view(self.positions[self.index].turn)

    @property
    def pointed_out(self) -> Move | None:
        """The move that the table shows: a better one if there was any, and otherwise the one played."""
        better = self.verdict.best if self.verdict and not self.verdict.is_good else None
        return better or next(iter(self.moves[self.index :]), None)

    @property
    def comparison(self) -> MoveComparison | None:
        """The reason for the move that is pointed out, once the coach has it, unless it made no odds."""
        if self.verdict and self._reasons.seek(self.mover_view, self.verdict):
            return self._reasons.of(self.mover_view, self.verdict)
        return None

    @property
    def may_ask_why(self) -> bool:
        """Whether two moves can be played out, without giving away the real hands of a round under way."""
        return self.comparison is not None and (self.round.is_over or not lines.is_one_deal(self.mover_view))

    @property
    def why_is_a_hint(self) -> bool:
        """Whether the two moves' lines would play cards that the mover still holds in the real game."""
        now = self.positions[self.index]
        return self.may_ask_why and bool(now.hands[now.turn] & self.positions[-1].hands[now.turn])

    def speaks_to(self, seat: int) -> bool:
        """Whether a seat's moves get reasons. Those say "you", and so are only for whose review it is."""
        return seat == self.seat and seat in self.story_seats

    def accuracy_of(self, seat: int) -> float | None:
        """A seat's accuracy in this round, or None while it is being judged, or if it has no marked move."""
        return None if self.round.unjudged([seat]) else accuracy(self.round.marked(seat))

    def enter(self) -> None:
        """Shows the table and starts judging. Call it when the page comes to the top."""
        self._is_entered = True
        if self.table.frame is None:
            self._present(Arrival.CUT)
        self.start_judging()

    def leave(self) -> None:
        """Stops the coach's work for this review. What the statistics need is still judged."""
        self._is_entered = False
        self.why.close()
        self._judging.prioritize([])
        self._reasons.stop()

    def go_to(self, index: int) -> None:
        """Goes to a move. A pass with nothing to judge is stepped over, in the direction of travel."""
        index = max(0, min(index, len(self.moves)))
        if self.moves[index : index + 1] == [PASS] and index not in self.round.to_judge(
            range(len(self.seats))
        ):
            index += -1 if 0 < index < self.index else 1
        if index != self.index or self.shows_story:
            follows = index == self.index + 1 and not self.shows_story
            self.index, self.shows_story = index, False
            self._arrive(Arrival.MOVE if follows else Arrival.JUMP)

    def go_to_mistake(self, step: int) -> None:
        """Goes to the next mistake, or with -1 the one before."""
        ahead = [index for index in self.mistakes if (index - self.index) * step > 0]
        self.go_to(min(ahead, key=lambda index: index * step, default=self.index))

    def turn_round(self, step: int) -> None:
        if self.round_index + step in range(self.round_count):
            self.round_index, self.index = self.round_index + step, 0
            self._arrive(Arrival.CUT)

    def show_story(self, seat: int | None = None) -> None:
        """Shows a seat's story, or the one that was shown last."""
        self.seat = self.story.seat if seat is None else seat
        self.story, self.shows_story = Story(self.story.rounds, self.seat), True
        self._arrive(Arrival.CUT)

    def show_moves(self) -> None:
        """Goes on from the story to the table, at its first moment if that is known."""
        if moments := self.story.moments:
            self.round_index, self.index = moments[0].round.round_index, moments[0].at
        self.shows_story = False
        self._arrive(Arrival.JUMP)

    def look_at(self, seat: int) -> None:
        self.seat = seat
        self._arrive(Arrival.CUT)

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self._present(Arrival.JUMP)

    def ask_why(self) -> None:
        """Plays out the two moves that the verdict compares."""
        if self.may_ask_why and (comparison := self.comparison):
            self.why.open(self.mover_view, comparison, first=self.moves[self.index])
            if self.why_is_a_hint:
                self.hinted.emit()

    def start_judging(self) -> None:
        """Has the coach judge what is shown, the moves of `seat` first."""
        self.has_failed = False
        self._judging.prioritize(self._shown_rounds, [self.seat, *self.people, *range(len(self.seats))])
        for round_ in self._shown_rounds if self.is_of_a_game and self.people else ():
            self._judging.ask_for(round_)
        self.learned.emit()

    @property
    def _shown_rounds(self) -> Sequence[JudgedRound]:
        return self.story.rounds if self.shows_story else [self.round]

    def _on_learned(self, round_: JudgedRound) -> None:
        if self._is_entered and round_ in self._shown_rounds:
            self.learned.emit()

    def _on_failed(self, round_: JudgedRound) -> None:
        if self._is_entered and round_ in self._shown_rounds:
            self.has_failed = True
            self.learned.emit()

    def _arrive(self, arrival: Arrival) -> None:
        self._present(arrival)
        if self._is_entered and not self.has_failed:
            self.start_judging()

    def _present(self, arrival: Arrival) -> None:
        position = self.positions[self.index]
        shown = range(len(self.seats)) if self.open_hands else [self.seat]
        face_up = tuple(
            hand if seat in shown and self.round.may_show(self.index, seat) else NO_CARDS
            for seat, hand in enumerate(position.hands)
        )
        dealer = self.transcript.dealers[self.round_index]
        frame = Frame(position.view(self.seat), self.seats, dealer, face_up, can_move=False)
        self.table.present(frame, arrival, (self.transcript.game_id, self.round_index))
        self.moved.emit()


class Reasons:
    """Works out the reason behind a verdict when it is first looked at, one at a time."""

    def __init__(self, judging: Judging, learned: Callable[[], object]) -> None:
        self._judging, self._learned = judging, learned
        self._known: dict[_Question, MoveComparison | None] = {}  # None where the coach failed
        self._sought: _Question | None = None

    def seek(self, view: View, verdict: Verdict) -> bool:
        """Returns whether `of` has its answer. If not, asks the coach, and later calls `learned`."""
        if (
            verdict.comparison
            or not verdict.compared
            or (question := (view, *verdict.compared)) in self._known
        ):
            return True
        if question != self._sought:
            self._sought, note = question, partial(self._on_answer, question)
            self._judging.run_first(reasons.compare, *question, done=note, failed=partial(note, None))
        return False

    def of(self, view: View, verdict: Verdict) -> MoveComparison | None:
        return verdict.comparison or (
            self._known.get((view, *verdict.compared)) if verdict.compared else None
        )

    def stop(self) -> None:
        self._sought = None
        self._judging.cancel_job(reasons.compare)

    def _on_answer(self, question: _Question, comparison: MoveComparison | None) -> None:
        self._known[question] = comparison
        self._learned()
