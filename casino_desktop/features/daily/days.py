"""Keeps what each person has done on each day of the calendar: the diary, and the daily games."""

from dataclasses import dataclass
from datetime import date, datetime

from casino_desktop.engine.game import Game
from casino_desktop.features.daily.diary import CHOSEN_FROM, FORMAT, NO_DAYS, DaysFile, DealResult, Diary
from casino_desktop.household.game_files import SideGameFile, SideGameFiles
from casino_desktop.household.person import FIRST
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.store import File, FileKind, Store


def date_seed(day: date) -> int:
    """Returns the seed of a day whose deal is not chosen."""
    return int(f"{day:%Y%m%d}")


class Days:
    """Loads and saves the diary and the daily games. What could not be written stays in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(data_folder() / "days.json", FORMAT, FileKind.PUZZLES)
        self._games = SideGameFiles(store)
        self._known = NO_DAYS
        self._diaries: dict[str, Diary] = {}
        self.catch_up()

    def diary_of(self, person: str) -> Diary:
        if person not in self._diaries:
            self._diaries[person] = self._known.diary_of(person)
        return self._diaries[person]

    def done_by(self, person: str, day: date) -> tuple[bool, bool]:
        """Whether a person has finished a day's deal, and solved its puzzle."""
        return self._known.done_by(person, day)

    def catch_up(self) -> None:
        """Takes in what another running copy has stored."""
        self._take_in(self._store.load(self._file))

    def note(self, news: Diary) -> None:
        """Adds to the diary. A result that this copy or another has noted already stands."""
        if self._know(self._known.plus(DaysFile.of(news))):
            self._store.change(self._file, self._take_in)

    def deal_file(self, person: str, day: date) -> SideGameFile:
        return self._games.of_the_day(f"{day}" if person == FIRST else f"person-{person}/{day}")

    def master_file(self, day: date) -> SideGameFile:
        return self._games.of_the_day(f"{day}-expert")

    def note_deal(self, person: str, day: date) -> None:
        """Notes the result of a person's stored deal, if it has one."""
        game = self.deal_file(person, day).latest
        self.note_cards(day, game)
        if game and game.rounds:
            self.note(Diary({(person, day): DealResult(game.rounds[0], bool(game.record.aids))}))

    def note_cards(self, day: date, game: Game | None) -> None:
        """Keeps a day's cards for the whole house, if an older release dealt this game of it."""
        if game and day >= CHOSEN_FROM and game.record.seed == date_seed(day):
            self.note(Diary(unchosen=frozenset([day])))

    def _take_in(self, stored: DaysFile | None) -> DaysFile:
        self._know((stored or NO_DAYS).plus(self._known))
        return self._known

    def _know(self, days: DaysFile) -> bool:
        """Returns whether anything was new."""
        if is_new := days != self._known:
            self._known, self._diaries = days, {}
        return is_new


@dataclass(frozen=True)
class DealSaver:
    """Saves a daily game for its host, and its result for the calendar."""

    days: Days
    person: str
    day: date

    def save(self, game: Game) -> None:
        self.days.deal_file(self.person, self.day).save(game)
        self.days.note_deal(self.person, self.day)

    def finish(self, game: Game, when: datetime) -> None:
        """Does nothing, since a daily deal does not count in the statistics."""
