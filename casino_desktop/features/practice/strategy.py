"""The strategy course as data: positions in which every move has a consequence to watch."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from casino_desktop.assets import asset
from casino_desktop.engine import Move, Position
from casino_desktop.features.practice.lessons import Text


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
    name: str
    topic: Topic
    position: Position
    title: Text
    task: Text
    outcomes: Mapping[Move, MoveOutcome]  # of every legal move, the right ones first

    @property
    def id(self) -> str:
        """Among a person's solved puzzles."""
        return f"strategy/{self.name}"

    @property
    def answer(self) -> Move:
        return next(iter(self.outcomes))


def strategy_lessons() -> list[StrategyLesson]:
    stored = tomllib.loads(asset("lessons", "strategy.toml").read_text(encoding="utf-8"))
    return [_lesson(name, entry) for name, entry in stored.items()]


def _lesson(name: str, entry: dict[str, Any]) -> StrategyLesson:
    outcomes = {}
    for group in (entry["right"], *entry["wrong"]):
        words = {language: text for language, text in group.items() if language != "lines"}
        for line in group["lines"]:
            moves = tuple(map(Move.parse, line.split()))
            outcomes[moves[0]] = MoveOutcome(moves, words, group is entry["right"])
    position = Position.parse(entry["position"])
    return StrategyLesson(name, Topic(entry["topic"]), position, entry["title"], entry["task"], outcomes)
