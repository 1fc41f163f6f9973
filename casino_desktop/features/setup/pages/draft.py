"""The next game's seats and rules while they are being chosen. Nothing is stored until `save`."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.household.next_game import next_best_of, next_head_start, next_seats, series_for
from casino_desktop.household.preferences import Preferences
from casino_desktop.text.rules import house_differences, own_name, players_sentence, with_partners

SEAT_COUNTS = (2, 3, 4)
_FULL = SEAT_COUNTS[-1]
_USUALLY_PARTNERS = ("diloti",)  # when four play
OnRules = Callable[[Rules, str], object]  # is given rules, and what the house calls them
WinsBetween = Callable[[str, str], tuple[int, int]]  # is given the ids of two people


class TableDraft:
    def __init__(self, preferences: Preferences) -> None:
        preferences.catch_up()
        self._preferences, settings = preferences, preferences.now
        self._seats = list(next_seats(settings))  # a seat that is taken away is remembered
        self._count = len(self._seats)
        self._head_start = dict(enumerate(next_head_start(settings)))
        self.rules = self.other_rules = Rules.parse(settings.rules)  # the latter stay on offer
        self._name, self._length = "", settings.length
        self.best_of, self.open_hands = next_best_of(settings), settings.open_hands
        self.selected = 1  # the seat that is being filled

    @property
    def seats(self) -> tuple[Seat, ...]:
        return next_seats(replace(self._preferences.now, seats=tuple(self._seats[: self._count])))

    @property
    def guests(self) -> dict[str, Seat]:
        """The guests on other screens who can be put in the selected seat, by key."""
        return {}

    @property
    def has_several_people(self) -> bool:
        return len(people_among(self.seats)) > 1

    @property
    def fault(self) -> str:
        """Why this many cannot play by these rules, or "" if they can. Only then may it be saved."""
        return players_sentence(self.rules, self._count)

    @property
    def head_start(self) -> tuple[int, ...]:
        sides = self._side_numbers()
        return tuple(min(self._head_start.get(side, 0), self.rules.head_starts[-1]) for side in sides)

    @property
    def lengths(self) -> dict[int, Length]:
        """The lengths on offer by their targets, the shortest first. Rules that go to 11 offer it once."""
        lengths = {with_length(self.rules, length).target: length for length in Length}
        return dict(sorted(lengths.items()))

    @property
    def rules_name(self) -> str:
        """The name that the family has saved these rules under, or "" if it has not."""
        rules, kept = self.rules, self._preferences.now.house_rules
        if self._name and (name := own_name(rules, tuple(own for own in kept if own[0] == self._name))):
            return name
        return own_name(rules, kept) if house_differences(rules) else ""

    def standings(self, wins_between: WinsBetween) -> list[dict[int, int]]:
        """The games won, by seat, within each pair of people here who have played against each other."""
        people = {number: seat.person for number, seat in enumerate(self.seats) if seat.person}
        wins = {pair: wins_between(people[pair[0]], people[pair[1]]) for pair in combinations(people, 2)}
        return [dict(zip(pair, won, strict=True)) for pair, won in wins.items() if any(won)]

    def set_count(self, count: int) -> None:
        """Changes the number of players. An added seat gets the level of a computer that is already there."""
        level = next((seat.level for seat in self.seats if seat.level), "casual")
        seated = {seat.person for seat in self.seats if seat.person}
        spare = [Seat.of(level) if seat.person in seated else seat for seat in self._seats[self._count :]]
        self._seats = [*self.seats, *spare, *[Seat.of(level)] * (count - len(self._seats))]
        if count < _FULL:
            self.rules = with_partners(self.rules, False)
        self._count, self.selected = count, min(self.selected, count - 1)
        self._pair_up_if_usual()

    def set_partners(self, partners: bool) -> None:
        """Turns partners on or off. A saved set gets back any rule of its own that needs them."""
        name = self.rules_name
        saved = dict(self._preferences.now.house_rules).get(name)
        self.set_rules(with_partners(Rules.parse(saved) if saved else self.rules, partners), name)

    def set_rules(self, rules: Rules, name: str = "") -> None:
        """Changes the rules, but not the length."""
        if not self.rules.family.one_round:
            self._length = self.rules.length
        self.rules, self._name = with_length(rules, self._length), name
        self.best_of = series_for(rules, self.best_of)
        if rules.core.teams:
            self.set_count(_FULL)

    def choose_rules(self, rules: Rules, name: str = "") -> None:
        """Changes to other rules. A game with partners keeps them."""
        is_another_game = rules.preset != self.rules.preset
        self.set_rules(with_partners(rules, True) if self.rules.core.teams else rules, name)
        if is_another_game:
            self._pair_up_if_usual()

    def set_length(self, length: Length) -> None:
        self.rules = with_length(self.rules, length)

    def set_head_start(self, side: int, points: int) -> None:
        self._head_start[side] = points

    def seats_with(self, seat: Seat) -> tuple[Seat, ...]:
        """The table as it would be with this player in the selected seat."""
        return tuple(self._with(seat)[: self._count])

    def sit(self, seat: Seat) -> None:
        """Puts a player in the selected seat.

        A head start follows whoever it was given to, and ends when they leave the table.
        """
        before, points = self._sides(), dict(self._head_start)
        self._seats = self._with(seat)
        for side, members in enumerate(self._sides()):
            if members != before[side]:
                has_moved = members in before and all(person for person, _ in members)
                self._head_start[side] = points.get(before.index(members), 0) if has_moved else 0

    def seat_two_people(self) -> None:
        """Makes sure that two people play: others of the house if there are any, or else a guest."""
        settings = self._preferences.now
        while not self.has_several_people:
            seated = [seat.person for seat in self.seats]
            named_first = sorted(settings.people, key=lambda one: not one.name)
            others = (one.seat for one in (settings.person, *named_first) if one.id not in seated)
            self.selected = next(number for number, seat in enumerate(self.seats) if not seat.is_person)
            self.sit(next(others, Seat()))

    def save(self) -> None:
        rules, head_start = self.rules, self.head_start
        self._preferences.update(
            rules=rules.spelled_out() if rules.differences(rules.preset) else str(rules),
            seats=self.seats,
            best_of=self.best_of,
            head_start=head_start if any(head_start) else (),
            open_hands=self.open_hands,
        )

    def _sides(self) -> list[list[tuple[str, str]]]:
        """Who is on each side. A guest stays the same under another name."""
        seats, side_of = list(enumerate(self.seats)), self.rules.core.side
        return [
            sorted((seat.person, seat.kind) for number, seat in seats if side_of(number) == side)
            for side in self._side_numbers()
        ]

    def _side_numbers(self) -> range:
        return range(max(map(self.rules.core.side, range(self._count))) + 1)  # of a table with a fault too

    def _pair_up_if_usual(self) -> None:
        if self._count == _FULL and self.rules.preset in _USUALLY_PARTNERS:
            self.rules = with_partners(self.rules, True)

    def _with(self, seat: Seat) -> list[Seat]:
        """The seats with this player in the selected one. Someone who has a seat already changes places."""
        seats = [*self.seats, *self._seats[self._count :]]
        leaving = seats[self.selected]
        seats = [leaving if seat.person and other.person == seat.person else other for other in seats]
        seats[self.selected] = seat
        return seats
