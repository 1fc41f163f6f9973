"""The settings in force."""

import contextlib
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.files import BadFile
from casino_desktop.storage.settings import Settings, merged, settings_file
from casino_desktop.storage.store import Store, Subject


class Preferences(QObject):
    changed = Signal(Settings, Settings)  # before, after

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store, self._file = store, settings_file()
        self.now = store.load(self._file) or Settings()

    def update(self, **changes: Any) -> None:
        """Takes effect, and is written, at once."""
        before, self.now = self.now, replace(self.now, **changes)
        if self.now != before:
            self._store.change(self._file, lambda stored: merged(stored or before, before, changes))
            self.changed.emit(before, self.now)

    def toggle_easier_to_see(self) -> None:
        large = not self.now.is_easier_to_see
        self.update(large_index=large, large_text=large)

    def catch_up(self) -> None:
        """Takes in the house rules and the recent files that another running copy has stored."""
        with contextlib.suppress(OSError, BadFile):
            if Subject.SETTINGS not in self._store.unsaved and (stored := self._file.read()):
                self.now = replace(self.now, house_rules=stored.house_rules, recent=stored.recent)
