"""A rating on the Elo scale, from fair games against the levels. `docs/coach.md` has the method."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.seats import LEVELS, PERSON
from casino_desktop.household.statistics import PlayedGame

# Checked by `benchmarks/rating.py levels`. Only `casual` is chosen, to place the scale.
ANCHORS = {"beginner": 835, "casual": 1200, "strong": 1340, "expert": 1430}
SLOPE = math.log(10) / 400
SHORTEST_TARGET = 11  # a shorter game is mostly the luck of one deal
SETTLING_GAMES = 5  # until then a rating is a first guess

_FIRST_GUESS, _FIRST_DOUBT = 1000.0, 300.0
_DRIFT = 10.0  # how much a person's strength may change from one game to the next
_COURSE_LENGTH = 100
_GAMES_BEFORE_SUGGESTING = 3
_GAMES_BEFORE_REPEATING = 20


def chance(rating: float, other: float) -> float:
    """Returns the chance that a player with `rating` wins a game against one with `other`."""
    return 1 / (1 + math.exp(SLOPE * (other - rating)))


@dataclass(frozen=True)
class Rating:
    estimate: float = _FIRST_GUESS
    doubt: float = _FIRST_DOUBT  # the estimate's standard deviation
    games: int = 0  # that were rated
    course: tuple[int, ...] = ()  # the rating after each of the latest of them
    change: int | None = None  # what the person's latest game did to the rating, if it was rated
    suggested: str | None = None  # a stronger level, just after the game that made it time
    suggestions: tuple[tuple[str, int], ...] = ()  # each level suggested, and after how many games

    @property
    def rating(self) -> int:
        """The rating as it is shown. It means nothing while `games` is 0."""
        return round(self.estimate)

    @property
    def opponent(self) -> str:
        """The level that gives the most even game."""
        return min(LEVELS, key=lambda level: abs(ANCHORS[level] - self.estimate))

    def after(self, level: str, won: bool) -> Rating:
        """Returns the rating after one more game, by Glicko's update against a known rating."""
        expected = chance(self.estimate, ANCHORS[level])
        variance = 1 / (1 / (self.doubt**2 + _DRIFT**2) + SLOPE**2 * expected * (1 - expected))
        estimate = self.estimate + SLOPE * variance * (won - expected)
        course, change = (*self.course[1 - _COURSE_LENGTH :], round(estimate)), round(estimate) - self.rating
        now = Rating(estimate, math.sqrt(variance), self.games + 1, course, change, None, self.suggestions)
        return now._suggesting(level) if won else now

    def after_unrated(self) -> Rating:
        return self if self.change is None else replace(self, change=None, suggested=None)

    def _suggesting(self, beaten: str) -> Rating:
        if ANCHORS[self.opponent] <= ANCHORS[beaten] or self.games < _GAMES_BEFORE_SUGGESTING:
            return self
        level = LEVELS[LEVELS.index(beaten) + 1]
        if self.games - dict(self.suggestions).get(level, -math.inf) < _GAMES_BEFORE_REPEATING:
            return self
        return replace(
            self, suggested=level, suggestions=tuple((dict(self.suggestions) | {level: self.games}).items())
        )


class Unrated(Enum):
    """Why a game does not count towards the rating."""

    NOT_A_DUEL = auto()  # more than two played
    NO_COMPUTER = auto()
    FROM_POSITION = auto()
    HEAD_START = auto()
    OPEN_HANDS = auto()
    ONE_ROUND = auto()
    LOW_TARGET = auto()  # a house rule puts it below `SHORTEST_TARGET`
    AIDED = auto()  # by a hint or an undo


def is_too_short(rules: Rules) -> bool:
    """Whether a game is too short to rate. One that is always a single round has no longer form."""
    return rules.target < SHORTEST_TARGET and not rules.family.one_round


def why_unrated(game: PlayedGame) -> Unrated | None:
    """Returns the first reason for which a game does not count, or None if it does."""
    result = game.result
    reasons = {
        Unrated.NOT_A_DUEL: len(result.seats) != 2,
        Unrated.NO_COMPUTER: game.level == PERSON,
        Unrated.FROM_POSITION: result.from_position,
        Unrated.HEAD_START: bool(result.head_start),
        Unrated.OPEN_HANDS: result.open_hands,
        Unrated.ONE_ROUND: result.rules.length is Length.ROUND,
        Unrated.LOW_TARGET: is_too_short(result.rules),
        Unrated.AIDED: game.aided and result.first_winner is None,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def is_rated(game: PlayedGame) -> bool:
    """Whether a game counts: one person against one level, from an even start, first ended unaided."""
    return why_unrated(game) is None
