"""Plays two moves out in imagined deals, for Why?. It sees only what the player does, and so cannot peek."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from statistics import fmean

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.stakes import Stake, find_stake
from casino_desktop.engine.cards import DECK, NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.view import OpenFacts, View
from casino_desktop.players.analysis import solve
from casino_desktop.players.compiled import is_compiled
from casino_desktop.players.search.exposure import passes_after
from casino_desktop.players.search.open_deals import Onlooker
from casino_desktop.players.search.thought import Thought, as_move, state_to_move

_SEED = 103  # the game's own seed would give the deck away
_DEALS, _WORK_FOR_HANDS = (48, 100_000) if is_compiled() else (16, 10_000)
_DEALS_SHOWN = 4
_USUAL_MOVES = 8  # a line with nothing to wait for stops here, or where the hands run out
_MOST_MOVES, _MOST_TO_THE_END = 12, 16

Line = tuple[Position, ...]  # from before the move


@dataclass(frozen=True)
class ImaginedDeal:
    """One way that the hidden cards could lie, and how play would go in it."""

    lines: tuple[Line, ...]  # after the better move, and after the worse if there is one
    imagined: Cards  # those that come into sight in the lines, and whose places are only a guess


@dataclass(frozen=True)
class PlayedOut:
    view: View
    comparison: MoveComparison
    stake: Stake | None  # None where the moves are level, or no one thing tells them apart
    deals: tuple[ImaginedDeal, ...]  # first the one that best shows the difference, and then any others

    @property
    def moves(self) -> list[Move]:
        return _moves(self.comparison)


def play_out(view: View, comparison: MoveComparison) -> PlayedOut:
    """Finds what is at stake between a comparison's moves, and plays both in the same deals."""
    stake, deals = find_stake(view, comparison), _deals(view, comparison.open_hands)
    guessed = NO_CARDS if is_one_deal(view, comparison.open_hands) else _hidden(view, comparison.open_hands)
    onlooker, moves, played = Onlooker(deals[0]), _moves(comparison), []
    for deal in deals if guessed else deals[:1]:
        lines = _cut([_line(onlooker, deal, move, not guessed) for move in moves], stake)
        shown = Cards.of(card for line in lines for now in line for hand in now.hands for card in hand)
        played.append(ImaginedDeal(lines, shown & guessed))
    gaps = [_worth(onlooker, deal, moves[0]) - _worth(onlooker, deal, moves[-1]) for deal in deals]
    usual = fmean(gaps)

    def fit(index: int) -> tuple[bool, bool, bool, bool, float]:
        lines, gap = played[index].lines, gaps[index]
        shows_stake = stake is not None and stake.shows_in(lines[0][-1], lines[-1][-1], view)
        is_feared, is_short = (
            _has_feared_reply(lines[-1], comparison),
            max(len(_turns(line)) for line in lines) <= _USUAL_MOVES + 1,
        )
        return shows_stake, is_feared, gap * usual > 0, is_short, -abs(gap - usual)

    first = played.pop(max(range(len(played)), key=fit))
    return PlayedOut(view, comparison, stake, (first, *played[: _DEALS_SHOWN - 1]))


def needs_why(comparison: MoveComparison) -> bool:
    """Whether one move is clearly better and no sentence can say why, so that only the lines can."""
    return comparison.is_clear and not comparison.is_explained


def is_one_deal(view: View, open_hands: Sequence[Cards] = ()) -> bool:
    """Whether the hidden cards can only be in one hand, so that counting them shows the real deal."""
    covered = (seat for seat in range(len(view.hand_sizes)) if not (open_hands and open_hands[seat]))
    sizes = (view.hand_sizes[seat] for seat in covered if seat != view.seat)
    return len(_hidden(view, open_hands)) in (0, *sizes)


def _hidden(view: View, open_hands: Sequence[Cards]) -> Cards:
    return view.unseen - Cards.of(card for hand in open_hands for card in hand)


def _moves(comparison: MoveComparison) -> list[Move]:
    return [move for move in (comparison.better, comparison.worse) if move is not None]


