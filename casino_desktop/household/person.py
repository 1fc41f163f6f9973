"""The people of the house, and which of them sat where."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from itertools import count

from casino_desktop.engine.families import CLASSIC
from casino_desktop.engine.rule_changes import RuleChange
from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.seats import MAX_NAME_LENGTH, PERSON, Seat, people_among
from casino_desktop.storage.formats import Count, convert, parsed

FIRST = "first"  # the id of whoever played before anyone had a name
UNNAMED = "you"
SeatRow = tuple[str, str, str, str]  # a seat in a JSON file: its kind, name, portrait and person


@dataclass(frozen=True)
class PersonalSettings:
    """The settings that each person has for themselves."""

    lights: str = "full"
    hints: bool = True
    tutor: bool = False
    card_memory: bool = False
    ask_before_trail: bool = True
    large_index: bool = False
    large_text: bool = False
    lessons_offered: bool = False
    high_contrast: bool = False
    language: str = "system"
    speed: str = "normal"
    wait_for_click: bool = False
    play_forced_moves: bool = False
    rules: str = "classic"  # of their last new game, as are the seats
    kept_length: Length = Length.FULL  # the one to go back to, while `rules` are always one round
    pending_rules: tuple[RuleChange, ...] = ()  # accepted at the table, for the next game
    pending_family: str = CLASSIC.name  # of the game in which they were accepted
    seats: tuple[Seat, ...] = (Seat(), Seat.of("casual"))
    best_of: Count = 0
    head_start: tuple[Count, ...] = ()
    open_hands: bool = False


PERSONAL = tuple(field.name for field in fields(PersonalSettings))
# A person's next game. Its parts must suit each other.
NEXT_TABLE = (
    *("rules", "kept_length", "pending_rules", "pending_family"),
    *("seats", "best_of", "head_start", "open_hands"),
)


@dataclass(frozen=True)
class Person:
    id: str = FIRST
    name: str = ""
    portrait: str = ""
    settings: PersonalSettings = PersonalSettings()
    known_as: tuple[str, ...] = ()  # each `name_key` that is theirs in games from before seats had ids

    @property
    def seat(self) -> Seat:
        return Seat.of(PERSON, self.name, self.portrait, self.id)


def folded(name: str) -> str:
    """Normalises a name's case and accents' encoding, so that two spellings of it compare equal."""
    return unicodedata.normalize("NFC", name).casefold()


def free_name(name: str, others: Sequence[Person]) -> str:
    """Returns the name or, if one of these people has it, the name with a number."""
    taken = {folded(person.name) for person in others}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if folded(each) not in taken)


def with_distinct_names(people: Sequence[Person]) -> tuple[Person, ...]:
    """Adds a number to each name that someone earlier in the list has too."""
    result, seen = list(people), set[str]()
    for index, person in enumerate(people):
        if person.name and folded(person.name) in seen:
            result[index] = replace(person, name=free_name(person.name, result))
        seen.add(folded(person.name))
    return tuple(result)


def seated(person: Person, in_place_of: str) -> Person:
    """Gives a person a seat at their own next table, if they have none: another's, or else the first."""
    own = person.settings
    ids, seats, head_start = [seat.person for seat in own.seats], list(own.seats), list(own.head_start)
    if person.id in ids:
        return person
    taken = ids.index(in_place_of) if in_place_of in ids else [*people_among(seats), 0][0]
    seats[taken] = person.seat
    if (side := Rules.parse(own.rules).core.side(taken)) < len(head_start):
        head_start[side] = 0  # it was given to the one who leaves
    given = tuple(head_start) if any(head_start) else ()
    return replace(person, settings=replace(own, seats=tuple(seats), head_start=given))


def name_key(seats: Sequence[Seat], number: int) -> str:
    """Returns the key that identifies a person in a game whose seats have no ids, in any language."""
    name = folded(seats[number].name)
    if not name:
        return UNNAMED if people_among(seats) == [number] else f"player {number + 1}"
    return {"du": UNNAMED, **{f"spiller {n}": f"player {n}" for n in range(1, 5)}}.get(name, name)


def player_key(seats: Sequence[Seat], number: int) -> str:
    """Who sits in a seat: a person's id or, for a guest, "guest " and their name."""
    return seats[number].person or f"guest {name_key(seats, number)}"


def seat_of(seats: Sequence[Seat], who: str) -> int | None:
    """The first seat that a person, or a guest with this `player_key`, sits in."""
    return next((seat for seat in people_among(seats) if player_key(seats, seat) == who), None)


def with_ids(seats: Sequence[Seat], people: Sequence[Person]) -> tuple[Seat, ...]:
    """Gives the seats of a game from before ids to the people who had those names when ids came."""
    owners = {key: person.id for person in reversed(people) for key in person.known_as} | {UNNAMED: FIRST}
    result = list(seats)
    for number in people_among(seats):
        owner = owners.get(name_key(seats, number), "")
        if not seats[number].person and all(seat.person != owner for seat in result):
            result[number] = replace(seats[number], person=owner)
    return tuple(result)


def seat_rows(seats: Sequence[Seat]) -> tuple[SeatRow, ...]:
    return tuple((seat.kind, seat.name, seat.portrait, seat.person) for seat in seats)


def seats_from(rows: Sequence[SeatRow]) -> tuple[Seat, ...]:
    return tuple(parsed(Seat.of, "seats", *row) for row in rows)


def seats_1_to_2(stored: object) -> list[SeatRow]:
    """Pads the seats of a format 1 file, which had only a kind and a name."""
    return [(kind, name, "", "") for kind, name in convert(stored, list[tuple[str, str]], "seats")]
