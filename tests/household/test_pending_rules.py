import pytest

from casino_desktop.engine.rule_changes import RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.household.next_game import next_game
from casino_desktop.household.pending_rules import add_pending_rule, clear_pending, pending_among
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


@pytest.mark.parametrize(
    ("in_play", "accepted", "other"),
    [
        ("khasino", "owner-trail:on", "classic"),
        ("khasino", "raise-own:on", "classic"),
        ("classic", "owner-trail:on", "khasino"),
        ("diloti", "equal-cards:free", "khasino"),
    ],
)
def test_a_rule_accepted_in_one_family_is_no_news_and_no_change_in_the_other(store, in_play, accepted, other):
    change, played, others = RuleChange(*accepted.split(":")), Rules.parse(in_play), Rules.parse(other)
    preferences = Preferences(store)
    preferences.update(rules=other)
    add_pending_rule(change, played, preferences)
    preferences = Preferences(store)
    assert preferences.rematch_rules(others) == others
    assert not pending_among(preferences.now, others)
    clear_pending(others, preferences)
    assert change.holds_in(preferences.rematch_rules(played))


def test_a_rule_pending_in_one_family_does_not_follow_a_new_one_into_the_other(store):
    preferences, khasino = Preferences(store), Rules.parse("khasino")
    add_pending_rule(RuleChange("owner-trail", "on"), Rules(), preferences)
    add_pending_rule(RuleChange("steal-sums", "any"), khasino, preferences)
    assert preferences.rematch_rules(khasino) == Rules.parse("khasino steal-sums:any")
    assert next_game(preferences.now).record.rules == Rules.parse("owner-trail:on")