def _deals(view: View, open_hands: Sequence[Cards]) -> list[Position]:
    """Deals the hidden cards as the search does: each hand as often as the play so far makes it likely."""
    thought, world = Thought(view, _SEED, open_hands=open_hands), state_to_move(view)
    worlds, seats = thought.worlds(), range(world.seats)
    worlds.weigh(thought.policy, 10 * _DEALS, _WORK_FOR_HANDS)
    facts = {fact.name: getattr(view, fact.name) for fact in fields(OpenFacts)}
    deals = []
    for _ in range(_DEALS):
        worlds.deal(world, True)
        if all(world.rules.covers(world.hand(seat), world.owned_values(seat, 0)) for seat in seats):
            hands, stock = (Cards(world.hand(seat)) for seat in seats), (DECK[card] for card in world.stock)
            deals.append(Position(**facts, hands=tuple(hands), stock=tuple(stock), steps=view.steps))
    return list(dict.fromkeys(deals))


def _worth(onlooker: Onlooker, deal: Position, move: Move) -> float:
    after = deal.play(move)
    side = deal.side(deal.turn)
    return after.margin(deal.turn) if after.is_over else onlooker.played_out(after.state())[side]


def _line(onlooker: Onlooker, deal: Position, move: Move, is_known: bool) -> Line:
    """Plays on as far as could be of use: perfectly where no card is hidden, and else the likeliest moves."""
    line, passes = [deal, deal.play(move)], 0
    is_near_the_end = len(deal.stock) + sum(map(len, deal.hands)) <= _MOST_TO_THE_END
    while not line[-1].is_over and (len(_turns(line)) <= _MOST_MOVES or is_near_the_end):
        now, state = line[-1], line[-1].state()
        exact = solve(now) if is_known else None
        move = max(exact, key=exact.__getitem__) if exact else as_move(onlooker.likely(state, passes))
        passes = passes_after(state, passes, move.card, move.used.mask)
        line.append(now.play(move))
        passes *= not _is_dealt_anew(now, line[-1])
    return tuple(line)


def _turns(line: Sequence[Position]) -> Line:
    """A line's start, and each position between two turns. So all lines of a deal keep in step."""
    return line[0], *(now for now in line[1:] if now.call is None)


def _cut(lines: list[Line], stake: Stake | None) -> tuple[Line, ...]:
    """Cuts the lines: where the stake is settled, or else both where the hands run out."""
    turns = [_turns(line) for line in lines]
    ends = (
        each[min(last, len(each) - 1)] for each, last in zip(turns, _last_turns(turns, stake), strict=True)
    )
    return tuple(line[: line.index(end) + 1] for line, end in zip(lines, ends, strict=True))


def _last_turns(lines: list[Line], stake: Stake | None) -> list[int]:
    line, deal = lines[0], lines[0][0]
    if stake and stake.waits_for_the_count and not deal.stock:
        return [len(each) for each in lines]
    steps = range(len(deal.hands) + 1, len(line))  # the mover gets a second turn at the least
    view, awaited = deal.view(deal.turn), stake if stake and not stake.waits_for_the_count else None
    settled = (step for step in steps if awaited and awaited.shows_in(line[step], lines[-1][step], view))
    run_out = (step for step in steps if step >= _USUAL_MOVES or _is_dealt_anew(line[step - 1], line[step]))
    last = next(settled, None)
    if last and awaited and len(awaited.cards) == 1 and not deal.open_piles:
        return [next(step for step in steps if awaited.won(each[step])) for each in lines]
    return [last or next(run_out, len(line))] * len(lines)


def _is_dealt_anew(before: Position, now: Position) -> bool:
    return len(now.stock) < len(before.stock) and not now.rules.core.draw


def _has_feared_reply(line: Line, comparison: MoveComparison) -> bool:
    reply = comparison.explanation.reply
    steps = [step for step in line[-1].steps[len(line[0].steps) :] if not step.move.is_call]
    replies = (step.move for step in steps[: len(line[0].hands)] if reply and step.seat == reply.seat)
    return reply is not None and any(reply.move.used <= move.used for move in replies)
