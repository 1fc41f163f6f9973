"""Puts judged rounds into people's notebooks, and has the coach look through the rounds that are missing."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Timer
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.judging import Judging
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.engine.sliced import Sliced
from casino_desktop.features.practice import mistakes
from casino_desktop.features.practice.habits import HabitFinding, costliest_habits
from casino_desktop.features.practice.mistake_positions import MistakePosition, noted_round, restore_position
from casino_desktop.features.practice.mistakes import RECENT_ROUNDS, Mistake, Notebook, NotedRound, RoundKey
from casino_desktop.features.practice.notebooks import Notebooks
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.next_game import refreshed_seats
from casino_desktop.household.person import Person, seat_of
from casino_desktop.household.results_format import Result
from casino_desktop.household.services import Services

_STANDING = "WHERE key = ? AND result IS NOT NULL"


def note_mistakes(services: Services, notebooks: Notebooks, judged: JudgedRound) -> None:
    """Notes a round's mistakes for each person of the household who played in it.

    Once a game has ended, a round of another branch of it is left out.
    """
    library, under_way, now = services.library, services.saver.game, services.clock.now()
    result, number = library.result(judged.game_id), judged.round_index
    if result and result.rounds[number : number + 1] != (judged.positions[-1].points(),):
        return
    if not result and under_way and under_way.record.id == judged.game_id:
        result = Result.of(under_way, now)
    elif not result:
        # `branches` would replay the game if its file had changed.
        listed = library.index.entries("WHERE id = ? ORDER BY place", judged.game_id)
        result = _standing(library, (listed or library.branches(judged.game_id))[-1:]).get(judged.game_id)
    if result and _saw_other_hands(result):
        return
    for person in services.preferences.now.everyone:
        if (seat := seat_of(judged.seats, person.id)) is not None:
            noted = noted_round(judged, seat, result.finished if result else now)
            notebooks.change(person.id, partial(_with_round, noted=noted, now=now))


def _with_round(notebook: Notebook, noted: NotedRound, now: datetime) -> Notebook:
    return notebook.with_round(noted).with_dates_mended(now)


def _standing(library: GameLibrary, entries: Iterable[GameEntry]) -> dict[str, Result]:
    """Returns how these games stand, by id, without loading them. The last branch of each is taken."""
    return {result.id: result for entry in entries for result in library.index.results(_STANDING, entry.key)}


def _saw_other_hands(game: Result) -> bool:
    """Whether people played with open hands, and so knew more than the coach takes them to."""
    return game.open_hands and len(people_among(game.seats)) > 1


class Study(QObject):
    """Has the coach judge the rounds that one person's notebook lacks, the latest first.

    It runs only while a page shows it.
    """

    progressed = Signal()
    learned = Signal()  # a whole game has been looked through

    def __init__(self, services: Services, notebooks: Notebooks, judging: Judging, person: Person) -> None:
        super().__init__()
        self.person = person
        self.done = 0
        self._services, self._notebooks, self._judging = services, notebooks, judging
        self._missing: list[RoundKey] = []
        self._awaited: JudgedRound | None = None
        self._loaded: dict[str, Game | None] = {}  # only the game that is being looked through
        self._loading = Timer(services.clock)
        judging.judged.connect(self._on_ended)
        judging.failed.connect(self._on_ended)

    @property
    def notebook(self) -> Notebook:
        return self._notebooks.of(self.person.id)

    @property
    def is_running(self) -> bool:
        return bool(self._missing)

    @property
    def total(self) -> int:
        return self.done + len(self._missing)

    @property
    def today(self) -> date:
        return self._services.clock.now().date()

    def start(self) -> None:
        self._notebooks.catch_up(self.person.id)
        self.person = self._services.preferences.now.person_by_id(self.person.id) or self.person
        self._loading.cancel()
        self.done, self._loaded = 0, {}
        latest = islice(self._latest_rounds(), RECENT_ROUNDS)
        self._missing = [key for key, when, points in latest if self.notebook.lacks(key, when, points)]
        self._ask_for_next()

    def stop(self) -> None:
        """Stops asking for more rounds. The one that is being judged is still finished and noted."""
        self._loading.cancel()
        self.done, self._missing, self._awaited = 0, [], None

    def next_puzzles(self) -> list[MistakePosition]:
        """Returns what is left of the day's share of puzzles or, after that, as many again."""
        count = self.notebook.waiting(self.today) or mistakes.PUZZLES_A_DAY
        return list(islice(filter(None, map(self._restore, self.notebook.puzzles(self.today))), count))

    def habits(self) -> list[tuple[HabitFinding, list[MistakePosition]]]:
        """The costliest habits, each with a day's share of its puzzles."""
        found = [(finding, self._puzzles_of(finding.cases)) for finding in costliest_habits(self.notebook)]
        return [(finding, puzzles) for finding, puzzles in found if puzzles]

    def _puzzles_of(self, cases: Iterable[Mistake]) -> list[MistakePosition]:
        """Restores the first few cases. A good move that was missed again and again makes one."""
        distinct: dict[object, Mistake] = {}
        for case in cases:
            distinct.setdefault((case.round, case.best), case)
        return list(islice(filter(None, map(self._restore, distinct.values())), mistakes.PUZZLES_A_DAY))

    def _restore(self, mistake: Mistake) -> MistakePosition | None:
        """Restores a mistake's position, with everyone's present name. A broken note is dropped."""
        noted = self.notebook.round(mistake.round)
        restored = restore_position(noted, mistake) if noted else None
        if restored is None:
            self._notebooks.change(self.person.id, partial(Notebook.without, key=mistake.round))
            return None
        seats = list(refreshed_seats(restored.seats, self._services.preferences.now))
        seats[restored.position.turn] = self.person.seat
        return replace(restored, seats=tuple(seats))

    def _latest_rounds(self) -> Iterator[tuple[RoundKey, datetime, tuple[int, ...]]]:
        """Yields the rounds of the person's latest games, each with its time and its points."""
        library, who = self._services.library, self.person.id
        listed = library.entries(who, count=RECENT_ROUNDS)
        unfinished = [each for each in listed if each.state is GameState.UNFINISHED and each.counts]
        games = _standing(library, reversed(unfinished))
        games |= {game.result.id: game.result for game in library.played(who, RECENT_ROUNDS)}
        for game in sorted(games.values(), key=lambda game: (game.finished, game.id), reverse=True):
            if not _saw_other_hands(game):
                for number in reversed(range(len(game.rounds))):
                    yield RoundKey(game.id, number), game.finished, game.rounds[number]

    def _ask_for_next(self) -> None:
        """Asks for the next round that is neither judged already nor unreadable."""
        self._awaited = None
        self._loading.cancel()
        while self._missing:
            key = self._missing[0]
            if key.game_id not in self._loaded and (
                job := self._services.slicer.start(self._load(key.game_id))
            ):
                self._loading.hold(job)
                return
            if (game := self._loaded[key.game_id]) and key.number < len(game.rounds):
                judged = self._judging.ask(Transcript.of(game), key.number)
                if not judged.is_complete:
                    self._awaited = judged
                    return
                note_mistakes(self._services, self._notebooks, judged)
            self._count_one()

    def _load(self, game_id: str) -> Sliced[None]:
        """Loads the branch that ended first, or else the one that was played last, for all its rounds."""
        library, game = self._services.library, None
        entries = [entry for entry in library.branches(game_id) if entry.counts]
        entries.sort(key=lambda entry: entry.state is GameState.FINISHED)
        with contextlib.suppress(OSError, BadFile):
            game = (yield from library.loading(entries[-1].key)) if entries else None
        self._loaded = {game_id: game}
        if self._loading.is_running:  # it took a while, so nobody is waiting to go on
            self._go_on(game_id)

    def _count_one(self) -> RoundKey:
        self.done += 1
        return self._missing.pop(0)

    def _on_ended(self, judged: JudgedRound) -> None:
        if judged is self._awaited:
            self._go_on(self._count_one().game_id)

    def _go_on(self, game_id: str) -> None:
        """Asks for the next round, and tells how far it has come since working on this game."""
        self._ask_for_next()
        self.progressed.emit()
        if not self._missing or self._missing[0].game_id != game_id:
            self.learned.emit()
