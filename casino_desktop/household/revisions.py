"""Gives a resumed game revisions that no earlier run can have used."""

from msgspec import Struct

from casino_desktop.clock import Clock
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Count, json_format
from casino_desktop.storage.store import File, FileKind, Store

_REVISIONS_A_RUN = 10_000_000


class _ResumesFile(Struct):
    resumed: Count


FORMAT = json_format(_ResumesFile, lambda stored: stored.resumed, _ResumesFile)


def fresh_revision(store: Store, clock: Clock) -> int:
    """Returns a first revision from the stored count of resumes, or from the time if that is not saved."""
    counted = 0

    def count(before: int | None) -> int:
        nonlocal counted
        counted = (before or 0) + 1
        return counted

    written = store.change(File(data_folder() / "resumes.json", FORMAT, FileKind.BOOKKEEPING), count)
    return counted * _REVISIONS_A_RUN if written else round(abs(clock.now().timestamp()) * 1_000_000)
