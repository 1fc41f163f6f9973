"""The one change to the rules that would allow a refused drop."""

import random
from dataclasses import replace
from itertools import product

import pytest

from casino_desktop.engine import Position
from casino_desktop.engine.allowing import change_allowing
from casino_desktop.engine.cards import DECK, NO_CARDS, Card, Cards
from casino_desktop.engine.options import OPTIONS
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.table.meanings import meanings
from tests.engine.generate import random_round
from tests.support.tiers import sizes

EVERY_CHANGE = [
    RuleChange(name, value)
    for name, option in OPTIONS.items()
    if name != "family" and isinstance(option.values, tuple)
    for value in option.values
]


def offered(rules, hand, table, drop):
    """`drop` is a card, then a target, or several selected cards, or nothing for the cloth."""
    position = Position.parse(f"rules={rules}; hands={hand}/5H 6S 8S/9S/JD; table={table}")
    card, *used = map(Card.parse, drop.split())
    gesture = (used[0], NO_CARDS) if len(used) == 1 else (None, Cards.of(used))
    view = position.view(0)
    assert isinstance(meanings(view, Reach(view, card), *gesture), Reason)
    change = change_allowing(view, card, *gesture)
    return change and ":".join(change)


@pytest.mark.parametrize(
    ("rules", "hand", "table", "drop", "change"),
    [
        ("classic", "3H 9H", "[9@0 4C 5D]", "3H", "owner-trail:on"),
        ("classic", "3H 9H", "[9@0 4C 5D]", "9H", None),  # no rule lets an owner part with the last 9
        ("classic", "9H", "3S [6@1 2C 4D]", "9H 2C", "build-sums:on"),
        ("classic", "2H TC", "3S [5@1 AC 4D]", "2H AC", "build-sums:all"),
        ("classic", "5S", "KC 9D", "5S KC", "spade-five:clears"),
        ("classic", "QH", "QC QD", "QH QC QD", "picture-take:any"),
        ("classic", "QH", "QC QD QS", "QH QC QD QS", "picture-take:one-or-three"),
        ("classic", "KH", "6C 7D", "KH 6C", "values:royal"),
        ("classic", "TD", "9C 7D", "TD 9C", "values:nordic"),
        ("classic", "4H", "9C 7D", "4H 9C", None),
        ("norwegian", "TD", "TC", "TD TC", "values:either"),
        ("norwegian equal-cards:must", "TD", "TC", "TD TC", "values:royal"),  # either would clash
        ("swedish", "5D 9H", "4C", "5D 4C", "builds:on"),
        ("raise-own:off", "2H 8H TC", "[8@0 3C 5D]", "2H 3C", "raise-own:on"),
        ("build-limit:one", "3H 7H 9H", "4S [9@0 4C 5D]", "3H 4S", "build-limit:none"),
        ("equal-cards:must", "7H", "7C", "7H", "equal-cards:free"),
        ("trail:must-capture", "7H", "7C", "7H", "trail:free"),
        ("trail:last-resort", "3H 7H", "7C", "3H", "trail:must-capture"),
        ("trail:must-capture equal-cards:must", "7H", "7C", "7H", None),  # it takes two changes
    ],
)
def test_the_least_change_is_named(rules, hand, table, drop, change):
    assert offered(rules, hand, table, drop) == change


def test_building_for_a_partner_is_named_only_where_there_is_one():
    position = "hands=6H 2C/KD/9S/KC; table=3D [9@2 4C 5D]"
    for rules, change in ("teams:on", RuleChange("partner-builds", "on")), ("classic", None):
        view = Position.parse(f"rules={rules}; {position}").view(0)
        assert change_allowing(view, Card.parse("6H"), None, Cards.parse("3D 4C 5D")) == change


def test_a_rule_under_which_the_table_could_not_have_arisen_is_not_named():
    assert offered("royal trail:must-capture equal-cards:must", "AH KH", "AC [13@0 6C 7D]", "AH") is None


def refused_drops(count):
    chance = random.Random(3)
    for position in (Position.parse(str(random_round(chance))) for _ in range(count)):
        view, table = position.view(position.turn), list(position.table)
        for card, target in product(view.hand, [None, *table]):
            picked = chance.sample(table, min(len(table), chance.choice([0, 0, 0, 2])))
            drop = card, target, Cards(sum({view.table.unit(each).mask for each in picked}))
            if is_refused(view, *drop):
                yield position, view, drop


@sizes(("count", "least"), (20, 3), (50, 5))
def test_what_is_named_allows_the_drop(count, least):
    named = set()
    for _, view, drop in refused_drops(count):
        if change := change_allowing(view, *drop):
            assert not is_refused(under(view, change), *drop)
            named.add(change.option)
    assert len(named) > least


@sizes(("count", "least"), (12, 4), (50, 20))
def test_where_nothing_is_named_no_value_of_any_option_allows_the_drop(count, least):
    unnamed = [each for each in list(refused_drops(count))[::10] if not change_allowing(each[1], *each[2])]
    assert len(unnamed) > least
    for position, view, drop in unnamed:
        changes = [change for change in EVERY_CHANGE if not change.holds_in(view.rules)]
        assert all(is_refused(under(view, each), *drop) for each in changes if can_arise(position, each))


def under(facts, change):
    return replace(facts, rules=with_changes(facts.rules, [change]))


def is_refused(view, card, target, selection):
    return isinstance(meanings(view, Reach(view, card), target, selection), Reason)


def can_arise(position, change):
    try:
        return bool(Position.parse(str(under(position, change))))
    except ValueError:
        return False


def test_the_whole_pack_on_the_table_is_no_obstacle():
    hands = Cards.parse("5S 9H KC KD")
    view = Position.parse(f"hands=5S 9H/KC KD; table={Cards.of(DECK) - hands}").view(0)
    assert change_allowing(view, Card.parse("5S"), None, view.table.cards) == ("spade-five", "clears")
    assert change_allowing(view, Card.parse("9H"), None, view.table.cards) is None
