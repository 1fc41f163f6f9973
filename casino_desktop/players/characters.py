"""Who the players appear as. A character is a portrait with a name, and says nothing of strength."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from casino_desktop.engine.seats import PERSON, Seat

FRIENDS = ("badger", "hedgehog", "squirrel")  # they play at any level
ANIMALS = ("rabbit", "otter", "fox", "owl", *FRIENDS)
PEOPLE = (
    "girl-plaits",
    "boy-cap",
    "girl-puffs",
    "boy-glasses",
    "woman-bob",
    "man-beard",
    "woman-headscarf",
    "man-curls",
    "grandmother-bun",
    "grandfather-moustache",
    "grandmother-curls",
    "grandfather-cap",
)
EMBLEM = "emblem"
EMBLEMS = (EMBLEM, "emblem-heart", "emblem-spade", "emblem-diamond")  # for people who have chosen no portrait
CHARACTERS = (*ANIMALS, *PEOPLE, *EMBLEMS)
COACH = "owl"
_USUAL = {"beginner": "rabbit", "casual": "otter", "strong": "fox", "expert": "owl", PERSON: EMBLEM}
# An animal's name in every language, so that a change of language changes nobody's face.
_CALLED = {animal: animal for animal in ANIMALS} | {
    "kaninen": "rabbit",
    "oteren": "otter",
    "reven": "fox",
    "ugla": "owl",
    "grevlingen": "badger",
    "pinnsvinet": "hedgehog",
    "ekornet": "squirrel",
}


def usual_character(kind: str) -> str:
    return _USUAL[kind]


def character_of(seat: Seat) -> str:
    """The portrait of someone who is shown alone. For a table, use `characters_at`."""
    return characters_at([seat])[0]


def characters_at(seats: Sequence[Seat]) -> tuple[str, ...]:
    """A face for each seat, no two alike. No computer is an animal whose name another seat bears.

    People choose first. A portrait that is taken, or that this version does not have, gives way to the
    seat's usual one, and that to a friend.
    """
    return _characters_at(tuple(seats))


@lru_cache(maxsize=64)  # every name and portrait on a table asks, at every move
def _characters_at(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    faces = [""] * len(seats)
    order = sorted(range(len(seats)), key=lambda number: not seats[number].is_person)

    def offer(number: int, choices: Iterable[str]) -> None:
        named = [_CALLED.get(seat.name.casefold()) for seat in (*seats[:number], *seats[number + 1 :])]
        allowed = CHARACTERS if seats[number].is_person else set(ANIMALS).difference(named)
        free = (face for face in choices if face in allowed and face not in faces)
        faces[number] = faces[number] or next(free, "")

    for number in order:
        offer(number, [seats[number].portrait])
    for number in order:
        offer(number, [usual_character(seats[number].kind)])
    for number in order:
        offer(number, EMBLEMS if seats[number].is_person else (*FRIENDS, *ANIMALS))
    return tuple(faces)
