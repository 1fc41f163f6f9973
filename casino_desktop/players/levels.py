"""The four levels."""

from casino_desktop.engine import Move
from casino_desktop.engine.bits import SPADES, count
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.view import View


class OneMove:
    def choose(self, view: View) -> Move:
        state = view.state()
        found = Candidates(state)
        found.fill_sensible(state)

        def gain(move: Candidate) -> float:
            cards = move.used | 1 << move.card
            worth = state.rules.card_points(cards) + count(cards) / 4 + count(cards & SPADES) / 8
            share = 0.5 if move.value else 1 if move.used else -0.5
            return -share * worth if state.rules.fewest else share * worth

        best = max(found.moves[: found.size], key=gain)
        return Move(DECK[best.card], Cards(best.used), best.value)


def create(level: str, seed: int) -> OneMove:
    return OneMove()
