"""One day's deal: a person's round, and the expert's with the same cards."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable, Clock, Timer
from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.days import Days, DealSaver
from casino_desktop.features.daily.diary import DealResult, Diary, Points
from casino_desktop.features.daily.opponent.choice import reply
from casino_desktop.features.daily.today import streak
from casino_desktop.features.play.controllers.game_client import GameClient
from casino_desktop.features.play.controllers.games import Games
from casino_desktop.host.host import Extent
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.person import Person


class DailyOpponent:
    """Finds the pinned opponent's moves in the thinking process, or here if that keeps failing."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    def choose(self, level: str, view: View, done: Callable[[Move], None]) -> Cancellable:
        return self._thinker.ask(reply, view, done=done, failed=lambda: done(reply(view)))


class DailyDeal(QObject):
    """Runs a person's deal, while the coach's process plays the same cards as the expert."""

    master_changed = Signal()

    def __init__(self, day: date, client: GameClient, coach: Thinker, days: Days, clock: Clock) -> None:
        super().__init__()
        self.day, self.client = day, client
        client.setParent(self)
        self.person = client.snapshot.seats[daily.PLAYER].person
        self.has_failed = False
        self._coach, self._days, self._master_file = coach, days, days.master_file(day)
        self._seed = daily.seed_of(day, self._diary)
        self.master = self._master_file.latest or daily.deal(self._seed, Seat.of(daily.MASTER))
        self._job = Timer(clock)
        self._active = False
        self._note_master()
        client.changed.connect(self._think_if_idle)

    @property
    def result(self) -> DealResult | None:
        """The result that counts, which is the first, even if another running copy reached it."""
        return self._diary.deals.get((self.person, self.day))

    @property
    def has_star(self) -> bool:
        return self._diary.has_star(self.person, self.day)

    @property
    def star_needs_no_help(self) -> bool:
        return self._diary.is_chosen(self.day)

    @property
    def master_points(self) -> Points | None:
        """The expert's result, once known. It stands, however the expert may play in a later version."""
        return self._diary.masters.get(self.day)

    @property
    def master_end(self) -> Position | None:
        """The last position of the round that scored `master_points`, if that round is still stored."""
        return next((end for end in self.master.finished_rounds if end.points() == self.master_points), None)

    @property
    def puzzle_done(self) -> bool:
        return (self.person, self.day) in self._diary.puzzles

    def streak_on(self, today: date) -> int:
        return streak(self._diary.days_of(self.person), today)

    def set_active(self, active: bool) -> None:
        self._active = active
        self._job.cancel()
        self._think_if_idle()

    @property
    def _diary(self) -> Diary:
        return self._days.diary_of(self.person)

    def _think_if_idle(self) -> None:
        """Resumes the expert's round if the coach is free. A hint shares the coach, and cuts it short."""
        if self._active and not (self.master_points or self.master.rounds or self._coach.is_busy):
            self.has_failed = False
            job = daily.play_on, self._seed, daily.MASTER, list(self.master.record.moves[0])
            self._job.hold(
                self._coach.ask(*job, progress=self._on_move, done=lambda _: None, failed=self._on_failed)
            )

    def _on_move(self, move: Move) -> None:
        self.master.play(move)
        if self.master.rounds:
            self._days.catch_up()
            self._note_master()
            if self.master_end:
                self._master_file.save(self.master)
        self.master_changed.emit()

    def _note_master(self) -> None:
        if self.master.rounds:
            self._days.note(Diary(masters={self.day: self.master.rounds[0]}))

    def _on_failed(self) -> None:
        self.has_failed = True
        self.master_changed.emit()


def begin_deal(day: date, person: Person, games: Games, days: Days, clock: Clock) -> DailyDeal:
    """Starts or resumes a person's deal, with the name and the portrait that they have now."""
    own, masters = days.deal_file(person.id, day), days.master_file(day)
    for stored in (days, own, masters):
        stored.catch_up()
    days.note_cards(day, masters.latest)
    days.note_deal(person.id, day)
    if own.latest:
        game = Game(replace(own.latest.record, seats=(person.seat, daily.OPPONENT)))
    else:
        game = daily.deal(daily.seed_of(day, days.diary_of(person.id)), person.seat)
    saver, opponent = DealSaver(days, person.id, day), DailyOpponent(games.opponents)
    client = games.client(game, saver, extent=Extent.FINAL_ROUND, computers=opponent)
    return DailyDeal(day, client, games.coach, days, clock)
