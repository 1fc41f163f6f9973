import pytest

from casino_desktop.engine.seats import Seat
from casino_desktop.household.people import People
from casino_desktop.household.preferences import Preferences


@pytest.fixture
def house(qapp, store):
    preferences = Preferences(store)
    people = People(preferences)
    old, young = people.add("Åse"), people.add("Ola")
    people.choose(young.id)
    return preferences, people, old.id, young.id


def test_text_is_large_at_every_turn_if_anyone_seated_wants_it(house):
    preferences, people, old, young = house
    people.set_personal(old, large_text=True, large_index=True)
    preferences.follow_turn(young, [old, young])
    assert (preferences.now.large_text, preferences.now.large_index) == (True, False)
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
