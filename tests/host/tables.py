"""A host with computers that answer when a test lets them."""

from dataclasses import dataclass
from itertools import islice

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.host.commands import Play, Ready
from casino_desktop.host.host import Host
from casino_desktop.host.snapshot import Phase
from tests.support.clocks import ManualClock


def some_move(view, number=0):
    moves = list(islice(view.legal_moves(), 12))
    return moves[-1 - number % len(moves)]


@dataclass(eq=False)
class Question:
    level: str
    view: object
    done: object
    asked: list

    def cancel(self):
        if self in self.asked:
            self.asked.remove(self)


class SlowComputers:
    def __init__(self):
        self.asked = []

    def choose(self, level, view, done):
        self.asked.append(Question(level, view, done, self.asked))
        return self.asked[-1]

    def answer(self):
        question = self.asked.pop()
        question.done(move := some_move(question.view))
        return move


class Notebook:
    def __init__(self):
        self.kept, self.finished = [], []

    def save(self, game):
        self.kept.append(game.record.copy())

    def finish(self, game, when):
        self.finished.append((game.winner, when))


def seated(*kinds, rules="classic", seed=1):
    return Game.new(rules, seed=seed, seats=list(map(Seat.of, kinds)))


class Table:
    def __init__(self, game, **options):
        self.game, self.clock, self.computers, self.store = game, ManualClock(), SlowComputers(), Notebook()
        self.host = Host(game, clock=self.clock, computers=self.computers, store=self.store, **options)
        self.host.set_paused(False)

    def ask(self, command, seat=0, *details):
        return self.host.submit(command(seat, self.host.snapshot(seat).revision, *details))

    def play(self, moves):
        for _ in range(moves):
            if self.host.snapshot(0).phase is Phase.SCORE:
                for seat in self.host.attended:
                    assert self.ask(Ready, seat) is None
            if seconds := self.host.snapshot(0).call_seconds:
                self.clock.advance(seconds)
            elif self.computers.asked:
                self.computers.answer()
            else:
                seat = self.host.snapshot(0).view.turn
                assert self.ask(Play, seat, some_move(self.host.snapshot(seat).view)) is None
        return self
