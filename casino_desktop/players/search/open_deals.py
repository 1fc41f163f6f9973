"""What a deal is worth to each side, for an onlooker who sees every hand. The players see only their own."""

from itertools import chain

from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.state import PASS_CARD, State
from casino_desktop.players.search.chance import gumbel, mix
from casino_desktop.players.search.endgame import Solver
from casino_desktop.players.search.exposure import called_cards, passes_after
from casino_desktop.players.search.thought import is_solvable
from casino_desktop.players.search.value_net import ValueNet
from casino_desktop.players.search.weights import fitted, style_of

_WHIM = 0.1  # in points, the scale of the noise in every seat's choices
_TURNS_WHEN_DRAWING = 4
_SOLVER_WORK = 20_000


class Onlooker:
    """Values deals that have the rules and the piles of `start`, whichever cards are dealt."""

    def __init__(self, start: Position) -> None:
        root = start.state()
        pack = Cards.of(chain(*start.hands, *start.piles, start.table, start.stock)).mask | called_cards(root)
        weights = fitted(style_of(root))
        self._policy = weights.policy_for(root, pack)
        self._value_net = ValueNet(weights.value_net, root, pack)
        self._found = Candidates(root)

    def solved(self, state: State) -> list[float] | None:
        """Each side's margin with best play, if this is a last deal for two that is quick to solve."""
        if not is_solvable(state):
            return None
        solver = Solver(state, _SOLVER_WORK)
        margin = float(solver.best_margin())
        return [margin if side == state.turn else -margin for side in (0, 1)] if solver.exact else None

    def played_out(self, state: State, whims: int = 0) -> list[float]:
        """Each side's expected margin for the round, after one likely way to play the cards now held."""
        state, passes = state.copy(), 0
        drawing = state.rules.draw and state.stock_size() > state.seats * _TURNS_WHEN_DRAWING
        plies = state.seats * _TURNS_WHEN_DRAWING if drawing else 52
        while True:
            move = self.likely(state, passes, whims and mix(mix(whims, 0), plies) + 1)
            passes = passes_after(state, passes, move.card, move.used)
            state.place(move.card, move.used, move.value)
            plies -= move.card < PASS_CARD
            if not plies or not state.hand0 | state.hand1 | state.hand2 | state.hand3:
                return [self._value_net.margin(state, side) for side in range(state.sides)]
            state.pass_turn()

    def likely(self, state: State, passes: int, whims: int = 0) -> Candidate:
        """The likeliest move. A seed in `whims` adds noise, which is the same for a card in every deal."""
        found = self._found
        found.fill_sensible(state)
        if found.size > 1:
            self._policy.score_all(state, found, passes)
        if whims:
            for move in found.moves[: found.size]:
                key = move.card << 5 | (move.value + 1 if move.used else 0)
                move.score += _WHIM * gumbel(mix(whims, key))
        return found.take_top()
