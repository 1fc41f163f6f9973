"""A finished round's score, with the cards that show each line of it and the sentences that explain it."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.engine import tally
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import Line, only_item, score_lines
from casino_desktop.engine.view import View
from casino_desktop.features.play.steps import kept_captures
from casino_desktop.text.catalogue import translate
from casino_desktop.text.story import blank_sentence, only_item_sentence


@dataclass(frozen=True)
class CountLine:
    line: Line
    cards: tuple[tuple[Card | None, ...], ...]  # by side; None for one played before the game's start
    carried: int  # how much of the line's worth comes from earlier rounds
    needed: int  # the cards that reach a threshold, or 0 in any other line
    shows_backs: bool  # every card counts alike, so their faces tell nothing

    @property
    def is_majority(self) -> bool:
        return self.line.kind is ItemKind.MAJORITY

    @property
    def is_tie(self) -> bool:
        """Whether no side has more of a majority's cards than every other."""
        counts = self.line.counts
        return self.is_majority and counts.count(max(counts)) > 1


def final_piles(end: Position) -> list[Cards]:
    """Returns each side's pile at the end of a round, with the leftovers."""
    state = end.state()
    return [Cards(tally.final_pile(state, side)) for side in range(state.sides)]


def count_lines(end: Position) -> list[CountLine]:
    """Returns the lines to count out, in order: every race, and any other that changes a score."""
    piles, items = final_piles(end), {item.name: item for item in end.rules.items(len(end.hands))}

    def cards(line: Line, side: int) -> tuple[Card | None, ...]:
        if line.kind is ItemKind.BLANK:
            return ()
        if line.kind not in (ItemKind.SWEEP, ItemKind.LAST_CAPTURE):
            return tuple(piles[side] & line.cards)
        own = [step for step in kept_captures(end) if end.side(step.seat) == side]
        takers = [step.move.card for step in own if step.swept or line.kind is ItemKind.LAST_CAPTURE]
        return ((None,) * line.counts[side] + tuple(takers))[len(takers) :]

    def counted(line: Line) -> CountLine:
        item = items.get(line.item)
        return CountLine(
            line,
            tuple(cards(line, side) for side in range(len(piles))),
            carried=line.worth - (item.worth if item else 0) if line.kind is ItemKind.MAJORITY else 0,
            needed=item.needed if item and line.kind is ItemKind.THRESHOLD else 0,
            shows_backs=line.kind.is_race and end.rules.family.pack <= line.cards,
        )

    return [counted(line) for line in score_lines(end) if line.kind.is_race or any(line.points)]


def tie_sentence(end: Position, line: Line) -> str:
    if any(line.points):
        return translate("Count", "A tie, so the points are shared.")
    if end.rules["ties"] == "split" and any(line.counts):
        return translate("Count", "A tie, with too few points to share.")
    if end.rules["ties"] == "carry":
        return translate("Count", "A tie, so the points are carried over.")
    return translate("Count", "A tie, so nobody scores.")


def only_item_notes(facts: Position | View, names: Sequence[str]) -> list[str]:
    """Returns a sentence for each side that can score only one item in this round. `names` are the sides'."""
    items = ((name, only_item(facts, side)) for side, name in enumerate(names))
    return [only_item_sentence(name, item, facts.rules, facts.is_over) for name, item in items if item]


def count_notes(end: Position, names: Sequence[str]) -> list[str]:
    """Returns sentences on why a side's points are not those of its cards. `names` are the sides'."""
    blanks = (line for line in score_lines(end) if line.kind is ItemKind.BLANK)
    return only_item_notes(end, names) + [
        blank_sentence(names[line.counts.index(1)], line.worth) for line in blanks
    ]


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}")
