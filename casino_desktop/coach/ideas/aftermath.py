"""The table that a move leaves, and what each player could do on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import and_, or_

from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.ideas.idea import Reply
from casino_desktop.coach.odds import kinds_among, reaches, view_after, without_steals
from casino_desktop.coach.score_items import point_cards
from casino_desktop.engine.bits import rank_mask
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach, worth
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View
from casino_desktop.engine.ways import table_value


@dataclass(frozen=True)
class Threat:
    """A reply, the cards that could make it, and roughly how likely its seat is to hold one of them."""

    reply: Reply
    takers: Cards
    chance: float

    @property
    def used(self) -> Cards:
        return self.reply.move.used


class Aftermath:
    """A hopeful one also plans with cards that some unknown opponent can take, as the search may."""

    def __init__(self, view: View, move: Move, hands: OtherHands, *, is_hopeful: bool = False) -> None:
        self.view, self.hands, self._rules = view, hands, view.rules.core
        self.move, self._is_hopeful = move, is_hopeful
        self.left = view_after(view, move)
        self.table, self.hand = self.left.table, self.left.hand
        placed = view.call.cards[0] if view.call else move.card
        self.build = self.table.build_with(placed)  # the one that the move makes
        self.stolen = move.used - view.table.cards
        self.own_builds = [
            each for each in self.table.builds if view.side(each.owner) == view.side(view.seat)
        ]

    def reaches_of(self, seat: int, among: Cards) -> Iterator[tuple[Cards, Reach]]:
        """Yields each set of cards in `among` that capture alike, with what a seat could do with one."""
        if not self.view.open_piles:
            yield from reaches(self.view, self.table, among)
            return
        # What may be stolen depends on whose the piles and builds are, so the seat stays who it is.
        others = self.hands.possible(seat) if self.hands.size(seat) > 1 else NO_CARDS
        for alike in kinds_among(self.view, among):
            card = next(iter(alike))
            yield alike, Reach(self._as_seat(seat, others | Cards.of([card])), card)

    def _as_seat(self, seat: int, hand: Cards) -> View:
        return replace(self.left, seat=seat, turn=seat, hand=hand)

    @cached_property
    def within_reach(self) -> dict[int, Cards]:
        """By opponent, the cards on the table that it is known to hold a card for."""
        found = {}
        for seat in self.hands.rivals:
            cards = NO_CARDS
            for kind in self.hands.certain(seat):
                cards |= reduce(and_, (reach.captures for _, reach in self.reaches_of(seat, kind)))
            found[seat] = cards & self.table.cards
        return found

    @cached_property
    def lost(self) -> Cards:
        """What will not be left for the next turn: others' builds, and all that is sure to be in reach."""
        if self._rules.fewest:  # nobody is eager to take
            return NO_CARDS
        builds = (each for each in self.table.builds if each.owner in self.hands.seats and each != self.build)
        cards = NO_CARDS if self._is_hopeful else self.table.cards
        counted = Cards.of(c for c in cards if self.hands.is_with_a_rival(self.takers_of(Cards.of([c]))))
        return reduce(or_, [*(each.cards for each in builds), *self.within_reach.values()], counted)

    @cached_property
    def next_turn(self) -> View:
        """The mover's next turn, if the others take just what is lost and their piles stay as they are."""
        builds = tuple(build for build in self.table.builds if not build.cards & self.lost)
        return replace(self.left, table=Table(self.table.loose - self.lost, builds))

    @cached_property
    def _later(self) -> View:
        """Any capture changes a top card, so no plan counts on a steal."""
        return without_steals(self.next_turn)

    def _stays_free(self, move: Move) -> bool:
        """Whether a build can be planned: where piles lie open, not while another player has its value."""
        others = (build for build in self.table.builds if build.cards & self.lost)
        return not self.view.open_piles or all(build.value != move.value for build in others)

    @cached_property
    def plans(self) -> list[Move]:
        """The best capture of each card that the mover keeps, among what is not lost. Best first."""
        moves = filter(None, (Reach(self._later, card).best_capture() for card in self.hand))
        return sorted(moves, key=lambda move: -worth(self._rules, move.cards.mask))

    @cached_property
    def builds_for_points(self) -> list[Move]:
        """The builds that the mover could make next with a card that scores, on what is not lost."""
        moves = []
        for card in point_cards(self.view, self.hand):
            reach = Reach(self._later, card)
            for other in self._later.table.loose:
                moves += [meaning.barest for meaning in reach.builds_on(Cards.of([other]))]
        return [move for move in moves if move.value > table_value(move.card) and self._stays_free(move)]

    @cached_property
    def builds_on_own_card(self) -> list[Move]:
        """The builds that the mover could make next on the card just played, if it stays. Best first."""
        base = self.build.cards if self.build else self.move.cards
        if not base <= self._later.table.cards:
            return []
        moves = [each.fullest for card in self.hand for each in Reach(self._later, card).builds_on(base)]
        return sorted(filter(self._stays_free, moves), key=lambda move: -worth(self._rules, move.cards.mask))

    @cached_property
    def passed_up(self) -> Move | None:
        """The best capture that the mover could have made, if the move is not one."""
        cards = NO_CARDS if self.move.is_capture or self.move.is_call else self.view.hand
        moves = filter(None, (Reach(self.view, card).best_capture() for card in cards))
        return max(moves, key=lambda move: worth(self._rules, move.cards.mask), default=None)

    def mates(self, card: Card) -> Cards:
        """The unseen cards of a card's rank that it could take."""
        is_high = card in Cards(self._rules.only_high)
        return NO_CARDS if is_high else self.view.unseen & Cards(rank_mask(card.rank))

    def plan_for(self, cards: Cards) -> Move | None:
        return next((plan for plan in self.plans if cards <= plan.used), None)

    @cached_property
    def threats(self) -> list[Threat]:
        """The best capture of each kind of card that an opponent may hold."""
        return [threat for seat in self.hands.rivals for threat in self.captures_by(seat)]

    def captures_by(self, seat: int) -> Iterator[Threat]:
        cards = self.hands.suspected(seat)
        scoring = point_cards(self.view, cards)
        for among in cards - scoring, scoring:
            for alike, reach in self.reaches_of(seat, among):
                owed = (b for b in self.table.builds if b.owner == seat and self._holders(b) & alike)
                if move := reach.best_capture(Cards(sum(build.cards.mask for build in owed))):
                    reply = Reply(seat, move, is_known=move.card in self.hands.known(seat))
                    yield Threat(reply, alike, self.hands.chance(seat, alike))

    @cached_property
    def raises(self) -> list[Threat]:
        """A way for an opponent to raise each build of the mover's side that could be raised."""
        singles = (build for build in self.own_builds if not build.is_multiple)
        return list(filter(None, (next(self._raises_of(build), None) for build in singles)))

    def _raises_of(self, build: Build) -> Iterator[Threat]:
        for seat in self.hands.rivals:
            own = [each for each in self.view.table.builds if each.owner == seat]
            if self.hands.size(seat) < 2 or (own and not self.view.open_piles):
                continue
            cards = self.hands.suspected(seat)
            for card in cards & Cards(self._rules.numerals):
                value = build.value + table_value(card)
                takers = Cards(self._rules.holders(value)) & cards - Cards.of([card])
                if takers and self._may_raise(seat, Move(card, build.cards, value), takers):
                    reply = Reply(seat, Move(card, build.cards, value), card in self.hands.known(seat))
                    yield Threat(reply, takers, self.hands.chance(seat, takers) / 2)

    def _may_raise(self, seat: int, move: Move, takers: Cards) -> bool:
        """Whether a raise is allowed. Where piles lie open, it has to join any other build of its value."""
        if not self.view.open_piles:
            return True
        joined = Cards.of(
            card for each in self.table.builds if each.value == move.value for card in each.cards
        )
        hand = self.hands.possible(seat) | takers
        return self._as_seat(seat, hand).is_legal(replace(move, used=move.used | joined))

    def takers_of(self, cards: Cards) -> Cards:
        """Every card that an opponent could hold, and that could take any of these as the table lies."""
        return Cards.of(card for alike, reach in self._reached if reach.captures & cards for card in alike)

    @cached_property
    def _reached(self) -> list[tuple[Cards, Reach]]:
        if not self.view.open_piles:
            return list(reaches(self.view, self.table, self._held))
        return [
            each for seat in self.hands.rivals for each in self.reaches_of(seat, self.hands.possible(seat))
        ]

    def may_go_into_a_build(self, cards: Cards) -> bool:
        """Whether an opponent could build with any of these, which is routine where piles lie open."""
        usable = (used for _, reach in self._reached for used in reach.builds.values())
        return bool(self.view.open_piles) and any(used & cards for used in usable)

    @property
    def _held(self) -> Cards:
        return Cards.of(card for seat in self.hands.rivals for card in self.hands.possible(seat))

    def is_untouchable(self, cards: Cards) -> bool:
        """Whether no opponent can take any of these cards as the table lies, or raise a build among them."""
        builds = (build for build in self.table.builds if build.cards <= cards)
        return not (self.takers_of(cards) or self.may_go_into_a_build(cards)) and all(
            map(self.is_safe, builds)
        )

    def is_likely_left(self, cards: Cards) -> bool:
        """Whether it is more likely than not that no opponent holds a card that takes any of these."""
        if self.may_go_into_a_build(cards):
            return False
        return not (cards & self.lost or self.hands.is_likely_with_a_rival(self.takers_of(cards)))

    def makes_sum(self) -> bool:
        """Whether an opponent's card of another rank could take the card just laid down."""
        return any(card.rank != self.move.card.rank for card in self.takers_of(self.move.cards))

    def is_safe(self, build: Build) -> bool:
        """Whether no opponent can take a build or raise it, whatever is played before the next turn."""
        rules = self._rules
        for seat in self.hands.rivals:
            cards = self.hands.possible(seat)
            can_use = rules.build_sums or rules.partner_builds or self.hands.size(seat) > 1
            holds_higher = rules.hand_values(cards.mask) >> build.value + 1
            if cards & (self._holders(build) | Cards(rules.clearer)):
                return False
            if can_use and holds_higher and not build.is_multiple:
                return False
        return not self.may_go_into_a_build(build.cards)

    @cached_property
    def sweeps(self) -> list[Threat]:
        """The ways in which the next player, if an opponent, could sweep."""
        stock = self.view.stock_size
        is_dealt = self._rules.draw or not (
            self.hand or any(self.view.hand_sizes[s] for s in self.hands.seats)
        )
        seats = len(self.view.hand_sizes)
        dealt = (1 if self._rules.draw else self.view.rules.hand_size(seats) * seats) if is_dealt else 0
        if not replace(self.left, stock_size=max(stock - dealt, 0)).state().sweep_counts():
            return []
        first = self.hands.seats[:1]
        return [each for each in self.threats if each.reply.seat in first and each.used == self.table.cards]

    @property
    def is_sweep_proof(self) -> bool:
        """Whether no card that an opponent could hold takes the whole table."""
        captures = (reach.best_capture() for _, reach in self._reached)
        return all(move.used != self.table.cards for move in captures if move)

    def taken_by(self, threat: Threat) -> Cards:
        """What the card of a threat on another table could take on this one."""
        same = (
            each
            for each in self.threats
            if (each.reply.seat, each.takers) == (threat.reply.seat, threat.takers)
        )
        return next((each.used for each in same), NO_CARDS)

    def _holders(self, build: Build) -> Cards:
        return Cards(self._rules.holders(build.value))
