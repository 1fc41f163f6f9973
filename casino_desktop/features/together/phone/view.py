"""Works out the seats, the moves and the score that a phone's page shows in the current language.

`resources/phone/types.d.ts` spells out the shapes.
"""

from collections.abc import Sequence

from casino_desktop.engine.position import Position
from casino_desktop.engine.scoring import is_tied, points_won, score_lines, totals
from casino_desktop.engine.view import Step, View
from casino_desktop.features.together.phone.cards import card_fields
from casino_desktop.features.together.phone.words import away_sentence, undo_sentence, waiting_sentence
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.players.characters import characters_at
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import translate
from casino_desktop.text.rules import rules_title
from casino_desktop.text.story import story

_MAX_MOVES = 12
_COUNTED = ("most-cards", "most-spades")  # the lines whose points do not tell how many cards there are


def phone_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    view, names = snapshot.view, words.seat_names(snapshot.seats)
    cards, foreseen = card_fields(view, names, lobby_state.started and snapshot.can_move)
    return {
        "rules": f"{rules_title(view.rules, ())} · {words.goal(view.rules, snapshot.round_index)}",
        "seats": [_seat(snapshot, lobby_state, seat, name) for seat, name in enumerate(names)],
        "game": _game(snapshot, lobby_state, names) | cards if lobby_state.started else None,
        # Inside a hand's cards they would be nested deeper than a message may be.
        "meanings": foreseen,
    }


def _seat(snapshot: Snapshot, lobby_state: LobbyState, seat: int, name: str) -> Message:
    view, presence, is_own = snapshot.view, lobby_state.presence[seat], seat == snapshot.view.seat
    in_play = lobby_state.started and snapshot.phase is Phase.PLAY
    partner = translate("Phone", "your partner") if view.side(seat) == view.side(view.seat) else ""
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
        "score": score_fields(snapshot),
        "ending": None if snapshot.phase is Phase.PLAY else ending_fields(snapshot, lobby_state),
        "undo": "" if asker is None else undo_sentence(None if asker == view.seat else names[asker]),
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


def score_fields(snapshot: Snapshot) -> Message:
    view, in_play = snapshot.view, snapshot.phase is Phase.PLAY
    facts: View | Position = view if in_play else snapshot.rounds[-1].end
    lines, names = score_lines(facts), words.side_names(snapshot.seats, view.rules)
    gains = [sum(line.points[side] for line in lines) for side in range(len(names))]
    scores = view.score if in_play else totals(snapshot.rounds[-1].end)
    total = _row(translate("Phone", "Score") if in_play else translate("Phone", "Total"), scores)
    sum_title = translate("Phone", "If it ended now") if in_play else translate("Phone", "This round")
    pad = [_row(_round_title(number), each.end.points()) for number, each in enumerate(snapshot.rounds, 1)]
    wins = snapshot.series.wins(len(names))
    return {
        "sides": [
            {"name": name, "total": score, "gain": gain}
            for name, score, gain in zip(names, scores, points_won(view), strict=True)
        ],
        "spoken": words.spoken(words.figures(total["title"], names, scores)),
        "round": _round_title(snapshot.round_index + 1),
        "lines": [
            _row(words.item_name(line.item), line.points, line.counts if line.item in _COUNTED else None)
            for line in lines
        ],
        "sum": _row(sum_title, gains),
        "pad": pad if snapshot.round_index else [],
        "total": total,
        "games": _row(translate("Phone", "Games won"), wins) if any(wins) else None,
    }


def ending_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    """Describes a round that has ended, and perhaps the game with it."""
    view, winner, series = snapshot.view, snapshot.winner, snapshot.series
    names, taker = words.seat_names(snapshot.seats), view.takes_leftovers
    if winner is None:
        title, onward = _round_title(len(snapshot.rounds)), translate("Phone", "Next round")
        told = [prompts.leftovers_sentence(names[taker])] if taker is not None and len(view.table) else []
        told += [prompts.tied_sentence()] if is_tied(snapshot.rounds[-1].end) else []
    else:
        name = words.side_names(snapshot.seats, view.rules)[winner]
        is_own = view.side(view.seat) == winner
        title = prompts.result_title(None if is_own else name, series.winner is not None)
        told = story([finished.end for finished in snapshot.rounds], winner, words.isolated(name))
        is_mid_series = series.best_of and series.winner is None
        onward = translate("Phone", "Next game") if is_mid_series else translate("Phone", "Rematch")
    awaited = [names[seat] for seat in sorted(lobby_state.players - lobby_state.ready)]
    return {
        "title": title,
        "story": " ".join(told),
        "onward": onward,
        "waiting": waiting_sentence(awaited) if view.seat in lobby_state.ready and awaited else "",
    }


def _round_title(number: int) -> str:
    return translate("Phone", "Round {number}").format(number=number)


def _row(title: str, points: Sequence[int], counts: Sequence[int] | None = None) -> Message:
    return {"title": title, "points": list(points), "counts": None if counts is None else list(counts)}
