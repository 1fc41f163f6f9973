import pytest

from casino_desktop.engine import Game, Position, savefile
from casino_desktop.engine.rules import PRESETS, Length, Rules, with_length


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("length", [Length.ROUND, Length.ELEVEN])
def test_a_length_is_no_house_rule(preset, length):
    full = Rules.parse(preset)
    short = with_length(full, length)
    assert (short.preset, short.differences(preset), str(short)) == (preset, {}, f"{preset} length:{length}")
    assert Rules.parse(str(short)) == Rules.parse(short.spelled_out()) == short != full
    assert short.changed({"ace": "2"}).length is length
    assert (short["length"], short["target"]) == (length, full["target"])
    assert with_length(short, Length.FULL) == full


def test_a_full_game_does_not_name_its_length():
    rules = Rules.parse("royal length:full")
    assert (str(rules), rules["length"]) == ("royal", "full")
    assert "length" not in rules.spelled_out() + savefile.write(Game.new().record)


def test_an_unknown_length_is_refused():
    with pytest.raises(ValueError, match="length is one of round, eleven, full, not"):
        Rules.parse("length:long")


def test_the_length_travels_in_saves_and_positions():
    game = Game.new("norwegian length:round", seed=1)
    assert savefile.parse(savefile.write(game.record)).rules == game.record.rules
    assert Position.parse(str(game.position)).rules.length is Length.ROUND


@pytest.mark.parametrize(
    ("rules", "most"),
    [("classic", 20), ("spade length:eleven", 10), ("length:round", 10), ("spade length:round", 23)],
)
def test_a_head_start_leaves_the_game_to_be_played_for(rules, most):
    assert Game.new(rules, head_start=(most, 0)).scores == (most, 0)
    with pytest.raises(ValueError, match=f"from 0 to {most} points"):
        Game.new(rules, head_start=(most + 1, 0))
