"""One decision: turns a view into the parts of a search, and runs them."""

import zlib
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from casino_desktop.engine.arguments import require
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.state import PASS_CARD, State
from casino_desktop.engine.view import Step, View
from casino_desktop.players.search.aims import Aim, ChanceAim, GameAim
from casino_desktop.players.search.chance import Chance
from casino_desktop.players.search.deepening import Deepening
from casino_desktop.players.search.endgame import GROUPS_FOR_A_CARD, AimedSolver, Solver
from casino_desktop.players.search.exposure import called_cards, cards_held, passes_after
from casino_desktop.players.search.ledger import Ledger
from casino_desktop.players.search.playouts import Search, Trial
from casino_desktop.players.search.prospects import Prospects
from casino_desktop.players.search.survey import LONGEST_PLAYED_OUT
from casino_desktop.players.search.value_net import ValueNet
from casino_desktop.players.search.weights import Weights, fitted, style_of
from casino_desktop.players.search.worlds import Clue, Suspect, Worlds

SOLVER_WORK = 400_000
_MOST_CARDS_SOLVED = 12
_GROUPS_AT_THE_ROOT = 24
_MOVES_AT_THE_ROOT = 14
_FEWEST_MOVES = 3
_WORK_FOR_A_MOVE = 40  # at the least, times the square of the table's size
_LEAST_CHANCE = 0.001  # a sample proves nothing certain
_TURNS_REMEMBERED_WHEN_DRAWING = 2
_TURNS_READ_OF_A_LONG_HAND = 3


def as_move(candidate: Candidate) -> Move:
    if candidate.card >= PASS_CARD:
        return PASS if candidate.card == PASS_CARD else SHIYA
    return Move(DECK[candidate.card], Cards(candidate.used), candidate.value)


def as_candidate(move: Move) -> Candidate:
    candidate = Candidate()
    candidate.card, candidate.used, candidate.value = move.card, move.used.mask, move.value
    return candidate


def joined(moves: list[Candidate], more: Iterable[Move]) -> list[Candidate]:
    listed = set(map(as_move, moves))
    return moves + [as_candidate(move) for move in dict.fromkeys(more) if move not in listed]


def chance_for(view: View, seed: int) -> Chance:
    return Chance(zlib.crc32(f"{seed} {view.hand} {view.table} {view.stock_size}".encode()))


def require_turn(view: View) -> None:
    require(view, View, "what a player chooses from")
    if view.is_over or view.turn != view.seat:
        raise ValueError("the round is over" if view.is_over else f"it is not seat {view.seat}'s turn")


def state_to_move(view: View) -> State:
    """The view as a state, in which the other hands have their sizes and placeholders for cards."""
    require_turn(view)
    state = view.state()
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.seat:
            state.set_hand(seat, (1 << size) - 1)
    return state


def sensible_moves(state: State) -> list[Candidate]:
    found = Candidates(state)
    found.fill_sensible(state)
    return found.moves[: found.size]


def is_open_last_deal(state: State) -> bool:
    """Whether two play and nothing is left to deal, so that no card is hidden."""
    return state.seats == 2 and not state.stock_size()


def is_solvable(state: State) -> bool:
    """Whether no card is hidden, and so few are held that the solver may get to the end."""
    return is_open_last_deal(state) and cards_held(state) <= _MOST_CARDS_SOLVED


def last_deal_solver(state: State) -> Solver | None:
    return Solver(state, SOLVER_WORK) if is_solvable(state) else None


