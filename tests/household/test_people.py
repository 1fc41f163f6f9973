import json
import shutil
from dataclasses import fields, replace

import pytest

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.household.next_game import next_game, under_rules
from casino_desktop.household.past_tables import PastTable, people_at
from casino_desktop.household.people import NameFault, People
from casino_desktop.household.person import FIRST, Person, PersonalSettings, with_ids
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.services import Services
from casino_desktop.household.settings import FORMAT, Settings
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


def played(rules, seats):
    game, bot = Game.new(rules, seed=1, seats=seats), players.create("beginner")
    while game.winner is None:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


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


def test_help_follows_the_turn_but_the_size_of_cards_and_text_does_not(preferences, people, store):
    ola = people.add("Ola", own_settings=PersonalSettings(hints=False, large_index=True, large_text=True))
    preferences.follow_turn(ola.id)
    now = preferences.now
    assert (now.hints, now.large_index, now.large_text, now.playing) == (False, False, False, FIRST)
    preferences.update(tutor=True)
    preferences.follow_turn(None)
    assert preferences.now.hints and not preferences.now.tutor
    assert [person.settings.tutor for person in Preferences(store).now.people] == [False, True]


def test_who_is_chosen_sits_in_the_next_game_as_they_are_by_then(preferences, people):
    ola = people.add("Ola", "boy-cap")
    people.choose(ola.id)
    preferences.update(seats=(OTTER, ola.seat, OTTER))
    people.rename(ola.id, " Olav\n")
    people.set_portrait(ola.id, "man-beard")
    seat = Seat(name="Olav", portrait="man-beard", person=ola.id)
    assert next_game(preferences.now).record.seats == (OTTER, seat, OTTER)


def test_a_shared_table_is_remembered_by_whoever_set_it(preferences, people):
    seats = preferences.now.person.seat, people.add("Ola").seat
    preferences.update(seats=seats)
    people.choose(seats[1].person)
    assert preferences.now.seats == (seats[1], OTTER)
    people.choose(FIRST)
    assert preferences.now.seats == seats


def test_whoever_is_seated_alone_is_playing(preferences, people):
    preferences.update(seats=(people.add("Ola").seat, Seat.of("expert")), rules="spade")
    assert (preferences.now.person.name, preferences.now.rules) == ("Ola", "spade")
    assert preferences.now.people[0].settings == PersonalSettings()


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
    people.bring_back(people.removed_namesake(" ola").id)
    back = Preferences(store).now.people[1]
    assert (back.id, back.settings.tutor, preferences.now.removed) == (ola.id, True, ())


def test_a_new_person_is_never_a_namesake_from_before_or_from_another_house(people, store, home, monkeypatch):
    kim = people.add("Kim")
    people.remove(kim.id)
    new = people.add("KIM", "boy-cap")
    monkeypatch.setenv("CASINO_DESKTOP_HOME", str(home / "next door"))
    assert len({kim.id, new.id, People(Preferences(store)).add("Kim").id}) == 3
    assert new.portrait == "boy-cap"


@pytest.mark.parametrize("name", ["Kim", "K" * 40])
def test_someone_brought_back_never_shares_a_name(preferences, people, name):
    kim = people.add(name)
    people.remove(kim.id)
    people.rename(FIRST, name.upper())
    numbered = people.returning_name(kim)
    people.bring_back(kim.id)
    assert names(preferences.now.people) == [name.upper(), numbered] and numbered == f"{name[:38]} 2"


def test_two_copies_never_store_two_of_a_name(store, people, home):
    ola = people.add("Ola")
    one, two = Preferences(store), Preferences(store)
    People(one).rename(FIRST, "Kim")
    People(two).rename(ola.id, "kim")
    for file in ("settings.json", "people.json"):
        assert [each["name"] for each in json.loads((home / file).read_bytes())["people"]] == ["Kim", "kim 2"]


