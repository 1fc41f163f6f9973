import pytest

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.engine.endless import Endless, endless_cause
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.text.rules import endless_sentence

NOTHING = "most-cards:0 most-spades:0 ace:0 big-casino:0 little-casino:0"


@pytest.mark.parametrize("preset", PRESETS)
def test_no_preset_draws_a_warning(preset):
    for rules, count in (preset, 2), (preset, 3), (preset, 4), (f"{preset} teams:on", 4):
        assert endless_sentence(Rules.parse(rules), count) == ""


@pytest.mark.parametrize(
    ("rules", "count", "cause", "words"),
    [
        ("goal:fewest", 2, Endless.NOBODY_TAKES, "nobody has to take"),
        ("laisto trail:free", 3, Endless.NOBODY_TAKES, "fewest points win"),
        ("goal:fewest trail:last-resort", 2, None, ""),
        ("goal:fewest equal-cards:must", 4, None, ""),
        (f"{NOTHING} sweeps:on sweep-limit:10", 2, Endless.SWEEPS_STOP, "stop counting at 10 points"),
        (f"{NOTHING} sweeps:cancel sweep-limit:21", 2, Endless.ONLY_SWEEPS, "only sweeps score"),
        (f"{NOTHING} sweeps:on", 4, Endless.ONLY_SWEEPS, "only sweeps score"),
        (f"{NOTHING} sweeps:on sweep-limit:10 last-capture:1", 2, None, ""),
        (
            "khasino ace:0 big-casino:0 little-casino:0",
            3,
            Endless.NO_POINTS,
            "cards and spades score nothing",
        ),
        ("khasino ace:0 big-casino:0 little-casino:0 teams:on", 4, None, ""),
        ("target:500", 4, None, ""),
        (f"{NOTHING} spade-jack:1 target:100", 2, None, ""),
        (f"{NOTHING} spade-jack:1 target:100 teams:on", 4, None, ""),
        (f"{NOTHING} spade-jack:1 target:100", 3, Endless.TOO_FAR, "about 300 rounds"),
    ],
)
def test_the_warning_names_its_cause(rules, count, cause, words):
    assert endless_cause(Rules.parse(rules), count) is cause
    assert words in endless_sentence(Rules.parse(rules), count)


@pytest.mark.parametrize("duty", ["trail:must-capture", "trail:last-resort", "equal-cards:must"])
def test_in_misere_any_duty_to_take_hands_out_every_card(duty):
    game, bot = Game.new(f"goal:fewest {duty}", 3, seed=1), players.create("beginner", 1)
    while not game.rounds:
        game.play(bot.choose(game.position.view(game.position.turn)))
    assert sum(game.rounds[0]) >= 7
