"""Opens My progress."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Signal

from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.practice.routes import PracticeRoutes
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes


class ProgressRoutes(Routes):
    album_wanted = Signal(Person)

    def __init__(
        self,
        services: Services,
        pages: Pages,
        game: GameRoutes,
        practice: PracticeRoutes,
    ) -> None:
        super().__init__(services, pages)
        self._game, self._practice = game, practice
        practice.habits_wanted.connect(lambda person: pages.visit(lambda: self._progress("habits", person)))

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {Destination.PROGRESS: self.show}

    def home_tiles(self) -> list[HomeTile]:
        title, caption = self.tr("My progress"), self.tr("Rating and results")
        return [HomeTile(Destination.PROGRESS, title, caption, pictures.progress)]

    def show(self) -> None:
        self._progress("results", self._preferences.now.person)

    def _progress(self, tab: str, person: Person) -> None:
        from casino_desktop.features.progress.controllers.progress import Progress, ProgressTab
        from casino_desktop.features.progress.pages.progress_page import ProgressPage

        progress = Progress(self._services, self._practice.study(person), person.id, ProgressTab(tab))

        def make() -> ProgressPage:
            page, study = ProgressPage(progress), progress.study
            page.album_wanted.connect(self.album_wanted)
            page.play_wanted.connect(lambda game: self._game.play(game, deal=True))
            page.lesson_wanted.connect(
                lambda idea, puzzles: self._practice.habit_lesson(study.person, idea, puzzles)
            )
            page.puzzles_wanted.connect(lambda puzzles: self._practice.own_puzzles(study.person, puzzles))
            page.practice_wanted.connect(
                lambda: self._pages.visit(lambda: self._practice.mistakes(study.person))
            )
            return page

        self._pages.push(make, progress)
