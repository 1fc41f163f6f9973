"""The game that Play starts."""

from collections.abc import Sequence
from dataclasses import replace

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.household.settings import Settings
from casino_desktop.text.rules import with_partners


def next_game(settings: Settings, seed: int | None = None) -> Game:
    """Deals a game with the players and the rules last chosen, made to suit each other."""
    seats = next_seats(settings)
    return Game.new(
        rules_for_players(settings.rules, len(seats)),
        seed=seed,
        seats=seats,
        best_of=next_best_of(settings),
        head_start=next_head_start(settings),
        open_hands=settings.open_hands and len(people_among(seats)) > 1,
    )


def quick_round(settings: Settings, seed: int | None = None) -> Game:
    """Deals the game that Play would, but of one round and in no series."""
    rules = with_length(Rules.parse(settings.rules), Length.ROUND)
    return next_game(replace(settings, rules=str(rules), best_of=0), seed)


def next_seats(settings: Settings) -> tuple[Seat, ...]:
    """Returns the chosen seats, with each person as they are now. A lone free seat is the player's."""
    alone = len(people_among(settings.seats)) == 1

    def current(seat: Seat) -> Seat:
        if person := settings.person_by_id(seat.person):
            return person.seat
        if not seat.is_person or (seat.name and not seat.person):
            return seat
        return settings.person.seat if alone else Seat(portrait=seat.portrait)

    return tuple(map(current, settings.seats))


def refreshed_seats(seats: Sequence[Seat], settings: Settings) -> tuple[Seat, ...]:
    """Updates a begun game's seats with each person's present name and portrait. No name is lost."""
    people = [settings.person_by_id(seat.person) for seat in seats]
    return tuple(
        person.seat if person and (person.name or not seat.name) else seat
        for seat, person in zip(seats, people, strict=True)
    )


def next_head_start(settings: Settings) -> tuple[int, ...]:
    """Returns the chosen head start, cut to what the length allows. It is empty if the sides have changed."""
    rules = Rules.parse(rules_for_players(settings.rules, len(settings.seats)))
    if len(settings.head_start) != rules.sides(len(settings.seats)):
        return ()
    return tuple(min(points, rules.head_starts[-1]) for points in settings.head_start)


def next_best_of(settings: Settings) -> int:
    """Returns the chosen length of a series, cut to what the game allows."""
    return series_for(Rules.parse(settings.rules), settings.best_of)


def rules_for_players(rules: str, players: int) -> str:
    """Returns the rules, without partners unless there are four players. Their hand may still not suit."""
    parsed = Rules.parse(rules)
    return str(with_partners(parsed, False)) if parsed.core.teams and players != 4 else rules


def can_play(rules: str, players: int) -> bool:
    """Whether the rules deal out evenly to this many, with partners or without."""
    return players in with_partners(Rules.parse(rules), False).player_counts


def nearest_count(rules: str, players: int, at_least: int = 2) -> int:
    """The number nearest to `players` that can play: the smaller of two, but `at_least` if any is."""
    counts = with_partners(Rules.parse(rules), False).player_counts
    return min(
        counts, key=lambda count: (max(at_least - count, 0), abs(count - players), count), default=players
    )


def seats_for_rules(seats: Sequence[Seat], rules: str) -> tuple[Seat, ...]:
    """Returns the nearest table that can play. Computers join or leave it before any person has to."""
    result, count = list(seats), nearest_count(rules, len(seats), len(people_among(seats)))
    while len(result) > count:
        del result[max(range(len(result)), key=lambda number: (not result[number].is_person, number))]
    level = next((seat.level for seat in seats if seat.level), "casual")
    return (*result, *[Seat.of(level)] * (count - len(result)))


def series_lengths(rules: Rules) -> tuple[int, ...]:
    """The numbers of games that a series can be the best of."""
    return (3, 5) if rules.family.one_round else (3, 5, 7)


def series_for(rules: Rules, best_of: int) -> int:
    """Cuts a series to the longest match of a game that is always one round."""
    return min(best_of, series_lengths(rules)[-1]) if rules.family.one_round else best_of


def under_rules(settings: Settings, rules: str) -> str:
    """Returns the given rules at the length last chosen, and with partners if the last game had them."""
    last, given = Rules.parse(settings.rules), Rules.parse(rules)
    suited = with_length(with_partners(given, True) if last.core.teams else given, settings.length)
    return rules if suited == given else str(suited)
