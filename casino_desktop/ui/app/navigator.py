"""Leads from page to page. A room is loaded here, when it is first entered, which keeps the launch quick."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QMainWindow

from casino_desktop.control.services import Services
from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.storage.solved_puzzles import SolvedPuzzles
from casino_desktop.text import words
from casino_desktop.ui.app.pages import Pages
from casino_desktop.ui.home.welcome import Welcome

if TYPE_CHECKING:
    from casino_desktop.control.game_client import GameClient
    from casino_desktop.control.games import Games
    from casino_desktop.control.review import Review
    from casino_desktop.host.transcript import Transcript
    from casino_desktop.ui.game.game_page import GamePage
    from casino_desktop.ui.game.move_list import MoveList


class Navigator(QObject):
    path_changed = Signal()
    computer_fell_back = Signal()

    def __init__(self, services: Services, pages: Pages, window: QMainWindow) -> None:
        super().__init__(window)
        self.move_list: MoveList | None = None
        self.main_game: GameClient | None = None
        self.path: Path | None = None  # the player's own file for it
        self._services, self._preferences, self._pages = services, services.preferences, pages
        self._window = window
        pages.changed.connect(self._list_moves)

    @cached_property
    def games(self) -> Games:
        from casino_desktop.control.games import Games

        return Games(self._services, self.computer_fell_back.emit)

    @property
    def game_page(self) -> GamePage | None:
        """The page on top, if it shows a game."""
        if not self._has_games:
            return None
        from casino_desktop.ui.game.game_page import GamePage

        return self._pages.top if isinstance(self._pages.top, GamePage) else None

    @property
    def client(self) -> GameClient | None:
        """Of the game that Undo, Hint and the move list are about."""
        return page.client if (page := self.game_page) else None

    def shows_main_game(self) -> bool:
        return self.main_game is not None and self.client is self.main_game

    def set_path(self, path: Path | None) -> None:
        self.path = path
        self.path_changed.emit()

    def close(self) -> None:
        self._pages.top.set_active(False)
        if self._has_games:
            self.games.close()

    def home(self) -> None:
        def make() -> Welcome:
            game = self._services.autosave.resumable
            page = Welcome(self._preferences, words.standing(game) if game else "")
            page.play_wanted.connect(lambda: self.new_game())
            page.resume_wanted.connect(self.resume)
            page.new_game_wanted.connect(self.ask_for_new_game)
            page.lessons_wanted.connect(self.lessons)
            page.puzzles_wanted.connect(self.puzzles)
            page.daily_deal_wanted.connect(self.daily_deal)
            page.rules_wanted.connect(self.rules)
            return page

        self._pages.show_only(make)

    def new_game(self, seed: int | None = None) -> None:
        """With the players and the rules last chosen."""
        settings = self._preferences.now
        self.play(Game.new(settings.rules, seed=seed, seats=settings.seats), deal=True)

    def resume(self) -> None:
        """Without a game to go back to, it starts one against the gentlest opponents."""
        game, settings = self._services.autosave.resumable, self._preferences.now
        if game and self.main_game:
            self._pages.back_to_bottom()
        elif game:
            self.play(game)
        else:
            seats = [Seat(), *[Seat.of("beginner")] * (len(settings.seats) - 1)]
            self.play(Game.new(settings.rules, seats=seats), deal=True)

    def play(self, game: Game, deal: bool = False, path: Path | None = None) -> None:
        """Makes this the game in progress."""
        from casino_desktop.ui.game.game_page import GamePage

        client = self.main_game = self.games.main_game(game, resumed=not deal)
        client.rematched.connect(lambda: self.set_path(None))
        self._preferences.update(lessons_offered=True)
        self._pages.show_only(lambda: self._wired(GamePage(client, deal)), client)
        self.set_path(path)

    def daily_deal(self) -> None:
        from casino_desktop.ui.daily.daily_page import DailyPage

        deal = self.games.daily_deal(self._today())

        def make() -> GamePage:
            page = DailyPage(deal)
            page.master_review_wanted.connect(lambda: self.review(deal.master_transcript(), 0, counts=False))
            return self._wired(page)

        self._pages.visit(make, deal)

    def review_latest(self, round_index: int | None = None) -> None:
        """Of the game on the table, which waits behind the review."""
        if client := self.client:
            transcript = client.for_review()
            index = len(transcript.rounds) - 1 if round_index is None else round_index
            self.review(transcript, index, not client.snapshot.one_round).hinted.connect(client.note_hint)

    def review(self, transcript: Transcript, round_index: int, counts: bool) -> Review:
        from casino_desktop.ui.review.review_page import ReviewPage

        review = self.games.review(transcript, round_index, counts)

        def make() -> ReviewPage:
            page = ReviewPage(review)
            page.another_try_wanted.connect(lambda: self._another_try(review))
            return page

        self._pages.push(make, review)
        return review

    def lessons(self) -> None:
        from casino_desktop.control.course import Course
        from casino_desktop.ui.lessons.lesson_page import LessonPage

        course = Course(self._preferences)

        def make() -> LessonPage:
            page = LessonPage(course)
            page.play_wanted.connect(self.resume)
            return page

        self._preferences.update(lessons_offered=True)
        self._pages.visit(make, course)

    def puzzles(self) -> None:
        from casino_desktop.control.puzzles import Puzzles
        from casino_desktop.ui.puzzles.puzzle_page import PuzzlePage

        puzzles = Puzzles(self._preferences, SolvedPuzzles(self._services.store), self._today())

        def make() -> PuzzlePage:
            page = PuzzlePage(puzzles)
            page.daily_deal_wanted.connect(self.daily_deal)
            return page

        self._pages.visit(make, puzzles)

    def shows_move_list(self) -> bool:
        return self.move_list is not None and not self.move_list.isHidden()

    def toggle_move_list(self) -> None:
        from casino_desktop.ui.game.move_list import MoveList

        shown = self.shows_move_list()
        if self.move_list is None:
            self.move_list = MoveList(self._window)
            self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.move_list)
        self.move_list.setVisible(not shown)
        self._list_moves()

    def retranslate(self) -> None:
        if self.move_list:
            self.move_list.retranslate()
        self._pages.remake()

    def tell(self, title: str, text: str, yes: str = "") -> QDialog:
        from casino_desktop.ui.kit.messages import tell

        return tell(self._window, title, text, yes)

    def ask_for_new_game(self) -> None:
        from casino_desktop.ui.setup.new_game import NewGameDialog

        dialog = NewGameDialog(self._preferences, self._window)
        dialog.accepted.connect(lambda: self.new_game())
        dialog.open()

    def settings(self) -> None:
        from casino_desktop.ui.setup.settings_dialog import SettingsDialog

        SettingsDialog(self._preferences, self._window).open()

    def statistics(self) -> None:
        from casino_desktop.host.transcript import Transcript
        from casino_desktop.ui.statistics.statistics_dialog import StatisticsDialog

        dialog = StatisticsDialog(self._services.results, self._preferences.now, self._window)
        dialog.review_wanted.connect(lambda game: self.review(Transcript.of(game), 0, counts=True))
        dialog.open()

    def rules(self) -> None:
        from casino_desktop.ui.help.rules_page import RulesDialog

        settings, client = self._preferences.now, self.client
        rules = client.snapshot.view.rules if client else Rules.parse(settings.rules)
        RulesDialog(rules, settings, self._window).open()

    def about(self) -> None:
        from casino_desktop.ui.help.about import AboutDialog

        AboutDialog(self._window).open()

    @property
    def _has_games(self) -> bool:
        return "games" in vars(self)

    def _list_moves(self) -> None:
        if self.move_list and self.shows_move_list():
            self.move_list.show_game(self.client.snapshot if self.client else None)

    def _today(self) -> date:
        return self._services.clock.now().date()

    def _wired(self, page: GamePage) -> GamePage:
        page.new_game_wanted.connect(self.ask_for_new_game)
        page.review_wanted.connect(lambda round_index: self.review_latest(round_index))
        page.replay_wanted.connect(self._replay)
        return page

    def _replay(self, round_index: int) -> None:
        from casino_desktop.ui.game.side_game_page import replay_page

        if game := self.client:
            transcript = game.host.transcript()
            client, end = self.games.replay(transcript, round_index), transcript.rounds[round_index][-1]
            self._pages.push(lambda: self._wired(replay_page(client, transcript.seats, end)), client)

    def _another_try(self, review: Review) -> None:
        from casino_desktop.ui.game.side_game_page import another_try_page

        client, end, index = self.games.another_try(review), review.positions[-1], review.index
        self._pages.push(lambda: self._wired(another_try_page(client, review.seats, end, index)), client)
