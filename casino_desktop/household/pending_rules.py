"""House rules that were asked for at the table, from the refusal until a game has begun with them."""

from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.engine.rules import Rules
from casino_desktop.household.next_game import suited
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import Settings


def wish_for(change: RuleChange, in_play: Rules, preferences: Preferences) -> None:
    """Both Play and a rematch get it. An earlier wish that cannot go with it gives way."""
    settings = preferences.now
    earlier = [wish for wish in settings.wishes if wish.option != change.option]
    together = with_changes(in_play, [change, *earlier])
    wishes = (*(wish for wish in earlier if wish.holds_in(together)), change)
    undone = [RuleChange(wish.option, in_play[wish.option]) for wish in earlier if wish not in wishes]
    # The rules behind Play are mostly those in play. Where they are others, they stay if they can.
    for chosen in Rules.parse(settings.rules), in_play:
        rules = suited(with_changes(chosen, [*undone, *wishes]).spelled_out(), len(settings.seats))
        if change.holds_in(Rules.parse(rules)):
            preferences.update(rules=rules, wishes=wishes)
            return
    preferences.update(wishes=wishes)  # it needs partners, and only a rematch has them


def granted(settings: Settings, rules: Rules) -> list[RuleChange]:
    """The wishes that are among these rules."""
    return [wish for wish in settings.wishes if wish.holds_in(rules)]


def forget_granted(rules: Rules, preferences: Preferences) -> None:
    """A game with these rules is under way, so what was new in it is now simply the rule."""
    if done := granted(preferences.now, rules):
        preferences.update(wishes=tuple(wish for wish in preferences.now.wishes if wish not in done))
