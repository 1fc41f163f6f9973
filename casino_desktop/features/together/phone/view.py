"""Works out the seats and the moves that a phone's page shows in the current language.

`resources/phone/types.d.ts` spells out the shapes.
"""

from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.view import Step, View, without_passes
from casino_desktop.features.together.phone.cards import card_fields
from casino_desktop.features.together.phone.help import topics
from casino_desktop.features.together.phone.news import news
from casino_desktop.features.together.phone.score import ending_fields, score_fields
from casino_desktop.features.together.phone.words import away_sentence, said, undo_sentence
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.players.characters import characters_at
from casino_desktop.table.cues import cheer_for, sound_for
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import translate
from casino_desktop.text.rules import rules_title
from casino_desktop.text.short_names import name_parts, short_name

_MAX_MOVES = 12
_MAX_NAMED_CARDS = 3  # in the line that tells of the last move


def phone_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    view, names = snapshot.view, words.seat_names(snapshot.seats)
    cards = card_fields(view, names, lobby_state.started and snapshot.can_move)
    return {
        "rules": f"{rules_title(view.rules, ())} · {words.goal(view.rules, snapshot.round_index)}",
        "seats": [_seat(snapshot, lobby_state, seat, names) for seat in range(len(names))],
        "game": _game(snapshot, lobby_state, names) | cards if lobby_state.started else None,
        "may_pass_up": view.rules["trail"] == "free",  # a card that can capture may be laid down
        "topics": topics(view.rules),
    }


def _seat(snapshot: Snapshot, lobby_state: LobbyState, seat: int, names: list[str]) -> Message:
    name = names[seat]
    view, presence, is_own = snapshot.view, lobby_state.presence[seat], seat == snapshot.view.seat
    in_play = lobby_state.started and snapshot.phase is Phase.PLAY
    is_partner = view.side(seat) == view.side(view.seat) and not is_own
    partner = translate("Phone", "your partner") if is_partner else ""
    role, level = translate("Phone", "you") if is_own else partner, snapshot.seats[seat].level
    note = {
        Presence.AWAY: translate("Phone", "away"),
        Presence.FREE: translate("Phone", "Free seat"),
        Presence.STAND_IN: translate("Phone", "computer plays"),
    }.get(presence, "")
    if presence is Presence.FREE and not snapshot.seats[seat].name:
        name, note = note, ""
    facts = [name, role, note, words.level_name(level) if level else ""]
    about = ", ".join(filter(None, facts[1:]))
    shown = snapshot.open_hands[seat] if in_play and not is_own else ()
    if in_play:
        facts.append(translate("Phone", "dealer") if seat == snapshot.dealer else "")
        facts.append(translate("Phone", "to play") if seat == view.active_seat else "")
        held = view.hand_sizes[seat]
        facts.append(translate("Phone", "%n card(s) in hand", None, held))
    return {
        "name": name,
        "name_parts": name_parts(name, names),
        "is_partner": is_partner,
        "face": characters_at(snapshot.seats)[seat],
        "side": view.side(seat),
        "presence": presence.value,
        "note": note,
        "about": about,
        "deals": in_play and seat == snapshot.dealer,
        "holds": view.hand_sizes[seat] if in_play else 0,
        "shows": list(map(str, shown)),
        "spoken": ", ".join(filter(None, [*facts, *(words.card_name(card, view.rules) for card in shown)])),
    }


def _game(snapshot: Snapshot, lobby_state: LobbyState, names: list[str]) -> Message:
    view, asker = snapshot.view, lobby_state.undo_asker
    to_play = view.active_seat
    is_away = lobby_state.presence[to_play] is Presence.AWAY
    waiting = (away_sentence if is_away else prompts.playing_sentence)(names[to_play])
    return {
        "can_move": snapshot.can_move,
        "round": snapshot.round_index,
        "played": len(view.steps),
        "others": _others(view),
        "to_play": to_play if snapshot.phase is Phase.PLAY else None,
        "dealt": view.rules.hand_size(len(names)),
        "call": _call_offer(snapshot) if snapshot.can_call else None,
        "waiting": prompts.waiting_for_call() if view.call else waiting,
        "stock": prompts.stock_text(view),
        "moves": [_step(view, step, names) for step in view.steps[-_MAX_MOVES:]],
        "last_move": _last_move(view, names),
        "news": said(news(snapshot), view.rules),
        "score": score_fields(snapshot),
        "ending": None if snapshot.phase is Phase.PLAY else ending_fields(snapshot, lobby_state),
        "undo": "" if asker is None else undo_sentence(None if asker == view.seat else names[asker]),
    }


def _others(view: View) -> list[int]:
    """Returns the other seats from left to right, as this one sees them across the table."""
    count = len(view.hand_sizes)
    in_turn = [(view.seat + after) % count for after in range(1, count)]
    return in_turn[::-1] if view.rules.family.to_the_right else in_turn


def _call_offer(snapshot: Snapshot) -> Message:
    view = snapshot.view
    return {
        "move": str(SHIYA),
        "label": words.move_label(view.rules, view.table, SHIYA),
        "text": prompts.call_prompt(view),
        "seconds": snapshot.call_seconds,
    }


def _last_move(view: View, names: list[str]) -> str:
    step = next(reversed(without_passes(view.steps)), None)
    short_names = [short_name(name, names) for name in names]
    return words.move_sentence(step, short_names, view.rules, most_cards=_MAX_NAMED_CARDS) if step else ""


def _step(view: View, step: Step, names: list[str]) -> Message:
    """Describes a step for the page to animate. A pass shows only as the capture going home to its pile."""
    move, rules = step.move, view.rules
    seat, takes = step.seat, list(move.used) if move.is_capture else []
    if move == PASS and step.call:
        seat, takes = step.call.seat, list(step.call.cards)
    elif view.call and step is view.steps[-1]:
        takes = []
    return {
        "seat": seat,
        "card": "" if move.is_call else str(move.card),
        "takes": list(map(str, takes)),
        "stolen": {str(card): victim for victim, lost in step.losses.items() for card in lost},
        "sound": sound_for(rules, step),
        "cheer": words.move_label(rules, step.table, move) if move == SHIYA else cheer_for(rules, step),
        "text": "" if move == PASS else words.move_sentence(step, names, rules),
        "spoken": "" if move == PASS else words.move_sentence(step, names, rules, spoken=True),
    }
