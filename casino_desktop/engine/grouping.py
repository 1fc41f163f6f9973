"""Reads a legal move as the sets that a player sees in it: 4+5, 2+7 and 9."""

from casino_desktop.engine import sums
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.table import Table
from casino_desktop.engine.ways import ace_is_group, hand_values, table_value

Group = tuple[Cards, ...]  # each part is one card or one whole build


def groups_of(rules: Ruleset, table: Table, move: Move) -> list[Group]:
    """Splits a move into its groups. In a build the played card counts too, and its group comes first."""
    if (groups := _sums_of(rules, table, move)) is not None:
        return groups
    # Pictures, or all that a card clears: each thing stands alone.
    builds = [(build.cards,) for build in table.builds if build.cards <= move.used]
    return [*((Cards.of([card]),) for card in move.used & table.loose), *builds]


def is_clearing(rules: Ruleset, table: Table, move: Move) -> bool:
    """Whether a move takes the whole table by the five of spades' special rule, and not by a sum."""
    return bool(rules.clearer >> move.card & 1) and move.is_capture and _sums_of(rules, table, move) is None


def _sums_of(rules: Ruleset, table: Table, move: Move) -> list[Group] | None:
    builds = [build for build in table.builds if build.cards <= move.used]
    loose = [(table_value(card), Cards.of([card])) for card in move.used & table.loose]
    played = Cards.of([move.card])
    for total in (move.value,) if move.value else hand_values(rules, move.card):
        whole: list[Group] = [(build.cards,) for build in builds if build.value == total]
        others = [(build.value, build.cards) for build in builds if build.value != total]
        if not move.value:
            may_sum = all(b.value == total or (rules.build_sums and not b.is_multiple) for b in builds)
            found = _split(rules, loose + others, total) if may_sum else None
        elif others and not rules.gather_sums:
            found = _split(rules, loose, total)
            whole.append((others[0][1], played))
        else:
            found = _split(rules, [*loose, *others, (table_value(move.card), played)], total)
        if found is not None:
            return sorted(found + whole, key=lambda group: (played not in group, -len(group)))
    return None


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
