"""Describes the cards to a phone's page: the hand, the table, their lights, and what a drop would do.

`resources/phone/cards.d.ts` spells out the shapes. A build goes by the name of its first card.
"""

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.explain import sum_of
from casino_desktop.engine.grouping import groups_of, layers_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import View
from casino_desktop.features.together.phone.special_cards import about_card
from casino_desktop.features.together.phone.words import said
from casino_desktop.features.together.protocol.messages import BadMessage, MeaningMessage, Message, as_dict
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.table.lights import CardLight, move_lights, reach_lights
from casino_desktop.table.meanings import meanings
from casino_desktop.text import prompts, words
from casino_desktop.text.card_notes import card_note, spoken_note
from casino_desktop.text.refusals import refusal_sentence, way_out
from casino_desktop.text.rule_changes import for_a_guest

CLOTH = ""
# Past these, a state would be slow to make, and the page asks when it picks the card up.
_MAX_ON_TABLE, _MAX_TARGETS = 12, 6
_MAX_SUMS = 4


def card_fields(view: View, names: list[str], can_move: bool) -> Message:
    """Returns the hand and the table."""
    reaches = {card: Reach(view, card) for card in view.hand if can_move}
    hand = [
        {"card": str(card), "reach": card_reach(view, reaches[card]) if reaches else None}
        | card_face(view, card, in_hand=True)
        for card in view.hand
    ]
    return {"hand": hand, "units": [_unit(view, card, names) for card in unit_names(view.table)]}


def foreseen_message(snapshot: Snapshot) -> Message:
    """The likely drops of a seat that is to move. They follow its state, which they would hold up."""
    view, foreseen = snapshot.view, Message()
    for card in view.hand:
        foreseen |= foreseen_meanings(view, Reach(view, card))
    return {"type": "foreseen", "revision": snapshot.revision, "meanings": foreseen}


def meaning_message(snapshot: Snapshot, question: MeaningMessage) -> Message:
    """Answers what a drop would do. Raises `BadMessage` unless the cards lie where the question says."""
    view = snapshot.view
    try:
        card, selection = Card.parse(question.card), Cards.of(map(Card.parse, question.selection))
        target = Card.parse(question.target) if question.target else None
    except ValueError as error:
        raise BadMessage(str(error)) from None
    if card not in view.hand:
        raise BadMessage(f"{card} is not in the hand")
    if not selection <= view.table.cards or (target is not None and target not in view.table.cards):
        raise BadMessage("the target and the selection must be on the table")
    return as_dict(question) | {"meaning": meaning(view, Reach(view, card), target, selection)}


def _unit(view: View, card: Card, names: list[str]) -> Message:
    """Describes a loose card, or a build. `adds` is its share of a selection's sum."""
    cards, build = view.table.unit(card), view.table.build_with(card)
    unit = {"name": str(card), "adds": sum_of(view.rules, view.table, cards)}
    if build is None:
        return unit | {"sets": [[str(card)]], "build": None} | card_face(view, card, in_hand=False)
    layers = layers_of(view.rules.core, cards, build.value) or [(cards,)]
    return unit | {
        "sets": [[str(each) for part in layer for each in part] for layer in layers],
        "build": {"tag": prompts.build_tag(build), "owner": build.owner},
        "note": "",
        "about": None,
        "spoken": prompts.build_description(build, names[build.owner]),
    }


def unit_names(table: Table) -> list[Card]:
    return [*table.loose, *(next(iter(build.cards)) for build in table.builds)]


def card_face(view: View, card: Card, in_hand: bool) -> Message:
    facts = words.card_name(card), spoken_note(view.rules, card, in_hand)
    about = about_card(view.rules, card, in_hand)
    return {
        "note": card_note(view.rules, card, in_hand),
        "about": said(about) if about else None,
        "spoken": ", ".join(filter(None, facts)),
    }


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
        more = for_a_guest(view, reach.card, target, selection) or way_out(view, meant)
        text = f"{refusal_sentence(meant)} {more}".strip()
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
