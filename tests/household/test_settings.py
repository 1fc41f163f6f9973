import json
import random
import shutil

import pytest

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import CHOICES, FORMAT, PEOPLE_FORMAT, Settings
from casino_desktop.kit.art.cloth import CLOTHS
from casino_desktop.kit.art.deck import BACKS
from tests.support.paths import SAMPLES

SAMPLE = SAMPLES / "settings-1.json"


def test_the_first_format_opens_whole(home, store):
    home.mkdir()
    shutil.copy(SAMPLE, home / "settings.json")
    settings = Preferences(store).now
    assert settings.seats == (Seat(name="<b>Åse</b> & 李"), Seat.of("expert"), Seat.of("beginner"))
    assert settings.house_rules == (("Hytta", "norwegian target:21"),)
    assert settings.person.settings.large_index and settings.names_to_gather
    assert (settings.language, settings.volume, settings.large_index) == ("nb", 25, True)


def test_the_second_format_opens_whole():
    text = SAMPLE.with_name("settings-2.json").read_text("utf-8")
    settings = FORMAT.parse(text)
    assert [person.name for person in settings.everyone] == ["", "Mormor", "Ola", "Per"]
    assert (settings.person.known_as, settings.large_index, settings.hints) == (
        ("åse", "mormor"),
        True,
        False,
    )
    assert (settings.best_of, settings.head_start, settings.open_hands) == (3, (0, 5), True)
    assert_nothing_is_lost(text)


def test_everyone_inherits_the_houses_table_language_and_pace():
    first, mormor, ola, per = FORMAT.parse((SAMPLES / "settings-2.json").read_bytes()).everyone
    for person, partner in (first, first), (mormor, mormor), (ola, mormor), (per, per):
        own = person.settings
        assert (own.language, own.speed, own.rules, own.best_of) == ("nb", "off", "norwegian", 3)
        assert (own.seats, own.head_start) == ((partner.seat, ola.seat), (0, 5))


def test_the_third_format_opens_whole():
    text = SAMPLE.with_name("settings-3.json").read_text("utf-8")
    settings = FORMAT.parse(text)
    assert (settings.rules, settings.pending_rules) == ("danish owner-trail:on", (("owner-trail", "on"),))
    assert settings.house_rules == (("Hytta", "classic ties:split equal-cards:must"),)
    assert_nothing_is_lost(text)


def assert_nothing_is_lost(text):
    """Each old value is written again, as the house's or as the playing person's."""
    old, new = json.loads(text), json.loads(FORMAT.write(FORMAT.parse(text)))
    playing = next(person for person in new["people"] if person["id"] == new["playing"])
    for group in ("people", "removed"):
        for was, now in zip(old.pop(group), new[group], strict=True):
            assert now.items() >= (was | {"known_as": now["known_as"]}).items()
    assert (new | playing).items() >= (old | {"format": 5}).items()


@pytest.mark.parametrize(("form", "name"), [(FORMAT, "settings-5.json"), (PEOPLE_FORMAT, "people-2.json")])
def test_the_newest_formats_are_written_as_their_samples(form, name):
    text = (SAMPLES / name).read_text("utf-8")
    assert json.loads(form.write(form.parse(text))) == json.loads(text)


@pytest.mark.parametrize(("form", "name"), [(FORMAT, "settings-4.json"), (PEOPLE_FORMAT, "people-1.json")])
def test_the_formats_before_khasino_lose_nothing_and_go_up_by_one(form, name):
    text = (SAMPLES / name).read_text("utf-8")
    old = json.loads(text)
    for person in old["people"] + old["removed"]:
        person |= {"pending_family": "classic", "kept_length": "full"}
    assert json.loads(form.write(form.parse(text))) == old | {"format": old["format"] + 1}


def test_the_fifth_format_holds_the_new_games():
    settings = FORMAT.parse((SAMPLES / "settings-5.json").read_bytes())
    assert (settings.rules, settings.length) == ("khasino steal-sums:any", "eleven")
    assert Rules.parse(dict(settings.house_rules)["Hytta"]) == Rules.parse("hand:6 point-cards:2C=1,KH=2")


