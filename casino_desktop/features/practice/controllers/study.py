"""Puts judged rounds into people's notebooks, and has the coach look through the rounds that are missing."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.judging import Judging
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import Record
from casino_desktop.engine.seats import people_among
from casino_desktop.features.practice import mistakes
from casino_desktop.features.practice.habits import HabitFinding, costliest_habits
from casino_desktop.features.practice.mistake_positions import MistakePosition, noted_round, restore_position
from casino_desktop.features.practice.mistakes import RECENT_ROUNDS, Mistake, Notebook, RoundKey
from casino_desktop.features.practice.notebooks import Notebooks
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.next_game import refreshed_seats
from casino_desktop.household.person import Person, seat_of
from casino_desktop.household.results_format import Result
from casino_desktop.household.services import Services


def note_mistakes(services: Services, notebooks: Notebooks, judged: JudgedRound) -> None:
    """Notes a round's mistakes for each person of the household who played in it."""
    result, under_way = services.library.result(judged.game_id), services.saver.game
    terms = under_way.record if under_way and under_way.record.id == judged.game_id else result
    if terms and _saw_other_hands(terms):
        return
    when, everyone = result.finished if result else services.clock.now(), services.preferences.now.everyone
    for person in everyone:
        if (seat := seat_of(judged.seats, person.id)) is not None:
            noted = noted_round(judged, seat, when)
            notebooks.change(person.id, partial(Notebook.with_round, noted=noted))


def _saw_other_hands(game: Record | Result) -> bool:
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
        self.done = 0
        latest = islice(self._latest_rounds(), mistakes.RECENT_ROUNDS)
        self._missing = [key for key, when, points in latest if self.notebook.lacks(key, when, points)]
        self._ask_for_next()

    def stop(self) -> None:
        """Stops asking for more rounds. The one that is being judged is still finished and noted."""
        self.done, self._missing, self._awaited = 0, [], None

    def next_puzzles(self) -> list[MistakePosition]:
        """Returns what is left of the day's share of puzzles or, after that, as many again."""
        count = self.notebook.waiting(self.today) or mistakes.PUZZLES_A_DAY
        return list(islice(filter(None, map(self._restore, self.notebook.puzzles(self.today))), count))

    def habits(self) -> list[tuple[HabitFinding, MistakePosition]]:
        findings = costliest_habits(self.notebook)
        return [(finding, example) for finding in findings if (example := self._restore(finding.example))]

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
        """Yields each of the person's rounds, with its time and its points."""
        library, who = self._services.library, self.person.id
        games = [game.result for game in library.played(who, RECENT_ROUNDS)]
        if entry := library.to_continue(who):
            games += library.index.results("WHERE key = ?", entry.key)
        for game in reversed(games):
            if seat_of(game.seats, who) is not None and not _saw_other_hands(game):
                for number in reversed(range(len(game.rounds))):
                    yield RoundKey(game.id, number), game.finished, game.rounds[number]

    def _ask_for_next(self) -> None:
        """Asks for the next round that is neither judged already nor unreadable."""
        self._awaited = None
        while self._missing:
            key = self._missing[0]
            if (game := self._game(key.game_id)) and key.number < len(game.rounds):
                judged = self._judging.ask(Transcript.of(game), key.number)
                if not judged.is_complete:
                    self._awaited = judged
                    return
                note_mistakes(self._services, self._notebooks, judged)
            self._count_one()

    def _game(self, game_id: str) -> Game | None:
        library = self._services.library
        try:
            entries = [entry for entry in library.branches(game_id) if entry.counts]
            return library.load(entries[-1].key) if entries else None
        except (OSError, BadFile):
            return None

    def _count_one(self) -> RoundKey:
        self.done += 1
        return self._missing.pop(0)

    def _on_ended(self, judged: JudgedRound) -> None:
        if judged is self._awaited:
            ended = self._count_one()
            self._ask_for_next()
            self.progressed.emit()
            if not self._missing or self._missing[0].game_id != ended.game_id:
                self.learned.emit()
