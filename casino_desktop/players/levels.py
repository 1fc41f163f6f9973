"""The four levels of computer player."""

import math
from dataclasses import dataclass, replace

from casino_desktop.engine.arguments import integer
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.grouping import Group, groups_of
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.view import View
from casino_desktop.players.compiled import is_compiled
from casino_desktop.players.greedy import greed
from casino_desktop.players.search import thought
from casino_desktop.players.search.thought import Thought, as_move, chance_for

# Work is counted in cards and moves weighed, so that a choice never depends on the machine's speed.
STRONG_WORK = 4000
EXPERT_WORK = 1_500_000
PLAIN_EXPERT_WORK = 100_000
# Among moves that are equally good against best play, a short search finds the likeliest to gain by a slip.
_TRAP_WORK = 30_000
_TRAPS_TRIED = 8
_DEEP_SHARE = 2.0  # of the expert's work: few moves of a round get a deep search
_CALL_SHARE = 0.1  # a call must come within its beat
# At first sight, a level may misjudge a move by up to this many points.
_CASUAL_WHIM = 0.15
_STRONG_WHIM = 0.6  # at 0.8 its many small slips give it no better accuracy than `casual`
_STRONG_MOVES = 3
# The beginner's chance of spotting a group of one part, two, or more.
_SPOTS = (1.0, 0.75, 0.3)
_THINKS_OF_BUILDING = 0.3
_GROUPS_TRIED = 8


def expert_work() -> int:
    return EXPERT_WORK if is_compiled() else PLAIN_EXPERT_WORK


@dataclass(frozen=True)
class Beginner:
    """Plays greedily, but overlooks some sums and seldom thinks of building."""

    seed: int

    def choose(self, view: View) -> Move:
        state, chance = thought.state_to_move(view), chance_for(view, self.seed)
        builds = chance.fraction() < _THINKS_OF_BUILDING
        if view.call:
            return SHIYA if builds and state.may_call() else PASS
        spotted: dict[Group, bool] = {}

        def spots(group: Group) -> bool:
            return spotted.setdefault(group, chance.fraction() < _SPOTS[min(len(group), len(_SPOTS)) - 1])

        def sees(move: Move) -> bool:
            return (builds or not move.is_build) and all(map(spots, groups_of(state.rules, view.table, move)))

        found = Candidates(state)
        found.fill_every(state, _GROUPS_TRIED)
        moves = thought.sensible_moves(state) + found.moves[: found.size]
        moves.sort(key=lambda move: -greed(state.rules, move))
        return next(filter(sees, map(as_move, moves)), as_move(moves[0]))


@dataclass(frozen=True)
class Casual:
    """Judges each move by itself, and does not remember which cards have gone."""

    seed: int

    def choose(self, view: View) -> Move:
        thought.require_turn(view)
        gone = Cards(sum(pile.mask for pile in view.piles))
        forgetful = replace(view, piles=(NO_CARDS,) * len(view.piles), unseen=view.unseen | gone, steps=())
        chance = chance_for(view, self.seed)
        moves = Thought(forgetful, self.seed).moves()
        return as_move(max(moves, key=lambda move: move.score + _CASUAL_WHIM * chance.fraction()))


@dataclass(frozen=True)
class Strong:
    """Counts cards and searches its three likeliest moves, but reads nothing into how the others play."""

    seed: int

    def choose(self, view: View) -> Move:
        thought.require_turn(view)
        search, chance = Thought(replace(view, steps=()), self.seed), chance_for(view, ~self.seed)
        moves = search.moves()[:_STRONG_MOVES]
        for move in moves:
            move.score += _STRONG_WHIM * chance.fraction()
        return as_move(search.best(moves, STRONG_WORK))


@dataclass(frozen=True)
class Expert:
    """Searches for the best chance of winning the game, and solves a last deal for two."""

    seed: int
    work: int

    def choose(self, view: View) -> Move:
        search = Thought(view, self.seed, for_game=True)
        margins = search.solve()
        if margins is None:
            share = _CALL_SHARE if view.call else _DEEP_SHARE if search.searches_deeply else 1
            return as_move(search.best(search.moves(), math.ceil(self.work * share)))
        most = max(margins.values())
        perfect = [move for move, margin in margins.items() if margin == most][:_TRAPS_TRIED]
        return as_move(search.best_played_out(perfect, _TRAP_WORK))


def create(level: str, seed: int) -> Beginner | Casual | Strong | Expert:
    if level == "expert":
        return Expert(seed, expert_work())
    if level == "strong":
        # The other levels take any seed, and released scripts may rely on that.
        return Strong(integer(seed, "the seed"))
    return Casual(seed) if level == "casual" else Beginner(seed)
