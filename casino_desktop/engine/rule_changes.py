"""One option set to another value: a house rule that can be offered, and added to the next game."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from casino_desktop.engine.game import Game
from casino_desktop.engine.options import RulesClash
from casino_desktop.engine.rules import Rules

# The options that bear on what is legal. What changes a game least comes first, among the values too.
OF_PLAY = {
    "owner-trail": ("second-deal", "late", "on", "off"),
    "raise-own": ("on", "off"),
    "build-limit": ("none", "one"),
    "trail": ("must-capture", "no-match", "free", "last-resort"),
    "equal-cards": ("free", "pictures", "must"),
    "take": ("free", "all"),
    "steal-sums": ("any", "own"),
    "take-partner": ("on", "off"),
    "proven-builds": ("on", "off"),
    "picture-take": ("one-or-three", "any", "one"),
    "partner-builds": ("on", "off"),
    "build-sums": ("on", "all", "off"),
    "builds": ("on", "off"),
    "spade-five": ("clears", "plain"),
    "values": ("royal", "nordic", "either", "plain"),
}

RematchRules = Callable[[Rules], Rules]  # from a game's rules to those of the next at its table


class RuleChange(NamedTuple):
    option: str
    value: str

    def holds_in(self, rules: Rules) -> bool:
        return rules[self.option] == self.value


def with_changes(rules: Rules, changes: Iterable[RuleChange]) -> Rules:
    """Applies the changes in order, skipping any that clashes with the rules by then or their family."""
    for option, value in changes:
        with suppress(RulesClash):
            rules = rules.changed({option: value})
    return rules


def unchanged(rules: Rules) -> Rules:
    return rules


def rematch(game: Game, rules_for_it: RematchRules) -> Game:
    return Game(replace(game.rematch().record, rules=rules_for_it(game.record.rules)))


def changes_between(before: Rules, after: Rules) -> list[RuleChange]:
    return [RuleChange(option, after[option]) for option in OF_PLAY if after[option] != before[option]]
