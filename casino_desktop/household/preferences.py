"""The settings in force."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.engine.rules import Rules
from casino_desktop.household.next_game import rules_for_players
from casino_desktop.household.person import OF_THE_SCREEN, PERSONAL
from casino_desktop.household.settings import Settings, for_current_person, merged, settings_file
from casino_desktop.storage.store import FileKind, Store


class Preferences(QObject):
    """Holds the settings in force, and saves each change.

    Personal settings are those of whoever is playing or, at a table, of the person whose turn it is.
    """

    changed = Signal(Settings, Settings)  # before, after

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store, self._file = store, settings_file()
        loaded = store.load(self._file)
        self.is_new = loaded is None
        self.now = self._settings = loaded or Settings()
        self._at_turn: str | None = None
        self._seated: tuple[str | None, ...] = ()
        self._system_contrast = False
        self.declined_rules: set[RuleChange] = set()  # not offered again while the app runs

    def update(self, **changes: Any) -> None:
        """Changes settings by name, and applies and saves them at once."""
        if "high_contrast" in changes:
            self._system_contrast = False  # the player has the last word
        before = self._settings
        after = replace(before, **changes)
        if "rules" in changes and "pending_rules" not in changes:
            after = _without_overruled(before, after)
        for name in changes.keys() & PERSONAL:
            whose = {(after.person_by_id(self._at_turn) or after.person).id}
            if name in OF_THE_SCREEN and not changes[name]:
                whose.update(filter(None, self._seated))  # or it would stay on
            own = {
                one.id: replace(one.settings, **{name: changes[name]})
                for one in after.people
                if one.id in whose
            }
            after = replace(
                after,
                people=tuple(replace(one, settings=own.get(one.id, one.settings)) for one in after.people),
            )
        if "seats" in changes and "playing" not in changes:
            after = _with_someone_seated_playing(after)
        self._settings = after = for_current_person(
            replace(after, rules=rules_for_players(after.rules, len(after.seats)))
        )
        if after != before:
            self._store.change(self._file, lambda stored: merged(stored or before, before, after))
        self._apply()

    def follow_turn(self, person_id: str | None, seated: Iterable[str | None] = ()) -> None:
        """Applies a person's own settings, or with None those of whoever is playing.

        Text is large while any of the `seated` wants it so, and does not change with the turn.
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
        return with_changes(rules, self.now.pending_rules)

    def toggle_easier_to_see(self) -> None:
        large = not self.now.is_easier_to_see
        self.update(large_index=large, large_text=large)

    def catch_up(self) -> None:
        """Takes in the people, the house rules and the recent files that another running copy has stored."""
        with contextlib.suppress(OSError, BadFile):
            if FileKind.SETTINGS not in self._store.unsaved and (stored := self._file.read()):
                shared = {
                    name: getattr(stored, name) for name in ("people", "removed", "house_rules", "recent")
                }
                self._settings = for_current_person(replace(self._settings, **shared))
                self._apply()

    def _apply(self) -> None:
        before, self.now = self.now, self._settings
        if person := self.now.person_by_id(self._at_turn):
            at_the_turn = {
                name: value for name, value in vars(person.settings).items() if name not in OF_THE_SCREEN
            }
            self.now = replace(self.now, **at_the_turn)
        if seated := [one.settings for one in self.now.people if one.id in self._seated]:
            for_all: dict[str, Any] = {
                name: any(getattr(one, name) for one in seated) for name in OF_THE_SCREEN
            }
            self.now = replace(self.now, **for_all)
        if self._system_contrast:
            self.now = replace(self.now, high_contrast=True)
        if self.now != before:
            self.changed.emit(before, self.now)


def _without_overruled(before: Settings, after: Settings) -> Settings:
    """Drops each pending rule that the newly chosen rules leave out, for a rematch too."""
    old, new = Rules.parse(before.rules), Rules.parse(after.rules)
    left = (rule for rule in after.pending_rules if rule.holds_in(new) or not rule.holds_in(old))
    return replace(after, pending_rules=tuple(left))


def _with_someone_seated_playing(settings: Settings) -> Settings:
    seated = [seat.person for seat in settings.seats if settings.person_by_id(seat.person)]
    return replace(settings, playing=seated[0]) if seated and settings.playing not in seated else settings
