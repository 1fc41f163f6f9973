"""What the policy knows of the other sides' hands, from their sizes and their moves. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import count
from casino_desktop.engine.state import State
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search.exposure import Odds, has_trailed_points, passed_by
from casino_desktop.players.search.net import Net


class Rivals:
    def __init__(self, net: Net) -> None:
        self.odds = Odds()
        self.passed: i64 = 0  # the unseen cards that they all seem to lack
        self.shown: i64 = 0  # a bit for each value that one of them has shown a card of, by building it
        self.may_build = False
        self._net = net

    def read(self, state: State, unseen: i64, passes: i64) -> None:
        """Sets the odds of their holding a card. Once their hands are empty, that is in the next deal."""
        rules = state.rules
        passed = unseen
        cards: i64 = 0
        self.shown = 0
        seat: i64 = 0
        while seat < state.seats:
            if rules.side(seat) != rules.side(state.turn) and state.hand(seat):
                cards += count(state.hand(seat))
                passed &= passed_by(passes, seat)
                self.shown |= state.owned_values(seat, 0)
                if has_trailed_points(passes, seat):
                    self._net.note(f.RIVAL_TRAILED_POINTS, 1.0)
            seat += 1
        self.passed = passed if cards else 0
        dealt = rules.hand_size(state.seats) if state.stock_size() else 0
        hidden = cards - count(self.shown) if cards else dealt
        self.odds.set(unseen & ~self.passed, hidden)
        self.may_build = rules.builds and (cards > 1 or not cards) and hidden > 0
        self._net.note(f.RIVALS_HIDDEN_CARDS, float(hidden) * 0.2)
