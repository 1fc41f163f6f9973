"""Describes the score, a round's count and the game's result for the phone's page."""

from collections.abc import Sequence

from casino_desktop.engine.position import Position
from casino_desktop.engine.scoring import Line, points_won, score_lines, totals
from casino_desktop.engine.view import View
from casino_desktop.features.together.phone.words import onward_label, score_title, waiting_sentence
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.host.snapshot import Phase, Snapshot
from casino_desktop.text import prompts, words
from casino_desktop.text.story import story

_COUNTED = ("most-cards", "most-spades")  # the lines whose points do not tell how many cards there are


def score_fields(snapshot: Snapshot) -> Message:
    view, in_play = snapshot.view, snapshot.phase is Phase.PLAY
    facts: View | Position = view if in_play else snapshot.rounds[-1].end
    lines, names = score_lines(facts), words.side_names(snapshot.seats, view.rules)
    gains = [sum(line.points[side] for line in lines) for side in range(len(names))]
    scores = view.score if in_play else totals(snapshot.rounds[-1].end)
    total = _row(score_title("score" if in_play else "total"), scores)
    pad = [
        _row(score_title("round", number), finished.end.points())
        for number, finished in enumerate(snapshot.rounds, 1)
    ]
    wins = snapshot.series.wins(len(names))
    return {
        "sides": [
            {"name": name, "total": score, "gain": gain}
            for name, score, gain in zip(names, scores, points_won(view), strict=True)
        ],
        "spoken": words.spoken(words.figures(total["title"], names, scores)),
        "round": score_title("round", snapshot.round_index + 1),
        "lines": [_line(line) for line in lines],
        "sum": _row(score_title("so-far" if in_play else "this-round"), gains),
        "pad": pad if snapshot.round_index else [],
        "total": total,
        "games": _row(score_title("games"), wins) if any(wins) else None,
    }


def ending_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    """Describes a round that has ended, and perhaps the game with it."""
    view, winner, series = snapshot.view, snapshot.winner, snapshot.series
    names, taker = words.seat_names(snapshot.seats), view.takes_leftovers
    if winner is None:
        title = score_title("round", len(snapshot.rounds))
        told = [prompts.leftovers_sentence(names[taker])] if taker is not None and len(view.table) else []
    else:
        name = words.side_names(snapshot.seats, view.rules)[winner]
        is_own = view.side(view.seat) == winner
        title = prompts.result_title(None if is_own else name, series.winner is not None)
        told = story([finished.end for finished in snapshot.rounds], winner, words.isolated(name))
    awaited = [names[seat] for seat in sorted(lobby_state.players - lobby_state.ready)]
    return {
        "title": title,
        "story": " ".join(told),
        "onward": onward_label(winner is not None, bool(series.best_of) and series.winner is None),
        "waiting": waiting_sentence(awaited) if view.seat in lobby_state.ready and awaited else "",
    }


def _line(line: Line) -> Message:
    counts = list(line.counts) if line.item in _COUNTED else None
    return {"title": words.item_name(line.item), "points": list(line.points), "counts": counts}


def _row(title: str, points: Sequence[int]) -> Message:
    return {"title": title, "points": list(points), "counts": None}
