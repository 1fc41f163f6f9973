"""A player who is still learning: greedy, but blind to some sums and slow to think of building."""

from dataclasses import dataclass

from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.grouping import Group, groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.greedy import greed
from casino_desktop.players.search.thought import as_move, chance_for, sensible_moves, state_to_move

# The chance of spotting a group of one part, two, or more.
_SPOTS = (1.0, 0.75, 0.3)
_THINKS_OF_BUILDING = 0.3
_GROUPS_TRIED = 8


@dataclass(frozen=True)
class Beginner:
    """Plays greedily, but overlooks some sums and seldom thinks of building."""

    seed: int

    def choose(self, view: View) -> Move:
        state, chance = state_to_move(view), chance_for(view, self.seed)
        builds = chance.fraction() < _THINKS_OF_BUILDING
        spotted: dict[Group, bool] = {}

        def spots(group: Group) -> bool:
            return spotted.setdefault(group, chance.fraction() < _SPOTS[min(len(group), len(_SPOTS)) - 1])

        def sees(move: Move) -> bool:
            return (builds or not move.is_build) and all(map(spots, groups_of(state.rules, view.table, move)))

        found = Candidates(state)
        found.fill_every(state, _GROUPS_TRIED)
        moves = sorted(
            sensible_moves(state) + found.moves[: found.size], key=lambda move: -greed(state.rules, move)
        )
        return next(filter(sees, map(as_move, moves)), as_move(moves[0]))
