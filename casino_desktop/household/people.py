"""Adds, changes and removes the people of the house, and chooses who is playing."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import count
from typing import Any

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, clean_name, people_among
from casino_desktop.household.next_game import next_head_start, next_seats
from casino_desktop.household.person import (
    FIRST,
    UNNAMED,
    Person,
    PersonalSettings,
    folded,
    name_key,
    with_ids,
)
from casino_desktop.household.preferences import Preferences
from casino_desktop.players.characters import EMBLEMS
from casino_desktop.text import words


class NameFault(Enum):
    EMPTY = auto()
    TAKEN = auto()


def name_of(person: Person) -> str:
    """Returns a person's name as it is shown, which is "You" if they have given none."""
    return words.seat_names([person.seat])[0]


class People:
    """Edits the list of people. Every change goes through the preferences, which signal `changed`."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def name_fault(self, name: str, person_id: str | None = None) -> NameFault | None:
        """Says why a new person, or the one with this id, cannot have a name. Only the first needs none."""
        name = folded(clean_name(name))
        if not name and person_id != FIRST:
            return NameFault.EMPTY
        others = (person for person in self._preferences.now.people if person.id != person_id)
        return NameFault.TAKEN if name in (folded(person.name) for person in others) else None

    def add(self, name: str, portrait: str = "", own_settings: PersonalSettings | None = None) -> Person:
        """Adds a person. If the name is known, returns that person, brought back if they were removed."""
        self._preferences.catch_up()
        settings, name = self._preferences.now, clean_name(name)
        if not name:
            raise ValueError("a new person needs a name")
        if known := next((one for one in settings.everyone if folded(one.name) == folded(name)), None):
            self.bring_back(known.id)
            return known
        person = Person(_free_id(name, settings.everyone), name, portrait, own_settings or PersonalSettings())
        self._preferences.update(people=(*settings.people, person))
        return person

    def rename(self, person_id: str, name: str) -> None:
        if fault := self.name_fault(name, person_id):
            raise ValueError(f"the name is {fault.name.lower()}")
        self._change(person_id, name=clean_name(name))

    def set_portrait(self, person_id: str, portrait: str) -> None:
        self._change(person_id, portrait=portrait)

    def set_personal(self, person_id: str, **changes: Any) -> None:
        if person := self._preferences.now.person_by_id(person_id):
            self._change(person_id, settings=replace(person.settings, **changes))

    def choose(self, person_id: str) -> None:
        """Makes a person the one playing. Unless they have a seat, they take the last player's."""
        settings = self._preferences.now
        if person := settings.person_by_id(person_id):
            seats = list(next_seats(settings))
            ids = [seat.person for seat in seats]
            head_start = list(next_head_start(settings))
            if person_id not in ids:
                taken = (
                    ids.index(settings.playing) if settings.playing in ids else [*people_among(seats), 0][0]
                )
                seats[taken] = person.seat
                if head_start:  # it was given to the one who leaves
                    head_start[Rules.parse(settings.rules).core.side(taken)] = 0
            given = tuple(head_start) if any(head_start) else ()
            self._preferences.update(playing=person_id, seats=tuple(seats), head_start=given)

    def remove(self, person_id: str) -> None:
        """Removes a person, unless they are the last. Their results stay."""
        settings = self._preferences.now
        person = settings.person_by_id(person_id)
        if person and (others := tuple(other for other in settings.people if other is not person)):
            self._update(people=others, removed=(*settings.removed, person))

    def bring_back(self, person_id: str) -> None:
        settings = self._preferences.now
        for person in (person for person in settings.removed if person.id == person_id):
            removed = tuple(other for other in settings.removed if other is not person)
            self._update(people=(*settings.people, person), removed=removed)

    def gather(self, tables: Iterable[Sequence[Seat]]) -> None:
        """Creates people from the names at these tables, oldest first, and those in the next game."""
        settings, tables = self._preferences.now, list(tables)
        found: dict[str, Person] = {}
        for seats in (*tables, settings.seats):
            for number, name in enumerate(words.seat_names(seats)):
                seat, key = seats[number], name_key(seats, number)
                if seat.person:
                    found[seat.person] = Person(seat.person, seat.name, seat.portrait)
                elif seat.is_person and key == UNNAMED:
                    found.setdefault(FIRST, Person())
                elif seat.is_person and (seat.name or seats is not settings.seats):
                    person_id = _free_id(key, ())
                    emblem = EMBLEMS[1 + len(found.keys() - {FIRST}) % (len(EMBLEMS) - 1)]
                    person = found.get(person_id) or Person(person_id, portrait=emblem, known_as=(key,))
                    found[person_id] = replace(person, name=name)
        last = with_ids(settings.seats, list(found.values()))[[*people_among(settings.seats), 0][0]].person
        if last and FIRST not in found:  # nobody played unnamed, so what was solved here is this person's
            found, last = {FIRST: replace(found.pop(last), id=FIRST)} | found, FIRST
        known = {person.id: person for person in settings.everyone if person.name or person.portrait}
        everyone = {FIRST: Person()} | found
        everyone = {
            key: replace(one, settings=settings.person.settings) for key, one in everyone.items()
        } | known
        people = tuple(person for person in everyone.values() if person not in settings.removed)
        seats = tuple(
            matched if seat.name else seat
            for seat, matched in zip(settings.seats, with_ids(settings.seats, people), strict=True)
        )
        self._preferences.update(people=people, seats=seats, playing=last or FIRST, names_to_gather=False)

    def _change(self, person_id: str, **changes: Any) -> None:
        people = self._preferences.now.people
        self._update(people=tuple(replace(one, **changes) if one.id == person_id else one for one in people))

    def _update(self, **changes: Any) -> None:
        self._preferences.update(seats=next_seats(replace(self._preferences.now, **changes)), **changes)


def _free_id(name: str, everyone: Sequence[Person]) -> str:
    """Makes an unused id from a name, so that two running copies that add one person agree."""
    taken = {person.id for person in everyone}
    ids = (f"{zlib.crc32(folded(name).encode(), attempt):08x}" for attempt in count())
    return next(person_id for person_id in ids if person_id not in taken)
