"""Finds the one thing, such as a card or a sweep, whose outcome differs most between two moves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from statistics import fmean

from casino_desktop.coach.odds import table_after, within_reach
from casino_desktop.coach.score_items import COUNTED_CARDS, POINT_CARDS, ScoreItem, edge
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast
from casino_desktop.players.search.ledger import Account, Ledger

NOTICEABLE = 0.08  # the least difference in a chance that is worth telling
_LAST_CAPTURE_TURNS = 0.25


class DifferenceKind(Enum):
    CARDS = auto()
    SWEEP = auto()
    LAST_CAPTURE = auto()
    MAJORITY = auto()  # no card in sight tells the story, so the race itself does


class Role(Enum):
    """What a move does with a card."""

    TAKEN = auto()
    LAID = auto()
    BUILT = auto()
    KEPT = auto()
    LEFT = auto()
    HIDDEN = auto()


@dataclass(frozen=True, slots=True)
class OutcomeChances:
    """The chances that something goes to the mover's side, and to another. Of several cards, the mean."""

    won: float
    lost: float
    cards: Cards = NO_CARDS
    role: Role = Role.HIDDEN


@dataclass(frozen=True, slots=True)
class Difference:
    """The outcomes of one thing after two moves. Their cards differ only where two trails are compared."""

    subject: DifferenceKind
    after_worse: OutcomeChances
    after_better: OutcomeChances
    bait: Cards = NO_CARDS  # what hidden cards could take after the worse move, and not after the better

    @property
    def cards(self) -> Cards:
        return self.after_worse.cards

    @property
    def is_of_unseen_cards(self) -> bool:
        return bool(self.cards) and self.after_worse.role is Role.HIDDEN

    @property
    def size(self) -> float:
        worse, better = self.after_worse, self.after_better
        return max(abs(better.won - worse.won), abs(better.lost - worse.lost))


def role_of(view: View, move: Move, card: Card) -> Role:
    if card in move.cards:
        return Role.TAKEN if move.is_capture else Role.BUILT if move.is_build else Role.LAID
    return Role.KEPT if card in view.hand else Role.LEFT if card in view.table.cards else Role.HIDDEN


