"""A finished round's score, with the cards that show each line of it."""

from dataclasses import dataclass

from casino_desktop.engine import bits, tally
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.scoring import Line, score_lines
from casino_desktop.text.catalogue import translate

_AMONG = {
    "most-cards": bits.ALL,
    "most-spades": bits.SPADES,
    "big-casino": bits.BIG_CASINO,
    "little-casino": bits.LITTLE_CASINO,
    "ace": bits.ACES,
    "each-spade": bits.SPADES,
    "spade-jack": bits.SPADE_JACK,
}
_MAJORITIES = ("most-cards", "most-spades")


@dataclass(frozen=True)
class CountLine:
    line: Line
    cards: tuple[tuple[Card | None, ...], ...]  # by side; None for one played before the game's start
    carried: int  # how much of the line's worth comes from earlier rounds

    @property
    def is_majority(self) -> bool:
        return self.line.item in _MAJORITIES

    @property
    def is_tie(self) -> bool:
        """Whether a majority has no single winner."""
        return self.is_majority and sum(map(bool, self.line.points)) != 1


def final_piles(end: Position) -> list[Cards]:
    """Returns each side's pile at the end of a round, with the leftovers."""
    state = end.state()
    return [Cards(tally.final_pile(state, side)) for side in range(state.sides)]


def count_lines(end: Position) -> list[CountLine]:
    """Returns the lines to count out, in order: both majorities, and any other that somebody scored."""
    carried, piles = dict(zip(_MAJORITIES, end.carry, strict=True)), final_piles(end)

    def cards(line: Line, side: int) -> tuple[Card | None, ...]:
        if line.item in _AMONG:
            return tuple(piles[side] & Cards(_AMONG[line.item]))
        own = [step for step in end.steps if end.side(step.seat) == side and step.move.is_capture]
        takers = [step.move.card for step in own if step.swept or line.item == "last-capture"]
        count = line.counts[side]
        return ((None,) * count + tuple(takers))[len(takers) :]

    return [
        CountLine(line, tuple(cards(line, side) for side in range(len(piles))), carried.get(line.item, 0))
        for line in score_lines(end)
        if line.item in _MAJORITIES or any(line.points)
    ]


def tie_sentence(end: Position, line: Line) -> str:
    if any(line.points):
        return translate("Count", "A tie, so the points are shared.")
    if end.rules["ties"] == "split" and any(line.counts):
        return translate("Count", "A tie, with too few points to share.")
    if end.rules["ties"] == "carry":
        return translate("Count", "A tie, so the points are carried over.")
    return translate("Count", "A tie, so nobody scores.")
