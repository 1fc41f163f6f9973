"""Cuts the stored games into pages, with each game's branches beside it."""

from typing import NamedTuple

from casino_desktop.household.game_index import GameEntry
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.person import seat_of

Branches = tuple[GameEntry, ...]  # of one game

_BRANCHED = "WHERE id IN (SELECT substr(key, 1, 32) FROM games WHERE length(key) > 32)"


class ListPage(NamedTuple):
    games: list[Branches]
    first: int  # how many games come before these
    total: int


def list_page(library: GameLibrary, who: str | None, deleted: bool, first: int, count: int) -> ListPage:
    """Lists some of a person's games, or of the house's: the unfinished first, and the latest first.

    A game stands where the first of its branches would. Past the end, the last page is returned.
    """
    total = library.count(who, deleted)
    branched: dict[str, list[GameEntry]] = {}
    for entry in library.index.entries(f"{_BRANCHED} ORDER BY is_over, place DESC"):
        is_theirs = who is None or seat_of(entry.seats, who) is not None
        if is_theirs and entry.is_listed and entry.is_deleted == deleted:
            branched.setdefault(entry.id, []).append(entry)
    beside = [entry.key for branches in branched.values() for entry in branches[1:]]
    total -= len(beside)
    if first >= total:
        first = max(0, total - 1) // count * count
    leaders = _entries(library, who, deleted, beside, first, count)
    return ListPage([tuple(branched.get(entry.id, [entry])) for entry in leaders], first, total)


def _entries(
    library: GameLibrary, who: str | None, deleted: bool, without: list[str], first: int, count: int
) -> list[GameEntry]:
    # The inner query reads only an index, so that passing 20,000 games takes no time.
    table, column, whose = ("seats", "key", "who = ? AND") if who else ("games", "rowid", "")
    order = "ORDER BY is_over, place DESC"
    left_out = f"SELECT {column} FROM games WHERE key IN ({', '.join('?' * len(without))})"
    page = (
        f"SELECT {column} FROM {table} WHERE {whose} is_deleted = ? AND is_listed = 1 "
        f"AND {column} NOT IN ({left_out}) {order} LIMIT ? OFFSET ?"
    )
    values = *filter(None, [who]), deleted, *without, count, first
    return library.index.entries(f"WHERE {column} IN ({page}) {order}", *values)
