import pytest

from casino_desktop.engine.rule_changes import RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.household.next_game import next_game
from casino_desktop.household.pending_rules import add_pending_rule
from casino_desktop.household.preferences import Preferences


@pytest.mark.parametrize(
    ("chosen", "in_play", "accepted", "play", "rematch"),
    [
        ("spade", "spade", "owner-trail:on values:royal", "spade owner-trail:on values:royal", None),
        ("classic", "classic", "build-sums:on build-sums:all", "build-sums:all", None),
        ("classic", "classic", "values:royal picture-take:any", "picture-take:any", None),
        ("classic", "classic", "picture-take:any values:royal", "royal", None),
        ("spade", "draw", "owner-trail:on", "spade owner-trail:on", "draw owner-trail:on"),
        ("royal", "draw", "picture-take:any", "draw picture-take:any", None),
        (
            "royal",
            "draw length:round",
            "picture-take:any",
            "draw picture-take:any",
            "draw picture-take:any length:round",
        ),
        ("royal", "teams:on", "partner-builds:on", "royal", "teams:on partner-builds:on"),
        ("khasino", "khasino", "steal-sums:any", "khasino steal-sums:any", None),
        ("classic", "khasino", "steal-sums:any", "classic", "khasino steal-sums:any"),
        ("khasino", "classic", "values:royal", "khasino", "royal"),
        ("royal", "hand:16", "picture-take:any", "royal", "hand:16 picture-take:any"),
    ],
)
def test_play_and_a_rematch_both_get_a_pending_rule_after_a_restart_too(
    store, chosen, in_play, accepted, play, rematch
):
    preferences = Preferences(store)
    preferences.update(rules=chosen)
    for rule in accepted.split():
        add_pending_rule(RuleChange(*rule.split(":")), Rules.parse(in_play), preferences)
    preferences = Preferences(store)
    assert next_game(preferences.now).record.rules == Rules.parse(play)
    assert preferences.rematch_rules(Rules.parse(in_play)) == Rules.parse(rematch or play)


def test_choosing_rules_keeps_only_the_pending_ones_that_are_among_them(store):
    preferences = Preferences(store)
    for rule in RuleChange("owner-trail", "on"), RuleChange("values", "royal"):
        add_pending_rule(rule, Rules(), preferences)
    preferences.update(rules="royal target:31")
    assert preferences.rematch_rules(Rules()) == Rules.parse("royal")
