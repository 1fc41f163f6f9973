"""Scores each move without searching, by a fitted network, from what its player can know. Compiled.

Scores differ by about the points that the moves do. Their softmax is how the search expects a seat to play.
"""

from abc import ABC, abstractmethod

from mypy_extensions import i64

from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.players.search.net import Layers, Net


class Policy(ABC):
    def __init__(self, layers: Layers) -> None:
        self.work: i64 = 0
        self.net = Net(layers)

    @abstractmethod
    def face(self, state: State, passes: i64) -> None:
        """Prepares to score the moves of the seat to move. Of the other hands it reads only their sizes."""

    @abstractmethod
    def score(self, state: State, move: Candidate) -> float:
        """Scores a legal move. Call `face` first."""

    def favourite(self, state: State, found: Candidates, passes: i64) -> Candidate:
        found.fill_sensible(state)
        if found.size > 1:
            self.score_all(state, found, passes)
        return found.take_top()

    def score_all(self, state: State, found: Candidates, passes: i64) -> None:
        self.face(state, passes)
        index: i64 = 0
        while index < found.size:
            move = found.moves[index]
            move.score = self.score(state, move)
            index += 1
