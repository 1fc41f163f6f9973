"""Works out the lights: the outlines that show what a held card can take or build on."""

from dataclasses import dataclass

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.grouping import Group, groups_of, is_clearing
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.view import View
from casino_desktop.table.piles import in_piles


@dataclass(frozen=True)
class CardLight:
    highlight: str = ""  # "capture", "build" or nothing: what the held card could do with this one
    style: str = ""  # what is drawn: "set", "capture", "build", "selected", "dim" or nothing
    group: Group = ()  # the set that a "set" light belongs to
    group_number: int = 0
    build_values: tuple[int, ...] = ()


NO_LIGHT = CardLight()


def reach_lights(view: View, reach: Reach) -> dict[Card, CardLight]:
    """Lights all that a card that has been picked up can take or build on, in the open piles too."""
    best = reach.best_capture()
    sets = _sets(view, best) if best else {}
    lights = {}
    for card in view.table.cards | in_piles(view):
        values = tuple(value for value, cards in reach.builds.items() if card in cards)
        highlight = "capture" if card in reach.captures else "build" if values else ""
        number, group = sets.get(card, (0, ()))
        lights[card] = CardLight(highlight, "set" if group else highlight or "dim", group, number, values)
    return lights


def unlit(lights: dict[Card, CardLight]) -> dict[Card, CardLight]:
    """Strips the lights of all that is drawn. Automation still reads the highlights."""
    return {card: CardLight(light.highlight) for card, light in lights.items()}


def move_lights(view: View, move: Move, under: dict[Card, CardLight]) -> dict[Card, CardLight]:
    """Lights the cards that one move uses, and dims the rest. The highlights of `under` stay."""
    if move.is_call:
        return {}
    sets = _sets(view, move) if move.is_capture else {}
    lights = {}
    for card in view.table.cards | in_piles(view):
        highlight = under.get(card, NO_LIGHT).highlight
        if card in sets:
            lights[card] = CardLight(highlight, "set", sets[card][1], sets[card][0])
        elif card in move.used:
            lights[card] = CardLight(highlight, "build", build_values=(move.value,))
        else:
            lights[card] = CardLight(highlight, "dim")
    return lights


def selection_lights(selection: Cards, under: dict[Card, CardLight]) -> dict[Card, CardLight]:
    lights = {card: CardLight(light.highlight, "dim" if light.style else "") for card, light in under.items()}
    return lights | {card: CardLight(under.get(card, NO_LIGHT).highlight, "selected") for card in selection}


def _sets(view: View, move: Move) -> dict[Card, tuple[int, Group]]:
    """Numbers the sets of a capture, which gives each a colour. A cleared table counts as one set."""
    sets, is_one = {}, is_clearing(view.rules.core, view.table, move)
    for number, group in enumerate(groups_of(view.rules.core, view.table, move, view.open_piles)):
        cards = NO_CARDS
        for part in group:
            cards |= part
        sets.update(dict.fromkeys(cards, (0 if is_one else number, group)))
    return sets