def test_namesakes_in_stored_settings_are_told_apart():
    people = [{"id": key, "name": name} for key, name in zip("abc", ("Kim", "KIM", "Kim 2"), strict=True)]
    settings = FORMAT.parse(json.dumps({"format": 3, "people": people}))
    assert names(settings.people) == ["Kim", "KIM 3", "Kim 2"]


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
    assert [(each.settings.hints, each.settings.tutor) for each in now.people[:2]] == [
        (False, False),
        (True, True),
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
    named = {person.id: person.name for person in services.preferences.now.everyone}
    services.library.match_names_anew()
    while not services.library.is_complete:
        services.clock.advance(0)
    return [[named.get(seat.person) for seat in each.seats] for each in services.library.latest_results(9)]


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
    monkeypatch.delattr("casino_desktop.household.services.past_tables")
    assert start().preferences.now.people == people


def test_someone_who_always_gave_a_name_is_the_first_person(start, home):
    shutil.copytree(RELEASED, home, ignore=shutil.ignore_patterns("427d*", "*.casino"))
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
        people.gather([PastTable(seats, True) for seats in tables])
    everyone = preferences.now.people
    assert names(everyone) == ["", "Spiller 1", "Spiller 2"]
    ids = [[seat.person for seat in with_ids(table, everyone)] for table in tables]
    assert ids == [[FIRST, ""], [FIRST, ""], [everyone[1].id, everyone[2].id], [FIRST, everyone[2].id]]


def lose(home, *files):
    for name in files:
        (home / name).write_text("{ rubbish")


def test_everyone_from_the_first_release_gets_the_houses_table_with_a_seat_at_it(start, home):
    shutil.copytree(RELEASED, home)
    services = start()
    for person in services.preferences.now.people:
        services.people.choose(person.id)
        now = services.preferences.now
        assert next_game(now).record.seats == (person.seat, Seat.of("strong"))
        assert (now.rules, now.language, now.speed) == ("norwegian", "nb", "off")


def test_old_games_stay_with_who_had_the_name_first():
    people = [{"id": "new", "name": "Åse"}, {"id": "old", "name": "Mormor", "known_as": "åse"}]
    everyone = FORMAT.parse(json.dumps({"format": 3, "people": people})).everyone
    seats = with_ids([Seat(name="Åse"), Seat(name="Kim")], everyone)
    assert [seat.person for seat in seats] == ["old", ""]


@pytest.mark.parametrize("files", [("settings.json", "people.json"), ("people.json", "settings.json")])
def test_each_file_restores_the_people_of_the_other(start, home, files, clock):
    shutil.copytree(RELEASED, home)
    services = start()
    services.people.remove(services.people.add("Per").id)
    services.people.choose(services.people.add("Kim", "boy-cap").id)
    services.preferences.update(large_text=True, rules="spade")
    before = services.preferences.now
    for name in files:
        lose(home, name)
        services = start()
        now = services.preferences.now
        assert (now.people, now.removed, now.playing) == (before.people, before.removed, before.playing)
        services.preferences.update(geometry=name)
        clock.advance(1)


def test_settings_from_an_old_backup_take_nobody_away(start, home):
    shutil.copytree(RELEASED, home)
    services = start()
    services.people.rename(services.preferences.now.playing, "Mormor")
    services.people.add("Kim")
    shutil.copy(RELEASED / "settings.json", home)
    assert names(start().preferences.now.people) == ["", "Mormor", "Ola", "Kim"]


def test_settings_that_cannot_be_read_just_now_keep_their_people(store, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 99}')
    Preferences(store).update(hints=False)
    shutil.copy(SAMPLES / "settings-2.json", home / "settings.json")
    assert Preferences(store).now.person.name == "Mormor"


def test_with_both_files_lost_the_people_come_back_from_their_games_and_no_guest_does(start, home, clock):
    shutil.copytree(RELEASED, home)
    services = start()
    services.people.rename(services.preferences.now.playing, "Mormor")
    mormor, kim = services.preferences.now.person, services.people.add("Kim", "boy-cap")
    for seats in (mormor.seat, Seat(name="Gjest")), (Seat(name="Nabo"), Seat()):
        services.saver.finish(played("classic target:1", seats), clock.now())
    services.saver.save(Game.new(seats=(kim.seat, Seat(name="Venn"))))
    before = sitters(services)
    services.close()
    lose(home, "settings.json", "people.json")
    services = start()
    assert names(services.preferences.now.people) == ["", "Mormor", "Ola", "Kim"]
    assert services.preferences.now.people[3].seat == kim.seat
    assert sitters(services) == before


def test_the_first_person_is_not_doubled_by_their_games_from_before_ids():
    tables = [
        PastTable((Seat(name="Åse"), OTTER), True),
        PastTable((Seat(name="Åse", person=FIRST), OTTER), False),
    ]
    assert people_at(tables) == [Person(FIRST, "Åse", known_as=("åse",))]


@pytest.mark.parametrize(
    "people", [[], [{"id": "a"}, {"id": "a"}], [{"id": "A!"}], [{"id": "a", "lights": 1}]]
)
def test_impossible_people_set_the_file_aside(people, home, store, troubles):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 2, "people": people}))
    assert Preferences(store).now == Settings()
    assert "damaged" in troubles[0].path.name
