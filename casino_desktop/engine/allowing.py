"""Finds the one change to the rules that would allow what a player has just tried."""

from collections.abc import Iterator
from dataclasses import replace

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.explain import moves_using
from casino_desktop.engine.moves import Move
from casino_desktop.engine.notation import check_build
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange, with_changes
from casino_desktop.engine.view import View

_VALUES_NEAR_NORDIC = ("either", "royal", "plain")


def change_allowing(view: View, card: Card, target: Card | None, selection: Cards) -> RuleChange | None:
    """The smallest rule change that would allow a refused drop, or None. No `target` means the cloth."""
    unit = NO_CARDS if target is None else view.table.unit(target)
    allowing = (change for change, other in _nearby(view) if _allows(other, card, unit, selection))
    return next(allowing, None)


def _nearby(view: View) -> Iterator[tuple[RuleChange, View]]:
    """Yields the view under each single valid rule change that such a table can arise under."""
    order = OF_PLAY | {"values": _VALUES_NEAR_NORDIC} if view.rules["values"] == "nordic" else OF_PLAY
    for change in (RuleChange(option, value) for option, values in order.items() for value in values):
        other = replace(view, rules=with_changes(view.rules, [change]))
        if other.rules != view.rules and _can_arise(other):
            yield change, other


def _can_arise(view: View) -> bool:
    """Whether the table's builds are possible under the view's rules, as far as this seat can tell."""
    state = view.state()
    try:
        for build in view.table.builds:
            check_build(state, build)
    except ValueError:
        return False
    owners = [build.owner for build in view.table.builds]
    if state.rules.one_build and any(owners.count(owner) > 1 + state.rules.shiya for owner in owners):
        return False
    return state.rules.covers(view.hand.mask, state.owned_values(view.seat, 0))


def _allows(view: View, card: Card, unit: Cards, selection: Cards) -> bool:
    if selection:
        return any(moves_using(view, card, used) for used in {selection, selection | unit})
    if not unit:
        return view.is_legal(Move(card))
    reach = Reach(view, card)
    return any(unit <= cards for cards in (reach.captures, *reach.builds.values()))
