"""The games that can be opened again: the player's own files, and those that were put aside."""

import contextlib
import math
import os
from dataclasses import dataclass
from pathlib import Path

from casino_desktop.control.preferences import Preferences
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.storage.folders import data_folder, modified, newest_first
from casino_desktop.storage.game_files import game_file
from casino_desktop.storage.settings import MOST_RECENT
from casino_desktop.storage.unfinished import Unfinished

_MOST_PUT_ASIDE = 20


@dataclass(frozen=True)
class Entry:
    path: Path | None  # None while the disk has no room for the game
    game: Game | None  # None if the file cannot be read

    def leads_to(self, other: "Entry") -> bool:
        return bool(self.game and other.game and self.game.record.leads_to(other.game.record))


class RecentGames:
    def __init__(self, preferences: Preferences, unfinished: Unfinished) -> None:
        self._preferences, self._unfinished = preferences, unfinished

    def is_the_apps(self, path: Path) -> bool:
        """Whether the app keeps this file for itself, so that Save should ask for another name."""
        folder = path.absolute().parent
        is_autosave = folder == data_folder() and path.name.startswith("autosave")
        return is_autosave or folder == self._unfinished.folder

    def own_files(self) -> list[Path]:
        return [path for path in map(Path, self._preferences.now.recent) if not self.is_the_apps(path)]

    def remember(self, path: Path) -> None:
        if not self.is_the_apps(path):
            paths = dict.fromkeys([path.absolute(), *self.own_files()])
            self._preferences.update(recent=tuple(map(str, paths))[:MOST_RECENT])

    def forget(self, path: Path) -> None:
        self._preferences.update(recent=tuple(str(other) for other in self.own_files() if other != path))

    def entries(self) -> list[Entry]:
        """One for each game, at the furthest it has come. The latest is first."""
        self._preferences.catch_up()
        put_aside = [_entry(path) for path in newest_first(self._unfinished.paths())[:_MOST_PUT_ASIDE]]
        own = filter(os.path.exists, self.own_files())
        found = [*map(_entry, own), *(entry for entry in put_aside if entry.game)]
        kept: list[Entry] = []
        for entry in found + [Entry(None, game) for game in reversed(self._unfinished.waiting)]:
            if not any(entry.leads_to(other) for other in kept):
                kept = [*(other for other in kept if not other.leads_to(entry)), entry]
        return sorted(kept, key=lambda entry: -modified(entry.path) if entry.path else -math.inf)


def _entry(path: Path) -> Entry:
    with contextlib.suppress(OSError, BadFile):
        return Entry(path, game_file(path).read())
    return Entry(path, None)
