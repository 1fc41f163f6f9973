"""Who the players appear as. A character is a portrait with a name, and says nothing of strength."""

from casino_desktop.engine.seats import PERSON, Seat

ANIMALS = ("rabbit", "otter", "fox", "owl")
EMBLEM = "emblem"
CHARACTERS = (*ANIMALS, EMBLEM)
COACH = "owl"
_USUAL = {"beginner": "rabbit", "casual": "otter", "strong": "fox", "expert": "owl", PERSON: EMBLEM}


def usual_character(kind: str) -> str:
    return _USUAL[kind]


def character_of(seat: Seat) -> str:
    """A portrait that this version does not have gives way to the usual one."""
    known = seat.portrait in (CHARACTERS if seat.is_person else ANIMALS)
    return seat.portrait if known else usual_character(seat.kind)
