"""Each kind of reason is checked by playing moves in the engine, not by the code that found it."""

from dataclasses import replace
from functools import cache
from itertools import combinations, islice

import pytest

from casino_desktop.coach.odds import steal_chance
from casino_desktop.coach.reasons import Flaw, Merit, flaws, merits, reason_against, reason_for
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.scoring import score_lines
from tests.coach.positions import can_take, moves_with, played_positions, short_positions

SPADES = Cards.of(card for card in DECK if card.suit == 3)
SINGLE_CARDS = ("big-casino", "little-casino", "ace", "each-spade", "spade-jack")
MOST_CHECKED = 80


class Case:
    def __init__(self, position, move, fact):
        self.before, self.move, self.fact = position, move, fact
        self.after = position.play(move)
        self.view = position.view(position.turn)
        self.side = position.side(position.turn)
        self.played = Cards.of([move.card])
        self.won = self.after.piles[self.side] - position.piles[self.side]
        self.build = self.after.table.build_with(move.card)

    def points(self, cards):
        alone = replace(self.before, piles=(cards, *(Cards() for _ in self.before.piles[1:])))
        return sum(line.points[0] for line in score_lines(alone) if line.item in SINGLE_CARDS)

    def scores_exactly(self):
        return self.fact.cards <= self.won and 0 < self.fact.number == self.points(self.won)

    def unseen_takers(self, position, target):
        return Cards.of(card for card in self.view.unseen if target and can_take(position, card, target))

    def sweepers(self, position):
        return self.unseen_takers(position, position.table.cards)

    def rival_is_next(self):
        return not self.after.is_over and self.after.side(self.after.turn) != self.side

    def used_builds(self, own):
        builds = (build for build in self.before.table.builds if build.cards <= self.move.used)
        return [build for build in builds if (self.before.side(build.owner) == self.side) == own]

    def takeable(self):
        return Cards.of(card for move in self.before.legal_moves() if move.is_capture for card in move.cards)

    def can_be_raised(self):
        alone = replace(self.after, table=replace(self.after.table, loose=Cards(), builds=(self.build,)))
        pairs = combinations(self.view.unseen, 2)
        return any(move.is_build for pair in pairs for move in moves_with(alone, *pair))

    def keeps_majority(self, item, among):
        """Even if any one rival gets every card that is left."""
        left = self.view.unseen | self.view.hand - self.played | self.after.table.cards
        for rival in set(range(len(self.after.piles))) - {self.side}:
            piles = tuple(
                pile | left if side == rival else pile for side, pile in enumerate(self.after.piles)
            )
            worst = replace(self.before, piles=piles)
            if not next(line for line in score_lines(worst) if line.item == item).points[self.side]:
                return False
        return self.fact.number == len(self.after.piles[self.side] & among)

    def has_true_chance(self):
        """`steal_chance` has its own tests, against every deal."""
        return self.fact.chance == steal_chance(self.view, self.build, self.after.table)

    def is_safe(self):
        gone = self.fact.cards
        return (
            not self.unseen_takers(self.after, self.build.cards)
            and all(any(card in pile for pile in self.before.piles) for card in gone)
            and all(can_take(self.after, card, self.build.cards) for card in gone)
        )


