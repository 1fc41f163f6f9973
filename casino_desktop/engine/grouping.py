"""Reads a legal move as the sets that a player sees in it: 4+5, 2+7 and 9."""

from casino_desktop.engine import steals, sums
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.table import Table
from casino_desktop.engine.ways import ace_is_group, hand_values, table_value

Group = tuple[Cards, ...]  # each part is one card or one whole build


def groups_of(rules: Ruleset, table: Table, move: Move, open_piles: steals.Piles = ()) -> list[Group]:
    """Splits a move into its groups. In a build the played card counts too, and its group comes first.

    Given the `open_piles`, the groups with a stolen card come last, in an order that can be played.
    """
    if move.is_call:
        return []
    if open_piles and (groups := _in_stealing_order(rules, table, move, open_piles)):
        return groups
    if (groups := _sums_of(rules, table, move)) is not None:
        return groups
    # Pictures, or all that a card clears: each thing stands alone.
    builds = [(build.cards,) for build in table.builds if build.cards <= move.used]
    return [*((Cards.of([card]),) for card in move.used & table.loose), *builds]


def is_clearing(rules: Ruleset, table: Table, move: Move) -> bool:
    """Whether a move takes the whole table by the five of spades' special rule, and not by a sum."""
    return bool(rules.clearer >> move.card & 1) and move.is_capture and _sums_of(rules, table, move) is None


def _in_stealing_order(rules: Ruleset, table: Table, move: Move, piles: steals.Piles) -> list[Group] | None:
    if not (stolen := move.used - table.cards):
        return None
    total, played = move.value or table_value(move.card), Cards.of([move.card])
    builds = [build for build in table.builds if build.cards <= move.used]
    raised = [build.cards for build in builds if build.value != total]
    first: list[Group] = [(cards, played) for cards in raised]
    first += [(build.cards,) for build in builds if build.value == total]
    free = list(move.used & table.loose)
    if move.value == table_value(move.card):
        first.insert(0, (played,))
    elif move.value and not raised:
        free.append(move.card)
    bag = sum(sums.one(table_value(card)) for card in free)
    found = steals.whole_chains(piles, stolen.mask, total, bag)
    if (chain := next((chain for chain in found if builds or chain.bag != bag), None)) is None:
        return None
    last: list[Group] = []
    while chain.before is not None:
        cards = list(Cards(chain.stolen ^ chain.before.stolen))
        for value, n in sums.contents(chain.bag - chain.before.bag):
            cards += [card for card in free if table_value(card) == value][:n]
        free = [card for card in free if card not in cards]
        last.insert(0, tuple(Cards.of([card]) for card in sorted(cards)))
        chain = chain.before
    base = _split(rules, [(table_value(card), Cards.of([card])) for card in free], total) or []
    return sorted(first + base, key=lambda group: played not in group) + last


def _sums_of(rules: Ruleset, table: Table, move: Move) -> list[Group] | None:
    builds = [build for build in table.builds if build.cards <= move.used]
    loose = [(table_value(card), Cards.of([card])) for card in move.used - (table.cards - table.loose)]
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
