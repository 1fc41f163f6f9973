"""Works out the seats and the moves that a phone's page shows in the current language.

`resources/phone/types.d.ts` spells out the shapes.
"""

from casino_desktop.engine.view import Step, View
from casino_desktop.features.together.phone.cards import card_fields
from casino_desktop.features.together.phone.help import topics
from casino_desktop.features.together.phone.news import news
from casino_desktop.features.together.phone.score import ending_fields, score_fields
from casino_desktop.features.together.phone.words import away_sentence, said, undo_sentence
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.players.characters import characters_at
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
        facts.append(translate("Phone", "to play") if seat == view.turn else "")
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
        "spoken": ", ".join(filter(None, [*facts, *map(words.card_name, shown)])),
    }


def _game(snapshot: Snapshot, lobby_state: LobbyState, names: list[str]) -> Message:
    view, asker = snapshot.view, lobby_state.undo_asker
    is_away = lobby_state.presence[view.turn] is Presence.AWAY
    return {
        "can_move": snapshot.can_move,
        "round": snapshot.round_index,
        "played": len(view.steps),
        "waiting": (away_sentence if is_away else prompts.playing_sentence)(names[view.turn]),
        "stock": prompts.stock_text(view),
        "moves": [_step(view, step, names[step.seat]) for step in view.steps[-_MAX_MOVES:]],
        "last_move": _last_move(view, names),
        "news": said(news(snapshot)),
        "score": score_fields(snapshot),
        "ending": None if snapshot.phase is Phase.PLAY else ending_fields(snapshot, lobby_state),
        "undo": "" if asker is None else undo_sentence(None if asker == view.seat else names[asker]),
    }


def _last_move(view: View, names: list[str]) -> str:
    if not view.steps:
        return ""
    step = view.steps[-1]
    return words.move_sentence(
        step, short_name(names[step.seat], names), view.rules, most_cards=_MAX_NAMED_CARDS
    )


def _step(view: View, step: Step, name: str) -> Message:
    move = step.move
    return {
        "seat": step.seat,
        "card": str(move.card),
        "takes": list(map(str, move.used)) if move.is_capture else [],
        "cheered": step.swept and not view.rules.core.fewest,
        "text": words.move_sentence(step, name, view.rules),
        "spoken": words.move_sentence(step, name, view.rules, spoken=True),
    }
