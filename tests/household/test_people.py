import json
import shutil
from dataclasses import fields, replace

import pytest
from casino_desktop.household.results import Results

from casino_desktop.engine.seats import Seat
from casino_desktop.household.next_game import next_game, under_rules
from casino_desktop.household.people import NameFault, People
from casino_desktop.household.person import FIRST, PersonalSettings, person_at
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.services import Services
from casino_desktop.household.settings import Settings
from casino_desktop.text.catalogue import speaking
from tests.support.paths import SAMPLES

RELEASED = SAMPLES / "home-1.0"
OTTER = Seat.of("casual")


@pytest.fixture
def preferences(store):
    return Preferences(store)


@pytest.fixture
def people(preferences):
    return People(preferences)


@pytest.fixture
def start(clock):
    running = []

    def start_up():
        running.append(Services(clock))
        running[-1].gather_people()
        return running[-1]

    yield start_up
    for services in running:
        services.close()


def names(people):
    return [person.name for person in people]


def test_the_default_personal_settings_match_the_default_settings():
    assert all(getattr(Settings(), field.name) == field.default for field in fields(PersonalSettings))


def test_nobody_has_to_give_a_name(preferences):
    assert next_game(preferences.now).record.seats == (Seat(person=FIRST), OTTER)


def test_each_person_keeps_their_own_settings_and_shares_the_rest(preferences, people, store):
    preferences.update(tutor=True, large_text=True)
    people.choose(people.add("Ola").id)
    preferences.update(lights="off", cloth="wine")
    now = Preferences(store).now
    assert (now.person.name, now.tutor, now.large_text, now.lights) == ("Ola", False, False, "off")
    people.choose(FIRST)
    now = preferences.now
    assert (now.tutor, now.large_text, now.lights, now.cloth) == (True, True, "full", "wine")


def test_personal_settings_follow_the_turn_but_the_size_of_text_does_not(preferences, people, store):
    ola = people.add("Ola", own_settings=PersonalSettings(hints=False, large_index=True, large_text=True))
    preferences.follow_turn(ola.id)
    now = preferences.now
    assert (now.hints, now.large_index, now.large_text, now.playing) == (False, True, False, FIRST)
    preferences.update(tutor=True)
    preferences.follow_turn(None)
    assert preferences.now.hints and not preferences.now.tutor
    assert [person.settings.tutor for person in Preferences(store).now.people] == [False, True]


def test_who_is_chosen_sits_in_the_next_game_as_they_are_by_then(preferences, people):
    preferences.update(seats=(OTTER, Seat(), OTTER))
    ola = people.add("Ola", "boy-cap")
    people.choose(ola.id)
    people.rename(ola.id, " Olav\n")
    people.set_portrait(ola.id, "man-beard")
    seat = Seat(name="Olav", portrait="man-beard", person=ola.id)
    assert next_game(preferences.now).record.seats == (OTTER, seat, OTTER)


def test_choosing_someone_who_has_a_seat_moves_nobody(preferences, people):
    seats = preferences.now.person.seat, people.add("Ola").seat
    preferences.update(seats=seats)
    people.choose(seats[1].person)
    assert (preferences.now.seats, preferences.now.person.name) == (seats, "Ola")


def test_whoever_is_seated_alone_is_playing(preferences, people):
    preferences.update(seats=(people.add("Ola").seat, OTTER))
    assert preferences.now.person.name == "Ola"


def test_a_name_is_neither_empty_nor_anothers(people):
    åse = people.add("Åse")
    assert people.name_fault(" \t") is people.name_fault("", åse.id) is NameFault.EMPTY
    assert people.name_fault("a\u030ase") is NameFault.TAKEN
    assert people.name_fault("ÅSE", åse.id) is people.name_fault("", FIRST) is None
    with pytest.raises(ValueError, match="taken"):
        people.rename(FIRST, "åse")


def test_a_name_that_was_given_up_is_someone_elses(people):
    first = people.add("Ola")
    people.rename(first.id, "Kari")
    assert people.add("Ola").id != first.id


def test_someone_removed_leaves_their_seat_and_can_come_back(preferences, people, store):
    ola = people.add("Ola", own_settings=PersonalSettings(tutor=True))
    people.choose(ola.id)
    people.remove(ola.id)
    people.remove(FIRST)
    assert names(Preferences(store).now.people) == [""]
    assert next_game(preferences.now).record.seats[0].person == FIRST and not preferences.now.tutor
    assert people.add("ola") == ola
    assert (Preferences(store).now.people[1:], preferences.now.removed) == ((ola,), ())


