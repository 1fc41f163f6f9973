"""How play might go on after a move. It sees only a view, so it can give no hidden card away."""

from dataclasses import fields
from statistics import fmean

from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.view import OpenFacts, View
from casino_desktop.players.analysis import solve
from casino_desktop.players.compiled import is_compiled
from casino_desktop.players.search.exposure import passes_after
from casino_desktop.players.search.open_deals import Onlooker
from casino_desktop.players.search.thought import Thought, as_move, state_to_move

_SEED = 103
_DEALS, _WORK_FOR_HANDS = (48, 100_000) if is_compiled() else (12, 10_000)
_FEWEST_MOVES, _MOST_MOVES = 4, 9  # between these, a line stops where the hands run out

Line = tuple[Position, ...]  # from before the move


def imagine(view: View, move: Move, rival: Move, attempt: int = 0) -> Line:
    """Imagines the hidden cards, and plays a few moves on from `move`.

    The first attempt takes the deal most typical of how `move` and `rival` differ, which is the same for
    both. Each further attempt takes another deal.
    """
    deals = _deals(view)
    onlooker = Onlooker(deals[0])
    gaps = [_worth(onlooker, deal, move) - _worth(onlooker, deal, rival) for deal in deals]
    usual = fmean(gaps)
    typical = min(range(len(deals)), key=lambda index: abs(gaps[index] - usual))
    return _line(onlooker, deals[(typical + attempt) % len(deals)], move)


def is_one_deal(view: View) -> bool:
    """Whether the unseen cards can only be in one hand, so that the imagined deal is the real one."""
    return len(view.unseen) in (0, *(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat))


def _deals(view: View) -> list[Position]:
    """Deals the unseen cards many times, each hand as often as the play so far makes it likely."""
    thought, world = Thought(view, _SEED), state_to_move(view)
    worlds, seats = thought.worlds(), range(world.seats)
    worlds.weigh(thought.policy, 10 * _DEALS, _WORK_FOR_HANDS)
    facts = {fact.name: getattr(view, fact.name) for fact in fields(OpenFacts)}
    deals = []
    for _ in range(_DEALS):
        worlds.deal(world, True)
        if all(world.rules.covers(world.hand(seat), world.owned_values(seat, 0)) for seat in seats):
            hands, stock = (Cards(world.hand(seat)) for seat in seats), (DECK[card] for card in world.stock)
            deals.append(Position(**facts, hands=tuple(hands), stock=tuple(stock), steps=view.steps))
    return deals


def _worth(onlooker: Onlooker, deal: Position, move: Move) -> float:
    after = deal.play(move)
    side = deal.side(deal.turn)
    return after.margin(deal.turn) if after.is_over else onlooker.played_out(after.state())[side]


def _line(onlooker: Onlooker, deal: Position, move: Move) -> Line:
    line, passes = [deal, deal.play(move)], 0
    while not line[-1].is_over and len(line) <= _MOST_MOVES:
        now, state = line[-1], line[-1].state()
        is_dealt_anew = len(now.stock) < len(line[-2].stock) and not now.rules.core.draw
        if is_dealt_anew and len(line) > _FEWEST_MOVES:
            break
        exact = solve(now)
        move = max(exact, key=exact.__getitem__) if exact else as_move(onlooker.likely(state, passes))
        passes = passes_after(state, passes, move.card, move.used.mask)
        line.append(now.play(move))
    return tuple(line)
