"""What My progress shows of one person. Sums come from the index, and the rest from their latest games."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from casino_desktop.coach.luck_figures import Luck
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import Seat
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.person import Person, seat_of
from casino_desktop.household.rating import Rating, Unrated, why_unrated
from casino_desktop.household.settings import Settings
from casino_desktop.household.statistics import PlayedGame

LATEST_GAMES = 40
_GAMES_FOR_ACCURACY = 10
_GAMES_FOR_A_TREND = 5


@dataclass(frozen=True)
class Player:
    """Someone who has a page in My progress."""

    seats: Sequence[Seat]  # with `seat`, what gives them a name and a face
    seat: int
    person: Person | None  # None for a guest, and for someone who has left the house


def players(library: GameLibrary, settings: Settings) -> dict[str, Player]:
    """The people of the house, then those who have left it and the guests, by `player_key`."""
    library.catch_up()
    index = library.index
    found = {person.id: Player([person.seat], 0, person) for person in settings.people}
    for person in settings.removed:
        if index.query("SELECT 1 FROM seats WHERE who = ? AND counts AND rounds LIMIT 1", person.id):
            found[person.id] = Player([person.seat], 0, None)
    who = "guest "
    while who := index.query("SELECT min(who) FROM seats WHERE who > ? AND who < 'guest!'", who)[0][0]:
        latest = "JOIN seats USING (key) WHERE who = ? AND +seats.is_over ORDER BY seats.place DESC LIMIT 1"
        for entry in index.entries(latest, who):
            found[who] = Player(entry.seats, seat_of(entry.seats, who) or 0, None)
    return found


@dataclass(frozen=True)
class Career:
    """What someone has played."""

    rating: Rating
    games: int  # finished
    won: int
    rounds: int  # those of unfinished games too
    luck: Luck | None  # None until a round has been judged
    left_behind: int  # unfinished games that the rating counts as lost
    latest: Sequence[PlayedGame]  # with a finished round, the oldest first

    @staticmethod
    def of(library: GameLibrary, who: str) -> "Career":
        rating, index = library.rating(who), library.index
        games, won, rounds, luck, variance, luck_rounds = index.query(
            "SELECT count(*), total(won), total(rounds), total(luck), total(luck_variance), "
            "total(luck_rounds) FROM seats WHERE who = ? AND counts = 1 AND is_over = 1",
            who,
        )[0]
        # The branches of an unfinished game share their rounds, and the first 32 characters of their keys.
        under_way = index.query(
            "SELECT max(rounds) FROM seats WHERE who = ? AND counts = 1 AND is_over = 0 "
            "GROUP BY substr(key, 1, 32)",
            who,
        )
        left_behind = index.query(
            "SELECT count(*) FROM seats WHERE who = ?1 AND counts = 1 AND is_over = 0 AND won = 0 "
            "AND is_rated AND is_listed AND +place < "
            "(SELECT place FROM seats WHERE who = ?1 AND counts AND is_listed ORDER BY place DESC LIMIT 1)",
            who,
        )[0][0]
        latest = index.results(
            "JOIN seats USING (key) WHERE who = ? AND seats.counts AND rounds "
            "ORDER BY seats.place DESC LIMIT ?",
            who,
            LATEST_GAMES,
        )
        return Career(
            rating,
            games,
            int(won),
            int(rounds) + sum(count for (count,) in under_way),
            Luck(luck, variance) if luck_rounds else None,
            left_behind,
            [PlayedGame.of(result, who) for result in reversed(latest)],
        )

    @property
    def rules(self) -> Rules:
        """The rules of the latest round, at full length. There must be one."""
        return with_length(self.latest[-1].result.rules, Length.FULL)

    @property
    def points_a_round(self) -> float:
        """In the latest games under `rules`. There must be one."""
        return fmean(points[game.side] for game in self._alike for points in game.result.rounds)

    @property
    def trend(self) -> list[PlayedGame]:
        """The latest finished games under `rules`, or none if they are too few to show a trend."""
        games = _finished(self._alike)
        return games if len(games) >= _GAMES_FOR_A_TREND else []

    @property
    def accuracy(self) -> float | None:
        known = [accuracy for game in self.latest if (accuracy := game.accuracy) is not None]
        return fmean(known[-_GAMES_FOR_ACCURACY:]) if known else None

    @property
    def unrated(self) -> Unrated | None:
        """Why the last finished game did not count towards the rating, if it did not."""
        games = _finished(self.latest)
        return why_unrated(games[-1]) if games else None

    @property
    def _alike(self) -> list[PlayedGame]:
        """The games whose points can be compared, since a round is worth more under some rules."""
        settings = self.rules.settings if self.latest else None
        return [game for game in self.latest if game.result.rules.settings == settings]


def _finished(games: Sequence[PlayedGame]) -> list[PlayedGame]:
    return [game for game in games if game.result.winner is not None]
