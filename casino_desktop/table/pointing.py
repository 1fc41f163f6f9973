"""What the table points at while the coach speaks."""

from __future__ import annotations

from dataclasses import dataclass

from casino_desktop.coach.ideas.idea import Reply
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View


@dataclass(frozen=True)
class Pointing:
    cards: Cards = NO_CARDS  # that the sentence speaks of
    reply: Reply | None = None  # that is feared

    @staticmethod
    def for_advice(comparison: MoveComparison) -> Pointing:
        return Pointing(comparison.reason.cards, comparison.reason.reply)

    @staticmethod
    def for_warning(view: View, comparison: MoveComparison) -> Pointing:
        """Points at what speaks against the worse move, without giving the better one away."""
        reply = comparison.explanation.reply if comparison.is_explained else None
        return Pointing(comparison.warned_cards(view), reply)

    def marks(self, lit: Move | None) -> dict[Card, str]:
        """Marks cards as "feared" or "pointed". Those of a move that is lit stand out already."""
        pointed = self.cards - (lit.cards if lit else NO_CARDS)
        feared = self.reply.move.cards if self.reply else NO_CARDS
        return dict.fromkeys(pointed, "pointed") | dict.fromkeys(feared, "feared")


NO_POINTING = Pointing()
