"""What speaks for a move, and what against it: facts of the view, as data that a window can word."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import islice

from casino_desktop.coach.odds import steal_chance, sweepers, table_after, takers
from casino_desktop.engine import bits
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View
from casino_desktop.engine.ways import table_value

_WORRYING = Fraction(1, 3)


class Merit(Enum):
    ONLY_MOVE = auto()
    SWEEP = auto()
    LAST_CAPTURE = auto()  # the round's last play, which also wins the leftover `cards`
    POINTS = auto()  # `cards` score `number`
    STEAL = auto()  # takes a rival's build of `number`
    WINS_CARDS = auto()  # with `number` cards nobody can catch up
    WINS_SPADES = auto()
    STOPS_SWEEP = auto()  # an unseen card could sweep the table as it is, and none can afterwards
    COLLECT = auto()  # takes the side's own build, which a rival could take with `chance`
    SPADES = auto()  # `number` of them
    CARDS = auto()
    SAFE_BUILD = auto()  # `cards` are those of its value that lie in the piles
    SAFE_UNLESS_RAISED = auto()
    TAKEOVER = auto()  # a rival's build becomes the mover's; a rival can take it with `chance`
    MULTIPLE = auto()  # with `chance`, likewise
    BUILD = auto()  # with `chance`, likewise
    SAFE_TRAIL = auto()  # no unseen card can take it from the table as it will lie
    SETS_UP = auto()  # `cards`, in the hand, can take it
    KEEPS_POINTS = auto()  # nothing can capture, and the scoring `cards` stay in the hand
    CHEAP_TRAIL = auto()  # nothing can capture, and the card is no spade and scores nothing
    AVOIDS_CARDS = auto()  # misère
    AVOIDS_POINTS = auto()  # misère
    LOOKAHEAD = auto()  # nothing simple can be said


class Flaw(Enum):
    LEAVES_SWEEP = auto()  # to the unseen `cards`
    GIVES_POINTS = auto()  # lays down a scoring card that an unseen one can take
    MISSES_POINTS = auto()  # the scoring `cards` could be won now
    RISKY_BUILD = auto()  # a rival can take it with `chance`
    TAKES_POINTS = auto()  # misère: `cards` score `number`
    LOOKAHEAD = auto()


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Merit | Flaw
    cards: Cards = NO_CARDS
    number: int = 0
    chance: Fraction = Fraction(0)


def reason_for(view: View, move: Move) -> Fact:
    """The weightiest thing to be said for a legal move. Whether it is the best move is not judged here."""
    return next(merits(view, move), Fact(Merit.LOOKAHEAD))


def reason_against(view: View, move: Move) -> Fact:
    return next(flaws(view, move), Fact(Flaw.LOOKAHEAD))


def merits(view: View, move: Move) -> Iterator[Fact]:
    """All that is true in a move's favour, the weightiest first."""
    if len(list(islice(view.legal_moves(), 2))) == 1:
        yield Fact(Merit.ONLY_MOVE)
    after = table_after(view, move)
    if not view.rules.core.fewest:
        of_its_kind = _of_capture if move.is_capture else _of_build if move.is_build else _of_trail
        yield from of_its_kind(view, move, after)
    elif move.is_trail:
        yield Fact(Merit.AVOIDS_CARDS)
    elif move.is_capture and after.cards and view.unseen and not _scoring(view, move.cards):
        yield Fact(Merit.AVOIDS_POINTS)


def flaws(view: View, move: Move) -> Iterator[Fact]:
    """All that is true against a move, the weightiest first."""
    rules, after, played = view.rules.core, table_after(view, move), Cards.of([move.card])
    if rules.fewest:
        if move.is_capture and (scoring := _scoring(view, move.cards)):
            yield Fact(Flaw.TAKES_POINTS, scoring, rules.card_points(scoring.mask))
        return
    if _rival_may_sweep(view, move) and (cards := sweepers(view, after)):
        yield Fact(Flaw.LEAVES_SWEEP, cards)
    exposed = move.is_trail and _rival_plays_on(view) and takers(view, after, played, view.unseen)
    if exposed and _scoring(view, played):
        yield Fact(Flaw.GIVES_POINTS, played)
    if missed := _scoring(view, _within_reach(view) - move.cards):
        yield Fact(Flaw.MISSES_POINTS, missed)
    if (build := after.build_with(move.card)) and (chance := steal_chance(view, build, after)) >= _WORRYING:
        yield Fact(Flaw.RISKY_BUILD, chance=chance)


