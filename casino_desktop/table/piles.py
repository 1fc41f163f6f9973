"""The open piles, as things to pick from: which of their cards show, and which come along with one."""

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.refusals import Reason, RefusalCode
from casino_desktop.engine.view import OpenFacts, View

Pile = tuple[Card, ...]  # bottom to top


def shown_piles(view: View) -> tuple[Pile, ...]:
    """Returns the open piles by seat. Once the round is over, the leftovers lie on their taker's."""
    return tuple(
        (*pile, *reversed(list(view.table))) if view.is_over and seat == view.takes_leftovers else pile
        for seat, pile in enumerate(view.open_piles)
    )


def in_piles(facts: OpenFacts) -> Cards:
    return Cards.of(card for pile in facts.open_piles for card in pile)


def stealable(view: View) -> Cards:
    """Returns the cards of the piles that the viewer may steal from, buried ones too."""
    return Cards.of(card for pile in view.stealable(view.seat) for card in pile)


def tops(view: View) -> Cards:
    """Returns the top card of each pile that the viewer may steal from."""
    return Cards.of(pile[-1] for pile in view.stealable(view.seat) if pile)


def unit_at(view: View, card: Card) -> Cards:
    """Returns what a move must use along with a card: its whole build, or all above it in its pile."""
    pile = _pile_with(view, card)
    return Cards.of(pile[pile.index(card) :]) if pile else view.table.unit(card)


def toggled(view: View, selection: Cards, card: Card) -> Cards:
    """Picks a card or unpicks it. In a pile, those under an unpicked card are unpicked too."""
    if card not in selection:
        return selection | unit_at(view, card)
    pile = _pile_with(view, card)
    return selection - Cards.of(pile[: pile.index(card)] if pile else ()) - view.table.unit(card)


def under_picked(view: View, selection: Cards) -> Cards:
    """Returns the next card of each pile from which some are picked."""
    found = NO_CARDS
    for pile in view.open_piles:
        left = [card for card in pile if card not in selection]
        if len(left) < len(pile):
            found |= Cards.of(left[-1:])
    return found


def closed_refusal(view: View, card: Card) -> Reason | None:
    """Refuses a card of the viewer's own pile, or of their partner's."""
    is_closed = card in in_piles(view) - stealable(view)
    return Reason(RefusalCode.CLOSED_PILE, cards=Cards.of([card])) if is_closed else None


def _pile_with(view: View, card: Card) -> Pile:
    return next((pile for pile in view.open_piles if card in pile), ())
