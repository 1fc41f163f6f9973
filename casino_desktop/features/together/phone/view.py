"""Works out all that a phone's page shows from its seat's snapshot, in the current language.

`resources/phone/types.d.ts` spells out the shapes.
"""

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.explain import sum_of
from casino_desktop.engine.grouping import layers_of
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.view import Step, View
from casino_desktop.features.together.phone.moves import (
    card_face,
    card_reach,
    choice,
    foreseen_meanings,
    meaning,
    said,
    unit_names,
)
from casino_desktop.features.together.phone.score import ending_fields, score_fields
from casino_desktop.features.together.phone.words import (
    away_sentence,
    presence_note,
    role_note,
    seat_facts,
    undo_sentence,
)
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import BadMessage, MeaningMessage, Message, as_dict
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.players.characters import characters_at
from casino_desktop.text import prompts, words
from casino_desktop.text.rules import rules_title

_MAX_MOVES = 12


def phone_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    view, names = snapshot.view, words.seat_names(snapshot.seats)
    can_move = lobby_state.started and snapshot.can_move
    reaches = {card: Reach(view, card) for card in view.hand if can_move}
    return {
        "rules": f"{rules_title(view.rules, ())} · {words.goal(view.rules)}",
        "seats": [_seat(snapshot, lobby_state, seat, name) for seat, name in enumerate(names)],
        "game": _game(snapshot, lobby_state, names, reaches) if lobby_state.started else None,
        # Inside a hand's cards they would be nested deeper than a message may be.
        "meanings": {
            key: meant for reach in reaches.values() for key, meant in foreseen_meanings(view, reach).items()
        },
    }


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


def hint_message(snapshot: Snapshot, comparison: MoveComparison) -> Message:
    return {
        "type": "hint",
        "revision": snapshot.revision,
        "move": str(comparison.better),
        "choice": choice(snapshot.view, comparison.better),
        "advice": said(advice_sentence(snapshot.view, comparison)),
    }


def _seat(snapshot: Snapshot, lobby_state: LobbyState, seat: int, name: str) -> Message:
    view, presence, is_own = snapshot.view, lobby_state.presence[seat], seat == snapshot.view.seat
    in_play = lobby_state.started and snapshot.phase is Phase.PLAY
    role = role_note(is_own, view.side(seat) == view.side(view.seat))
    note, level = presence_note(presence.value), snapshot.seats[seat].level
    if presence is Presence.FREE and not snapshot.seats[seat].name:
        name, note = note, ""
    facts = [name, role, note, words.level_name(level) if level else ""]
    about = ", ".join(filter(None, facts[1:]))
    shown = snapshot.open_hands[seat] if in_play and not is_own else ()
    if in_play:
        facts += seat_facts(seat == snapshot.dealer, seat == view.turn, view.hand_sizes[seat])
    return {
        "name": name,
        "face": characters_at(snapshot.seats)[seat],
        "side": view.side(seat),
        "presence": presence.value,
        "note": note,
        "about": about,
        "deals": in_play and seat == snapshot.dealer,
        "holds": view.hand_sizes[seat] if in_play else 0,
        "shows": list(map(str, shown)),
        "spoken": ", ".join(filter(None, [*facts, *map(words.card_name, shown)])),
    }


def _game(
    snapshot: Snapshot, lobby_state: LobbyState, names: list[str], reaches: dict[Card, Reach]
) -> Message:
    view, asker = snapshot.view, lobby_state.undo_asker
    is_away = lobby_state.presence[view.turn] is Presence.AWAY
    return {
        "can_move": snapshot.can_move,
        "round": snapshot.round_index,
        "played": len(view.steps),
        "waiting": (away_sentence if is_away else prompts.playing_sentence)(names[view.turn]),
        "stock": prompts.stock_text(view),
        "hand": [
            {"card": str(card), "reach": card_reach(view, reaches[card]) if reaches else None}
            | card_face(view, card, in_hand=True)
            for card in view.hand
        ],
        "units": [_unit(view, card, names) for card in unit_names(view.table)],
        "moves": [_step(view, step, names[step.seat]) for step in view.steps[-_MAX_MOVES:]],
        "score": score_fields(snapshot),
        "ending": None if snapshot.phase is Phase.PLAY else ending_fields(snapshot, lobby_state),
        "undo": "" if asker is None else undo_sentence(None if asker == view.seat else names[asker]),
    }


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
        "spoken": prompts.build_description(build, names[build.owner]),
    }


def _step(view: View, step: Step, name: str) -> Message:
    move = step.move
    return {
        "seat": step.seat,
        "card": str(move.card),
        "takes": list(map(str, move.used)) if move.is_capture else [],
        "cheered": step.swept and not view.rules.core.fewest,
        "text": words.move_sentence(step, name),
        "spoken": words.move_sentence(step, name, spoken=True),
    }
