"""The rules read as plainly as possible, by trying everything. It shares no code with the engine.

A card is its text, such as "9H", and a move is `(card, frozenset of table cards, build value or 0)`.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, combinations, product
from typing import NamedTuple

RANKS = "A23456789TJQK"
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]
POINTS = (
    *("most-cards", "most-spades", "ace", "big-casino", "little-casino"),
    *("last-capture", "each-spade", "spade-jack"),
)
HIGHEST = {"plain": 10, "royal": 14, "nordic": 16, "either": 16}
ONLY_ITEMS = {3: "most-cards", 2: "big-casino", 1: "most-spades"}  # by how far a Dominican side has to go


class Pile(NamedTuple):
    """A build."""

    value: int
    owner: int
    cards: frozenset

    @property
    def is_single(self):
        return sum(map(pips, self.cards)) == self.value


def pips(card):
    return RANKS.index(card[0]) + 1


def subsets(things):
    things = sorted(things)
    return chain.from_iterable(combinations(things, size) for size in range(len(things) + 1))


def in_order(cards):
    return sorted(cards, key=PACK.index)


def move_text(move):
    card, used, value = move
    listed = ",".join(in_order(used))
    return f"{card}+{listed}={value}" if value else f"{card}x{listed}" if used else card


def chosen_points(options):
    """What each of the family's own point cards is worth."""
    pairs = [pair.split("=") for pair in options["point-cards"].split(",") if pair != "none"]
    return {card: int(points) for card, points in pairs}


@cache
def partitions(numbers, total, room=0):
    """Whether sorted numbers fall into groups of the total; `room` is what the open group still lacks."""
    if not numbers:
        return room == 0
    room = room or total
    return any(
        partitions(numbers[:at] + numbers[at + 1 :], total, room - number)
        for at, number in enumerate(numbers)
        if number <= room
    )


