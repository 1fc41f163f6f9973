import random

import pytest

from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.players.characters import ANIMALS, CHARACTERS, EMBLEMS, PEOPLE, characters_at
from casino_desktop.text import words
from casino_desktop.text.catalogue import LANGUAGES, speaking


def every_animal_name():
    for language in LANGUAGES:
        with speaking(language):
            names = [words.character_name(animal) for animal in ANIMALS]
        yield from names


def test_the_first_at_a_level_is_its_usual_animal_and_the_others_are_friends():
    seats = [Seat.of(kind) for kind in ("casual", "casual", "strong", "casual")]
    assert characters_at(seats) == ("otter", "badger", "fox", "hedgehog")
    assert words.seat_names(seats) == ["Otter", "Badger", "Fox", "Hedgehog"]


def test_people_without_a_portrait_get_an_emblem_each():
    assert characters_at([Seat()] * 4) == EMBLEMS


def test_a_person_keeps_a_portrait_that_a_computer_also_wants():
    seats = [Seat.of("strong", portrait="fox"), Seat.of("person", portrait="fox")]
    assert characters_at(seats) == ("badger", "fox")


def test_a_portrait_from_a_later_version_gives_way_to_the_usual():
    assert characters_at([Seat(portrait="walrus"), Seat.of("expert", portrait="walrus")]) == ("emblem", "owl")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_seats_share_a_face_and_no_computer_shares_a_name(language):
    chance, names = random.Random(1), [*every_animal_name(), "OTTER", *[""] * 8]
    portraits = [*ANIMALS, *PEOPLE[:2], "emblem", "walrus", *[""] * 8]
    for _ in range(3000):
        seats = [
            Seat.of(
                chance.choice([*LEVELS, "person", "person"]), chance.choice(names), chance.choice(portraits)
            )
            for _ in range(chance.randint(2, 4))
        ]
        faces = characters_at(seats)
        with speaking(language):
            called = [name.casefold() for name in words.seat_names(seats)]
        assert len(set(faces) & set(CHARACTERS)) == len(seats)
        for seat, face, name in zip(seats, faces, called, strict=True):
            assert seat.is_person or (face in ANIMALS and called.count(name) == 1), seats


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_portrait_has_a_description_of_its_own(language):
    with speaking(language):
        assert len(set(map(words.portrait_name, CHARACTERS))) == len(CHARACTERS)
