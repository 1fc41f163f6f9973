"""Whatever is asked of a host, in whatever order, and whatever the disk does.

The model is a list of moves. It is replayed through the engine alone, and the host must agree with it.
"""

import errno
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from casino_desktop.engine import Game, Position
from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.seats import Seat
from casino_desktop.host.commands import Denial, NoteHint, Play, Ready, Redo, Undo
from casino_desktop.host.host import Host
from casino_desktop.host.snapshot import Phase
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.storage.store import FileKind, Store
from tests.host.tables import SlowComputers, some_move
from tests.support.clocks import ManualClock
from tests.support.tiers import sizes

# Few cards, so that a run often crosses a round's end, and sometimes the game's.
HANDS = ["AC 5D", "9H 4S", "TD 2S", "7C 3H"]
any_seat = st.integers(0, 3)


@seed(9)
class Hosting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.patches = [
            patch.dict(os.environ, CASINO_DESKTOP_HOME=self.folder.name),
            patch("os.fsync", self.write_out),
        ]
        for each in self.patches:
            each.start()
        self.clock, self.disk_full, self.saver = ManualClock(), False, None
        self.autosave = Path(self.folder.name, "autosave.casino")
        self.moves, self.aids, self.redos, self.sent, self.revisions = [], set(), [], [], set()
        self.has_been_won = False

    def write_out(self, descriptor):
        if self.disk_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    def quit(self):
        for part in self.store, self.saver, self.library:
            part.close()

    def stored_endings(self):
        return list(self.library.folders.finished_folder.glob("*.json"))

    def teardown(self):
        if self.saver:
            self.quit()
        for each in self.patches:
            each.stop()
        self.folder.cleanup()

    @initialize(
        kinds=st.lists(st.sampled_from(["person", "casual"]), min_size=2, max_size=4),
        goal=st.sampled_from([1, 21]),
    )
    def sit_down(self, kinds, goal):
        start = Position.parse(f"rules=target:{goal}; hands={'/'.join(HANDS[: len(kinds)])}; table=4C 5H")
        game = Game.from_position(start, list(map(Seat.of, kinds)), seed=1)
        self.fresh = game.record.copy()
        self.people = [seat for seat, kind in enumerate(kinds) if kind == "person"]
        self.attended = self.people or [0]
        self.start_app(game)

    def start_app(self, game=None):
        self.computers, self.store = SlowComputers(), Store(self.clock)
        self.library = GameLibrary(self.store, self.clock)
        self.saver = GameSaver(self.library, self.store, self.clock)
        self.saver.take_in_loose_files()
        revision = 0 if game else fresh_revision(self.store, self.clock)
        game = game or Game.load(self.autosave)
        self.host = Host(
            game, clock=self.clock, computers=self.computers, store=self.saver, revision=revision
        )
        self.paused, self.ready = False, set()
        self.host.set_paused(False)
        self.shows_score = (
            not self.model().position.steps and bool(self.moves)
        ) or self.model().winner is not None
        self.note_new_revision()

    def model(self):
        game = Game(self.fresh)
        for move in self.moves:
            game.play(move)
        return game

    @property
    def revision(self):
        return self.host.snapshot(0).revision

    def snapshots(self):
        return [self.host.snapshot(seat) for seat in range(len(self.fresh.seats))]

    def note_new_revision(self):
        assert self.revision not in self.revisions
        self.revisions.add(self.revision)
        self.ready = set()
        self.has_been_won |= self.model().winner is not None

    def submit(self, command, allowed, changes=True):
        before = self.snapshots()
        assert (self.host.submit(command) is None) == allowed
        self.sent.append(command)
        if allowed and changes:
            assert self.revision > command.revision
        else:
            assert self.revision == command.revision
        assert allowed or self.snapshots() == before
        return allowed

    def note_move(self, move):
        rounds = len(self.model().rounds)
        self.moves.append(move)
        self.shows_score = len(self.model().rounds) > rounds
        self.redos = [redo for redo in self.redos if redo[1][: len(self.moves)] == self.moves != redo[1]]
        self.note_new_revision()

    @rule(seat=any_seat, number=st.integers(0, 11))
    def try_to_move(self, seat, number):
        position = self.model().position
        if not position.is_over:
            move = some_move(position.view(position.turn), number)
            allowed = seat == position.turn and seat in self.people and not self.shows_score
            if self.submit(Play(seat, self.revision, move), allowed):
                self.note_move(move)

    @rule(turns=st.integers(1, 5), number=st.integers(0, 11))
    def play_on(self, turns, number):
        for _ in range(turns):
            if self.computers.asked:
                self.note_move(self.computers.answer())
            else:
                self.try_to_move(self.model().position.turn, number)

    @rule(seat=any_seat)
    def be_ready(self, seat):
        allowed = seat in self.attended and self.shows_score and self.model().winner is None
        everyone = self.ready | {seat} == set(self.attended)
        if self.submit(Ready(seat, self.revision), allowed, changes=everyone):
            self.ready.add(seat)
            if everyone:
                self.shows_score = False
                self.note_new_revision()

    @rule(pick=any_seat)
    def undo(self, pick):
        seat = self.attended[pick % len(self.attended)]
        movers = [step.seat for positions in self.model().timeline for step in positions[-1].steps]
        own = [at for at, mover in enumerate(movers) if mover in self.people or not self.people]
        allowed = bool(own) and (not self.people or movers[own[-1]] == seat)
        if self.submit(Undo(seat, self.revision), allowed):
            self.redos.append((seat, self.moves, self.shows_score))
            self.moves, self.shows_score = self.moves[: own[-1]], False
            # Going back from an ending makes a branch, in which everyone has seen the cards.
            self.aids |= {(each, "undo") for each in [seat, *self.people * self.has_been_won]}
            self.note_new_revision()

    @rule(pick=any_seat)
    def redo(self, pick):
        seat = self.attended[pick % len(self.attended)]
        if self.submit(Redo(seat, self.revision), bool(self.redos) and self.redos[-1][0] == seat):
            _, self.moves, self.shows_score = self.redos.pop()
            self.note_new_revision()

    @rule(seat=any_seat)
    def take_a_hint(self, seat):
        allowed = seat in self.attended and not self.shows_score
        if self.submit(NoteHint(seat, self.revision), allowed, changes=False):
            self.aids.add((seat, "hint"))

    @precondition(lambda self: self.sent)
    @rule(back=st.integers(1, 6))
    def send_again(self, back):
        command, before = self.sent[-min(back, len(self.sent))], self.snapshots()
        if command.revision != self.revision:
            assert self.host.submit(command) in (Denial.STALE, Denial.NO_SEAT)
        else:
            self.host.submit(command)
        assert self.snapshots() == before

    @rule()
    def pause_or_go_on(self):
        self.paused = not self.paused
        self.host.set_paused(self.paused)

    @rule()
    def fill_or_free_the_disk(self):
        self.disk_full = not self.disk_full
        self.clock.advance(5)
        assert self.disk_full or not self.store.unsaved

    @rule()
    def kill_and_restart(self):
        """Only moves that the store knew to be unsaved may be lost."""
        saved = Game.load(self.autosave).record
        if FileKind.GAME in self.store.unsaved:
            self.moves, self.aids = [move for moves in saved.moves for move in moves], saved.aids
        self.has_been_won = bool(self.stored_endings())
        self.quit()
        self.clock.advance(1)
        self.redos, won_before = [], self.has_been_won
        self.start_app()
        self.has_been_won = won_before

    @invariant()
    def every_seat_sees_the_model_and_no_other_hand(self):
        game = self.model()
        position = game.finished_rounds[-1] if self.shows_score else game.position
        phase = Phase.OVER if game.winner is not None else Phase.SCORE if self.shows_score else Phase.PLAY
        for seat, snapshot in enumerate(self.snapshots()):
            assert (snapshot.view, snapshot.phase, snapshot.winner) == (
                position.view(seat),
                phase,
                game.winner,
            )
            assert [finished.end for finished in snapshot.rounds] == game.finished_rounds
            assert snapshot.aids == {aid for user, aid in self.aids if user == seat}
            others = {hand for at, hand in enumerate(snapshot.open_hands) if at != seat}
            assert others == {NO_CARDS} or not self.people

    @invariant()
    def a_computer_thinks_exactly_when_it_is_to_move(self):
        position = self.model().position
        thinks = not (self.paused or self.shows_score or position.turn in self.people)
        assert [asked.view for asked in self.computers.asked] == [position.view(position.turn)] * thinks

    @invariant()
    def the_disk_has_the_game_or_the_store_says_that_it_has_not(self):
        if FileKind.GAME not in self.store.unsaved:
            saved = Game.load(self.autosave).record
            assert (saved.moves, saved.aids) == (self.model().record.moves, self.aids)
        if FileKind.STATISTICS not in self.store.unsaved:
            counted = self.library.latest_results(9)
            assert len(counted) == bool(self.stored_endings()) == (self.has_been_won and bool(self.people))


@sizes("examples", 12, 60)
def test_hosting(examples):
    limits = settings(max_examples=examples, stateful_step_count=40, deadline=None, database=None)
    run_state_machine_as_test(Hosting, settings=limits)
