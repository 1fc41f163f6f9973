"""Runs one game. The host alone holds it; everyone else sends commands and reads snapshots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.record import HINT, UNDO, Record
from casino_desktop.engine.rule_changes import RematchRules, rematch, unchanged
from casino_desktop.engine.seats import Seat, attended, people_among
from casino_desktop.engine.view import View
from casino_desktop.host.call_beat import CallBeat
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Redo, Refusal, Rematch, Undo
from casino_desktop.host.computers import Computers
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Snapshot
from casino_desktop.host.transcript import Transcript


class GameStore(Protocol):
    """Where the host saves its game. It handles its own failures, so play goes on whatever the disk does."""

    def save(self, game: Game) -> None: ...

    def finish(self, game: Game, when: datetime) -> None: ...


class Extent(Enum):
    """How much of a game is played."""

    GAME = auto()
    ROUND = auto()  # a side game
    FINAL_ROUND = auto()  # a side game whose result cannot be undone


@dataclass
class _TakenBack:
    """The moves that one undo took back, kept for redo."""

    seat: int
    moves: list[Move]  # in the order played
    showed_score: bool


class ComputerTurn:
    """Times a computer's move: it thinks at once, and plays when any delay has also run out."""

    def __init__(self, clock: Clock, computers: Computers, play: Callable[[Move], object]) -> None:
        self._computers, self._play = computers, play
        self._search, self._delay = Timer(clock), Timer(clock)
        self._answer: Move | None = None

    def start(self, level: str, view: View) -> None:
        if not self._search.is_running:
            self._search.hold(self._computers.choose(level, view, self._on_answer))

    def delay(self, seconds: float) -> None:
        self._delay.start(seconds, self._play_when_ready)

    def stop(self) -> None:
        self._search.cancel()
        self._delay.cancel()
        self._answer = None

    def _on_answer(self, move: Move) -> None:
        self._answer = move
        self._play_when_ready()

    def _play_when_ready(self) -> None:
        if self._answer and not self._delay.is_running:
            self._play(self._answer)


