"""Two moves side by side, as the ideas look at them."""

from collections.abc import Iterable
from functools import cached_property

from casino_desktop.coach.ideas.aftermath import Aftermath, Threat
from casino_desktop.coach.ideas.evidence import Evidence
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.ideas.idea import Claim, Reply
from casino_desktop.coach.score_items import point_cards
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View

_CARD_WORTH = 0.2  # points, roughly
_MATERIAL = 0.3  # of the gap
_TURNED = 0.1  # the last capture changes sides in one deal in twenty


def taken(move: Move) -> Cards:
    """What a move puts in the pile."""
    return move.cards if move.is_capture else NO_CARDS


class Dilemma:
    def __init__(self, view: View, better: Move, worse: Move, hands: OtherHands, evidence: Evidence) -> None:
        self.view, self.better, self.worse, self.hands, self.evidence = view, better, worse, hands, evidence
        self.after_better = Aftermath(view, better, hands, is_hopeful=True)
        self.after_worse = Aftermath(view, worse, hands, is_hopeful=True)
        self.gained = taken(better) - taken(worse)
        self.spared = worse.cards if worse.is_trail else NO_CARDS  # what need not be laid down

    def decisive_points(self, cards: Cards) -> Cards:
        """The cards that score among some, if their points are a real part of the gap."""
        scoring = point_cards(self.view, cards)
        if scoring and self.view.open_piles:  # a point card also moves the outlook for all the others
            return scoring if self.evidence.share(Claim(scoring)) >= _MATERIAL else NO_CARDS
        return scoring if self.matters(self.evidence.points(scoring)) else NO_CARDS

    def matters(self, points: float) -> bool:
        return points >= _MATERIAL * self.evidence.gap

    def turns_on_last_capture(self) -> bool:
        """Whether this is the last deal, and the last capture is a real part of the gap."""
        is_turned = not self.view.stock_size and self.evidence.last_capture >= _TURNED
        return is_turned and self.evidence.share(Claim(last_capture=True)) >= _MATERIAL

    @cached_property
    def threats(self) -> list[Threat]:
        """The captures that only the worse move allows and that the search finds costly, the worst first."""
        costly = (each for each in self.after_worse.threats if self._opened(each))
        costly = (each for each in costly if self.evidence.swing(self._lost_to(each)) > 0)
        return sorted(costly, key=lambda each: -self._weight(each))

    def threats_to(self, cards: Cards) -> list[Threat]:
        return [each for each in self.threats if self._opened(each) & cards]

    def reply_against(self, cards: Cards) -> Reply | None:
        return next((each.reply for each in self.threats_to(cards)), None)

    def claim(self, cards: Cards, threats: Iterable[Threat] = ()) -> Claim:
        """Some cards, with all that some threats would take."""
        for threat in threats:
            cards |= self._lost_to(threat)
        return Claim(cards)

    def claim_on(self, cards: Cards) -> Claim:
        """Some cards, with all that would be lost along with them after the worse move."""
        return self.claim(cards, self.threats_to(cards))

    def left_open(self, claim: Claim) -> Claim:
        """Adds the unseen aces and casinos, if they could use one of the cards in a sum."""
        exposed = claim.cards & self.after_worse.table.loose - self.after_better.table.loose
        if not exposed & Cards(self.view.rules.core.numerals):
            return claim
        return Claim(claim.cards | point_cards(self.view, self.view.unseen))

    def is_riskier(self, threats: Iterable[Threat]) -> bool:
        """Whether some threats outweigh those to the card that the better move lays down, if it does."""
        own = (each for each in self.after_better.threats if self.better.card in each.used)
        return self._risk(threats) > self._risk(own)

    def _risk(self, threats: Iterable[Threat]) -> float:
        return sum(each.chance * self._worth(each.reply.move.cards) for each in threats)

    def _worth(self, cards: Cards) -> float:
        return int(self.view.rules.core.card_points(cards.mask)) + _CARD_WORTH * len(cards)

    def _opened(self, threat: Threat) -> Cards:
        return threat.used - self.after_better.taken_by(threat)

    def _lost_to(self, threat: Threat) -> Cards:
        return self._opened(threat) | (NO_CARDS if self.after_better.taken_by(threat) else threat.takers)

    def _weight(self, threat: Threat) -> float:
        cards = self._lost_to(threat) & threat.reply.move.cards
        # A later seat finds another table, so it is named only for what it is known to hold.
        is_sure = threat.chance == 1 or threat.reply.seat == self.hands.rivals[0]
        return threat.chance * self._worth(cards) * (1 if is_sure else 0.1)
