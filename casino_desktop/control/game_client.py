"""Runs one game at a table: whose turn it is, the computers' moves, the pauses, undo and redo."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from casino_desktop.control.frame import Arrival, Frame
from casino_desktop.control.table import TableController
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import people_among
from casino_desktop.host.thinker import Thinker

# Long enough that the rest of a triple click cannot land in the next turn.
_SHORTEST_PAUSE_MS = 250
_PAUSE_MS = 350


class Phase(Enum):
    PERSON = auto()  # a person is to move
    THINKING = auto()
    WAITING = auto()  # a computer moves after a click
    COVERED = auto()  # the next person asks to see their cards
    SCORING = auto()  # a round or the game has ended


class Match(QObject):
    game_changed = Signal()  # there is something new to save
    phase_changed = Signal()
    thinker_failed = Signal()

    def __init__(self, table: TableController, thinker: Thinker, game: Game, one_round: bool = False) -> None:
        super().__init__(table)
        self.table = table
        self.game = game
        self.one_round = one_round
        self.phase = Phase.SCORING
        self.viewer = 0
        # How much longer the table needs to show the last move. Only a computer's turn waits for that.
        self.showing_ms: Callable[[], int] = lambda: 0
        # Is offered a person's move in place of `play`, and may call that later or never.
        self.gate: Callable[[Move], None] | None = None
        self._thinker = thinker
        self._undone: list[Move] = []
        self._round_ended = False
        self._paused = False
        self._answer: Move | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_answer)
        table.move_made.connect(self._on_move_made)

    @property
    def people(self) -> list[int]:
        return people_among(self.game.record.seats)

    @property
    def round_index(self) -> int:
        """The round on the table. While its score is shown, the game has already dealt the next."""
        return len(self.game.finished_rounds) - 1 if self._round_ended else len(self.game.timeline) - 1

    @property
    def position(self) -> Position:
        return self.game.timeline[self.round_index][-1]

    @property
    def can_undo(self) -> bool:
        movers = {position.turn for positions in self.game.timeline for position in positions[:-1]}
        return bool(movers & set(self.people) if self.people else movers)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def begin(self, game: Game | None = None, deal: bool = False) -> None:
        """Shows the game, or takes on another one."""
        self.game = game or self.game
        self._undone = []
        self._paused = False
        # A game that was left between rounds opens on its score pad.
        between_rounds = len(self.game.timeline) > 1 and not self.game.record.moves[-1]
        self._round_ended = self.game.winner is not None or between_rounds
        turn = self.game.position.turn
        self.viewer = turn if turn in self.people else (self.people or [0])[0]
        self._show(Arrival.DEAL if deal else Arrival.CUT)

    def play(self, move: Move) -> None:
        rounds = len(self.game.finished_rounds)
        self.game.play(move)
        self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
        self._round_ended = len(self.game.finished_rounds) > rounds
        self.game_changed.emit()
        self._show(Arrival.MOVE)

    def proceed(self) -> None:
        """Ends a pause that waits for a click."""
        if self.phase is Phase.COVERED:
            self.viewer = self.position.turn
            self._show(Arrival.JUMP, uncovered=True)
        elif self.phase is Phase.WAITING:
            self._show(None, clicked=True)
        elif self.phase is Phase.SCORING and self.game.winner is None and not self.one_round:
            self._round_ended = False
            self._show(Arrival.DEAL)

    def undo(self) -> None:
        """Goes back to a person's last turn, or by one move when only computers play."""
        if not self.can_undo:
            return
        self._undone.append(self.game.undo())
        while self.people and self.game.position.turn not in self.people:
            self._undone.append(self.game.undo())
        self.game.record.aids.add((self.game.position.turn if self.people else 0, "undo"))
        self._round_ended = False
        self.game_changed.emit()
        self._show(Arrival.JUMP, hold=True)

    def redo(self) -> None:
        rounds = len(self.game.finished_rounds)
        while self._undone:
            self.game.play(self._undone.pop())
            self._round_ended = len(self.game.finished_rounds) > rounds
            if self._round_ended or not self.people or self.game.position.turn in self.people:
                break
        self.game_changed.emit()
        self._show(Arrival.JUMP, hold=True)

    def note_aid(self, aid: str) -> None:
        if (self.viewer, aid) not in self.game.record.aids:
            self.game.record.aids.add((self.viewer, aid))
            self.game_changed.emit()

    def set_paused(self, paused: bool) -> None:
        """While paused, nothing moves by itself."""
        if paused != self._paused:
            self._paused = paused
            self._stop_thinking()
            if self.phase is Phase.THINKING:
                self._think()

    def _on_move_made(self, move: Move) -> None:
        if self.phase is Phase.PERSON:
            (self.gate or self.play)(move)

    def _show(
        self, arrival: Arrival | None, *, uncovered: bool = False, clicked: bool = False, hold: bool = False
    ) -> None:
        self._stop_thinking()
        position, people, settings = self.position, self.people, self.table.preferences.now
        if self._round_ended:
            self.phase = Phase.SCORING
        elif position.turn in people:
            self.phase = Phase.COVERED if len(people) > 1 and not uncovered else Phase.PERSON
        elif not clicked and (settings.wait_for_click or (hold and not people)):
            self.phase = Phase.WAITING
        else:
            self.phase = Phase.THINKING
        if arrival:
            frame = Frame.of(
                position,
                self.game.record.seats,
                self.viewer,
                self.game.dealer(self.round_index),
                can_move=self.phase is Phase.PERSON,
                covered=len(people) > 1 and self.phase is not Phase.PERSON,
                open_hands=not people,
            )
            self.table.present(frame, arrival)
        self.phase_changed.emit()
        if self.phase is Phase.THINKING:
            self._think(at_once=clicked)
        elif self.phase is Phase.PERSON and settings.play_forced_moves and not self._undone:
            moves = list(islice(position.legal_moves(), 2))
            if len(moves) == 1 and not self._paused:
                self._answer = moves[0]
                self._start_pause()

    def _think(self, at_once: bool = False) -> None:
        from casino_desktop.players.bot import choose

        if self._paused:
            return
        if not at_once:
            self._start_pause()
        view = self.position.view(self.position.turn)
        level = self.game.record.seats[view.seat].kind

        def stand_in() -> None:
            self.thinker_failed.emit()
            self._on_answer(choose("casual", view))

        self._thinker.ask(choose, level, view, done=self._on_answer, failed=stand_in)

    def _start_pause(self) -> None:
        beat = max(_SHORTEST_PAUSE_MS, round(_PAUSE_MS * self.table.preferences.now.tempo))
        self._pause.start(self.showing_ms() + beat)

    def _on_answer(self, move: Move) -> None:
        self._answer = move
        if not self._pause.isActive():
            self._play_answer()

    def _play_answer(self) -> None:
        if self._answer:
            self.play(self._answer)

    def _stop_thinking(self) -> None:
        self._thinker.cancel()
        self._pause.stop()
        self._answer = None
