"""Finds the one thing, such as an ace or most cards, whose odds best tell two moves apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.odds import in_sight
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import account_of, edge, live_items, point_cards, shares, worth_now
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast, contrast
from casino_desktop.players.search.ledger import Account

_SEED, _EFFORT = 7, 0.7
_LEAST_DIFFERENCE = 0.03  # in a chance
# What can be seen to change hands says more than what is only reckoned.
_SPOKEN_OF, _IN_SIGHT, _RECKONED = 3.0, 1.5, 0.7
# Even where it scores nothing itself, it brings what is left.
_LAST_CAPTURE = ScoreItem("last-capture", ItemKind.LAST_CAPTURE, NO_CARDS, 0)


class StakeChances(NamedTuple):
    """The chances that something goes to the mover's side, and to another. Of several cards, the mean."""

    won: float
    lost: float


@dataclass(frozen=True)
class Stake:
    item: ScoreItem
    cards: Cards  # one card, or the aces that are still out. A race, a sweep or the last capture has none.
    chances: tuple[StakeChances, ...]  # after the better move, and after the worse
    is_certain: bool

    @property
    def is_told_as_lost(self) -> bool:
        """Whether it is the other sides' chance that differs, as that of a sweep may."""
        better, worse = self.chances
        return abs(better.lost - worse.lost) > 1.5 * abs(better.won - worse.won)

    @property
    def waits_for_the_count(self) -> bool:
        """Whether it is settled only when the round ends."""
        return not self.cards and self.item.kind is not ItemKind.SWEEP

    def shows_in(self, better: Position, worse: Position, view: View) -> bool:
        """Whether play from the view has come to two positions in which the stake has gone different ways."""
        sign = -1 if view.rules.core.fewest else 1
        if self.cards and self.won(better) != self.won(worse):
            return False  # a card may only be waiting for a later turn
        if self.item.kind is ItemKind.LAST_CAPTURE and not (better.is_over and worse.is_over):
            return False
        return sign * (self._lead(better, view) - self._lead(worse, view)) > 0

    def won(self, now: Position) -> Cards:
        """The cards that count for it and are in a pile."""
        counted = self.cards or self.item.cards
        return Cards.of(card for pile in final_piles(now) for card in pile & counted)

    def _lead(self, now: Position, view: View) -> int:
        won: Sequence[int] = [len(pile & self.won(now)) for pile in final_piles(now)]
        if self.item.kind is ItemKind.SWEEP:
            won = now.sweeps
        elif self.item.kind is ItemKind.LAST_CAPTURE:
            won = [now.last is not None and now.side(now.last) == side for side in range(len(won))]
        return 2 * won[view.side(view.seat)] - sum(won)


def final_piles(now: Position) -> list[Cards]:
    """Each side's cards, with what is left on the table if the round is over."""
    taker = now.side(now.takes_leftovers) if now.is_over and now.takes_leftovers is not None else None
    return [pile | now.table.cards if side == taker else pile for side, pile in enumerate(now.piles)]


def find_stake(view: View, comparison: MoveComparison) -> Stake | None:
    """Searches a comparison's moves for its stake. Level moves have none."""
    if comparison.worse is None or not comparison.is_clear:
        return None
    found = contrast(
        view,
        comparison.better,
        comparison.worse,
        seed=_SEED,
        effort=_EFFORT,
        open_hands=comparison.open_hands,
    )
    weighed = [*_of_cards(view, comparison, found), *_of_the_rest(view, comparison, found)]
    telling = [(weight, stake) for weight, stake in weighed if weight > 0 and _differs(stake)]
    return max(telling, key=lambda each: each[0])[1] if telling else None


def _differs(stake: Stake) -> bool:
    return any(abs(better - worse) >= _LEAST_DIFFERENCE for better, worse in zip(*stake.chances, strict=True))


def _of_cards(view: View, comparison: MoveComparison, found: Contrast) -> Iterator[tuple[float, Stake]]:
    """Yields each card that scores, with how much it has to say. Hidden aces count as one."""
    ledgers, seen = (found.first, found.second), in_sight(view)
    for hand in (view.unseen,) if found.exact else comparison.open_hands:
        seen |= hand
    for item in (each for each in live_items(view) if each.kind is ItemKind.EACH):
        is_named = point_cards(view, item.cards) == item.cards
        hidden = item.cards & view.unseen - seen if is_named else NO_CARDS
        for cards in filter(None, [*(Cards.of([card]) for card in item.cards & seen), hidden]):
            gain = sum(
                edge(view, ledgers[0].cards[card]) - edge(view, ledgers[1].cards[card]) for card in cards
            )
            plainness = _SPOKEN_OF if cards & comparison.explanation.cards else _IN_SIGHT
            chances = tuple(_mean([ledger.cards[card] for card in cards]) for ledger in ledgers)
            weight = worth_now(view, item) * gain * (_RECKONED if cards == hidden else plainness)
            yield weight, Stake(item, cards, chances, found.exact)


def _of_the_rest(view: View, comparison: MoveComparison, found: Contrast) -> Iterator[tuple[float, Stake]]:
    share, ledgers = shares(view, found), (found.first, found.second)
    swept = [move is not None and view.is_sweep(move) for move in (comparison.better, comparison.worse)]
    sweeps = [_mean([ledger.later_sweep]) for ledger in ledgers]
    if swept[0] != swept[1]:
        sweeps[swept.index(True)] = StakeChances(1, 0)
    if comparison.explanation.idea in (Idea.LAST_CAPTURE, Idea.AVOID_LAST_CAPTURE):
        turned = edge(view, found.first.last_capture) - edge(view, found.second.last_capture)
        share[_LAST_CAPTURE.name] = found.gap * turned * _SPOKEN_OF
    items = live_items(view)
    for item in (each for each in items if each.kind is ItemKind.SWEEP):
        yield share[item.name] * _IN_SIGHT, Stake(item, NO_CARDS, tuple(sweeps), found.exact)
    for item in [*(each for each in items if each.is_race), _LAST_CAPTURE]:
        chances = tuple(_mean([account_of(ledger, item)]) for ledger in ledgers)
        yield share[item.name] * _RECKONED, Stake(item, NO_CARDS, chances, found.exact)


def _mean(accounts: list[Account]) -> StakeChances:
    return StakeChances(fmean(each.won for each in accounts), fmean(each.lost for each in accounts))
