"""Opens the game in progress, and the side games that are played beside it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMainWindow

from casino_desktop.clock import Timer
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.engine.sliced import Sliced
from casino_desktop.features.play.pages.home_tiles import continue_tile, play_tile, quick_tile
from casino_desktop.household.game_index import GameEntry
from casino_desktop.household.next_game import next_game, quick_round, refreshed_seats
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes

if TYPE_CHECKING:
    from casino_desktop.features.play.controllers.game_client import GameClient
    from casino_desktop.features.play.controllers.games import Games
    from casino_desktop.features.play.pages.game_page import GamePage
    from casino_desktop.features.play.pages.move_list import MoveList
    from casino_desktop.host.transcript import Transcript


class GameRoutes(Routes):
    # What a game needs, in steps that are each quick to import after those before.
    MODULES = (
        "filelock",
        "casino_desktop.players.levels",
        "casino_desktop.host.thinker",
        "casino_desktop.coach.advice",
        "casino_desktop.features.play.controllers.games",
        "casino_desktop.table.felt.commentary",
        "casino_desktop.table.felt.felt",
        "casino_desktop.features.play.pages.game_page",
    )

    path_changed = Signal()
    review_wanted = Signal(object)  # a round's index, or None for the latest
    round_judged = Signal(object)  # a `JudgedRound`
    computer_fell_back = Signal()
    replacing = Signal()  # the game in progress, with one for this screen alone

    def __init__(self, services: Services, pages: Pages, window: QMainWindow) -> None:
        super().__init__(services, pages)
        self.move_list: MoveList | None = None
        self.main_game: GameClient | None = None
        self.path: Path | None = None  # the player's own file for it
        # Is handed whatever would replace the game in progress, so that it can ask first.
        self.before_replacing: Callable[[Callable[[], object]], object] = lambda replace_it: replace_it()
        self._window = window
        self._opening = Timer(services.clock)
        pages.changed.connect(self._list_moves)
        self._preferences.changed.connect(self._reseat)

    @cached_property
    def games(self) -> Games:
        from casino_desktop.features.play.controllers.games import Games

        games = Games(self._services, self.computer_fell_back.emit)
        games.judging.judged.connect(self.round_judged)
        return games

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.PLAY: self.new_game,
            Destination.QUICK: lambda: self.play(quick_round(self._preferences.now), deal=True),
            Destination.RESUME: lambda: self.follow_wanted.emit(Destination.GO_ON),
            Destination.GO_ON: self.resume,
        }

    def home_tiles(self, is_first: bool = True, with_continue: bool = True) -> list[HomeTile]:
        """Returns Continue, or Play if there is nothing to continue, and Quick round.

        Without `is_first` another tile is the large one, and Play is left out.
        """
        settings = self._preferences.now
        entry = self._services.library.to_continue(settings.person.id)
        tiles = [continue_tile(entry, settings, is_first)] if entry and with_continue else []
        if is_first and not tiles:
            tiles = [play_tile(settings)]
            if Rules.parse(settings.rules).family.one_round and not settings.best_of:
                return tiles  # a quick round would be the very same game
        return [*tiles, quick_tile()]

    @property
    def game_page(self) -> GamePage | None:
        """The page on top, if it shows a game."""
        if not self._has_games:
            return None
        from casino_desktop.features.play.pages.game_page import GamePage

        return self._pages.top if isinstance(self._pages.top, GamePage) else None

    @property
    def client(self) -> GameClient | None:
        """The client of the game on top, which Undo, Hint and the move list are about."""
        return page.client if (page := self.game_page) else None

    def shows_main_game(self) -> bool:
        return self.main_game is not None and self.client is self.main_game

    def can_look_back(self) -> bool:
        """Whether the game on top may be saved or reviewed, which would show every hand."""
        return self.client is not None and self.client.host.can_look_back

    def can_save(self) -> bool:
        return self.shows_main_game() and self.can_look_back()

    def set_path(self, path: Path | None) -> None:
        self.path = path
        self.path_changed.emit()

    def close(self) -> None:
        self._stop_opening()
        self._pages.top.set_active(False)
        if self._has_games:
            self.games.close()

    def new_game(self, seed: int | None = None) -> None:
        self.play(next_game(self._preferences.now, seed), deal=True)

    def resume(self) -> None:
        """Shows the game in progress, or if there is none starts one against the gentlest opponents."""
        settings = self._preferences.now
        if entry := self._services.library.to_continue(settings.person.id):
            self.go_on(entry)
        else:
            seats = [settings.person.seat, *[Seat.of("beginner")] * (len(settings.seats) - 1)]
            self.play(Game.new(settings.rules, seats=seats), deal=True)

    def go_on(self, entry: GameEntry) -> None:
        """Shows a stored game that has no guests, or says why it cannot. A very long one takes a moment."""
        self._stop_opening()
        if self.main_game and entry.key == self._services.saver.key:
            self.replacing.emit()  # so that a table that was joined meanwhile is left
            self._show_main_game(self.main_game)
        else:
            self.load(entry.key, self.play, self._services.opening)

    def load(self, key: str, use: Callable[[Game], object], loading: Callable[[str], Sliced[Game]]) -> None:
        """Loads a stored game and uses it, unless the player has turned to something else meanwhile."""
        self._stop_opening()
        if job := self._services.slicer.start(self._load(key, use, loading)):
            self._opening.hold(job)
            self._window.setCursor(Qt.CursorShape.BusyCursor)

    def _load(
        self, key: str, use: Callable[[Game], object], loading: Callable[[str], Sliced[Game]]
    ) -> Sliced[None]:
        def whereabouts() -> tuple[type, str]:
            return type(self._pages.top), self._preferences.now.person.id

        before, path = whereabouts(), self._services.library.folders.path_of(key)
        try:
            game = yield from loading(key)
        except (OSError, BadFile) as error:
            self._stop_opening()
            self.tell_not_opened(error, path)
            return
        self._stop_opening()
        if whereabouts() == before:
            use(game)

    def _stop_opening(self) -> None:
        self._opening.cancel()
        self._window.unsetCursor()

    def tell_not_opened(self, error: OSError | BadFile, path: Path | None) -> None:
        """Says why a stored game's file will not load."""
        from casino_desktop.kit.messages import tell
        from casino_desktop.text.causes import cause_of

        text = self.tr("This game could not be opened. {cause}").format(cause=cause_of(error))
        if path:
            text += "\n\n" + self.tr("Its file is kept in {folder}").format(folder=path.parent)
        self._services.library.tell_listeners()  # it may have left the lists
        tell(self._window, self.tr("Could not open"), text)

    def take_up(self, game: Game, path: Path | None = None) -> None:
        """Plays a game from outside. A lone seat that is nobody's here goes to the person playing."""
        settings, record = self._preferences.now, game.record
        known = {person.id for person in settings.everyone}
        if len(people := people_among(record.seats)) == 1 and record.seats[people[0]].person not in known:
            record.seats = tuple(
                replace(seat, person=settings.person.id) if seat.is_person else seat for seat in record.seats
            )
        if game.winner is None:
            self.choose_among(record.seats)
        self.play(game, path=path)

    def choose_among(self, seats: Sequence[Seat]) -> None:
        """Makes someone in these seats the person playing, unless that person has one of them."""
        settings = self._preferences.now
        seated = [seat.person for seat in seats if settings.person_by_id(seat.person)]
        if seated and settings.person.id not in seated:
            self._services.people.choose(seated[0])

    def play(self, game: Game, deal: bool = False, path: Path | None = None) -> None:
        """Makes this the game in progress."""
        self.before_replacing(lambda: self._play(game, deal, path))

    def _play(self, game: Game, deal: bool, path: Path | None) -> None:
        self.replacing.emit()
        client = self.games.main_game(game, resumed=not deal)
        self.set_main_game(client, path)
        client.rematched.connect(self._reseat)
        self._reseat()
        self._show_main_game(client, deal)

    def set_main_game(self, client: GameClient | None, path: Path | None = None) -> None:
        self._stop_opening()
        if self.main_game:
            self.main_game.deleteLater()
        self.main_game = client
        if client:
            client.setParent(self)  # it outlives its page, so a visit to the home costs it nothing
            client.rematched.connect(lambda: self.set_path(None))
            client.changed.connect(self._forget_path_of_last_game)
            self._preferences.update(lessons_offered=True)
        self.set_path(path)

    def shows_move_list(self) -> bool:
        return self.move_list is not None and not self.move_list.isHidden()

    def toggle_move_list(self) -> None:
        from casino_desktop.features.play.pages.move_list import MoveList

        shown = self.shows_move_list()
        if self.move_list is None:
            self.move_list = MoveList(self._window)
            self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.move_list)
        self.move_list.setVisible(not shown)
        self._list_moves()

    def retranslate(self) -> None:
        if self.move_list:
            self.move_list.retranslate()

    @property
    def _has_games(self) -> bool:
        return "games" in vars(self)

    def _forget_path_of_last_game(self) -> None:
        # At a table with other screens, someone else may have started the next game.
        if self.path and self.main_game and not self.main_game.host.can_look_back:
            self.set_path(None)

    def _reseat(self) -> None:
        """Gives the game in progress its people's present names and portraits, unless it is over."""
        client = self.main_game
        if client is None or client.snapshot.winner is not None:
            return
        seats = refreshed_seats(client.snapshot.seats, self._preferences.now)
        if seats != client.snapshot.seats:
            self.games.reseat(client, seats)

    def _list_moves(self) -> None:
        if self.move_list and self.shows_move_list():
            self.move_list.show_game(self.client.snapshot if self.client else None)

    def wired(self, page: GamePage, new_game: Callable[[], object] | None = None) -> GamePage:
        """Connects a game's page to New game, the review and a replay."""
        page.new_game_wanted.connect(new_game or (lambda: self.follow_wanted.emit(Destination.NEW_GAME)))
        page.review_wanted.connect(lambda round_index: self.review_wanted.emit(round_index))
        page.replay_wanted.connect(self._replay)
        return page

    def _show_main_game(self, client: GameClient, deal: bool = False) -> None:
        from casino_desktop.features.play.evening import evening_after
        from casino_desktop.features.play.pages.game_page import GamePage

        def make() -> GamePage:
            page = GamePage(client, deal, lambda: evening_after(client.host.game_id, self._services))
            page.opponent_wanted.connect(lambda level: self._play_against(level, client))
            page.deal_again_wanted.connect(lambda game: self.play(game, deal=True))
            return self.wired(page)

        self._pages.show_over_home(make)

    def _play_against(self, level: str, client: GameClient) -> None:
        """Starts a game like the one just finished, against another level. Play remembers that table."""
        last = client.snapshot
        seats = tuple(seat if seat.is_person else Seat.of(level) for seat in last.seats)
        rules = str(self._preferences.rematch_rules(last.view.rules))
        self._preferences.update(rules=rules, seats=seats, head_start=(), open_hands=False)
        self.new_game()

    def _replay(self, round_index: int) -> None:
        if (game := self.client) and self.can_look_back():
            self.another_try(game.host.transcript(), round_index)

    def another_try(
        self, transcript: Transcript, round_index: int, index: int | None = None, seat: int = 0
    ) -> GameClient:
        """Plays a round on from position `index` with the person in `seat`, or anew from the next seat."""
        from casino_desktop.features.play.pages.side_game_page import retry_page

        client = self.games.another_try(transcript, round_index, index, seat)
        end = transcript.rounds[round_index][-1]
        self._pages.push(lambda: self.wired(retry_page(client, transcript.seats, end, index)), client)
        return client
