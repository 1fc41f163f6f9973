"""Pending rules: house rules that were accepted at the table, and apply from the next game."""

from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.engine.rules import Rules, with_length
from casino_desktop.household.next_game import can_play, rules_for_players
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import Settings


def add_pending_rule(change: RuleChange, in_play: Rules, preferences: Preferences) -> None:
    """Makes a rule pending, for both Play and a rematch. An earlier one that clashes with it goes."""
    settings, family = preferences.now, in_play.family.name
    earlier = [rule for rule in settings.pending_for(in_play) if rule.option != change.option]
    together = with_changes(in_play, [change, *earlier])
    pending_rules = (*(rule for rule in earlier if rule.holds_in(together)), change)
    undone = [RuleChange(rule.option, in_play[rule.option]) for rule in earlier if rule not in pending_rules]
    # The rules behind Play are mostly those in play. Where they are others, they stay if they can.
    usual = Rules.parse(settings.rules)
    for chosen in usual, with_length(in_play, usual.length):
        if usual.family != in_play.family or not can_play(str(chosen), len(settings.seats)):
            break
        rules = rules_for_players(
            with_changes(chosen, [*undone, *pending_rules]).spelled_out(), len(settings.seats)
        )
        if change.holds_in(Rules.parse(rules)):
            preferences.update(rules=rules, pending_rules=pending_rules, pending_family=family)
            return
    # Only a rematch has the game or the players for it.
    preferences.update(pending_rules=pending_rules, pending_family=family)


def pending_among(settings: Settings, rules: Rules) -> list[RuleChange]:
    """Lists the pending rules that these rules include."""
    return [rule for rule in settings.pending_for(rules) if rule.holds_in(rules)]


def clear_pending(rules: Rules, preferences: Preferences) -> None:
    """Stops the rules of a game that has begun from being pending."""
    if done := pending_among(preferences.now, rules):
        preferences.update(
            pending_rules=tuple(rule for rule in preferences.now.pending_rules if rule not in done)
        )
