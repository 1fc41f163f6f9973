"""Opens the practice page, the courses, the puzzles and those from a person's own games."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.practice.notebooks import Notebooks
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes
from casino_desktop.kit.tile import AMBER, MOSS
from casino_desktop.players.characters import COACH

if TYPE_CHECKING:
    from casino_desktop.coach.ideas.idea import Idea
    from casino_desktop.coach.judged_round import JudgedRound
    from casino_desktop.features.practice.controllers.study import Study
    from casino_desktop.features.practice.mistake_positions import MistakePosition
    from casino_desktop.features.practice.pages.exercise_page import ARunner, Guide
    from casino_desktop.features.practice.puzzles import FeaturedPuzzle, Puzzle


class PracticeRoutes(Routes):
    habits_wanted = Signal(Person)

    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        super().__init__(services, pages)
        self._game = game
        self.notebooks = Notebooks(services.store)
        # Another feature may set this, to have a puzzle of its own stand among the collection's.
        self.featured_puzzle: Callable[[], FeaturedPuzzle | None] = lambda: None
        game.round_judged.connect(self._note_mistakes)

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.PRACTICE: self.show,
            Destination.LESSONS: self.lessons,
            Destination.STRATEGY: self.strategy,
            Destination.KHASINO: self.khasino,
            Destination.PUZZLES: self.collection,
            Destination.MISTAKES: self.mistakes,
        }

    def home_tiles(self) -> list[HomeTile]:
        due = self.due_mistakes()
        if due:
            caption, colour = self.tr("%n mistake(s) to try again", None, due), MOSS
        elif self._preferences.now.lessons_offered:
            caption, colour = self.tr("Lessons and puzzles"), MOSS
        else:
            caption, colour = self.tr("New to Casino? Start here"), AMBER
        picture = pictures.practice(COACH, due)
        return [HomeTile(Destination.PRACTICE, self.tr("Learn and practise"), caption, picture, colour)]

    def due_mistakes(self) -> int:
        """Counts the mistakes that the person playing has left to try again today."""
        person = self._preferences.now.person.id
        self.notebooks.catch_up(person)
        return self.notebooks.of(person).waiting(self._services.clock.now().date())

    def study(self, person: Person) -> Study:
        from casino_desktop.features.practice.controllers.study import Study

        return Study(self._services, self.notebooks, self._game.games.judging, person)

    def show(self) -> None:
        from casino_desktop.features.practice.completion import practice
        from casino_desktop.features.practice.pages.practice_page import PracticePage

        def make() -> Page:
            page = PracticePage(self._preferences, lambda: practice(self._services, self.due_mistakes()))
            page.destination_chosen.connect(self.follow_wanted)
            return page

        self._pages.push(make)

    def lessons(self) -> None:
        from casino_desktop.features.practice.controllers.exercises import LessonRunner
        from casino_desktop.features.practice.lessons import lessons_for, rules_of_first_lessons
        from casino_desktop.features.practice.pages.lesson_guide import LessonGuide

        self._preferences.update(lessons_offered=True)
        rules = self._rules
        self._run(
            LessonRunner(self._services, rules_of_first_lessons(rules), lessons_for(rules)),
            LessonGuide,
            finished=lambda: self.follow_wanted.emit(
                Destination.KHASINO if rules.family.open_piles else Destination.STRATEGY
            ),
            play=lambda: self.follow_wanted.emit(Destination.GO_ON),
        )

    def khasino(self) -> None:
        """Opens the Khasino course, which leads on to that game's puzzles."""
        from casino_desktop.features.practice.controllers.exercises import LessonRunner
        from casino_desktop.features.practice.lessons import KHASINO, khasino_lessons
        from casino_desktop.features.practice.pages.lesson_guide import LessonGuide

        self._run(
            LessonRunner(self._services, KHASINO, khasino_lessons()),
            LessonGuide,
            finished=lambda: self._puzzles(KHASINO.preset, None),
            play=self._play_khasino,
        )

    def strategy(self) -> None:
        from casino_desktop.features.practice.controllers.exercises import StrategyRunner
        from casino_desktop.features.practice.lessons import strategy_lessons
        from casino_desktop.features.practice.pages.strategy_guide import StrategyGuide

        runner = StrategyRunner(self._services, strategy_lessons())
        self._run(runner, StrategyGuide, finished=lambda: self.follow_wanted.emit(Destination.PUZZLES))

    def collection(self) -> None:
        """Opens the collection of puzzles that suits the player's rules."""
        from casino_desktop.features.practice.puzzles import preset_for

        self._puzzles(preset_for(self._rules), self.featured_puzzle())

    def puzzle(self, featured: FeaturedPuzzle) -> None:
        """Opens another feature's puzzle, in the collection for its rules."""
        self._puzzles(featured.puzzle.position.rules.preset, featured, featured.puzzle)

    def mistakes(self, person: Person | None = None) -> None:
        from casino_desktop.features.practice.pages.mistakes_page import MistakesPage

        person = person or self._preferences.now.person
        study = self.study(person)

        def make() -> MistakesPage:
            page = MistakesPage(self._services.preferences, study)
            page.puzzles_wanted.connect(lambda: self.own_puzzles(person, study.next_puzzles()))
            page.habits_wanted.connect(lambda: self.habits_wanted.emit(person))
            page.play_wanted.connect(lambda: self._play(person))
            return page

        self._pages.push(make, study)

    def own_puzzles(self, person: Person, mistakes: Sequence[MistakePosition]) -> None:
        from casino_desktop.features.practice.controllers.mistakes import MistakeRunner
        from casino_desktop.features.practice.pages.mistake_guide import MistakeGuide

        if mistakes:
            coach = self._game.games.coach
            self._run(MistakeRunner(self._services, self.notebooks, coach, person.id, mistakes), MistakeGuide)

    def habit_lesson(self, person: Person, idea: Idea, mistakes: Sequence[MistakePosition]) -> None:
        """Opens the lesson for a habit, which leads on to the person's own mistakes of that kind."""
        from casino_desktop.features.practice.controllers.exercises import StrategyRunner
        from casino_desktop.features.practice.lessons import habit_lessons
        from casino_desktop.features.practice.pages.habit_lesson_guide import HabitLessonGuide

        runner = StrategyRunner(self._services, [habit_lessons()[idea]], person)
        self._run(runner, HabitLessonGuide, finished=lambda: self.own_puzzles(person, mistakes))

    @property
    def _rules(self) -> Rules:
        return Rules.parse(self._preferences.now.rules)

    def _play_khasino(self) -> None:
        """Starts the usual game if that is Khasino, and otherwise one against the gentlest opponent."""
        if self._rules.family.open_piles:
            self._game.new_game()
        else:
            seats = [self._preferences.now.person.seat, Seat.of("beginner")]
            self._game.play(Game.new("khasino", seats=seats), deal=True)

    def _puzzles(self, preset: str, featured: FeaturedPuzzle | None, first: Puzzle | None = None) -> None:
        from casino_desktop.features.practice.controllers.exercises import PuzzleRunner
        from casino_desktop.features.practice.pages.puzzle_guide import PuzzleGridPage, PuzzleGuide

        runner = PuzzleRunner(self._services, preset, featured, self._game.games.coach)
        if first:
            runner.pose(runner.exercises.index(first))
        self._run(
            runner,
            PuzzleGuide,
            finished=featured.open_follow_up if featured else None,
            grid=lambda: self._pages.push(lambda: PuzzleGridPage(runner)),
        )

    def _run(
        self,
        runner: ARunner,
        guide: type[Guide[ARunner]],
        finished: Callable[[], object] | None = None,
        **exits: Callable[[], object],
    ) -> None:
        """Opens the exercise page. `finished` takes its place afterwards, and an exit opens over it."""
        from casino_desktop.features.practice.pages.exercise_page import ExercisePage

        def make() -> Page:
            page = ExercisePage(runner, guide)
            page.exit_chosen.connect(lambda name: exits[name]())
            page.finished.connect(page.closed)
            if finished:
                page.finished.connect(finished)
            return page

        self._pages.push(make, runner)

    def _play(self, person: Person) -> None:
        """Starts a game for a person. If one is in progress it goes home instead, to offer that one."""
        self._services.people.choose(person.id)
        if self._services.library.to_continue(person.id):
            self._pages.go_home()
        else:
            self._game.new_game()

    def _note_mistakes(self, judged: JudgedRound) -> None:
        from casino_desktop.features.practice.controllers.study import note_mistakes

        note_mistakes(self._services, self.notebooks, judged)
