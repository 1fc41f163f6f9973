"""A round's score line by line, what it carries over, and who has won the game."""

from dataclasses import dataclass, replace

from casino_desktop.engine import bits, finish, tally
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.engine.state import State
from casino_desktop.engine.view import Step, View

# Under `finish:exact`, the one item that a side can score when it is short by so many points.
_ONLY_ITEMS = {3: "most-cards", 2: "big-casino", 1: "most-spades"}
_SPADE_RACES = ("most-spades", "five-spades")


@dataclass(frozen=True)
class Line:
    """One line of the score: a `ScoreItem`'s name, kind and cards, with each side's count and points."""

    item: str
    worth: int  # with what a majority carries over
    counts: tuple[int, ...]
    points: tuple[int, ...]
    kind: ItemKind
    cards: Cards


def only_item(facts: Position | View, side: int) -> str | None:
    """The one item that a side can score in this round under `finish:exact`, or None if all count."""
    return _ONLY_ITEMS.get(facts.state().short_by(side))


def score_lines(facts: Position | View) -> list[Line]:
    """The lines that these rules score, in counting order. Before the end they show the race so far."""
    state = facts.state()
    if not facts.is_over and state.is_over():
        state.stock = bytes(1)  # a view hides the cards still to be played: the leftovers are nobody's yet
    lines = [_line(state, item) for item in facts.rules.items(state.seats)]
    if facts.is_over and (blank := tally.blank_side(state)) >= 0:
        sides = range(state.sides)
        corrections = (tally.points(state, side) - sum(line.points[side] for line in lines) for side in sides)
        counts = tuple(int(side == blank) for side in sides)
        lines.append(
            Line("blank", state.rules.round_points, counts, tuple(corrections), ItemKind.BLANK, NO_CARDS)
        )
    return lines


def _line(state: State, item: ScoreItem) -> Line:
    sides, worth = range(state.sides), item.worth
    if item.kind is ItemKind.SWEEP:
        counts = tuple(map(state.sweeps, sides))
    elif item.kind is ItemKind.LAST_CAPTURE:
        counts = tuple(min(tally.last_capture_points(state, side), 1) for side in sides)
    else:
        counts = tuple(bits.count(tally.final_pile(state, side) & item.cards.mask) for side in sides)
    points = [worth * count for count in counts]
    if item.is_race:
        is_spades = item.name in _SPADE_RACES
        worth += state.spades_carry if is_spades else state.cards_carry
        points = [(tally.spades_points if is_spades else tally.cards_points)(state, side) for side in sides]
    scored = (
        points[side] if _ONLY_ITEMS.get(state.short_by(side)) in (None, item.name) else 0 for side in sides
    )
    return Line(item.name, worth, counts, tuple(scored), item.kind, item.cards)


def settled_lines(view: View) -> list[Line]:
    """The lines so far, with only the points that cannot be lost. In an open pile, none is safe."""
    still_out = view.unseen | view.hand | view.table.cards

    def is_settled(line: Line) -> bool:
        if view.is_over or view.open_piles or line.kind is ItemKind.LAST_CAPTURE:
            return view.is_over
        *_, second, most = sorted(line.counts)
        out = len(still_out & line.cards) if line.kind is ItemKind.MAJORITY else 0
        return most - second > out or not out

    return [
        line if is_settled(line) else replace(line, points=(0,) * len(line.points))
        for line in score_lines(view)
    ]


def points_won(view: View) -> tuple[int, ...]:
    """Each side's points so far: the sum of the settled lines."""
    lines = settled_lines(view)
    return tuple(sum(line.points[side] for line in lines) for side in range(len(view.piles)))


@dataclass(frozen=True)
class Gain:
    """The points that one move settled for its side, and the items of the score that they are for."""

    step: Step
    points: int
    items: tuple[str, ...]


def latest_gains(view: View, moves: int) -> list[Gain]:
    """What each of the last `moves` moves of an unfinished round scored, if anything, in order of play."""
    gains: list[Gain] = []
    for step in view.steps[::-1][:moves]:
        if not step.move.is_capture:
            continue
        side = view.side(step.seat)
        piles = tuple(pile - step.move.cards for pile in view.piles)
        before = replace(view, piles=piles, unseen=view.unseen | step.move.cards)
        lines = zip(settled_lines(before), settled_lines(view), strict=True)
        won = {now.item: now.points[side] - then.points[side] for then, now in lines}
        won["sweeps"] = view.rules.core.sweep_points if step.swept and not only_item(view, side) else 0
        if items := tuple(item for item, points in won.items() if points):
            gains.insert(0, Gain(step, sum(won.values()), items))
        view = before
    return gains


def scoring_cards(rules: Rules) -> Cards:
    """The cards that score by themselves, and not only as one of a whole suit."""
    return Cards(rules.core.prize_cards)


def totals(finished: Position) -> tuple[int, ...]:
    return tuple(before + points for before, points in zip(finished.score, finished.points(), strict=True))


def carried(finished: Position) -> tuple[int, int]:
    """The points for most cards and most spades that go on to the next round."""
    unwon = {line.item: line.worth for line in score_lines(finished) if not any(line.points)}
    if finished.rules["ties"] == "carry":
        return unwon.get("most-cards", 0), unwon.get("most-spades", 0)
    return 0, 0


def is_tied(finished: Position) -> bool:
    """Whether only a tie keeps this round from ending the game."""
    return max(totals(finished)) >= finished.rules.target and winner(finished) is None


def winner(finished: Position) -> int | None:
    """The side that wins the game with this round, or None if play goes on."""
    side = finish.winner(finished.state(), list(finished.score))
    return None if side < 0 else side