class DifferenceFinder:
    """Finds the difference behind each score item, in a contrast whose first move is the better."""

    def __init__(self, view: View, better: Move, worse: Move, contrast: Contrast) -> None:
        self._view, self._better, self._worse = view, better, worse
        self._after_better, self._after_worse = contrast.first, contrast.second
        self._in_sight = view.hand | view.table.cards

    def of(self, item: ScoreItem) -> Difference:
        """The difference that best explains a score item, which must be one that the better move gains."""
        worse, better = self._after_worse, self._after_better
        if item is ScoreItem.SWEEPS:
            return self._of_sweeps()
        among = (POINT_CARDS | COUNTED_CARDS).get(item)
        if among is None or self._comes_with_last_capture(among):
            return _between(DifferenceKind.LAST_CAPTURE, worse.last_capture, better.last_capture)
        if item in POINT_CARDS:
            return self._of_point_cards(among)
        if difference := self._of_counted_cards(among):
            return difference
        if item is ScoreItem.EACH_SPADE:
            return self._of_point_cards(among)
        if item is ScoreItem.MOST_CARDS:
            return _between(DifferenceKind.MAJORITY, worse.most_cards, better.most_cards)
        return _between(DifferenceKind.MAJORITY, worse.most_spades, better.most_spades)

    def _of_sweeps(self) -> Difference:
        """Compares the moves' own sweeps if that favours the better one, or else the later sweeps."""
        worse, better = self._view.is_sweep(self._worse), self._view.is_sweep(self._better)
        if worse != better and worse == self._view.rules.core.fewest:
            return Difference(DifferenceKind.SWEEP, _own_sweep(worse), _own_sweep(better))
        return _between(DifferenceKind.SWEEP, self._after_worse.later_sweep, self._after_better.later_sweep)

    def _comes_with_last_capture(self, among: Cards) -> bool:
        view, worse, better = self._view, self._after_worse, self._after_better
        turned = (edge(view, better.last_capture) - edge(view, worse.last_capture)) / 2
        gains = (edge(view, better.leftovers[card]) - edge(view, worse.leftovers[card]) for card in among)
        return turned >= _LAST_CAPTURE_TURNS and sum(gains) >= self._gain(among) / 2 > 0

    def _of_point_cards(self, among: Cards) -> Difference:
        """Compares the point cards that gain most. The unseen ones count as one set."""
        lots = [*self._lots(among & self._in_sight), among & self._view.unseen]
        cards = max(filter(None, lots), key=self._gain)
        difference = self._of_cards(cards)
        if cards <= self._view.unseen and not self._view.rules.core.fewest:
            worse, better = table_after(self._view, self._worse), table_after(self._view, self._better)
            if not within_reach(self._view, better, cards):
                return replace(difference, bait=within_reach(self._view, worse, cards))
        return difference

    def _of_counted_cards(self, among: Cards) -> Difference | None:
        among &= self._in_sight
        differences: list[Difference] = []
        if self._better.is_trail and self._worse.is_trail and self._better.cards | self._worse.cards <= among:
            # Either card fares better for being kept, so only like against like tells the moves apart.
            among -= self._better.cards | self._worse.cards
            worse, better = self._worse.cards, self._better.cards
            differences += self._of_cards(worse, better), self._of_cards(better, worse)
        differences += map(self._of_cards, self._lots(among))
        told = [each for each in differences if each.size >= NOTICEABLE and self._worth(each) > 0]
        return max(told, key=self._worth, default=None)

    def _lots(self, cards: Cards) -> list[Cards]:
        """Groups the cards that gain into sets that have the same roles in both moves and gain alike."""
        parts: dict[tuple[Role, Role], list[Card]] = {}
        for card in cards:
            if self._gain([card]) > 0:
                roles = role_of(self._view, self._worse, card), role_of(self._view, self._better, card)
                parts.setdefault(roles, []).append(card)
        return [self._gaining_most(alike) for alike in parts.values()]

    def _gaining_most(self, cards: Sequence[Card]) -> Cards:
        most = max(self._gain([card]) for card in cards)
        return Cards.of(card for card in cards if self._gain([card]) >= 0.6 * most)

    def _gain(self, cards: Iterable[Card]) -> float:
        view, worse, better = self._view, self._after_worse, self._after_better
        return sum(edge(view, better.cards[card]) - edge(view, worse.cards[card]) for card in cards)

    def _worth(self, difference: Difference) -> float:
        view, worse, better = self._view, self._after_worse, self._after_better
        gained = sum(edge(view, better.cards[card]) for card in difference.after_better.cards)
        return gained - sum(edge(view, worse.cards[card]) for card in difference.after_worse.cards)

    def _of_cards(self, cards: Cards, instead: Cards = NO_CARDS) -> Difference:
        """Compares how cards fare after each move. With `instead`, those stand in after the better one."""
        worse = self._outcome(self._after_worse, self._worse, cards)
        better = self._outcome(self._after_better, self._better, instead or cards)
        return Difference(DifferenceKind.CARDS, worse, better)

    def _outcome(self, ledger: Ledger, move: Move, cards: Cards) -> OutcomeChances:
        accounts = [ledger.cards[card] for card in cards]
        won, lost = fmean(each.won for each in accounts), fmean(each.lost for each in accounts)
        return OutcomeChances(won, lost, cards, role_of(self._view, move, next(iter(cards))))


def _between(subject: DifferenceKind, worse: Account, better: Account) -> Difference:
    return Difference(subject, OutcomeChances(worse.won, worse.lost), OutcomeChances(better.won, better.lost))


def _own_sweep(is_made: bool) -> OutcomeChances:
    return OutcomeChances(1.0, 0.0, role=Role.TAKEN) if is_made else OutcomeChances(0.0, 0.0)
