"""Khasino's rules read as plainly as possible, by trying everything. It shares no code with the engine.

Cards and moves are as in `reference.py`. A pile and a build list their cards from bottom to top.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from tests.engine import reference
from tests.engine.reference import in_order, pips, subsets

PACK = reference.PACK[:40]
PASS, SHIYA = ("pass", frozenset(), 0), ("shiya", frozenset(), 0)
HAND_SIZES = {2: 10, 3: 13, 4: 10}
KHASINO = {
    "teams": "off",
    "raise-own": "off",
    "build-limit": "one",
    "steal-sums": "own",
    "owner-trail": "late",
    "pile-order": "played",
    "spades": "most",
    "majorities": "two-sides",
    "blank": "on",
    "shiya": "on",
    "take-partner": "on",
    "proven-builds": "on",
    "trail": "free",
    "take": "free",
    "ties": "split",
    "most-cards": 2,
    "most-spades": 2,
    "ace": 1,
    "big-casino": 2,
    "little-casino": 1,
}
SOUTH_AFRICAN = KHASINO | {
    "steal-sums": "any",
    "pile-order": "lowest",
    "owner-trail": "second-deal",
    "spades": "five",
    "blank": "off",
    "majorities": "always",
}


class Build(NamedTuple):
    value: int
    owner: int
    order: tuple

    @property
    def cards(self):
        return frozenset(self.order)

    @property
    def is_single(self):
        return sum(map(pips, self.order)) == self.value


class Call(NamedTuple):
    """A capture that waits for the partner."""

    seat: int
    order: tuple
    value: int


def run(cards):
    """Lays cards highest first. Of equal ranks the mummy goes lowest, then spade, club, diamond and heart."""
    return tuple(sorted(cards, key=lambda card: (-pips(card), card != "TD", "SCDH".index(card[1]))))


@cache
def can_group(total, played, loose, stolen, has_base):
    """Whether numbers go into groups of the total, a group at a time, and one of them is a base.

    `played` is the played card's number if it needs a group. `stolen` has each pile's, from the top down.
    """
    if not (played or loose or any(stolen)):
        return has_base
    showing = [("played", 0, number) for number in played]
    showing += [("loose", at, number) for at, number in enumerate(loose)]
    showing += [("stolen", at, pile[0]) for at, pile in enumerate(stolen) if pile]
    for size in range(1, total + 1):
        for group in combinations(showing, size):
            if sum(number for _, _, number in group) != total:
                continue
            kinds, places = {kind for kind, _, _ in group}, {(kind, at) for kind, at, _ in group}
            if can_group(
                total,
                () if "played" in kinds else played,
                tuple(number for at, number in enumerate(loose) if ("loose", at) not in places),
                tuple(pile[1:] if ("stolen", at) in places else pile for at, pile in enumerate(stolen)),
                has_base or ("loose" in kinds and "stolen" not in kinds),
            ):
                return True
    return False


def first_deal(options, seats, dealer, deck):
    order = [(dealer + step) % seats for step in range(1, seats + 1)]
    hands, stock = _dealt(order, deck)
    loose, stock = (frozenset(stock), ()) if seats == 3 else (frozenset(), stock)
    nothing = (0,) * (2 if options["teams"] == "on" else seats)
    return Round(
        options, hands, loose, (), order[0], stock, ((),) * seats, None, (frozenset(),) * seats, nothing
    )


def _dealt(order, stock):
    hands, stock = [frozenset()] * len(order), list(stock)
    for seat in order * HAND_SIZES[len(order)]:
        hands[seat] |= set(stock[:1])
        del stock[:1]
    return tuple(hands), tuple(stock)


@dataclass(frozen=True)
class Round:
    options: dict
    hands: tuple
    loose: frozenset
    builds: tuple
    turn: int
    stock: tuple
    piles: tuple  # by seat
    last: int | None
    known: tuple  # by seat
    score: tuple
    call: Call | None = None

    def __str__(self):
        changed = [f"{name}:{value}" for name, value in self.options.items() if value != KHASINO[name]]
        builds = [f"[{build.value}@{build.owner} {' '.join(build.order)}]" for build in self.builds]
        known = "/".join(" ".join(map(str, sorted(values))) for values in self.known)
        fields = {
            "rules": " ".join(["khasino", *changed]),
            "hands": "/".join(" ".join(in_order(hand)) for hand in self.hands),
            "table": " ".join([*in_order(self.loose), *builds]),
            "turn": self.turn,
            "stock": " ".join(self.stock),
            "piles": "/".join(map(" ".join, self.piles)),
            "last": "" if self.last is None else self.last,
            "score": "/".join(map(str, self.score)),
            "known": known if any(self.known) else "",
            "call": " ".join([str(self.call.seat), *self.call.order]) if self.call else "",
        }
        return "; ".join(f"{name}={text}" for name, text in fields.items() if text != "")

    def on(self, option):
        return self.options[option] == "on"

    def side(self, seat):
        return seat % 2 if self.on("teams") else seat

    def is_opponent(self, seat):
        return self.side(seat) != self.side(self.turn)

    def holds(self, seat, value, but=None):
        return any(pips(card) == value for card in self.hands[seat] - {but})

    def owned(self, seat):
        return [build for build in self.builds if build.owner == seat]

    def build_of(self, value):
        return next((build for build in self.builds if build.value == value), None)

    @property
    def partner(self):
        return (self.turn + 2) % 4 if self.on("teams") else None

    @property
    def hand(self):
        return self.hands[self.turn]

    @property
    def table(self):
        return self.loose.union(*(build.cards for build in self.builds))

    @property
    def stealable(self):
        """The opponents' piles, from the top down."""
        return [pile[::-1] for seat, pile in enumerate(self.piles) if self.is_opponent(seat)]

    @property
    def is_over(self):
        return not self.stock and not any(self.hands)

    def parts(self, used):
        """Sorts a move's cards into loose ones, whole builds and the tops of piles, or gives None."""
        loose = used & self.loose
        builds = [build for build in self.builds if build.cards <= used]
        stolen = [pile[: len(used.intersection(pile))] for pile in self.stealable]
        if used != loose.union(*stolen, *(build.cards for build in builds)):
            return None
        return loose, builds, stolen

    def make_groups(self, total, played, loose, builds, stolen):
        numbers = [tuple(sorted(map(pips, cards))) for cards in (played, loose)]
        tops = tuple(tuple(map(pips, pile)) for pile in stolen)
        if sum(map(sum, [*numbers, *tops])) % total:
            return False
        return can_group(total, *numbers, tops, bool(builds) or not any(stolen))

    def may_take(self, build):
        return build.owner != self.partner or self.on("take-partner")

    def is_capture(self, card, loose, builds, stolen):
        value = pips(card)
        if not all(build.value == value and self.may_take(build) for build in builds):
            return False
        takes_own = any(not self.is_opponent(build.owner) for build in builds)
        are_equal = all(pips(other) == value for pile in stolen for other in pile)
        if not (takes_own or are_equal or self.options["steal-sums"] == "any"):
            return False
        if not self.make_groups(value, [], loose, builds, stolen):
            return False
        return self.options["take"] == "free" or not self.leaves_any(value, loose, builds)

    def leaves_any(self, value, loose, builds):
        build = self.build_of(value)
        if build and build not in builds and self.may_take(build):
            return True
        sums = {0}
        for card in self.loose - loose:
            sums |= {total + pips(card) for total in sums}
        return value in sums

    def is_build(self, card, loose, builds, stolen, value):
        standing = self.build_of(value)
        if value > 10 or (standing and (standing not in builds or self.is_opponent(standing.owner))):
            return False
        match [build for build in builds if build != standing]:
            case []:
                return bool(loose or builds) and self.make_groups(value, [card], loose, builds, stolen)
            case [raised]:
                is_own = raised.owner == self.turn and self.on("raise-own")
                may_raise = raised.is_single and (is_own or self.is_opponent(raised.owner))
                adds_up = raised.value + pips(card) == value
                return may_raise and adds_up and self.make_groups(value, [], loose, builds, stolen)
        return False

    def builds_after(self, move):
        card, used, value = move
        kept = [build for build in self.builds if not build.cards & used]
        if not value:
            return tuple(kept)
        if standing := self.build_of(value):
            return (*kept, standing._replace(order=standing.order + run(used - standing.cards | {card})))
        owners = [build.owner for build in kept]
        has_room = self.options["build-limit"] == "none" or self.turn not in owners
        could_own = self.holds(self.turn, value, but=card) and has_room
        is_proven = self.on("teams") and self.on("proven-builds") and value in self.known[self.partner]
        owner = self.partner if not could_own and is_proven and self.partner not in owners else self.turn
        return (*kept, Build(value, owner, run(used | {card})))

    def keeps_duty(self, move):
        owned = [build for build in self.builds_after(move) if build.owner == self.turn]
        return all(self.holds(self.turn, build.value, but=move[0]) for build in owned)

    def keeps_limit(self, move):
        owned = [build for build in self.builds_after(move) if build.owner == self.turn]
        return self.options["build-limit"] == "none" or len(owned) < 2

    @property
    def owner_may_trail(self):
        is_late = not self.stock
        choices = {"on": True, "off": False, "late": is_late, "second-deal": is_late and len(self.hands) == 2}
        return choices[self.options["owner-trail"]]

    def has_match(self, card):
        return bool(self.build_of(pips(card))) or pips(card) in map(pips, self.loose)

    def can_capture(self, card):
        # What can be captured with stolen cards can be captured without, by its base.
        for loose, builds in product(subsets(self.loose), subsets(self.builds)):
            used = frozenset(loose).union(*(build.cards for build in builds))
            if used and self.is_legal((card, used, 0)):
                return True
        return False

    def may_trail(self, card):
        if self.owned(self.turn) and not self.owner_may_trail:
            return False
        if self.options["trail"] == "no-match":
            return not self.has_match(card)
        return self.options["trail"] == "free" or not self.can_capture(card)

    def may_call(self):
        has_room = self.options["build-limit"] == "none" or len(self.owned(self.turn)) < 2
        return self.holds(self.turn, self.call.value) and has_room and not self.build_of(self.call.value)

    def is_legal(self, move):
        card, used, value = move
        if self.call:
            return move == PASS or (move == SHIYA and self.may_call())
        if card not in self.hand or not (parts := self.parts(used)):
            return False
        if value:
            is_allowed = self.is_build(card, *parts, value)
        else:
            is_allowed = self.is_capture(card, *parts) if used else self.may_trail(card)
        return is_allowed and self.keeps_duty(move) and self.keeps_limit(move)

    def choices(self):
        """Every set of cards that a move could use."""
        tops = [[pile[:depth] for depth in range(len(pile) + 1)] for pile in self.stealable]
        for loose, builds, *stolen in product(subsets(self.loose), subsets(self.builds), *tops):
            yield frozenset(loose).union(*stolen, *(build.cards for build in builds))

    def moves(self):
        tried = [PASS, SHIYA]
        for used in () if self.call else self.choices():
            total = sum(map(pips, used))
            for card in in_order(self.hand):
                # Only for speed: the cards of a capture or a build add up to so many times its value.
                tried += [(card, used, 0)] * (total % pips(card) == 0)
                tried += [(card, used, value) for value in range(1, 11) if (total + pips(card)) % value == 0]
        return list(filter(self.is_legal, tried))

    def after(self, move):
        if move == PASS:
            return replace(self, call=None, turn=self.call.seat)._collect(self.call.order)._pass_turn()
        if move == SHIYA:
            builds = (*self.builds, Build(self.call.value, self.turn, self.call.order))
            return replace(self, call=None, turn=self.call.seat, builds=builds)._pass_turn()
        card, used, value = move
        placed = replace(
            self,
            hands=tuple(hand - {card} for hand in self.hands),
            loose=self.loose - used if used else self.loose | {card},
            builds=self.builds_after(move),
            piles=tuple(tuple(other for other in pile if other not in used) for pile in self.piles),
            known=self._known_after(move),
        )
        if value or not used:
            return placed._pass_turn()
        built = next((build.order for build in self.builds if build.cards & used), ())
        order = (*built, *run(used.difference(built)), card)
        if self.options["pile-order"] == "lowest":
            order = run(order)
        if self.on("teams") and self.on("shiya") and self.hands[self.partner]:
            return replace(placed, turn=self.partner, call=Call(self.turn, order, pips(card)))
        return placed._collect(order)._pass_turn()

    def _known_after(self, move):
        card, used, value = move
        known = list(self.known)
        known[self.turn] -= {pips(card)}
        for build in self.builds:
            if self.on("teams") and build.cards & used and build.value != value and build.owner != self.turn:
                known[build.owner] |= {build.value}
        return tuple(known)

    def _collect(self, order):
        piles = list(self.piles)
        piles[self.turn] += order
        return replace(self, piles=tuple(piles), last=self.turn)

    def _pass_turn(self):
        order = [(self.turn + step) % len(self.hands) for step in range(1, len(self.hands) + 1)]
        hands, stock = (self.hands, self.stock) if any(self.hands) else _dealt(order, self.stock)
        return replace(self, hands=hands, stock=stock, turn=next((s for s in order if hands[s]), order[0]))

    def won(self):
        """Each side's cards at the end, leftovers included."""
        won = [set() for _ in self.score]
        for seat, pile in enumerate(self.piles):
            won[self.side(seat)] |= {*pile, *(self.table if seat == self.last else ())}
        return won

    def card_points(self, cards):
        singles = {"TD": "big-casino", "2S": "little-casino"}
        return sum(self.options.get("ace" if card[0] == "A" else singles.get(card), 0) for card in cards)

    def _majority(self, option, counts):
        leaders = [count == max(counts) > 0 for count in counts]
        if sum(leaders) > 1 and self.options["ties"] == "nobody":
            return [0] * len(counts)
        return [self.options[option] // sum(leaders) if leads else 0 for leads in leaders]

    def points(self):
        won = self.won()
        lines, whole = [list(map(self.card_points, won))], self.card_points(PACK)
        if len(won) == 2 or self.options["majorities"] == "always":
            spades = [sum(card[1] == "S" for card in cards) for cards in won]
            lines.append(self._majority("most-cards", list(map(len, won))))
            if self.options["spades"] == "five":
                lines.append([int(count >= 5) for count in spades])
                whole += self.options["most-cards"] + 2  # both sides can have five
            else:
                lines.append(self._majority("most-spades", spades))
                whole += self.options["most-cards"] + self.options["most-spades"]
        if self.on("blank") and len(won) == 2 and lines[0].count(0) == 1:
            return tuple(whole if points else 0 for points in lines[0])
        return tuple(map(sum, zip(*lines, strict=True)))

    def winner(self):
        """The side that wins the game with this finished round, or None."""
        totals = [before + points for before, points in zip(self.score, self.points(), strict=True)]
        sides = [side for side, total in enumerate(totals) if total == max(totals)]
        if len(sides) > 1 and len(totals) > 2:
            sides = [side for side in sides if "TD" in self.won()[side]]
        return sides[0] if len(sides) == 1 else None
