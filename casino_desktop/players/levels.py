"""The four levels."""

from dataclasses import dataclass

from casino_desktop.engine import Move
from casino_desktop.engine.view import View
from casino_desktop.players import Bot, is_compiled
from casino_desktop.players.thinking import Thought, as_move

EXPERT_WORK = 1_500_000
PLAIN_EXPERT_WORK = 300_000
SOLVER_WORK = 500_000


def expert_work() -> int:
    return EXPERT_WORK if is_compiled() else PLAIN_EXPERT_WORK


@dataclass(frozen=True)
class Casual:
    seed: int

    def choose(self, view: View) -> Move:
        return as_move(Thought(view, self.seed).moves()[0])


@dataclass(frozen=True)
class Expert:
    seed: int
    work: int

    def choose(self, view: View) -> Move:
        thought = Thought(view, self.seed)
        moves = thought.moves()
        if len(moves) > 1 and (margins := thought.solve(moves, SOLVER_WORK)):
            moves = [move for move, margin in zip(moves, margins, strict=True) if margin == max(margins)]
        return as_move(thought.search(moves, self.work)[0].move if len(moves) > 1 else moves[0])


def create(level: str, seed: int) -> Bot:
    if level in ("beginner", "casual"):
        return Casual(seed)
    return Expert(seed, expert_work() if level == "expert" else 10_000)
