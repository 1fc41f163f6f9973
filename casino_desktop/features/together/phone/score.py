"""Describes the score, a round's count and a game's result to a phone's page.

`resources/phone/types.d.ts` spells out the shapes.
"""

from collections.abc import Sequence

from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import Line, is_tied, score_lines, scoring_cards, settled_lines, totals
from casino_desktop.engine.view import View
from casino_desktop.features.play.count import CountLine, count_lines, only_item_notes, tie_sentence
from casino_desktop.features.together.phone.words import waiting_sentence
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.players.characters import characters_at
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import translate
from casino_desktop.text.how_to_play import goal_title, points_text
from casino_desktop.text.short_names import name_parts, short_name
from casino_desktop.text.story import story

_CARDS_TO_A_BACK = 8  # a pile is drawn as a few backs


def score_fields(snapshot: Snapshot) -> Message:
    """Describes the score. During a round the bar and its sheet count the same lines."""
    view, names = snapshot.view, words.side_names(snapshot.seats, snapshot.view.rules)
    if snapshot.phase is Phase.PLAY:
        scores, lines = view.score, _lines_so_far(view)
        notes = only_item_notes(view, short_side_names(snapshot))
        total_title, sum_title = translate("Phone", "Earlier rounds"), translate("Phone", "This round so far")
        if view.rules.family.open_piles:
            sum_title = translate("Phone", "In the piles now")
        spoken_title, leader = translate("Phone", "Score"), None
    else:
        end = snapshot.rounds[-1].end
        scores, lines = totals(end), [_counted_line(end, counted) for counted in count_lines(end)]
        notes = only_item_notes(end, short_side_names(snapshot))  # the story tells of a blank
        total_title, sum_title = translate("Phone", "Total"), translate("Phone", "This round")
        spoken_title, leader = total_title, _leader(snapshot)
    gains = [sum(line["points"][side] for line in lines) for side in range(len(names))]
    pad = [_row(_round_title(number), each.end.points()) for number, each in enumerate(snapshot.rounds, 1)]
    has_total = snapshot.phase is not Phase.PLAY or any(scores) or not view.rules.family.one_round
    wins, goal = snapshot.series.wins(len(names)), goal_title(view.rules)
    spoken = f"{words.figures(spoken_title, names, scores)} {words.figures(sum_title, names, gains)} {goal}."
    return {
        "sides": [
            {
                "players": _players(snapshot, side),
                "is_own": side == view.side(view.seat),
                "total": score,
                "gain": gain,
            }
            for side, (score, gain) in enumerate(zip(scores, gains, strict=True))
        ],
        "goal": goal,
        "points_are_bad": view.rules.core.fewest,
        "is_final": snapshot.phase is not Phase.PLAY,
        "leader": leader,
        "spoken": words.spoken(" ".join([spoken, *notes]), view.rules),
        "lines": lines,
        "notes": notes,
        "card_names": {str(card): words.card_name(card, view.rules) for card in scoring_cards(view.rules)},
        "sum": _row(sum_title, gains),
        "pad": pad if snapshot.round_index else [],
        "total": _row(total_title, scores) if has_total else None,
        "games": _row(translate("Phone", "Games won"), wins) if any(wins) else None,
    }


def ending_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    """Describes a round that has ended, and perhaps the game with it."""
    series, is_rematch = snapshot.series, False
    if snapshot.winner is None:
        onward = translate("Phone", "Next round")
    elif series.best_of and series.winner is None:
        onward = translate("Phone", "Next game")
    else:
        onward, is_rematch = translate("Phone", "Rematch"), True
    return _outcome(snapshot) | {"onward": onward, "waiting": _others_news(snapshot, lobby_state, is_rematch)}


def result_message(snapshot: Snapshot) -> Message:
    """Tells a guest how a game ended while they were away. `snapshot` is their seat's last of that game."""
    return {"type": "result", "score": score_fields(snapshot)} | _outcome(snapshot)


