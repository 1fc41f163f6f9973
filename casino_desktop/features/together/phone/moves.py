"""Describes moves and highlights for the phone's page. A build goes by the name of its first card."""

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import View
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.table.lights import CardLight, move_lights, reach_lights
from casino_desktop.table.meanings import meanings
from casino_desktop.text import prompts, words
from casino_desktop.text.card_notes import card_note, spoken_note
from casino_desktop.text.refusals import refusal_sentence
from casino_desktop.text.rule_changes import for_a_guest

CLOTH = ""
# Past these, a state would be slow to make, and the page asks when it picks the card up.
_MAX_ON_TABLE, _MAX_TARGETS = 12, 6
_MAX_SUMS = 4


def said(text: str) -> Message:
    """Returns a text as it is shown, and as a screen reader says it."""
    return {"text": text, "spoken": words.spoken(text)}


def unit_names(table: Table) -> list[Card]:
    return [*table.loose, *(next(iter(build.cards)) for build in table.builds)]


def card_face(view: View, card: Card, in_hand: bool) -> Message:
    facts = words.card_name(card), spoken_note(view.rules, card, in_hand)
    return {"note": card_note(view.rules, card, in_hand), "spoken": ", ".join(filter(None, facts))}


def card_reach(view: View, reach: Reach) -> Message:
    """Returns the highlights and the prompt that the page shows while a card is held."""
    lights = _lights(view, reach_lights(view, reach))
    prompt = prompts.held_prompt(reach.card, bool(lights), may_trail=view.is_legal(Move(reach.card)))
    return {"lights": lights, "prompt": said(prompt)}


def foreseen_meanings(view: View, reach: Reach) -> Message:
    """Works out ahead, by "card,target", the drops on the cloth and on lit cards, to save a round trip."""
    names = unit_names(view.table) if len(view.table) <= _MAX_ON_TABLE else []
    lit = [name for name in names if any(name in cards for cards in (reach.captures, *reach.builds.values()))]
    targets = [None, *lit] if len(lit) <= _MAX_TARGETS else [None]
    return {f"{reach.card},{target or CLOTH}": meaning(view, reach, target, NO_CARDS) for target in targets}


def meaning(view: View, reach: Reach, target: Card | None, selection: Cards) -> Message:
    """Describes what a drop would do.

    With no `choices`, `text` is a refusal. `instead` is the capture that a trail would pass up.
    """
    meant = meanings(view, reach, target, selection)
    if isinstance(meant, Reason):
        text = f"{refusal_sentence(meant)} {for_a_guest(view, reach.card, target, selection)}".strip()
        return {"choices": [], "text": said(text), "instead": None}
    capture = reach.best_capture() if meant[0].is_trail else None
    choices = [choice(view, move) for move in meant]
    label = choices[0]["label"]["text"]
    return {
        "choices": choices,
        "text": said(prompts.one_of_several(label) if len(meant) > 1 else label),
        "question": said(prompts.question_title(reach.card, before_trail=capture is not None)),
        "instead": choice(view, capture) if capture else None,
    }


def choice(view: View, move: Move) -> Message:
    groups = groups_of(view.rules.core, view.table, move)
    # Two builds can have one name, so each also says what it is made of.
    spelled = move.is_build and len(groups) <= _MAX_SUMS
    return {
        "move": str(move),
        "card": str(move.card),
        "label": said(words.move_label(view.rules, view.table, move)),
        "sums": ", ".join(words.group_sum(view.table, group) for group in groups) if spelled else "",
        "uses": words.joined(map(words.card_name, move.used)),
        "sets": [[str(card) for part in group for card in part] for group in groups] or [[str(move.card)]],
        "lights": _lights(view, move_lights(view, move, {})),
    }


def _lights(view: View, lights: dict[Card, CardLight]) -> Message:
    """Describes the lit cards of the table. The page dims those that are left out."""
    lit = [card for card in unit_names(view.table) if lights[card].style != "dim"]
    return {str(card): _light(view.table, lights[card]) for card in lit}


def _light(table: Table, light: CardLight) -> Message:
    return {
        "highlight": light.highlight,
        "style": light.style,
        "set": light.group_number,
        "sum": words.group_sum(table, light.group) if len(light.group) > 1 else "",
        "builds": "→ " + "/".join(map(str, light.build_values)) if light.build_values else "",
        "spoken": ", ".join(prompts.light_facts(light.style in ("set", "capture"), light.build_values)),
    }
