"""The ways to the practice page and the two courses."""

from collections.abc import Callable

from casino_desktop.household.services import Services
from casino_desktop.kit.destination import Destination
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages


class PracticeRoutes:
    def __init__(
        self,
        services: Services,
        pages: Pages,
        follow: Callable[[Destination], None],
        play: Callable[[], None],
    ) -> None:
        self._services, self._pages, self._follow, self._play = services, pages, follow, play

    def show(self) -> None:
        from casino_desktop.features.practice.completion import practice
        from casino_desktop.features.practice.pages.practice_page import PracticePage

        def make() -> Page:
            page = PracticePage(self._services.preferences, lambda: practice(self._services))
            page.destination_chosen.connect(self._follow)
            return page

        self._pages.push(make)

    def lessons(self) -> None:
        from casino_desktop.features.practice.controllers.course import Course
        from casino_desktop.features.practice.pages.lesson_page import LessonPage

        course = Course(self._services)

        def make() -> Page:
            page = LessonPage(course)
            page.play_wanted.connect(self._play)
            page.strategy_wanted.connect(lambda: self._go_on(page, Destination.STRATEGY))
            return page

        self._services.preferences.update(lessons_offered=True)
        self._pages.push(make, course)

    def strategy(self) -> None:
        from casino_desktop.features.practice.controllers.strategy_course import StrategyCourse
        from casino_desktop.features.practice.pages.strategy_page import StrategyPage

        course = StrategyCourse(self._services)

        def make() -> Page:
            page = StrategyPage(course)
            page.puzzles_wanted.connect(lambda: self._go_on(page, Destination.PUZZLES))
            return page

        self._pages.push(make, course)

    def _go_on(self, finished: Page, way: Destination) -> None:
        finished.closed.emit()
        self._follow(way)