def test_a_setting_that_is_left_out_has_its_default():
    assert FORMAT.parse(b'{"format": 3, "people": [{"id": "first"}]}') == Settings()
    assert FORMAT.parse(b'{"format": 3, "volume": 5}') == Settings(volume=5)


def test_changes_last(store):
    changes = {
        "cloth": "wine",
        "seats": (Seat(name="李"), Seat.of("strong")),
        "recent": ("/a/\udcff.casino",),
    }
    Preferences(store).update(**changes)
    assert vars(Preferences(store).now).items() >= changes.items()


def test_two_copies_keep_each_others_changes(store):
    one, two = Preferences(store), Preferences(store)
    one.update(cloth="wine")
    two.update(volume=5)
    assert Preferences(store).now == Settings(cloth="wine", volume=5)


ONE, TWO, THREE = ("Hytta", "royal"), ("Byen", "draw"), ("Julen", "spade")


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ((ONE, TWO), (ONE, THREE), (ONE, TWO, THREE)),
        ((), (ONE, THREE), (THREE,)),
        ((ONE, TWO), (), (TWO,)),
        ((ONE, TWO), (ONE, TWO), (ONE, TWO)),
        ((ONE, TWO), (("Hytta", "draw"),), (TWO, ("Hytta", "draw"))),
        ((ONE, TWO), (ONE, ("Byen", "spade")), (ONE, TWO, ("Byen 2", "spade"))),
    ],
    ids=["both add", "one deletes", "the other deletes", "the same set", "one edits", "the same name"],
)
def test_two_copies_keep_each_others_house_rules(store, first, second, kept):
    Preferences(store).update(house_rules=(ONE,))
    one, two = Preferences(store), Preferences(store)
    one.update(house_rules=first)
    two.update(house_rules=second)
    one.catch_up()
    assert Preferences(store).now.house_rules == one.now.house_rules == kept


def test_two_copies_keep_each_others_recent_files(store):
    one, two = Preferences(store), Preferences(store)
    one.update(recent=("a",))
    two.update(recent=("b",))
    assert Preferences(store).now.recent == ("b", "a")


def test_every_choice_can_be_drawn():
    assert (CHOICES["cloth"], CHOICES["back"]) == (CLOTHS, BACKS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 6}', "newer"),
        ('{"format": 4, "people": [{"id": "a", "speed": "wild"}]}', "speed"),
        ('{"format": 1, "volume": 101}', "volume"),
        ('{"format": 3, "wishes": [["target", "5"]]}', "wishes"),
        ('{"format": 3, "cloth": "silk"}', "cloth"),
        ('{"format": 3, "people": [{"name": "Ola"}]}', "people"),
        ('{"format": 3, "hosted_seats": ["guest"]}', "hosted_seats"),
        ('{"format": 1, "muted": 1}', "muted"),
        ('{"format": 1, "rules": "classic teams:on"}', "four players"),
    ],
    ids=lambda value: value[:30],
)
def test_damaged_settings_name_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        FORMAT.parse(text)


@pytest.mark.parametrize("sample", sorted(SAMPLE.parent.glob("settings-*.json")), ids=lambda path: path.stem)
def test_fuzzed_settings_give_only_clear_errors(sample):
    chance, stored, refused = random.Random(1), json.loads(sample.read_bytes()), 0
    odd = [None, -1, 1.5, True, "", "nb", [], [[]], [["a"]], [["person", 1]], [["a", "b"]], {}, 10**30]
    for _ in range(1500):
        data = bytearray(json.dumps(stored | {chance.choice(list(stored)): chance.choice(odd)}).encode())
        if chance.random() < 0.4:
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert isinstance(FORMAT.parse(bytes(data)), Settings)
        except BadFile as error:
            refused += 1
            assert str(error) and "\n" not in str(error)
    assert 0 < refused < 1500
