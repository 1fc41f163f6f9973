import pytest

from casino_desktop.engine import Game, Position, savefile
from casino_desktop.engine.endless import Endless, endless_cause
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.scoring import is_tied
from tests.engine.examples import ended
from tests.support.paths import SAMPLES


@pytest.mark.parametrize("preset", [name for name in PRESETS if Rules.parse(name).target])
@pytest.mark.parametrize("length", [Length.ROUND, Length.ELEVEN])
def test_a_length_is_no_house_rule(preset, length):
    full = Rules.parse(preset)
    short = with_length(full, length)
    assert (short.preset, short.differences(preset), str(short)) == (preset, {}, f"{preset} length:{length}")
    assert Rules.parse(str(short)) == Rules.parse(short.spelled_out()) == short != full
    assert short.changed({"raise-own": "off"}).length is length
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


@pytest.mark.parametrize(
    ("rules", "score", "piles", "winner"),
    [
        pytest.param("length:eleven", "9/0", "AC/3C", None, id="short of 11"),
        pytest.param("length:eleven", "10/0", "AC/3C", 0, id="at 11"),
        pytest.param("length:eleven finish:count-out", "10/10", "TD/3S", 1, id="counted out to 11"),
        pytest.param("length:round", "0/0", "AC/TD", 1, id="the best score"),
        pytest.param("length:round", "2/0", "AC/TD", 0, id="a head start counts"),
        pytest.param("length:round goal:fewest", "0/0", "AC/TD", 0, id="the fewest in misere"),
        pytest.param("length:round", "0/0", "AC/AD", None, id="a tie plays on"),
        pytest.param("length:round finish:spades", "0/0", "AC/3S", None, id="whoever has most spades"),
        pytest.param("length:round finish:count-out target:1", "0/0", "TD/3S", 0, id="no count-out"),
    ],
)
def test_who_wins(rules, score, piles, winner):
    start = f"rules={rules}; hands=/; score={score}; piles={piles}"
    assert ended(start).winner == winner
    assert is_tied(Position.parse(start)) == (winner is None and "round" in rules)


def test_one_round_is_never_too_far_to_go():
    far = Rules.parse("target:500 most-cards:1 most-spades:0 ace:0 big-casino:0 little-casino:0")
    assert (endless_cause(far, 2), endless_cause(with_length(far, Length.ROUND), 2)) == (
        Endless.TOO_FAR,
        None,
    )


def test_the_sample_of_format_4_is_won_in_one_round():
    game = Game.load(SAMPLES / "format-4.casino")
    assert (str(game.record.rules), len(game.rounds)) == ("classic length:round", 1)
    assert game.scores[game.winner] == max(game.scores)
