"""The ways to a person's progress, their habits and the puzzles from their own games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages

if TYPE_CHECKING:
    from casino_desktop.features.practice.mistake_positions import MistakePosition


class ProgressRoutes:
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        self._services, self._pages, self._game = services, pages, game

    def show(self) -> None:
        self._progress("overview", self._services.preferences.now.person)

    def mistakes(self) -> None:
        self._mistakes(self._services.preferences.now.person)

    def _progress(self, tab: str, person: Person) -> None:
        from casino_desktop.features.progress.controllers.progress import Progress
        from casino_desktop.features.progress.pages.progress_page import ProgressPage
        from casino_desktop.host.transcript import Transcript

        progress = Progress(self._services, self._game.games.judging)
        progress.whose, progress.tab = person.id, tab

        def make() -> ProgressPage:
            page, study = ProgressPage(progress), progress.study
            page.review_wanted.connect(lambda game: self._game.review(Transcript.of(game), 0, counts=True))
            page.play_wanted.connect(lambda game: self._game.play(game, deal=True))
            page.example_wanted.connect(lambda moment: self._puzzles(study.person, [moment]))
            page.practice_wanted.connect(lambda: self._pages.visit(lambda: self._mistakes(study.person)))
            return page

        self._pages.push(make, progress)

    def _mistakes(self, person: Person) -> None:
        from casino_desktop.features.practice.controllers.study import Study
        from casino_desktop.features.practice.pages.mistakes_page import MistakesPage

        study = Study(self._services, self._game.games.judging, person)

        def make() -> MistakesPage:
            page = MistakesPage(self._services.preferences, study)
            page.puzzles_wanted.connect(lambda: self._puzzles(person, study.next_puzzles()))
            page.habits_wanted.connect(lambda: self._pages.visit(lambda: self._progress("habits", person)))
            page.play_wanted.connect(lambda: self._play(person))
            return page

        self._pages.push(make, study)

    def _puzzles(self, person: Person, moments: Sequence[MistakePosition]) -> None:
        from casino_desktop.features.practice.controllers.own_puzzles import OwnPuzzles
        from casino_desktop.features.practice.pages.own_puzzle_page import OwnPuzzlePage

        if moments:
            puzzles = OwnPuzzles(self._services, self._game.games.coach, person.id, moments)
            self._pages.push(lambda: OwnPuzzlePage(puzzles), puzzles)

    def _play(self, person: Person) -> None:
        """A game in progress is not pushed aside: the home offers to go on with it."""
        if self._services.autosave.resumable:
            self._pages.go_home()
        else:
            self._services.people.choose(person.id)
            self._game.new_game()
