"""Reads a legal move as the sets that a player sees in it: 4+5, 2+7 and 9."""

from casino_desktop.engine import sums
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.table import Table
from casino_desktop.engine.ways import ace_is_group, hand_values, table_value

Group = tuple[Cards, ...]  # each part is one card or one whole build


def groups_of(rules: Ruleset, table: Table, move: Move) -> list[Group]:
    """The groups of a move. Those of a build include the played card, whose group comes first."""
    builds = [build for build in table.builds if build.cards <= move.used]
    loose = [(table_value(card), Cards.of([card])) for card in move.used & table.loose]
    played = Cards.of([move.card])
    for total in (move.value,) if move.value else hand_values(rules, move.card):
        whole: list[Group] = [(build.cards,) for build in builds if build.value == total]
        others = [(build.value, build.cards) for build in builds if build.value != total]
        if move.value and others:
            found = _split(rules, loose, total)
            whole.append((others[0][1], played))
        else:
            found = _split(
                rules, loose + ([(table_value(move.card), played)] if move.value else others), total
            )
        if found is not None:
            return sorted(found + whole, key=lambda group: (played not in group, -len(group)))
    return [(cards,) for _, cards in loose]


def layers_of(rules: Ruleset, cards: Cards, value: int) -> list[Group]:
    """The groups inside a build."""
    return _split(rules, [(table_value(card), Cards.of([card])) for card in cards], value) or []


def _split(rules: Ruleset, parts: list[tuple[int, Cards]], total: int) -> list[Group] | None:
    groups = sums.split(sum(sums.one(value) for value, _ in parts), total, ace_is_group(rules, total))
    if groups is None:
        return None
    by_value: dict[int, list[Cards]] = {}
    for value, cards in parts:
        by_value.setdefault(value, []).append(cards)
    return [
        tuple(by_value[value].pop() for value, n in reversed(sums.contents(group)) for _ in range(n))
        for group in groups
    ]
