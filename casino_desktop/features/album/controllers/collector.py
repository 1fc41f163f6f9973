"""Fills the album: from the game on the table as it is played, and from stored games in the background."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from casino_desktop.features.album.album import Album, AlbumBookmark, Find, album_file, look_through
from casino_desktop.features.album.feats import latest_feats
from casino_desktop.features.play.controllers.game_client import GameClient
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.services import Services

GAMES_AT_A_TIME = 200  # about a second's work


class Collector(QObject):
    changed = Signal()  # the album has more in it, or the looking has ended
    earned = Signal(Find)  # just now, by someone at this screen
    game_replaced = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._library = services, services.library
        self._thinker = Thinker(services.clock)
        self._client: GameClient | None = None
        self._wants_to_look = False
        self.album = services.store.load(album_file()) or Album()
        self._library.listeners.append(self._look_on)

    @property
    def is_looking(self) -> bool:
        return self._wants_to_look

    def watch(self, client: GameClient) -> None:
        """Follows the game in progress. What was done in it before now is noted, but not told of."""
        if client is self._client:
            return
        self._client = client
        self.game_replaced.emit()
        client.changed.connect(self._on_game_changed)
        self._note(self._new_finds(client))
        if not self.album.bookmark.has_reached_end:
            self.look_through_games()

    def look_through_games(self) -> None:
        """Starts on the stored games that have not been looked through."""
        if self._wants_to_look:
            return
        self._library.catch_up()
        self._wants_to_look, bookmark = True, self.album.bookmark
        if self._library.is_complete and self._finished_up_to(bookmark.place) != bookmark.finished:
            self._note([], AlbumBookmark())
        self._look_on()

    def close(self) -> None:
        self._wants_to_look = False
        self._thinker.close()

    def _on_game_changed(self) -> None:
        client = self.sender()
        assert isinstance(client, GameClient)
        finds = self._new_finds(client)
        self._note(finds)
        for find in finds:
            self.earned.emit(find)

    def _new_finds(self, client: GameClient) -> list[Find]:
        snapshot, game = client.snapshot, self._services.saver.game
        if game and game.record.id == client.host.game_id and game.record.start is not None:
            return []
        return [
            Find(person, feat, self._services.clock.now())
            for seat in client.here
            if (person := snapshot.seats[seat].person)
            for feat in sorted(latest_feats(snapshot, seat).difference(self.album.of(person)))
        ]

    def _note(self, finds: Sequence[Find], bookmark: AlbumBookmark | None = None) -> None:
        before, self.album = self.album, self.album.with_finds(finds, bookmark)
        if self.album != before:
            album = self.album  # stands in for a file that has been deleted meanwhile
            self._services.store.change_soon(
                album_file(), lambda stored: (stored or album).with_finds(finds, bookmark)
            )
        if self.album.earned != before.earned:
            self.changed.emit()

    def _look_on(self) -> None:
        # Until the index is whole, the bookmark could pass games that it has yet to list.
        if not self._wants_to_look or self._thinker.is_busy or not self._library.is_complete:
            return
        index, bookmark = self._library.index, self.album.bookmark
        rest = "WHERE place > ? ORDER BY place LIMIT ?", bookmark.place, GAMES_AT_A_TIME
        entries = index.entries(*rest)
        games = [(entry.key, entry.when) for entry in entries if entry.moves]
        if not entries:
            self._note([], AlbumBookmark(bookmark.place, bookmark.finished, has_reached_end=True))
            self._stop()
            return
        place = index.query("SELECT place FROM games WHERE key = ?", entries[-1].key)[0][0]
        # Games from before format 4 can share a place, and the bookmark must not come between them.
        tied = index.entries("WHERE place = ?", place)
        games += [(entry.key, entry.when) for entry in tied if entry.moves and entry not in entries]
        reached = AlbumBookmark(place, self._finished_up_to(place), bookmark.has_reached_end)

        def done(finds: Sequence[Find]) -> None:
            self._note(finds, reached)
            self._look_on()

        if games:
            people = self._services.preferences.now.everyone
            self._thinker.ask(look_through, games, people, done=done, failed=self._stop)
        else:
            done([])

    def _stop(self) -> None:
        self.close()
        self.changed.emit()

    def _finished_up_to(self, place: int) -> int:
        sql = "SELECT count(*) FROM games WHERE is_over AND +place <= ?"
        return int(self._library.index.query(sql, place)[0][0])