def _outcome(snapshot: Snapshot) -> Message:
    view, winner, names = snapshot.view, snapshot.winner, _short_names(snapshot)

    sides = list(map(words.isolated, short_side_names(snapshot)))
    if winner is None:
        title, taker, leader = _round_title(len(snapshot.rounds)), view.takes_leftovers, _leader(snapshot)
        told = [prompts.leftovers_sentence(names[taker])] if taker is not None and len(view.table) else []
        if is_tied(snapshot.rounds[-1].end):
            told.append(prompts.tied_sentence())
        elif leader == view.side(view.seat):
            title = translate("Phone", "{round}: you lead").format(round=title)
        elif leader is not None:
            title = translate("Phone", "{round}: {name} in the lead").format(round=title, name=sides[leader])
    else:
        is_own = view.side(view.seat) == winner
        title = prompts.result_title(None if is_own else sides[winner], snapshot.series.winner is not None)
        told = story([finished.end for finished in snapshot.rounds], winner, sides[winner])
    return {"title": title, "story": " ".join(told), "winner": winner}


def _others_news(snapshot: Snapshot, lobby_state: LobbyState, is_rematch: bool) -> str:
    """Says who has gone, and who wants to go on or is waited for."""
    own, names, told = snapshot.view.seat, _short_names(snapshot), []
    for seat, presence in enumerate(lobby_state.presence):
        if presence is Presence.FREE:
            sentence = translate("Phone", "{name} has left the table.")
        elif presence is Presence.STAND_IN and seat != own:
            sentence = translate("Phone", "{name} has gone, so a computer plays.")
        elif presence is Presence.AWAY:
            sentence = translate("Phone", "{name} is away.")
        elif seat not in lobby_state.ready or own in lobby_state.ready:
            continue
        elif is_rematch:
            sentence = translate("Phone", "{name} wants a rematch.")
        else:
            sentence = translate("Phone", "{name} is ready.")
        told.append(sentence.format(name=words.isolated(names[seat])))
    awaited = [names[seat] for seat in sorted(lobby_state.players - lobby_state.ready)]
    return " ".join([*told, waiting_sentence(awaited)] if own in lobby_state.ready and awaited else told)


def short_side_names(snapshot: Snapshot) -> list[str]:
    view, names = snapshot.view, _short_names(snapshot)
    return [
        words.joined(name for seat, name in enumerate(names) if view.side(seat) == side)
        for side in range(len(view.piles))
    ]


def _short_names(snapshot: Snapshot) -> list[str]:
    names = words.seat_names(snapshot.seats)
    return [short_name(name, names) for name in names]


def _leader(snapshot: Snapshot) -> int | None:
    """Returns the winner, or else the one side that has the best total after the last round."""
    if snapshot.winner is not None:
        return snapshot.winner
    scores = totals(snapshot.rounds[-1].end)
    best = min(scores) if snapshot.view.rules.core.fewest else max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


def _players(snapshot: Snapshot, side: int) -> list[Message]:
    names, faces = words.seat_names(snapshot.seats), characters_at(snapshot.seats)
    return [
        {"face": faces[seat], "name_parts": name_parts(name, names)}
        for seat, name in enumerate(names)
        if snapshot.view.side(seat) == side
    ]


def _lines_so_far(view: View) -> list[Message]:
    """Describes the settled lines. Open piles have none, so their point cards count as they lie now."""
    lines = settled_lines(view)
    if view.rules.family.open_piles:
        pairs = zip(lines, score_lines(view), strict=True)
        lines = [now if now.kind is ItemKind.EACH else settled for settled, now in pairs]
    return [_line(view.rules, line) | {"note": _undecided_note(line)} for line in lines]


def _undecided_note(line: Line) -> str:
    if any(line.points) or not (line.kind.is_race or line.kind is ItemKind.LAST_CAPTURE):
        return ""
    return translate("Phone", "{points}, not yet decided").format(points=points_text(line.worth))


def _counted_line(end: Position, counted: CountLine) -> Message:
    """Adds the cards that show a line, by side. An empty text is a card face down."""
    line = counted.line
    if counted.shows_backs:
        cards = [[""] * -(-count // _CARDS_TO_A_BACK) for count in line.counts]
    else:
        cards = [["" if card is None else str(card) for card in own] for own in counted.cards]
    return _line(end.rules, line) | {
        "cards": cards,
        "note": tie_sentence(end, line) if counted.is_tie else "",
    }


def _line(rules: Rules, line: Line) -> Message:
    return _row(words.item_name(line.item, rules), line.points) | {
        "counts": list(line.counts) if line.kind.is_race else None
    }


def _round_title(number: int) -> str:
    return translate("Phone", "Round {number}").format(number=number)


def _row(title: str, points: Sequence[int]) -> Message:
    return {"title": title, "points": list(points)}
