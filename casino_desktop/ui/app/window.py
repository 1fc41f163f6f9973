"""The main window. It ties the pages and the menus to the game in progress."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from casino_desktop.control.services import Services
from casino_desktop.storage.settings import Settings
from casino_desktop.ui.app.language import use_language
from casino_desktop.ui.app.shell import Shell

if TYPE_CHECKING:
    from casino_desktop.control.game_client import Match
    from casino_desktop.engine import Game
    from casino_desktop.ui.game.game_page import GamePage
    from casino_desktop.ui.game.move_list import MoveList
    from casino_desktop.ui.kit.page import Page


class Window(Shell):
    """With `bare` it can show at once, and `furnish` comes later. So the heavy imports are in the methods."""

    def __init__(self, services: Services, bare: bool = False) -> None:
        super().__init__(services.preferences.now)
        self.services = services
        self.game_page: GamePage | None = None
        self.move_list: MoveList | None = None
        self._warned_unsaved = False
        self.set_path(None)
        if not bare:
            self.furnish()

    def furnish(self) -> None:
        from casino_desktop.ui.app import coach_opener, commands, dialog_opener, files, notices, pages, sounds

        self._apply_theme()
        self.notices = notices.Notices(self.services, self)
        self.files = files.Files(self)
        self.dialogs = dialog_opener.DialogOpener(self)
        self.coach = coach_opener.CoachOpener(self)
        self.pages = pages.Pages()
        self.commands = commands.Commands(self)
        self._sounds = sounds.Sounds()
        self.setCentralWidget(self.pages)
        self.pages.show()  # now, or a window that is already active gives the first page no focus
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.pages.changed.connect(self._refresh)
        self.pages.sounded.connect(self._sound)
        self.pages.thinker_failed.connect(self.notices.thinker_failed)
        self.services.preferences.changed.connect(self._on_settings)
        self.notices.recovering.connect(self._recover)
        self._welcome()

    @property
    def page(self) -> Page:
        assert self.pages.top is not None
        return self.pages.top

    @property
    def match(self) -> Match | None:
        return self.pages.top.running if self.pages.top else None

    def shows_main_game(self) -> bool:
        return self.game_page is not None and self.pages.top is self.game_page

    def new_game(self, seed: int | None = None) -> None:
        from casino_desktop.control.new_games import as_last_chosen

        self.play(as_last_chosen(self.services.preferences.now, seed), deal=True)

    def first_game(self) -> None:
        """After the lessons, unless a game is waiting."""
        from casino_desktop.control.new_games import after_lessons

        waiting = self.services.keeper.resumable
        game = waiting or after_lessons(self.services.preferences.now)
        self.play(game, deal=not waiting, path=self.path if waiting else None)

    def play(self, game: Game, deal: bool = False, path: Path | None = None) -> None:
        """Makes this the game in progress."""
        page = self.game_page or self._new_game_page(game)
        self.pages.show_only(page)
        self.set_path(path)
        self.services.keeper.autosave(game)
        self.services.preferences.update(lessons_offered=True)
        page.begin(game, deal)

    def set_path(self, path: Path | None) -> None:
        self.path = path
        title = f"{path.stem} — {self.tr('Casino')}" if path else self.tr("Casino")
        self.setWindowTitle(title.replace("[*]", "[*][*]"))

    def undo(self) -> None:
        if self.match:
            self.match.undo()

    def redo(self) -> None:
        if self.match:
            self.match.redo()

    def can_hint(self) -> bool:
        return self.pages.top is not None and self.pages.top.can_hint

    def has_score_pad(self) -> bool:
        return bool(self.shows_main_game() and self.match and self.match.game.rounds)

    def show_score_pad(self) -> None:
        if self.game_page:
            self.game_page.show_score_pad()

    def shows_move_list(self) -> bool:
        return self.move_list is not None and not self.move_list.isHidden()

    def toggle_move_list(self) -> None:
        from casino_desktop.ui.game.move_list import MoveList

        shown = self.shows_move_list()
        if self.move_list is None:
            self.move_list = MoveList(self)
            self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.move_list)
            self.resizeDocks([self.move_list], [self.width() // 5], Qt.Orientation.Horizontal)
        self.move_list.setVisible(not shown)
        self._refresh()

    def is_easier_to_see(self) -> bool:
        settings = self.services.preferences.now
        return settings.large_index and settings.large_text

    def toggle_easier_to_see(self) -> None:
        large = not self.is_easier_to_see()
        self.services.preferences.update(large_index=large, large_text=large)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.centralWidget() is None:
            return
        keeper = self.services.keeper
        if self.game_page and keeper.is_failing:
            keeper.autosave(self.game_page.match.game)
            if keeper.is_failing and not self._warned_unsaved:
                self._warned_unsaved = True
                self.notices.unsaved_at_quit()
                event.ignore()
                return
        self.page.set_active(False)
        self.services.preferences.blockSignals(True)  # too late to tell of a failure
        self.services.preferences.update(geometry=self.stored_geometry())
        self.services.close()
        self._sounds.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def _new_game_page(self, game: Game) -> GamePage:
        from casino_desktop.ui.game.game_page import GamePage

        page = self.game_page = GamePage(self.services, game)
        page.match.game_changed.connect(self._autosave)
        page.new_game_wanted.connect(self.dialogs.new_game)
        page.review_wanted.connect(self.coach.review)
        page.rematch_wanted.connect(self._rematch)
        return page

    def _autosave(self) -> None:
        if self.game_page:
            game = self.game_page.match.game
            if game.winner is not None:
                self.coach.results.add(game)
            self.services.keeper.autosave(game)

    def _rematch(self) -> None:
        from casino_desktop.control.new_games import rematch

        if self.game_page:
            self.play(rematch(self.game_page.match.game), deal=True)

    def _welcome(self) -> None:
        from casino_desktop.ui.home.welcome import welcome_page

        self.set_path(None)
        self.pages.show_only(welcome_page(self))

    def _apply_theme(self) -> None:
        from casino_desktop.ui.kit.theme import apply_theme

        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_theme(app, self.services.preferences.now)

    def _refresh(self) -> None:
        self.commands.refresh()
        if self.move_list and self.shows_move_list():
            self.move_list.show_match(self.match)

    def _sound(self, name: str) -> None:
        settings = self.services.preferences.now
        self._sounds.set_volume(0 if settings.muted else settings.volume / 100)
        self._sounds.play(name)

    def _recover(self) -> None:
        self._autosave()
        if self.match:
            self.match.begin()

    def _on_settings(self, before: Settings, after: Settings) -> None:
        self._apply_theme()
        if before.volume != after.volume:
            self._sound("place")
        if before.language != after.language:
            use_language(after.language)
            self._rebuild()
        self.commands.refresh()

    def _rebuild(self) -> None:
        """Makes every page and menu anew, in the language now in force."""
        game = self.game_page.match.game if self.game_page else None
        if self.move_list:
            self.move_list.deleteLater()
        self.game_page = self.move_list = None
        self.commands.rebuild()
        if game:
            self.play(game, path=self.path)
        else:
            self._welcome()
