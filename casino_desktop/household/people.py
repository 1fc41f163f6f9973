"""Adds, changes and removes the people of the house, and chooses who is playing."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from casino_desktop.engine.seats import clean_name, people_among
from casino_desktop.household.next_game import rules_for_players, seats_for_rules
from casino_desktop.household.past_tables import PastTable, people_at
from casino_desktop.household.person import (
    FIRST,
    Person,
    PersonalSettings,
    folded,
    free_name,
    seated,
    with_ids,
)
from casino_desktop.household.preferences import Preferences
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
        return NameFault.TAKEN if name in (folded(name_of(person)) for person in others) else None

    def removed_namesake(self, name: str) -> Person | None:
        """Finds the person with this name who was removed last, if any was."""
        return _named(name, reversed(self._preferences.now.removed))

    def add(self, name: str, portrait: str = "", own_settings: PersonalSettings | None = None) -> Person:
        """Adds a person, who starts with the language, the pace and the rules of whoever is playing.

        If another running copy has just added someone of that name, it returns them instead.
        """
        self._preferences.catch_up()
        settings, name = self._preferences.now, clean_name(name)
        if not name:
            raise ValueError("a new person needs a name")
        if known := _named(name, settings.people):
            return known
        own, playing = own_settings or PersonalSettings(), settings.person.settings
        seats = seats_for_rules(own.seats, playing.rules)
        rules = rules_for_players(playing.rules, len(seats))
        own = replace(own, language=playing.language, speed=playing.speed, rules=rules, seats=seats)
        person = Person(secrets.token_hex(8), name, portrait, own)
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
        """Makes a person the one playing, with their own settings and a seat at their own next table."""
        settings = self._preferences.now
        if settings.person_by_id(person_id):
            people = (seated(one, person_id) if one.id == person_id else one for one in settings.people)
            self._preferences.update(playing=person_id, people=tuple(people))

    def remove(self, person_id: str) -> None:
        """Removes a person, unless they are the last. Their results stay."""
        settings = self._preferences.now
        person = settings.person_by_id(person_id)
        if person and (others := tuple(other for other in settings.people if other is not person)):
            self._preferences.update(people=others, removed=(*settings.removed, person))

    def returning_name(self, person: Person) -> str:
        """The name that a removed person would come back under. It has a number if theirs is in use."""
        return free_name(person.name, self._preferences.now.people) if person.name else ""

    def bring_back(self, person_id: str) -> None:
        settings = self._preferences.now
        for person in (person for person in settings.removed if person.id == person_id):
            removed = tuple(other for other in settings.removed if other is not person)
            self._preferences.update(people=(*settings.people, person), removed=removed)

    def gather(self, tables: Iterable[PastTable]) -> None:
        """Makes the list of people from these tables, oldest first. All get the settings in force."""
        settings = self._preferences.now
        found = people_at([*tables, PastTable(settings.seats, True, only_named=True)])
        last = with_ids(settings.seats, found)[[*people_among(settings.seats), 0][0]].person or FIRST
        if all(one.id != FIRST for one in found):
            if last == FIRST:
                found.insert(0, Person())
            else:  # nobody played unnamed, so what was solved here is this person's
                found, last = [replace(one, id=FIRST) if one.id == last else one for one in found], FIRST
        seats = tuple(
            matched if seat.name else seat
            for seat, matched in zip(settings.seats, with_ids(settings.seats, found), strict=True)
        )
        own = replace(settings.person.settings, seats=seats)
        known = {one.id: one for one in settings.everyone if one.name or one.portrait}
        everyone = {one.id: replace(one, settings=own) for one in found} | known
        people = [one if one.id == last else seated(one, last) for one in everyone.values()]
        removed = {one.id for one in settings.removed}
        people = sorted((one for one in people if one.id not in removed), key=lambda one: one.id != FIRST)
        self._preferences.update(people=tuple(people), playing=last, names_to_gather=False)

    def _change(self, person_id: str, **changes: Any) -> None:
        people = self._preferences.now.people
        self._preferences.update(
            people=tuple(replace(one, **changes) if one.id == person_id else one for one in people)
        )


def _named(name: str, people: Iterable[Person]) -> Person | None:
    return next((one for one in people if folded(one.name) == folded(clean_name(name))), None)
