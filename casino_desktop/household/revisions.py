"""Gives a resumed game revisions that no earlier run can have used."""

from casino_desktop.clock import Clock
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Format, json_format, typed
from casino_desktop.storage.store import File, FileKind, Store

_REVISIONS_A_RUN = 10_000_000
_FORMAT: Format[int] = json_format(
    lambda fields: typed(fields.get("resumed"), int, "resumed"), lambda resumed: {"resumed": resumed}
)


def fresh_revision(store: Store, clock: Clock) -> int:
    """Counts the resumes on the disk. Where the count cannot be written, the time stands in for it."""
    counted = 0

    def count(before: int | None) -> int:
        nonlocal counted
        counted = (before or 0) + 1
        return counted

    written = store.change(File(data_folder() / "resumes.json", _FORMAT, FileKind.BOOKKEEPING), count)
    return counted * _REVISIONS_A_RUN if written else round(abs(clock.now().timestamp()) * 1_000_000)
