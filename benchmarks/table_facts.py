"""What is so at a table, for the check of the coach's sentences. It asks the engine, and never the coach."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from casino_desktop.engine.cards import DECK, NO_CARDS, Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.scoring import only_item
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View, african_facts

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
AFRICAN_NAMES = {"the mummy": Card.parse("TD"), "spy two": Card.parse("2S")}
NAMED = CASINOS | AFRICAN_NAMES
SIGN = r"(?:10|[2-9AJQK])[♣♦♥♠]"
ALL = Cards.of(DECK)
SPADES = Cards.of(card for card in DECK if str(card).endswith("S"))


def number(word: str) -> int:
    return 1 if word in ("a", "an", "the", "your") else int(word) if word.isdigit() else RANKS.index(word) + 1


def listed(phrase: str) -> list[str]:
    return re.split(r", | and ", phrase)


def meant(phrase: str) -> Cards:
    """The cards that "9♠", "big casino", "a nine" or "your nine" could be."""
    if re.fullmatch(SIGN, phrase):
        return Cards.parse(phrase)
    if phrase.lower() in NAMED:
        return Cards.of([NAMED[phrase.lower()]])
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
    _turns: dict[tuple[Move, int], list[Move]] = field(default_factory=dict, init=False, compare=False)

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

    def after(self, move: Move) -> View:
        """The player's hand, the table and the piles that a move leaves, if nobody calls shiya."""
        state = self.view.state()
        state.place(move.card, move.used.mask, move.value)
        open_piles, known, _ = african_facts(state)
        piles = tuple(Cards(state.pile(side)) for side in range(state.sides))
        sizes = list(self.view.hand_sizes)
        sizes[self.view.seat] = len(self.kept(move))
        left = replace(self.view, table=Table.of(state), hand=self.kept(move), hand_sizes=tuple(sizes))
        return replace(left, piles=piles, open_piles=open_piles, known=known, call=None)

    def table(self, move: Move) -> Table:
        return self.after(move).table

    def stolen(self, move: Move, name: str = "") -> Cards:
        """What a move steals from open piles, or from that of one player."""
        piles = [self.view.open_piles[self.names.index(name)]] if name else self.view.open_piles
        return move.used & Cards.of(card for pile in piles for card in pile)

    def turns(self, move: Move, seat: int) -> list[Move]:
        """Where piles lie open, every move that a seat could make after one of the player's."""
        if (move, seat) not in self._turns:
            held, theirs = self.may_hold(seat), replace(self.after(move), seat=seat, turn=seat)
            hands = [Cards.of([card]) for card in held] if self.view.hand_sizes[seat] == 1 else [held]
            self._turns[move, seat] = [m for hand in hands for m in replace(theirs, hand=hand).legal_moves()]
        return self._turns[move, seat]

    def replies(self, move: Move, seats: Sequence[int], takers: Cards = ALL) -> Iterator[Move]:
        """The captures that some seats could make after a move, with any of these cards."""
        if not self.view.open_piles:
            held = Cards.of(card for seat in seats for card in self.may_hold(seat))
            return self.captures(self.table(move), held & takers)
        return (m for seat in seats for m in self.turns(move, seat) if m.is_capture and m.card in takers)

    def can_wait(self, move: Move, cards: Cards) -> bool:
        """Whether no opponent can take any of these after a move, or build with them where piles lie open."""
        builds = (m for seat in self.rivals if self.view.open_piles for m in self.turns(move, seat))
        return not (self.can_touch(self.rivals, move, cards) or any(m.used & cards for m in builds))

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
        """The legal moves on a table for someone who holds these cards, owns no build and cannot steal."""
        theirs = Table(table.loose, tuple(replace(build, owner=1) for build in table.builds))
        bare = replace(self.view, open_piles=tuple(() for _ in self.view.open_piles), call=None)
        return replace(bare, table=theirs, hand=hand, seat=0, turn=0).legal_moves()

    def captures(self, table: Table, cards: Cards) -> Iterator[Move]:
        return (move for card in cards for move in self.moves(table, Cards.of([card])) if move.is_capture)

    def can_touch(self, seats: Sequence[int], move: Move, cards: Cards) -> bool:
        return any(reply.used & cards for reply in self.replies(move, seats))

    def can_raise(self, seat: int, move: Move, build: Build) -> bool:
        if self.view.open_piles:
            return any(each.is_build and build.cards <= each.used for each in self.turns(move, seat))
        if self.view.hand_sizes[seat] == 1:
            return False
        held, alone = self.may_hold(seat), Table(builds=(build,))
        pairs = (Cards.of([card, other]) for card in held for other in held if card < other)
        return any(m.is_build and m.value > build.value for pair in pairs for m in self.moves(alone, pair))

    def is_safe(self, move: Move) -> bool:
        """Whether no opponent can take or raise the build that a move makes."""
        build = self.table(move).build_with(move.card)
        if build is None or self.can_touch(self.rivals, move, build.cards):
            return False
        return not any(self.can_raise(seat, move, build) for seat in self.rivals)

    def sure_to_take(self, seat: int, move: Move) -> Cards:
        """The table cards that a seat can take after a move, whichever of its possible hands it holds."""
        kinds = [Cards.of([card]) for card in self.must_hold(seat)] or list(self.owed(seat).values())
        takes = {
            card: Cards.of(
                each for reply in self.replies(move, [seat], Cards.of([card])) for each in reply.used
            )
            for kind in kinds
            for card in kind & self.may_hold(seat)
        }
        table, kinds = self.table(move), [kind & self.may_hold(seat) for kind in kinds]
        return Cards.of(
            card for card in table.cards if any(all(card in takes[each] for each in kind) for kind in kinds)
        )

    def gone(self, move: Move) -> Cards:
        """What the others take before the player's next turn: their builds, and what they surely reach."""
        table = self.table(move)
        if self.view.rules["goal"] == "fewest":
            return NO_CARDS
        theirs = [b.cards for b in table.builds if b.owner in self.others and move.card not in b.cards]
        theirs += [self.sure_to_take(seat, move) for seat in self.rivals]
        return Cards.of(card for cards in theirs for card in cards) | self._counted_out(move)

    def _counted_out(self, move: Move) -> Cards:
        """With no stock, the cards that a move leaves that have more takers than a partner has room for."""
        if self.view.stock_size:
            return NO_CARDS
        partners = set(self.others) - set(self.rivals)
        room = sum(self.view.hand_sizes[s] for s in partners if not (self.open_hands and self.open_hands[s]))
        table, captures = self.table(move), list(self.replies(move, self.rivals, self._hidden))
        return Cards.of(c for c in table.cards if len({m.card for m in captures if c in m.used}) > room)

    def is_likely_left(self, move: Move, cards: Cards) -> bool:
        """Whether, in most deals of the hidden cards, no opponent can take any of these after a move."""
        takers = Cards.of(each.card for each in self.replies(move, self.rivals) if each.used & cards)
        if any(takers & self.must_hold(seat) for seat in self.rivals):
            return False
        full = self.view.rules.hand_size(len(self.view.hand_sizes))
        dealt = sum(self.view.hand_sizes[seat] or full for seat in self.rivals if not self.must_hold(seat))
        hidden, chance = len(self._hidden), Fraction(1)
        for drawn in range(min(dealt, hidden)):
            chance *= Fraction(len(self._hidden - takers) - drawn, hidden - drawn)
        return chance > Fraction(1, 2)

    def next_moves(self, move: Move) -> Iterator[Move]:
        """What the player could do next turn, with the cards that a move leaves and that are not gone."""
        table, gone = self.table(move), self.gone(move)
        left = Table(table.loose - gone, tuple(build for build in table.builds if not build.cards & gone))
        return replace(self.after(move), table=left).legal_moves()

    def naming(self, phrase: str, table: Table, it: Card | None = None) -> Callable[[Cards], bool]:
        """A test of whether some cards of a table or of open piles are just those that a phrase names."""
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
                is_on_a_pile = bool(self.view.open_piles) and not meant(part) & table.cards
                things = [meant(part)] if meant(part) <= table.loose or is_on_a_pile else []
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

    def scores(self, name: str, side: int | None = None) -> bool:
        """Whether an item of the score is played for in this round, by a side or by any."""
        view = self.view
        sides = range(len(view.piles)) if side is None else [side]
        is_listed = any(item.name == name for item in view.rules.items(len(view.hand_sizes)))
        return is_listed and any(only_item(view, each) in (None, name) for each in sides)

    def is_contested(self, item: str, among: Cards) -> bool:
        lead, left = self.lead(among, NO_CARDS)
        if item == "five-spades":
            return self.scores(item) and any(0 < 5 - len(pile & among) <= left for pile in self.view.piles)
        return self.scores(item) and abs(lead) <= left

    @property
    def _hidden(self) -> Cards:
        return self.view.unseen - Cards.of(card for hand in self.open_hands for card in hand)