class Thought:
    def __init__(
        self,
        view: View,
        seed: int,
        weights: Weights | None = None,
        *,
        for_game: bool = False,
        open_hands: Sequence[Cards] = (),
    ) -> None:
        """Prepares a search for the round's margin or, `for_game`, for the chance of winning the game.

        `open_hands` has, by seat, each hand that lies face up, or else no cards.
        """
        self._view = view
        self._for_game = for_game
        self._root = state_to_move(view)
        self._open = {seat: hand for seat, hand in enumerate(open_hands) if hand and seat != view.seat}
        for seat, hand in self._open.items():
            self._root.set_hand(seat, hand.mask)
        self._chance = chance_for(view, seed)
        self._weights = weights or fitted(style_of(self._root))
        self._pack = sum(cards.mask for cards in (view.hand, view.unseen, view.table.cards, *view.piles))
        self._pack |= called_cards(self._root)
        self._clues, self._passes = _clues(view)
        self.policy = self._weights.policy_for(self._root, self._pack)

    def moves(self) -> list[Candidate]:
        """The moves worth a search, scored by the policy, the likeliest first."""
        found = Candidates(self._root)
        found.fill_every(self._root, _GROUPS_AT_THE_ROOT)
        moves = found.moves[: found.size]
        if not found.complete:
            moves = joined(moves, map(as_move, sensible_moves(self._root)))
        return self.ranked(moves)[:_MOVES_AT_THE_ROOT]

    def ranked(self, moves: list[Candidate]) -> list[Candidate]:
        self.policy.face(self._root, self._passes)
        for move in moves:
            move.score = self.policy.score(self._root, move)
        return sorted(moves, key=lambda move: -move.score)

    def worlds(self) -> Worlds:
        suspects = [
            Suspect(seat, size, [clue for clue in self._clues if clue.before.turn == seat])
            for seat, size in enumerate(self._view.hand_sizes)
            if size and seat != self._view.seat and seat not in self._open
        ]
        if self._root.rules.hand_size(self._root.seats) > LONGEST_PLAYED_OUT:
            # No sample would fit many moves of a long hand, and guesses at several hands would overlap.
            suspects.sort(key=lambda suspect: (suspect.seat - self._view.seat) % self._root.seats)
            for place, suspect in enumerate(suspects):
                suspect.clues = [] if place else suspect.clues[:_TURNS_READ_OF_A_LONG_HAND]
        hidden = self._view.unseen.mask & ~sum(hand.mask for hand in self._open.values())
        return Worlds(self._root, hidden, suspects, self._chance)

    def best(self, moves: list[Candidate], work: int) -> Candidate:
        """Picks the best of the first moves, searching as many as the work affords on this table."""
        moves = self._affordable(moves, work)
        return self.search(moves, work)[0].move if len(moves) > 1 else moves[0]

    def best_played_out(self, moves: list[Candidate], work: int) -> Candidate:
        """As `best`, but always against players who may err."""
        trials = [Trial(move, False) for move in self._affordable(moves, work)]
        return self._new_search(self._aim(), work).run(trials, True).move if len(trials) > 1 else moves[0]

    @property
    def searches_deeply(self) -> bool:
        """Whether no card is hidden and the value net can judge open hands, as in Khasino's second deal."""
        return self._root.rules.open_piles and is_open_last_deal(self._root)

    def search(
        self, moves: Iterable[Candidate], work: int, *, leaning: bool = True, patient: Container[Move] = ()
    ) -> list[Trial]:
        """Searches the moves, and returns them with their margins, the best first.

        With `leaning` it finds the best sooner, and tells less of the others.
        """
        trials = [Trial(move, as_move(move) in patient) for move in moves]
        if self.searches_deeply:
            best = Deepening(self._face_up(), self.policy, self._value_net()).run(trials, work, leaning)
        else:
            best = self._new_search(self._aim(), work).run(trials, leaning)
        return sorted(trials, key=lambda trial: (trial is not best, trial.shortfall))

    def search_pair(self, first: Move, second: Move, work: int, sureness: float) -> tuple[Trial, Trial]:
        """Plays two moves out, keeping their ends. The second trial has its shortfall from the first."""
        one, other = Trial(as_candidate(first), False), Trial(as_candidate(second), False)
        self._new_search(self._aim(), work).run_pair(one, other, sureness)
        return one, other

    def chance_after(self, move: Move, work: int) -> float:
        """The chance of winning the game after a move."""
        aim = ChanceAim(self._root, self._value_net(), self._prospects())
        if end := self.solved_end(move):
            return aim.value(end)
        trial = Trial(as_candidate(move), False)
        self._new_search(aim, work).run_alone(trial)
        return min(max(trial.mean(), _LEAST_CHANCE), 1 - _LEAST_CHANCE)

    def solved_end(self, move: Move) -> State | None:
        """How the round ends after a move, if no card is hidden and the work is enough."""
        solver = last_deal_solver(self._face_up())
        end = solver.end_after(as_candidate(move)) if solver else None
        return end if solver and solver.exact else None

    def ledger(self, move: Move, ends: list[State]) -> Ledger:
        return Ledger(self._root, as_candidate(move), self._pack, self._value_net(), ends)

    def solve(self, also: Iterable[Move] = (), work: int = SOLVER_WORK) -> dict[Candidate, int] | None:
        """The exact margin of every distinct move, if no card is hidden and the work is enough."""
        state = self._face_up()
        if not is_solvable(state):
            return None
        solver = AimedSolver(state, work, self._aim()) if self._for_game else Solver(state, work)
        found = Candidates(state)
        found.fill_every(state, GROUPS_FOR_A_CARD)
        if not found.complete:
            return None
        margins = {move: solver.margin(move) for move in self.ranked(joined(found.moves[: found.size], also))}
        return margins if solver.exact else None

    def _affordable(self, moves: list[Candidate], work: int) -> list[Candidate]:
        return moves[: max(_FEWEST_MOVES, work // (_WORK_FOR_A_MOVE * len(self._view.table) ** 2 + 1))]

    def _face_up(self) -> State:
        """The root as a last deal for two, in which the unseen cards are the other hand."""
        state = self._root.copy()
        state.set_hand(self._view.seat ^ 1, self._view.unseen.mask)
        return state

    def _value_net(self) -> ValueNet:
        return ValueNet(self._weights.value_net, self._root, self._pack)

    def _prospects(self) -> Prospects:
        return Prospects(self._weights.spreads, self._root, list(self._view.score))

    def _aim(self) -> Aim:
        if not self._for_game:
            return Aim(self._root, self._value_net())
        usual = self._root.copy()
        if usual.rules.open_piles:  # that value net looks at every hand
            self.worlds().deal(usual, False)
        return GameAim(usual, self._value_net(), self._prospects())

    def _new_search(self, aim: Aim, work: int) -> Search:
        return Search(self._root, self._passes, self.policy, aim, self.worlds(), self._chance, work)


def _clues(view: View) -> tuple[list[Clue], int]:
    """The moves of this deal, the latest first, and the ranks that each seat has passed over in them."""
    sizes = list(view.hand_sizes)
    states: list[tuple[State, Step]] = []
    for step in _recent(view):
        if not (view.rules.core.draw and step.stock_size):
            sizes[step.seat] += 1
        states.append((_before(view, step, sizes, [later for _, later in states]), step))
    clues, passes = [], 0
    for state, step in reversed(states):
        clues.append(Clue(state, as_candidate(step.move), passes))
        passes = passes_after(state, passes, step.move.card, step.move.used.mask)
    return clues[::-1], passes


def _recent(view: View) -> list[Step]:
    """The steps that the cards now held can have had a part in, the latest first."""
    steps = [step for step in reversed(view.steps) if not step.move.is_call]
    if view.rules.core.draw:
        return steps[: _TURNS_REMEMBERED_WHEN_DRAWING * len(view.hand_sizes)]
    return [step for step in steps if step.stock_size == view.stock_size]


def _before(view: View, step: Step, sizes: list[int], later: list[Step]) -> State:
    if step.open_piles:
        sides = range(len(view.piles))
        piles = tuple(Cards.of(chain(*step.open_piles[side :: len(sides)])) for side in sides)
    else:
        uncaptured = Cards.of(card for each in (step, *later) for card in each.move.cards)
        piles = tuple(pile - uncaptured for pile in view.piles)
    state = replace(
        view,
        table=step.table,
        turn=step.seat,
        piles=piles,
        open_piles=step.open_piles,
        known=step.known,
        call=None,
        stock_size=step.stock_size,
        hand_sizes=tuple(sizes),
    ).state()
    for seat, size in enumerate(sizes):
        state.set_hand(seat, (1 << size) - 1)
    return state
