"""The lessons as data: the three courses, and those that a habit leads to."""

import tomllib
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import Any

from casino_desktop.assets import asset
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.engine import Move, Position
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.how_to_play import points_text
from casino_desktop.text.rules import with_partners
from casino_desktop.text.words import has_xeri

KHASINO = Rules.parse("khasino")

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


def rules_of_first_lessons(rules: Rules) -> Rules:
    """The player's own rules, or Classic in place of Khasino, whose course assumes Classic."""
    return Rules() if rules.family is KHASINO.family else with_length(rules, Length.FULL)


def lessons_for(rules: Rules) -> list[Lesson]:
    """Returns the first lessons that hold under a player's rules, set up to be played by two."""
    rules = with_partners(rules_of_first_lessons(rules), False)
    if 2 not in rules.player_counts:
        rules = rules.changed({"hand": Rules()["hand"]})
    options = {f"{option}:{value}" for option, value in rules.settings}
    game = "diloti" if has_xeri(rules) else "other"
    return [
        _one_move_lesson(name, entry, Position.parse(f"rules={rules}; {entry['position']}"))
        for name, entry in _stored("lessons.toml").items()
        if options.isdisjoint(entry.get("unless", ())) and entry.get("game", game) == game
    ]


def khasino_lessons() -> list[Lesson]:
    stored = _stored("khasino.toml").items()
    return [_one_move_lesson(name, entry, Position.parse(entry["position"])) for name, entry in stored]


def _stored(file: str) -> dict[str, Any]:
    return tomllib.loads(asset("lessons", file).read_text(encoding="utf-8"))


def _one_move_lesson(name: str, entry: dict[str, Any], position: Position) -> Lesson:
    task = {}
    for language, text in entry["task"].items():
        with speaking(language):
            task[language] = text.format(sweep=points_text(position.rules.core.sweep_points))
    return Lesson(
        name,
        _with_stock(position),
        Move.parse(entry["answer"]),
        entry["title"],
        task,
        entry["nudge"],
        entry["praise"],
        selects=entry.get("selects", False),
        asks=entry.get("asks", False),
    )


def wrong_try(move: Move, answer: Move) -> WrongTry:
    if move.is_trail:
        return WrongTry.LAID_DOWN
    if move.is_build:
        return WrongTry.BUILT_OTHER if answer.is_build else WrongTry.BUILT_INSTEAD
    if not answer.is_capture:
        return WrongTry.TOOK_INSTEAD
    return WrongTry.TOOK_LESS if move.cards <= answer.cards else WrongTry.TOOK_OTHER


def _with_stock(position: Position) -> Position:
    """Gives a position the stock of a round's first deal, so that the table does not announce the last."""
    rules, players = position.rules, len(position.hands)
    named = reduce(or_, (*position.hands, *position.piles), position.table.cards)
    size = len(rules.family.pack) - rules.table_size(players) - players * rules.hand_size(players)
    return replace(position, stock=tuple(rules.family.pack - named)[:size])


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
    return [_lesson(name, entry) for name, entry in _stored(file).items()]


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
