"""The lights on the table cards, as data."""

from dataclasses import dataclass

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.grouping import Group, groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.view import View


@dataclass(frozen=True)
class Mark:
    highlight: str = ""  # "capture", "build" or nothing: what the held card could do with this one
    light: str = ""  # what is drawn: "set", "capture", "build", "selected", "dim" or nothing
    group: Group = ()  # the set that a "set" light belongs to
    group_number: int = 0
    build_values: tuple[int, ...] = ()


NO_MARK = Mark()


def reach_marks(view: View, reach: Reach) -> dict[Card, Mark]:
    """For a card that has been picked up: all that it can take or build on."""
    best = reach.best_capture()
    sets = _sets(view, best) if best else {}
    marks = {}
    for card in view.table:
        values = tuple(value for value, cards in reach.builds.items() if card in cards)
        highlight = "capture" if card in reach.captures else "build" if values else ""
        number, group = sets.get(card, (0, ()))
        marks[card] = Mark(highlight, "set" if group else highlight or "dim", group, number, values)
    return marks


def unlit(marks: dict[Card, Mark]) -> dict[Card, Mark]:
    """For a player who has turned the lights down. Automation still reads the highlights."""
    return {card: Mark(mark.highlight) for card, mark in marks.items()}


def move_marks(view: View, move: Move, under: dict[Card, Mark]) -> dict[Card, Mark]:
    """Exactly the cards that one move uses stand out. `under` keeps its highlights."""
    sets = _sets(view, move) if move.is_capture else {}
    marks = {}
    for card in view.table:
        highlight = under.get(card, NO_MARK).highlight
        if card in sets:
            marks[card] = Mark(highlight, "set", sets[card][1], sets[card][0])
        elif card in move.used:
            marks[card] = Mark(highlight, "build", build_values=(move.value,))
        else:
            marks[card] = Mark(highlight, "dim")
    return marks


def selection_marks(selection: Cards, under: dict[Card, Mark]) -> dict[Card, Mark]:
    marks = {card: Mark(mark.highlight, "dim" if mark.light else "") for card, mark in under.items()}
    return marks | {card: Mark(under.get(card, NO_MARK).highlight, "selected") for card in selection}


def _sets(view: View, move: Move) -> dict[Card, tuple[int, Group]]:
    sets = {}
    for number, group in enumerate(groups_of(view.rules.core, view.table, move)):
        cards = NO_CARDS
        for part in group:
            cards |= part
        sets.update(dict.fromkeys(cards, (number, group)))
    return sets
