import json
import random
import shutil
from pathlib import Path

import pytest

from casino_desktop.engine.seats import Seat
from casino_desktop.storage.settings import CHOICES, MAX_BYTES, Preferences, Settings, parse
from casino_desktop.ui.art.cloth import CLOTHS
from casino_desktop.ui.art.deck import BACKS

SAMPLE = Path(__file__).with_name("samples") / "settings-1.json"


def test_the_first_format_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "settings.json")
    settings = Preferences().now
    assert settings.seats == (Seat(name="<b>Åse</b> & 李"), Seat.of("expert"), Seat.of("beginner"))
    assert settings.house_rules == (("Hytta", "norwegian target:21"),)
    assert (settings.language, settings.volume, settings.large_index) == ("nb", 25, True)


def test_changes_last():
    Preferences().update(
        cloth="wine", seats=(Seat(name="李"), Seat.of("strong")), recent=("/a/\udcff.casino",)
    )
    assert Preferences().now == Settings(
        cloth="wine", seats=(Seat(name="李"), Seat.of("strong")), recent=("/a/\udcff.casino",)
    )


def test_two_copies_keep_each_others_changes():
    one, two = Preferences(), Preferences()
    one.update(cloth="wine")
    two.update(volume=5)
    assert Preferences().now == Settings(cloth="wine", volume=5)


def test_every_choice_can_be_drawn():
    assert (CHOICES["cloth"], CHOICES["back"]) == (CLOTHS, BACKS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "nested"),
        (" " * (MAX_BYTES + 1), "too large"),
        ('{"format": 2}', "newer"),
        ('{"format": 1, "volume": 101}', "volume"),
        ('{"format": 1, "muted": 1}', "muted"),
        ('{"format": 1, "rules": "classic teams:on"}', "four players"),
    ],
    ids=lambda value: value[:30],
)
def test_damaged_settings_name_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text.encode())


def test_fuzzed_settings_give_only_clear_errors():
    chance, stored, refused = random.Random(1), json.loads(SAMPLE.read_bytes()), 0
    odd = [None, -1, 1.5, True, "", "nb", [], [[]], [["a"]], [["person", 1]], [["a", "b"]], {}, 10**30]
    for _ in range(1500):
        data = bytearray(json.dumps(stored | {chance.choice(list(stored)): chance.choice(odd)}).encode())
        if chance.random() < 0.4:
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert isinstance(parse(bytes(data)), Settings)
        except ValueError as error:
            refused += 1
            assert str(error) and "\n" not in str(error)
    assert 0 < refused < 1500