TRUTHS = {
    Merit.ONLY_MOVE: lambda c: list(c.before.legal_moves()) == [c.move],
    Merit.SWEEP: lambda c: c.after.steps[-1].swept,
    Merit.LAST_CAPTURE: lambda c: (
        c.after.is_over and c.after.last == c.before.turn and c.fact.cards == c.after.table.cards != Cards()
    ),
    Merit.POINTS: lambda c: c.scores_exactly() and c.points(c.fact.cards) == c.fact.number,
    Merit.STEAL: lambda c: any(b.cards <= c.won for b in c.used_builds(own=False)),
    Merit.WINS_CARDS: lambda c: c.keeps_majority("most-cards", Cards.of(DECK)),
    Merit.WINS_SPADES: lambda c: c.keeps_majority("most-spades", SPADES),
    Merit.STOPS_SWEEP: lambda c: c.rival_is_next() and c.sweepers(c.before) and not c.sweepers(c.after),
    Merit.COLLECT: lambda c: any(
        b.cards <= c.won and c.fact.chance == steal_chance(c.view, b) > 0 for b in c.used_builds(own=True)
    ),
    Merit.SPADES: lambda c: c.view.rules["most-spades"] != "0" and 0 < c.fact.number == len(c.won & SPADES),
    Merit.CARDS: lambda c: c.view.rules["most-cards"] != "0" and c.fact.number == len(c.won),
    Merit.SAFE_BUILD: lambda c: c.is_safe() and not c.can_be_raised(),
    Merit.SAFE_UNLESS_RAISED: lambda c: c.is_safe() and not c.build.is_multiple,
    Merit.TAKEOVER: lambda c: (
        c.used_builds(own=False) and c.build.owner == c.view.seat and c.has_true_chance()
    ),
    Merit.MULTIPLE: lambda c: c.build.is_multiple and c.has_true_chance(),
    Merit.BUILD: lambda c: c.fact.number == len(c.build.cards) and c.has_true_chance(),
    Merit.SAFE_TRAIL: lambda c: not c.unseen_takers(c.after, c.played),
    Merit.SETS_UP: lambda c: (
        c.fact.cards <= c.after.hands[c.view.seat]
        and all(can_take(c.after, card, c.played) for card in c.fact.cards)
    ),
    Merit.KEEPS_POINTS: lambda c: (
        not c.takeable() and c.fact.cards <= c.after.hands[c.view.seat] and c.points(c.fact.cards)
    ),
    Merit.CHEAP_TRAIL: lambda c: not (c.takeable() or c.points(c.played) or c.played & SPADES),
    Merit.AVOIDS_CARDS: lambda c: c.view.rules["goal"] == "fewest" and not c.won,
    Merit.AVOIDS_POINTS: lambda c: c.view.rules["goal"] == "fewest" and c.won and not c.points(c.won),
    Flaw.LEAVES_SWEEP: lambda c: (
        c.rival_is_next()
        and c.after.state().sweep_counts()
        and c.fact.cards == c.sweepers(c.after) != Cards()
    ),
    Flaw.GIVES_POINTS: lambda c: c.points(c.played) and c.unseen_takers(c.after, c.played),
    Flaw.MISSES_POINTS: lambda c: c.points(c.fact.cards) and c.fact.cards <= c.takeable() - c.move.cards,
    Flaw.RISKY_BUILD: lambda c: c.has_true_chance() and c.unseen_takers(c.after, c.build.cards),
    Flaw.TAKES_POINTS: lambda c: c.view.rules["goal"] == "fewest" and c.scores_exactly(),
}


@cache
def claims():
    found = {kind: [] for kind in TRUTHS}
    for position in played_positions()[2::3] + short_positions()[:400]:
        view = position.view(position.turn)
        for move in islice(position.legal_moves(), 6):
            for fact in (*merits(view, move), *flaws(view, move)):
                found[fact.kind].append((position, move, fact))
    return found


@pytest.mark.parametrize("kind", [kind for kind in (*Merit, *Flaw) if kind.name != "LOOKAHEAD"], ids=str)
def test_every_reason_of_a_kind_is_true(kind):
    made = claims()[kind]
    assert len(made) >= 5
    for position, move, fact in made[:: -(-len(made) // MOST_CHECKED)]:
        assert TRUTHS[kind](Case(position, move, fact)), (position, move, fact)


@pytest.mark.parametrize(
    ("text", "move", "kind"),
    [
        ("hands=5D 9H/3C 3D; table=4C; piles=9C 9D/9S", "5D+4C=9", Merit.SAFE_BUILD),
        ("hands=5D 9H/AC TD; table=4C; piles=9C 9D/9S", "5D+4C=9", Merit.SAFE_UNLESS_RAISED),
        ("hands=5D 9H/3C 9S; table=4C", "5D+4C=9", Merit.BUILD),
        ("rules=classic sweeps:on; hands=TC 3H/3C; table=TD", "TCxTD", Merit.SWEEP),
        ("hands=TC 3H/3C; table=TD", "TCxTD", Merit.POINTS),
        ("rules=classic sweeps:on; hands=KH 2H/9C; table=4C 5D", "KH", Merit.STOPS_SWEEP),
        ("hands=KS 2H/KC; table=2D", "KS", Merit.LOOKAHEAD),
    ],
)
def test_the_weightiest_reason_is_given(text, move, kind):
    assert reason_for(Position.parse(text).view(0), Move.parse(move)).kind is kind


def test_leaving_a_sweep_is_a_flaw_only_where_sweeps_score():
    def flaw(rules):
        view = Position.parse(f"rules={rules}; hands=KH 5H/9C; table=4C").view(0)
        return reason_against(view, Move.parse("5H")).kind

    assert (flaw("classic sweeps:on"), flaw("classic")) == (Flaw.LEAVES_SWEEP, Flaw.LOOKAHEAD)
