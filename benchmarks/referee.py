"""What a move loses, found without the review's search, its value net, its solver or its reading of hands.

The round is played to its end and scored, over many deals: this deal by the one-move policy, and the later
ones greedily. The last cards of two players are searched whole, through the public engine.
"""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from operator import or_
from statistics import fmean, stdev

from casino_desktop import players
from casino_desktop.engine import Move, Position
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import final_margin
from casino_desktop.engine.view import View
from casino_desktop.players.bot import Bot
from casino_desktop.players.greedy import play_out
from casino_desktop.players.search.exposure import shown_values
from casino_desktop.players.search.thought import Thought, as_move, sensible_moves, state_to_move

_FIRST_DEALS = 300  # for every rival move; the better half then gets twice as many, and so on
_BATCH, _MOST_DEALS = 500, 6000
_ERROR = 0.06  # points
_MOST_LISTED = 12
_MOST_SEARCHED_WHOLE = 8  # cards in the hands
_HANDS_TRIED, _ENOUGH_HANDS, _FEWEST_HANDS = 3000, 300, 20

Hands = dict[int, list[int]]  # by seat: those to deal it, as masks. Any other seat may hold anything.


def loss(position: Position, played: Move, also: Iterable[Move], hands: Hands, seed: int) -> float:
    """How far the move falls behind its best rival, which is chosen on some deals and measured on others."""
    view = position.view(position.turn)
    if len(position.hands) == 2 and not position.stock and sum(view.hand_sizes) <= _MOST_SEARCHED_WHOLE:
        best = _perfect(position, view.seat, -math.inf, math.inf)
        return best - _perfect(position.play(played), view.seat, -math.inf, math.inf)
    listed = [*map(as_move, sensible_moves(state_to_move(view))), *islice(view.legal_moves(), _MOST_LISTED)]
    rivals = [move for move in dict.fromkeys([*listed, *also]) if move != played]
    if not rivals:
        return 0.0
    table, deals, totals = _Table(view, hands, seed), _FIRST_DEALS, dict.fromkeys(rivals, 0.0)
    while len(rivals) > 1:
        for world in (table.deal() for _ in range(deals)):
            for move in rivals:
                totals[move] += table.margin(world, move)
        rivals = sorted(rivals, key=lambda move: -totals[move])[: (len(rivals) + 1) // 2]
        deals *= 2
    gaps: list[float] = []
    while len(gaps) < _MOST_DEALS:
        worlds = (table.deal() for _ in range(_BATCH))
        gaps += [table.margin(world, rivals[0]) - table.margin(world, played) for world in worlds]
        error = stdev(gaps) / math.sqrt(len(gaps))
        if error < _ERROR or fmean(gaps) < -2 * error:
            break
    return max(0.0, fmean(gaps))


def likely_hands(positions: Sequence[Position], levels: Sequence[str], seed: int) -> Hands:
    """Hidden hands, at the last position, with which their real players would have played this deal alike."""
    now, chance, found = positions[-1], random.Random(seed), Hands()
    unseen, state = list(now.view(now.turn).unseen), now.state()
    turns = [
        (before, step)
        for before, step in zip(positions, now.steps, strict=False)
        if before.stock == now.stock and not step.move.is_call
    ]
    for seat, level in enumerate(levels):
        seen = [(before.view(seat), step.move) for before, step in reversed(turns) if step.seat == seat]
        if seat == now.turn or not seen or not now.hands[seat]:
            continue
        tried = (Cards.of(chance.sample(unseen, len(now.hands[seat]))) for _ in range(_HANDS_TRIED))
        legal = (hand for hand in tried if state.rules.covers(hand.mask, shown_values(state, seat)))
        likely = (
            hand.mask
            for hand in legal
            if _plays_alike(players.create(level, chance.getrandbits(30)), hand, seen)
        )
        if len(hands := list(islice(likely, _ENOUGH_HANDS))) >= _FEWEST_HANDS:
            found[seat] = hands
    return found


def _plays_alike(bot: Bot, hand: Cards, seen: Sequence[tuple[View, Move]]) -> bool:
    """The moves come the latest first."""
    for view, move in seen:
        hand |= Cards.of([move.card])
        chosen = bot.choose(replace(view, hand=hand, unseen=(view.unseen | view.hand) - hand))
        if (chosen.card.rank, chosen.used, chosen.value) != (move.card.rank, move.used, move.value):
            return False
    return True


class _Table:
    def __init__(self, view: View, hands: Hands, seed: int) -> None:
        self._hands = hands
        self._view, self._root, self._chance = view, view.state(), random.Random(seed)
        self._unseen = list(view.unseen)
        self._policy, self._found = Thought(view, seed).policy, Candidates(self._root)

    def deal(self) -> State:
        """Any deal in which each seat has the values that it is known to hold."""
        world, others = (
            self._root.copy(),
            [seat for seat in range(self._root.seats) if seat != self._view.seat],
        )
        while True:
            picked = {seat: self._chance.choice(hands) for seat, hands in self._hands.items()}
            taken = reduce(or_, picked.values(), 0)
            if taken != sum(picked.values()):  # two hands share a card
                continue
            self._chance.shuffle(self._unseen)
            cards = (card for card in self._unseen if not taken >> card & 1)
            for seat in others:
                size = self._view.hand_sizes[seat]
                world.set_hand(seat, picked.get(seat) or sum(1 << card for card in islice(cards, size)))
            if all(world.rules.covers(world.hand(seat), shown_values(world, seat)) for seat in others):
                world.stock = bytes(cards)
                return world

    def margin(self, world: State, move: Move) -> float:
        state = world.copy()
        state.play(move.card, move.used.mask, move.value)
        drawn_in_this_deal = 3 * state.seats if state.rules.draw else 0
        while state.drawn <= drawn_in_this_deal and not state.is_over():
            reply = self._policy.favourite(state, self._found, 0)
            state.play(reply.card, reply.used, reply.value)
        play_out(state, self._found)
        return final_margin(state, self._view.side(self._view.seat))


def _perfect(position: Position, seat: int, low: float, high: float) -> float:
    """The seat's margin with best play, by plain alpha-beta."""
    if position.is_over:
        return position.margin(seat)
    for move in sorted(position.legal_moves(), key=lambda move: -len(move.used)):
        margin = _perfect(position.play(move), seat, low, high)
        low, high = (max(low, margin), high) if position.turn == seat else (low, min(high, margin))
        if low >= high:
            break
    return low if position.turn == seat else high
