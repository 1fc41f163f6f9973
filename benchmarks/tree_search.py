"""The baseline that `expert` is measured against: single-observer information-set Monte Carlo tree search.

Each iteration deals the unseen cards afresh, walks one tree of moves by UCB with availability counts, adds a
node, and plays the rest of the round greedily. It has no fitted weights, and plays for the round's margin.
"""

import math
import random
from dataclasses import dataclass, replace

from casino_desktop.engine import Move
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import final_margin
from casino_desktop.engine.view import View
from casino_desktop.players.greedy import play_out
from casino_desktop.players.search.thought import Thought, as_move, sensible_moves

ITERATIONS = 1000
# In standard deviations of the playouts' margins, so that it suits a game of any number of points.
EXPLORATION = 1.4


class Node:
    """A move, with the margins that it has brought the side that makes it."""

    __slots__ = ("available", "children", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int, int, int], Node] = {}
        self.available = 1  # iterations in which it could have been chosen
        self.visits = 0
        self.total = 0.0


@dataclass(frozen=True)
class TreeSearch:
    seed: int
    iterations: int = ITERATIONS
    exploration: float = EXPLORATION

    def choose(self, view: View) -> Move:
        world = view.state()
        if len(moves := sensible_moves(world)) == 1:
            return as_move(moves[0])
        # With no steps to read, a deal only gives each seat the cards that the rules say it holds.
        worlds = Thought(replace(view, steps=()), self.seed).worlds()
        root, found, chance = Node(), Candidates(world), random.Random(self.seed)
        own_side, squares = view.side(view.seat), 0.0
        for done in range(self.iterations):
            worlds.deal(world, True)
            spread = math.sqrt(max(squares / done - (root.total / done) ** 2, 0)) if done else 0.0
            path = _descend(root, world, found, self.exploration * spread, chance)
            play_out(world, found)
            margins = [final_margin(world, side) for side in range(world.sides)]
            for node, side in path:
                node.visits += 1
                node.total += margins[side]
            root.total += margins[own_side]
            squares += margins[own_side] ** 2
        best = Candidate()
        (best.card, best.used, best.value), _ = max(
            root.children.items(), key=lambda each: (each[1].visits, each[1].total)
        )
        return as_move(best)


def _descend(
    node: Node, world: State, found: Candidates, exploration: float, chance: random.Random
) -> list[tuple[Node, int]]:
    """Plays down the tree until it has added a node. Returns each node with the side that chose it."""
    path: list[tuple[Node, int]] = []
    log, sqrt, side_of = math.log, math.sqrt, world.rules.side
    while not world.is_over():
        found.fill_sensible(world)
        children, untried, highest = node.children, [], -math.inf
        for move in found.moves[: found.size]:
            key = move.card, move.used, move.value
            if (child := children.get(key)) is None:
                untried.append(key)
                continue
            child.available += 1
            bound = child.total / child.visits + exploration * sqrt(log(child.available) / child.visits)
            if bound > highest:
                highest, chosen, node = bound, key, child
        if untried:
            chosen = chance.choice(untried)
            node = children[chosen] = Node()
        path.append((node, side_of(world.turn)))
        world.play(*chosen)
        if untried:
            break
    return path