def test_two_copies_keep_each_others_people(store, people):
    ola, per = people.add("Ola"), people.add("Per")
    one, two = Preferences(store), Preferences(store)
    People(one).rename(ola.id, "Olav")
    People(one).remove(per.id)
    People(one).add("Kari")
    one.update(hints=False)
    People(two).choose(ola.id)
    two.update(tutor=True)
    People(two).add("kari")
    now = Preferences(store).now
    assert (names(now.people), names(now.removed)) == (["", "Olav", "Kari"], ["Per"])
    assert [person.settings for person in now.people[:2]] == [
        PersonalSettings(hints=False),
        PersonalSettings(tutor=True),
    ]
    one.catch_up()
    assert (one.now.people, one.now.playing) == (now.people, FIRST)


def test_two_copies_cannot_empty_the_house(store, people):
    ola = people.add("Ola")
    one, two = Preferences(store), Preferences(store)
    People(one).remove(ola.id)
    People(two).remove(FIRST)
    assert names(Preferences(store).now.people) == ["Ola"]


def test_two_copies_never_store_partners_for_two_seats(store, preferences, troubles):
    preferences.update(seats=(Seat(), OTTER, OTTER, OTTER))
    one, two = Preferences(store), Preferences(store)
    one.update(seats=(Seat(), OTTER))
    two.update(rules="classic teams:on")
    assert len(Preferences(store).now.seats) == 4 and not troubles


@pytest.mark.parametrize(
    ("table", "head_start"),
    [
        ({"rules": "classic teams:on", "head_start": (3, 0)}, (3, 0)),
        ({"rules": "classic target:11", "head_start": (15, 0)}, (10, 0)),
        ({"head_start": (3, 0, 0)}, ()),
    ],
)
def test_a_table_that_does_not_suit_the_rules_still_plays(table, head_start):
    record = next_game(replace(Settings(), **table)).record
    assert (record.head_start, record.rules.core.teams) == (head_start, False)


def test_partners_stay_partners_under_other_rules():
    assert under_rules(Settings(rules="classic teams:on"), "norwegian") == "norwegian teams:on"


def sitters(services):
    everyone = services.preferences.now.everyone
    named = {person.id: person.name for person in everyone}
    return [
        [named.get(person_at(result.seats, seat, everyone)) for seat in range(len(result.seats))]
        for result in services.results.read().results
    ]


def test_the_released_statistics_go_to_the_right_people_even_after_a_rename(start, home):
    shutil.copytree(RELEASED, home)
    services = start()
    now = services.preferences.now
    assert (names(now.people), now.person.name) == (["", "Åse", "Ola"], "Åse")
    assert all(person.settings.tutor for person in now.people)
    assert len({person.portrait for person in now.people}) == 3
    services.people.rename(now.playing, "Mormor")
    services.people.rename(FIRST, "Per")
    services.people.add("Åse")
    assert sitters(services) == [["Mormor", "Ola", None], ["Per", None]]
    assert next_game(services.preferences.now).record.seats[0].name == "Mormor"


def test_the_released_statistics_are_read_only_once(start, home, monkeypatch):
    shutil.copytree(RELEASED, home)
    people = start().preferences.now.people
    monkeypatch.delattr(Results, "read")
    assert start().preferences.now.people == people


def test_someone_who_always_gave_a_name_is_the_first_person(start, home):
    shutil.copytree(RELEASED, home, ignore=shutil.ignore_patterns("427d*", "autosave*"))
    services = start()
    assert [(one.id == FIRST, one.name) for one in services.preferences.now.people] == [
        (True, "Åse"),
        (False, "Ola"),
    ]
    assert sitters(services) == [["Åse", "Ola", None]]


def test_the_default_names_of_both_languages_are_one_person(people, preferences):
    shared = Seat(), Seat()
    tables = [
        (Seat(name="Du"), OTTER),
        (Seat(name="you"), OTTER),
        shared,
        (Seat(name="Du"), Seat(name="Spiller 2")),
    ]
    with speaking("nb"):
        people.gather(tables)
    everyone = preferences.now.people
    assert names(everyone) == ["", "Spiller 1", "Spiller 2"]
    assert [person_at(table, 0, everyone) for table in tables] == [FIRST, FIRST, everyone[1].id, FIRST]
    assert person_at(shared, 1, everyone) == person_at(tables[3], 1, everyone) == everyone[2].id


def test_the_people_come_back_from_their_games_when_the_settings_are_lost(start, home):
    services = start()
    ola = services.people.add("Ola", "boy-cap")
    services.people.choose(ola.id)
    services.autosave.save(next_game(services.preferences.now))
    services.close()
    (home / "settings.json").unlink()
    assert ola in start().preferences.now.people


@pytest.mark.parametrize(
    "people", [[], [{"id": "a"}, {"id": "a"}], [{"id": "A!"}], [{"id": "a", "lights": 1}]]
)
def test_impossible_people_set_the_file_aside(people, home, store, troubles):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 2, "people": people}))
    assert Preferences(store).now == Settings()
    assert "damaged" in troubles[0].path.name
