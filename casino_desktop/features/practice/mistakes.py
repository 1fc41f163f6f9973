"""A person's notebook of mistakes, and when each of them is due as a puzzle."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from casino_desktop.engine.moves import Move

CLEAR_ERROR = 1.0  # points; a smaller mistake counts towards a habit, but is not set as a puzzle
PUZZLES_A_DAY = 5
DAYS_BETWEEN = (1, 3, 7)  # after a miss, and after each right answer since
RECENT_ROUNDS = 30
_OLDER_ROUNDS = 20  # kept while a puzzle of theirs is being learnt
_HALF_LIFE = 10  # rounds
_GLARING = 2.0  # points; the larger costs of last deals, the hardest puzzles, must not put those first


class RoundKey(NamedTuple):
    game_id: str
    number: int  # from 0


class PuzzleCounts(NamedTuple):
    new: int
    coming_back: int
    learnt: int


@dataclass(frozen=True)
class Recall:
    """How well a puzzle is known. Once it has been tried and is not due again, it is learnt."""

    tried: date | None = None
    due: date | None = None
    streak: int = 0  # right answers since the last miss

    @property
    def is_learnt(self) -> bool:
        return self.tried is not None and self.due is None

    def is_due(self, today: date) -> bool:
        """Whether the puzzle is due. One tried on a future day is, so that a wrong clock hides nothing."""
        return self.due is not None and self.tried is not None and not self.tried <= today < self.due

    def after(self, solved: bool, today: date) -> Recall:
        """Schedules the next try. A miss always counts, and a right answer only when new or due."""
        if solved and self.tried is None:
            return Recall(today)
        if solved and not self.is_due(today):
            return self
        streak = self.streak + 1 if solved else 0
        due = today + timedelta(DAYS_BETWEEN[streak]) if streak < len(DAYS_BETWEEN) else None
        return Recall(today, due, streak)


@dataclass(frozen=True)
class Mistake:
    round: RoundKey
    index: int  # of the move, in its round
    played: Move
    best: Move
    cost: float
    idea: str | None  # the `Idea` that was missed, if any; a string, since the home does not load the coach
    recall: Recall = Recall()

    def is_same(self, other: Mistake) -> bool:
        return (self.round, self.index, self.played) == (other.round, other.index, other.played)


@dataclass(frozen=True)
class NotedRound:
    key: RoundKey
    when: datetime
    points: tuple[int, ...]  # by side; they tell this ending from one that was taken back
    saved_game: str  # this round alone, as far as its last mistake
    mistakes: tuple[Mistake, ...]

    def new_puzzles(self) -> list[Mistake]:
        """Lists the clear errors not yet tried. A good move that was missed again and again makes one."""
        tried = {mistake.best for mistake in self.mistakes if mistake.recall.tried}
        costliest = {mistake.best: mistake for mistake in sorted(self.mistakes, key=lambda each: each.cost)}
        return [each for best, each in costliest.items() if best not in tried and each.cost >= CLEAR_ERROR]


@dataclass(frozen=True)
class Notebook:
    rounds: tuple[NotedRound, ...] = ()  # the latest first

    @property
    def recent(self) -> tuple[NotedRound, ...]:
        return self.rounds[:RECENT_ROUNDS]

    @property
    def mistakes(self) -> list[Mistake]:
        return [mistake for noted in self.rounds for mistake in noted.mistakes]

    def round(self, key: RoundKey) -> NotedRound | None:
        return next((noted for noted in self.rounds if noted.key == key), None)

    def lacks(self, key: RoundKey, when: datetime, points: tuple[int, ...]) -> bool:
        """Whether a round has still to be noted, and is recent enough to stay."""
        if noted := self.round(key):
            return noted.points != points
        return len(self.recent) < RECENT_ROUNDS or (when, key) > _age_order(self.recent[-1])

    def with_round(self, noted: NotedRound) -> Notebook:
        """Adds a round, or replaces its earlier note. A mistake that both have keeps its schedule."""
        if earlier := self.round(noted.key):
            mistakes = tuple(replace(each, recall=self.recall_of(each)) for each in noted.mistakes)
            noted = replace(noted, when=earlier.when, mistakes=mistakes)
        rounds = sorted([noted, *self.without(noted.key).rounds], key=_age_order, reverse=True)
        older = [each for each in rounds[RECENT_ROUNDS:] if any(one.recall.due for one in each.mistakes)]
        return Notebook((*rounds[:RECENT_ROUNDS], *older[:_OLDER_ROUNDS]))

    def with_dates_mended(self, now: datetime) -> Notebook:
        """Dates today the few rounds that a wrong clock put in the future, so that they fade like others.

        If most rounds lie ahead, it is the clock of today that is wrong, and nothing changes.
        """
        if 2 * sum(noted.when > now for noted in self.rounds) >= len(self.rounds):
            return self
        rounds = (replace(noted, when=min(noted.when, now)) for noted in self.rounds)
        return Notebook(tuple(sorted(rounds, key=_age_order, reverse=True)))

    def without(self, key: RoundKey) -> Notebook:
        return Notebook(tuple(noted for noted in self.rounds if noted.key != key))

    def recall_of(self, mistake: Mistake) -> Recall:
        return next((each.recall for each in self.mistakes if each.is_same(mistake)), Recall())

    def after_try(self, mistake: Mistake, solved: bool, today: date) -> Notebook:
        def tried(each: Mistake) -> Mistake:
            return replace(each, recall=each.recall.after(solved, today)) if each.is_same(mistake) else each

        return Notebook(tuple(replace(one, mistakes=tuple(map(tried, one.mistakes))) for one in self.rounds))

    def puzzles(self, today: date) -> list[Mistake]:
        """Lists the due puzzles, longest due first, and then the new, costly and recent ones first."""
        again = [mistake for mistake in self.mistakes if mistake.recall.is_due(today)]
        return sorted(again, key=lambda mistake: mistake.recall.due or today) + self._new()

    def tally(self) -> PuzzleCounts:
        recalls = [mistake.recall for mistake in self.mistakes]
        coming_back = sum(recall.due is not None for recall in recalls)
        return PuzzleCounts(len(self._new()), coming_back, sum(recall.is_learnt for recall in recalls))

    def tried_on(self, day: date) -> int:
        return sum(mistake.recall.tried == day for mistake in self.mistakes)

    def waiting(self, today: date) -> int:
        """Counts the puzzles left of the day's share, which is small so that the pile looks possible."""
        return max(0, min(len(self.puzzles(today)), PUZZLES_A_DAY - self.tried_on(today)))

    def next_due(self) -> date | None:
        return min(filter(None, (mistake.recall.due for mistake in self.mistakes)), default=None)

    def _new(self) -> list[Mistake]:
        new = [(age, mistake) for age, noted in enumerate(self.recent) for mistake in noted.new_puzzles()]
        new.sort(key=lambda each: -weight(each[0]) * min(each[1].cost, _GLARING))
        return [mistake for _, mistake in new]


def weight(age: int) -> float:
    """Returns the weight of a round with `age` later ones. Mistakes fade with play, not with time."""
    return float(0.5 ** (age / _HALF_LIFE))


def _age_order(noted: NotedRound) -> tuple[datetime, RoundKey]:
    return noted.when, noted.key
