"""The lessons as data: the first course, the course in strategy, and those that a habit leads to."""

import tomllib
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, auto
from typing import Any

from casino_desktop.assets import asset
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import DECK
from casino_desktop.engine.rules import Length, Rules, with_length

_STOCK = 32  # any will do, as long as the table does not announce the last deal

Text = Mapping[str, str]  # by language code


@dataclass(frozen=True)
class Lesson:
    name: str
    position: Position
    answer: Move
    title: Text
    task: Text
    nudge: Text  # follows a wrong move
    praise: Text
    _: KW_ONLY
    selects: bool = False  # it teaches clicking the table's cards first
    asks: bool = False  # it teaches the question that its drag brings up

    @property
    def id(self) -> str:
        """The name under which it is stored as passed."""
        return f"lesson/{self.name}"


class WrongTry(Enum):
    """How a legal move differs from a lesson's answer."""

    LAID_DOWN = auto()
    TOOK_LESS = auto()
    TOOK_OTHER = auto()
    TOOK_INSTEAD = auto()
    BUILT_INSTEAD = auto()
    BUILT_OTHER = auto()


def lessons_for(rules: Rules) -> list[Lesson]:
    """Returns the first lessons that hold under these rules, set up to be played by them."""
    rules = with_length(rules, Length.FULL).changed({"teams": "off", "partner-builds": "off"})
    options = {f"{option}:{value}" for option, value in rules.settings}
    stored = tomllib.loads(asset("lessons", "lessons.toml").read_text(encoding="utf-8"))
    return [
        Lesson(
            name,
            _with_stock(Position.parse(f"rules={rules}; {lesson['position']}")),
            Move.parse(lesson["answer"]),
            *(lesson[part] for part in ("title", "task", "nudge", "praise")),
            selects=lesson.get("selects", False),
            asks=lesson.get("asks", False),
        )
        for name, lesson in stored.items()
        if options.isdisjoint(lesson.get("unless", ()))
    ]


def wrong_try(move: Move, answer: Move) -> WrongTry:
    if move.is_trail:
        return WrongTry.LAID_DOWN
    if move.is_build:
        return WrongTry.BUILT_OTHER if answer.is_build else WrongTry.BUILT_INSTEAD
    if not answer.is_capture:
        return WrongTry.TOOK_INSTEAD
    return WrongTry.TOOK_LESS if move.cards <= answer.cards else WrongTry.TOOK_OTHER


def _with_stock(position: Position) -> Position:
    named = position.hands[0] | position.hands[1] | position.table.cards
    return replace(position, stock=tuple(card for card in DECK if card not in named)[:_STOCK])


class Topic(Enum):
    TRAIL = "trail"
    BUILD = "build"
    COUNT = "count"
    LAST = "last"


@dataclass(frozen=True)
class MoveOutcome:
    line: tuple[Move, ...]  # the learner's move, and what follows it
    words: Text
    is_right: bool


@dataclass(frozen=True)
class StrategyLesson:
    """A position in which every legal move has a consequence to watch."""

    name: str
    topic: Topic | None  # None outside the course
    ideas: frozenset[Idea]  # the habits that lead to it
    position: Position
    title: Text
    task: Text
    outcomes: Mapping[Move, MoveOutcome]  # of every legal move, the right ones first

    @property
    def id(self) -> str:
        """The name under which it is stored as passed."""
        return f"strategy/{self.name}"

    @property
    def answer(self) -> Move:
        return next(iter(self.outcomes))


def strategy_lessons() -> list[StrategyLesson]:
    return _lessons_in("strategy.toml")


def habit_lessons() -> dict[Idea, StrategyLesson]:
    """The lesson for each idea that can be a habit: one of the strategy course's, or one of its own."""
    lessons = [*strategy_lessons(), *_lessons_in("habits.toml")]
    return {idea: lesson for lesson in lessons for idea in lesson.ideas}


def _lessons_in(file: str) -> list[StrategyLesson]:
    stored = tomllib.loads(asset("lessons", file).read_text(encoding="utf-8"))
    return [_lesson(name, entry) for name, entry in stored.items()]


def _lesson(name: str, entry: dict[str, Any]) -> StrategyLesson:
    outcomes = {}
    for group in (entry["right"], *entry["wrong"]):
        words = {language: text for language, text in group.items() if language != "lines"}
        for line in group["lines"]:
            moves = tuple(map(Move.parse, line.split()))
            outcomes[moves[0]] = MoveOutcome(moves, words, group is entry["right"])
    position = Position.parse(entry["position"])
    topic, ideas = Topic(entry["topic"]) if "topic" in entry else None, frozenset(map(Idea, entry["ideas"]))
    return StrategyLesson(name, topic, ideas, position, entry["title"], entry["task"], outcomes)