@dataclass(frozen=True)
class Round:
    options: dict
    hands: tuple
    loose: frozenset
    builds: tuple
    turn: int
    stock: tuple
    piles: tuple
    last: int | None
    sweeps: tuple
    score: tuple
    carry: tuple

    def __str__(self):
        def listed(cards):
            return " ".join(in_order(cards))

        builds = [f"[{build.value}@{build.owner} {listed(build.cards)}]" for build in self.builds]
        fields = {
            "rules": " ".join(["classic", *(f"{name}:{value}" for name, value in self.options.items())]),
            "hands": "/".join(map(listed, self.hands)),
            "table": " ".join([listed(self.loose), *builds]),
            "turn": self.turn,
            "stock": " ".join(self.stock),
            "piles": "/".join(map(listed, self.piles)),
            "last": "" if self.last is None else self.last,
            **{name: "/".join(map(str, getattr(self, name))) for name in ("sweeps", "score", "carry")},
        }
        return "; ".join(f"{name}={text}" for name, text in fields.items())

    def on(self, option):
        return self.options[option] == "on"

    def side(self, seat):
        return seat % 2 if self.on("teams") else seat

    @property
    def hand(self):
        return self.hands[self.turn]

    @property
    def table(self):
        return self.loose.union(*(build.cards for build in self.builds))

    @property
    def is_over(self):
        return not self.stock and not any(self.hands)

    def table_values(self, card):
        if self.options["values"] == "plain" and card[0] in "JQK":
            return []
        return [1, 14] if self.options["values"] == "royal" and card[0] == "A" else [pips(card)]

    def hand_values(self, card):
        hand_value = 14 if card[0] == "A" else {"2S": 15, "TD": 16}.get(card, pips(card))
        if self.options["values"] == "nordic":
            return [hand_value]
        if self.options["values"] == "either":
            return sorted({pips(card), hand_value})
        return self.table_values(card)

    def owed(self, card):
        """The loose cards that bind a card under `equal-cards`."""
        if self.options["equal-cards"] == "free":
            return set()
        if not self.hand_values(card):
            return {other for other in self.loose if other[0] == card[0]}
        if self.options["equal-cards"] == "pictures":
            return set()
        return {other for other in self.loose if set(self.table_values(other)) & set(self.hand_values(card))}

    def clears(self, card):
        return card == "5S" and self.options["spade-five"] == "clears"

    def make_groups(self, cards, total, extra=()):
        readings = product(*map(self.table_values, cards))
        return any(partitions(tuple(sorted([*numbers, *extra])), total) for numbers in readings)

    def can_cover(self, hand, values):
        """Whether a hand holds a different card for each value."""
        choices = [[card for card in hand if value in self.hand_values(card)] for value in set(values)]
        return any(len(set(cards)) == len(cards) for cards in product(*choices))

    def is_capture(self, card, loose, builds):
        if not self.hand_values(card):
            allowed = {"one": [1], "any": [1, 2, 3], "one-or-three": [1, 3]}[self.options["picture-take"]]
            return not builds and len(loose) in allowed and all(other[0] == card[0] for other in loose)
        if self.clears(card) and len(loose) == len(self.loose) and len(builds) == len(self.builds):
            return True
        if not self.owed(card) <= set(loose):
            return False
        for total in self.hand_values(card):
            summed = [build for build in builds if build.value != total]
            may_sum = all(self.options["build-sums"] != "off" and build.is_single for build in summed)
            if may_sum and self.make_groups(loose, total, [build.value for build in summed]):
                return True
        return False

    def is_build(self, card, loose, builds, value):
        others = [build for build in builds if build.value != value]
        if not self.on("builds") or value > HIGHEST[self.options["values"]]:
            return False
        if not all(b.is_single and (self.on("raise-own") or b.owner != self.turn) for b in others):
            return False
        may_gather = not others or self.options["build-sums"] == "all"
        if may_gather and self.make_groups([card, *loose], value, [build.value for build in others]):
            return True
        is_raise = len(others) == 1 and value - others[0].value in self.table_values(card)
        return is_raise and self.make_groups(loose, value)

    def builds_after(self, move):
        card, used, value = move
        kept = [build for build in self.builds if not build.cards & used]
        if not value:
            return tuple(kept)
        partner = (self.turn + 2) % 4
        joined = [(build.value, build.owner) for build in self.builds if build.cards & used]
        owner = partner if self.on("partner-builds") and (value, partner) in joined else self.turn
        return (*kept, Pile(value, owner, used | {card}))

    def keeps_duty(self, move):
        owned = [build.value for build in self.builds_after(move) if build.owner == self.turn]
        return self.can_cover(self.hand - {move[0]}, owned)

    def keeps_limit(self, move):
        owned = [build for build in self.builds_after(move) if build.owner == self.turn]
        return self.options["build-limit"] == "none" or len(owned) < 2

    def moves(self):
        found = []
        for card, loose, builds in product(in_order(self.hand), subsets(self.loose), subsets(self.builds)):
            if used := frozenset(loose).union(*(build.cards for build in builds)):
                if self.is_capture(card, loose, builds):
                    found.append((card, used, 0))
                found += [(card, used, v) for v in range(1, 17) if self.is_build(card, loose, builds, v)]
        found = [move for move in found if self.keeps_duty(move) and self.keeps_limit(move)]
        if not self.on("owner-trail") and any(build.owner == self.turn for build in self.builds):
            return found
        if self.options["trail"] == "last-resort" and found:
            return found
        capturing = {card for card, _, value in found if not value}
        trailing = self.hand - capturing if self.options["trail"] == "must-capture" else self.hand
        trails = [(card, frozenset(), 0) for card in in_order(trailing) if not self.owed(card)]
        return found + [move for move in trails if self.keeps_duty(move)]

    def after(self, move):
        card, used, value = move
        hands = [hand - {card} for hand in self.hands]
        loose = self.loose - used if used else self.loose | {card}
        placed = replace(self, hands=tuple(hands), loose=loose, builds=self.builds_after(move))
        if used and not value:
            placed = placed._collect(used | {card})
        return placed._pass_turn()

    def _collect(self, cards):
        side, piles, sweeps = self.side(self.turn), list(self.piles), list(self.sweeps)
        piles[side] |= cards
        limit = self.options["sweep-limit"]
        counts = (self.on("late-sweeps") or self.stock) and not (limit and max(self.score) >= limit)
        is_first_play = sum(map(len, self.hands)) + len(self.stock) == 47  # now that its card is played
        counts = counts and (self.on("first-sweep") or not is_first_play)
        if self.options["sweeps"] != "off" and counts and not self.table:
            sweeps[side] += 1
        if self.options["sweeps"] == "cancel" and all(sweeps):
            sweeps = [count - 1 for count in sweeps]
        return replace(self, piles=tuple(piles), sweeps=tuple(sweeps), last=self.turn)

    def _pass_turn(self):
        hands, stock = list(self.hands), list(self.stock)
        order = [(self.turn + step) % len(hands) for step in range(1, len(hands) + 1)]
        if self.on("draw") and stock:
            hands[self.turn] |= {stock.pop(0)}
        if not any(hands):
            pairs, odd = divmod(self.options["hand"], 2)
            for count, seat in product([2] * pairs + [1] * odd, order):
                hands[seat] |= set(stock[:count])
                del stock[:count]
        turn = next((seat for seat in order if hands[seat]), order[0])
        return replace(self, hands=tuple(hands), stock=tuple(stock), turn=turn)

    def card_points(self, cards):
        singles = {"TD": "big-casino", "2S": "little-casino", "JS": "spade-jack"}
        return sum(
            self.options["ace"] * (card[0] == "A")
            + self.options["each-spade"] * (card[1] == "S")
            + (self.options[singles[card]] if card in singles else 0)
            + chosen_points(self.options).get(card, 0)
            for card in cards
        )

    @property
    def target(self):
        return 11 if self.options.get("length") == "eleven" else self.options["target"]

    @property
    def finish(self):
        return "highest" if self.options.get("length") == "round" else self.options["finish"]

    def only_item(self, side):
        """The one item that a side can score under the Dominican ending, or None if it can score them all."""
        return ONLY_ITEMS.get(self.target - self.score[side]) if self.finish == "exact" else None

    def points(self):
        points = list(self._all_points())
        for side in range(len(points)):
            if item := self.only_item(side):
                points[side] = self._points_for_only(item, self.options[item])[side]
        return tuple(points)

    def _all_points(self):
        piles, points = list(self.piles), [count * self.options["sweep-points"] for count in self.sweeps]
        if self.last is not None:
            piles[self.side(self.last)] |= self.table
            points[self.side(self.last)] += self.options["last-capture"]
        spades = [[card for card in pile if card[1] == "S"] for pile in piles]
        for option, held, carry in zip(
            ("most-cards", "most-spades"), (piles, spades), self.carry, strict=True
        ):
            counts = list(map(len, held))
            leaders = [side for side, count in enumerate(counts) if count == max(counts) > 0]
            if len(leaders) == 1 or self.options["ties"] == "split":
                for side in leaders:
                    points[side] += (self.options[option] + carry) // len(leaders)
        return tuple(more + self.card_points(pile) for more, pile in zip(points, piles, strict=True))

    def winner(self):
        """The side that wins the game with this finished round, or None."""
        options, sides = self.options, range(len(self.score))
        totals = [before + points for before, points in zip(self.score, self.points(), strict=True)]
        target, finish = self.target, self.finish
        if options.get("length") != "round" and max(totals) < target:
            return None
        out = [side for side in sides if self.only_item(side) and totals[side] >= target]
        for item in ("most-cards", "most-spades", "big-casino"):
            if first := [side for side in out if self.only_item(side) == item]:
                sides = first
                break
        if finish == "count-out":
            sides = self._first_out(target) or sides
        best = (min if options["goal"] == "fewest" else max)(totals[side] for side in sides)
        sides = [side for side in sides if totals[side] == best]
        if finish == "spades":
            spades = self._points_for_only("each-spade", worth=1)
            sides = [side for side in sides if spades[side] == max(spades[each] for each in sides)]
        return sides[0] if len(sides) == 1 else None

    def _first_out(self, target):
        counted = list(self.score)
        for item in ("most-cards", "most-spades", "big-casino", "little-casino", "ace"):
            if max(counted) < target:
                points = self._points_for_only(item, self.options[item])
                counted = [before + more for before, more in zip(counted, points, strict=True)]
        return [side for side, total in enumerate(counted) if total >= target]

    def _points_for_only(self, item, worth):
        options = self.options | dict.fromkeys(POINTS, 0) | {"point-cards": "none", item: worth}
        carry = self.carry[0] * (item == "most-cards"), self.carry[1] * (item == "most-spades")
        return replace(self, options=options, carry=carry, sweeps=(0,) * len(self.score))._all_points()
