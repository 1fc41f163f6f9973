"""Finds the people of the house in its stored games, after an upgrade from 1.0 or a loss of their list."""

import contextlib
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile, read_bytes
from casino_desktop.engine.seats import Seat
from casino_desktop.household.game_files import SUFFIX
from casino_desktop.household.game_folders import GameFolders
from casino_desktop.household.person import FIRST, UNNAMED, Person, folded, name_key
from casino_desktop.household.results_format import GAMES
from casino_desktop.players.characters import EMBLEMS
from casino_desktop.storage.folders import data_folder, newest_first
from casino_desktop.text import words


class PastTable(NamedTuple):
    seats: Sequence[Seat]
    is_before_ids: bool  # and before guests. At any later table, someone with no id is a guest.
    only_named: bool = False  # leaves out "Player 2" and the like


def past_tables(folders: GameFolders, is_upgrade: bool) -> list[PastTable]:
    """The seats of the stored games: the finished ones, oldest first, and then the unfinished.

    A saved game's format does not tell its age, so its names are taken only in an upgrade from 1.0.
    """
    finished = []
    for path in folders.finished_folder.glob("*.json"):
        with contextlib.suppress(OSError, BadFile):
            game = GAMES.parse(data := read_bytes(path, GAMES.max_bytes))
            is_before_ids = game.by_name and json.loads(data)["format"] == 1
            finished.append((game.place, PastTable(game.result.seats, is_before_ids)))
    tables = [table for _, table in sorted(finished, key=lambda each: each[0])]
    loose = [*data_folder().glob(f"unfinished/*{SUFFIX}"), *data_folder().glob(f"autosave*{SUFFIX}")]
    for path in reversed(newest_first([*loose, *folders.unfinished_folder.glob(f"*{SUFFIX}")])):
        with contextlib.suppress(OSError, BadFile):
            tables.append(PastTable(savefile.read(path).seats, is_upgrade and path in loose))
    return tables


def people_at(tables: Sequence[PastTable]) -> list[Person]:
    """Lists who of the house sat at these tables, oldest first, each with their latest name."""
    found: dict[str, Person] = {}
    for key, name in _names_without_ids(tables):
        if key == UNNAMED:
            found.setdefault(FIRST, Person())
            continue
        # Earlier versions made this id too, so it leads to the same person's later games and puzzles.
        person_id = f"{zlib.crc32(key.encode()):08x}"
        emblem = EMBLEMS[1 + len(found.keys() - {FIRST}) % (len(EMBLEMS) - 1)]
        person = found.get(person_id) or Person(person_id, portrait=emblem, known_as=(key,))
        found[person_id] = replace(person, name=name)
    with_id = [seat for table in tables for seat in table.seats if seat.person]
    ids = {seat.person for seat in with_id}
    for seat in with_id:
        person = found.get(seat.person) or Person(seat.person)
        for other in [each for each in found.values() if each.id not in ids]:
            if folded(seat.name) in other.known_as:  # the same person, before they had this id
                person = replace(person, known_as=person.known_as + found.pop(other.id).known_as)
        found[seat.person] = replace(person, name=seat.name, portrait=seat.portrait)
    return list(found.values())


def _names_without_ids(tables: Sequence[PastTable]) -> Iterator[tuple[str, str]]:
    """Gives the `name_key` and the shown name of each person at a table from before ids."""
    for seats, is_before_ids, only_named in tables:
        for number, name in enumerate(words.seat_names(seats) if is_before_ids else ()):
            seat, key = seats[number], name_key(seats, number)
            if seat.is_person and not seat.person and (seat.name or key == UNNAMED or not only_named):
                yield key, name
