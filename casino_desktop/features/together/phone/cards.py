"""Describes the cards to a phone's page: hand, table and piles, their lights, and what a drop would do.

`resources/phone/cards.d.ts` spells out the shapes. A build goes by the name of its first card.
"""

from collections.abc import Sequence
from itertools import chain

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.explain import sum_of
from casino_desktop.engine.grouping import groups_of, layers_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Build, Call, Table
from casino_desktop.engine.view import View
from casino_desktop.features.together.phone.special_cards import about_card
from casino_desktop.features.together.phone.words import said
from casino_desktop.features.together.protocol.messages import BadMessage, MeaningMessage, Message, as_dict
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.table.lights import CardLight, move_lights, reach_lights
from casino_desktop.table.meanings import meanings
from casino_desktop.table.piles import closed_refusal, in_piles
from casino_desktop.text import prompts, words
from casino_desktop.text.card_notes import card_note, spoken_note
from casino_desktop.text.refusals import refusal_sentence, way_out
from casino_desktop.text.rule_changes import for_a_guest

CLOTH = ""
# Past these, a state would be slow to make, and the page asks when it picks the card up.
_MAX_ON_TABLE, _MAX_TARGETS = 12, 6


def card_fields(view: View, names: list[str], can_move: bool) -> Message:
    """Returns the hand, the table and the open piles."""
    reaches = {card: Reach(view, card) for card in view.hand if can_move}
    hand = [
        {"card": str(card), "reach": card_reach(view, reaches[card]) if reaches else None}
        | card_face(view, card, in_hand=True)
        for card in view.hand
    ]
    units = [_unit(view, card, names) for card in unit_names(view.table)]
    return {
        "hand": hand,
        "units": [*units, awaiting_unit(view.rules, view.call, names)] if view.call else units,
        "piles": [_pile(view, seat, names[seat]) for seat in range(len(view.open_piles))],
    }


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
    face_up = view.table.cards | in_piles(view)
    if not selection <= face_up or (target is not None and target not in face_up):
        raise BadMessage("the target and the selection must be on the table or in an open pile")
    return as_dict(question) | {"meaning": meaning(view, Reach(view, card), target, selection)}


def _unit(view: View, card: Card, names: list[str]) -> Message:
    """Describes a loose card, or a build. `adds` is its share of a selection's sum."""
    cards, build = view.table.unit(card), view.table.build_with(card)
    unit = {"name": str(card), "adds": sum_of(view.rules, view.table, cards)}
    if build is None:
        return unit | {"sets": [[str(card)]], "build": None} | card_face(view, card, in_hand=False)
    return unit | {
        "sets": [list(map(str, each)) for each in _sets_of(view.rules, build)],
        "build": {"tag": prompts.build_tag(build), "owner": build.owner},
        "note": "",
        "about": None,
        "spoken": prompts.build_description(build, names[build.owner], view.rules),
    }


def _sets_of(rules: Rules, build: Build) -> list[Sequence[Card]]:
    """Returns a build's cards set by set, or as they lie where that matters, with the top card last."""
    if build.order:
        return [build.order]
    layers = layers_of(rules.core, build.cards, build.value) or [(build.cards,)]
    return [list(chain(*layer)) for layer in layers]


def awaiting_unit(rules: Rules, call: Call, names: Sequence[str]) -> Message:
    """Describes a capture that waits on the cloth for a call. It is drawn like a build of its taker's."""
    return {
        "name": str(min(call.cards)),  # as the build that a call would make of it
        "adds": 0,
        "sets": [list(map(str, call.cards))],
        "build": {"tag": "→", "owner": call.seat},
        "note": "",
        "about": None,
        "spoken": f"{names[call.seat]}: {words.joined(words.card_name(card, rules) for card in call.cards)}",
    }


def _pile(view: View, seat: int, owner: str) -> Message:
    """Describes a pile from the top down, as far as this seat could pick its cards."""
    pile, stealable = view.open_piles[seat], view.stealable(view.seat)[seat]
    closed = closed_refusal(view, pile[-1]) if pile else None
    last = view.steps[-1] if view.steps else None
    return {
        "units": [_unit(view, card, []) for card in reversed(stealable or pile[-1:])],
        "spoken": prompts.pile_description(pile, owner, view.rules),
        "refusal": said(refusal_sentence(closed), view.rules) if closed else None,
        "is_robbed": last is not None and seat in last.losses,
    }


def unit_names(table: Table) -> list[Card]:
    return [*table.loose, *(next(iter(build.cards)) for build in table.builds)]


def _targets(view: View, depth: int | None = None) -> list[Card]:
    """Names the table's units, and the cards that could be stolen, down to a depth in each pile."""
    piles = view.stealable(view.seat)
    return [*unit_names(view.table), *(card for pile in piles for card in pile[::-1][:depth])]


def card_face(view: View, card: Card, in_hand: bool) -> Message:
    facts = words.card_name(card, view.rules), spoken_note(view.rules, card, in_hand)
    about = about_card(view, card, in_hand)
    return {
        "note": card_note(view.rules, card, in_hand),
        "about": said(about, view.rules) if about else None,
        "spoken": ", ".join(filter(None, facts)),
    }


def card_reach(view: View, reach: Reach) -> Message:
    """Returns the highlights and the prompt that the page shows while a card is held."""
    lights = _lights(view, reach_lights(view, reach))
    prompt = prompts.held_prompt(reach.card, bool(lights), may_trail=view.is_legal(Move(reach.card)))
    return {"lights": lights, "prompt": said(prompt, view.rules)}


def foreseen_meanings(view: View, reach: Reach) -> Message:
    """Works out ahead, by "card,target", the drops on the cloth and on lit cards, to save a round trip."""
    names = _targets(view, depth=1) if len(view.table) <= _MAX_ON_TABLE else []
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
        return {"choices": [], "text": said(text, view.rules), "instead": None}
    capture = reach.best_capture() if meant[0].is_trail else None
    choices = [choice(view, move) for move in meant]
    label = choices[0]["label"]["text"]
    return {
        "choices": choices,
        "text": said(prompts.one_of_several(label) if len(meant) > 1 else label, view.rules),
        "question": said(prompts.question_title(reach.card, before_trail=capture is not None), view.rules),
        "instead": choice(view, capture) if capture else None,
    }


def choice(view: View, move: Move) -> Message:
    groups = groups_of(view.rules.core, view.table, move, view.open_piles)
    return {
        "move": str(move),
        "card": str(move.card),
        "label": said(words.move_label(view.rules, view.table, move), view.rules),
        "sums": words.build_sums(view.table, move, groups),
        "uses": words.joined(words.card_name(card, view.rules) for card in move.used),
        "sets": [[str(card) for part in group for card in part] for group in groups] or [[str(move.card)]],
        "lights": _lights(view, move_lights(view, move, {})),
    }


def _lights(view: View, lights: dict[Card, CardLight]) -> Message:
    """Describes the lit cards of the table and the piles. The page dims those that are left out."""
    lit = [card for card in _targets(view) if lights[card].style != "dim"]
    return {str(card): _light(view.table, lights[card], card not in view.table.cards) for card in lit}


def _light(table: Table, light: CardLight, in_pile: bool) -> Message:
    return {
        "highlight": light.highlight,
        "style": light.style,
        "set": light.group_number,
        "sum": words.group_sum(table, light.group) if len(light.group) > 1 else "",
        "builds": "→ " + "/".join(map(str, light.build_values)) if light.build_values else "",
        "spoken": ", ".join(
            prompts.light_facts(light.style in ("set", "capture"), light.build_values, in_pile)
        ),
    }
