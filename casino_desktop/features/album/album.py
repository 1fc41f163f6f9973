"""Who has earned which feat, and when. It is a cache of the stored games, and can be made anew from them."""

import contextlib
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from casino_desktop.engine.files import BadFile
from casino_desktop.features.album.feats import Feat, feats_in_game
from casino_desktop.household.game_folders import load_game
from casino_desktop.household.person import Person
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Count, Timestamp, as_is, json_format
from casino_desktop.storage.store import File, FileKind


class AlbumBookmark(Struct, frozen=True):
    """How far the stored games have been looked through."""

    place: Count = 0
    finished: Count = 0  # games up to there. If that changes, older games have come or gone.
    has_reached_end: bool = False  # at some time


class Find(NamedTuple):
    person: str
    feat: Feat
    when: datetime


class Album(Struct, frozen=True):
    earned: dict[str, dict[str, Timestamp]] = {}  # by person's id, then by feat
    bookmark: AlbumBookmark = AlbumBookmark()

    def of(self, person: str) -> dict[Feat, datetime]:
        earned = self.earned.get(person, {})
        return {feat: earned[feat] for feat in Feat if feat in earned}

    def with_finds(self, finds: Sequence[Find], bookmark: AlbumBookmark | None = None) -> "Album":
        """Adds feats. One that was there already keeps the earlier date."""
        earned = {person: dict(feats) for person, feats in self.earned.items()}
        for person, feat, when in finds:
            feats = earned.setdefault(person, {})
            feats[feat.value] = min(when, feats.get(feat, when))
        return Album(earned, bookmark or self.bookmark)


_FORMAT = json_format(Album, as_is, as_is)


def album_file() -> File[Album]:
    return File(data_folder() / "album.json", _FORMAT, FileKind.BOOKKEEPING)


def look_through(games: Sequence[tuple[str, datetime]], people: Sequence[Person]) -> list[Find]:
    """Replays stored games, each given by its key and date, and returns each person's first of every feat.

    It takes a while, so run it in a `Thinker`. A game that cannot be read is passed over.
    """
    firsts: dict[tuple[str, Feat], Find] = {}
    for key, when in games:
        with contextlib.suppress(OSError, BadFile):
            for find in _finds(key, when, people):
                firsts.setdefault((find.person, find.feat), find)
    return list(firsts.values())


def _finds(key: str, when: datetime, people: Sequence[Person]) -> Iterator[Find]:
    game = load_game(key, people)
    for number, seat in enumerate(game.record.seats):
        if seat.person:
            yield from (Find(seat.person, feat, when) for feat in feats_in_game(game, number))
