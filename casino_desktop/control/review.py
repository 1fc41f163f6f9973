"""Steps through a game's rounds on a table, while the coach judges their moves."""

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable
from casino_desktop.coach.review import Verdict, costs_of, judge_moves
from casino_desktop.control.frame import Frame
from casino_desktop.control.preferences import Preferences
from casino_desktop.control.table import TableController
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import attended, people_among
from casino_desktop.host.snapshot import Arrival
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript


class Review(QObject):
    """The table shows the position before the move with the number `index`, as `seat` saw it."""

    moved = Signal()  # to another position, round or seat
    learned = Signal()  # a verdict has come, or the judging has started or stopped
    judged = Signal(str, int, object)  # the game's id, a finished round, and its `Costs` for the people
    hinted = Signal()  # in another try at a round that is still being played

    def __init__(
        self, preferences: Preferences, thinker: Thinker, transcript: Transcript, round_index: int
    ) -> None:
        super().__init__()
        self.table = TableController(preferences, self)
        self.transcript, self.seats = transcript, transcript.seats
        self.round_count = len(transcript.rounds)
        self.round_index = max(0, min(round_index, self.round_count - 1))
        self.people = people_among(self.seats)
        self.seat = attended(self.seats)[0]
        self.index = 0
        self.open_hands = self.has_failed = False
        self._thinker = thinker
        self._job: Cancellable | None = None
        self._verdicts: list[dict[int, Verdict]] = [{} for _ in range(self.round_count)]
        self._reported: set[int] = set()
        self._has_stepped = False  # in this round

    @property
    def positions(self) -> tuple[Position, ...]:
        return self.transcript.rounds[self.round_index]

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.positions[-1].steps]

    @property
    def is_judging(self) -> bool:
        return self._job is not None

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """On the moves of `seat`, by index, as far as they have come."""
        found = self._verdicts[self.round_index]
        return {index: found[index] for index in sorted(found) if found[index].seat == self.seat}

    @property
    def mistakes(self) -> dict[int, Verdict]:
        return {index: verdict for index, verdict in self.verdicts.items() if verdict.is_mistake}

    @property
    def biggest_mistakes(self) -> list[int]:
        """Their indexes, the costliest first. Empty until all is judged, so that it never reorders."""
        (done, wanted), mistakes = self.progress, self.mistakes
        return sorted(mistakes, key=lambda index: -mistakes[index].cost) if done == wanted else []

    @property
    def progress(self) -> tuple[int, int]:
        """How many of the moves to judge are done, and how many there are."""
        wanted = self._wanted()
        return sum(index in self._verdicts[self.round_index] for index in wanted), len(wanted)

    @property
    def expected_margins(self) -> dict[int, float]:
        """The expected margin of `seat` by index: before and after each of its moves, and at the end."""
        points = {}
        for index, verdict in self.verdicts.items():
            points[index], points[index + 1] = verdict.expected, verdict.expected - verdict.cost
        if self.positions[-1].is_over and self.progress[0] == self.progress[1]:
            points[len(self.moves)] = self.positions[-1].margin(self.seat)
        return points

    def may_show(self, index: int, seat: int) -> bool:
        """False for a hand with a card that is still to be played, and that someone here must not see."""
        return not self.positions[index].hands[seat] & self.transcript.hidden_in(self.round_index)

    def begin(self) -> None:
        self._present(Arrival.CUT)

    def go_to(self, index: int) -> None:
        before, self.index = self.index, max(0, min(index, len(self.moves)))
        if self.index != before:
            self._has_stepped = True
            self._present(Arrival.MOVE if self.index == before + 1 else Arrival.JUMP)

    def go_to_mistake(self, step: int) -> None:
        """The next one, or with a step of -1 the one before."""
        ahead = [index for index in self.mistakes if (index - self.index) * step > 0]
        self.go_to(min(ahead, key=lambda index: index * step, default=self.index))

    def turn_round(self, step: int) -> None:
        if self.round_index + step in range(self.round_count):
            self.round_index, self.index = self.round_index + step, 0
            self._has_stepped = False
            self._present(Arrival.CUT)
            self.start_judging()

    def next_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.seats)
        self._present(Arrival.CUT)
        self.start_judging()

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self._present(Arrival.JUMP)

    def start_judging(self) -> None:
        """Goes on from the verdicts that there are."""
        self.stop_judging()
        missing = [index for index in self._wanted() if index not in self._verdicts[self.round_index]]
        self.has_failed = False
        if missing:
            self._job = self._thinker.ask(
                judge_moves,
                self.positions,
                missing,
                progress=self._on_verdict,
                done=self._on_done,
                failed=self._on_failed,
            )
        self.learned.emit()

    def stop_judging(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
            self.learned.emit()

    def _wanted(self) -> list[int]:
        """The moves of `seat` first, and then those of the other people."""
        turns = [position.turn for position in self.positions[:-1]]
        return [
            index
            for seat in dict.fromkeys([self.seat, *self.people])
            for index, turn in enumerate(turns)
            if turn == seat and self.may_show(index, seat)
        ]

    def _on_verdict(self, report: tuple[int, Verdict]) -> None:
        verdicts = self._verdicts[self.round_index]
        verdicts[report[0]] = report[1]
        done, wanted = self.progress
        if done == wanted and self.positions[-1].is_over and self.round_index not in self._reported:
            self._reported.add(self.round_index)
            self.judged.emit(
                self.transcript.game_id, self.round_index, costs_of(verdicts.values(), self.people)
            )
        self.learned.emit()

    def _on_done(self, _: None) -> None:
        self._job = None
        self.learned.emit()
        if not self._has_stepped and (biggest := self.biggest_mistakes):
            self.go_to(biggest[0])

    def _on_failed(self) -> None:
        self.has_failed = True
        self._on_done(None)

    def _present(self, arrival: Arrival) -> None:
        position = self.positions[self.index]
        face_up = tuple(
            hand if (self.open_hands or seat == self.seat) and self.may_show(self.index, seat) else Cards()
            for seat, hand in enumerate(position.hands)
        )
        dealer = self.transcript.dealers[self.round_index]
        frame = Frame(position.view(self.seat), self.seats, dealer, face_up, can_move=False)
        self.table.present(frame, arrival)
        self.moved.emit()
