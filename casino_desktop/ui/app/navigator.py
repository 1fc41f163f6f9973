"""Leads from page to page, starting from the home."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMainWindow

from casino_desktop.control.services import Services
from casino_desktop.text import words
from casino_desktop.ui.app.pages import Pages
from casino_desktop.ui.app.routes.daily import DailyRoutes
from casino_desktop.ui.app.routes.games import GameRoutes
from casino_desktop.ui.app.routes.progress import ProgressRoutes
from casino_desktop.ui.app.routes.setup import SetupRoutes
from casino_desktop.ui.home.welcome import Welcome


class Navigator(QObject):
    def __init__(self, services: Services, pages: Pages, window: QMainWindow) -> None:
        super().__init__(window)
        self._services, self._preferences, self._pages = services, services.preferences, pages
        self._window = window
        self.game = GameRoutes(services, pages, window)
        self.daily = DailyRoutes(services, pages, self.game)
        self.setup = SetupRoutes(services, pages, self.game)
        self.progress = ProgressRoutes(services, pages, self.game)
        self.game.new_game_wanted.connect(lambda: self.setup.new_game())

    def close(self) -> None:
        self.game.close()

    def retranslate(self) -> None:
        self.game.retranslate()
        self._pages.remake()

    def home(self) -> None:
        def make() -> Welcome:
            game = self._services.autosave.resumable
            page = Welcome(self._preferences, words.standing(game) if game else "")
            page.play_wanted.connect(lambda: self.game.new_game())
            page.resume_wanted.connect(self.game.resume)
            page.new_game_wanted.connect(self.setup.new_game)
            page.lessons_wanted.connect(self.lessons)
            page.puzzles_wanted.connect(self.daily.puzzles)
            page.daily_deal_wanted.connect(self.daily.deal)
            page.rules_wanted.connect(self.setup.rules)
            return page

        self._pages.set_home(make)

    def lessons(self) -> None:
        from casino_desktop.control.course import Course
        from casino_desktop.ui.lessons.lesson_page import LessonPage

        course = Course(self._preferences)

        def make() -> LessonPage:
            page = LessonPage(course)
            page.play_wanted.connect(self.game.resume)
            return page

        self._preferences.update(lessons_offered=True)
        self._pages.push(make, course)

    def tell(self, title: str, text: str, yes: str = "") -> QDialog:
        from casino_desktop.ui.kit.messages import tell

        return tell(self._window, title, text, yes)
