"""What is so at a table, for the check of the coach's sentences. It asks the engine, and never the coach."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from casino_desktop.engine.cards import DECK, NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View

RANKS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
CASINOS = {"big casino": Card.parse("TD"), "little casino": Card.parse("2S")}
SIGN = r"(?:10|[2-9AJQK])[♣♦♥♠]"
SPADES = Cards.of(card for card in DECK if str(card).endswith("S"))


def number(word: str) -> int:
    return 1 if word in ("a", "an", "the") else int(word) if word.isdigit() else RANKS.index(word) + 1


def listed(phrase: str) -> list[str]:
    return re.split(r", | and ", phrase)


def meant(phrase: str) -> Cards:
    """The cards that "9♠", "big casino", "a nine" or "your nine" could be."""
    if re.fullmatch(SIGN, phrase):
        return Cards.parse(phrase)
    if phrase.lower() in CASINOS:
        return Cards.of([CASINOS[phrase.lower()]])
    rank = RANKS.index(phrase.split()[-1])
    return Cards.of(card for card in DECK if card.rank == rank)


def is_counted(phrase: str, cards: Cards) -> bool:
    """Whether "three cards" or "a spade" counts these cards."""
    word, thing = phrase.split()
    return number(word) == len(cards & SPADES if thing.startswith("spade") else cards)


@dataclass(frozen=True)
class Scene:
    """A player's choice between two moves, with what they can see."""

    view: View
    better: Move
    worse: Move
    names: Sequence[str]
    open_hands: Sequence[Cards] = ()

    @property
    def others(self) -> list[int]:
        """The other seats that have a turn left."""
        sizes = self.view.hand_sizes
        return [s for s in range(len(sizes)) if s != self.view.seat and (sizes[s] or self.view.stock_size)]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in self.others if self.view.side(seat) != self.view.side(self.view.seat)]

    def rival(self, name: str) -> int:
        """The seat of an opponent. Raises `ValueError` if the name is anyone else's."""
        return self.rivals[[self.names[seat] for seat in self.rivals].index(name)]

    def kept(self, move: Move) -> Cards:
        return self.view.hand - move.cards

    def worth(self, cards: Cards) -> int:
        return int(self.view.rules.core.card_points(cards.mask))

    def table(self, move: Move) -> Table:
        state = self.view.state()
        state.place(move.card, move.used.mask, move.value)
        return Table.of(state)

    def must_hold(self, seat: int) -> Cards:
        """A seat's whole hand if the player can know it, or else no cards."""
        if self.open_hands and self.open_hands[seat]:
            return self.open_hands[seat]
        return self._hidden if len(self._hidden) == self.view.hand_sizes[seat] else NO_CARDS

    def may_hold(self, seat: int) -> Cards:
        owed = self.owed(seat)
        if owed and len(owed) == self.view.hand_sizes[seat] and not self.must_hold(seat):
            return self._hidden & Cards.of(card for cards in owed.values() for card in cards)
        return self.must_hold(seat) or self._hidden

    def owed(self, seat: int) -> dict[int, Cards]:
        """By the value of each of a seat's builds, the unseen cards that take it."""
        values = {build.value for build in self.view.table.builds if build.owner == seat}
        return {value: Cards(self.view.rules.core.holders(value)) & self.view.unseen for value in values}

    def is_sure_to_hold(self, seat: int, cards: Cards) -> bool:
        return bool(cards & self.must_hold(seat)) or any(owed <= cards for owed in self.owed(seat).values())

    def moves(self, table: Table, hand: Cards) -> Iterator[Move]:
        """The legal moves on a table for someone who holds these cards, and owns no build."""
        theirs = Table(table.loose, tuple(replace(build, owner=1) for build in table.builds))
        return replace(self.view, table=theirs, hand=hand, seat=0, turn=0).legal_moves()

    def captures(self, table: Table, cards: Cards) -> Iterator[Move]:
        return (move for card in cards for move in self.moves(table, Cards.of([card])) if move.is_capture)

    def can_touch(self, seats: Sequence[int], table: Table, cards: Cards) -> bool:
        held = Cards.of(card for seat in seats for card in self.may_hold(seat))
        return any(move.used & cards for move in self.captures(table, held))

    def can_raise(self, seat: int, table: Table, build: Build) -> bool:
        if self.view.hand_sizes[seat] == 1:
            return False
        held, alone = self.may_hold(seat), Table(builds=(build,))
        pairs = (Cards.of([card, other]) for card in held for other in held if card < other)
        return any(m.is_build and m.value > build.value for pair in pairs for m in self.moves(alone, pair))

    def is_safe(self, move: Move) -> bool:
        """Whether no opponent can take or raise the build that a move makes."""
        table = self.table(move)
        build = table.build_with(move.card)
        if build is None or self.can_touch(self.rivals, table, build.cards):
            return False
        return not any(self.can_raise(seat, table, build) for seat in self.rivals)

    def sure_to_take(self, seat: int, table: Table) -> Cards:
        """The cards on a table that a seat can take, whichever of its possible hands it holds."""
        kinds = [Cards.of([card]) for card in self.must_hold(seat)] or list(self.owed(seat).values())
        takes = {
            card: Cards.of(each for move in self.captures(table, Cards.of([card])) for each in move.used)
            for kind in kinds
            for card in kind
        }
        return Cards.of(
            card for card in table.cards if any(all(card in takes[each] for each in kind) for kind in kinds)
        )

    def gone(self, move: Move) -> Cards:
        """What the others take before the player's next turn: their builds, and what they surely reach."""
        table = self.table(move)
        if self.view.rules["goal"] == "fewest":
            return NO_CARDS
        theirs = [b.cards for b in table.builds if b.owner in self.others and move.card not in b.cards]
        theirs += [self.sure_to_take(seat, table) for seat in self.rivals]
        return Cards.of(card for cards in theirs for card in cards) | self._counted_out(table)

    def _counted_out(self, table: Table) -> Cards:
        """With no stock, the cards on a table that have more takers than a partner has room for."""
        if self.view.stock_size:
            return NO_CARDS
        partners = set(self.others) - set(self.rivals)
        room = sum(self.view.hand_sizes[s] for s in partners if not (self.open_hands and self.open_hands[s]))
        held = Cards.of(card for seat in self.rivals for card in self.may_hold(seat))
        captures = list(self.captures(table, held & self._hidden))
        return Cards.of(c for c in table.cards if len({m.card for m in captures if c in m.used}) > room)

    def is_likely_left(self, move: Move, cards: Cards) -> bool:
        """Whether, in most deals of the hidden cards, no opponent can take any of these after a move."""
        held = Cards.of(card for seat in self.rivals for card in self.may_hold(seat))
        takers = Cards.of(each.card for each in self.captures(self.table(move), held) if each.used & cards)
        if any(takers & self.must_hold(seat) for seat in self.rivals):
            return False
        dealt = sum(self.view.hand_sizes[seat] or 4 for seat in self.rivals if not self.must_hold(seat))
        hidden, chance = len(self._hidden), Fraction(1)
        for drawn in range(min(dealt, hidden)):
            chance *= Fraction(len(self._hidden - takers) - drawn, hidden - drawn)
        return chance > Fraction(1, 2)

    def next_moves(self, move: Move) -> Iterator[Move]:
        """What the player could do next turn, with the cards that a move leaves and that are not gone."""
        table, gone = self.table(move), self.gone(move)
        left = Table(table.loose - gone, tuple(build for build in table.builds if not build.cards & gone))
        return replace(self.view, table=left, hand=self.kept(move)).legal_moves()

    def naming(self, phrase: str, table: Table, it: Card | None = None) -> Callable[[Cards], bool]:
        """A test of whether some of a table's cards are just those that a phrase names."""
        if phrase.endswith(" cards"):  # a number would be read as including the card that captures
            return lambda cards: phrase == "several cards" and len(cards) > 2
        choices = [NO_CARDS]
        for part in listed(phrase):
            if part == "it":
                things = [] if it is None else [Cards.of([it])]
            elif part == "your build":
                things = [build.cards for build in table.builds if build.owner == self.view.seat]
            elif part.startswith("the build of "):
                things = [build.cards for build in table.builds if build.value == int(part.split()[-1])]
            else:
                things = [meant(part)] if meant(part) <= table.loose else []
            choices = [cards | thing for cards in choices for thing in things]
        return lambda cards: cards in choices

    def has_points(self, phrase: str, cards: Cards) -> bool:
        """Whether some cards include those that score in "big casino and two aces"."""
        for part in listed(phrase):
            is_aces = part.endswith(("ace", "aces"))
            named = cards & meant("an ace" if is_aces else part)
            if not self.worth(named) or len(named) < (number(part.split()[0]) if is_aces else 1):
                return False
        return True

    def lead(self, among: Cards, taken: Cards) -> tuple[int, int]:
        """The player's lead in a race after taking some cards, and how many of its cards are left."""
        view, own = self.view, self.view.side(self.view.seat)
        most = max(len(pile & among) for side, pile in enumerate(view.piles) if side != own)
        left = (view.hand | view.unseen | view.table.cards) - taken
        return len((view.piles[own] | taken) & among) - most, len(left & among)

    def is_contested(self, item: str, among: Cards) -> bool:
        lead, left = self.lead(among, NO_CARDS)
        return int(self.view.rules[item]) > 0 and abs(lead) <= left

    @property
    def _hidden(self) -> Cards:
        return self.view.unseen - Cards.of(card for hand in self.open_hands for card in hand)
