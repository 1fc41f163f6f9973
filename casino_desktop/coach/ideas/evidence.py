"""How much of the gap between two moves the search's own deals put down to an idea."""

from collections.abc import Iterable
from statistics import median

from casino_desktop.coach.ideas.idea import Claim
from casino_desktop.coach.odds import in_sight
from casino_desktop.coach.score_items import (
    Race,
    edge,
    live_items,
    shares,
    worth_now,
)
from casino_desktop.engine.cards import DECK, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import scoring_cards
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast

_LEAST_CARDS = 0.05  # a smaller change in what cards are won explains no race
_LEAST_NEAR = 0.2  # and a smaller one than this, no outlook
_NEAR_THE_TOP = 2  # cards of an open pile


class Evidence:
    """Reads a contrast whose first move is the better."""

    def __init__(self, view: View, better: Move, worse: Move, contrast: Contrast) -> None:
        self._view, self.gap = view, contrast.gap
        self.shares = shares(view, contrast)
        first, second = contrast.first, contrast.second
        self._swing = [edge(view, first.cards[card]) - edge(view, second.cards[card]) for card in DECK]
        self._left = [edge(view, first.leftovers[card]) - edge(view, second.leftovers[card]) for card in DECK]
        self._points = [0.0] * len(DECK)
        for item in live_items(view):
            for card in item.cards if item.kind is ItemKind.EACH else ():
                self._points[card] += worth_now(view, item)
        raced = {Race.of(item): self.shares[item.name] for item in live_items(view) if item.is_race}
        self.races = dict.fromkeys(Race, 0.0) | raced
        self.by_spades = self.races[Race.SPADES] + self.shares["each-spade"]
        self._captured = [first.cards[card].won - first.leftovers[card].won for card in DECK]
        self._given_up = Cards.of(card for card in better.cards | worse.cards if self._swing[card] < 0)
        self._moved, self._is_outlook = (
            better.cards | worse.cards,
            bool(view.open_piles) and not contrast.exact,
        )
        self.last_capture = edge(view, first.last_capture) - edge(view, second.last_capture)

    def swing(self, cards: Cards) -> float:
        """How much better these cards fare after the better move. One that changes sides counts 2."""
        return sum(self._swing[card] for card in cards)

    def captured(self, card: Card) -> float:
        """How often the better move brings a card into the pile by a capture, and not as a leftover."""
        return self._captured[card]

    def points(self, cards: Cards) -> float:
        """What the better move gains on these cards' own points, the races aside."""
        return sum(self._swing[card] * self._points[card] for card in cards)

    def share(self, claim: Claim) -> float:
        """The part of the gap that a claim makes.

        Points that the better move gives up on the two moves' cards are set against it. A race is shared
        among the cards in sight that gain, and the claim's own. So is the blank, among those that score.
        """
        if self._is_outlook and not claim.last_capture:
            return self._share_of_outlook(claim.cards)
        swing = [
            self._swing[card] if card in claim.cards else self._left[card] * claim.last_capture
            for card in DECK
        ]
        gain = sum(swing[card] * self._points[card] for card in DECK)
        gain += self.points(self._given_up - claim.cards)
        others = in_sight(self._view) - claim.cards
        shared = [(race.value, points) for race, points in self.races.items()]
        for among, points in [*shared, (scoring_cards(self._view.rules), self.shares["blank"])]:
            own = max(sum(swing[card] for card in among), 0)
            rest = sum(max(self._swing[card] - swing[card], 0) for card in others & among)
            gain += max(points, 0) * own / max(own + rest, _LEAST_CARDS)
        gain += self.shares["sweeps"] * claim.sweeps
        gain += self.shares["last-capture"] * claim.last_capture
        return gain / self.gap

    def _share_of_outlook(self, claimed: Cards) -> float:
        """The share where piles lie open, so that a better position improves the chance of every card.

        Only what a card gains beyond that is its own. The rest of the gap is shared like a race, among the
        cards that are about to be fought over.
        """
        view = self._view
        drift = median(self._swing[card] for card in view.rules.family.pack)
        buried = Cards.of(card for pile in view.open_piles for card in pile[:-_NEAR_THE_TOP])
        swing = {card: self._swing[card] - drift for card in in_sight(view) - buried | self._moved | claimed}

        def points(cards: Iterable[Card]) -> float:
            return sum(swing[card] * self._points[card] for card in cards)

        own = max(sum(swing[card] for card in claimed), 0)
        rest = sum(max(gain, 0) for card, gain in swing.items() if card not in claimed)
        shared = max(self.gap - points(swing), 0) * own / max(own + rest, _LEAST_NEAR)
        return (points(claimed | self._given_up) + shared) / self.gap