class Host:
    """Carries out commands, asks the computers to move, and saves after each change. It starts paused."""

    can_look_back = True

    def __init__(
        self,
        game: Game,
        *,
        clock: Clock,
        computers: Computers,
        store: GameStore,
        revision: int = 0,
        extent: Extent = Extent.GAME,
        rematch_rules: RematchRules = unchanged,
    ) -> None:
        self._rematch_rules = rematch_rules
        self._game, self._clock, self._store, self._extent = game, clock, store, extent
        self._one_round = extent is not Extent.GAME
        self._revision, self._arrival = revision, Arrival.CUT
        self.played_here = people_among(game.record.seats)
        self.attended = attended(game.record.seats)
        # The game deals the next round at once. One that was left between rounds opens on its score.
        self._shows_score = game.winner is not None or bool(
            game.finished_rounds and not game.record.moves[-1]
        )
        self._ready: set[int] = set()
        self._taken_back: list[_TakenBack] = []
        self._rounds: list[FinishedRound] = []
        self._paused = True
        self._stand_ins: dict[int, str] = {}  # by seat: the level that plays for a person
        self._computer = ComputerTurn(clock, computers, self._play_for_computer)
        self._beat = CallBeat(clock, lambda: self._play(PASS))
        self._listeners: list[Callable[[], None]] = []
        store.save(game)

    @property
    def game_id(self) -> str:
        return self._game.record.id

    def subscribe(self, listener: Callable[[], None]) -> None:
        """Adds a listener, which is called after each change, once the store has been given the game."""
        self._listeners.append(listener)

    def snapshot(self, seat: int) -> Snapshot:
        game, position, rounds = self._game, self._position, self._finished_rounds()
        shown = self._hands_shown_to(seat)
        return Snapshot(
            revision=self._revision,
            arrival=self._arrival,
            phase=self._phase,
            view=position.view(seat),
            open_hands=tuple(hand if at in shown else NO_CARDS for at, hand in enumerate(position.hands)),
            seats=game.record.seats,
            dealer=game.dealer(len(rounds) - self._shows_score),
            plays_open=game.record.open_hands,
            head_start=game.record.head_start,
            rounds=rounds,
            one_round=self._one_round,
            winner=None if self._one_round else game.winner,
            series=game.series,
            aids=frozenset(aid for user, aid in game.record.aids if user == seat),
            can_undo=self._can_undo(seat),
            can_redo=self._can_redo(seat),
            call_seconds=self._beat.seconds if position.call else 0.0,
        )

    def transcript(self) -> Transcript:
        return Transcript.of(self._game)

    def save_as(self, path: Path) -> None:
        self._game.save(path)

    def submit(self, command: Command) -> Refusal | None:
        """Carries out a command, or returns why not. A command that is refused changes nothing."""
        if command.seat not in self.attended:
            return Denial.NO_SEAT
        if command.revision != self._revision:
            return Denial.STALE
        match command, self._phase:
            case Play(seat, _, move), Phase.PLAY:
                if seat != self._position.turn or not self.played_here:
                    return Denial.NOT_YOUR_TURN
                if reason := self._position.refusal(move):
                    return reason
                if move != PASS:  # only the end of the beat passes
                    self._play(move)
            case Ready(seat), Phase.SCORE:
                self._note_ready(seat)
            case Undo(seat), _ if self._can_undo(seat):
                self._undo(seat)
            case Redo(seat), _ if self._can_redo(seat):
                self._redo()
            case NoteHint(seat), Phase.PLAY:
                self._note_hint(seat)
            case Rematch(), Phase.OVER if not self._one_round:
                self._rematch()
            case _:
                return Denial.NOT_NOW
        return None

    def set_paused(self, paused: bool) -> None:
        """Pauses or resumes play. While paused no computer thinks or moves, and a call's beat starts over."""
        self._paused = paused
        if paused:
            self._computer.stop()
            self._beat.stop()
        self._think()

    def set_tempo(self, tempo: float) -> None:
        """Sets the pace of the table, which decides how long each later beat for a call lasts."""
        self._beat.tempo = tempo

    def reseat(self, number: int, seat: Seat) -> None:
        """Gives a person's seat another name or face. No card moves, so the revision stays the same."""
        record = self._game.record
        if record.seats[number] != seat:
            record.seats = (*record.seats[:number], seat, *record.seats[number + 1 :])
            self._save_and_notify()

    def set_stand_in(self, seat: int, level: str) -> None:
        """Lets a computer play for a person, or with no level gives them their seat back."""
        self._stand_ins[seat] = level
        if level:
            self._note_hint(seat)
        elif seat == self._game.position.turn:
            self._computer.stop()
        self._think()

    def finished_game(self) -> Record | None:
        """The record of a won game, or None. The seed and unplayed decks are left out, being secret."""
        record = self._game.record
        if self._game.winner is None:
            return None
        decks = {index: deck for index, deck in record.decks.items() if index < len(record.moves)}
        return replace(record.copy(), seed=0, decks=decks)

    def delay_computer(self, seconds: float) -> None:
        """Holds back the next computer move, so that the table has time to show this revision."""
        if not self._game.position.call:  # a call has its own moment, within the beat
            self._computer.delay(seconds)

    @property
    def _phase(self) -> Phase:
        if not self._shows_score:
            return Phase.PLAY
        return Phase.OVER if self._one_round or self._game.winner is not None else Phase.SCORE

    @property
    def _position(self) -> Position:
        return self._game.finished_rounds[-1] if self._shows_score else self._game.position

    def _hands_shown_to(self, seat: int) -> Sequence[int]:
        if not self.played_here:
            return range(len(self._game.record.seats))
        return self.played_here if self._game.record.open_hands and seat in self.played_here else [seat]

    def _finished_rounds(self) -> tuple[FinishedRound, ...]:
        """The finished rounds. They are cached, so that a snapshot costs no more in a long game."""
        ends, known = self._game.finished_rounds, self._rounds
        while known and (len(known) > len(ends) or known[-1].end is not ends[len(known) - 1]):
            known.pop()
        known += map(FinishedRound.of, self._game.timeline[len(known) : len(ends)])
        return tuple(known)

    def _can_undo(self, seat: int) -> bool:
        """Whether a seat may undo. Only the person who moved last may, so nobody undoes another's move.

        A pass is the host's doing, and nobody's move.
        """
        if self._extent is Extent.FINAL_ROUND and self._shows_score:
            return False
        rounds = reversed(self._game.timeline)
        steps = (step for positions in rounds for step in reversed(positions[-1].steps))
        movers = (step.seat for step in steps if step.move != PASS)
        if self.played_here:
            return seat == next((mover for mover in movers if mover in self.played_here), None)
        return seat in self.attended and next(movers, None) is not None

    def _can_redo(self, seat: int) -> bool:
        return bool(self._taken_back) and self._taken_back[-1].seat == seat

    def _play_for_computer(self, move: Move) -> None:
        if move == PASS:
            return
        record = self._game.record
        if record.seats[self._game.position.turn].is_person:  # a stand-in's move is not the person's own
            record.hinted.add(record.turn)
        self._play(move)

    def _play(self, move: Move) -> None:
        record = self._game.record
        if not (self._taken_back and self._taken_back[-1].moves[0] == move):
            # Later hints were given in a line that has been taken back.
            record.hinted = {turn for turn in record.hinted if turn <= record.turn}
        rounds = len(self._game.finished_rounds)
        self._game.play(move)
        self._shows_score = len(self._game.finished_rounds) > rounds
        # Playing what was taken back keeps the rest of it for redo.
        if self._taken_back and self._taken_back[-1].moves.pop(0) != move:
            self._taken_back.clear()
        elif self._taken_back and not self._taken_back[-1].moves:
            self._taken_back.pop()
        self._changed(Arrival.MOVE)

    def _note_ready(self, seat: int) -> None:
        self._ready.add(seat)
        if self._ready.issuperset(self.attended):
            self._shows_score = False
            self._changed(Arrival.DEAL)

    def _undo(self, seat: int) -> None:
        moves = [self._game.undo()]
        while not self._is_undone(seat, moves[0]):
            moves.insert(0, self._game.undo())
        self._taken_back.append(_TakenBack(seat, moves, self._shows_score))
        self._game.record.aids.add((seat, UNDO))
        self._shows_score = False
        self._changed(Arrival.JUMP)

    def _is_undone(self, seat: int, taken_back: Move) -> bool:
        """Whether an undo has gone far enough. Where only computers play, a call goes with its capture."""
        if not self.played_here:
            return not taken_back.is_call
        return self._game.position.turn == seat and taken_back != PASS

    def _redo(self) -> None:
        taken_back = self._taken_back.pop()
        for move in taken_back.moves:
            self._game.play(move)
        self._shows_score = taken_back.showed_score
        self._changed(Arrival.JUMP)

    def _note_hint(self, seat: int) -> None:
        """Records that a seat had advice. No card moves, so the revision stays the same."""
        record = self._game.record
        turns = {record.turn} if seat == self._game.position.turn else set()
        if (seat, HINT) not in record.aids or not turns <= record.hinted:
            record.aids.add((seat, HINT))
            record.hinted |= turns
            self._save_and_notify()

    def _rematch(self) -> None:
        self._game, self._shows_score = rematch(self._game, self._rematch_rules), False
        self._taken_back.clear()
        self._changed(Arrival.DEAL)

    def _changed(self, arrival: Arrival) -> None:
        self._computer.stop()
        self._beat.stop()
        self._revision += 1
        self._arrival = arrival
        self._ready.clear()
        if self._game.winner is not None:
            self._store.finish(self._game, self._clock.now())
        self._save_and_notify()
        self._think()

    def _save_and_notify(self) -> None:
        self._store.save(self._game)
        for listener in self._listeners:
            listener()

    def _think(self) -> None:
        if self._paused or self._phase is not Phase.PLAY:
            return
        position = self._game.position
        if position.call and not self._beat.is_running:
            self._beat.start()
            self._computer.delay(self._beat.seconds / 2)
        level = self._game.record.seats[position.turn].level or self._stand_ins.get(position.turn)
        if level and (not position.call or position.is_legal(SHIYA)):
            self._computer.start(level, position.view(position.turn))
