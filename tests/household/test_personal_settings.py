from dataclasses import replace

import pytest

from casino_desktop.engine.seats import Seat
from casino_desktop.household.people import People
from casino_desktop.household.person import PersonalSettings, seated
from casino_desktop.household.preferences import Preferences


@pytest.fixture
def house(qapp, store):
    preferences = Preferences(store)
    people = People(preferences)
    old, young = people.add("Åse"), people.add("Ola")
    people.choose(young.id)
    return preferences, people, old.id, young.id


OWN = {
    "language": "nb",
    "speed": "slow",
    "wait_for_click": True,
    "play_forced_moves": True,
    "high_contrast": True,
    "rules": "spade owner-trail:on length:round",
    "pending_rules": (("owner-trail", "on"),),
    "best_of": 3,
}


def test_choosing_a_person_brings_their_table_language_pace_and_contrast(house, store):
    preferences, people, old, young = house
    before = preferences.now
    people.choose(old)
    own = OWN | {"seats": (Seat.of("expert"), preferences.now.person.seat), "head_start": (2, 0)}
    preferences.update(**own)
    people.choose(young)
    assert all(getattr(preferences.now, name) == getattr(before, name) for name in own)
    restarted = Preferences(store)
    People(restarted).choose(old)
    assert vars(restarted.now).items() >= own.items()


def test_someone_new_starts_with_the_language_pace_and_rules_in_use(house):
    preferences, people, _, _ = house
    four = (preferences.now.person.seat, *[Seat.of("expert")] * 3)
    preferences.update(language="nb", speed="fast", rules="norwegian teams:on", seats=four, tutor=True)
    assert people.add("Kim").settings == PersonalSettings(language="nb", speed="fast", rules="norwegian")


def test_two_copies_keep_each_persons_table(house, store):
    _, _, old, young = house
    one, two = Preferences(store), Preferences(store)
    People(one).choose(old)
    one.update(rules="spade")
    two.update(rules="royal")
    now = Preferences(store).now
    assert [now.person_by_id(each).settings.rules for each in (old, young)] == ["spade", "royal"]


def test_the_look_the_pace_and_the_language_hold_still_at_a_shared_screen(house):
    preferences, people, old, young = house
    wishes = dict.fromkeys(("large_text", "large_index", "high_contrast", "wait_for_click"), True)
    people.set_personal(old, **wishes, speed="slow", language="nb", rules="spade", hints=False)
    for turn in old, young:
        preferences.follow_turn(turn, [old, young])
        for_all = wishes | {"speed": "slow", "language": "system", "rules": "classic"}
        assert vars(preferences.now).items() >= (for_all | {"hints": turn == young}).items()
    preferences.update(speed="fast", large_index=False)
    assert (preferences.now.speed, preferences.now.large_index) == ("fast", False)
    preferences.follow_turn(None)
    assert not preferences.now.large_text


def test_easier_to_see_is_for_the_person_whose_turn_it_is(house):
    preferences, _, old, young = house
    preferences.follow_turn(old, [old, young])
    preferences.toggle_easier_to_see()
    helps = [preferences.now.person_by_id(each).settings for each in (old, young)]
    assert [(each.large_text, each.large_index) for each in helps] == [(True, True), (False, False)]


def test_a_head_start_does_not_pass_to_whoever_takes_the_seat(house):
    preferences, people, old, young = house
    preferences.update(seats=(preferences.now.person.seat, Seat.of("strong")), head_start=(10, 0))
    people.choose(young)
    assert preferences.now.head_start == (10, 0)
    people.choose(old)
    assert preferences.now.head_start == ()
    taker = seated(replace(preferences.now.person_by_id(young), id="other"), young)
    assert (taker.settings.seats[0].person, taker.settings.head_start) == ("other", ())
