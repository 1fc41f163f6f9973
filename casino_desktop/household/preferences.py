"""The settings in force."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.household.next_game import rules_for_players, seats_for_rules
from casino_desktop.household.person import NEXT_TABLE, PERSONAL, Person, with_distinct_names
from casino_desktop.household.settings import (
    OF_THE_PEOPLE,
    TEMPO,
    Settings,
    combined,
    for_current_person,
    merged,
    people_file,
    settings_file,
)
from casino_desktop.storage.folders import modified
from casino_desktop.storage.store import File, FileKind, Store

# At a table, these are the same at every turn, so that nothing jumps. `_for_all` gives their values.
_OF_THE_SCREEN = ("large_text", "large_index", "high_contrast", "wait_for_click", "speed", "lessons_offered")
# These stay those of whoever is playing, at a table too.
_OF_THE_APP = ("language", *NEXT_TABLE)
_OF_THE_TURN = tuple(name for name in PERSONAL if name not in (*_OF_THE_SCREEN, *_OF_THE_APP))


class Preferences(QObject):
    """Holds the settings in force, and saves each change.

    Personal settings are those of whoever is playing. At a table, the help is that of the person whose turn
    it is, and the look and the pace suit everyone seated.
    """

    changed = Signal(Settings, Settings)  # before, after

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store, self._file, self._people_file = store, settings_file(), people_file()
        house, people = store.load(self._file), store.load(self._people_file)
        self.is_new = not (house or people)
        self.now = self._settings = loaded = combined(house, people) or Settings()
        # People in a file that cannot be read just now must not be overruled by a new list of them.
        self._keeps_people = not (self.is_new and modified(self._file.path))
        if house and not modified(self._people_file.path):
            store.change_soon(self._people_file, lambda stored: stored or loaded)
        self._at_turn: str | None = None
        self._seated: tuple[str | None, ...] = ()
        self._system_contrast = False
        self.declined_rules: set[RuleChange] = set()  # not offered again while the app runs

    @property
    def has_unsaved_people(self) -> bool:
        """Whether someone who was added, or a new name or portrait, is still waiting for the disk."""
        if FileKind.SETTINGS not in self._store.unsaved:
            return False
        stored = combined(_read(self._file), _read(self._people_file)) or Settings()
        return not {one.seat for one in self._settings.people} <= {one.seat for one in stored.people}

    def update(self, **changes: Any) -> None:
        """Changes settings by name, and applies and saves them at once.

        New seats that leave out whoever is playing make the first person in them the one playing.
        """
        if "high_contrast" in changes:
            self._system_contrast = False  # the player has the last word
        before = self._settings
        after = replace(before, **{name: changes[name] for name in changes.keys() - PERSONAL})
        if "seats" in changes and "playing" not in changes:
            after = _with_someone_seated_playing(after, changes["seats"])
        after = for_current_person(replace(after, people=with_distinct_names(after.people)))
        for name, value in _fitted(after, changes).items():
            whose = self._whose(name, value, after)
            people = (
                replace(one, settings=replace(one.settings, **{name: value})) if one.id in whose else one
                for one in after.people
            )
            after = replace(after, people=tuple(people))
        self._settings = for_current_person(after)
        self._save(before, self._settings)
        self._apply()

    def follow_turn(self, person_id: str | None, seated: Iterable[str | None] = ()) -> None:
        """Applies a person's own help, or with None that of whoever is playing.

        The look and the pace suit all of the `seated`, and do not change with the turn.
        """
        if (wanted := (person_id, tuple(seated))) != (self._at_turn, self._seated):
            self._at_turn, self._seated = wanted
            self._apply()

    def follow_system_contrast(self, is_high: bool) -> None:
        """Turns high contrast on while the system asks for it, without saving that."""
        self._system_contrast = is_high
        self._apply()

    def rematch_rules(self, rules: Rules) -> Rules:
        """Returns the rules for a rematch: these, with the pending rules added."""
        return with_changes(rules, self.now.pending_for(rules))

    def toggle_easier_to_see(self) -> None:
        large = not self.now.is_easier_to_see
        self.update(large_index=large, large_text=large)

    def catch_up(self) -> None:
        """Takes in the people, the house rules and the recent files that another running copy has stored."""
        if FileKind.SETTINGS in self._store.unsaved:
            return
        house = _read(self._file)
        if stored := combined(house, _read(self._people_file)):
            shared = ("people", "removed", "house_rules", "recent") if house else ("people", "removed")
            changes = {name: getattr(stored, name) for name in shared}
            self._settings = for_current_person(replace(self._settings, **changes))
            self._apply()

    def _save(self, before: Settings, after: Settings) -> None:
        def edit(stored: Settings | None) -> Settings:
            return merged(stored or before, before, after)

        if self._keeps_people and any(
            getattr(before, name) != getattr(after, name) for name in OF_THE_PEOPLE
        ):
            self._store.change(self._people_file, edit)
        if after != before:
            self._store.change(self._file, edit)

    def _whose(self, name: str, value: object, settings: Settings) -> set[str]:
        """The ids of the people for whom a personal setting must change, so that it comes into force."""
        if name in _OF_THE_APP:
            return {settings.playing}
        whose = {(settings.person_by_id(self._at_turn) or settings.person).id}
        if name in _OF_THE_SCREEN:
            seated = self._at_the_table(settings)
            if whose.isdisjoint(self._seated):  # as at a guest's turn
                whose.update(one.id for one in seated)
            whose.update(
                one.id for one in seated if _for_all(name, [value, vars(one.settings)[name]]) != value
            )
        return whose

    def _at_the_table(self, settings: Settings) -> list[Person]:
        return [one for one in settings.people if one.id in self._seated]

    def _apply(self) -> None:
        before, self.now = self.now, self._settings
        if person := self.now.person_by_id(self._at_turn):
            self.now = replace(self.now, **{name: getattr(person.settings, name) for name in _OF_THE_TURN})
        if seated := self._at_the_table(self.now):
            wishes = {name: [getattr(one.settings, name) for one in seated] for name in _OF_THE_SCREEN}
            self.now = replace(self.now, **{name: _for_all(name, each) for name, each in wishes.items()})
        if self._system_contrast:
            self.now = replace(self.now, high_contrast=True)
        if self.now != before:
            self.changed.emit(before, self.now)


def _read(file: File[Settings]) -> Settings | None:
    with contextlib.suppress(OSError, BadFile):
        return file.read()
    return None


def _for_all(name: str, wishes: Sequence[Any]) -> Any:
    """What suits everyone at one screen: the slowest pace, and each aid that anyone wants."""
    return max(wishes, key=TEMPO.__getitem__) if name == "speed" else any(wishes)


def _fitted(before: Settings, changes: dict[str, Any]) -> dict[str, Any]:
    """Picks out the changes to personal settings, and makes the next table's parts suit each other.

    The rules stay as they were chosen, but for partners. Seats that their hand does not suit give way.
    """
    own = {name: changes[name] for name in changes.keys() & PERSONAL}
    after = replace(before, **own)
    if "rules" in own and Rules.parse(after.rules).family.one_round:
        own["kept_length"] = before.length
    if "rules" in own and "pending_rules" not in own:
        # A pending rule that the newly chosen rules leave out is dropped, for a rematch too.
        old, new = Rules.parse(before.rules), Rules.parse(after.rules)
        own["pending_rules"] = tuple(
            rule for rule in after.pending_rules if rule.holds_in(new) or not rule.holds_in(old)
        )
    seats = seats_for_rules(after.seats, after.rules)
    if seats != tuple(after.seats):
        own |= {"seats": seats, "head_start": ()}
    return own | {"rules": rules_for_players(after.rules, len(seats))}


def _with_someone_seated_playing(settings: Settings, seats: Sequence[Seat]) -> Settings:
    seated = [seat.person for seat in seats if settings.person_by_id(seat.person)]
    return replace(settings, playing=seated[0]) if seated and settings.playing not in seated else settings
