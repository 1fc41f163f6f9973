"""The set-up of a table for guests: who sits where, and what they play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.features.setup.guest_seats import has_arrived, is_a_guests, is_open, open_seat
from casino_desktop.household.next_game import (
    can_play,
    nearest_count,
    next_best_of,
    rules_for_players,
)
from casino_desktop.household.settings import GUEST, HERE, Settings


@dataclass(frozen=True)
class GuestTable:
    rules: str
    seats: tuple[Seat, ...]
    best_of: int = 0
    head_start: tuple[int, ...] = ()
    open_hands: bool = False

    @staticmethod
    def usual(settings: Settings, kinds: Sequence[str] = ()) -> "GuestTable":
        """Makes a table with the seats of the last one that was hosted, unless `kinds` names others.

        If the rules do not deal out to that many, it has the nearest number of seats that they do.
        """
        kinds = list(kinds or settings.hosted_seats)
        count = nearest_count(settings.rules, len(kinds), at_least=sum(kind not in LEVELS for kind in kinds))
        while len(kinds) > count:
            computers = [kind for kind in kinds if kind in LEVELS]
            kinds.remove(computers[-1] if computers else max((GUEST, HERE), key=kinds.count))
        kinds += [GUEST] * (count - len(kinds))
        people, seats = [settings.person, *(one for one in settings.people if one != settings.person)], []
        for kind in kinds:
            if kind == HERE:
                seats.append(people.pop(0).seat if people else Seat())
            else:
                seats.append(Seat.of(kind) if kind in LEVELS else open_seat(seats))
        return GuestTable(rules_for_players(settings.rules, count), tuple(seats), next_best_of(settings))

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(GUEST if is_a_guests(seat) else seat.level or HERE for seat in self.seats)

    def new_game(self) -> Game:
        seats = [replace(seat, person="") if is_a_guests(seat) else seat for seat in self.seats]
        return Game.new(
            self.rules,
            seats=seats,
            best_of=self.best_of,
            head_start=self.head_start,
            open_hands=self.open_hands,
        )

    def with_seat(self, number: int, seat: Seat) -> "GuestTable":
        """Replaces one seat, and drops its side's head start, which was meant for someone else."""
        side = Rules.parse(self.rules).core.side(number)
        head_start = tuple(0 if at == side else points for at, points in enumerate(self.head_start))
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        return replace(self, seats=seats, head_start=head_start)

    def resized(self, count: int) -> "GuestTable | None":
        """Adds open seats, or removes open ones and then computers.

        Returns None if a person would have to go, or if the rules do not deal out to that many.
        """
        if not can_play(self.rules, count):
            return None
        seats = list(self.seats)
        while len(seats) < count:
            seats.append(open_seat(seats))
        while len(seats) > count:
            spare = [at for at, seat in enumerate(seats) if seat.level]
            if sum(map(is_a_guests, seats)) > 1:
                spare += [at for at, seat in enumerate(seats) if is_open(seat)]
            if not spare:
                return None
            del seats[spare[-1]]
        rules = rules_for_players(self.rules, count)
        same_sides = count == len(self.seats) and Rules.parse(rules) == Rules.parse(self.rules)
        return replace(self, rules=rules, seats=tuple(seats), head_start=self.head_start * same_sides)

    def with_guests(self, guests: Sequence[Seat]) -> "GuestTable | None":
        """Seats exactly these guests, with newcomers in open seats. None if there are too few of those."""
        seats, by_id = list(self.seats), {guest.person: guest for guest in guests}
        for number, seat in enumerate(seats):
            if has_arrived(seat):
                seats[number] = by_id.pop(seat.person, open_seat(seats))
        free = [number for number, seat in enumerate(seats) if is_open(seat)]
        if len(by_id) > len(free):
            return None
        for number, guest in zip(free, by_id.values(), strict=False):
            seats[number] = guest
        return replace(self, seats=tuple(seats))
