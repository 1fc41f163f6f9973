"""The game that Play starts."""

from collections.abc import Sequence

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.household.settings import Settings
from casino_desktop.text.rules import with_partners


def next_game(settings: Settings, seed: int | None = None) -> Game:
    """With the players and the rules last chosen, made to suit each other."""
    seats = next_seats(settings)
    return Game.new(
        suited(settings.rules, len(seats)),
        seed=seed,
        seats=seats,
        best_of=settings.best_of,
        head_start=next_head_start(settings),
        open_hands=settings.open_hands and len(people_among(seats)) > 1,
    )


def next_seats(settings: Settings) -> tuple[Seat, ...]:
    """With each person as they are now. A lone seat that is nobody's goes to whoever is playing."""
    alone = len(people_among(settings.seats)) == 1

    def current(seat: Seat) -> Seat:
        if person := settings.person_by_id(seat.person):
            return person.seat
        if not seat.is_person or (seat.name and not seat.person):
            return seat
        return settings.person.seat if alone else Seat(portrait=seat.portrait)

    return tuple(map(current, settings.seats))


def as_they_are_now(seats: Sequence[Seat], settings: Settings) -> tuple[Seat, ...]:
    """The seats of a game that has begun, with each person's present name and portrait. No name is lost."""
    people = [settings.person_by_id(seat.person) for seat in seats]
    return tuple(
        person.seat if person and (person.name or not seat.name) else seat
        for seat, person in zip(seats, people, strict=True)
    )


def next_head_start(settings: Settings) -> tuple[int, ...]:
    """None if it was meant for other sides, and never the whole way to the target."""
    rules = Rules.parse(suited(settings.rules, len(settings.seats)))
    if len(settings.head_start) != rules.sides(len(settings.seats)):
        return ()
    return tuple(min(points, rules.target - 1) for points in settings.head_start)


def suited(rules: str, players: int) -> str:
    """The same rules, without partners where there are too few for that."""
    parsed = Rules.parse(rules)
    return str(with_partners(parsed, False)) if parsed.core.teams and players != 4 else rules


def under_rules(settings: Settings, rules: str) -> str:
    """Other rules for the same table, whose partners stay partners."""
    if Rules.parse(settings.rules).core.teams:
        return str(with_partners(Rules.parse(rules), True))
    return rules