def _of_capture(view: View, move: Move, after: Table) -> Iterator[Fact]:
    rules = view.rules.core
    if not after.cards and view.state().sweep_counts():
        yield Fact(Merit.SWEEP)
    if after.cards and not view.unseen and len(view.hand) == 1:
        yield Fact(Merit.LAST_CAPTURE, after.cards)
    if scoring := _scoring(view, move.cards):
        yield Fact(Merit.POINTS, scoring, rules.card_points(scoring.mask))
    for build in _rivals_builds(view, move):
        yield Fact(Merit.STEAL, number=build.value)
    for kind, among, points in (
        (Merit.WINS_CARDS, Cards(bits.ALL), rules.most_cards),
        (Merit.WINS_SPADES, Cards(bits.SPADES), rules.most_spades),
    ):
        if points and _is_won(view, among, move.cards) and not _is_won(view, among, NO_CARDS):
            yield Fact(kind, number=len((view.piles[view.side(view.seat)] | move.cards) & among))
    yield from _stopped_sweep(view, move, after)
    for build in view.table.builds:
        own = build.cards <= move.used and view.side(build.owner) == view.side(view.seat)
        if own and (chance := steal_chance(view, build)):
            yield Fact(Merit.COLLECT, number=build.value, chance=chance)
    spades = len(move.cards & Cards(bits.SPADES))
    if spades and rules.most_spades and (len(move.cards) <= 2 * spades or not rules.most_cards):
        yield Fact(Merit.SPADES, number=spades)
    if rules.most_cards:
        yield Fact(Merit.CARDS, number=len(move.cards))


def _of_build(view: View, move: Move, after: Table) -> Iterator[Fact]:
    rules, build = view.rules.core, after.build_with(move.card)
    assert build is not None
    holders = Cards(rules.holders(build.value))
    # Where builds count in sums, a card laid down later could bring this one within a higher card's reach.
    if not holders & view.unseen and (build.is_multiple or not rules.build_sums):
        gone = holders & Cards(sum(pile.mask for pile in view.piles))
        yield Fact(Merit.SAFE_UNLESS_RAISED if _may_be_raised(view, build) else Merit.SAFE_BUILD, gone)
    chance = steal_chance(view, build, after)
    if build.owner == view.seat and _rivals_builds(view, move):
        yield Fact(Merit.TAKEOVER, chance=chance)
    yield from _stopped_sweep(view, move, after)
    yield Fact(Merit.MULTIPLE if build.is_multiple else Merit.BUILD, number=len(build.cards), chance=chance)


def _of_trail(view: View, move: Move, after: Table) -> Iterator[Fact]:
    played = Cards.of([move.card])
    kept = view.hand - played
    yield from _stopped_sweep(view, move, after)
    if view.unseen and not takers(view, after, played, view.unseen):
        yield Fact(Merit.SAFE_TRAIL)
    if cards := takers(view, after, played, kept):
        yield Fact(Merit.SETS_UP, cards)
    if not _within_reach(view) and not _scoring(view, played):
        if scoring := _scoring(view, kept):
            yield Fact(Merit.KEEPS_POINTS, scoring)
        if not played.mask & bits.SPADES:
            yield Fact(Merit.CHEAP_TRAIL)


def _stopped_sweep(view: View, move: Move, after: Table) -> Iterator[Fact]:
    if _rival_may_sweep(view, move) and sweepers(view, view.table) and not sweepers(view, after):
        yield Fact(Merit.STOPS_SWEEP)


def _scoring(view: View, cards: Cards) -> Cards:
    return Cards.of(card for card in cards if view.rules.core.card_points(1 << card))


def _within_reach(view: View) -> Cards:
    """The cards that some capture would win now, those of the hand too."""
    return Cards.of(
        won for card in view.hand for taken in Reach(view, card).captures for won in (card, taken)
    )


def _rivals_builds(view: View, move: Move) -> list[Build]:
    used = (build for build in view.table.builds if build.cards <= move.used)
    return [build for build in used if view.side(build.owner) != view.side(view.seat)]


def _rival_plays_on(view: View) -> bool:
    held = (size for seat, size in enumerate(view.hand_sizes) if view.side(seat) != view.side(view.seat))
    return bool(view.stock_size or any(held))


def _rival_may_sweep(view: View, move: Move) -> bool:
    """Whether the next move is a rival's, and would score for a sweep."""
    state = view.state()
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.seat:
            state.set_hand(seat, (1 << size) - 1)
    state.play(move.card, move.used.mask, move.value)
    return not state.is_over() and view.side(state.turn) != view.side(view.seat) and state.sweep_counts()


def _is_won(view: View, among: Cards, taken: Cards) -> bool:
    """Whether, with these cards taken, no side could draw level even with all that is left."""
    counts = [len(pile & among) for pile in view.piles]
    own = counts.pop(view.side(view.seat)) + len(taken & among)
    return own > max(counts) + len((view.hand | view.unseen | view.table.cards) - taken & among)


def _may_be_raised(view: View, build: Build) -> bool:
    rules = view.rules.core
    return not build.is_multiple and any(
        rules.holders(build.value + table_value(card)) & view.unseen.mask & ~(1 << card)
        for card in view.unseen & Cards(rules.numerals)
    )
