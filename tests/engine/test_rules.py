"""The presets, and the text that names a set of rules."""

import random

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.options import RulesClash
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from tests.engine.examples import points
from tests.engine.generate import play_on, random_game

NORDIC = {"target": "16", "most-cards": "1", "most-spades": "2"}
FINNISH = NORDIC | {
    "values": "nordic",
    "builds": "off",
    "sweeps": "cancel",
    "late-sweeps": "off",
    "sweep-limit": "10",
    "ties": "carry",
}
NORWEGIAN = NORDIC | {"values": "nordic", "sweeps": "cancel", "table-points": "replace", "last-capture": "1"}
DANISH = {"values": "either", "spade-five": "clears", "sweeps": "on", "most-cards": "1", "last-capture": "1"}
SWEDISH = NORDIC | {
    "values": "royal",
    "builds": "off",
    "sweeps": "on",
    "finish": "spades",
    "last-capture": "1",
}
DOMINICAN = {
    "values": "royal",
    "raise-own": "off",
    "equal-cards": "must",
    "sweeps": "cancel",
    "finish": "exact",
}
DILOTI = (
    "hand:6 table-pictures:redeal raise-own:off build-limit:one equal-cards:pictures target:61 most-cards:4 "
    "most-spades:0 little-casino:0 point-cards:2C=1 sweeps:on sweep-points:10 first-sweep:off"
)
KHASINO = (
    "family:african hand:10 raise-own:off build-limit:one most-cards:2 most-spades:2 ties:split shiya:on "
    "proven-builds:on "
)
ASSOCIATION = KHASINO + "owner-trail:late majorities:two-sides blank:on"
SOUTH_AFRICAN = KHASINO + "owner-trail:second-deal steal-sums:any pile-order:lowest spades:five"


def changes_in(text):
    return dict(word.split(":") for word in text.split())


CHANGES_AND_POINTS = {
    "classic": ({}, 11),
    "royal": ({"values": "royal"}, 11),
    "draw": ({"draw": "on"}, 11),
    "spade": ({"target": "61", "most-spades": "0", "each-spade": "1", "spade-jack": "1"}, 24),
    "norwegian": (NORWEGIAN, 11),
    "swedish": (SWEDISH, 11),
    "danish": (DANISH, 10),
    "finnish": (FINNISH, 10),
    "laisto": (FINNISH | {"goal": "fewest", "trail": "must-capture"}, 10),
    "dominican": (DOMINICAN, 11),
    "diloti": (changes_in(DILOTI), 11),
    "khasino": (changes_in(ASSOCIATION), 11),
    "south-african": (changes_in(SOUTH_AFRICAN), 10),
}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_a_name_for_some_options(preset):
    changes, points_a_round = CHANGES_AND_POINTS[preset]
    assert Rules.parse(preset).differences("classic") == changes
    assert str(Rules().changed(changes)) == preset
    assert points(f"rules={preset}; hands=/; piles={Rules.parse(preset).family.pack}/; last=0") == (
        points_a_round,
        0,
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_plays_to_a_winner(preset):
    game = play_on(Game.new(preset, Rules.parse(preset).player_counts[1], seed=5))
    assert max(game.scores) >= game.position.rules.target
    assert game.scores[game.winner] == (min if preset == "laisto" else max)(game.scores)


def test_rules_print_and_parse_back():
    chance = random.Random(1)
    for _ in range(50):
        rules = random_game(chance).position.rules
        assert Rules.parse(str(rules)) == Rules.parse(rules.spelled_out()) == rules


def test_rules_may_be_typed_loosely():
    assert Rules.parse("  Sweeps : ON\ttarget:011 ") == Rules.parse("classic sweeps:on target:11")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("martian", "'martian' is not a preset"),
        ("classic royal", "'royal' is not written as option:value"),
        ("classic jokers:on", "'jokers' is not an option"),
        ("classic sweeps:yes", "sweeps is one of off, on, cancel"),
        ("classic target:0", "from 1 to 500"),
        ("classic target:501", "from 1 to 500"),
        ("classic ace:21", "from 0 to 20"),
        ("classic ace:-1", "whole number"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("royal picture-take:any", "needs values:plain"),
        ("danish equal-cards:must", "cannot go with values:either"),
        ("classic partner-builds:on", "needs teams:on"),
        ("laisto finish:spades", "needs finish:highest"),
        ("classic teams:on", "four players"),
        ("classic most-cards:0 most-spades:0 ace:0 big-casino:0 little-casino:0", "never end"),
    ],
)
def test_options_that_make_no_sense_together_are_refused(text, cause):
    with pytest.raises(RulesClash, match=cause):
        Game.new(text, players=3)
