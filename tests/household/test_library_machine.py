"""Whatever people do with their games, in two running copies, each is listed once, for the right people."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from casino_desktop.engine import Game, Position
from casino_desktop.engine.record import UNDO
from casino_desktop.engine.seats import Seat
from casino_desktop.household.game_index import GameState
from casino_desktop.household.services import Services
from tests.support.clocks import ManualClock
from tests.support.tiers import sizes

# Four moves end it. Two people of the house and a guest are all called Ola.
START = Position.parse("rules=target:1; hands=AC 5D/9H TD; table=4C 5H")
SEATS = [
    Seat(name="Ola", person="a"),
    Seat(name="Ola", person="b"),
    Seat(name="Ola"),
    Seat(name="Kim", person="c"),
]
copies, picks = st.integers(0, 1), st.integers(0, 30)


def line_of(game):
    return game.record.id, tuple(move for moves in game.record.moves for move in moves)


@dataclass
class Copy:
    app: Services
    game: Game | None = None


@seed(20)
class House(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.clock = tempfile.TemporaryDirectory(), ManualClock()
        self.patches = [patch.dict(os.environ, CASINO_DESKTOP_HOME=self.folder.name), patch("os.fsync")]
        for each in self.patches:
            each.start()
        self.copies = [Copy(Services(self.clock)) for _ in range(2)]
        self.saves, self.seats = [], {}
        self.endings = []

    def teardown(self):
        for copy in self.copies:
            copy.app.close()
        for each in self.patches:
            each.stop()
        self.folder.cleanup()

    def open(self, copy, game):
        copy.game = game
        copy.app.saver.save(game)

    @rule(number=copies, first=st.sampled_from(SEATS), second=st.sampled_from([*SEATS, Seat.of("casual")]))
    def deal(self, number, first, second):
        game = Game.from_position(START, [first, Seat.of("casual") if second == first else second], seed=1)
        game.record.id = f"{len(self.seats):032x}"
        self.seats[game.record.id] = game.record.seats
        self.open(self.copies[number], game)
        self.move(number, 0)

    @rule(number=copies, pick=picks)
    def move(self, number, pick):
        copy = self.copies[number]
        if (game := copy.game) and game.winner is None and len(game.timeline) == 1:
            saver, moves = copy.app.saver, list(game.position.legal_moves())
            before = {entry.key: line_of(copy.app.library.load(entry.key)) for entry in self.everything()}
            game.play(moves[pick % len(moves)])
            if game.winner is not None:
                saver.finish(game, self.clock.now())
                self.endings += [line_of(game)] * (line_of(game) not in self.endings)
            saver.save(game)
            self.clock.advance(1)
            after = [line_of(copy.app.library.load(entry.key)) for entry in self.everything()]
            assert line_of(game) in after
            for game_id, played in before.values():  # nothing was overwritten but what this goes on from
                assert any(other[0] == game_id and other[1][: len(played)] == played for other in after)
            further = [each for each in before.values() if each[0] == game.record.id]
            if any(
                len(played) >= game.move_count and (game.record.id, played) != line_of(game)
                for _, played in further
            ):
                assert (0, UNDO) in game.record.aids

    @rule(number=copies)
    def save_a_copy(self, number):
        if game := self.copies[number].game:
            self.saves.append(game.record.copy())

    @precondition(lambda self: self.saves)
    @rule(number=copies, pick=picks)
    def open_a_save(self, number, pick):
        self.open(self.copies[number], Game(self.saves[pick % len(self.saves)]))

    @rule(number=copies, pick=picks)
    def go_on_from_the_list(self, number, pick):
        app = self.copies[number].app
        if entries := app.library.entries(count=99):
            self.open(self.copies[number], app.game(entries[pick % len(entries)].key))

    @rule(number=copies, pick=picks, is_deleted=st.booleans())
    def delete_or_bring_back(self, number, pick, is_deleted):
        library = self.copies[number].app.library
        if entries := library.entries(count=99, deleted=not is_deleted):
            key = entries[pick % len(entries)].key
            library.set_deleted(key, is_deleted)
            assert key in [entry.key for entry in library.entries(count=99, deleted=is_deleted)]

    @rule(number=copies)
    def restart(self, number):
        self.copies[number].app.close()
        self.copies[number] = Copy(Services(self.clock))
        self.copies[number].app.saver.take_in_loose_files()

    @rule()
    def lose_the_index(self):
        before = self.summary()
        for copy in self.copies:
            copy.app.close()
        Path(self.folder.name, "games.sqlite").unlink()
        for number in range(2):
            self.restart(number)
        assert self.summary() == before

    def everything(self, number=0, who=None):
        library = self.copies[number].app.library
        library.catch_up()
        while not library.is_complete:
            self.clock.advance(0)
        return library.entries(who, count=99) + library.entries(who, count=99, deleted=True)

    def summary(self):
        return {
            (each.key, each.state, each.moves, each.counts, each.is_deleted) for each in self.everything()
        }

    @invariant()
    def both_copies_list_every_game_once_under_its_people(self):
        everything = self.everything()
        assert everything == self.everything(1)
        assert len({entry.key for entry in everything}) == len(everything)
        assert {entry.id for entry in everything} == self.seats.keys()
        for who in "a", "b", "c", "guest ola":
            theirs = [
                e
                for e in everything
                if any((s.person or "guest ola") == who and s.is_person for s in e.seats)
            ]
            assert set(self.everything(who=who)) == set(theirs)

    @invariant()
    def every_ending_is_kept_and_the_first_counts(self):
        library = self.copies[0].app.library
        finished = [entry for entry in self.everything() if entry.state is GameState.FINISHED]
        stored = {line_of(library.load(entry.key)): entry.counts for entry in finished}
        firsts = dict(reversed(self.endings))
        assert len(stored) == len(finished)
        assert stored == {line: firsts[line[0]] == line[1] for line in self.endings}


@sizes("examples", 10, 120)
def test_every_game_is_listed_once_under_the_right_people(examples):
    limits = settings(max_examples=examples, stateful_step_count=40, deadline=None, database=None)
    run_state_machine_as_test(House, settings=limits)
