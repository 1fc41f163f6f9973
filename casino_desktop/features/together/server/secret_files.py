"""Stores small files of keys and tokens by name, so that one is found as fast among thousands as alone."""

import contextlib
from copy import deepcopy
from pathlib import Path
from typing import Any, Generic
from urllib.parse import quote
from weakref import WeakKeyDictionary

from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Format, Value
from casino_desktop.storage.store import File, FileKind, Store

# What the disk has not taken still holds for this run, or a full disk would make a game lose its guests.
_unsaved = WeakKeyDictionary[Store, dict[Path, Any]]()


class SecretFiles(Generic[Value]):
    """One folder within `together/`."""

    def __init__(self, store: Store, folder: str, file_format: Format[Value]) -> None:
        self._store, self._folder, self._format = store, together_folder() / folder, file_format
        self._unsaved: dict[Path, Value] = _unsaved.setdefault(store, {})

    def path(self, name: str) -> Path:
        return self._folder / f"{quote(name, safe='')}.json"

    def get(self, name: str) -> Value | None:
        file = self._file(name)
        if file.path in self._unsaved and FileKind.GAME in self._store.unsaved:
            return deepcopy(self._unsaved[file.path])
        return self._store.load(file)

    def put(self, name: str, value: Value) -> None:
        make_together_folder()
        file, value = self._file(name), deepcopy(value)
        self._unsaved[file.path] = value
        if self._store.change(file, lambda _: value):
            del self._unsaved[file.path]

    def remove(self, name: str) -> None:
        path = self.path(name)
        self._unsaved.pop(path, None)
        self._store.forget(path)
        for each in path, path.with_suffix(".lock"):
            with contextlib.suppress(OSError):
                each.unlink()

    def _file(self, name: str) -> File[Value]:
        return File(self.path(name), self._format, FileKind.GAME)
