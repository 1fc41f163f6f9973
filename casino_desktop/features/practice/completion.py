"""How far the person playing has come in the courses and the puzzles."""

from collections.abc import Iterable
from typing import NamedTuple

from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice import puzzles
from casino_desktop.features.practice.lessons import KHASINO, khasino_lessons, lessons_for, strategy_lessons
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.household.services import Services


class Count(NamedTuple):
    done: int
    whole: int

    @property
    def share(self) -> float:
        return self.done / self.whole


class Practice(NamedTuple):
    lessons: Count
    strategy: Count
    khasino: Count
    puzzles: Count  # of the collection that suits their rules
    mistakes_due: int
    plays_khasino: bool


def practice(services: Services, mistakes_due: int) -> Practice:
    settings = services.preferences.now
    rules, solved = Rules.parse(settings.rules), SolvedPuzzles(services.store, settings.person.id).ids

    def count(ids: Iterable[str]) -> Count:
        done = [each in solved for each in ids]
        return Count(sum(done), len(done))

    return Practice(
        count(lesson.id for lesson in lessons_for(rules)),
        count(lesson.id for lesson in strategy_lessons()),
        count(lesson.id for lesson in khasino_lessons()),
        count(puzzle.id for puzzle in puzzles.load(puzzles.preset_for(rules))),
        mistakes_due,
        rules.family is KHASINO.family,
    )
