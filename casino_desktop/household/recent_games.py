"""The games that can be opened again: the player's own files, and those that were put aside."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.household.game_files import game_file
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import MOST_RECENT
from casino_desktop.household.unfinished import UnfinishedGames
from casino_desktop.storage.folders import data_folder, modified, newest_first

_MOST_PUT_ASIDE = 20


@dataclass(frozen=True)
class RecentGame:
    path: Path | None  # None while the disk has no room for the game
    game: Game | None  # None if the file cannot be read
    modified: float = math.inf


class RecentGames:
    def __init__(self, preferences: Preferences, unfinished: UnfinishedGames) -> None:
        self._preferences, self._unfinished = preferences, unfinished

    def is_app_file(self, path: Path) -> bool:
        """Whether the app keeps this file for itself, so that Save should ask for another name."""
        folder = path.absolute().parent
        is_autosave = folder == data_folder() and path.name.startswith("autosave")
        return is_autosave or folder == self._unfinished.folder

    def own_files(self) -> list[Path]:
        return [path for path in map(Path, self._preferences.now.recent) if not self.is_app_file(path)]

    def remember(self, path: Path) -> None:
        if not self.is_app_file(path):
            paths = dict.fromkeys([path.absolute(), *self.own_files()])
            self._preferences.update(recent=tuple(map(str, paths))[:MOST_RECENT])

    def forget(self, path: Path) -> None:
        self._preferences.update(recent=tuple(str(other) for other in self.own_files() if other != path))

    def entries(self) -> list[RecentGame]:
        """Lists the player's files, and the latest state of each game put aside that is in none of them."""
        self._preferences.catch_up()
        own = [_read(path, Game.load) for path in self.own_files() if modified(path)]
        saved = [entry.game.record for entry in own if entry.game]
        waiting = [RecentGame(None, game) for game in reversed(self._unfinished.waiting)]
        latest: dict[str, RecentGame] = {}
        for entry in chain(waiting, map(_read, newest_first(self._unfinished.paths()))):
            if entry.game and not any(map(entry.game.record.leads_to, saved)):
                known = latest.setdefault(entry.game.record.id, entry).game
                if known and known.record.leads_to(entry.game.record):  # copying a folder can reset its dates
                    latest[known.record.id] = entry
            if len(latest) == _MOST_PUT_ASIDE:
                break
        return sorted([*own, *latest.values()], key=lambda entry: -entry.modified)


def _read(
    path: Path, load: Callable[[Path], Game | None] = lambda path: game_file(path).read()
) -> RecentGame:
    with contextlib.suppress(OSError, BadFile):
        return RecentGame(path, load(path), modified(path))
    return RecentGame(path, None, modified(path))
