"""What the player can tell of the other hands: from open cards, from builds, and by counting."""

from collections.abc import Sequence
from math import comb

from casino_desktop.coach.odds import promised_cards
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.view import View


class OtherHands:
    def __init__(self, view: View, open_hands: Sequence[Cards] = ()) -> None:
        self._view = view
        seats = len(view.hand_sizes)
        mover = view.call.seat if view.call else view.seat
        after = ((mover + step) % seats for step in range(1, seats + 1))
        # Those who have a turn left, in order. After a call, play goes on from the seat that captured.
        self.seats = [s for s in after if s != view.seat and (view.hand_sizes[s] or view.stock_size)]
        self.rivals = [seat for seat in self.seats if view.side(seat) != view.side(view.seat)]
        self._known = {seat: hand for seat, hand in enumerate(open_hands) if hand and seat != view.seat}
        self._hidden = view.unseen - Cards(sum(hand.mask for hand in self._known.values()))
        closed = [seat for seat in self.seats if seat not in self._known]
        if len(closed) == 1 and not view.stock_size:
            self._known[closed[0]] = self._hidden
        self._promised = [(seat, kind & self._hidden) for seat, kind in promised_cards(view)]

    def known(self, seat: int) -> Cards:
        """A seat's whole hand if it lies open or can be counted out, or else no cards."""
        return self._known.get(seat, NO_CARDS)

    def size(self, seat: int) -> int:
        """How many cards a seat has at its next turn, which may follow a deal."""
        return self._view.hand_sizes[seat] or self._view.rules.hand_size(len(self._view.hand_sizes))

    def shown(self, seat: int) -> Cards:
        """The cards that could take a seat's builds. It must hold one for each value."""
        values = {build.value for build in self._view.table.builds if build.owner == seat}
        return (
            Cards(self._view.rules.core.all_holders(sum(1 << value for value in values))) & self._view.unseen
        )

    def certain(self, seat: int) -> list[Cards]:
        """Sets of cards, of each of which a seat is sure to hold one."""
        if seat in self._known:
            return [Cards.of([card]) for card in self._known[seat]]
        values = {build.value for build in self._view.table.builds if build.owner == seat}
        kinds = (Cards(self._view.rules.core.holders(value)) & self._view.unseen for value in values)
        return list(filter(None, kinds))

    def is_with_a_rival(self, cards: Cards) -> bool:
        """Whether some opponent must hold one of these cards, since the stock is gone."""
        partners = (seat for seat in self.seats if seat not in self.rivals and seat not in self._known)
        return not self._view.stock_size and len(cards & self._hidden) > sum(map(self.size, partners))

    def is_likely_with_a_rival(self, cards: Cards) -> bool:
        """Whether it is at least as likely as not that some opponent holds one of these cards."""
        if any(cards & self.known(seat) for seat in self.rivals):
            return True
        held = min(sum(self.size(seat) for seat in self.rivals if seat not in self._known), len(self._hidden))
        return 2 * comb(len(self._hidden - cards), held) <= comb(len(self._hidden), held)

    def free_cards(self, seat: int) -> int:
        """How many of a seat's cards its builds tell nothing of."""
        return self.size(seat) - len(
            {build.value for build in self._view.table.builds if build.owner == seat}
        )

    def possible(self, seat: int) -> Cards:
        """The cards that a seat could hold at its next turn, whatever it has played so far."""
        if seat in self._known:
            return self._known[seat]
        return self._hidden if self.free_cards(seat) else self.shown(seat) & self._hidden

    def suspected(self, seat: int) -> Cards:
        """The possible cards, less those that earlier builds place elsewhere or leave no room for."""
        cards = self.possible(seat)
        if seat in self._known:
            return cards
        own = [kind for owner, kind in self._promised if owner == seat]
        if len(own) >= self.size(seat):
            cards &= Cards.of(card for kind in own for card in kind)
        for _, kind in self._promised:
            if sum(owner != seat and other == kind for owner, other in self._promised) >= len(kind):
                cards -= kind
        return cards

    def chance(self, seat: int, cards: Cards) -> float:
        """Roughly how likely a seat is to hold one of some cards that it could hold."""
        if seat in self._known or cards <= self.shown(seat):
            return 1.0
        return 1 - (1 - len(cards) / len(self._hidden)) ** self.free_cards(seat)
