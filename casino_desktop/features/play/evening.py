"""The games won at this screen this evening, how the people stand, and whom to play next."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import combinations

from casino_desktop.engine.seats import people_among
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.person import player_key
from casino_desktop.household.results_format import Result
from casino_desktop.household.services import Services
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

# An evening ends with a break, not with the date, so it runs past midnight.
_LONGEST_BREAK = timedelta(hours=5)
_MOST_GAMES = 60


@dataclass(frozen=True)
class EveningWins:
    name: str
    character: str
    games: int


@dataclass(frozen=True)
class HeadToHead:
    """Two people, and all the games that each has won against the other."""

    names: tuple[str, str]
    wins: tuple[int, int]


@dataclass(frozen=True)
class Evening:
    tally: tuple[EveningWins, ...] = ()  # most wins first
    hour: int = 20
    suggested: str | None = None  # a level
    rivals: tuple[HeadToHead, ...] = ()


def evening_after(game_id: str, services: Services) -> Evening:
    """Returns the evening after a game. A game that was only opened to look at suggests no opponent."""
    results, now = services.library.latest_results(_MOST_GAMES), services.clock.now()
    latest = results[-1] if results and results[-1].id == game_id else None
    players = [latest.seats[seat].person for seat in people_among(latest.seats)] if latest else []
    suggested = services.library.rating(players[0]).suggested if len(players) == 1 and players[0] else None
    ended = services.library.result(game_id)
    rivals = rivals_in(ended, services.library) if ended else ()
    return Evening(tally(games_of_the_evening(results, now)), now.hour, suggested, rivals)


def rivals_in(game: Result, library: GameLibrary) -> tuple[HeadToHead, ...]:
    """How each two people who were opponents in a game stand, if they have ever beaten each other."""
    seats, names, side = game.seats, words.seat_names(game.seats), game.rules.core.side
    known = [seat for seat in people_among(seats) if seats[seat].person or seats[seat].name]
    pairs = (
        HeadToHead((names[a], names[b]), library.wins_between(player_key(seats, a), player_key(seats, b)))
        for a, b in combinations(known, 2)
        if side(a) != side(b)
    )
    return tuple(pair for pair in pairs if any(pair.wins))


def games_of_the_evening(results: Sequence[Result], now: datetime) -> list[Result]:
    """Returns the results since the last long break. Both lists have the oldest first."""
    games: list[Result] = []
    for result in reversed(results):
        # A game that is out of step is passed over and ends nothing, since the clock may have been wrong.
        start = games[-1].finished if games else now
        if start - _LONGEST_BREAK <= result.finished <= now + _LONGEST_BREAK:
            games.append(result)
    return games[::-1]


def tally(games: Sequence[Result]) -> tuple[EveningWins, ...]:
    """Counts the wins of everyone who has won a game or sat at the latest. Partners each get the win."""
    players: dict[Hashable, EveningWins] = {}
    for game in games:
        faces = characters_at(game.seats)
        for seat, name in enumerate(words.seat_names(game.seats)):
            guest = ("guest", name.casefold()) if game.seats[seat].is_person else ("computer", faces[seat])
            who = game.seats[seat].person or guest
            won = game.rules.core.side(seat) == game.winner
            if won or who in players or game is games[-1]:
                before = players[who].games if who in players else 0
                players[who] = EveningWins(name, faces[seat], before + won)
    return tuple(sorted(players.values(), key=lambda wins: -wins.games))
